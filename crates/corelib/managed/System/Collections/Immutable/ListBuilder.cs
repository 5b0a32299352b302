// What the builders of ImmutableArray<T> and ImmutableList<T> have beyond List<T>. The edits of both collections that
// touch every element go through it too.
using System.Collections.Generic;

namespace System.Collections.Immutable;

public abstract class ListBuilder<T> : List<T>
{
    private protected ListBuilder(T[] items, int size) : base(items, size) { }

    public ref readonly T ItemRef(int index) => ref View[index];
    public int IndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer) => ListSearch.IndexOf(this, item, index, count, equalityComparer);
    public int LastIndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer) => ListSearch.LastIndexOf(this, item, index, count, equalityComparer);

    public bool Remove(T item, IEqualityComparer<T> equalityComparer)
    {
        int index = SpanSearch.IndexOf(View, item, equalityComparer);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);

    public void RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer)
    {
        ArgumentNullException.ThrowIfNull(items);
        foreach (T item in items) Remove(item, equalityComparer);
    }

    public void Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);

    public void Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer)
    {
        int index = SpanSearch.IndexOf(View, oldValue, equalityComparer);
        if (index >= 0) this[index] = newValue;
    }
}

internal static class ListSearch
{
    public static int IndexOf<T>(IReadOnlyList<T> list, T item, int index, int count, IEqualityComparer<T> comparer)
    {
        CheckRange(index, count, list.Count);
        for (; count > 0; count--, index++)
            if (Natural.Equal(list[index], item, comparer)) return index;
        return -1;
    }

    public static int LastIndexOf<T>(IReadOnlyList<T> list, T item, int index, int count, IEqualityComparer<T> comparer)
    {
        if (count != 0) CheckRange(index - count + 1, count, list.Count);
        for (; count > 0; count--, index--)
            if (Natural.Equal(list[index], item, comparer)) return index;
        return -1;
    }

    public static int IndexToReplace<T>(IReadOnlyList<T> list, T oldValue, IEqualityComparer<T> comparer) =>
        Sequence.IndexOf(list, oldValue, comparer) is >= 0 and var index ? index : throw new ArgumentException("Cannot find the old value", "oldValue");

    public static void CheckRange(int index, int count, int size, string countName = "count")
    {
        if ((uint)index > (uint)size) Throw.ArgumentOutOfRange("index");
        if ((uint)count > (uint)(size - index)) Throw.ArgumentOutOfRange(countName);
    }
}
