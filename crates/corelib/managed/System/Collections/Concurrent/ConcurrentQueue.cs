// A queue in a chain of arrays. No slot is written twice, so a snapshot is only a place and a count.
using System.Collections.Generic;
using System.Threading;

namespace System.Collections.Concurrent;

public class ConcurrentQueue<T> : IProducerConsumerCollection<T>, IConcurrentMixin<T>
{
    private const int ShortestSegment = 8;
    private const int LongestSegment = 1024;

    private Segment head;
    private Segment tail;
    private int headIndex;
    private int tailIndex;
    // An enumerator may still read this many of the first items, so their slots are not cleared.
    private int observed;

    public ConcurrentQueue() => Clear();

    public ConcurrentQueue(IEnumerable<T> collection) : this()
    {
        foreach (T item in Throw.IfNull(collection))
            Enqueue(item);
    }

    public int Count { get; private set; }
    public bool IsEmpty => Count == 0;

    public void Enqueue(T item)
    {
        using var section = Atomic.Enter();
        // There is always a slot at the tail, so that the head never runs off the chain.
        if (tailIndex + 1 == tail.Items.Length)
            tail.Next = new Segment(Math.Min(2 * tail.Items.Length, LongestSegment));
        tail.Items[tailIndex] = item;
        Segment.Advance(ref tail, ref tailIndex);
        Count++;
    }

    public bool TryPeek(out T result)
    {
        using var section = Atomic.Enter();
        result = head.Items[headIndex];
        return Count > 0;
    }

    public bool TryDequeue(out T result)
    {
        using var section = Atomic.Enter();
        result = head.Items[headIndex];
        if (Count == 0)
            return false;
        if (observed > 0)
            observed--;
        else
            head.Items[headIndex] = default;
        Segment.Advance(ref head, ref headIndex);
        Count--;
        return true;
    }

    public void Clear()
    {
        using var section = Atomic.Enter();
        head = new Segment(ShortestSegment);
        tail = head;
        headIndex = 0;
        tailIndex = 0;
        observed = 0;
        Count = 0;
    }

    public T[] ToArray() => Snapshot.ToArray(GetEnumerator());
    public void CopyTo(T[] array, int index) => Snapshot.CopyTo(ToArray(), array, index);

    public IEnumerator<T> GetEnumerator()
    {
        using var section = Atomic.Enter();
        observed = Count;
        return Enumerate(head, headIndex, Count);
    }

    bool IProducerConsumerCollection<T>.TryTake(out T item) => TryDequeue(out item);

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Enqueue(item);
        return true;
    }

    private static IEnumerator<T> Enumerate(Segment segment, int index, int count)
    {
        for (; count > 0; count--)
        {
            yield return segment.Items[index];
            Segment.Advance(ref segment, ref index);
        }
    }

    private sealed class Segment(int length)
    {
        public readonly T[] Items = new T[length];
        public Segment Next;

        public static void Advance(ref Segment segment, ref int index)
        {
            if (++index < segment.Items.Length)
                return;
            segment = segment.Next;
            index = 0;
        }
    }
}
