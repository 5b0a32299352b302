// Conversions between the primitive numbers, for the usual case of a value that fits. For each pair of types the tests
// of types fold away and leave a few instructions, where the native that knows every case would take far longer.
using System.Runtime.CompilerServices;

namespace System;

internal static partial class Number
{
    // Doubles up to this size are exact as longs, whichever way they are rounded.
    private const double LongRange = 1L << 62;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool TryConvertPrimitive<TFrom, TTo>(TFrom value, Conversion mode, out TTo result)
    {
        result = default;
        if (IsInteger<TFrom>())
        {
            long whole = ToLong(value);
            return (typeof(TFrom) != typeof(ulong) || whole >= 0) && TryFromLong(whole, mode, out result);
        }
        if (typeof(TFrom) != typeof(double) && typeof(TFrom) != typeof(float)) return false;

        double real = typeof(TFrom) == typeof(double) ? (double)(object)value : (float)(object)value;
        if (typeof(TTo) == typeof(double) || typeof(TTo) == typeof(float))
        {
            result = typeof(TTo) == typeof(double) ? (TTo)(object)real : (TTo)(object)(float)real;
            return true;
        }
        if (!IsInteger<TTo>() || !(Math.Abs(real) < LongRange)) return false;
        if (mode == Conversion.Rounding) real = Math.Round(real);
        return TryFromLong((long)real, Conversion.Checked, out result);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static bool TryFromLong<T>(long value, Conversion mode, out T result)
    {
        result = default;
        if (typeof(T) == typeof(double)) result = (T)(object)(double)value;
        else if (typeof(T) == typeof(float)) result = (T)(object)(float)value;
        else if (typeof(T) == typeof(sbyte)) result = (T)(object)(sbyte)value;
        else if (typeof(T) == typeof(byte)) result = (T)(object)(byte)value;
        else if (typeof(T) == typeof(short)) result = (T)(object)(short)value;
        else if (typeof(T) == typeof(ushort)) result = (T)(object)(ushort)value;
        else if (typeof(T) == typeof(int)) result = (T)(object)(int)value;
        else if (typeof(T) == typeof(uint)) result = (T)(object)(uint)value;
        else if (typeof(T) == typeof(long)) result = (T)(object)value;
        else if (typeof(T) == typeof(ulong)) result = (T)(object)(ulong)value;
        else return false;

        if (!IsInteger<T>() || mode == Conversion.Truncating) return true;
        return typeof(T) == typeof(ulong) ? value >= 0 : ToLong(result) == value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static long ToLong<T>(T value)
    {
        if (typeof(T) == typeof(sbyte)) return (sbyte)(object)value;
        if (typeof(T) == typeof(byte)) return (byte)(object)value;
        if (typeof(T) == typeof(short)) return (short)(object)value;
        if (typeof(T) == typeof(ushort)) return (ushort)(object)value;
        if (typeof(T) == typeof(int)) return (int)(object)value;
        if (typeof(T) == typeof(uint)) return (uint)(object)value;
        if (typeof(T) == typeof(long)) return (long)(object)value;
        return (long)(ulong)(object)value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static bool IsInteger<T>() =>
        typeof(T) == typeof(int) || typeof(T) == typeof(long) || typeof(T) == typeof(uint) || typeof(T) == typeof(ulong)
        || typeof(T) == typeof(byte) || typeof(T) == typeof(sbyte) || typeof(T) == typeof(short)
        || typeof(T) == typeof(ushort);
}
