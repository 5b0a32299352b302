// LINQ: folds, and the least and greatest elements.
using System.Collections.Generic;

namespace System.Linq;

public static partial class Enumerable
{
    public static TSource Aggregate<TSource>(this IEnumerable<TSource> source, Func<TSource, TSource, TSource> func)
    {
        using Iterator<TSource> items = Iterator.Of(source).GetEnumerator();
        Given(func);
        TSource total = items.MoveNext() ? items.Current : throw NoElements();
        while (items.MoveNext()) total = func(total, items.Current);
        return total;
    }

    public static TAccumulate Aggregate<TSource, TAccumulate>(this IEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func)
    {
        Iterator<TSource> items = Iterator.Of(source);
        Given(func);
        foreach (TSource item in items) seed = func(seed, item);
        return seed;
    }

    public static TResult Aggregate<TSource, TAccumulate, TResult>(this IEnumerable<TSource> source, TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> func, Func<TAccumulate, TResult> resultSelector) => Given(resultSelector)(source.Aggregate(seed, func));

    public static TSource Min<TSource>(this IEnumerable<TSource> source) => Extreme(source, null, greatest: false);
    public static TSource Max<TSource>(this IEnumerable<TSource> source) => Extreme(source, null, greatest: true);
    public static TSource Min<TSource>(this IEnumerable<TSource> source, IComparer<TSource> comparer) => Extreme(source, comparer, greatest: false);
    public static TSource Max<TSource>(this IEnumerable<TSource> source, IComparer<TSource> comparer) => Extreme(source, comparer, greatest: true);
    public static TResult Min<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) => source.Select(selector).Min();
    public static TResult Max<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) => source.Select(selector).Max();
    public static TSource MinBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) => source.MinBy(keySelector, null);
    public static TSource MaxBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) => source.MaxBy(keySelector, null);

    public static TSource MinBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        ExtremeBy(Iterator.Of(source), Given(keySelector), comparer, greatest: false);

    public static TSource MaxBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        ExtremeBy(Iterator.Of(source), Given(keySelector), comparer, greatest: true);

    private static T Extreme<T>(IEnumerable<T> source, IComparer<T> comparer, bool greatest) =>
        Sorting.KindOf<T>() != NumberKind.None && comparer == null && Iterator.ListOf(source) is { Count: > 0 } list
            ? list[Sorting.FindExtreme(SpanSearch.BytesOf(list.View), Sorting.KindOf<T>(), greatest)]
            : ExtremeBy(Iterator.Of(source), item => item, comparer, greatest);

    /// The first of the best elements. Null keys lose to all others.
    private static TSource ExtremeBy<TSource, TKey>(Iterator<TSource> source, Func<TSource, TKey> keyOf, IComparer<TKey> comparer, bool greatest)
    {
        using Iterator<TSource> items = source.GetEnumerator();
        if (!items.MoveNext()) return default(TSource) is null ? default : throw NoElements();
        TSource best = items.Current;
        TKey bestKey = keyOf(best);
        while (items.MoveNext())
        {
            TKey key = keyOf(items.Current);
            if (key is null) continue;
            if (bestKey is null || Natural.Compare(key, bestKey, comparer) is not 0 and var order && order > 0 == greatest) (best, bestKey) = (items.Current, key);
        }
        return best;
    }
}
