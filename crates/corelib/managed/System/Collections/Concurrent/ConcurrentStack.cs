// A stack as a list of nodes that never change, so its top is a snapshot.
using System.Collections.Generic;
using System.Threading;

namespace System.Collections.Concurrent;

public class ConcurrentStack<T> : IProducerConsumerCollection<T>, IConcurrentMixin<T>
{
    private Node top;

    public ConcurrentStack() { }

    public ConcurrentStack(IEnumerable<T> collection)
    {
        foreach (T item in Throw.IfNull(collection))
            Push(item);
    }

    public int Count => top?.Height ?? 0;
    public bool IsEmpty => top == null;

    public void Clear() => top = null;
    public void PushRange(T[] items) => PushRange(items, 0, Throw.IfNull(items).Length);
    public int TryPopRange(T[] items) => TryPopRange(items, 0, Throw.IfNull(items).Length);
    public T[] ToArray() => Snapshot.ToArray(GetEnumerator());
    public void CopyTo(T[] array, int index) => Snapshot.CopyTo(ToArray(), array, index);
    public IEnumerator<T> GetEnumerator() => Enumerate(top);

    public void Push(T item)
    {
        using var section = Atomic.Enter();
        top = new Node(item, top, Count + 1);
    }

    public void PushRange(T[] items, int startIndex, int count)
    {
        RequireRange(items, startIndex, count);
        using var section = Atomic.Enter();
        for (int index = 0; index < count; index++)
            Push(items[startIndex + index]);
    }

    public bool TryPeek(out T result)
    {
        Node node = top;
        result = node == null ? default : node.Item;
        return node != null;
    }

    public bool TryPop(out T result)
    {
        using var section = Atomic.Enter();
        if (!TryPeek(out result))
            return false;
        top = top.Below;
        return true;
    }

    public int TryPopRange(T[] items, int startIndex, int count)
    {
        RequireRange(items, startIndex, count);
        using var section = Atomic.Enter();
        int popped = 0;
        while (popped < count && TryPop(out T item))
            items[startIndex + popped++] = item;
        return popped;
    }

    bool IProducerConsumerCollection<T>.TryTake(out T item) => TryPop(out item);

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Push(item);
        return true;
    }

    private static IEnumerator<T> Enumerate(Node node)
    {
        for (; node != null; node = node.Below)
            yield return node.Item;
    }

    private static void RequireRange(T[] items, int startIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(items);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(startIndex, items.Length);
        if (count > items.Length - startIndex)
            Throw.Argument(
                "The sum of the startIndex and count arguments must be less than or equal to the collection's Count.");
    }

    private sealed class Node(T item, Node below, int height)
    {
        public readonly T Item = item;
        public readonly Node Below = below;
        public readonly int Height = height;
    }
}
