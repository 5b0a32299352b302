// LINQ: operators that gather elements by key, and joins.
using System.Collections.Generic;

namespace System.Linq;

public static partial class Enumerable
{
    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) => source.ToLookup(keySelector, null);

    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        Lookup<TKey, TSource>.Of(Iterator.Of(source), Given(keySelector), null, comparer);

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector) => source.ToLookup(keySelector, elementSelector, null);

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector, IEqualityComparer<TKey> comparer) =>
        Lookup<TKey, TElement>.Of(Iterator.Of(source), Given(keySelector), Given(elementSelector), comparer);

    public static IEnumerable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) => source.GroupBy(keySelector, null);

    public static IEnumerable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> comparer) => Groups<TSource, TKey, TSource>(Iterator.Of(source), Given(keySelector), null, comparer);

    public static IEnumerable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector) => source.GroupBy(keySelector, elementSelector, comparer: null);

    public static IEnumerable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector, IEqualityComparer<TKey> comparer) => Groups(Iterator.Of(source), Given(keySelector), Given(elementSelector), comparer);

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TResult>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector) => source.GroupBy(keySelector, resultSelector, null);

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TResult>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector, IEqualityComparer<TKey> comparer) => Results(source.GroupBy(keySelector, comparer), Given(resultSelector));

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TElement, TResult>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector, Func<TKey, IEnumerable<TElement>, TResult> resultSelector) => source.GroupBy(keySelector, elementSelector, resultSelector, null);

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TElement, TResult>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector, Func<TKey, IEnumerable<TElement>, TResult> resultSelector, IEqualityComparer<TKey> comparer) =>
        Results(source.GroupBy(keySelector, elementSelector, comparer), Given(resultSelector));

    private static IEnumerable<IGrouping<TKey, TElement>> Groups<TSource, TKey, TElement>(Iterator<TSource> source, Func<TSource, TKey> keyOf,
        Func<TSource, TElement> elementOf, IEqualityComparer<TKey> comparer)
    {
        return new GeneratedIterator<IGrouping<TKey, TElement>>(Run());

        IEnumerable<IGrouping<TKey, TElement>> Run()
        {
            foreach (IGrouping<TKey, TElement> group in Lookup<TKey, TElement>.Of(source, keyOf, elementOf, comparer))
                yield return group;
        }
    }

    internal static IEnumerable<TResult> Results<TKey, TElement, TResult>(IEnumerable<IGrouping<TKey, TElement>> groups,
        Func<TKey, IEnumerable<TElement>, TResult> resultOf) =>
        new GroupResults<IGrouping<TKey, TElement>, TResult>(Iterator.Of(groups), group => resultOf(group.Key, group));

    /// Unlike `Select`, it makes the result of each group that it passes, and none in order to count them.
    private sealed class GroupResults<TGroup, TResult>(Iterator<TGroup> groups, Func<TGroup, TResult> resultOf)
        : Stage<TGroup, TResult>(groups)
    {
        public override int CountAll() => _source.CountAll();

        public override bool MoveNext()
        {
            if (!_input.MoveNext()) return false;
            _current = resultOf(_input.Current);
            return true;
        }
    }

    public static IEnumerable<KeyValuePair<TKey, int>> CountBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> keyComparer = null) => source.AggregateBy(keySelector, 0, (count, _) => checked(count + 1), keyComparer);

    public static IEnumerable<KeyValuePair<TKey, TAccumulate>> AggregateBy<TSource, TKey, TAccumulate>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func, IEqualityComparer<TKey> keyComparer = null) =>
        source.AggregateBy(keySelector, seedSelector: _ => seed, func, keyComparer);

    public static IEnumerable<KeyValuePair<TKey, TAccumulate>> AggregateBy<TSource, TKey, TAccumulate>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TKey, TAccumulate> seedSelector, Func<TAccumulate, TSource, TAccumulate> func, IEqualityComparer<TKey> keyComparer = null)
    {
        return Run(Iterator.Of(source), Given(keySelector), Given(seedSelector), Given(func));

        IEnumerable<KeyValuePair<TKey, TAccumulate>> Run(Iterator<TSource> items, Func<TSource, TKey> keyOf, Func<TKey, TAccumulate> seedOf, Func<TAccumulate, TSource, TAccumulate> fold)
        {
            var totals = new Dictionary<TKey, TAccumulate>(keyComparer);
            foreach (TSource item in items)
            {
                TKey key = keyOf(item);
                ref TAccumulate total = ref Runtime.InteropServices.CollectionsMarshal.GetValueRefOrAddDefault(totals, key, out bool exists);
                total = fold(exists ? total : seedOf(key), item);
            }
            foreach (KeyValuePair<TKey, TAccumulate> pair in totals) yield return pair;
        }
    }

    public static IEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector) => outer.Join(inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<TResult> LeftJoin<TOuter, TInner, TKey, TResult>(this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector) => outer.LeftJoin(inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<TResult> RightJoin<TOuter, TInner, TKey, TResult>(this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector) => outer.RightJoin(inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, IEnumerable<TInner>, TResult> resultSelector) => outer.GroupJoin(inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector, IEqualityComparer<TKey> comparer) =>
        Pairs(
            Iterator.Of(outer, "outer"),
            Given(inner),
            Given(outerKeySelector),
            Given(innerKeySelector),
            Given(resultSelector),
            comparer, keepsUnmatched: false);

    public static IEnumerable<TResult> LeftJoin<TOuter, TInner, TKey, TResult>(this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector, IEqualityComparer<TKey> comparer) =>
        Pairs(
            Iterator.Of(outer, "outer"),
            Given(inner),
            Given(outerKeySelector),
            Given(innerKeySelector),
            Given(resultSelector),
            comparer, keepsUnmatched: true);

    public static IEnumerable<TResult> RightJoin<TOuter, TInner, TKey, TResult>(this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector, IEqualityComparer<TKey> comparer)
    {
        Given(resultSelector);
        return Given(inner).LeftJoin(Given(outer), Given(innerKeySelector), Given(outerKeySelector), (right, left) => resultSelector(left, right), comparer);
    }

    public static IEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, IEnumerable<TInner>, TResult> resultSelector, IEqualityComparer<TKey> comparer)
    {
        return Run(Iterator.Of(outer, "outer"), Given(inner), Given(outerKeySelector), Given(innerKeySelector), Given(resultSelector));

        IEnumerable<TResult> Run(Iterator<TOuter> items, IEnumerable<TInner> others, Func<TOuter, TKey> keyOf, Func<TInner, TKey> otherKeyOf, Func<TOuter, IEnumerable<TInner>, TResult> resultOf)
        {
            ILookup<TKey, TInner> matches = null;
            foreach (TOuter item in items)
            {
                matches ??= others.ToLookup(otherKeyOf, comparer);
                // A null key matches nothing, not even another.
                yield return resultOf(item, keyOf(item) is { } key ? matches[key] : Empty<TInner>());
            }
        }
    }

    private static IEnumerable<TResult> Pairs<TOuter, TInner, TKey, TResult>(
        Iterator<TOuter> items, IEnumerable<TInner> others, Func<TOuter, TKey> keyOf,
        Func<TInner, TKey> otherKeyOf, Func<TOuter, TInner, TResult> resultOf, IEqualityComparer<TKey> comparer,
        bool keepsUnmatched)
    {
        ILookup<TKey, TInner> lookup = null;
        foreach (TOuter item in items)
        {
            lookup ??= others.ToLookup(otherKeyOf, comparer);
            if (lookup.Count == 0 && !keepsUnmatched) break;
            if (keyOf(item) is { } key && lookup[key] is List<TInner> matches)
                foreach (TInner match in matches) yield return resultOf(item, match);
            else if (keepsUnmatched) yield return resultOf(item, default);
        }
    }
}
