// The one kind of channel. Every change wakes all who wait, and each looks again.
using System.Collections.Generic;
using System.Threading.Tasks;

namespace System.Threading.Channels;

internal sealed class QueueChannel<T> : Channel<T>
{
    private readonly LinkedList<T> items = new();
    private readonly Task drained = new(TaskCreationOptions.RunContinuationsAsynchronously);
    private Task changed, closed;

    public QueueChannel(int capacity, BoundedChannelFullMode mode, Action<T> dropped)
    {
        Reader = new ReadingEnd(this);
        Writer = new WritingEnd(this, capacity, mode, dropped);
    }

    private void Notify()
    {
        changed?.TrySucceed();
        changed = null;
        if (closed != null && items.Count == 0) drained.TryMirror(closed);
    }

    private async ValueTask<bool> WaitUntil(Func<bool> ready, CancellationToken token)
    {
        token.ThrowIfCancellationRequested();
        while (!ready())
        {
            if (closed != null)
            {
                await closed;
                return false;
            }
            await (changed ??= new(TaskCreationOptions.RunContinuationsAsynchronously)).WaitAsync(token).ConfigureAwait(ConfigureAwaitOptions.SuppressThrowing);
            token.ThrowIfCancellationRequested();
        }
        return true;
    }

    private sealed class ReadingEnd(QueueChannel<T> channel) : ChannelReader<T>
    {
        public override bool CanCount => true;
        public override bool CanPeek => true;
        public override int Count => channel.items.Count;
        public override Task Completion => channel.drained;

        public override ValueTask<bool> WaitToReadAsync(CancellationToken cancellationToken) => channel.WaitUntil(() => Count > 0, cancellationToken);

        public override bool TryPeek(out T item)
        {
            item = Count > 0 ? channel.items.First.Value : default;
            return Count > 0;
        }

        public override bool TryRead(out T item)
        {
            if (!TryPeek(out item)) return false;
            channel.items.RemoveFirst();
            channel.Notify();
            return true;
        }
    }

    private sealed class WritingEnd(QueueChannel<T> channel, int capacity, BoundedChannelFullMode mode, Action<T> dropped) : ChannelWriter<T>
    {
        private bool Accepts() => channel.closed == null && (channel.items.Count < capacity || mode != BoundedChannelFullMode.Wait);

        public override ValueTask<bool> WaitToWriteAsync(CancellationToken cancellationToken) => channel.WaitUntil(Accepts, cancellationToken);

        public override bool TryWrite(T item)
        {
            if (!Accepts()) return false;
            LinkedListNode<T> added = channel.items.AddLast(item);
            if (channel.items.Count > capacity)
            {
                LinkedListNode<T> extra = mode == BoundedChannelFullMode.DropOldest ? channel.items.First
                    : mode == BoundedChannelFullMode.DropNewest ? added.Previous
                    : added;
                channel.items.Remove(extra);
                dropped?.Invoke(extra.Value);
            }
            channel.Notify();
            return true;
        }

        public override bool TryComplete(Exception error)
        {
            if (channel.closed != null) return false;
            channel.closed = error == null ? Task.CompletedTask : Task.FromException(error);
            channel.Notify();
            return true;
        }
    }
}
