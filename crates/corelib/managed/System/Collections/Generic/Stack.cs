// Stack<T>: an array that grows at its end.
using System.Runtime.CompilerServices;

namespace System.Collections.Generic;

using Runtime = System.Runtime.CompilerServices.Runtime;

public class Stack<T> : ICollectionMixin<T>
{
    private T[] _items;
    private int _size;
    private int _version;

    public Stack() => _items = [];

    public Stack(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        _items = new T[capacity];
    }

    public Stack(IEnumerable<T> collection)
    {
        var list = new List<T>(collection);
        (_items, _size) = (list._items, list._size);
    }

    public int Count => _size;
    public int Capacity => _items.Length;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Push(T item)
    {
        int size = _size;
        if (size == _items.Length) EnsureCapacity(size + 1);
        Runtime.StoreElement(_items, size, item);
        _size = size + 1;
        _version++;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Peek()
    {
        if (_size == 0) Throw.InvalidOperation("Stack empty.");
        return _items[_size - 1];
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Pop()
    {
        int top = _size - 1;
        if (top < 0) Throw.InvalidOperation("Stack empty.");
        T item = _items[top];
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>()) Runtime.StoreElement(_items, top, default);
        _size = top;
        _version++;
        return item;
    }

    public bool TryPeek(out T result)
    {
        result = _size == 0 ? default : Peek();
        return _size != 0;
    }

    public bool TryPop(out T result)
    {
        bool any = _size != 0;
        result = any ? Pop() : default;
        return any;
    }

    public bool Contains(T item) => SpanSearch.LastIndexOf(new ReadOnlySpan<T>(_items, 0, _size), item) >= 0;
    public void CopyTo(T[] array, int arrayIndex) => Sequence.CopyTo(this, array, arrayIndex, nameof(arrayIndex));

    public T[] ToArray()
    {
        T[] copy = new ReadOnlySpan<T>(_items, 0, _size).ToArray();
        new Span<T>(copy).Reverse();
        return copy;
    }

    public void Clear()
    {
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>()) Array.ClearPart(_items, 0, _size);
        _size = 0;
        _version++;
    }

    public int EnsureCapacity(int capacity)
    {
        if (capacity < 0) ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        if (capacity > _items.Length) Array.Resize(ref _items, Sequence.Grown(_items.Length, capacity));
        return _items.Length;
    }

    public void TrimExcess()
    {
        if (Sequence.IsWorthTrimming(_size, _items.Length)) TrimExcess(_size);
    }

    public void TrimExcess(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        ArgumentOutOfRangeException.ThrowIfLessThan(capacity, _size);
        Array.Resize(ref _items, capacity);
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        private readonly Stack<T> _stack;
        private readonly int _version;
        private int _remaining;

        internal Enumerator(Stack<T> stack) => (_stack, _version, _remaining) = (stack, stack._version, stack._size);

        public T Current { get; private set; }
        object IEnumerator.Current => Current;

        public bool MoveNext()
        {
            if (_version != _stack._version) Throw.ModifiedSinceEnumerator();
            bool any = _remaining > 0;
            Current = any ? _stack._items[--_remaining] : default;
            return any;
        }

        public void Dispose() { }
        void IEnumerator.Reset() => _remaining = _stack._size;
    }
}
