// A handle to unmanaged memory of a known length, with checked reads and writes.
using System.Runtime.CompilerServices;
using Microsoft.Win32.SafeHandles;

namespace System.Runtime.InteropServices;

public abstract unsafe class SafeBuffer : SafeHandleZeroOrMinusOneIsInvalid
{
    private ulong? length;

    protected SafeBuffer(bool ownsHandle) : base(ownsHandle) { }

    public ulong ByteLength => length ?? throw new InvalidOperationException(
        "You must call Initialize on this object instance before using it.");

    public void Initialize(ulong numBytes) => length = numBytes;
    public void Initialize(uint numElements, uint sizeOfEachElement) => length = (ulong)numElements * sizeOfEachElement;
    public void Initialize<T>(uint numElements) where T : struct => Initialize(numElements, StrideOf<T>());

    public void AcquirePointer(ref byte* pointer)
    {
        _ = ByteLength;
        bool added = false;
        DangerousAddRef(ref added);
        pointer = (byte*)handle;
    }

    public void ReleasePointer()
    {
        _ = ByteLength;
        DangerousRelease();
    }

    public T Read<T>(ulong byteOffset) where T : struct => Unsafe.ReadUnaligned<T>(Locate(byteOffset, SizeOf<T>()));

    public void Write<T>(ulong byteOffset, T value) where T : struct =>
        Unsafe.WriteUnaligned(Locate(byteOffset, SizeOf<T>()), value);

    public void ReadArray<T>(ulong byteOffset, T[] array, int index, int count) where T : struct =>
        ReadSpan(byteOffset, Part(array, index, count));

    public void WriteArray<T>(ulong byteOffset, T[] array, int index, int count) where T : struct =>
        WriteSpan<T>(byteOffset, Part(array, index, count));

    public void ReadSpan<T>(ulong byteOffset, Span<T> buffer) where T : struct
    {
        byte* start = Locate(byteOffset, (ulong)buffer.Length * StrideOf<T>());
        for (int i = 0; i < buffer.Length; i++)
            buffer[i] = Unsafe.ReadUnaligned<T>(start + i * StrideOf<T>());
    }

    public void WriteSpan<T>(ulong byteOffset, ReadOnlySpan<T> data) where T : struct
    {
        byte* start = Locate(byteOffset, (ulong)data.Length * StrideOf<T>());
        for (int i = 0; i < data.Length; i++)
            Unsafe.WriteUnaligned(start + i * StrideOf<T>(), data[i]);
    }

    internal static uint SizeOf<T>() where T : struct => RuntimeHelpers.IsReferenceOrContainsReferences<T>()
        ? throw new ArgumentException("The specified Type must be a struct containing no references.")
        : (uint)Unsafe.SizeOf<T>();

    // Elements of more than two bytes start at multiples of four.
    internal static uint StrideOf<T>() where T : struct => SizeOf<T>() <= 2 ? SizeOf<T>() : (SizeOf<T>() + 3) & ~3u;

    private static Span<T> Part<T>(T[] array, int index, int count)
    {
        ArgumentNullException.ThrowIfNull(array);
        ArgumentOutOfRangeException.ThrowIfNegative(index);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        if (array.Length - index < count)
            Throw.InvalidOffsetOrLength();
        return new Span<T>(array, index, count);
    }

    private byte* Locate(ulong offset, ulong size)
    {
        if (size > ByteLength || offset > ByteLength - size)
            Throw.Argument("Not enough space available in the buffer.");
        ObjectDisposedException.ThrowIf(IsClosed, this);
        return (byte*)handle + offset;
    }
}
