// A collection whose takers wait while it is empty, and whose adders wait while it is full.
using System.Collections.Generic;
using System.Threading;

namespace System.Collections.Concurrent;

public class BlockingCollection<T> : IConcurrentMixin<T>, IDisposable
{
    private const int Unbounded = -1;
    private const string NoMoreAdding = "The collection has been marked as complete with regards to additions.";

    // Those who wait for any of several collections. Every change wakes them all.
    private static WaitQueue anyWaiters;

    private readonly IProducerConsumerCollection<T> items;
    private readonly WaitQueue takers = new("an item of a BlockingCollection");
    private readonly WaitQueue adders = new("room in a BlockingCollection");
    private readonly int capacity = Unbounded;
    private int count;
    private bool isAddingCompleted;
    private bool isDisposed;

    public BlockingCollection() : this(new ConcurrentQueue<T>()) { }
    public BlockingCollection(int boundedCapacity) : this(new ConcurrentQueue<T>(), boundedCapacity) { }

    public BlockingCollection(IProducerConsumerCollection<T> collection)
    {
        items = Throw.IfNull(collection);
        count = collection.Count;
    }

    public BlockingCollection(IProducerConsumerCollection<T> collection, int boundedCapacity) : this(collection)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(boundedCapacity);
        if (count > boundedCapacity)
            Throw.Argument("The collection argument contains more items than are allowed by the boundedCapacity.");
        capacity = boundedCapacity;
    }

    public int BoundedCapacity => Undisposed.capacity;
    public int Count => Undisposed.count;
    public bool IsAddingCompleted => Undisposed.isAddingCompleted;
    public bool IsCompleted => IsAddingCompleted && count == 0;

    private BlockingCollection<T> Undisposed =>
        isDisposed ? throw new ObjectDisposedException(GetType().FullName) : this;

    public static int AddToAny(BlockingCollection<T>[] collections, T item) => AddToAny(collections, item, default);

    public static int AddToAny(BlockingCollection<T>[] collections, T item, CancellationToken cancellationToken) =>
        TryAddToAny(collections, item, Timeout.Infinite, cancellationToken);

    public static int TryAddToAny(BlockingCollection<T>[] collections, T item) => TryAddToAny(collections, item, 0);

    public static int TryAddToAny(BlockingCollection<T>[] collections, T item, TimeSpan timeout) =>
        TryAddToAny(collections, item, Milliseconds.ToWait(timeout, Wording.Blocking));

    public static int TryAddToAny(BlockingCollection<T>[] collections, T item, int millisecondsTimeout) =>
        TryAddToAny(collections, item, millisecondsTimeout, default);

    public static int TryAddToAny(
        BlockingCollection<T>[] collections, T item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Deadline deadline = BeginWait(collections, millisecondsTimeout, cancellationToken);
        using var section = Atomic.Enter();
        do
        {
            if (Array.Exists(collections, collection => collection.isAddingCompleted))
                Throw.Argument(
                    "At least one of the specified collections is marked as complete with regards to additions.",
                    nameof(collections));
            int index = Array.FindIndex(collections, collection => collection.TryAdd(item));
            if (index >= 0)
                return index;
        }
        while (anyWaiters.Wait(deadline, cancellationToken));
        return -1;
    }

    public static int TakeFromAny(BlockingCollection<T>[] collections, out T item) =>
        TakeFromAny(collections, out item, default);

    public static int TryTakeFromAny(BlockingCollection<T>[] collections, out T item) =>
        TryTakeFromAny(collections, out item, 0);

    public static int TryTakeFromAny(BlockingCollection<T>[] collections, out T item, TimeSpan timeout) =>
        TryTakeFromAny(collections, out item, Milliseconds.ToWait(timeout, Wording.Blocking));

    public static int TryTakeFromAny(BlockingCollection<T>[] collections, out T item, int millisecondsTimeout) =>
        TryTakeFromAny(collections, out item, millisecondsTimeout, default);

    public static int TakeFromAny(BlockingCollection<T>[] collections, out T item, CancellationToken cancellationToken)
    {
        int index = TryTakeFromAny(collections, out item, Timeout.Infinite, cancellationToken);
        if (index < 0)
            Throw.Argument("All collections are marked as complete with regards to additions.", nameof(collections));
        return index;
    }

    public static int TryTakeFromAny(
        BlockingCollection<T>[] collections, out T item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Deadline deadline = BeginWait(collections, millisecondsTimeout, cancellationToken);
        using var section = Atomic.Enter();
        do
        {
            for (int index = 0; index < collections.Length; index++)
            {
                if (collections[index].TryTake(out item))
                    return index;
            }
        }
        while (Array.Exists(collections, collection => !collection.IsCompleted)
            && anyWaiters.Wait(deadline, cancellationToken));
        item = default;
        return -1;
    }

    public void Add(T item) => Add(item, default);
    public void Add(T item, CancellationToken cancellationToken) => TryAdd(item, Timeout.Infinite, cancellationToken);
    public bool TryAdd(T item) => TryAdd(item, 0, default);
    public bool TryAdd(T item, int millisecondsTimeout) => TryAdd(item, millisecondsTimeout, default);
    public bool TryAdd(T item, TimeSpan timeout) =>
        TryAdd(item, Milliseconds.ToWait(timeout, Wording.Blocking), default);

    public bool TryAdd(T item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Deadline deadline = BeginWait(millisecondsTimeout, cancellationToken);
        using var section = Atomic.Enter();
        while (!IsAddingCompleted && count == capacity)
        {
            if (!adders.Wait(deadline, cancellationToken))
                return false;
        }
        if (isAddingCompleted)
            Throw.InvalidOperation(NoMoreAdding);
        if (!items.TryAdd(item))
            Throw.InvalidOperation("The underlying collection didn't accept the item.");
        count++;
        takers.WakeOne();
        anyWaiters?.WakeAll();
        return true;
    }

    public T Take() => Take(default);

    public T Take(CancellationToken cancellationToken) =>
        TryTake(out T item, Timeout.Infinite, cancellationToken)
            ? item
            : throw new InvalidOperationException(
                "The collection argument is empty and has been marked as complete with regards to additions.");

    public bool TryTake(out T item) => TryTake(out item, 0, default);
    public bool TryTake(out T item, int millisecondsTimeout) => TryTake(out item, millisecondsTimeout, default);
    public bool TryTake(out T item, TimeSpan timeout) =>
        TryTake(out item, Milliseconds.ToWait(timeout, Wording.Blocking), default);

    public bool TryTake(out T item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Deadline deadline = BeginWait(millisecondsTimeout, cancellationToken);
        item = default;
        using var section = Atomic.Enter();
        while (Count == 0)
        {
            if (isAddingCompleted || !takers.Wait(deadline, cancellationToken))
                return false;
        }
        count--;
        if (!items.TryTake(out item))
            Throw.InvalidOperation("The underlying collection was modified from outside of the BlockingCollection<T>.");
        adders.WakeOne();
        anyWaiters?.WakeAll();
        return true;
    }

    public void CompleteAdding()
    {
        using var section = Atomic.Enter();
        Undisposed.isAddingCompleted = true;
        takers.WakeAll();
        adders.WakeAll();
        anyWaiters?.WakeAll();
    }

    public IEnumerable<T> GetConsumingEnumerable() => GetConsumingEnumerable(default);

    public IEnumerable<T> GetConsumingEnumerable(CancellationToken cancellationToken)
    {
        while (!IsCompleted && TryTake(out T item, Timeout.Infinite, cancellationToken))
            yield return item;
    }

    public T[] ToArray() => Undisposed.items.ToArray();
    public void CopyTo(T[] array, int index) => Snapshot.CopyTo(ToArray(), array, index);
    public void Dispose() => Dispose(true);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Undisposed.items.GetEnumerator();

    protected virtual void Dispose(bool disposing) => isDisposed = true;

    private static Deadline BeginWait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Milliseconds.ToWait(millisecondsTimeout, Wording.Blocking);
        cancellationToken.ThrowIfCancellationRequested();
        return Deadline.After(millisecondsTimeout);
    }

    private static Deadline BeginWait(
        BlockingCollection<T>[] collections, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        if (Throw.IfNull(collections).Length == 0)
            Throw.Argument("The collections argument is a zero-length array.", nameof(collections));
        if (Array.Exists(collections, collection => collection == null))
            Throw.Argument("The collections argument contains at least one null element.", nameof(collections));
        LazyInitializer.EnsureInitialized(ref anyWaiters, () => new WaitQueue("any of several BlockingCollections"));
        return BeginWait(millisecondsTimeout, cancellationToken);
    }
}
