// The operators that give a query, each in terms of the plain one.
using System.Collections.Generic;

namespace System.Linq;

public static partial class ParallelEnumerable
{
    public static ParallelQuery<TResult> Select<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, int, TResult> selector)
    {
        ArgumentNullException.ThrowIfNull(selector);
        return Throw.IfNull(source).Then(items => items.Select(selector));
    }

    public static ParallelQuery<TSource> Where<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, int, bool> predicate)
    {
        ArgumentNullException.ThrowIfNull(predicate);
        return Throw.IfNull(source).Then(items => items.Where(predicate));
    }

    public static ParallelQuery<TResult> SelectMany<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, IEnumerable<TResult>> selector)
    {
        ArgumentNullException.ThrowIfNull(selector);
        return Throw.IfNull(source).Then(items => items.SelectMany(selector));
    }

    public static ParallelQuery<TResult> SelectMany<TSource, TCollection, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector)
    {
        ArgumentNullException.ThrowIfNull(collectionSelector);
        ArgumentNullException.ThrowIfNull(resultSelector);
        return Throw.IfNull(source).Then(items => items.SelectMany(collectionSelector, resultSelector));
    }

    public static ParallelQuery<TResult> SelectMany<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, int, IEnumerable<TResult>> selector)
    {
        ArgumentNullException.ThrowIfNull(selector);
        return Throw.IfNull(source).Then(items => items.SelectMany(selector));
    }

    public static ParallelQuery<TResult> SelectMany<TSource, TCollection, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, int, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector)
    {
        ArgumentNullException.ThrowIfNull(collectionSelector);
        ArgumentNullException.ThrowIfNull(resultSelector);
        return Throw.IfNull(source).Then(items => items.SelectMany(collectionSelector, resultSelector));
    }

    public static ParallelQuery<TSource> Skip<TSource>(this ParallelQuery<TSource> source, int count) =>
        Throw.IfNull(source).Then(items => items.Skip(count));

    public static ParallelQuery<TSource> SkipWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, bool> predicate)
    {
        ArgumentNullException.ThrowIfNull(predicate);
        return Throw.IfNull(source).Then(items => items.SkipWhile(predicate));
    }

    public static ParallelQuery<TSource> SkipWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, int, bool> predicate)
    {
        ArgumentNullException.ThrowIfNull(predicate);
        return Throw.IfNull(source).Then(items => items.SkipWhile(predicate));
    }

    public static ParallelQuery<TSource> Take<TSource>(this ParallelQuery<TSource> source, int count) =>
        Throw.IfNull(source).Then(items => items.Take(count));

    public static ParallelQuery<TSource> TakeWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, bool> predicate)
    {
        ArgumentNullException.ThrowIfNull(predicate);
        return Throw.IfNull(source).Then(items => items.TakeWhile(predicate));
    }

    public static ParallelQuery<TSource> TakeWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, int, bool> predicate)
    {
        ArgumentNullException.ThrowIfNull(predicate);
        return Throw.IfNull(source).Then(items => items.TakeWhile(predicate));
    }

    public static ParallelQuery<TSource> Reverse<TSource>(this ParallelQuery<TSource> source) =>
        Throw.IfNull(source).Then(items => items.Reverse());

    public static ParallelQuery<TSource> Distinct<TSource>(this ParallelQuery<TSource> source) =>
        Distinct(source, comparer: null);

    public static ParallelQuery<TSource> Distinct<TSource>(
        this ParallelQuery<TSource> source, IEqualityComparer<TSource> comparer) =>
        Throw.IfNull(source).Then(items => items.Distinct(comparer));

    public static ParallelQuery<TSource> DefaultIfEmpty<TSource>(this ParallelQuery<TSource> source) =>
        Throw.IfNull(source).Then(items => items.DefaultIfEmpty());

    public static ParallelQuery<TSource> DefaultIfEmpty<TSource>(
        this ParallelQuery<TSource> source, TSource defaultValue) =>
        Throw.IfNull(source).Then(items => items.DefaultIfEmpty(defaultValue));

    public static ParallelQuery<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        GroupBy(source, keySelector, comparer: null);

    public static ParallelQuery<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(keySelector);
        return Throw.IfNull(source).Then(items => items.GroupBy(keySelector, comparer));
    }

    public static ParallelQuery<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        GroupBy(source, keySelector, elementSelector, comparer: null);

    public static ParallelQuery<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(keySelector);
        ArgumentNullException.ThrowIfNull(elementSelector);
        return Throw.IfNull(source).Then(items => items.GroupBy(keySelector, elementSelector, comparer));
    }

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector) =>
        GroupBy(source, keySelector, resultSelector, comparer: null);

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector, IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(keySelector);
        ArgumentNullException.ThrowIfNull(resultSelector);
        return Throw.IfNull(source).Then(items => items.GroupBy(keySelector, resultSelector, comparer));
    }

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector) =>
        GroupBy(source, keySelector, elementSelector, resultSelector, comparer: null);

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector, IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(keySelector);
        ArgumentNullException.ThrowIfNull(elementSelector);
        ArgumentNullException.ThrowIfNull(resultSelector);
        return Throw.IfNull(source).Then(
            items => items.GroupBy(keySelector, elementSelector, resultSelector, comparer));
    }

    public static ParallelQuery<TSource> Concat<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second)
    {
        ArgumentNullException.ThrowIfNull(second);
        return Throw.IfNull(first).Then(second, (left, right) => left.Concat(right));
    }

    public static ParallelQuery<TSource> Union<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        Union(first, second, comparer: null);

    public static ParallelQuery<TSource> Union<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer)
    {
        ArgumentNullException.ThrowIfNull(second);
        return Throw.IfNull(first).Then(second, (left, right) => left.Union(right, comparer));
    }

    public static ParallelQuery<TSource> Intersect<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        Intersect(first, second, comparer: null);

    public static ParallelQuery<TSource> Intersect<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer)
    {
        ArgumentNullException.ThrowIfNull(second);
        return Throw.IfNull(first).Then(second, (left, right) => left.Intersect(right, comparer));
    }

    public static ParallelQuery<TSource> Except<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        Except(first, second, comparer: null);

    public static ParallelQuery<TSource> Except<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer)
    {
        ArgumentNullException.ThrowIfNull(second);
        return Throw.IfNull(first).Then(second, (left, right) => left.Except(right, comparer));
    }

    public static ParallelQuery<TResult> Zip<TFirst, TSecond, TResult>(
        this ParallelQuery<TFirst> first, ParallelQuery<TSecond> second, Func<TFirst, TSecond, TResult> resultSelector)
    {
        ArgumentNullException.ThrowIfNull(second);
        ArgumentNullException.ThrowIfNull(resultSelector);
        return Throw.IfNull(first).Then(second, (left, right) => left.Zip(right, resultSelector));
    }

    public static ParallelQuery<TResult> Join<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer, ParallelQuery<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector) =>
        Join(outer, inner, outerKeySelector, innerKeySelector, resultSelector, comparer: null);

    public static ParallelQuery<TResult> Join<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer, ParallelQuery<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector,
        IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(inner);
        ArgumentNullException.ThrowIfNull(outerKeySelector);
        ArgumentNullException.ThrowIfNull(innerKeySelector);
        ArgumentNullException.ThrowIfNull(resultSelector);
        return Throw.IfNull(outer).Then(
            inner, (left, right) => left.Join(right, outerKeySelector, innerKeySelector, resultSelector, comparer));
    }

    public static ParallelQuery<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer, ParallelQuery<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, IEnumerable<TInner>, TResult> resultSelector) =>
        GroupJoin(outer, inner, outerKeySelector, innerKeySelector, resultSelector, comparer: null);

    public static ParallelQuery<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer, ParallelQuery<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, IEnumerable<TInner>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(inner);
        ArgumentNullException.ThrowIfNull(outerKeySelector);
        ArgumentNullException.ThrowIfNull(innerKeySelector);
        ArgumentNullException.ThrowIfNull(resultSelector);
        return Throw.IfNull(outer).Then(
            inner,
            (left, right) => left.GroupJoin(right, outerKeySelector, innerKeySelector, resultSelector, comparer));
    }

    public static OrderedParallelQuery<TSource> OrderBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        OrderBy(source, keySelector, comparer: null);

    public static OrderedParallelQuery<TSource> OrderBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(keySelector);
        return new(Throw.IfNull(source).Settings, settings => source.Build(settings).OrderBy(keySelector, comparer));
    }

    public static OrderedParallelQuery<TSource> OrderByDescending<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        OrderByDescending(source, keySelector, comparer: null);

    public static OrderedParallelQuery<TSource> OrderByDescending<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(keySelector);
        return new(
            Throw.IfNull(source).Settings, settings => source.Build(settings).OrderByDescending(keySelector, comparer));
    }

    public static OrderedParallelQuery<TSource> ThenBy<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        ThenBy(source, keySelector, comparer: null);

    public static OrderedParallelQuery<TSource> ThenBy<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(keySelector);
        return Throw.IfNull(source).ThenOrder(items => items.ThenBy(keySelector, comparer));
    }

    public static OrderedParallelQuery<TSource> ThenByDescending<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        ThenByDescending(source, keySelector, comparer: null);

    public static OrderedParallelQuery<TSource> ThenByDescending<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(keySelector);
        return Throw.IfNull(source).ThenOrder(items => items.ThenByDescending(keySelector, comparer));
    }
}
