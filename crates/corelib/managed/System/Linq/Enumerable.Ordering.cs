// LINQ: operators that reorder a sequence.
using System.Collections.Generic;

namespace System.Linq;

public interface IOrderedEnumerable<out TElement> : IEnumerable<TElement>
{
    IOrderedEnumerable<TElement> CreateOrderedEnumerable<TKey>(Func<TElement, TKey> keySelector, IComparer<TKey> comparer, bool descending);
}

public static partial class Enumerable
{
    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source) => source.Order(null);
    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source, IComparer<T> comparer) => source.OrderBy(item => item, comparer);
    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source) => source.OrderDescending(null);
    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source, IComparer<T> comparer) => source.OrderByDescending(item => item, comparer);

    public static IOrderedEnumerable<TSource> OrderBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) => source.OrderBy(keySelector, null);
    public static IOrderedEnumerable<TSource> OrderByDescending<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) => source.OrderByDescending(keySelector, null);
    public static IOrderedEnumerable<TSource> ThenBy<TSource, TKey>(this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector) => source.ThenBy(keySelector, null);
    public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector) => source.ThenByDescending(keySelector, null);

    public static IOrderedEnumerable<TSource> OrderBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        new OrderedIterator<TSource, TKey>(Iterator.Of(source), null, keySelector, comparer, descending: false);

    public static IOrderedEnumerable<TSource> OrderByDescending<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        new OrderedIterator<TSource, TKey>(Iterator.Of(source), null, keySelector, comparer, descending: true);

    public static IOrderedEnumerable<TSource> ThenBy<TSource, TKey>(this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        Given(source).CreateOrderedEnumerable(keySelector, comparer, descending: false);

    public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        Given(source).CreateOrderedEnumerable(keySelector, comparer, descending: true);

    public static IEnumerable<TSource> Reverse<TSource>(this TSource[] source) => Reverse((IEnumerable<TSource>)source);

    public static IEnumerable<TSource> Reverse<TSource>(this IEnumerable<TSource> source) =>
        new ReverseIterator<TSource>(Iterator.Of(source));

    public static IEnumerable<TSource> Shuffle<TSource>(this IEnumerable<TSource> source) =>
        new ShuffleIterator<TSource>(Iterator.Of(source));

    private sealed class ReverseIterator<T>(Iterator<T> source) : BufferedIterator<T>(source)
    {
        public override bool TryGetEnd(bool last, out T found) => Unordered.TryGetEnd(!last, out found);

        public override bool TryGetAt(int index, out T found)
        {
            Iterator<T> items = Unordered.IsPlainList ? Unordered : new ListIterator<T>(Unordered.ToList());
            found = index < items.Length ? items.At(items.Length - 1 - index) : default;
            return index < items.Length;
        }

        public override List<T> ToList()
        {
            List<T> list = Unordered.ToList();
            list.Reverse();
            return list;
        }
    }

    private sealed class ShuffleIterator<T>(Iterator<T> source) : BufferedIterator<T>(source)
    {
        public override List<T> ToList()
        {
            List<T> list = Unordered.ToList();
            Random.Shared.Shuffle(list.Span);
            return list;
        }
    }
}
