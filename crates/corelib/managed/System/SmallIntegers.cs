// Small whole numbers that are written as bare digits. Every culture has them so, and they need no native.
using System.Globalization;
using System.Runtime.CompilerServices;

namespace System;

internal static class SmallIntegers
{
    private const int MostDigits = 9;

    public static bool Has(long value) => (ulong)value < 1_000_000_000;

    // An `int` or a `long` as it is, and any other number as one that is not small.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static long Whole<T>(T value) =>
        typeof(T) == typeof(int) ? (int)(object)value : typeof(T) == typeof(long) ? (long)(object)value : -1;

    public static int Count(uint value) =>
        value < 100 ? (value < 10 ? 1 : 2)
        : value < 10_000 ? (value < 1000 ? 3 : 4)
        : value < 1_000_000 ? (value < 100_000 ? 5 : 6)
        : value < 10_000_000 ? 7
        : value < 100_000_000 ? 8
        : MostDigits;

    // Writes backwards from the place of the last digit.
    public static void Write(uint value, ref char place)
    {
        while (value >= 10)
        {
            // This is division by ten, which an interpreter would really divide for.
            uint rest = (uint)(value * 0xCCCC_CCCDUL >> 35);
            place = (char)(value - 10 * rest + '0');
            place = ref Unsafe.Add(ref place, -1);
            value = rest;
        }
        place = (char)(value + '0');
    }

    public static string Format(uint value)
    {
        int count = Count(value);
        string text = string.Allocate(count);
        Write(value, ref Unsafe.Add(ref text.FirstChar, count - 1));
        return text;
    }

    public static bool TryFormat(uint value, Span<char> destination, out int written)
    {
        int count = Count(value);
        if (count > destination.Length)
        {
            written = 0;
            return false;
        }
        Write(value, ref destination[count - 1]);
        written = count;
        return true;
    }

    // False for all but an `int` or a `long` that is small and bare, in a style that is decimal.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool TryParse<T>(ReadOnlySpan<char> text, NumberStyles style, out T result)
    {
        result = default;
        if (typeof(T) != typeof(int) && typeof(T) != typeof(long))
        {
            return false;
        }
        int value = Read(text, style);
        if (value < 0)
        {
            return false;
        }
        result = typeof(T) == typeof(int) ? (T)(object)value : (T)(object)(long)value;
        return true;
    }

    private static int Read(ReadOnlySpan<char> text, NumberStyles style)
    {
        if (text.Length is 0 or > MostDigits || (style & ~NumberStyles.Any) != 0)
        {
            return -1;
        }
        int value = 0;
        foreach (char unit in text)
        {
            int digit = unit - '0';
            if ((uint)digit > 9)
            {
                return -1;
            }
            value = 10 * value + digit;
        }
        return value;
    }
}
