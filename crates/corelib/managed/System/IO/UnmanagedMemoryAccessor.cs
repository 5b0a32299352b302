// Reading and writing values at positions in a SafeBuffer.
using System.Runtime.InteropServices;

namespace System.IO;

public class UnmanagedMemoryAccessor : IDisposable
{
    private SafeBuffer buffer;
    private long offset;
    private FileAccess access;

    protected UnmanagedMemoryAccessor() { }

    public UnmanagedMemoryAccessor(SafeBuffer buffer, long offset, long capacity)
        : this(buffer, offset, capacity, FileAccess.Read) { }

    public UnmanagedMemoryAccessor(SafeBuffer buffer, long offset, long capacity, FileAccess access) =>
        Initialize(buffer, offset, capacity, access);

    public long Capacity { get; private set; }
    public bool CanRead => IsOpen && (access & FileAccess.Read) != 0;
    public bool CanWrite => IsOpen && (access & FileAccess.Write) != 0;
    protected bool IsOpen { get; private set; }

    protected void Initialize(SafeBuffer buffer, long offset, long capacity, FileAccess access)
    {
        ArgumentNullException.ThrowIfNull(buffer);
        ArgumentOutOfRangeException.ThrowIfNegative(offset);
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        if (buffer.ByteLength < (ulong)(offset + capacity))
            Throw.Argument("Offset and capacity were greater than the size of the view.");
        if (IsOpen)
            Throw.InvalidOperation("The method cannot be called twice on the same instance.");
        this.access = FileStreamOptions.Valid(access, nameof(access));
        this.buffer = buffer;
        this.offset = offset;
        Capacity = capacity;
        IsOpen = true;
    }

    public void Dispose()
    {
        Dispose(disposing: true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing) => IsOpen = false;

    public bool ReadBoolean(long position) => ReadByte(position) != 0;
    public byte ReadByte(long position) => Get<byte>(position);
    public sbyte ReadSByte(long position) => Get<sbyte>(position);
    public char ReadChar(long position) => Get<char>(position);
    public short ReadInt16(long position) => Get<short>(position);
    public ushort ReadUInt16(long position) => Get<ushort>(position);
    public int ReadInt32(long position) => Get<int>(position);
    public uint ReadUInt32(long position) => Get<uint>(position);
    public long ReadInt64(long position) => Get<long>(position);
    public ulong ReadUInt64(long position) => Get<ulong>(position);
    public float ReadSingle(long position) => Get<float>(position);
    public double ReadDouble(long position) => Get<double>(position);
    public void Read<T>(long position, out T structure) where T : struct => structure = Get<T>(position);

    public decimal ReadDecimal(long position)
    {
        var (low, high) = Get<(long, long)>(position);
        return new decimal([(int)low, (int)(low >> 32), (int)high, (int)(high >> 32)]);
    }

    public int ReadArray<T>(long position, T[] array, int offset, int count) where T : struct
    {
        Throw.UnlessInside(array, offset, count);
        ulong start = Locate(position, 1, FileAccess.Read);
        count = (int)Math.Min(count, (Capacity - position) / SafeBuffer.StrideOf<T>());
        buffer.ReadArray(start, array, offset, count);
        return count;
    }

    public void Write(long position, bool value) => Write(position, ref value);
    public void Write(long position, byte value) => Write(position, ref value);
    public void Write(long position, sbyte value) => Write(position, ref value);
    public void Write(long position, char value) => Write(position, ref value);
    public void Write(long position, short value) => Write(position, ref value);
    public void Write(long position, ushort value) => Write(position, ref value);
    public void Write(long position, int value) => Write(position, ref value);
    public void Write(long position, uint value) => Write(position, ref value);
    public void Write(long position, long value) => Write(position, ref value);
    public void Write(long position, ulong value) => Write(position, ref value);
    public void Write(long position, float value) => Write(position, ref value);
    public void Write(long position, double value) => Write(position, ref value);

    public void Write(long position, decimal value)
    {
        int[] bits = decimal.GetBits(value);
        WriteArray(position, bits, 0, bits.Length);
    }

    public void Write<T>(long position, ref T structure) where T : struct =>
        buffer.Write(Locate(position, SafeBuffer.SizeOf<T>(), FileAccess.Write), structure);

    public void WriteArray<T>(long position, T[] array, int offset, int count) where T : struct =>
        buffer.WriteArray(Locate(position, count * SafeBuffer.StrideOf<T>(), FileAccess.Write), array, offset, count);

    private T Get<T>(long position) where T : struct =>
        buffer.Read<T>(Locate(position, SafeBuffer.SizeOf<T>(), FileAccess.Read));

    // Gives the place in the buffer.
    private ulong Locate(long position, long size, FileAccess needed)
    {
        bool reads = needed == FileAccess.Read;
        if (!IsOpen)
            throw new ObjectDisposedException(nameof(UnmanagedMemoryAccessor), "Cannot access a closed accessor.");
        if ((access & needed) == 0)
            Throw.NotSupported($"Accessor does not support {(reads ? "reading" : "writing")}.");
        ArgumentOutOfRangeException.ThrowIfNegative(position);
        if (position >= Capacity)
        {
            Throw.ArgumentOutOfRange(
                nameof(position), "The position may not be greater or equal to the capacity of the accessor.");
        }
        if (size > Capacity - position)
        {
            Throw.Argument(
                $"There are not enough bytes remaining in the accessor to {(reads
                    ? "read"
                    : "write")} at this position.",
                nameof(position));
        }
        return (ulong)(offset + position);
    }
}
