// The public face of channels: queues that producers and consumers await.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.Serialization;
using System.Threading.Tasks;

namespace System.Threading.Channels;

public enum BoundedChannelFullMode { Wait, DropNewest, DropOldest, DropWrite }

public abstract class ChannelOptions
{
    public bool AllowSynchronousContinuations { get; set; }
    public bool SingleReader { get; set; }
    public bool SingleWriter { get; set; }
}

public sealed class UnboundedChannelOptions : ChannelOptions;

public sealed class UnboundedPrioritizedChannelOptions<T> : ChannelOptions
{
    public IComparer<T> Comparer { get; set; }
}

public sealed class BoundedChannelOptions(int capacity) : ChannelOptions
{
    public int Capacity
    {
        get;
        set => field = value >= 0 ? value : throw new ArgumentOutOfRangeException(nameof(value));
    } = capacity >= 0 ? capacity : throw new ArgumentOutOfRangeException(nameof(capacity));

    public BoundedChannelFullMode FullMode
    {
        get;
        set => field = value is >= 0 and <= BoundedChannelFullMode.DropWrite
            ? value
            : throw new ArgumentOutOfRangeException(nameof(value));
    }
}

[Serializable]
public class ChannelClosedException : InvalidOperationException
{
    public ChannelClosedException() : this(null, null) { }
    public ChannelClosedException(string message) : this(message, null) { }
    public ChannelClosedException(Exception innerException) : this(null, innerException) { }

    public ChannelClosedException(string message, Exception innerException)
        : base(message ?? "The channel has been closed.", innerException) { }

    protected ChannelClosedException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

public static class Channel
{
    public static Channel<T> CreateUnbounded<T>() => CreateUnbounded<T>(new UnboundedChannelOptions());
    public static Channel<T> CreateUnbounded<T>(UnboundedChannelOptions options) => new BufferedChannel<T>(options);
    public static Channel<T> CreateBounded<T>(int capacity) => CreateBounded<T>(new BoundedChannelOptions(capacity));
    public static Channel<T> CreateBounded<T>(BoundedChannelOptions options) => CreateBounded<T>(options, null);

    public static Channel<T> CreateBounded<T>(BoundedChannelOptions options, Action<T> itemDropped) =>
        new BufferedChannel<T>(options, itemDropped);

    public static Channel<T> CreateUnboundedPrioritized<T>() => CreateUnboundedPrioritized<T>(new());

    public static Channel<T> CreateUnboundedPrioritized<T>(UnboundedPrioritizedChannelOptions<T> options) =>
        new BufferedChannel<T>(options);
}

public abstract class Channel<T> : Channel<T, T>;

public abstract class Channel<TWrite, TRead>
{
    public ChannelReader<TRead> Reader { get; protected set; }
    public ChannelWriter<TWrite> Writer { get; protected set; }

    public static implicit operator ChannelReader<TRead>(Channel<TWrite, TRead> channel) => channel.Reader;
    public static implicit operator ChannelWriter<TWrite>(Channel<TWrite, TRead> channel) => channel.Writer;
}

public abstract class ChannelReader<T>
{
    public virtual bool CanCount => false;
    public virtual bool CanPeek => false;
    public virtual int Count => throw new NotSupportedException();
    public virtual Task Completion => new();

    public abstract bool TryRead(out T item);
    public abstract ValueTask<bool> WaitToReadAsync(CancellationToken cancellationToken = default);

    public virtual bool TryPeek(out T item)
    {
        item = default;
        return false;
    }

    public virtual async ValueTask<T> ReadAsync(CancellationToken cancellationToken = default)
    {
        while (await ChannelWait.OrClosed(WaitToReadAsync(cancellationToken)).ConfigureAwait(false))
        {
            if (TryRead(out T item)) return item;
        }
        throw new ChannelClosedException();
    }

    public virtual async IAsyncEnumerable<T> ReadAllAsync([EnumeratorCancellation] CancellationToken cancellationToken = default)
    {
        while (await WaitToReadAsync(cancellationToken).ConfigureAwait(false))
        {
            while (TryRead(out T item)) yield return item;
        }
    }
}

public abstract class ChannelWriter<T>
{
    public abstract bool TryWrite(T item);
    public abstract ValueTask<bool> WaitToWriteAsync(CancellationToken cancellationToken = default);
    public virtual bool TryComplete(Exception error = null) => false;

    public void Complete(Exception error = null)
    {
        if (!TryComplete(error)) throw new ChannelClosedException();
    }

    public virtual async ValueTask WriteAsync(T item, CancellationToken cancellationToken = default)
    {
        while (await ChannelWait.OrClosed(WaitToWriteAsync(cancellationToken)).ConfigureAwait(false))
        {
            if (TryWrite(item)) return;
        }
        throw new ChannelClosedException();
    }
}

internal static class ChannelWait
{
    public static async ValueTask<bool> OrClosed(ValueTask<bool> wait)
    {
        try
        {
            return await wait.ConfigureAwait(false);
        }
        catch (Exception error) when (error is not OperationCanceledException)
        {
            throw new ChannelClosedException(error);
        }
    }
}
