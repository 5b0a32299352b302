// Math on integers, floats and decimals.
using System.Runtime.CompilerServices;

namespace System;

public static partial class Math
{
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Abs(float value);
    public static decimal Abs(decimal value) => decimal.Abs(value);
    public static sbyte Abs(sbyte value) => value >= 0 ? value : value != sbyte.MinValue ? (sbyte)-value : Number.NegatedMinimum<sbyte>();
    public static short Abs(short value) => value >= 0 ? value : value != short.MinValue ? (short)-value : Number.NegatedMinimum<short>();
    public static int Abs(int value) => value != int.MinValue ? Max(value, -value) : Number.NegatedMinimum<int>();
    public static long Abs(long value) => value != long.MinValue ? Max(value, -value) : Number.NegatedMinimum<long>();
    public static nint Abs(nint value) => value >= 0 ? value : value != nint.MinValue ? -value : Number.NegatedMinimum<nint>();

    public static int Sign(sbyte value) => Sign((int)value);
    public static int Sign(short value) => Sign((int)value);
    public static int Sign(int value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static int Sign(long value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static int Sign(nint value) => value < 0 ? -1 : value > 0 ? 1 : 0;
    public static int Sign(decimal value) => decimal.Sign(value);
    public static int Sign(float value) => Sign((double)value);

    public static int Sign(double value) => value < 0 ? -1 : value > 0 ? 1 : value == 0 ? 0
        : throw new ArithmeticException("Function does not accept floating point Not-a-Number values.");

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int Max(int val1, int val2);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern long Max(long val1, long val2);
    public static sbyte Max(sbyte val1, sbyte val2) => val1 >= val2 ? val1 : val2;
    public static byte Max(byte val1, byte val2) => val1 >= val2 ? val1 : val2;
    public static short Max(short val1, short val2) => val1 >= val2 ? val1 : val2;
    public static ushort Max(ushort val1, ushort val2) => val1 >= val2 ? val1 : val2;
    public static uint Max(uint val1, uint val2) => val1 >= val2 ? val1 : val2;
    public static ulong Max(ulong val1, ulong val2) => val1 >= val2 ? val1 : val2;
    public static nint Max(nint val1, nint val2) => val1 >= val2 ? val1 : val2;
    public static nuint Max(nuint val1, nuint val2) => val1 >= val2 ? val1 : val2;
    public static decimal Max(decimal val1, decimal val2) => val1 >= val2 ? val1 : val2;
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Max(float val1, float val2);

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int Min(int val1, int val2);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern long Min(long val1, long val2);
    public static sbyte Min(sbyte val1, sbyte val2) => val1 < val2 ? val1 : val2;
    public static byte Min(byte val1, byte val2) => val1 < val2 ? val1 : val2;
    public static short Min(short val1, short val2) => val1 < val2 ? val1 : val2;
    public static ushort Min(ushort val1, ushort val2) => val1 < val2 ? val1 : val2;
    public static uint Min(uint val1, uint val2) => val1 < val2 ? val1 : val2;
    public static ulong Min(ulong val1, ulong val2) => val1 < val2 ? val1 : val2;
    public static nint Min(nint val1, nint val2) => val1 < val2 ? val1 : val2;
    public static nuint Min(nuint val1, nuint val2) => val1 < val2 ? val1 : val2;
    public static decimal Min(decimal val1, decimal val2) => val1 < val2 ? val1 : val2;
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Min(float val1, float val2);

    public static sbyte Clamp(sbyte value, sbyte min, sbyte max) => min > max ? Number.MinAboveMax(min, max) : value < min ? min : value > max ? max : value;
    public static byte Clamp(byte value, byte min, byte max) => min > max ? Number.MinAboveMax(min, max) : value < min ? min : value > max ? max : value;
    public static short Clamp(short value, short min, short max) => min > max ? Number.MinAboveMax(min, max) : value < min ? min : value > max ? max : value;
    public static ushort Clamp(ushort value, ushort min, ushort max) => min > max ? Number.MinAboveMax(min, max) : value < min ? min : value > max ? max : value;
    public static int Clamp(int value, int min, int max) => min > max ? Number.MinAboveMax(min, max) : value < min ? min : value > max ? max : value;
    public static uint Clamp(uint value, uint min, uint max) => min > max ? Number.MinAboveMax(min, max) : value < min ? min : value > max ? max : value;
    public static long Clamp(long value, long min, long max) => min > max ? Number.MinAboveMax(min, max) : value < min ? min : value > max ? max : value;
    public static ulong Clamp(ulong value, ulong min, ulong max) => min > max ? Number.MinAboveMax(min, max) : value < min ? min : value > max ? max : value;
    public static nint Clamp(nint value, nint min, nint max) => min > max ? Number.MinAboveMax(min, max) : value < min ? min : value > max ? max : value;
    public static nuint Clamp(nuint value, nuint min, nuint max) => min > max ? Number.MinAboveMax(min, max) : value < min ? min : value > max ? max : value;
    public static float Clamp(float value, float min, float max) => min > max ? Number.MinAboveMax(min, max) : value < min ? min : value > max ? max : value;
    public static double Clamp(double value, double min, double max) => min > max ? Number.MinAboveMax(min, max) : value < min ? min : value > max ? max : value;
    public static decimal Clamp(decimal value, decimal min, decimal max) => min > max ? Number.MinAboveMax(min, max) : value < min ? min : value > max ? max : value;

    public static (sbyte Quotient, sbyte Remainder) DivRem(sbyte left, sbyte right) => ((sbyte)(left / right), (sbyte)(left % right));
    public static (byte Quotient, byte Remainder) DivRem(byte left, byte right) => ((byte)(left / right), (byte)(left % right));
    public static (short Quotient, short Remainder) DivRem(short left, short right) => ((short)(left / right), (short)(left % right));
    public static (ushort Quotient, ushort Remainder) DivRem(ushort left, ushort right) => ((ushort)(left / right), (ushort)(left % right));
    public static (int Quotient, int Remainder) DivRem(int left, int right) => (left / right, left % right);
    public static (uint Quotient, uint Remainder) DivRem(uint left, uint right) => (left / right, left % right);
    public static (long Quotient, long Remainder) DivRem(long left, long right) => (left / right, left % right);
    public static (ulong Quotient, ulong Remainder) DivRem(ulong left, ulong right) => (left / right, left % right);
    public static (nint Quotient, nint Remainder) DivRem(nint left, nint right) => (left / right, left % right);
    public static (nuint Quotient, nuint Remainder) DivRem(nuint left, nuint right) => (left / right, left % right);

    public static int DivRem(int a, int b, out int result)
    {
        result = a % b;
        return a / b;
    }

    public static long DivRem(long a, long b, out long result)
    {
        result = a % b;
        return a / b;
    }

    [MethodImpl(MethodImplOptions.InternalCall)] private static extern ulong MultiplyHigh(ulong a, ulong b);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong BigMul(ulong a, ulong b, out ulong low)
    {
        low = a * b;
        return MultiplyHigh(a, b);
    }

    public static long BigMul(int a, int b) => (long)a * b;
    public static ulong BigMul(uint a, uint b) => (ulong)a * b;
    public static Int128 BigMul(long a, long b) => new((ulong)BigMul(a, b, out long low), (ulong)low);
    public static UInt128 BigMul(ulong a, ulong b) => new(BigMul(a, b, out ulong low), low);

    public static long BigMul(long a, long b, out long low)
    {
        low = a * b;
        return (long)BigMul((ulong)a, (ulong)b, out _) - (a >> 63 & b) - (b >> 63 & a);
    }

    public static decimal Ceiling(decimal d) => decimal.Ceiling(d);
    public static decimal Floor(decimal d) => decimal.Floor(d);
    public static decimal Truncate(decimal d) => decimal.Truncate(d);
    public static decimal Round(decimal d) => decimal.Round(d);
    public static decimal Round(decimal d, int decimals) => decimal.Round(d, decimals);
    public static decimal Round(decimal d, MidpointRounding mode) => decimal.Round(d, mode);
    public static decimal Round(decimal d, int decimals, MidpointRounding mode) => decimal.Round(d, decimals, mode);
}
