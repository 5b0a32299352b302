// Numbers that are written as a few bare digits, which need no native. Every culture has whole numbers so.
using System.Globalization;
using System.Runtime.CompilerServices;

namespace System;

internal static class PlainNumbers
{
    public const int GreatestExponent = 4;

    private const int Limit = 1_000_000_000;
    private const int MostDigits = 9;
    private const int MostExactDigits = 15;

    public static bool IsSmall(long value) => (ulong)value < Limit;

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

    // Whether a format asks only for digits, and for at least how many.
    public static bool IsBare(string format, out int least)
    {
        least = format is ['D' or 'd', >= '0' and <= '9'] ? format[1] - '0' : 0;
        return format is null || least != 0;
    }

    public static string Format(uint value, int least = 0)
    {
        int count = Count(value);
        string text = string.Allocate(Math.Max(count, least));
        for (int zeros = least - count; zeros > 0; zeros--)
        {
            Unsafe.Add(ref text.FirstChar, zeros - 1) = '0';
        }
        Write(value, ref Unsafe.Add(ref text.FirstChar, text.Length - 1));
        return text;
    }

    // Up to `GreatestExponent`.
    public static uint PowerOfTen(int exponent) => exponent switch
    {
        0 => 1,
        1 => 10,
        2 => 100,
        3 => 1000,
        _ => 10_000,
    };

    // A format from F1 to F4, in the invariant culture. Null unless the scaled value is small, and so far from the
    // middle of two whole numbers that the error in scaling it cannot matter.
    public static string TryFormatFixed(double value, string format)
    {
        if (format is not ['F' or 'f', >= '1' and <= '4'])
        {
            return null;
        }
        int places = format[1] - '0';
        uint power = PowerOfTen(places);
        double scaled = Math.Abs(value) * power;
        double rounded = Math.Round(scaled);
        if (!(rounded < Limit && Math.Abs(scaled - rounded) < 0.499))
        {
            return null;
        }
        uint whole = (uint)rounded / power;
        int point = (BitConverter.DoubleToInt64Bits(value) < 0 ? 1 : 0) + Count(whole);
        string text = string.Allocate(point + 1 + places);
        // Digits overwrite the sign if there is none. The power keeps the zeros of the fraction, and makes way for
        // the point.
        text.FirstChar = '-';
        Write(whole, ref Unsafe.Add(ref text.FirstChar, point - 1));
        Write(power + (uint)rounded % power, ref Unsafe.Add(ref text.FirstChar, point + places));
        Unsafe.Add(ref text.FirstChar, point) = '.';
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

    // A number such as -12.50, in the invariant culture. It is a whole number over a power of ten. If both are exact
    // in a double, their quotient is rounded correctly.
    private static bool TryParseFraction(ReadOnlySpan<char> text, NumberStyles style, out double result)
    {
        const NumberStyles Needed = NumberStyles.AllowLeadingSign | NumberStyles.AllowDecimalPoint;
        result = 0;
        bool isAllowed = (style & (Needed | ~NumberStyles.Any)) == Needed;
        if (!isAllowed || text.Length > MostExactDigits || text is not [.., >= '0' and <= '9'])
        {
            return false;
        }
        bool isNegative = text is ['-', ..];
        long whole = 0;
        // Zero until the point has been met.
        long power = 0;
        foreach (char unit in isNegative ? text[1..] : text)
        {
            if (char.IsAsciiDigit(unit))
            {
                whole = 10 * whole + (unit - '0');
                power *= 10;
            }
            else if (unit == '.' && power == 0)
            {
                power = 1;
            }
            else
            {
                return false;
            }
        }
        double magnitude = (double)whole / Math.Max(power, 1);
        result = isNegative ? -magnitude : magnitude;
        return true;
    }

    // False for all but a plain `int`, `long` or `double`. Null symbols are the invariant ones.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool TryParse<T>(ReadOnlySpan<char> text, NumberStyles style, byte[] symbols, out T result)
    {
        result = default;
        if (typeof(T) == typeof(double))
        {
            return symbols is null && TryParseFraction(text, style, out Unsafe.As<T, double>(ref result));
        }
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
