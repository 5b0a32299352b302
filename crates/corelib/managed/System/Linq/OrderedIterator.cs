// The stable sort behind OrderBy and ThenBy. Keys are computed once; then indices are sorted by the first key, and
// each run of ties by the next.
using System.Collections.Generic;
using System.Globalization;

namespace System.Linq;

/// Yields all of its source, in the order that `ToList` puts it in at the first `MoveNext`.
internal abstract class BufferedIterator<T>(Iterator<T> source) : Iterator<T>
{
    private List<T> _buffer;
    private int _next;

    protected Iterator<T> Unordered => source;
    public sealed override int KnownCount => source.KnownCount;

    public sealed override int CountAll() => source.CountAll();
    public sealed override bool Contains(T value) => source.Contains(value);

    protected sealed override void Start() => (_buffer, _next) = (null, 0);
    public sealed override void Dispose() => _next = int.MaxValue;

    public sealed override bool MoveNext()
    {
        if (_next == 0) _buffer = ToList();
        if (_buffer == null || _next >= _buffer._size) return false;
        _current = _buffer._items[_next++];
        return true;
    }
}

internal abstract class OrderedIterator<T>(Iterator<T> source) : BufferedIterator<T>(source), IOrderedEnumerable<T>
{
    public IOrderedEnumerable<T> CreateOrderedEnumerable<TKey>(Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending) =>
        new OrderedIterator<T, TKey>(Unordered, this, keySelector, comparer, descending);

    /// The keys of this ordering and of those before it, the most significant first.
    public abstract SortKeys KeysOf(List<T> items, SortKeys tieBreaker);
    public abstract Leader<T> LeaderOf(Leader<T> tieBreaker);

    public override List<T> ToList() => Sorted(Unordered.ToList());

    public override bool TryGetAt(int index, out T found)
    {
        if (index == 0) return TryGetEnd(last: false, out found);
        List<T> items = Unordered.ToList();
        found = index < items.Count ? Sorted(items)[index] : default;
        return index < items.Count;
    }

    private List<T> Sorted(List<T> items)
    {
        SortKeys keys = KeysOf(items, null);
        var order = new int[items.Count];
        for (int i = 0; i < order.Length; i++) order[i] = i;
        try
        {
            if (order.Length > 1) keys.Sort(order);
        }
        catch (Exception failure)
        {
            throw Sorting.ComparisonFailed(failure);
        }
        T[] unsorted = items._items, sorted = new T[order.Length];
        for (int i = 0; i < order.Length; i++) sorted[i] = unsorted[order[i]];
        return new List<T>(sorted, sorted.Length);
    }

    public override bool TryGetEnd(bool last, out T found) => TryGetEnd(last, null, out found);

    /// Among the elements that satisfy `predicate`, if there is one.
    public bool TryGetEnd(bool last, Func<T, bool> predicate, out T found)
    {
        Leader<T> leader = null;
        found = default;
        foreach (T item in Unordered)
        {
            if (predicate != null && !predicate(item)) continue;
            if (leader == null) (leader = LeaderOf(null)).Set(item);
            else if (!leader.YieldsTo(item, last)) continue;
            found = item;
        }
        return leader != null;
    }
}

internal sealed class OrderedIterator<T, TKey>(Iterator<T> source, OrderedIterator<T> earlier, Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending)
    : OrderedIterator<T>(source)
{
    private readonly Func<T, TKey> _keyOf = keySelector ?? throw new ArgumentNullException("keySelector");

    public override SortKeys KeysOf(List<T> items, SortKeys tieBreaker)
    {
        var keys = new TKey[items.Count];
        var level = new SortKeys<TKey>(keys, Natural.NullIfDefault(comparer), descending, tieBreaker);
        SortKeys first = earlier?.KeysOf(items, level) ?? level;
        T[] elements = items._items;
        for (int i = 0; i < keys.Length; i++) keys[i] = _keyOf(elements[i]);
        return first;
    }

    public override Leader<T> LeaderOf(Leader<T> tieBreaker)
    {
        var level = new Leader<T, TKey>(_keyOf, Natural.NullIfDefault(comparer), descending, tieBreaker);
        return earlier?.LeaderOf(level) ?? level;
    }
}

internal abstract class SortKeys
{
    public abstract void Sort(Span<int> order);
}

internal sealed class SortKeys<TKey>(TKey[] keys, IComparer<TKey> comparer, bool descending, SortKeys tieBreaker) : SortKeys
{
    public override void Sort(Span<int> order)
    {
        bool isSorted = false;
        if (Sorting.KindOf<TKey>() != NumberKind.None && comparer == null)
        {
            isSorted = Sorting.TrySortByNumbers(
                order, SpanSearch.BytesOf<TKey>(Gathered(order)), Sorting.KindOf<TKey>(), descending);
        }
        else if (typeof(TKey) == typeof(string) &&
            Collation.TryOf((IComparer<string>)comparer, out Collation collation))
            isSorted = Sorting.TrySortByStrings(order, (string[])(object)Gathered(order), collation, descending);
        if (!isSorted)
            MergeSort(order, new int[order.Length / 2]);
        if (tieBreaker == null) return;

        for (int start = 0, end = 1; end <= order.Length; end++)
        {
            if (end < order.Length && Natural.Compare(keys[order[start]], keys[order[end]], comparer) == 0) continue;
            if (end - start > 1) tieBreaker.Sort(order.Slice(start, end - start));
            start = end;
        }
    }

    /// Only the whole sequence is still in its first order; a run of ties needs its keys brought together.
    private TKey[] Gathered(Span<int> order)
    {
        if (order.Length == keys.Length) return keys;
        var gathered = new TKey[order.Length];
        for (int i = 0; i < gathered.Length; i++) gathered[i] = keys[order[i]];
        return gathered;
    }

    private void MergeSort(Span<int> order, int[] scratch)
    {
        int half = order.Length / 2;
        if (half > 1) MergeSort(order.Slice(0, half), scratch);
        if (order.Length - half > 1) MergeSort(order.Slice(half), scratch);

        for (int i = 0; i < half; i++) scratch[i] = order[i];
        int left = 0, right = half, merged = 0;
        while (left < half && right < order.Length)
        {
            int first = scratch[left], second = order[right];
            int relation = Natural.Compare(keys[first], keys[second], comparer);
            if (descending ? relation < 0 : relation > 0) (order[merged++], right) = (second, right + 1);
            else (order[merged++], left) = (first, left + 1);
        }
        while (left < half) order[merged++] = scratch[left++];
    }
}
