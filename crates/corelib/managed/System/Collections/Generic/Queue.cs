// Queue<T>: a ring buffer.
using System.Runtime.CompilerServices;

namespace System.Collections.Generic;

using Runtime = System.Runtime.CompilerServices.Runtime;

public class Queue<T> : ICollectionMixin<T>
{
    private T[] _items;
    private int _head;
    private int _size;
    private int _version;

    public Queue() => _items = [];

    public Queue(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        _items = new T[capacity];
    }

    public Queue(IEnumerable<T> collection)
    {
        var list = new List<T>(collection);
        (_items, _size) = (list._items, list._size);
    }

    public int Count => _size;
    public int Capacity => _items.Length;

    // The items lie in two runs: from the head to the end of the array, and then from its start.
    private ReadOnlySpan<T> Front => new(_items, _head, Math.Min(_size, _items.Length - _head));
    private ReadOnlySpan<T> Back => new(_items, 0, _size - Front.Length);

    private int SlotOf(int position) => (int)((uint)(_head + position) % (uint)_items.Length);

    public void Enqueue(T item)
    {
        int size = _size;
        if (size == _items.Length) EnsureCapacity(size + 1);
        Runtime.StoreElement(_items, SlotOf(size), item);
        _size = size + 1;
        _version++;
    }

    public T Peek()
    {
        if (_size == 0) Throw.InvalidOperation("Queue empty.");
        return _items[_head];
    }

    public T Dequeue()
    {
        T item = Peek();
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>()) Runtime.StoreElement(_items, _head, default);
        _head = SlotOf(1);
        _size--;
        _version++;
        return item;
    }

    public bool TryPeek(out T result)
    {
        result = _size == 0 ? default : Peek();
        return _size != 0;
    }

    public bool TryDequeue(out T result)
    {
        bool any = _size != 0;
        result = any ? Dequeue() : default;
        return any;
    }

    public bool Contains(T item) => SpanSearch.IndexOf(Front, item) >= 0 || SpanSearch.IndexOf(Back, item) >= 0;
    public void CopyTo(T[] array, int arrayIndex) => Sequence.CopyTo(this, array, arrayIndex, nameof(arrayIndex));
    public T[] ToArray() => Unwrapped(_size);

    public void Clear()
    {
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>())
        {
            Array.ClearPart(_items, _head, Front.Length);
            Array.ClearPart(_items, 0, Back.Length);
        }
        _head = _size = 0;
        _version++;
    }

    public int EnsureCapacity(int capacity)
    {
        if (capacity < 0) ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        if (capacity > _items.Length) Resize(Sequence.Grown(_items.Length, Math.Max(capacity, _items.Length + 4)));
        return _items.Length;
    }

    public void TrimExcess()
    {
        if (Sequence.IsWorthTrimming(_size, _items.Length)) Resize(_size);
    }

    public void TrimExcess(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        ArgumentOutOfRangeException.ThrowIfLessThan(capacity, _size);
        if (capacity != _items.Length) Resize(capacity);
    }

    private void Resize(int capacity)
    {
        _items = Unwrapped(capacity);
        _head = 0;
        _version++;
    }

    private T[] Unwrapped(int length)
    {
        var items = new T[length];
        int front = Math.Min(_size, _items.Length - _head);
        Array.Copy(_items, _head, items, 0, front);
        Array.Copy(_items, 0, items, front, _size - front);
        return items;
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        private readonly Queue<T> _queue;
        private readonly int _version;
        private int _next;

        internal Enumerator(Queue<T> queue) => (_queue, _version) = (queue, queue._version);

        public T Current { get; private set; }
        object IEnumerator.Current => Current;

        public bool MoveNext()
        {
            if (_version != _queue._version) Throw.CollectionModified();
            bool any = _next < _queue._size;
            Current = any ? _queue._items[_queue.SlotOf(_next++)] : default;
            return any;
        }

        public void Dispose() { }
        void IEnumerator.Reset() => _next = 0;
    }
}
