// A stream over a block of memory that it does not own, given by a pointer or by a SafeBuffer.
using System.Runtime.InteropServices;

namespace System.IO;

public unsafe class UnmanagedMemoryStream : Stream
{
    private SafeBuffer owner;
    private byte* start;
    private long length, capacity, position;
    private FileAccess access;
    private bool isOpen;

    protected UnmanagedMemoryStream() { }
    public UnmanagedMemoryStream(byte* pointer, long length) : this(pointer, length, length, FileAccess.Read) { }

    public UnmanagedMemoryStream(byte* pointer, long length, long capacity, FileAccess access) =>
        Initialize(pointer, length, capacity, access);

    public UnmanagedMemoryStream(SafeBuffer buffer, long offset, long length)
        : this(buffer, offset, length, FileAccess.Read) { }

    public UnmanagedMemoryStream(SafeBuffer buffer, long offset, long length, FileAccess access) =>
        Initialize(buffer, offset, length, access);

    public override bool CanRead => isOpen && (access & FileAccess.Read) != 0;
    public override bool CanWrite => isOpen && (access & FileAccess.Write) != 0;
    public override bool CanSeek => isOpen;
    public override long Length => IfOpen(length);
    public long Capacity => IfOpen(capacity);
    private protected override bool NeverWaits => true;

    public override long Position
    {
        get => IfOpen(position);
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value);
            position = IfOpen(value);
        }
    }

    public byte* PositionPointer
    {
        get
        {
            CheckOwnsNoBuffer();
            return Position <= capacity
                ? start + position
                : throw new IndexOutOfRangeException(
                    "Unmanaged memory stream position was beyond the capacity of the stream.");
        }
        set
        {
            CheckOwnsNoBuffer();
            Seek(value - start, SeekOrigin.Begin);
        }
    }

    protected void Initialize(byte* pointer, long length, long capacity, FileAccess access)
    {
        ArgumentNullException.ThrowIfNull(pointer);
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        if (length > capacity)
            Throw.ArgumentOutOfRange(nameof(length), "The length cannot be greater than the capacity.");
        if (isOpen)
            Throw.InvalidOperation("The method cannot be called twice on the same instance.");
        this.access = FileStreamOptions.Valid(access, nameof(access));
        this.length = length;
        this.capacity = capacity;
        start = pointer;
        isOpen = true;
    }

    protected void Initialize(SafeBuffer buffer, long offset, long length, FileAccess access)
    {
        ArgumentNullException.ThrowIfNull(buffer);
        ArgumentOutOfRangeException.ThrowIfNegative(offset);
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        if (buffer.ByteLength < (ulong)(offset + length))
            Throw.Argument("Offset and length were greater than the size of the SafeBuffer.");
        Initialize((byte*)buffer.DangerousGetHandle() + offset, length, length, access);
        owner = buffer;
    }

    public override void Flush() => IfOpen(0);
    protected override void Dispose(bool disposing) => isOpen = false;

    public override long Seek(long offset, SeekOrigin loc)
    {
        long wanted = IfOpen(offset) + loc switch
        {
            SeekOrigin.Begin => 0,
            SeekOrigin.Current => position,
            SeekOrigin.End => length,
            _ => throw new ArgumentException("Invalid seek origin."),
        };
        if (wanted < 0)
            throw new IOException("An attempt was made to move the position before the beginning of the stream.");
        return position = wanted;
    }

    public override void SetLength(long value)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(value);
        CheckOwnsNoBuffer();
        CheckAccess(FileAccess.Write);
        if (value > capacity)
            throw new IOException("Unable to expand length of this stream beyond its capacity.");
        ClearUpTo(value);
        length = value;
        position = Math.Min(position, value);
    }

    public override int Read(byte[] buffer, int offset, int count) => Read(Checked(buffer, offset, count));

    public override int ReadByte()
    {
        byte next = 0;
        return Read(new Span<byte>(ref next)) == 0 ? -1 : next;
    }

    public override int Read(Span<byte> buffer)
    {
        CheckAccess(FileAccess.Read);
        int count = (int)Math.Clamp(length - position, 0, buffer.Length);
        new ReadOnlySpan<byte>(start + position, count).CopyTo(buffer);
        position += count;
        return count;
    }

    public override void Write(byte[] buffer, int offset, int count) => Write(Checked(buffer, offset, count));
    public override void WriteByte(byte value) => Write(new ReadOnlySpan<byte>(in value));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        CheckAccess(FileAccess.Write);
        if (buffer.Length > capacity - position)
            Throw.NotSupported("Unable to expand length of this stream beyond its capacity.");
        ClearUpTo(position);
        buffer.CopyTo(new Span<byte>(start + position, buffer.Length));
        position += buffer.Length;
        length = Math.Max(length, position);
    }

    private void ClearUpTo(long end)
    {
        if (end > length)
            NativeMemory.Clear(start + length, (nuint)(end - length));
    }

    private long IfOpen(long value) => isOpen ? value : throw Closed(null);

    private void CheckAccess(FileAccess needed)
    {
        IfOpen(0);
        ObjectDisposedException.ThrowIf(owner is { IsClosed: true }, owner);
        if ((access & needed) == 0)
            throw needed == FileAccess.Read ? CannotRead() : CannotWrite();
    }

    private void CheckOwnsNoBuffer()
    {
        if (owner is not null)
            Throw.NotSupported(
                "This operation is not supported for an UnmanagedMemoryStream created from a SafeBuffer.");
    }
}
