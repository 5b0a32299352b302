// The common LINQ operators over asynchronous streams.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

public static partial class AsyncEnumerable
{
    public static IAsyncEnumerable<TResult> Empty<TResult>() => Enumerable.Empty<TResult>().ToAsyncEnumerable();
    public static IAsyncEnumerable<int> Range(int start, int count) => Enumerable.Range(start, count).ToAsyncEnumerable();

    public static async IAsyncEnumerable<TSource> ToAsyncEnumerable<TSource>(this IEnumerable<TSource> source)
    {
        foreach (TSource item in source) yield return item;
    }

    public static IAsyncEnumerable<TResult> Select<TSource, TResult>(this IAsyncEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        source.Select(Indexed(Throw.IfNull(selector)));

    public static IAsyncEnumerable<TResult> Select<TSource, TResult>(this IAsyncEnumerable<TSource> source, Func<TSource, int, TResult> selector) =>
        Choose(Throw.IfNull(source), (_, _) => true, Throw.IfNull(selector), long.MaxValue);

    public static IAsyncEnumerable<TSource> Where<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(Indexed(Throw.IfNull(predicate)));

    public static IAsyncEnumerable<TSource> Where<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, int, bool> predicate) =>
        Choose(Throw.IfNull(source), Throw.IfNull(predicate), (item, _) => item, long.MaxValue);

    public static IAsyncEnumerable<TSource> Skip<TSource>(this IAsyncEnumerable<TSource> source, int count) => source.Where((_, index) => index >= count);

    public static IAsyncEnumerable<TSource> Take<TSource>(this IAsyncEnumerable<TSource> source, int count) =>
        Choose(Throw.IfNull(source), (_, _) => true, (item, _) => item, count);

    public static async ValueTask<List<TSource>> ToListAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default)
    {
        var list = new List<TSource>();
        await foreach (TSource item in source.WithCancellation(cancellationToken)) list.Add(item);
        return list;
    }

    public static ValueTask<TSource[]> ToArrayAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) => Collect(source, Enumerable.ToArray, cancellationToken);

    public static ValueTask<int> CountAsync<TSource>(
        this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync(0, (count, _) => checked(count + 1), cancellationToken);

    public static ValueTask<bool> AnyAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) => Collect(source.Take(1), Enumerable.Any, cancellationToken);
    public static ValueTask<TSource> FirstAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) => Collect(source.Take(1), Enumerable.First, cancellationToken);
    public static ValueTask<TSource> FirstOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) => Collect(source.Take(1), Enumerable.FirstOrDefault, cancellationToken);

    public static ValueTask<TSource> LastAsync<TSource>(
        this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        Collect(source.TakeLast(1), Enumerable.First, cancellationToken);

    public static ValueTask<int> SumAsync(
        this IAsyncEnumerable<int> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync(default(int), (sum, item) => checked(sum + item), cancellationToken);

    public static ValueTask<long> SumAsync(
        this IAsyncEnumerable<long> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync(default(long), (sum, item) => checked(sum + item), cancellationToken);

    public static ValueTask<double> SumAsync(
        this IAsyncEnumerable<double> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync(default(double), (sum, item) => sum + item, cancellationToken);

    public static ValueTask<decimal> SumAsync(
        this IAsyncEnumerable<decimal> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync(default(decimal), (sum, item) => sum + item, cancellationToken);

    public static ValueTask<bool> AnyAsync<T>(this IAsyncEnumerable<T> source, Func<T, bool> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).AnyAsync(cancellationToken);
    public static ValueTask<T> FirstAsync<T>(this IAsyncEnumerable<T> source, Func<T, bool> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).FirstAsync(cancellationToken);
    public static ValueTask<T> FirstOrDefaultAsync<T>(this IAsyncEnumerable<T> source, Func<T, bool> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).FirstOrDefaultAsync(cancellationToken);
    public static ValueTask<bool> AllAsync<T>(this IAsyncEnumerable<T> source, Func<T, bool> predicate, CancellationToken cancellationToken = default) =>
        Collect(source.Where(item => !predicate(item)).Take(1), failing => !failing.Any(), cancellationToken);

    public static IAsyncEnumerable<TResult> Select<T, TResult>(
        this IAsyncEnumerable<T> source, Func<T, CancellationToken, ValueTask<TResult>> selector)
    {
        ArgumentNullException.ThrowIfNull(source);
        ArgumentNullException.ThrowIfNull(selector);
        return Run();

        async IAsyncEnumerable<TResult> Run([EnumeratorCancellation] CancellationToken cancellationToken = default)
        {
            await foreach (T item in source.WithCancellation(cancellationToken))
                yield return await selector(item, cancellationToken);
        }
    }

    public static IAsyncEnumerable<TResult> SelectMany<T, TResult>(
        this IAsyncEnumerable<T> source, Func<T, IEnumerable<TResult>> selector)
    {
        ArgumentNullException.ThrowIfNull(source);
        ArgumentNullException.ThrowIfNull(selector);
        return Run();

        async IAsyncEnumerable<TResult> Run([EnumeratorCancellation] CancellationToken cancellationToken = default)
        {
            await foreach (T item in source.WithCancellation(cancellationToken))
            {
                foreach (TResult part in selector(item)) yield return part;
            }
        }
    }

    public static IAsyncEnumerable<T> Concat<T>(this IAsyncEnumerable<T> first, IAsyncEnumerable<T> second)
    {
        ArgumentNullException.ThrowIfNull(first);
        ArgumentNullException.ThrowIfNull(second);
        return Run();

        async IAsyncEnumerable<T> Run([EnumeratorCancellation] CancellationToken cancellationToken = default)
        {
            await foreach (T item in first.WithCancellation(cancellationToken)) yield return item;
            await foreach (T item in second.WithCancellation(cancellationToken)) yield return item;
        }
    }

    public static IAsyncEnumerable<T> TakeWhile<T>(this IAsyncEnumerable<T> source, Func<T, bool> predicate)
    {
        ArgumentNullException.ThrowIfNull(source);
        ArgumentNullException.ThrowIfNull(predicate);
        return Run();

        async IAsyncEnumerable<T> Run([EnumeratorCancellation] CancellationToken cancellationToken = default)
        {
            await foreach (T item in source.WithCancellation(cancellationToken))
            {
                if (!predicate(item)) break;
                yield return item;
            }
        }
    }

    public static IAsyncEnumerable<T> Distinct<T>(this IAsyncEnumerable<T> source, IEqualityComparer<T> comparer = null)
    {
        ArgumentNullException.ThrowIfNull(source);
        return Run();

        async IAsyncEnumerable<T> Run([EnumeratorCancellation] CancellationToken cancellationToken = default)
        {
            await foreach (T item in source.Where(new HashSet<T>(comparer).Add).WithCancellation(cancellationToken))
                yield return item;
        }
    }

    public static IAsyncEnumerable<T[]> Chunk<T>(this IAsyncEnumerable<T> source, int size)
    {
        ArgumentNullException.ThrowIfNull(source);
        ArgumentOutOfRangeException.ThrowIfLessThan(size, 1);
        return Run();

        async IAsyncEnumerable<T[]> Run([EnumeratorCancellation] CancellationToken cancellationToken = default)
        {
            var chunk = new List<T>();
            await foreach (T item in source.WithCancellation(cancellationToken))
            {
                chunk.Add(item);
                if (chunk.Count < size) continue;
                yield return chunk.ToArray();
                chunk.Clear();
            }
            if (chunk.Count > 0) yield return chunk.ToArray();
        }
    }

    private static async ValueTask<TResult> Collect<T, TResult>(IAsyncEnumerable<T> source, Func<IEnumerable<T>, TResult> reduce, CancellationToken cancellationToken) =>
        reduce(await source.ToListAsync(cancellationToken));
    private static Func<T, int, TResult> Indexed<T, TResult>(Func<T, TResult> function) => (item, _) => function(item);

    /// Filters and transforms the first `limit` elements.
    private static async IAsyncEnumerable<TResult> Choose<T, TResult>(IAsyncEnumerable<T> source, Func<T, int, bool> keeps, Func<T, int, TResult> transform, long limit,
        [EnumeratorCancellation] CancellationToken cancellationToken = default)
    {
        if (limit <= 0) yield break;
        int index = 0;
        await foreach (T item in source.WithCancellation(cancellationToken))
        {
            if (keeps(item, index)) yield return transform(item, index);
            if (checked(++index) == limit) break;
        }
    }
}
