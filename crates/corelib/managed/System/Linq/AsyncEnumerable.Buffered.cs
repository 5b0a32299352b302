// The operators over asynchronous streams that read the whole stream first, and so can leave the work to `Enumerable`.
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
    public static IAsyncEnumerable<T> TakeLast<T>(this IAsyncEnumerable<T> source, int count) => Rework(source, all => all.TakeLast(count));
    public static IAsyncEnumerable<IGrouping<TKey, T>> GroupBy<T, TKey>(this IAsyncEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        Rework(source, all => all.GroupBy(keySelector, comparer));

    public static ValueTask<int> CountAsync<T>(this IAsyncEnumerable<T> source, Func<T, bool> predicate, CancellationToken cancellationToken = default) =>
        Collect(source, all => all.Count(predicate), cancellationToken);
    public static ValueTask<T> MinAsync<T>(this IAsyncEnumerable<T> source, IComparer<T> comparer = null, CancellationToken cancellationToken = default) =>
        Collect(source, all => all.Min(comparer), cancellationToken);
    public static ValueTask<T> MaxAsync<T>(this IAsyncEnumerable<T> source, IComparer<T> comparer = null, CancellationToken cancellationToken = default) =>
        Collect(source, all => all.Max(comparer), cancellationToken);
    public static ValueTask<T> MinByAsync<T, TKey>(this IAsyncEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer = null, CancellationToken cancellationToken = default) =>
        Collect(source, all => all.MinBy(keySelector, comparer), cancellationToken);
    public static ValueTask<T> MaxByAsync<T, TKey>(this IAsyncEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer = null, CancellationToken cancellationToken = default) =>
        Collect(source, all => all.MaxBy(keySelector, comparer), cancellationToken);
    public static ValueTask<T> SingleAsync<T>(this IAsyncEnumerable<T> source, CancellationToken cancellationToken = default) =>
        Collect(source, all => all.Single(), cancellationToken);
    public static ValueTask<T> LastOrDefaultAsync<T>(this IAsyncEnumerable<T> source, CancellationToken cancellationToken = default) =>
        Collect(source, all => all.LastOrDefault(), cancellationToken);
    public static ValueTask<T> AggregateAsync<T>(this IAsyncEnumerable<T> source, Func<T, T, T> func, CancellationToken cancellationToken = default) =>
        Collect(source, all => all.Aggregate(func), cancellationToken);
    public static ValueTask<TSum> AggregateAsync<T, TSum>(this IAsyncEnumerable<T> source, TSum seed, Func<TSum, T, TSum> func, CancellationToken cancellationToken = default) =>
        Collect(source, all => all.Aggregate(seed, func), cancellationToken);
    public static ValueTask<HashSet<T>> ToHashSetAsync<T>(this IAsyncEnumerable<T> source, IEqualityComparer<T> comparer = null, CancellationToken cancellationToken = default) =>
        Collect(source, all => all.ToHashSet(comparer), cancellationToken);
    public static ValueTask<Dictionary<TKey, T>> ToDictionaryAsync<T, TKey>(this IAsyncEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer = null, CancellationToken cancellationToken = default) =>
        Collect(source, all => all.ToDictionary(keySelector, comparer), cancellationToken);
    public static ValueTask<Dictionary<TKey, TValue>> ToDictionaryAsync<T, TKey, TValue>(this IAsyncEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TValue> elementSelector, IEqualityComparer<TKey> comparer = null, CancellationToken cancellationToken = default) =>
        Collect(source, all => all.ToDictionary(keySelector, elementSelector, comparer), cancellationToken);
    public static ValueTask<double> AverageAsync(this IAsyncEnumerable<int> source, CancellationToken cancellationToken = default) =>
        Collect(source, Enumerable.Average, cancellationToken);
    public static ValueTask<double> AverageAsync(this IAsyncEnumerable<long> source, CancellationToken cancellationToken = default) =>
        Collect(source, Enumerable.Average, cancellationToken);
    public static ValueTask<double> AverageAsync(this IAsyncEnumerable<double> source, CancellationToken cancellationToken = default) =>
        Collect(source, Enumerable.Average, cancellationToken);
    public static ValueTask<decimal> AverageAsync(this IAsyncEnumerable<decimal> source, CancellationToken cancellationToken = default) =>
        Collect(source, Enumerable.Average, cancellationToken);

    private static async IAsyncEnumerable<TResult> Rework<T, TResult>(IAsyncEnumerable<T> source, Func<IEnumerable<T>, IEnumerable<TResult>> query,
        [EnumeratorCancellation] CancellationToken cancellationToken = default)
    {
        foreach (TResult item in await Collect(source, query, cancellationToken)) yield return item;
    }

    private sealed class Ordered<T>(IAsyncEnumerable<T> source, Func<IEnumerable<T>, IOrderedEnumerable<T>> order) : IOrderedAsyncEnumerable<T>
    {
        public IAsyncEnumerator<T> GetAsyncEnumerator(CancellationToken cancellationToken) => Rework(source, order).GetAsyncEnumerator(cancellationToken);

        public IOrderedAsyncEnumerable<T> CreateOrderedAsyncEnumerable<TKey>(Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending) =>
            new Ordered<T>(source, all => order(all).CreateOrderedEnumerable(keySelector, comparer, descending));
    }
}
