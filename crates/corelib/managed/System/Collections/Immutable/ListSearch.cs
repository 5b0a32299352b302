// The searches and range checks that immutable lists, arrays and their builders share.
using System.Collections.Generic;

namespace System.Collections.Immutable;

internal static class ListSearch
{
    public static int IndexOf<T>(
        ReadOnlySpan<T> items, T item, int startIndex, int count, IEqualityComparer<T> comparer)
    {
        if (startIndex == 0 && count == 0) return -1;
        CheckIndex(startIndex, items.Length, nameof(startIndex));
        CheckRange(startIndex, count, items.Length);
        int found = SpanSearch.IndexOf(items.Slice(startIndex, count), item, Natural.NullIfDefault(comparer));
        return found < 0 ? -1 : startIndex + found;
    }

    public static int LastIndexOf<T>(
        ReadOnlySpan<T> items, T item, int startIndex, int count, IEqualityComparer<T> comparer)
    {
        if (startIndex == 0 && count == 0) return -1;
        CheckIndex(startIndex, items.Length, nameof(startIndex));
        if ((uint)count > (uint)startIndex + 1) Throw.ArgumentOutOfRange(nameof(count));
        int first = startIndex - count + 1;
        int found = items.Slice(first, count).LastIndexOf(item, comparer);
        return found < 0 ? -1 : first + found;
    }

    public static int IndexToReplace<T>(IEnumerable<T> list, T oldValue, IEqualityComparer<T> comparer)
    {
        int index = Sequence.IndexOf(list, oldValue, comparer);
        return index >= 0 ? index : throw new ArgumentException("Cannot find the old value", nameof(oldValue));
    }

    public static void CheckIndex(int index, int size, string name = "index")
    {
        if ((uint)index >= (uint)size) Throw.ArgumentOutOfRange(name);
    }

    public static void CheckRange(int index, int count, int size, string countName = "count")
    {
        if ((uint)index > (uint)size) Throw.ArgumentOutOfRange(nameof(index));
        if ((uint)count > (uint)(size - index)) Throw.ArgumentOutOfRange(countName);
    }
}
