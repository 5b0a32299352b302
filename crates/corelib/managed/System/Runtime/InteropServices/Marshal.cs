// Reading and writing unmanaged memory. Structs are marshalled only if they hold no references.
using System.Text;

namespace System.Runtime.InteropServices;

public static unsafe partial class Marshal
{
    public static nint AllocHGlobal(int cb) => AllocHGlobal((nint)cb);
    public static nint AllocHGlobal(nint cb) => (nint)NativeMemory.Alloc((nuint)cb);
    public static nint ReAllocHGlobal(nint pv, nint cb) => (nint)NativeMemory.Realloc((void*)pv, (nuint)cb);
    public static void FreeHGlobal(nint hglobal) => NativeMemory.Free((void*)hglobal);
    public static nint AllocCoTaskMem(int cb) => AllocHGlobal(cb);
    public static void FreeCoTaskMem(nint ptr) => FreeHGlobal(ptr);

    public static int SizeOf<T>() => SizeOf(typeof(T));
    public static int SizeOf<T>(T structure) => SizeOf(structure.GetType());
    public static int SizeOf(object structure) => SizeOf(structure.GetType());
    public static int SizeOf(Type t) => t == typeof(bool) ? 4 : t == typeof(char) ? 1 : Plain(t).Size;
    public static nint OffsetOf<T>(string fieldName) => OffsetOf(typeof(T), fieldName);

    public static nint OffsetOf(Type t, string fieldName) => Reflection.TypeSystem.FieldOffset(Plain(t).GetField(fieldName, Type.Everything)?.FieldHandle.Value
        ?? throw new ArgumentException("Field passed in is not a marshaled member of the type '" + t + "'.", nameof(fieldName)));

    public static T PtrToStructure<T>(nint ptr) => (T)PtrToStructure(ptr, typeof(T));
    public static object PtrToStructure(nint ptr, Type structureType) => Plain(structureType).Load(ref *(byte*)ptr);
    public static void StructureToPtr<T>(T structure, nint ptr, bool fDeleteOld) => StructureToPtr((object)structure, ptr, fDeleteOld);
    public static void StructureToPtr(object structure, nint ptr, bool fDeleteOld) => Plain(structure.GetType()).Store(ref *(byte*)ptr, structure);

    public static string PtrToStringAnsi(nint ptr) => PtrToStringUTF8(ptr);
    public static string PtrToStringUTF8(nint ptr) => ptr == 0 ? null : Encoding.UTF8.GetString(MemoryMarshal.CreateReadOnlySpanFromNullTerminated((byte*)ptr));
    public static string PtrToStringUni(nint ptr) => ptr == 0 ? null : MemoryMarshal.CreateReadOnlySpanFromNullTerminated((char*)ptr).ToString();
    public static nint StringToHGlobalAnsi(string s) => s == null ? 0 : Terminated(Encoding.UTF8.GetBytes(s));
    public static nint StringToHGlobalUni(string s) => s == null ? 0 : Terminated(MemoryMarshal.AsBytes(s.AsSpan()));

    public static byte ReadByte(nint ptr) => *(byte*)ptr;
    public static byte ReadByte(nint ptr, int ofs) => *(byte*)(ptr + ofs);
    public static void WriteByte(nint ptr, byte val) => *(byte*)ptr = val;
    public static void WriteByte(nint ptr, int ofs, byte val) => *(byte*)(ptr + ofs) = val;
    public static short ReadInt16(nint ptr) => *(short*)ptr;
    public static short ReadInt16(nint ptr, int ofs) => *(short*)(ptr + ofs);
    public static void WriteInt16(nint ptr, short val) => *(short*)ptr = val;
    public static void WriteInt16(nint ptr, int ofs, short val) => *(short*)(ptr + ofs) = val;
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

    private static void CopyOut<T>(T[] array, int start, nint address, int length) => new Span<T>(array, start, length).CopyTo(new Span<T>((void*)address, length));
    private static void CopyIn<T>(nint address, T[] array, int start, int length) => new Span<T>((void*)address, length).CopyTo(new Span<T>(array, start, length));

    private static nint Terminated(ReadOnlySpan<byte> text)
    {
        void* copy = NativeMemory.AllocZeroed((nuint)text.Length + sizeof(char));
        text.CopyTo(new Span<byte>(copy, text.Length));
        return (nint)copy;
    }

    private static RuntimeType Plain(Type t) => IsPlain(RuntimeType.Require(t, nameof(t)))
        ? (RuntimeType)t
        : throw new ArgumentException("Type '" + t + "' cannot be marshaled as an unmanaged structure; no meaningful size or offset can be computed.");

    private static bool IsPlain(RuntimeType type) =>
        type.IsPrimitive || type.IsPointer || (type.IsValueType && Array.TrueForAll(type.Layout, slot => IsPlain(slot.Type)));
}
