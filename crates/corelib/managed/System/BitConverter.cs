// Primitives to and from their bytes, which are little-endian on every host.
using System.Runtime.CompilerServices;

namespace System;

public static class BitConverter
{
    public static readonly bool IsLittleEndian = true;

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern long DoubleToInt64Bits(double value);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Int64BitsToDouble(long value);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int SingleToInt32Bits(float value);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Int32BitsToSingle(int value);
    public static ulong DoubleToUInt64Bits(double value) => (ulong)DoubleToInt64Bits(value);
    public static double UInt64BitsToDouble(ulong value) => Int64BitsToDouble((long)value);
    public static uint SingleToUInt32Bits(float value) => (uint)SingleToInt32Bits(value);
    public static float UInt32BitsToSingle(uint value) => Int32BitsToSingle((int)value);
    public static short HalfToInt16Bits(Half value) => Unsafe.As<Half, short>(ref value);
    public static Half Int16BitsToHalf(short value) => Unsafe.As<short, Half>(ref value);
    public static ushort HalfToUInt16Bits(Half value) => (ushort)HalfToInt16Bits(value);
    public static Half UInt16BitsToHalf(ushort value) => Int16BitsToHalf((short)value);

    public static byte[] GetBytes(bool value) => NewBytes(value);
    public static byte[] GetBytes(char value) => NewBytes(value);
    public static byte[] GetBytes(short value) => NewBytes(value);
    public static byte[] GetBytes(ushort value) => NewBytes(value);
    public static byte[] GetBytes(int value) => NewBytes(value);
    public static byte[] GetBytes(uint value) => NewBytes(value);
    public static byte[] GetBytes(long value) => NewBytes(value);
    public static byte[] GetBytes(ulong value) => NewBytes(value);
    public static byte[] GetBytes(Int128 value) => NewBytes(value);
    public static byte[] GetBytes(UInt128 value) => NewBytes(value);
    public static byte[] GetBytes(Half value) => NewBytes(value);
    public static byte[] GetBytes(float value) => NewBytes(value);
    public static byte[] GetBytes(double value) => NewBytes(value);

    public static bool TryWriteBytes(Span<byte> destination, bool value) => Number.BytesOf(ref value).TryCopyTo(destination);
    public static bool TryWriteBytes(Span<byte> destination, char value) => Number.BytesOf(ref value).TryCopyTo(destination);
    public static bool TryWriteBytes(Span<byte> destination, short value) => Number.BytesOf(ref value).TryCopyTo(destination);
    public static bool TryWriteBytes(Span<byte> destination, ushort value) => Number.BytesOf(ref value).TryCopyTo(destination);
    public static bool TryWriteBytes(Span<byte> destination, int value) => Number.BytesOf(ref value).TryCopyTo(destination);
    public static bool TryWriteBytes(Span<byte> destination, uint value) => Number.BytesOf(ref value).TryCopyTo(destination);
    public static bool TryWriteBytes(Span<byte> destination, long value) => Number.BytesOf(ref value).TryCopyTo(destination);
    public static bool TryWriteBytes(Span<byte> destination, ulong value) => Number.BytesOf(ref value).TryCopyTo(destination);
    public static bool TryWriteBytes(Span<byte> destination, Int128 value) => Number.BytesOf(ref value).TryCopyTo(destination);
    public static bool TryWriteBytes(Span<byte> destination, UInt128 value) => Number.BytesOf(ref value).TryCopyTo(destination);
    public static bool TryWriteBytes(Span<byte> destination, Half value) => Number.BytesOf(ref value).TryCopyTo(destination);
    public static bool TryWriteBytes(Span<byte> destination, float value) => Number.BytesOf(ref value).TryCopyTo(destination);
    public static bool TryWriteBytes(Span<byte> destination, double value) => Number.BytesOf(ref value).TryCopyTo(destination);

    public static bool ToBoolean(byte[] value, int startIndex) => Read<byte>(value, startIndex) != 0;
    public static bool ToBoolean(ReadOnlySpan<byte> value) => Read<byte>(value) != 0;
    public static char ToChar(byte[] value, int startIndex) => Read<char>(value, startIndex);
    public static char ToChar(ReadOnlySpan<byte> value) => Read<char>(value);
    public static short ToInt16(byte[] value, int startIndex) => Read<short>(value, startIndex);
    public static short ToInt16(ReadOnlySpan<byte> value) => Read<short>(value);
    public static ushort ToUInt16(byte[] value, int startIndex) => Read<ushort>(value, startIndex);
    public static ushort ToUInt16(ReadOnlySpan<byte> value) => Read<ushort>(value);
    public static int ToInt32(byte[] value, int startIndex) => Read<int>(value, startIndex);
    public static int ToInt32(ReadOnlySpan<byte> value) => Read<int>(value);
    public static uint ToUInt32(byte[] value, int startIndex) => Read<uint>(value, startIndex);
    public static uint ToUInt32(ReadOnlySpan<byte> value) => Read<uint>(value);
    public static long ToInt64(byte[] value, int startIndex) => Read<long>(value, startIndex);
    public static long ToInt64(ReadOnlySpan<byte> value) => Read<long>(value);
    public static ulong ToUInt64(byte[] value, int startIndex) => Read<ulong>(value, startIndex);
    public static ulong ToUInt64(ReadOnlySpan<byte> value) => Read<ulong>(value);
    public static Int128 ToInt128(byte[] value, int startIndex) => Read<Int128>(value, startIndex);
    public static Int128 ToInt128(ReadOnlySpan<byte> value) => Read<Int128>(value);
    public static UInt128 ToUInt128(byte[] value, int startIndex) => Read<UInt128>(value, startIndex);
    public static UInt128 ToUInt128(ReadOnlySpan<byte> value) => Read<UInt128>(value);
    public static Half ToHalf(byte[] value, int startIndex) => Read<Half>(value, startIndex);
    public static Half ToHalf(ReadOnlySpan<byte> value) => Read<Half>(value);
    public static float ToSingle(byte[] value, int startIndex) => Read<float>(value, startIndex);
    public static float ToSingle(ReadOnlySpan<byte> value) => Read<float>(value);
    public static double ToDouble(byte[] value, int startIndex) => Read<double>(value, startIndex);
    public static double ToDouble(ReadOnlySpan<byte> value) => Read<double>(value);

    public static string ToString(byte[] value) => ToString(value, 0);
    public static string ToString(byte[] value, int startIndex) => ToString(value, startIndex, Throw.IfNull(value).Length - startIndex);

    public static string ToString(byte[] value, int startIndex, int length)
    {
        if (Throw.IfNull(value).Length == 0 && startIndex == 0 && length == 0) return "";
        return Convert.EncodeHex(Slice(value, startIndex, length), lowercase: false, dashes: true);
    }

    private static byte[] NewBytes<T>(T value)
    {
        var bytes = new byte[Unsafe.SizeOf<T>()];
        Unsafe.As<byte, T>(ref bytes[0]) = value;
        return bytes;
    }

    private static T Read<T>(byte[] value, int startIndex)
    {
        // Slicing throws the fitting exception.
        if (value == null || startIndex < 0 || startIndex > value.Length - Unsafe.SizeOf<T>()) Slice(value, startIndex, Unsafe.SizeOf<T>());
        return Unsafe.As<byte, T>(ref value[startIndex]);
    }

    private static T Read<T>(ReadOnlySpan<byte> value)
    {
        if (value.Length < Unsafe.SizeOf<T>()) Throw.ArgumentOutOfRange(nameof(value));
        return Unsafe.As<byte, T>(ref Unsafe.AsRef(in value[0]));
    }

    private static ReadOnlySpan<byte> Slice(byte[] value, int startIndex, int length)
    {
        if ((uint)startIndex >= (uint)Throw.IfNull(value).Length) Throw.IndexMustBeLess(nameof(startIndex));
        if (length < 0) ArgumentOutOfRangeException.ThrowIfNegative(length);
        if (length > value.Length - startIndex)
            Throw.Argument("The array starting from the specified index is not long enough to read a value of the specified type.", nameof(value));
        return value.AsSpan(startIndex, length);
    }
}
