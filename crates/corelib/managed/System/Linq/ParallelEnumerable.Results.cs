// The operators that end a query. That a sequence has too few or too many elements is not wrapped.
using System.Collections.Generic;

namespace System.Linq;

public static partial class ParallelEnumerable
{
    public static TSource[] ToArray<TSource>(this ParallelQuery<TSource> source) =>
        Throw.IfNull(source).Run(items => items.ToArray());

    public static List<TSource> ToList<TSource>(this ParallelQuery<TSource> source) =>
        Throw.IfNull(source).Run(items => items.ToList());

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        ToDictionary(source, keySelector, comparer: null);

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(keySelector);
        return Throw.IfNull(source).Run(items => items.ToDictionary(keySelector, comparer));
    }

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        ToDictionary(source, keySelector, elementSelector, comparer: null);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(keySelector);
        ArgumentNullException.ThrowIfNull(elementSelector);
        return Throw.IfNull(source).Run(items => items.ToDictionary(keySelector, elementSelector, comparer));
    }

    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        ToLookup(source, keySelector, comparer: null);

    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(keySelector);
        return Throw.IfNull(source).Run(items => items.ToLookup(keySelector, comparer));
    }

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        ToLookup(source, keySelector, elementSelector, comparer: null);

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(keySelector);
        ArgumentNullException.ThrowIfNull(elementSelector);
        return Throw.IfNull(source).Run(items => items.ToLookup(keySelector, elementSelector, comparer));
    }

    public static bool Contains<TSource>(this ParallelQuery<TSource> source, TSource value) =>
        Contains(source, value, comparer: null);

    public static bool Contains<TSource>(
        this ParallelQuery<TSource> source, TSource value, IEqualityComparer<TSource> comparer) =>
        Throw.IfNull(source).Run(items => items.Contains(value, comparer));

    public static bool All<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate)
    {
        ArgumentNullException.ThrowIfNull(predicate);
        return Throw.IfNull(source).Run(items => items.All(predicate));
    }

    public static bool Any<TSource>(this ParallelQuery<TSource> source) =>
        Throw.IfNull(source).Run(items => items.Any());

    public static bool Any<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).Any();

    public static int Count<TSource>(this ParallelQuery<TSource> source) =>
        Throw.IfNull(source).Run(items => items.Count());

    public static int Count<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).Count();

    public static long LongCount<TSource>(this ParallelQuery<TSource> source) =>
        Throw.IfNull(source).Run(items => items.LongCount());

    public static long LongCount<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).LongCount();

    public static TSource First<TSource>(this ParallelQuery<TSource> source) => Throw.IfNull(source).Guarded().First();

    public static TSource First<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).First();

    public static TSource FirstOrDefault<TSource>(this ParallelQuery<TSource> source) =>
        Throw.IfNull(source).Guarded().FirstOrDefault();

    public static TSource FirstOrDefault<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).FirstOrDefault();

    public static TSource Last<TSource>(this ParallelQuery<TSource> source) => Throw.IfNull(source).Guarded().Last();

    public static TSource Last<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).Last();

    public static TSource LastOrDefault<TSource>(this ParallelQuery<TSource> source) =>
        Throw.IfNull(source).Guarded().LastOrDefault();

    public static TSource LastOrDefault<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).LastOrDefault();

    public static TSource Single<TSource>(this ParallelQuery<TSource> source) =>
        AtMostOne(source).First();

    public static TSource Single<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).Single();

    public static TSource SingleOrDefault<TSource>(this ParallelQuery<TSource> source) =>
        AtMostOne(source).FirstOrDefault();

    public static TSource SingleOrDefault<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).SingleOrDefault();

    public static TSource ElementAt<TSource>(this ParallelQuery<TSource> source, int index) =>
        Throw.IfNull(source).Guarded().ElementAt(index);

    public static TSource ElementAtOrDefault<TSource>(this ParallelQuery<TSource> source, int index) =>
        Throw.IfNull(source).Guarded().ElementAtOrDefault(index);

    public static bool SequenceEqual<TSource>(this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        SequenceEqual(first, second, comparer: null);

    public static bool SequenceEqual<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer)
    {
        ArgumentNullException.ThrowIfNull(second);
        return Throw.IfNull(first).Run(items => items.SequenceEqual(second.Build(second.Settings), comparer));
    }

    public static TSource Aggregate<TSource>(this ParallelQuery<TSource> source, Func<TSource, TSource, TSource> func)
    {
        ArgumentNullException.ThrowIfNull(func);
        return Throw.IfNull(source).Guarded().Aggregate((sum, item) => source.Settings.Guard(() => func(sum, item)));
    }

    public static TAccumulate Aggregate<TSource, TAccumulate>(
        this ParallelQuery<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func)
    {
        ArgumentNullException.ThrowIfNull(func);
        return Throw.IfNull(source).Run(items => items.Aggregate(seed, func));
    }

    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this ParallelQuery<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func,
        Func<TAccumulate, TResult> resultSelector)
    {
        ArgumentNullException.ThrowIfNull(func);
        ArgumentNullException.ThrowIfNull(resultSelector);
        return Throw.IfNull(source).Run(items => items.Aggregate(seed, func, resultSelector));
    }

    // There is one partition, so there is nothing to combine.
    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this ParallelQuery<TSource> source, TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> updateAccumulatorFunc,
        Func<TAccumulate, TAccumulate, TAccumulate> combineAccumulatorsFunc, Func<TAccumulate, TResult> resultSelector)
    {
        ArgumentNullException.ThrowIfNull(updateAccumulatorFunc);
        ArgumentNullException.ThrowIfNull(combineAccumulatorsFunc);
        ArgumentNullException.ThrowIfNull(resultSelector);
        return source.Aggregate(seed, updateAccumulatorFunc, resultSelector);
    }

    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this ParallelQuery<TSource> source, Func<TAccumulate> seedFactory,
        Func<TAccumulate, TSource, TAccumulate> updateAccumulatorFunc,
        Func<TAccumulate, TAccumulate, TAccumulate> combineAccumulatorsFunc, Func<TAccumulate, TResult> resultSelector)
    {
        ArgumentNullException.ThrowIfNull(seedFactory);
        ArgumentNullException.ThrowIfNull(updateAccumulatorFunc);
        ArgumentNullException.ThrowIfNull(combineAccumulatorsFunc);
        ArgumentNullException.ThrowIfNull(resultSelector);
        return Throw.IfNull(source).Run(items => items.Aggregate(seedFactory(), updateAccumulatorFunc, resultSelector));
    }

    public static TSource Min<TSource>(this ParallelQuery<TSource> source) => Throw.IfNull(source).Guarded().Min();

    public static TResult Min<TSource, TResult>(this ParallelQuery<TSource> source, Func<TSource, TResult> selector) =>
        source.Select(selector).Min();

    public static TSource Max<TSource>(this ParallelQuery<TSource> source) => Throw.IfNull(source).Guarded().Max();

    public static TResult Max<TSource, TResult>(this ParallelQuery<TSource> source, Func<TSource, TResult> selector) =>
        source.Select(selector).Max();

    private static TSource[] AtMostOne<TSource>(ParallelQuery<TSource> source)
    {
        TSource[] found = [.. Throw.IfNull(source).Guarded().Take(2)];
        if (found.Length > 1)
            Throw.InvalidOperation("Sequence contains more than one matching element");
        return found;
    }
}
