// The base of all streams of bytes.
using System.Threading;

namespace System.IO;

public enum SeekOrigin { Begin, Current, End }

public abstract partial class Stream : MarshalByRefObject, IDisposable, IAsyncDisposable
{
    private const int LargestCopyBuffer = 81920;

    public static readonly Stream Null = new NullStream();

    public abstract bool CanRead { get; }
    public abstract bool CanSeek { get; }
    public abstract bool CanWrite { get; }
    public virtual bool CanTimeout => false;
    public abstract long Length { get; }
    public abstract long Position { get; set; }
    public virtual int ReadTimeout { get => throw NoTimeouts(); set => throw NoTimeouts(); }
    public virtual int WriteTimeout { get => throw NoTimeouts(); set => throw NoTimeouts(); }

    public abstract void Flush();
    public abstract long Seek(long offset, SeekOrigin origin);
    public abstract void SetLength(long value);
    public abstract int Read(byte[] buffer, int offset, int count);
    public abstract void Write(byte[] buffer, int offset, int count);

    public static Stream Synchronized(Stream stream) => stream as SyncStream ?? new SyncStream(Throw.IfNull(stream));

    public virtual void Close()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    public void Dispose() => Close();
    protected virtual void Dispose(bool disposing) { }
    protected virtual WaitHandle CreateWaitHandle() => new ManualResetEvent(false);
    protected virtual void ObjectInvariant() { }

    public virtual int Read(Span<byte> buffer)
    {
        var bytes = new byte[buffer.Length];
        int read = Read(bytes, 0, bytes.Length);
        if ((uint)read > (uint)bytes.Length) throw new IOException("Stream was too long.");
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
        CheckMinimum(buffer.Length, minimumBytes);
        int total = 0;
        for (int read; total < minimumBytes && (read = Read(buffer.Slice(total))) > 0;) total += read;
        return total < minimumBytes && throwOnEndOfStream ? throw PastEnd() : total;
    }

    public virtual void Write(ReadOnlySpan<byte> buffer) => Write(buffer.ToArray(), 0, buffer.Length);
    public virtual void WriteByte(byte value) => Write([value], 0, 1);

    public void CopyTo(Stream destination) => CopyTo(destination, CopyBufferSize());

    public virtual void CopyTo(Stream destination, int bufferSize)
    {
        CheckCopy(destination, bufferSize);
        var bytes = new byte[bufferSize];
        for (int read; (read = Read(bytes, 0, bytes.Length)) > 0;) destination.Write(bytes, 0, read);
    }

    private int CopyBufferSize() =>
        CanSeek
            ? (int)Math.Clamp(Length - Position, FileStream.DefaultBufferSize, LargestCopyBuffer)
            : LargestCopyBuffer;

    private void CheckCopy(Stream destination, int bufferSize)
    {
        ValidateCopyToArguments(destination, bufferSize);
        if (!CanRead) throw CanWrite ? CannotRead() : Closed(GetType().Name);
    }

    private static void CheckMinimum(int length, int minimumBytes)
    {
        if (minimumBytes < 0) Throw.NeedNonNegative(nameof(minimumBytes));
        if (minimumBytes > length)
            Throw.ArgumentOutOfRange(nameof(minimumBytes), "Must not be greater than the length of the buffer.");
    }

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

    private protected static Memory<byte> CheckedMemory(byte[] buffer, int offset, int count)
    {
        ValidateBufferArguments(buffer, offset, count);
        return new Memory<byte>(buffer, offset, count);
    }

    private static Exception NoTimeouts() =>
        new InvalidOperationException("Timeouts are not supported on this stream.");

    internal static Exception PastEnd() => new EndOfStreamException("Unable to read beyond the end of the stream.");
    private protected static Exception CannotRead() => new NotSupportedException("Stream does not support reading.");
    private protected static Exception CannotSeek() => new NotSupportedException("Stream does not support seeking.");
    private protected static Exception CannotWrite() => new NotSupportedException("Stream does not support writing.");

    private protected static Exception Closed(string name) =>
        new ObjectDisposedException(name, "Cannot access a closed Stream.");
}
