// The concurrent queue, stack and bag. A guest has one thread, so each is a plain collection that enumerates a snapshot.
using System.Collections.Generic;

namespace System.Collections.Concurrent;

public interface IProducerConsumerCollection<T> : IEnumerable<T>, ICollection
{
    void CopyTo(T[] array, int index);
    T[] ToArray();
    bool TryAdd(T item);
    bool TryTake(out T item);
}

public abstract class ProducerConsumerCollection<T> : IProducerConsumerCollection<T>, ICollectionMixin<T>
{
    private protected ProducerConsumerCollection() { }

    public abstract int Count { get; }
    public bool IsEmpty => Count == 0;

    public abstract T[] ToArray();
    public abstract bool TryTake(out T item);
    private protected abstract void Put(T item);

    public void CopyTo(T[] array, int index) => Sequence.CopyTo(this, array, index);
    public IEnumerator<T> GetEnumerator() => ArrayInterfaces<T>.GetEnumerator(ToArray());

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Put(item);
        return true;
    }
}

public class ConcurrentQueue<T>(IEnumerable<T> collection) : ProducerConsumerCollection<T>
{
    private readonly Queue<T> _items = new(collection);

    public ConcurrentQueue() : this(Array.Empty<T>()) { }

    public override int Count => _items.Count;

    public void Enqueue(T item) => _items.Enqueue(item);
    public bool TryDequeue(out T result) => _items.TryDequeue(out result);
    public bool TryPeek(out T result) => _items.TryPeek(out result);
    public void Clear() => _items.Clear();
    public override T[] ToArray() => _items.ToArray();
    public override bool TryTake(out T item) => TryDequeue(out item);
    private protected override void Put(T item) => Enqueue(item);
}

public class ConcurrentStack<T>(IEnumerable<T> collection) : ProducerConsumerCollection<T>
{
    private readonly Stack<T> _items = new(collection);

    public ConcurrentStack() : this(Array.Empty<T>()) { }

    public override int Count => _items.Count;

    public void Push(T item) => _items.Push(item);
    public bool TryPop(out T result) => _items.TryPop(out result);
    public bool TryPeek(out T result) => _items.TryPeek(out result);
    public void Clear() => _items.Clear();
    public void PushRange(T[] items) => PushRange(items, 0, items.Length);
    public int TryPopRange(T[] items) => TryPopRange(items, 0, items.Length);
    public override T[] ToArray() => _items.ToArray();
    public override bool TryTake(out T item) => TryPop(out item);
    private protected override void Put(T item) => Push(item);

    public void PushRange(T[] items, int startIndex, int count)
    {
        foreach (T item in items.AsSpan(startIndex, count)) Push(item);
    }

    public int TryPopRange(T[] items, int startIndex, int count)
    {
        count = Math.Min(count, Count);
        foreach (ref T item in items.AsSpan(startIndex, count)) item = _items.Pop();
        return count;
    }
}

/// On one thread, a bag gives back its newest item first.
public class ConcurrentBag<T>(IEnumerable<T> collection) : ConcurrentStack<T>(collection)
{
    public ConcurrentBag() : this(Array.Empty<T>()) { }

    public void Add(T item) => Push(item);
}
