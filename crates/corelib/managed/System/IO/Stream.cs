// The base of all streams of bytes.
using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

public enum SeekOrigin { Begin, Current, End }

public abstract class Stream : IDisposable, IAsyncDisposable
{
    private const int CopyBufferSize = 16384;

    public static readonly Stream Null = new NullStream();

    public abstract bool CanRead { get; }
    public abstract bool CanSeek { get; }
    public abstract bool CanWrite { get; }
    public virtual bool CanTimeout => false;
    public abstract long Length { get; }
    public abstract long Position { get; set; }

    public abstract void Flush();
    public abstract long Seek(long offset, SeekOrigin origin);
    public abstract void SetLength(long value);
    public abstract int Read(byte[] buffer, int offset, int count);
    public abstract void Write(byte[] buffer, int offset, int count);

    public static Stream Synchronized(Stream stream) => Throw.IfNull(stream);
    public virtual void Close() => Dispose(true);
    public void Dispose() => Close();
    protected virtual void Dispose(bool disposing) { }

    public virtual int Read(Span<byte> buffer)
    {
        var bytes = new byte[buffer.Length];
        int read = Read(bytes, 0, bytes.Length);
        bytes.AsSpan(0, read).CopyTo(buffer);
        return read;
    }

    public virtual int ReadByte()
    {
        var one = new byte[1];
        return Read(one, 0, 1) == 0 ? -1 : one[0];
    }

    public void ReadExactly(Span<byte> buffer) => ReadAtLeast(buffer, buffer.Length);
    public void ReadExactly(byte[] buffer, int offset, int count) => ReadExactly(Checked(buffer, offset, count));

    public int ReadAtLeast(Span<byte> buffer, int minimumBytes, bool throwOnEndOfStream = true)
    {
        if ((uint)minimumBytes > (uint)buffer.Length)
            Throw.ArgumentOutOfRange(nameof(minimumBytes), "Must not be greater than the length of the buffer.");
        int total = 0;
        for (int read; total < minimumBytes && (read = Read(buffer.Slice(total))) > 0;) total += read;
        return total < minimumBytes && throwOnEndOfStream ? throw PastEnd() : total;
    }

    public virtual void Write(ReadOnlySpan<byte> buffer) => Write(buffer.ToArray(), 0, buffer.Length);
    public virtual void WriteByte(byte value) => Write([value], 0, 1);

    public void CopyTo(Stream destination) => CopyTo(destination, CopyBufferSize);

    public virtual void CopyTo(Stream destination, int bufferSize)
    {
        ValidateCopyToArguments(destination, bufferSize);
        var bytes = new byte[bufferSize];
        for (int read; (read = Read(bytes, 0, bytes.Length)) > 0;) destination.Write(bytes, 0, read);
    }

    public Task CopyToAsync(Stream destination) => CopyToAsync(destination, CopyBufferSize, default);
    public Task CopyToAsync(Stream destination, int bufferSize) => CopyToAsync(destination, bufferSize, default);

    public Task CopyToAsync(Stream destination, CancellationToken cancellationToken) =>
        CopyToAsync(destination, CopyBufferSize, cancellationToken);

    public virtual Task CopyToAsync(Stream destination, int bufferSize, CancellationToken cancellationToken) =>
        AtOnce.Run(() => CopyTo(destination, bufferSize), cancellationToken);

    public Task<int> ReadAsync(byte[] buffer, int offset, int count) => ReadAsync(buffer, offset, count, default);

    public virtual Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        AtOnce.Get(() => Read(buffer, offset, count), cancellationToken);

    public virtual ValueTask<int> ReadAsync(Memory<byte> buffer, CancellationToken cancellationToken = default) =>
        new(AtOnce.Get(() => Read(buffer.Span), cancellationToken));

    public ValueTask<int> ReadAtLeastAsync(
        Memory<byte> buffer, int minimumBytes, bool throwOnEndOfStream = true, CancellationToken cancellationToken = default) =>
        new(AtOnce.Get(() => ReadAtLeast(buffer.Span, minimumBytes, throwOnEndOfStream), cancellationToken));

    public ValueTask ReadExactlyAsync(Memory<byte> buffer, CancellationToken cancellationToken = default) =>
        new(AtOnce.Run(() => ReadExactly(buffer.Span), cancellationToken));

    public Task WriteAsync(byte[] buffer, int offset, int count) => WriteAsync(buffer, offset, count, default);

    public virtual Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        AtOnce.Run(() => Write(buffer, offset, count), cancellationToken);

    public virtual ValueTask WriteAsync(ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default) =>
        new(AtOnce.Run(() => Write(buffer.Span), cancellationToken));

    public Task FlushAsync() => FlushAsync(default);
    public virtual Task FlushAsync(CancellationToken cancellationToken) => AtOnce.Run(Flush, cancellationToken);
    public virtual ValueTask DisposeAsync() => new(AtOnce.Run(Dispose));

    protected static void ValidateBufferArguments(byte[] buffer, int offset, int count)
    {
        if (buffer is null) Throw.ArgumentNull(nameof(buffer));
        if (offset < 0) Throw.NeedNonNegative(nameof(offset));
        if ((uint)count > buffer.Length - offset)
            Throw.ArgumentOutOfRange(
                nameof(count),
                "Offset and length were out of bounds for the array or count is greater than the number of elements " +
                "from index to the end of the source collection.");
    }

    protected static void ValidateCopyToArguments(Stream destination, int bufferSize)
    {
        ArgumentNullException.ThrowIfNull(destination);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
        if (!destination.CanWrite) throw destination.CanRead ? CannotWrite() : Closed(destination.GetType().Name);
    }

    private protected static Span<byte> Checked(byte[] buffer, int offset, int count)
    {
        ValidateBufferArguments(buffer, offset, count);
        return new Span<byte>(buffer, offset, count);
    }

    internal static Exception PastEnd() => new EndOfStreamException("Unable to read beyond the end of the stream.");
    private protected static Exception CannotRead() => new NotSupportedException("Stream does not support reading.");
    private protected static Exception CannotSeek() => new NotSupportedException("Stream does not support seeking.");
    private protected static Exception CannotWrite() => new NotSupportedException("Stream does not support writing.");

    private protected static Exception Closed(string name) =>
        new ObjectDisposedException(name, "Cannot access a closed Stream.");

    private sealed class NullStream : Stream
    {
        public override bool CanRead => true;
        public override bool CanSeek => true;
        public override bool CanWrite => true;
        public override long Length => 0;
        public override long Position { get => 0; set { } }
        public override void Flush() { }
        public override long Seek(long offset, SeekOrigin origin) => 0;
        public override void SetLength(long value) { }
        public override int Read(byte[] buffer, int offset, int count) => 0;
        public override void Write(byte[] buffer, int offset, int count) { }
    }
}
