// The one kind of channel. An item goes straight to a reader that waits, and a place that comes free straight to a
// writer that waits, so the buffer may have no room at all.
using System.Collections.Generic;
using System.Threading.Tasks;

namespace System.Threading.Channels;

internal sealed class BufferedChannel<T> : Channel<T>
{
    private readonly int capacity;
    private readonly BoundedChannelFullMode fullMode;
    private readonly bool allowsInlining;
    private readonly Action<T> itemDropped;
    private readonly Deque<T> items = new();
    // If there is one, it takes the place of `items`.
    private readonly PriorityQueue<bool, T> prioritized;
    private readonly WaitQueue readers = new(null);
    private readonly WaitQueue writers = new(null);
    // Those who only want to know when they could read or write.
    private readonly WaitQueue readWatchers = new(null);
    private readonly WaitQueue writeWatchers = new(null);
    private readonly Task drained = new(TaskCreationOptions.RunContinuationsAsynchronously);
    private bool isClosed;
    private Exception error;

    public BufferedChannel(ChannelOptions options, Action<T> itemDropped = null)
    {
        var bounded = Throw.IfNull(options) as BoundedChannelOptions;
        capacity = bounded?.Capacity ?? int.MaxValue;
        fullMode = bounded?.FullMode ?? BoundedChannelFullMode.Wait;
        allowsInlining = options.AllowSynchronousContinuations;
        this.itemDropped = itemDropped;
        if (options is UnboundedPrioritizedChannelOptions<T> ordered)
            prioritized = new(ordered.Comparer);
        Reader = new ReadingEnd(
            this, canCount: capacity > 0 && options is not UnboundedChannelOptions { SingleReader: true });
        Writer = new WritingEnd(this);
    }

    private int Count => prioritized?.Count ?? items.Count;
    private bool CanRead => Count > 0 || writers.Count > 0;

    private bool CanWrite =>
        !isClosed && (Count < capacity || readers.Count > 0 || fullMode != BoundedChannelFullMode.Wait);

    // The private methods are called inside an atomic section.

    private Exception Closed() => error as OperationCanceledException ?? (Exception)new ChannelClosedException(error);

    private bool TryPeek(out T item)
    {
        if (prioritized != null)
            return prioritized.TryPeek(out _, out item);
        item = items.Count > 0 ? items.First : writers.First is PendingWrite write ? write.Item : default;
        return CanRead;
    }

    private bool TryTake(out T item)
    {
        if (!TryPeek(out item))
            return false;
        var write = (PendingWrite)writers.TakeFirst();
        if (write != null)
            items.AddLast(write.Item);
        if (prioritized != null)
            prioritized.Dequeue();
        else
            items.RemoveFirst();
        if (isClosed && Count == 0)
            ReportDrained();
        if (write != null)
            write.Signal();
        else
            writeWatchers.WakeAll();
        return true;
    }

    private bool TryPut(T item)
    {
        if (!CanWrite)
            return false;
        if (readers.TakeFirst() is AsyncWaiter<T> reader)
            return reader.Succeed(item);
        if (Count == capacity)
            Replace(item);
        else if (prioritized != null)
            prioritized.Enqueue(true, item);
        else
            items.AddLast(item);
        if (Count > 0)
            readWatchers.WakeAll();
        return true;
    }

    private void Replace(T item)
    {
        T dropped = item;
        if (capacity > 0 && fullMode != BoundedChannelFullMode.DropWrite)
        {
            dropped = fullMode == BoundedChannelFullMode.DropOldest ? items.RemoveFirst() : items.RemoveLast();
            items.AddLast(item);
        }
        using var outside = Atomic.Leave();
        itemDropped?.Invoke(dropped);
    }

    private ValueTask<bool> Watch(bool isReady, WaitQueue watchers, CancellationToken token)
    {
        if (token.IsCancellationRequested)
            return ValueTask.FromCanceled<bool>(token);
        if (isReady || (isClosed && error == null))
            return new(isReady);
        if (isClosed)
            return ValueTask.FromException<bool>(error);
        return new(new AsyncWaiter<bool>(true, allowsInlining).Enter(watchers, Timeout.Infinite, token));
    }

    private void Close(Exception cause)
    {
        isClosed = true;
        error = cause;
        if (Count == 0)
            ReportDrained();
        while (readers.TakeFirst() is AsyncWaiter<T> reader)
            reader.Fail(Closed());
        while (writers.TakeFirst() is PendingWrite write)
            write.Fail(Closed());
        while ((readWatchers.TakeFirst() ?? writeWatchers.TakeFirst()) is AsyncWaiter<bool> watcher)
        {
            if (error == null)
                watcher.Succeed(false);
            else
                watcher.Fail(error);
        }
    }

    private void ReportDrained()
    {
        if (error == null)
            drained.TrySucceed();
        else
            drained.TryEndWith(error);
        // Readers are told of the error in other ways too, so it does not count as unobserved.
        _ = drained.Exception;
    }

    private sealed class PendingWrite(T item, bool allowsInlining) : AsyncWaiter<bool>(true, allowsInlining)
    {
        public T Item => item;
    }

    private sealed class ReadingEnd(BufferedChannel<T> channel, bool canCount) : ChannelReader<T>
    {
        public override bool CanCount => canCount || channel.capacity == 0;
        public override bool CanPeek => true;
        public override int Count => CanCount ? channel.Count : base.Count;
        public override Task Completion => channel.drained;

        public override bool TryPeek(out T item)
        {
            using var section = Atomic.Enter();
            return channel.TryPeek(out item);
        }

        public override bool TryRead(out T item)
        {
            using var section = Atomic.Enter();
            return channel.TryTake(out item);
        }

        public override ValueTask<bool> WaitToReadAsync(CancellationToken cancellationToken)
        {
            using var section = Atomic.Enter();
            return channel.Watch(channel.CanRead, channel.readWatchers, cancellationToken);
        }

        public override ValueTask<T> ReadAsync(CancellationToken cancellationToken)
        {
            if (cancellationToken.IsCancellationRequested)
                return ValueTask.FromCanceled<T>(cancellationToken);
            using var section = Atomic.Enter();
            if (channel.TryTake(out T item))
                return new(item);
            if (channel.isClosed)
                return ValueTask.FromException<T>(channel.Closed());
            var reader = new AsyncWaiter<T>(default, channel.allowsInlining);
            reader.Enter(channel.readers, Timeout.Infinite, cancellationToken);
            channel.writeWatchers.WakeAll();
            return new(reader.Task);
        }
    }

    private sealed class WritingEnd(BufferedChannel<T> channel) : ChannelWriter<T>
    {
        public override bool TryWrite(T item)
        {
            using var section = Atomic.Enter();
            return channel.TryPut(item);
        }

        public override ValueTask<bool> WaitToWriteAsync(CancellationToken cancellationToken)
        {
            using var section = Atomic.Enter();
            return channel.Watch(channel.CanWrite, channel.writeWatchers, cancellationToken);
        }

        public override ValueTask WriteAsync(T item, CancellationToken cancellationToken)
        {
            if (cancellationToken.IsCancellationRequested)
                return ValueTask.FromCanceled(cancellationToken);
            using var section = Atomic.Enter();
            if (channel.TryPut(item))
                return default;
            if (channel.isClosed)
                return ValueTask.FromException(channel.Closed());
            var write = new PendingWrite(item, channel.allowsInlining);
            write.Enter(channel.writers, Timeout.Infinite, cancellationToken);
            channel.readWatchers.WakeAll();
            return new(write.Task);
        }

        public override bool TryComplete(Exception error)
        {
            using var section = Atomic.Enter();
            if (channel.isClosed)
                return false;
            channel.Close(error);
            return true;
        }
    }
}
