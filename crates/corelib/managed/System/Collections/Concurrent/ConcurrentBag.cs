// A bag has no order, but programs see .NET's: a thread gets its own latest item, and otherwise the oldest of
// another's.
using System.Collections.Generic;
using System.Threading;

namespace System.Collections.Concurrent;

public class ConcurrentBag<T> : IProducerConsumerCollection<T>, IConcurrentMixin<T>
{
    private Deque<(T Item, int ThreadId)> items = new();

    public ConcurrentBag() { }

    public ConcurrentBag(IEnumerable<T> collection)
    {
        foreach (T item in Throw.IfNull(collection))
            Add(item);
    }

    public int Count => items.Count;
    public bool IsEmpty => Count == 0;

    private bool IsLatestOwn => items.Last.ThreadId == Scheduler.ThreadId;

    public void Add(T item)
    {
        using var section = Atomic.Enter();
        items.AddLast((item, Scheduler.ThreadId));
    }

    public bool TryPeek(out T result)
    {
        using var section = Atomic.Enter();
        result = (IsLatestOwn ? items.Last : items.First).Item;
        return !IsEmpty;
    }

    public bool TryTake(out T result)
    {
        using var section = Atomic.Enter();
        if (!TryPeek(out result))
            return false;
        _ = IsLatestOwn ? items.RemoveLast() : items.RemoveFirst();
        return true;
    }

    public T[] ToArray()
    {
        using var section = Atomic.Enter();
        T[] all = Array.ConvertAll(items.ToArray(), entry => entry.Item);
        Array.Reverse(all);
        return all;
    }

    public void Clear() => items = new();
    public void CopyTo(T[] array, int index) => Snapshot.CopyTo(ToArray(), array, index);
    public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)ToArray()).GetEnumerator();

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Add(item);
        return true;
    }
}
