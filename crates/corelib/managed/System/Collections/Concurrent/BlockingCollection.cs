// A collection whose takers, and whose adders when it is full, wait while other work runs.
using System.Collections.Generic;
using System.Threading;

namespace System.Collections.Concurrent;

public class BlockingCollection<T> : ICollectionMixin<T>, IDisposable
{
    private readonly IProducerConsumerCollection<T> _items;

    public BlockingCollection() : this(new ConcurrentQueue<T>()) { }
    public BlockingCollection(int boundedCapacity) : this(new ConcurrentQueue<T>(), boundedCapacity) { }
    public BlockingCollection(IProducerConsumerCollection<T> collection) => _items = collection ?? throw new ArgumentNullException(nameof(collection));

    public BlockingCollection(IProducerConsumerCollection<T> collection, int boundedCapacity) : this(collection)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(boundedCapacity);
        BoundedCapacity = boundedCapacity;
    }

    public int BoundedCapacity { get; } = -1;
    public int Count => _items.Count;
    public bool IsAddingCompleted { get; private set; }
    public bool IsCompleted => IsAddingCompleted && Count == 0;

    public void CompleteAdding() => IsAddingCompleted = true;
    public void Add(T item) => Add(item, default);
    public void Add(T item, CancellationToken cancellationToken) => TryAdd(item, Timeout.Infinite, cancellationToken);
    public bool TryAdd(T item) => TryAdd(item, 0, default);
    public bool TryAdd(T item, int millisecondsTimeout) => TryAdd(item, millisecondsTimeout, default);
    public bool TryAdd(T item, TimeSpan timeout) => TryAdd(item, (int)Timeout.Of(timeout), default);

    public bool TryAdd(T item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        cancellationToken.ThrowIfCancellationRequested();
        if (IsAddingCompleted) Throw.InvalidOperation("The collection has been marked as complete with regards to additions.");
        // An adder that would wait for ever overfills instead: a taker that ran inside its wait could never hand back to it.
        return (millisecondsTimeout == Timeout.Infinite || Scheduler.Block(() => (uint)Count < (uint)BoundedCapacity, millisecondsTimeout, cancellationToken))
            && _items.TryAdd(item);
    }

    public T Take() => Take(default);

    public T Take(CancellationToken cancellationToken) => TryTake(out T item, Timeout.Infinite, cancellationToken)
        ? item
        : throw new InvalidOperationException("The collection argument is empty and has been marked as complete with regards to additions.");

    public bool TryTake(out T item) => _items.TryTake(out item);
    public bool TryTake(out T item, int millisecondsTimeout) => TryTake(out item, millisecondsTimeout, default);
    public bool TryTake(out T item, TimeSpan timeout) => TryTake(out item, (int)Timeout.Of(timeout), default);

    public bool TryTake(out T item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Scheduler.Block(() => Count > 0 || IsAddingCompleted, millisecondsTimeout, cancellationToken);
        return _items.TryTake(out item);
    }

    public IEnumerable<T> GetConsumingEnumerable() => GetConsumingEnumerable(default);

    public IEnumerable<T> GetConsumingEnumerable(CancellationToken cancellationToken)
    {
        while (TryTake(out T item, Timeout.Infinite, cancellationToken)) yield return item;
    }

    public T[] ToArray() => _items.ToArray();
    public void CopyTo(T[] array, int index) => _items.CopyTo(array, index);
    public void Dispose() { }
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => _items.GetEnumerator();
}
