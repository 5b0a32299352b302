// Reading and writing unmanaged memory.
using System.Runtime.CompilerServices;

namespace System.Runtime.InteropServices;

public static unsafe partial class Marshal
{
    public static nint AllocHGlobal(int cb) => AllocHGlobal((nint)cb);
    public static nint AllocHGlobal(nint cb) => (nint)NativeMemory.Alloc((nuint)cb);
    public static nint ReAllocHGlobal(nint pv, nint cb) => (nint)NativeMemory.Realloc((void*)pv, (nuint)cb);
    public static void FreeHGlobal(nint hglobal) => NativeMemory.Free((void*)hglobal);
    public static nint AllocCoTaskMem(int cb) => AllocHGlobal(cb);
    public static nint ReAllocCoTaskMem(nint pv, int cb) => ReAllocHGlobal(pv, cb);
    public static void FreeCoTaskMem(nint ptr) => FreeHGlobal(ptr);

    public static byte ReadByte(nint ptr) => *(byte*)ptr;
    public static byte ReadByte(nint ptr, int ofs) => *(byte*)(ptr + ofs);
    public static void WriteByte(nint ptr, byte val) => *(byte*)ptr = val;
    public static void WriteByte(nint ptr, int ofs, byte val) => *(byte*)(ptr + ofs) = val;
    public static short ReadInt16(nint ptr) => *(short*)ptr;
    public static short ReadInt16(nint ptr, int ofs) => *(short*)(ptr + ofs);
    public static void WriteInt16(nint ptr, short val) => *(short*)ptr = val;
    public static void WriteInt16(nint ptr, int ofs, short val) => *(short*)(ptr + ofs) = val;
    public static void WriteInt16(nint ptr, char val) => *(char*)ptr = val;
    public static void WriteInt16(nint ptr, int ofs, char val) => *(char*)(ptr + ofs) = val;
    public static int ReadInt32(nint ptr) => *(int*)ptr;
    public static int ReadInt32(nint ptr, int ofs) => *(int*)(ptr + ofs);
    public static void WriteInt32(nint ptr, int val) => *(int*)ptr = val;
    public static void WriteInt32(nint ptr, int ofs, int val) => *(int*)(ptr + ofs) = val;
    public static long ReadInt64(nint ptr) => *(long*)ptr;
    public static long ReadInt64(nint ptr, int ofs) => *(long*)(ptr + ofs);
    public static void WriteInt64(nint ptr, long val) => *(long*)ptr = val;
    public static void WriteInt64(nint ptr, int ofs, long val) => *(long*)(ptr + ofs) = val;
    public static nint ReadIntPtr(nint ptr) => *(nint*)ptr;
    public static nint ReadIntPtr(nint ptr, int ofs) => *(nint*)(ptr + ofs);
    public static void WriteIntPtr(nint ptr, nint val) => *(nint*)ptr = val;
    public static void WriteIntPtr(nint ptr, int ofs, nint val) => *(nint*)(ptr + ofs) = val;

    public static void Copy(byte[] source, int startIndex, nint destination, int length) => CopyOut(source, startIndex, destination, length);
    public static void Copy(nint source, byte[] destination, int startIndex, int length) => CopyIn(source, destination, startIndex, length);
    public static void Copy(char[] source, int startIndex, nint destination, int length) => CopyOut(source, startIndex, destination, length);
    public static void Copy(nint source, char[] destination, int startIndex, int length) => CopyIn(source, destination, startIndex, length);
    public static void Copy(short[] source, int startIndex, nint destination, int length) => CopyOut(source, startIndex, destination, length);
    public static void Copy(nint source, short[] destination, int startIndex, int length) => CopyIn(source, destination, startIndex, length);
    public static void Copy(int[] source, int startIndex, nint destination, int length) => CopyOut(source, startIndex, destination, length);
    public static void Copy(nint source, int[] destination, int startIndex, int length) => CopyIn(source, destination, startIndex, length);
    public static void Copy(long[] source, int startIndex, nint destination, int length) => CopyOut(source, startIndex, destination, length);
    public static void Copy(nint source, long[] destination, int startIndex, int length) => CopyIn(source, destination, startIndex, length);
    public static void Copy(float[] source, int startIndex, nint destination, int length) => CopyOut(source, startIndex, destination, length);
    public static void Copy(nint source, float[] destination, int startIndex, int length) => CopyIn(source, destination, startIndex, length);
    public static void Copy(double[] source, int startIndex, nint destination, int length) => CopyOut(source, startIndex, destination, length);
    public static void Copy(nint source, double[] destination, int startIndex, int length) => CopyIn(source, destination, startIndex, length);
    public static void Copy(nint[] source, int startIndex, nint destination, int length) => CopyOut(source, startIndex, destination, length);
    public static void Copy(nint source, nint[] destination, int startIndex, int length) => CopyIn(source, destination, startIndex, length);

    public static nint UnsafeAddrOfPinnedArrayElement<T>(T[] arr, int index) => UnsafeAddrOfPinnedArrayElement((Array)arr, index);

    public static nint UnsafeAddrOfPinnedArrayElement(Array arr, int index) =>
        (nint)Unsafe.AsPointer(ref Throw.IfNull(arr).Data) + (nint)index * RuntimeType.Of(arr).Element.Size;

    public static void InitHandle(SafeHandle safeHandle, nint handle) => safeHandle.SetHandle(handle);

    private static void CopyOut<T>(T[] array, int start, nint address, int length) => new Span<T>(array, start, length).CopyTo(new Span<T>((void*)address, length));
    private static void CopyIn<T>(nint address, T[] array, int start, int length) => new Span<T>((void*)address, length).CopyTo(new Span<T>(array, start, length));
}
