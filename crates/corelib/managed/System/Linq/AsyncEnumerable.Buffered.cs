// The operators over asynchronous streams that read to the end. They keep only what their answer needs, and leave the
// rest of the work to `Enumerable`.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

public interface IOrderedAsyncEnumerable<out TElement> : IAsyncEnumerable<TElement>
{
    IOrderedAsyncEnumerable<TElement> CreateOrderedAsyncEnumerable<TKey>(Func<TElement, TKey> keySelector, IComparer<TKey> comparer, bool descending);
}

public static partial class AsyncEnumerable
{
    public static IOrderedAsyncEnumerable<T> Order<T>(this IAsyncEnumerable<T> source, IComparer<T> comparer = null) => source.OrderBy(item => item, comparer);
    public static IOrderedAsyncEnumerable<T> OrderBy<T, TKey>(this IAsyncEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer = null) =>
        new Ordered<T>(source, all => all.OrderBy(keySelector, comparer));
    public static IOrderedAsyncEnumerable<T> ThenBy<T, TKey>(this IOrderedAsyncEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer = null) =>
        source.CreateOrderedAsyncEnumerable(keySelector, comparer, false);
    public static IOrderedAsyncEnumerable<T> OrderDescending<T>(this IAsyncEnumerable<T> source, IComparer<T> comparer = null) =>
        source.OrderByDescending(item => item, comparer);
    public static IOrderedAsyncEnumerable<T> OrderByDescending<T, TKey>(this IAsyncEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer = null) =>
        new Ordered<T>(source, all => all.OrderByDescending(keySelector, comparer));
    public static IOrderedAsyncEnumerable<T> ThenByDescending<T, TKey>(this IOrderedAsyncEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer = null) =>
        source.CreateOrderedAsyncEnumerable(keySelector, comparer, true);

    public static IAsyncEnumerable<T> Reverse<T>(this IAsyncEnumerable<T> source) => Rework(source, Enumerable.Reverse);
    public static IAsyncEnumerable<T> TakeLast<T>(this IAsyncEnumerable<T> source, int count) =>
        Thinned(Throw.IfNull(source), Math.Max(count, 0), all => all.TakeLast(count));
    public static IAsyncEnumerable<IGrouping<TKey, T>> GroupBy<T, TKey>(this IAsyncEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        Rework(source, all => all.GroupBy(keySelector, comparer));

    public static ValueTask<int> CountAsync<T>(this IAsyncEnumerable<T> source, Func<T, bool> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).CountAsync(cancellationToken);
    public static ValueTask<T> MinAsync<T>(this IAsyncEnumerable<T> source, IComparer<T> comparer = null, CancellationToken cancellationToken = default) =>
        Best(source, all => all.Min(comparer), cancellationToken);
    public static ValueTask<T> MaxAsync<T>(this IAsyncEnumerable<T> source, IComparer<T> comparer = null, CancellationToken cancellationToken = default) =>
        Best(source, all => all.Max(comparer), cancellationToken);
    public static ValueTask<T> MinByAsync<T, TKey>(this IAsyncEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer = null, CancellationToken cancellationToken = default) =>
        BestBy(source, keySelector, all => all.MinBy(pair => pair.Key, comparer), cancellationToken);
    public static ValueTask<T> MaxByAsync<T, TKey>(this IAsyncEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer = null, CancellationToken cancellationToken = default) =>
        BestBy(source, keySelector, all => all.MaxBy(pair => pair.Key, comparer), cancellationToken);
    public static ValueTask<T> SingleAsync<T>(this IAsyncEnumerable<T> source, CancellationToken cancellationToken = default) =>
        Collect(source.Take(2), all => all.Single(), cancellationToken);
    public static ValueTask<T> LastOrDefaultAsync<T>(this IAsyncEnumerable<T> source, CancellationToken cancellationToken = default) =>
        Collect(source.TakeLast(1), all => all.LastOrDefault(), cancellationToken);

    public static async ValueTask<T> AggregateAsync<T>(
        this IAsyncEnumerable<T> source, Func<T, T, T> func, CancellationToken cancellationToken = default)
    {
        ArgumentNullException.ThrowIfNull(func);
        (bool any, T total) = await source.AggregateAsync(
            (Any: false, Total: default(T)), (sum, item) =>
                (true, sum.Any ? func(sum.Total, item) : item), cancellationToken);
        return any ? total : throw Enumerable.NoElements();
    }

    public static async ValueTask<TSum> AggregateAsync<T, TSum>(
        this IAsyncEnumerable<T> source,
        TSum seed,
        Func<TSum, T, TSum> func,
        CancellationToken cancellationToken = default)
    {
        ArgumentNullException.ThrowIfNull(func);
        await foreach (T item in Throw.IfNull(source).WithCancellation(cancellationToken)) seed = func(seed, item);
        return seed;
    }

    public static ValueTask<HashSet<T>> ToHashSetAsync<T>(this IAsyncEnumerable<T> source, IEqualityComparer<T> comparer = null, CancellationToken cancellationToken = default) =>
        Collect(source, all => all.ToHashSet(comparer), cancellationToken);
    public static ValueTask<Dictionary<TKey, T>> ToDictionaryAsync<T, TKey>(this IAsyncEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer = null, CancellationToken cancellationToken = default) =>
        Collect(source, all => all.ToDictionary(keySelector, comparer), cancellationToken);
    public static ValueTask<Dictionary<TKey, TValue>> ToDictionaryAsync<T, TKey, TValue>(this IAsyncEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TValue> elementSelector, IEqualityComparer<TKey> comparer = null, CancellationToken cancellationToken = default) =>
        Collect(source, all => all.ToDictionary(keySelector, elementSelector, comparer), cancellationToken);
    public static ValueTask<double> AverageAsync(this IAsyncEnumerable<int> source, CancellationToken cancellationToken = default) =>
        source.Select(item => (long)item).AverageAsync(cancellationToken);
    public static ValueTask<double> AverageAsync(this IAsyncEnumerable<long> source, CancellationToken cancellationToken = default) =>
        Mean(source, (sum, item) => checked(sum + item), (sum, count) => (double)sum / count, cancellationToken);
    public static ValueTask<double> AverageAsync(this IAsyncEnumerable<double> source, CancellationToken cancellationToken = default) =>
        Mean(source, (sum, item) => sum + item, (sum, count) => sum / count, cancellationToken);
    public static ValueTask<decimal> AverageAsync(this IAsyncEnumerable<decimal> source, CancellationToken cancellationToken = default) =>
        Mean(source, (sum, item) => sum + item, (sum, count) => sum / count, cancellationToken);

    private static async IAsyncEnumerable<TResult> Rework<T, TResult>(IAsyncEnumerable<T> source, Func<IEnumerable<T>, IEnumerable<TResult>> query,
        [EnumeratorCancellation] CancellationToken cancellationToken = default)
    {
        foreach (TResult item in await Collect(source, query, cancellationToken)) yield return item;
    }

    /// Like `Rework`, for a query that keeps at most `kept` elements, and so may be run on each stretch of the stream.
    private static async IAsyncEnumerable<T> Thinned<T>(
        IAsyncEnumerable<T> source, int kept, Func<IEnumerable<T>, IEnumerable<T>> query,
        [EnumeratorCancellation] CancellationToken cancellationToken = default)
    {
        const int Stretch = 256;
        var items = new List<T>();
        await foreach (T item in source.WithCancellation(cancellationToken))
        {
            items.Add(item);
            if (items.Count > 2L * kept + Stretch) items = query(items).ToList();
        }
        foreach (T item in query(items)) yield return item;
    }

    private static ValueTask<T> Best<T>(
        IAsyncEnumerable<T> source, Func<IEnumerable<T>, T> choose, CancellationToken cancellationToken) =>
        Thinned(Throw.IfNull(source), 1, all => [choose(all)]).FirstAsync(cancellationToken);

    private static async ValueTask<T> BestBy<T, TKey>(IAsyncEnumerable<T> source, Func<T, TKey> keySelector,
        Func<IEnumerable<Keyed<T, TKey>>, Keyed<T, TKey>> choose, CancellationToken cancellationToken)
    {
        ArgumentNullException.ThrowIfNull(keySelector);
        Keyed<T, TKey> best =
            await Best(source.Select(item => new Keyed<T, TKey>(item, keySelector(item))), choose, cancellationToken);
        return best != null ? best.Item : default(T) is null ? default : throw Enumerable.NoElements();
    }

    private static async ValueTask<TMean> Mean<T, TMean>(
        IAsyncEnumerable<T> source, Func<T, T, T> add, Func<T, long, TMean> divide,
        CancellationToken cancellationToken)
    {
        long count = 1;
        T sum = await source.AggregateAsync((total, item) =>
        {
            count++;
            return add(total, item);
        }, cancellationToken);
        return divide(sum, count);
    }

    private sealed class Keyed<T, TKey>(T item, TKey key)
    {
        public T Item => item;
        public TKey Key => key;
    }

    private sealed class Ordered<T>(IAsyncEnumerable<T> source, Func<IEnumerable<T>, IOrderedEnumerable<T>> order) : IOrderedAsyncEnumerable<T>
    {
        public IAsyncEnumerator<T> GetAsyncEnumerator(CancellationToken cancellationToken) => Rework(source, order).GetAsyncEnumerator(cancellationToken);

        public IOrderedAsyncEnumerable<T> CreateOrderedAsyncEnumerable<TKey>(Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending) =>
            new Ordered<T>(source, all => order(all).CreateOrderedEnumerable(keySelector, comparer, descending));
    }
}
