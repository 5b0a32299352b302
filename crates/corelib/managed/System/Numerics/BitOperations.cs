// Counting and moving the bits of an integer.
using System.Runtime.CompilerServices;

namespace System.Numerics;

public static class BitOperations
{
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int PopCount(uint value);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int LeadingZeroCount(uint value);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int TrailingZeroCount(uint value);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern uint RotateLeft(uint value, int offset);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern uint RotateRight(uint value, int offset);

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int PopCount(ulong value);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int LeadingZeroCount(ulong value);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int TrailingZeroCount(ulong value);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern ulong RotateLeft(ulong value, int offset);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern ulong RotateRight(ulong value, int offset);

    public static int PopCount(nuint value) => PopCount((ulong)value);
    public static int LeadingZeroCount(nuint value) => LeadingZeroCount((ulong)value);
    public static int TrailingZeroCount(nuint value) => TrailingZeroCount((ulong)value);
    public static int TrailingZeroCount(int value) => TrailingZeroCount((uint)value);
    public static int TrailingZeroCount(long value) => TrailingZeroCount((ulong)value);
    public static int TrailingZeroCount(nint value) => TrailingZeroCount((ulong)value);
    public static nuint RotateLeft(nuint value, int offset) => (nuint)RotateLeft((ulong)value, offset);
    public static nuint RotateRight(nuint value, int offset) => (nuint)RotateRight((ulong)value, offset);

    public static bool IsPow2(int value) => (value & (value - 1)) == 0 && value > 0;
    public static bool IsPow2(uint value) => (value & (value - 1)) == 0 && value > 0;
    public static bool IsPow2(long value) => (value & (value - 1)) == 0 && value > 0;
    public static bool IsPow2(ulong value) => (value & (value - 1)) == 0 && value > 0;
    public static bool IsPow2(nint value) => (value & (value - 1)) == 0 && value > 0;
    public static bool IsPow2(nuint value) => (value & (value - 1)) == 0 && value > 0;

    public static int Log2(uint value) => 31 - LeadingZeroCount(value | 1);
    public static int Log2(ulong value) => 63 - LeadingZeroCount(value | 1);
    public static int Log2(nuint value) => Log2((ulong)value);
    public static uint RoundUpToPowerOf2(uint value) => (uint)RoundUpToPowerOf2((ulong)value);
    public static ulong RoundUpToPowerOf2(ulong value) => value <= 1 ? value : 2UL << Log2(value - 1);
    public static nuint RoundUpToPowerOf2(nuint value) => (nuint)RoundUpToPowerOf2((ulong)value);

    public static uint Crc32C(uint crc, byte data) => Crc32C(crc, data, 8);
    public static uint Crc32C(uint crc, ushort data) => Crc32C(crc, data, 16);
    public static uint Crc32C(uint crc, uint data) => Crc32C(crc, data, 32);
    public static uint Crc32C(uint crc, ulong data) => Crc32C(crc, data, 64);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern uint Crc32C(uint crc, ulong data, int bits);
}
