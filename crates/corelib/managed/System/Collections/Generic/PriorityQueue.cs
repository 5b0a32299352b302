// PriorityQueue<TElement, TPriority>: a heap with four children a node. That shape, and the direction in which each
// comparison resolves a tie, decide the order in which equal priorities leave.
using System.Runtime.CompilerServices;

namespace System.Collections.Generic;

public class PriorityQueue<TElement, TPriority>
{
    private const int Arity = 4;

    private readonly List<(TElement Element, TPriority Priority)> _nodes;
    private readonly IComparer<TPriority> _comparer;

    public PriorityQueue() : this(0, null) { }
    public PriorityQueue(int initialCapacity) : this(initialCapacity, null) { }
    public PriorityQueue(IComparer<TPriority> comparer) : this(0, comparer) { }
    public PriorityQueue(IEnumerable<(TElement Element, TPriority Priority)> items) : this(items, null) { }
    public PriorityQueue(IEnumerable<(TElement Element, TPriority Priority)> items, IComparer<TPriority> comparer)
        : this((items as ICollection<(TElement, TPriority)>)?.Count ?? 0, comparer) => EnqueueRange(items);

    public PriorityQueue(int initialCapacity, IComparer<TPriority> comparer)
    {
        if (initialCapacity < 0) ArgumentOutOfRangeException.ThrowIfNegative(initialCapacity);
        _nodes = new(initialCapacity);
        _comparer = Natural.NullIfDefault(comparer);
    }

    public int Count => _nodes._size;
    public int Capacity => _nodes.Capacity;
    public IComparer<TPriority> Comparer => _comparer ?? Comparer<TPriority>.Default;
    public UnorderedItemsCollection UnorderedItems => field ??= new(_nodes);

    public void Enqueue(TElement element, TPriority priority)
    {
        _nodes.Add(default);
        SiftUp((element, priority), Count - 1);
    }

    public void EnqueueRange(IEnumerable<(TElement Element, TPriority Priority)> items)
    {
        ArgumentNullException.ThrowIfNull(items);
        if (Count > 0)
        {
            foreach (var (element, priority) in items) Enqueue(element, priority);
            return;
        }
        _nodes.AddRange(items);
        for (int node = (Count - 2) >> 2; node >= 0; node--) SiftDown(_nodes[node], node);
    }

    public void EnqueueRange(IEnumerable<TElement> elements, TPriority priority)
    {
        ArgumentNullException.ThrowIfNull(elements);
        foreach (TElement element in elements) Enqueue(element, priority);
    }

    public TElement Peek()
    {
        if (Count == 0) Throw.InvalidOperation("Queue empty.");
        return _nodes._items[0].Element;
    }

    public bool TryPeek(out TElement element, out TPriority priority)
    {
        (element, priority) = Count == 0 ? default : _nodes._items[0];
        return Count > 0;
    }

    public TElement Dequeue()
    {
        TElement element = Peek();
        RemoveAt(0);
        return element;
    }

    public bool TryDequeue(out TElement element, out TPriority priority)
    {
        if (!TryPeek(out element, out priority)) return false;
        RemoveAt(0);
        return true;
    }

    public TElement DequeueEnqueue(TElement element, TPriority priority)
    {
        TElement root = Peek();
        _nodes._version++;
        SiftDown((element, priority), 0);
        return root;
    }

    public TElement EnqueueDequeue(TElement element, TPriority priority) =>
        Count > 0 && Compare(priority, _nodes[0].Priority) > 0 ? DequeueEnqueue(element, priority) : element;

    public bool Remove(TElement element, out TElement removedElement, out TPriority priority, IEqualityComparer<TElement> equalityComparer = null)
    {
        int index = _nodes.FindIndex(node => Natural.Equal(element, node.Element, equalityComparer));
        (removedElement, priority) = index < 0 ? default : _nodes[index];
        if (index < 0) return false;
        var last = _nodes[Count - 1];
        if (index < Count - 1 && Compare(last.Priority, priority) < 0)
        {
            _nodes.RemoveAt(Count - 1);
            SiftUp(last, index);
        }
        else RemoveAt(index);
        return true;
    }

    public void Clear() => _nodes.Clear();
    public int EnsureCapacity(int capacity) => _nodes.EnsureCapacity(capacity);
    public void TrimExcess() => _nodes.TrimExcess();

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private int Compare(TPriority x, TPriority y) => Natural.Compare(x, y, _comparer);

    private void RemoveAt(int index)
    {
        int size = Count - 1;
        var last = _nodes._items[size];
        _nodes.RemoveAt(size);
        if (index < size) SiftDown(last, index);
    }

    private void SiftUp((TElement Element, TPriority Priority) node, int hole)
    {
        var nodes = _nodes._items;
        while (hole > 0)
        {
            int parent = (hole - 1) >> 2;
            if (!Natural.Precedes(node.Priority, nodes[parent].Priority, _comparer)) break;
            nodes[hole] = nodes[parent];
            hole = parent;
        }
        nodes[hole] = node;
    }

    private void SiftDown((TElement Element, TPriority Priority) node, int hole)
    {
        var nodes = _nodes._items;
        IComparer<TPriority> comparer = _comparer;
        int size = Count;
        for (int child; (child = Arity * hole + 1) < size;)
        {
            int best = child, end = Math.Min(child + Arity, size);
            TPriority least = nodes[child].Priority;
            while (++child < end)
            {
                TPriority priority = nodes[child].Priority;
                if (Natural.Precedes(priority, least, comparer)) (best, least) = (child, priority);
            }
            if (Compare(node.Priority, least) <= 0) break;
            nodes[hole] = nodes[best];
            hole = best;
        }
        nodes[hole] = node;
    }

    public sealed class UnorderedItemsCollection : ICollectionMixin<(TElement Element, TPriority Priority)>
    {
        private readonly List<(TElement, TPriority)> _nodes;

        internal UnorderedItemsCollection(List<(TElement, TPriority)> nodes) => _nodes = nodes;

        public int Count => _nodes.Count;

        public Enumerator GetEnumerator() => new(_nodes);
        IEnumerator<(TElement Element, TPriority Priority)> IEnumerable<(TElement Element, TPriority Priority)>.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<(TElement Element, TPriority Priority)>
        {
            private readonly List<(TElement, TPriority)> _nodes;
            private readonly int _version;
            private int _next;

            internal Enumerator(List<(TElement, TPriority)> nodes) => (_nodes, _version) = (nodes, nodes._version);

            public (TElement Element, TPriority Priority) Current { get; private set; }
            object IEnumerator.Current => Current;

            public bool MoveNext()
            {
                if (_version != _nodes._version) Throw.ModifiedSinceEnumerator();
                bool any = _next < _nodes.Count;
                Current = any ? _nodes[_next++] : default;
                return any;
            }

            public void Dispose() { }
            void IEnumerator.Reset() => _next = 0;
        }
    }
}
