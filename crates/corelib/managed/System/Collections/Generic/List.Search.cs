// List<T>: searches by value and by predicate.
namespace System.Collections.Generic;

public partial class List<T>
{
    public bool Contains(T item) => IndexOf(item) >= 0;
    public int IndexOf(T item) => SpanSearch.IndexOf(View, item);
    public int IndexOf(T item, int index) => IndexOf(item, index, _size - index);

    public int IndexOf(T item, int index, int count)
    {
        if (index > _size) Throw.IndexMustBeLessOrEqual("index");
        if (count < 0 || index > _size - count) Throw.CountOutOfRange("count");
        return Array.IndexOf(_items, item, index, count);
    }

    public int LastIndexOf(T item) => SpanSearch.LastIndexOf(View, item);

    public int LastIndexOf(T item, int index)
    {
        if (index >= _size) Throw.IndexMustBeLess("index");
        return LastIndexOf(item, index, index + 1);
    }

    public int LastIndexOf(T item, int index, int count)
    {
        if (_size == 0) return -1;
        if (index < 0) Throw.NeedNonNegative("index");
        if (count < 0) Throw.NeedNonNegative("count");
        if (index >= _size) Throw.ArgumentOutOfRange("index", Throw.LargerThanCollection);
        if (count > index + 1) Throw.ArgumentOutOfRange("count", Throw.LargerThanCollection);
        return Array.LastIndexOf(_items, item, index, count);
    }

    public int BinarySearch(T item) => BinarySearch(0, _size, item, null);
    public int BinarySearch(T item, IComparer<T> comparer) => BinarySearch(0, _size, item, comparer);

    public int BinarySearch(int index, int count, T item, IComparer<T> comparer)
    {
        Throw.IfNotRange(index, count, _size);
        return Sorting.Search(_items, index, count, item, comparer);
    }

    public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;
    public T Find(Predicate<T> match) => FindIndex(match) is >= 0 and var index ? _items[index] : default;
    public T FindLast(Predicate<T> match) => FindLastIndex(match) is >= 0 and var index ? _items[index] : default;
    public int FindIndex(Predicate<T> match) => FindIndex(0, _size, match);
    public int FindIndex(int startIndex, Predicate<T> match) => FindIndex(startIndex, _size - startIndex, match);
    public int FindLastIndex(Predicate<T> match) => FindLastIndex(_size - 1, _size, match);
    public int FindLastIndex(int startIndex, Predicate<T> match) => FindLastIndex(startIndex, startIndex + 1, match);

    public int FindIndex(int startIndex, int count, Predicate<T> match)
    {
        if ((uint)startIndex > (uint)_size) Throw.IndexMustBeLessOrEqual("startIndex");
        if (count < 0 || startIndex > _size - count) Throw.CountOutOfRange("count");
        return Array.FindIndex(_items, startIndex, count, match);
    }

    public int FindLastIndex(int startIndex, int count, Predicate<T> match)
    {
        if (match == null) Throw.ArgumentNull("match");
        if (_size == 0 ? startIndex != -1 : (uint)startIndex >= (uint)_size) Throw.IndexMustBeLess("startIndex");
        if (count < 0 || count > startIndex + 1) Throw.CountOutOfRange("count");
        return _size == 0 ? -1 : Array.FindLastIndex(_items, startIndex, count, match);
    }

    public List<T> FindAll(Predicate<T> match)
    {
        if (match == null) Throw.ArgumentNull("match");
        var found = new List<T>();
        for (int i = 0; i < _size; i++)
            if (match(_items[i])) found.Add(_items[i]);
        return found;
    }

    public bool TrueForAll(Predicate<T> match)
    {
        if (match == null) Throw.ArgumentNull("match");
        for (int i = 0; i < _size; i++)
            if (!match(_items[i])) return false;
        return true;
    }
}
