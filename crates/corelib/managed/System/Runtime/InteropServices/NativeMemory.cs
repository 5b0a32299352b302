// Unmanaged memory. Objects never move, so a block is an array that is kept alive until it is freed.
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Runtime.InteropServices;

public static unsafe class NativeMemory
{
    private static Dictionary<nint, ArraySegment<byte>> blocks;

    public static void* Alloc(nuint byteCount) => AlignedAlloc(byteCount, 16);
    public static void* Alloc(nuint elementCount, nuint elementSize) => Alloc(checked(elementCount * elementSize));
    public static void* AllocZeroed(nuint byteCount) => Alloc(byteCount);
    public static void* AllocZeroed(nuint elementCount, nuint elementSize) => Alloc(elementCount, elementSize);
    public static void* Realloc(void* ptr, nuint byteCount) => AlignedRealloc(ptr, byteCount, 16);
    public static void Free(void* ptr) => blocks?.Remove((nint)ptr);
    public static void AlignedFree(void* ptr) => Free(ptr);

    public static void* AlignedAlloc(nuint byteCount, nuint alignment)
    {
        if (!Numerics.BitOperations.IsPow2((ulong)alignment)) Throw.Argument("The alignment must be a power of two.");
        if (alignment > int.MaxValue || byteCount > int.MaxValue - alignment) throw new OutOfMemoryException();
        var array = new byte[byteCount + alignment];
        nint start = (nint)Unsafe.AsPointer(ref array[0]), padding = -start & (nint)alignment - 1;
        (blocks ??= new())[start + padding] = new ArraySegment<byte>(array, (int)padding, (int)byteCount);
        return (void*)(start + padding);
    }

    public static void* AlignedRealloc(void* ptr, nuint byteCount, nuint alignment)
    {
        void* moved = AlignedAlloc(byteCount, alignment);
        if (blocks.Remove((nint)ptr, out ArraySegment<byte> old)) Copy(ptr, moved, (nuint)Math.Min(old.Count, (int)byteCount));
        return moved;
    }

    public static void Clear(void* ptr, nuint byteCount) => Buffer.Zero(ref *(byte*)ptr, (long)byteCount);
    public static void Copy(void* source, void* destination, nuint byteCount) => Buffer.Move(ref *(byte*)destination, ref *(byte*)source, (long)byteCount);
    public static void Fill(void* ptr, nuint byteCount, byte value) => Unsafe.InitBlock(ptr, value, checked((uint)byteCount));
}
