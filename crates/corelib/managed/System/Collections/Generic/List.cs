// List<T>: storage, editing and enumeration.
using System.Collections.ObjectModel;
using System.Runtime.CompilerServices;

namespace System.Collections.Generic;

using Runtime = System.Runtime.CompilerServices.Runtime;

public partial class List<T> : IListMixin<T>
{
    internal T[] _items;
    internal int _size;
    internal int _version;

    public List() => _items = [];

    public List(int capacity)
    {
        if (capacity < 0) Throw.NeedNonNegative("capacity");
        _items = new T[capacity];
    }

    public List(IEnumerable<T> collection)
    {
        if (collection == null) Throw.ArgumentNull("collection");
        _items = collection is ICollection<T> sized ? new T[sized.Count] : [];
        AddRange(collection);
    }

    /// Takes over `items` without copying them.
    internal List(T[] items, int size)
    {
        _items = items;
        _size = size;
    }

    public int Count => _size;
    bool ICollection<T>.IsReadOnly => false;
    internal Span<T> Span => new(_items, 0, _size);
    internal ReadOnlySpan<T> View => new(_items, 0, _size);

    public int Capacity
    {
        get => _items.Length;
        set
        {
            if (value < _size) Throw.CapacityTooSmall("value");
            if (value != _items.Length) Array.Resize(ref _items, value);
        }
    }

    public T this[int index]
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            if ((uint)index >= (uint)_size) Throw.IndexMustBeLess("index");
            return _items[index];
        }
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        set
        {
            if ((uint)index >= (uint)_size) Throw.IndexMustBeLess("index");
            Runtime.StoreElement(_items, index, value);
            _version++;
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Add(T item)
    {
        int size = _size;
        if (size == _items.Length) Grow(size + 1);
        Runtime.StoreElement(_items, size, item);
        _size = size + 1;
        _version++;
    }

    public void AddRange(IEnumerable<T> collection)
    {
        if (collection == null) Throw.ArgumentNull("collection");
        if (collection is not ICollection<T> sized)
        {
            foreach (T item in collection) Add(item);
        }
        else if (sized.Count is > 0 and var count)
        {
            EnsureCapacity(checked(_size + count));
            sized.CopyTo(_items, _size);
            _size += count;
            _version++;
        }
    }

    public void Insert(int index, T item)
    {
        if ((uint)index > (uint)_size) Throw.InsertionOutOfRange();
        OpenGap(index, 1);
        Runtime.StoreElement(_items, index, item);
    }

    public void InsertRange(int index, IEnumerable<T> collection)
    {
        if (collection == null) Throw.ArgumentNull("collection");
        InsertSpan(index, new List<T>(collection).Span);
    }

    internal void InsertSpan(int index, ReadOnlySpan<T> items)
    {
        if ((uint)index > (uint)_size) Throw.IndexMustBeLessOrEqual("index");
        if (items.IsEmpty) return;
        OpenGap(index, items.Length);
        items.CopyTo(new Span<T>(_items, index, items.Length));
    }

    public bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        if ((uint)index >= (uint)_size) Throw.IndexMustBeLess("index");
        int size = --_size;
        if (index < size) Array.MovePart(_items, index + 1, index, size - index);
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>()) Runtime.StoreElement(_items, size, default);
        _version++;
    }

    public void RemoveRange(int index, int count)
    {
        Throw.IfNotRange(index, count, _size);
        if (count == 0) return;
        Array.MovePart(_items, index + count, index, _size - index - count);
        Truncate(_size - count);
    }

    public int RemoveAll(Predicate<T> match)
    {
        if (match == null) Throw.ArgumentNull("match");
        int kept = 0;
        for (int i = 0; i < _size; i++)
        {
            T item = _items[i];
            if (!match(item)) Runtime.StoreElement(_items, kept++, item);
        }
        int removed = _size - kept;
        if (removed > 0) Truncate(kept);
        return removed;
    }

    public void Clear() => Truncate(0);

    public int EnsureCapacity(int capacity)
    {
        if (capacity < 0) Throw.NeedNonNegative("capacity");
        if (capacity > _items.Length) Grow(capacity);
        return _items.Length;
    }

    public void TrimExcess()
    {
        if (Sequence.IsWorthTrimming(_size, _items.Length)) Capacity = _size;
    }

    public void Reverse() => Reverse(0, _size);

    public void Reverse(int index, int count)
    {
        Throw.IfNotRange(index, count, _size);
        new Span<T>(_items, index, count).Reverse();
        _version++;
    }

    public void Sort() => Sort(0, _size, null);
    public void Sort(IComparer<T> comparer) => Sort(0, _size, comparer);

    public void Sort(int index, int count, IComparer<T> comparer)
    {
        Throw.IfNotRange(index, count, _size);
        Sorting.Sort(new Span<T>(_items, index, count), comparer);
        _version++;
    }

    public void Sort(Comparison<T> comparison)
    {
        Span.Sort(comparison);
        _version++;
    }

    public void CopyTo(T[] array) => CopyTo(array, 0);
    public void CopyTo(T[] array, int arrayIndex) => Array.Copy(_items, 0, array, arrayIndex, _size);

    public void CopyTo(int index, T[] array, int arrayIndex, int count)
    {
        if (_size - index < count) Throw.InvalidOffsetOrLength();
        Array.Copy(_items, index, array, arrayIndex, count);
    }

    public T[] ToArray() => View.ToArray();
    public ReadOnlyCollection<T> AsReadOnly() => new(this);
    public List<T> Slice(int start, int length) => GetRange(start, length);

    public List<T> GetRange(int index, int count)
    {
        Throw.IfNotRange(index, count, _size);
        return new List<T>(new ReadOnlySpan<T>(_items, index, count).ToArray(), count);
    }

    public List<TOutput> ConvertAll<TOutput>(Converter<T, TOutput> converter)
    {
        if (converter == null) Throw.ArgumentNull("converter");
        var converted = new List<TOutput>(_size);
        for (int i = 0; i < _size; i++) converted.Add(converter(_items[i]));
        return converted;
    }

    public void ForEach(Action<T> action)
    {
        if (action == null) Throw.ArgumentNull("action");
        foreach (T item in this) action(item);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void Grow(int needed)
    {
        var items = new T[Sequence.Grown(_items.Length, needed)];
        if (_size > 0) Array.Copy(_items, items, _size);
        _items = items;
    }

    private void OpenGap(int index, int count)
    {
        if (count > _items.Length - _size) Grow(checked(_size + count));
        if (index < _size) Array.MovePart(_items, index, index + count, _size - index);
        _size += count;
        _version++;
    }

    internal void Truncate(int size)
    {
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>()) Array.ClearPart(_items, size, _size - size);
        _size = size;
        _version++;
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => new Enumerator(this);

    public struct Enumerator : IEnumerator<T>
    {
        private readonly List<T> _list;
        private readonly int _version;
        private int _next;
        private T _current;

        internal Enumerator(List<T> list)
        {
            _list = list;
            _version = list._version;
        }

        public T Current => _current;
        object IEnumerator.Current => Throw.UnlessOnItem(_next is not (0 or int.MaxValue), _current);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool MoveNext()
        {
            List<T> list = _list;
            int next = _next;
            if (_version != list._version) Throw.CollectionModified();
            if (next < list._size)
            {
                _current = list._items[next];
                _next = next + 1;
                return true;
            }
            _current = default;
            _next = int.MaxValue;
            return false;
        }

        public void Dispose() { }

        void IEnumerator.Reset()
        {
            if (_version != _list._version) Throw.CollectionModified();
            this = new Enumerator(_list);
        }
    }
}
