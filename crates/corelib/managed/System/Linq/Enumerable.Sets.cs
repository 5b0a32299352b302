// LINQ: operators that treat sequences as sets. Each keeps the first of equal elements, in order.
using System.Collections.Generic;

namespace System.Linq;

public static partial class Enumerable
{
    public static IEnumerable<TSource> Distinct<TSource>(this IEnumerable<TSource> source) => source.Distinct(null);
    public static IEnumerable<TSource> Union<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) => first.Union(second, null);
    public static IEnumerable<TSource> Except<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) => first.Except(second, null);
    public static IEnumerable<TSource> Intersect<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) => first.Intersect(second, null);

    public static IEnumerable<TSource> Distinct<TSource>(
        this IEnumerable<TSource> source, IEqualityComparer<TSource> comparer) =>
        new DistinctIterator<TSource>(Iterator.Of(source), comparer);

    public static IEnumerable<TSource> Union<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer) =>
        first.Concat(second).Distinct(comparer);

    public static IEnumerable<TSource> Except<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer) =>
        first.ExceptBy(second, item => item, comparer);

    public static IEnumerable<TSource> Intersect<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer) =>
        first.IntersectBy(second, item => item, comparer);

    public static IEnumerable<TSource> DistinctBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) => source.DistinctBy(keySelector, null);

    public static IEnumerable<TSource> UnionBy<TSource, TKey>(this IEnumerable<TSource> first, IEnumerable<TSource> second, Func<TSource, TKey> keySelector) =>
        first.UnionBy(second, keySelector, null);

    public static IEnumerable<TSource> ExceptBy<TSource, TKey>(this IEnumerable<TSource> first, IEnumerable<TKey> second, Func<TSource, TKey> keySelector) =>
        first.ExceptBy(second, keySelector, null);

    public static IEnumerable<TSource> IntersectBy<TSource, TKey>(this IEnumerable<TSource> first, IEnumerable<TKey> second, Func<TSource, TKey> keySelector) =>
        first.IntersectBy(second, keySelector, null);

    public static IEnumerable<TSource> DistinctBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        Sift(Iterator.Of(source), null, Given(keySelector), comparer, keepsListed: false);

    public static IEnumerable<TSource> UnionBy<TSource, TKey>(this IEnumerable<TSource> first, IEnumerable<TSource> second, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> comparer) => first.Concat(second).DistinctBy(keySelector, comparer);

    public static IEnumerable<TSource> ExceptBy<TSource, TKey>(this IEnumerable<TSource> first, IEnumerable<TKey> second, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> comparer) => Sift(Iterator.Of(first, "first"), Given(second), Given(keySelector), comparer, keepsListed: false);

    public static IEnumerable<TSource> IntersectBy<TSource, TKey>(this IEnumerable<TSource> first, IEnumerable<TKey> second, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> comparer) => Sift(Iterator.Of(first, "first"), Given(second), Given(keySelector), comparer, keepsListed: true);

    private static IEnumerable<TSource> Sift<TSource, TKey>(Iterator<TSource> source, IEnumerable<TKey> listed, Func<TSource, TKey> keyOf,
        IEqualityComparer<TKey> comparer, bool keepsListed)
    {
        HashSet<TKey> keys = listed == null ? new(comparer) : new(listed, comparer);
        foreach (TSource item in source)
            if (keepsListed ? keys.Remove(keyOf(item)) : keys.Add(keyOf(item))) yield return item;
    }

    private sealed class DistinctIterator<T>(Iterator<T> source, IEqualityComparer<T> comparer) : Stage<T, T>(source)
    {
        private HashSet<T> _seen;

        public override bool Contains(T value) => comparer == null ? _source.Contains(value) : base.Contains(value);

        public override bool TryGetEnd(bool last, out T found) =>
            last ? base.TryGetEnd(last, out found) : _source.TryGetEnd(last, out found);

        protected override void Start()
        {
            base.Start();
            _seen = new(comparer);
        }

        public override bool MoveNext()
        {
            Iterator<T> input = _input;
            while (input.MoveNext())
                if (_seen.Add(_current = input.Current)) return true;
            return false;
        }
    }
}
