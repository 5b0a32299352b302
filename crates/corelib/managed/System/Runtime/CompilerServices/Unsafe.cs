// Unchecked operations on references. The extern ones become instructions, and the rest are built from them.
namespace System.Runtime.CompilerServices;

public static unsafe class Unsafe
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern T As<T>(object o) where T : class;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ref TTo As<TFrom, TTo>(ref TFrom source) where TFrom : allows ref struct where TTo : allows ref struct;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ref T AsRef<T>(void* source) where T : allows ref struct;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ref T AsRef<T>(scoped ref readonly T source) where T : allows ref struct;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void* AsPointer<T>(ref readonly T value) where T : allows ref struct;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int SizeOf<T>() where T : allows ref struct;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ref T Add<T>(ref T source, int elementOffset) where T : allows ref struct;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ref T Add<T>(ref T source, nint elementOffset) where T : allows ref struct;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ref T Add<T>(ref T source, nuint elementOffset) where T : allows ref struct;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ref T AddByteOffset<T>(ref T source, nint byteOffset) where T : allows ref struct;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool AreSame<T>(ref readonly T left, ref readonly T right) where T : allows ref struct;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern TTo BitCast<TFrom, TTo>(TFrom source) where TFrom : allows ref struct where TTo : allows ref struct;

    public static void* Add<T>(void* source, int elementOffset) where T : allows ref struct =>
        (byte*)source + (nint)elementOffset * SizeOf<T>();
    public static ref T AddByteOffset<T>(ref T source, nuint byteOffset) where T : allows ref struct =>
        ref AddByteOffset(ref source, (nint)byteOffset);
    public static ref T Subtract<T>(ref T source, int elementOffset) where T : allows ref struct =>
        ref Add(ref source, -(nint)elementOffset);
    public static ref T Subtract<T>(ref T source, nint elementOffset) where T : allows ref struct =>
        ref Add(ref source, -elementOffset);
    public static ref T Subtract<T>(ref T source, nuint elementOffset) where T : allows ref struct =>
        ref Add(ref source, -(nint)elementOffset);
    public static void* Subtract<T>(void* source, int elementOffset) where T : allows ref struct =>
        (byte*)source - (nint)elementOffset * SizeOf<T>();
    public static ref T SubtractByteOffset<T>(ref T source, nint byteOffset) where T : allows ref struct =>
        ref AddByteOffset(ref source, -byteOffset);
    public static ref T SubtractByteOffset<T>(ref T source, nuint byteOffset) where T : allows ref struct =>
        ref AddByteOffset(ref source, -(nint)byteOffset);

    public static nint ByteOffset<T>(ref readonly T origin, ref readonly T target) where T : allows ref struct =>
        (nint)AsPointer(in target) - (nint)AsPointer(in origin);
    public static bool IsAddressGreaterThan<T>(ref readonly T left, ref readonly T right) where T : allows ref struct =>
        AsPointer(in left) > AsPointer(in right);
    public static bool IsAddressGreaterThanOrEqualTo<T>(ref readonly T left, ref readonly T right) where T : allows ref struct =>
        AsPointer(in left) >= AsPointer(in right);
    public static bool IsAddressLessThan<T>(ref readonly T left, ref readonly T right) where T : allows ref struct =>
        AsPointer(in left) < AsPointer(in right);
    public static bool IsAddressLessThanOrEqualTo<T>(ref readonly T left, ref readonly T right) where T : allows ref struct =>
        AsPointer(in left) <= AsPointer(in right);
    public static bool IsNullRef<T>(ref readonly T source) where T : allows ref struct => AsPointer(in source) == null;
    public static ref T NullRef<T>() where T : allows ref struct => ref AsRef<T>(null);

    public static T Read<T>(void* source) where T : allows ref struct => AsRef<T>(source);
    public static T ReadUnaligned<T>(void* source) where T : allows ref struct => AsRef<T>(source);
    public static T ReadUnaligned<T>(scoped ref readonly byte source) where T : allows ref struct =>
        As<byte, T>(ref AsRef(in source));
    public static void Write<T>(void* destination, T value) where T : allows ref struct =>
        AsRef<T>(destination) = value;
    public static void WriteUnaligned<T>(void* destination, T value) where T : allows ref struct =>
        AsRef<T>(destination) = value;
    public static void WriteUnaligned<T>(ref byte destination, T value) where T : allows ref struct =>
        As<byte, T>(ref destination) = value;
    public static void Copy<T>(void* destination, ref readonly T source) where T : allows ref struct =>
        AsRef<T>(destination) = source;
    public static void Copy<T>(ref T destination, void* source) where T : allows ref struct =>
        destination = AsRef<T>(source);

    // It must leave the value as it is, since that may overlap a field which is set.
    // To the compiler, taking the address counts as assigning.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void SkipInit<T>(out T value) where T : allows ref struct
    {
        fixed (T* unused = &value) { }
    }

    public static void CopyBlock(void* destination, void* source, uint byteCount) => Buffer.Move(ref *(byte*)destination, ref *(byte*)source, byteCount);
    public static void CopyBlock(ref byte destination, ref readonly byte source, uint byteCount) => Buffer.Move(ref destination, ref AsRef(in source), byteCount);
    public static void CopyBlockUnaligned(void* destination, void* source, uint byteCount) => CopyBlock(destination, source, byteCount);
    public static void CopyBlockUnaligned(ref byte destination, ref readonly byte source, uint byteCount) => CopyBlock(ref destination, in source, byteCount);
    public static void InitBlock(void* startAddress, byte value, uint byteCount) => InitBlock(ref *(byte*)startAddress, value, byteCount);
    public static void InitBlockUnaligned(void* startAddress, byte value, uint byteCount) => InitBlock(startAddress, value, byteCount);
    public static void InitBlockUnaligned(ref byte startAddress, byte value, uint byteCount) => InitBlock(ref startAddress, value, byteCount);

    public static void InitBlock(ref byte startAddress, byte value, uint byteCount)
    {
        if (byteCount == 0) return;
        startAddress = value;
        Buffer.Repeat(ref startAddress, 1, byteCount);
    }

    public static ref T Unbox<T>(object box) where T : struct
    {
        _ = (T)box;
        return ref As<byte, T>(ref Runtime.Data(box));
    }
}
