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
        Choose(source, (_, _) => true, (item, _) => selector(item), long.MaxValue);

    public static IAsyncEnumerable<TResult> Select<TSource, TResult>(this IAsyncEnumerable<TSource> source, Func<TSource, int, TResult> selector) =>
        Choose(source, (_, _) => true, selector, long.MaxValue);

    public static IAsyncEnumerable<TSource> Where<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate) => source.Where((item, _) => predicate(item));
    public static IAsyncEnumerable<TSource> Where<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource, int, bool> predicate) => Choose(source, predicate, (item, _) => item, long.MaxValue);
    public static IAsyncEnumerable<TSource> Skip<TSource>(this IAsyncEnumerable<TSource> source, int count) => source.Where((_, index) => index >= count);
    public static IAsyncEnumerable<TSource> Take<TSource>(this IAsyncEnumerable<TSource> source, int count) => Choose(source, (_, _) => true, (item, _) => item, count);

    public static async ValueTask<List<TSource>> ToListAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default)
    {
        var list = new List<TSource>();
        await foreach (TSource item in source.WithCancellation(cancellationToken)) list.Add(item);
        return list;
    }

    public static ValueTask<TSource[]> ToArrayAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) => Collect(source, Enumerable.ToArray, cancellationToken);
    public static ValueTask<int> CountAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) => Collect(source, Enumerable.Count, cancellationToken);
    public static ValueTask<bool> AnyAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) => Collect(source.Take(1), Enumerable.Any, cancellationToken);
    public static ValueTask<TSource> FirstAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) => Collect(source.Take(1), Enumerable.First, cancellationToken);
    public static ValueTask<TSource> FirstOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) => Collect(source.Take(1), Enumerable.FirstOrDefault, cancellationToken);
    public static ValueTask<TSource> LastAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) => Collect(source, Enumerable.Last, cancellationToken);
    public static ValueTask<int> SumAsync(this IAsyncEnumerable<int> source, CancellationToken cancellationToken = default) => Collect(source, Enumerable.Sum, cancellationToken);
    public static ValueTask<long> SumAsync(this IAsyncEnumerable<long> source, CancellationToken cancellationToken = default) => Collect(source, Enumerable.Sum, cancellationToken);
    public static ValueTask<double> SumAsync(this IAsyncEnumerable<double> source, CancellationToken cancellationToken = default) => Collect(source, Enumerable.Sum, cancellationToken);
    public static ValueTask<decimal> SumAsync(this IAsyncEnumerable<decimal> source, CancellationToken cancellationToken = default) => Collect(source, Enumerable.Sum, cancellationToken);
    public static ValueTask<bool> AnyAsync<T>(this IAsyncEnumerable<T> source, Func<T, bool> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).AnyAsync(cancellationToken);
    public static ValueTask<T> FirstAsync<T>(this IAsyncEnumerable<T> source, Func<T, bool> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).FirstAsync(cancellationToken);
    public static ValueTask<T> FirstOrDefaultAsync<T>(this IAsyncEnumerable<T> source, Func<T, bool> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).FirstOrDefaultAsync(cancellationToken);
    public static ValueTask<bool> AllAsync<T>(this IAsyncEnumerable<T> source, Func<T, bool> predicate, CancellationToken cancellationToken = default) =>
        Collect(source.Where(item => !predicate(item)).Take(1), failing => !failing.Any(), cancellationToken);

    public static async IAsyncEnumerable<TResult> Select<T, TResult>(this IAsyncEnumerable<T> source, Func<T, CancellationToken, ValueTask<TResult>> selector)
    {
        await foreach (T item in source) yield return await selector(item, default);
    }

    public static async IAsyncEnumerable<TResult> SelectMany<T, TResult>(this IAsyncEnumerable<T> source, Func<T, IEnumerable<TResult>> selector)
    {
        await foreach (T item in source)
        {
            foreach (TResult part in selector(item)) yield return part;
        }
    }

    public static async IAsyncEnumerable<T> Concat<T>(this IAsyncEnumerable<T> first, IAsyncEnumerable<T> second)
    {
        await foreach (T item in first) yield return item;
        await foreach (T item in second) yield return item;
    }

    public static async IAsyncEnumerable<T> TakeWhile<T>(this IAsyncEnumerable<T> source, Func<T, bool> predicate)
    {
        await foreach (T item in source)
        {
            if (!predicate(item)) break;
            yield return item;
        }
    }

    public static async IAsyncEnumerable<T> Distinct<T>(this IAsyncEnumerable<T> source, IEqualityComparer<T> comparer = null)
    {
        await foreach (T item in source.Where(new HashSet<T>(comparer).Add)) yield return item;
    }

    public static async IAsyncEnumerable<T[]> Chunk<T>(this IAsyncEnumerable<T> source, int size)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(size, 1);
        var chunk = new List<T>();
        await foreach (T item in source)
        {
            chunk.Add(item);
            if (chunk.Count < size) continue;
            yield return chunk.ToArray();
            chunk.Clear();
        }
        if (chunk.Count > 0) yield return chunk.ToArray();
    }

    private static async ValueTask<TResult> Collect<T, TResult>(IAsyncEnumerable<T> source, Func<IEnumerable<T>, TResult> reduce, CancellationToken cancellationToken) =>
        reduce(await source.ToListAsync(cancellationToken));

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
