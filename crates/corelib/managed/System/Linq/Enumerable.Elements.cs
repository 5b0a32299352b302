// LINQ: operators that count, test or pick elements, and those that collect them.
using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

public static partial class Enumerable
{
    public static bool Any<TSource>(this IEnumerable<TSource> source) =>
        source.TryGetNonEnumeratedCount(out int count) ? count > 0 : Iterator.Of(source).TryGetEnd(last: false, out _);

    public static bool Any<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) => TryFind(source, predicate, true, out _);
    public static bool All<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) => !TryFind(source, predicate, false, out _);

    public static bool Contains<TSource>(this IEnumerable<TSource> source, TSource value) =>
        source is ICollection<TSource> collection ? collection.Contains(value) : Iterator.Of(source).Contains(value);

    public static bool Contains<TSource>(this IEnumerable<TSource> source, TSource value, IEqualityComparer<TSource> comparer) =>
        Collections.Generic.Sequence.IndexOf(Iterator.Of(source), value, comparer) >= 0;

    public static bool SequenceEqual<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) => first.SequenceEqual(second, null);

    public static bool SequenceEqual<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer)
    {
        if (Iterator.ListOf(first) is { } firstList && Iterator.ListOf(second) is { } secondList) return firstList.View.SequenceEqual(secondList.View, comparer);
        if (first is ICollection<TSource> sized && second is ICollection<TSource> other && sized.Count != other.Count)
            return false;
        using Iterator<TSource> left = Iterator.Of(first, "first").GetEnumerator(), right = Iterator.Of(second, "second").GetEnumerator();
        while (left.MoveNext())
            if (!right.MoveNext() || !Natural.Equal(left.Current, right.Current, comparer)) return false;
        return !right.MoveNext();
    }

    public static bool TryGetNonEnumeratedCount<TSource>(this IEnumerable<TSource> source, out int count)
    {
        int known = Given(source) switch
        {
            ICollection<TSource> typed => typed.Count,
            Iterator<TSource> iterator => iterator.KnownCount,
            ICollection untyped => untyped.Count,
            _ => -1,
        };
        count = Math.Max(known, 0);
        return known >= 0;
    }

    public static int Count<TSource>(this IEnumerable<TSource> source) =>
        source is ICollection<TSource> collection ? collection.Count : Iterator.Of(source).CountAll();

    public static int Count<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) => checked((int)source.LongCount(predicate));
    public static long LongCount<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) => source.Where(predicate).LongCount();

    public static long LongCount<TSource>(this IEnumerable<TSource> source) => Iterator.Of(source).CountOneByOne();

    public static TSource First<TSource>(this IEnumerable<TSource> source) => Iterator.Of(source).TryGetEnd(last: false, out TSource found) ? found : throw NoElements();
    public static TSource First<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) => TryFind(source, predicate, true, out TSource found) ? found : throw NoMatch();
    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source) => source.FirstOrDefault(default(TSource));
    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) => source.FirstOrDefault(predicate, default);

    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        Iterator.Of(source).TryGetEnd(last: false, out TSource found) ? found : defaultValue;

    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        TryFind(source, predicate, true, out TSource found) ? found : defaultValue;

    public static TSource Last<TSource>(this IEnumerable<TSource> source) => Iterator.Of(source).TryGetEnd(last: true, out TSource found) ? found : throw NoElements();
    public static TSource Last<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) => TryFindLast(source, predicate, out TSource found) ? found : throw NoMatch();
    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source) => source.LastOrDefault(default(TSource));
    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) => source.LastOrDefault(predicate, default);

    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        Iterator.Of(source).TryGetEnd(last: true, out TSource found) ? found : defaultValue;

    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        TryFindLast(source, predicate, out TSource found) ? found : defaultValue;

    public static TSource Single<TSource>(this IEnumerable<TSource> source) => TryGetOnly(source, "element", out TSource found) ? found : throw NoElements();
    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source) => source.SingleOrDefault(default(TSource));
    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) => source.SingleOrDefault(predicate, default);

    public static TSource Single<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        TryGetOnly(source.Where(predicate), "matching element", out TSource found) ? found : throw NoMatch();

    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        TryGetOnly(source, "element", out TSource found) ? found : defaultValue;

    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        TryGetOnly(source.Where(predicate), "matching element", out TSource found) ? found : defaultValue;

    public static TSource ElementAt<TSource>(this IEnumerable<TSource> source, int index) =>
        source is IList<TSource> list ? list[index] : source.ElementAt(index < 0 ? ^0 : index);

    public static TSource ElementAt<TSource>(this IEnumerable<TSource> source, Index index)
    {
        if (source is IList<TSource> list) return list[index];
        return TryGetAt(source, index, out TSource found) ? found : throw new ArgumentOutOfRangeException("index");
    }

    public static TSource ElementAtOrDefault<TSource>(this IEnumerable<TSource> source, int index) => source.ElementAtOrDefault(index < 0 ? ^0 : index);
    public static TSource ElementAtOrDefault<TSource>(this IEnumerable<TSource> source, Index index) => TryGetAt(source, index, out TSource found) ? found : default;

    public static List<TSource> ToList<TSource>(this IEnumerable<TSource> source) => Iterator.Of(source).ToList();
    public static HashSet<TSource> ToHashSet<TSource>(this IEnumerable<TSource> source) => new(Given(source));
    public static HashSet<TSource> ToHashSet<TSource>(this IEnumerable<TSource> source, IEqualityComparer<TSource> comparer) => new(Given(source), comparer);

    public static TSource[] ToArray<TSource>(this IEnumerable<TSource> source)
    {
        List<TSource> list = source.ToList();
        return list.Count == 0 ? [] : list.Count == list.Capacity ? list._items : list.ToArray();
    }

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(this IEnumerable<KeyValuePair<TKey, TValue>> source) => new(Given(source));
    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(this IEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey> comparer) => new(Given(source), comparer);
    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(this IEnumerable<(TKey Key, TValue Value)> source) => source.ToDictionary(null);
    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) => source.ToDictionary(keySelector, item => item, null);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(this IEnumerable<(TKey Key, TValue Value)> source, IEqualityComparer<TKey> comparer) =>
        source.ToDictionary(pair => pair.Key, pair => pair.Value, comparer);

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        source.ToDictionary(keySelector, item => item, comparer);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector) => source.ToDictionary(keySelector, elementSelector, null);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector, IEqualityComparer<TKey> comparer)
    {
        Iterator<TSource> items = Iterator.Of(source);
        Given(keySelector);
        Given(elementSelector);
        var dictionary = new Dictionary<TKey, TElement>(Math.Max(items.Length, 0), comparer);
        foreach (TSource item in items) dictionary.Add(keySelector(item), elementSelector(item));
        return dictionary;
    }

    private static bool TryFind<T>(IEnumerable<T> source, Func<T, bool> predicate, bool verdict, out T found)
    {
        Given(source);
        Given(predicate);
        // These searches often sit in a program's inner loop, so arrays and lists are spared an iterator.
        if (source is T[] array)
        {
            foreach (T item in array)
                if (predicate(found = item) == verdict) return true;
        }
        else if (source is List<T> list)
        {
            foreach (T item in list)
                if (predicate(found = item) == verdict) return true;
        }
        else
        {
            foreach (T item in Iterator.Of(source))
                if (predicate(found = item) == verdict) return true;
        }
        found = default;
        return false;
    }

    private static bool TryFindLast<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
    {
        Iterator<T> items = Iterator.Of(source);
        Given(predicate);
        if (items is OrderedIterator<T> ordered) return ordered.TryGetEnd(last: true, predicate, out found);
        if (!items.IsPlainList) return new WhereIterator<T>(items, predicate).TryGetEnd(last: true, out found);
        for (int i = items.Length - 1; i >= 0; i--)
            if (predicate(found = items.At(i))) return true;
        found = default;
        return false;
    }

    private static bool TryGetOnly<T>(IEnumerable<T> source, string noun, out T found)
    {
        using Iterator<T> items = Iterator.Of(source).GetEnumerator();
        bool any = items.MoveNext();
        found = items.Current;
        if (any && items.MoveNext()) Throw.InvalidOperation("Sequence contains more than one " + noun);
        return any;
    }

    private static bool TryGetAt<T>(IEnumerable<T> source, Index index, out T found)
    {
        Iterator<T> items = Iterator.Of(source);
        if (!index.IsFromEnd) return items.TryGetAt(index.Value, out found);
        found = default;
        if (index.Value == 0) return false;
        int count = items.KnownCount;
        if (count >= 0) return index.Value <= count && items.TryGetAt(count - index.Value, out found);
        return Iterator.Of(source.Take(index..^(index.Value - 1))).TryGetEnd(last: false, out found);
    }

    internal static Exception NoElements() => new InvalidOperationException("Sequence contains no elements");
    private static Exception NoMatch() => new InvalidOperationException("Sequence contains no matching element");
}
