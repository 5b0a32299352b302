// Unmanaged memory. Objects never move, so a block is an array that is kept alive until it is freed.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;

namespace System.Runtime.InteropServices;

public static unsafe class NativeMemory
{
    private static Dictionary<nint, ArraySegment<byte>> blocks;

    public static void* Alloc(nuint byteCount) => AlignedAlloc(byteCount, 16);
    public static void* Alloc(nuint elementCount, nuint elementSize) => Alloc(checked(elementCount * elementSize));
    public static void* AllocZeroed(nuint byteCount) => Alloc(byteCount);
    public static void* AllocZeroed(nuint elementCount, nuint elementSize) => Alloc(elementCount, elementSize);
    public static void* Realloc(void* ptr, nuint byteCount) => AlignedRealloc(ptr, byteCount, 16);
    public static void Free(void* ptr) => Release((nint)ptr);
    public static void AlignedFree(void* ptr) => Free(ptr);

    public static void* AlignedAlloc(nuint byteCount, nuint alignment)
    {
        if (!Numerics.BitOperations.IsPow2((ulong)alignment)) Throw.Argument("The alignment must be a power of two.");
        if (alignment > int.MaxValue || byteCount > int.MaxValue - alignment) throw new OutOfMemoryException();
        var array = new byte[byteCount + alignment];
        nint start = (nint)Unsafe.AsPointer(ref array[0]), padding = -start & (nint)alignment - 1;
        using (Atomic.Enter()) (blocks ??= new())[start + padding] = new ArraySegment<byte>(array, (int)padding, (int)byteCount);
        return (void*)(start + padding);
    }

    public static void* AlignedRealloc(void* ptr, nuint byteCount, nuint alignment)
    {
        void* moved = AlignedAlloc(byteCount, alignment);
        Span<byte> old = Release((nint)ptr);
        Copy(ptr, moved, Math.Min((nuint)old.Length, byteCount));
        return moved;
    }

    public static void Clear(void* ptr, nuint byteCount) => Buffer.Zero(ref *(byte*)ptr, (long)byteCount);
    public static void Copy(void* source, void* destination, nuint byteCount) => Buffer.Move(ref *(byte*)destination, ref *(byte*)source, (long)byteCount);
    public static void Fill(void* ptr, nuint byteCount, byte value) => Unsafe.InitBlock(ptr, value, checked((uint)byteCount));

    internal static void ZeroFree(nint address) => Release(address).Clear();

    // Gives the bytes of the block, or none if no block starts there.
    private static Span<byte> Release(nint address)
    {
        using var section = Atomic.Enter();
        return blocks != null && blocks.Remove(address, out ArraySegment<byte> block) ? block : default;
    }
}
