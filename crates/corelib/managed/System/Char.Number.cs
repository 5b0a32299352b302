// Char as a 16-bit unsigned integer, for generic math.
using System.Globalization;
using System.Numerics;

namespace System;

public readonly partial struct Char : IUnsignedPrimitive<char>
{
    static NumberType INativeNumber.Kind => NumberType.Char;
    static long IPrimitiveInteger<char>.Widen(char value) => value;
    static char IPrimitiveInteger<char>.Wrap(long value) => (char)value;
    static char IBinaryInteger<char>.PopCount(char value) => (char)ushort.PopCount(value);
    static char IBinaryInteger<char>.TrailingZeroCount(char value) => (char)ushort.TrailingZeroCount(value);
    static char IBinaryNumber<char>.Log2(char value) => (char)ushort.Log2(value);
    static bool IBinaryNumber<char>.IsPow2(char value) => ushort.IsPow2(value);
    static bool INumberBase<char>.IsEvenInteger(char value) => ushort.IsEvenInteger(value);
    static bool INumberBase<char>.IsOddInteger(char value) => ushort.IsOddInteger(value);
    static char INumberBase<char>.Parse(string s, NumberStyles style, IFormatProvider provider) => Parse(s);
    static char INumberBase<char>.Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider) => Parse(s);

    static bool INumberBase<char>.TryParse(string s, NumberStyles style, IFormatProvider provider, out char result) =>
        TryParse(s, out result);

    static bool INumberBase<char>.TryParse(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out char result) =>
        TryParse(s, out result);
}
