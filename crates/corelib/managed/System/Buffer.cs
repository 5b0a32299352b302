// Bulk operations on raw memory and on arrays of primitives.
using System.Runtime.CompilerServices;

namespace System;

public static class Buffer
{
    public static void BlockCopy(Array src, int srcOffset, Array dst, int dstOffset, int count)
    {
        long sourceBytes = CountBytes(src, nameof(src)), destinationBytes = CountBytes(dst, nameof(dst));
        ArgumentOutOfRangeException.ThrowIfNegative(srcOffset);
        ArgumentOutOfRangeException.ThrowIfNegative(dstOffset);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        if (sourceBytes - srcOffset < count || destinationBytes - dstOffset < count) Throw.InvalidOffsetOrLength();
        Memmove(ref Unsafe.Add(ref dst.Data, dstOffset), ref Unsafe.Add(ref src.Data, srcOffset), count);
    }

    public static int ByteLength(Array array) => checked((int)CountBytes(array, nameof(array)));
    public static byte GetByte(Array array, int index) => ByteAt(array, index);
    public static void SetByte(Array array, int index, byte value) => ByteAt(array, index) = value;

    public static unsafe void MemoryCopy(void* source, void* destination, long destinationSizeInBytes, long sourceBytesToCopy)
    {
        if (sourceBytesToCopy > destinationSizeInBytes) Throw.ArgumentOutOfRange(nameof(sourceBytesToCopy));
        Move(ref *(byte*)destination, ref *(byte*)source, sourceBytesToCopy);
    }

    public static unsafe void MemoryCopy(void* source, void* destination, ulong destinationSizeInBytes, ulong sourceBytesToCopy) =>
        MemoryCopy(source, destination, checked((long)destinationSizeInBytes), checked((long)sourceBytesToCopy));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static unsafe void Memmove<T>(ref T destination, ref T source, int count)
    {
        var to = (byte*)Unsafe.AsPointer(ref destination);
        var from = (byte*)Unsafe.AsPointer(ref source);
        long bytes = (long)count * Unsafe.SizeOf<T>();
        // The native tells the collector of the references that it writes.
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>()) Move(ref *to, ref *from, bytes);
        else Words.Copy(to, from, bytes);
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern void Move(ref byte destination, ref byte source, long bytes);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern void Zero(ref byte start, long bytes);

    // Copies the first element over the others.
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern void Repeat(ref byte first, int elementSize, long count);

    private static long CountBytes(Array array, string name)
    {
        ArgumentNullException.ThrowIfNull(array, name);
        RuntimeType element = array.ElementType;
        if (!element.IsPrimitive && !element.IsEnum) Throw.Argument("Object must be an array of primitives.", name);
        return array.LongLength * element.Size;
    }

    private static ref byte ByteAt(Array array, int index)
    {
        if ((uint)index >= CountBytes(array, nameof(array))) Throw.ArgumentOutOfRange(nameof(index));
        return ref Unsafe.Add(ref array.Data, index);
    }
}
