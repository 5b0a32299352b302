// The non-generic Queue and Stack: the generic ones of object, behind virtual methods.
using System.Collections.Generic;
using System.Linq;

namespace System.Collections;

public class Queue : ICollection, ICloneable
{
    private readonly Queue<object> _items;

    public Queue() => _items = new();
    public Queue(int capacity) => _items = new(capacity);
    public Queue(ICollection col) => _items = new(Throw.IfNull(col).Cast<object>());

    public Queue(int capacity, float growFactor) : this(capacity)
    {
        if (growFactor is not (>= 1 and <= 10))
            Throw.ArgumentOutOfRange(nameof(growFactor), "Queue grow factor must be between 1 and 10.");
    }

    public static Queue Synchronized(Queue queue) => new SynchronizedQueue(Throw.IfNull(queue));

    public virtual int Count => _items.Count;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;

    public virtual void Enqueue(object obj) => _items.Enqueue(obj);
    public virtual object Dequeue() => _items.Dequeue();
    public virtual object Peek() => _items.Peek();
    public virtual bool Contains(object obj) => _items.Contains(obj);
    public virtual void Clear() => _items.Clear();
    public virtual object Clone() => new Queue(_items);
    public virtual void CopyTo(Array array, int index) => Untyped.CopyBoxed(ToArray(), array, index);
    public virtual object[] ToArray() => _items.ToArray();
    public virtual IEnumerator GetEnumerator() => new StrictEnumerator(_items.GetEnumerator());
    public virtual void TrimToSize() => _items.TrimExcess(Count);
}

public class Stack : ICollection, ICloneable
{
    private readonly Stack<object> _items;

    public Stack() => _items = new();

    public Stack(int initialCapacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(initialCapacity);
        _items = new(initialCapacity);
    }

    public Stack(ICollection col) => _items = new(Throw.IfNull(col).Cast<object>());

    public static Stack Synchronized(Stack stack) => new SynchronizedStack(Throw.IfNull(stack));

    public virtual int Count => _items.Count;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;

    public virtual void Push(object obj) => _items.Push(obj);
    public virtual object Pop() => _items.Pop();
    public virtual object Peek() => _items.Peek();
    public virtual bool Contains(object obj) => _items.Contains(obj);
    public virtual void Clear() => _items.Clear();
    public virtual object Clone() => new Stack(new Stack<object>(_items));
    public virtual void CopyTo(Array array, int index) => Untyped.CopyBoxed(ToArray(), array, index);
    public virtual object[] ToArray() => _items.ToArray();
    public virtual IEnumerator GetEnumerator() => new StrictEnumerator(_items.GetEnumerator());
}
