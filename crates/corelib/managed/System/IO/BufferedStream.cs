// A buffer in front of another stream. It holds either bytes read ahead or bytes not yet written, never both.
using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

public sealed class BufferedStream : Stream
{
    private readonly int bufferSize;
    private Stream inner;
    // Empty until it is needed.
    private byte[] bytes = [];
    private int readNext, readEnd, unwritten;

    public BufferedStream(Stream stream) : this(stream, 4096) { }

    public BufferedStream(Stream stream, int bufferSize)
    {
        inner = Throw.IfNull(stream);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
        if (!stream.CanRead && !stream.CanWrite) throw Closed(null);
        this.bufferSize = bufferSize;
    }

    public Stream UnderlyingStream => inner;
    public int BufferSize => bufferSize;
    public override bool CanRead => inner is { CanRead: true };
    public override bool CanSeek => inner is { CanSeek: true };
    public override bool CanWrite => inner is { CanWrite: true };
    public override long Length => Written().Length;

    public override long Position
    {
        get => Seekable.Position - (readEnd - readNext) + unwritten;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value);
            Seek(value, SeekOrigin.Begin);
        }
    }

    internal bool HasUnwritten => unwritten > 0;
    private Stream Open => inner ?? throw Closed(null);
    private Stream Seekable => Open.CanSeek ? inner : throw CannotSeek();
    private byte[] Bytes => bytes.Length > 0 ? bytes : bytes = new byte[bufferSize];

    // A place inside what was read ahead is reached without reading that again.
    public override long Seek(long offset, SeekOrigin origin)
    {
        Stream stream = Seekable;
        Written();
        if (readEnd == 0) return stream.Seek(offset, origin);
        long aheadTo = stream.Position;
        long wanted = stream.Seek(origin == SeekOrigin.Current ? offset - (readEnd - readNext) : offset, origin);
        if (wanted >= aheadTo - readEnd && wanted < aheadTo)
        {
            readNext = (int)(readEnd - (aheadTo - wanted));
            stream.Seek(aheadTo, SeekOrigin.Begin);
        }
        else ForgetReadAhead();
        return wanted;
    }

    public override void SetLength(long value)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(value);
        if (!Seekable.CanWrite) throw CannotWrite();
        Flush();
        inner.SetLength(value);
    }

    public override void Flush()
    {
        if (Written().CanSeek) GiveBackReadAhead();
        if (inner.CanWrite) inner.Flush();
    }

    public override async Task FlushAsync(CancellationToken cancellationToken)
    {
        await WriteOutAsync(cancellationToken).ConfigureAwait(false);
        if (inner.CanSeek) GiveBackReadAhead();
        if (inner.CanWrite) await inner.FlushAsync(cancellationToken).ConfigureAwait(false);
    }

    // The inner stream, once it has all that was written.
    private Stream Written()
    {
        if (unwritten > 0) Open.Write(bytes, 0, unwritten);
        unwritten = 0;
        return Open;
    }

    private async ValueTask WriteOutAsync(CancellationToken cancellationToken)
    {
        Stream stream = Open;
        cancellationToken.ThrowIfCancellationRequested();
        if (unwritten > 0)
            await stream.WriteAsync(bytes.AsMemory(0, unwritten), cancellationToken).ConfigureAwait(false);
        unwritten = 0;
    }

    private void GiveBackReadAhead()
    {
        if (readNext < readEnd) inner.Seek(readNext - readEnd, SeekOrigin.Current);
        ForgetReadAhead();
    }

    private void ForgetReadAhead()
    {
        readNext = 0;
        readEnd = 0;
    }

    private int TakeReadAhead(Span<byte> buffer)
    {
        int count = Math.Min(buffer.Length, readEnd - readNext);
        bytes.AsSpan(readNext, count).CopyTo(buffer);
        readNext += count;
        return count;
    }

    private Stream StartReading()
    {
        if (!Open.CanRead) throw CannotRead();
        ForgetReadAhead();
        return inner;
    }

    private bool Refill()
    {
        StartReading();
        readEnd = Written().Read(Bytes, 0, bufferSize);
        return readEnd > 0;
    }

    public override int ReadByte() => readNext < readEnd || Refill() ? bytes[readNext++] : -1;
    public override int Read(byte[] buffer, int offset, int count) => Read(Checked(buffer, offset, count));

    public override int Read(Span<byte> buffer)
    {
        int count = TakeReadAhead(buffer);
        if (count == buffer.Length && inner is not null) return count;
        Span<byte> rest = buffer.Slice(count);
        if (rest.Length < bufferSize) return Refill() ? count + TakeReadAhead(rest) : count;
        StartReading();
        return count + Written().Read(rest);
    }

    public override Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        ReadAsync(CheckedMemory(buffer, offset, count), cancellationToken).AsTask();

    public override async ValueTask<int> ReadAsync(Memory<byte> buffer, CancellationToken cancellationToken = default)
    {
        await WriteOutAsync(cancellationToken).ConfigureAwait(false);
        int count = TakeReadAhead(buffer.Span);
        if (count == buffer.Length) return count;
        Memory<byte> rest = buffer.Slice(count);
        Stream stream = StartReading();
        if (rest.Length >= bufferSize)
            return count + await stream.ReadAsync(rest, cancellationToken).ConfigureAwait(false);
        readEnd = await stream.ReadAsync(Bytes.AsMemory(), cancellationToken).ConfigureAwait(false);
        return count + TakeReadAhead(rest.Span);
    }

    public override void WriteByte(byte value)
    {
        if (unwritten > 0 && unwritten < bytes.Length - 1) bytes[unwritten++] = value;
        else Write(new ReadOnlySpan<byte>(in value));
    }

    public override void Write(byte[] buffer, int offset, int count) => Write(Checked(buffer, offset, count));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if (TryKeep(buffer)) return;
        Written();
        if (!TryKeep(buffer)) inner.Write(buffer);
    }

    public override Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        WriteAsync(CheckedMemory(buffer, offset, count), cancellationToken).AsTask();

    public override async ValueTask WriteAsync(
        ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default)
    {
        cancellationToken.ThrowIfCancellationRequested();
        if (TryKeep(buffer.Span)) return;
        await WriteOutAsync(cancellationToken).ConfigureAwait(false);
        if (!TryKeep(buffer.Span)) await inner.WriteAsync(buffer, cancellationToken).ConfigureAwait(false);
    }

    // Adds to the unwritten bytes, if that leaves room.
    private bool TryKeep(ReadOnlySpan<byte> more)
    {
        if (unwritten == 0) StartWriting();
        if (more.Length >= bufferSize - unwritten) return false;
        more.CopyTo(Bytes.AsSpan(unwritten));
        unwritten += more.Length;
        return true;
    }

    private void StartWriting()
    {
        if (!Open.CanWrite) throw CannotWrite();
        if (readNext < readEnd && !inner.CanSeek)
            Throw.NotSupported(
                "Cannot write to a BufferedStream while the read buffer is not empty if the underlying stream is not " +
                "seekable. Ensure that the stream underlying this BufferedStream can seek or avoid interleaving read " +
                "and write operations on this BufferedStream.");
        GiveBackReadAhead();
    }

    protected override void Dispose(bool disposing)
    {
        try
        {
            if (unwritten > 0) Flush();
        }
        finally
        {
            Detach()?.Dispose();
        }
    }

    public override async ValueTask DisposeAsync()
    {
        try
        {
            if (unwritten > 0) await FlushAsync().ConfigureAwait(false);
        }
        finally
        {
            if (Detach() is { } stream) await stream.DisposeAsync().ConfigureAwait(false);
        }
    }

    private Stream Detach()
    {
        Stream stream = inner;
        inner = null;
        unwritten = 0;
        ForgetReadAhead();
        return stream;
    }
}
