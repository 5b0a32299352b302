// LinkedList<T>: a doubly linked list whose nodes the program can hold.
namespace System.Collections.Generic;

public sealed class LinkedListNode<T>(T value)
{
    private T _value = value;

    public LinkedList<T> List { get; internal set; }
    public LinkedListNode<T> Next { get; internal set; }
    public LinkedListNode<T> Previous { get; internal set; }
    public T Value { get => _value; set => _value = value; }
    public ref T ValueRef => ref _value;
}

public partial class LinkedList<T> : ICollection<T>, ICollectionMixin<T>
{
    private int _version;

    public LinkedList() { }

    public LinkedList(IEnumerable<T> collection)
    {
        ArgumentNullException.ThrowIfNull(collection);
        foreach (T item in collection) AddLast(item);
    }

    public int Count { get; private set; }
    public LinkedListNode<T> First { get; private set; }
    public LinkedListNode<T> Last { get; private set; }
    bool ICollection<T>.IsReadOnly => false;

    public LinkedListNode<T> AddFirst(T value) => Link(null, new(value), First);
    public LinkedListNode<T> AddLast(T value) => Link(Last, new(value), null);
    public LinkedListNode<T> AddAfter(LinkedListNode<T> node, T value) => Link(Member(node), new(value), node.Next);
    public LinkedListNode<T> AddBefore(LinkedListNode<T> node, T value) => Link(Member(node).Previous, new(value), node);
    public void AddFirst(LinkedListNode<T> node) => Link(null, Loose(node), First);
    public void AddLast(LinkedListNode<T> node) => Link(Last, Loose(node), null);
    public void AddAfter(LinkedListNode<T> node, LinkedListNode<T> newNode) => Link(Member(node), Loose(newNode), node.Next);
    public void AddBefore(LinkedListNode<T> node, LinkedListNode<T> newNode) => Link(Member(node).Previous, Loose(newNode), node);
    void ICollection<T>.Add(T value) => AddLast(value);

    public void Remove(LinkedListNode<T> node) => Unlink(Member(node));
    public void RemoveFirst() => Unlink(First);
    public void RemoveLast() => Unlink(Last);

    public bool Remove(T value)
    {
        LinkedListNode<T> node = Find(value);
        if (node != null) Unlink(node);
        return node != null;
    }

    public void Clear()
    {
        while (First != null) Unlink(First);
    }

    public bool Contains(T value) => Find(value) != null;
    public void CopyTo(T[] array, int index) => Sequence.CopyTo(this, array, index);

    public LinkedListNode<T> Find(T value)
    {
        LinkedListNode<T> node = First;
        while (node != null && !Natural.Equal(node.Value, value)) node = node.Next;
        return node;
    }

    public LinkedListNode<T> FindLast(T value)
    {
        LinkedListNode<T> node = Last;
        while (node != null && !Natural.Equal(node.Value, value)) node = node.Previous;
        return node;
    }

    private LinkedListNode<T> Link(LinkedListNode<T> previous, LinkedListNode<T> node, LinkedListNode<T> next)
    {
        node.List = this;
        Join(previous, node);
        Join(node, next);
        Count++;
        _version++;
        return node;
    }

    private void Unlink(LinkedListNode<T> node)
    {
        if (node == null) Throw.InvalidOperation("The LinkedList is empty.");
        Join(node.Previous, node.Next);
        (node.List, node.Previous, node.Next) = (null, null, null);
        Count--;
        _version++;
    }

    private void Join(LinkedListNode<T> left, LinkedListNode<T> right)
    {
        if (left == null) First = right;
        else left.Next = right;
        if (right == null) Last = left;
        else right.Previous = left;
    }

    private LinkedListNode<T> Member(LinkedListNode<T> node)
    {
        if (node == null) Throw.ArgumentNull("node");
        if (node.List != this) Throw.InvalidOperation("The LinkedList node does not belong to current LinkedList.");
        return node;
    }

    private static LinkedListNode<T> Loose(LinkedListNode<T> node)
    {
        if (node == null) Throw.ArgumentNull("node");
        if (node.List != null) Throw.InvalidOperation("The LinkedList node already belongs to a LinkedList.");
        return node;
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    public partial struct Enumerator : IEnumerator<T>
    {
        private readonly LinkedList<T> _list;
        private readonly int _version;
        private LinkedListNode<T> _next;

        internal Enumerator(LinkedList<T> list) => (_list, _version, _next) = (list, list._version, list.First);

        public T Current { get; private set; }
        object IEnumerator.Current => Current;

        public bool MoveNext()
        {
            if (_version != _list._version) Throw.ModifiedSinceEnumerator();
            if (_next == null) return false;
            Current = _next.Value;
            _next = _next.Next;
            return true;
        }

        public void Dispose() { }
        void IEnumerator.Reset() => _next = _list.First;
    }
}
