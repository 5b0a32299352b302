// The asynchronous members of Stream. Each leads to the same overridable member as on .NET.
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

public abstract partial class Stream
{
    // The read or write that was last given to the thread pool. The next one waits for it.
    private Task lastOnPool;

    // Whether `Read`, `Write` and `Flush` return promptly, so that no other thread is needed for them.
    private protected virtual bool NeverWaits => false;

    public Task<int> ReadAsync(byte[] buffer, int offset, int count) => ReadAsync(buffer, offset, count, default);

    public virtual Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken)
    {
        if (cancellationToken.IsCancellationRequested)
            return Task.FromCanceled<int>(cancellationToken);
        return NeverWaits
            ? StartRead(buffer, offset, count)
            : AsTask(callback => BeginRead(buffer, offset, count, callback, null), EndRead);
    }

    public virtual ValueTask<int> ReadAsync(Memory<byte> buffer, CancellationToken cancellationToken = default)
    {
        return MemoryMarshal.TryGetArray<byte>(buffer, out var segment)
            ? new(ReadAsync(segment.Array, segment.Offset, segment.Count, cancellationToken))
            : ThroughArray();

        async ValueTask<int> ThroughArray()
        {
            var bytes = new byte[buffer.Length];
            int count = await ReadAsync(bytes, 0, bytes.Length, cancellationToken).ConfigureAwait(false);
            bytes.AsSpan(0, count).CopyTo(buffer.Span);
            return count;
        }
    }

    public ValueTask ReadExactlyAsync(Memory<byte> buffer, CancellationToken cancellationToken = default) =>
        new(ReadAtLeastAsync(buffer, buffer.Length, true, cancellationToken).AsTask());

    public ValueTask ReadExactlyAsync(
        byte[] buffer, int offset, int count, CancellationToken cancellationToken = default) =>
        ReadExactlyAsync(CheckedMemory(buffer, offset, count), cancellationToken);

    public ValueTask<int> ReadAtLeastAsync(
        Memory<byte> buffer, int minimumBytes, bool throwOnEndOfStream = true,
        CancellationToken cancellationToken = default)
    {
        CheckMinimum(buffer.Length, minimumBytes);
        return ReadAll();

        async ValueTask<int> ReadAll()
        {
            int total = 0;
            while (total < minimumBytes)
            {
                int count = await ReadAsync(buffer[total..], cancellationToken).ConfigureAwait(false);
                if (count == 0)
                    return throwOnEndOfStream ? throw PastEnd() : total;
                total += count;
            }
            return total;
        }
    }

    public Task WriteAsync(byte[] buffer, int offset, int count) => WriteAsync(buffer, offset, count, default);

    public virtual Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken)
    {
        if (cancellationToken.IsCancellationRequested)
            return Task.FromCanceled(cancellationToken);
        if (NeverWaits)
            return StartWrite(buffer, offset, count);
        return AsTask(callback => BeginWrite(buffer, offset, count, callback, null), result =>
        {
            EndWrite(result);
            return count;
        });
    }

    public virtual ValueTask WriteAsync(ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default)
    {
        if (!MemoryMarshal.TryGetArray(buffer, out var segment))
            segment = buffer.ToArray();
        return new(WriteAsync(segment.Array, segment.Offset, segment.Count, cancellationToken));
    }

    public Task FlushAsync() => FlushAsync(default);

    public virtual Task FlushAsync(CancellationToken cancellationToken) =>
        NeverWaits ? AtOnce.Run(Flush, cancellationToken) : Task.Run(Flush, cancellationToken);

    public virtual ValueTask DisposeAsync() => new(AtOnce.Run(Dispose));

    public Task CopyToAsync(Stream destination) => CopyToAsync(destination, CopyBufferSize(), default);
    public Task CopyToAsync(Stream destination, int bufferSize) => CopyToAsync(destination, bufferSize, default);

    public Task CopyToAsync(Stream destination, CancellationToken cancellationToken) =>
        CopyToAsync(destination, CopyBufferSize(), cancellationToken);

    public virtual Task CopyToAsync(Stream destination, int bufferSize, CancellationToken cancellationToken)
    {
        CheckCopy(destination, bufferSize);
        return Copy(new byte[bufferSize]);

        async Task Copy(Memory<byte> bytes)
        {
            while (await ReadAsync(bytes, cancellationToken).ConfigureAwait(false) is > 0 and int count)
                await destination.WriteAsync(bytes[..count], cancellationToken).ConfigureAwait(false);
        }
    }

    public virtual IAsyncResult BeginRead(byte[] buffer, int offset, int count, AsyncCallback callback, object state) =>
        TaskToAsyncResult.Begin(StartRead(buffer, offset, count), callback, state);

    public virtual IAsyncResult BeginWrite(
        byte[] buffer, int offset, int count, AsyncCallback callback, object state) =>
        TaskToAsyncResult.Begin(StartWrite(buffer, offset, count), callback, state);

    public virtual int EndRead(IAsyncResult asyncResult) => TaskToAsyncResult.End<int>(asyncResult);
    public virtual void EndWrite(IAsyncResult asyncResult) => TaskToAsyncResult.End(asyncResult);

    private Task<int> StartRead(byte[] buffer, int offset, int count)
    {
        ValidateBufferArguments(buffer, offset, count);
        CheckCan(CanRead, CannotRead);
        return Start(() => Read(buffer, offset, count));
    }

    private Task<int> StartWrite(byte[] buffer, int offset, int count)
    {
        ValidateBufferArguments(buffer, offset, count);
        CheckCan(CanWrite, CannotWrite);
        return Start(() =>
        {
            Write(buffer, offset, count);
            return count;
        });
    }

    // A closed stream of the library's is left to say so itself.
    private void CheckCan(bool can, Func<Exception> refusal)
    {
        if (!can && (!NeverWaits || CanRead || CanWrite))
            throw refusal();
    }

    // As on .NET, the asynchronous reads and writes of several threads take turns.
    private Task<int> Start(Func<int> work)
    {
        using (Atomic.Enter())
        {
            if (NeverWaits)
                return AtOnce.Get(work);
            Task<int> task = (lastOnPool ?? Task.CompletedTask).ContinueWith(_ => work(), TaskScheduler.Default);
            lastOnPool = task;
            return task;
        }
    }

    private static Task<int> AsTask(Func<AsyncCallback, IAsyncResult> begin, Func<IAsyncResult, int> end)
    {
        var source = new TaskCompletionSource<int>();
        begin(result => source.SetFromTask(AtOnce.Get(() => end(result))));
        return source.Task;
    }
}
