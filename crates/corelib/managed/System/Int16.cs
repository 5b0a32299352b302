// The signed 16-bit integer.
using System.Globalization;
using System.Numerics;

namespace System;

public readonly struct Int16 : ISignedPrimitive<short>, IConvertibleByType
{
    private readonly short _value;

    public const short MinValue = -32768;
    public const short MaxValue = 32767;

    static NumberType INativeNumber.Kind => NumberType.Int16;
    static long IPrimitiveInteger<short>.Widen(short value) => value;
    static short IPrimitiveInteger<short>.Wrap(long value) => (short)value;

    public int CompareTo(short value) => _value - value;
    public int CompareTo(object value) => Number.CompareToObject(this, value);
    public bool Equals(short obj) => _value == obj;
    public override bool Equals(object obj) => obj is short other && _value == other;
    public override int GetHashCode() => _value;
    public TypeCode GetTypeCode() => TypeCode.Int16;
    T IConvertibleByType.To<T>() => Convert.FromNumber<short, T>(this);

    public override string ToString() => Number.Format(_value);
    public string ToString(string format) => Number.Format(this, format, null);
    public string ToString(IFormatProvider provider) => Number.Format(this, null, provider);
    public string ToString(string format, IFormatProvider provider) => Number.Format(this, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static short Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static short Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static short Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static short Parse(string s, NumberStyles style, IFormatProvider provider) => Number.Parse<short>(s, style, provider);
    public static short Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static short Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) => Number.Parse<short>(s, style, provider);
    public static short Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(Number.Decode(utf8Text), provider);
    public static short Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) => Parse(Number.Decode(utf8Text), style, provider);
    public static bool TryParse(string s, out short result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out short result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out short result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out short result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out short result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out short result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out short result) => TryParse(Number.Decode(utf8Text), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out short result) => TryParse(Number.Decode(utf8Text), provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out short result) =>
        TryParse(Number.Decode(utf8Text), style, provider, out result);

    public static short CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<short>.Create(value, Conversion.Checked);
    public static short CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<short>.Create(value, Conversion.Saturating);
    public static short CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<short>.Create(value, Conversion.Truncating);

    public static short Abs(short value) => Math.Abs(value);
    public static short CopySign(short value, short sign) => Number.CopySign(value, sign);
    public static short MaxMagnitude(short x, short y) => Number.MaxMagnitude(x, y);
    public static short MinMagnitude(short x, short y) => Number.MinMagnitude(x, y);
    public static bool IsNegative(short value) => value < 0;
    public static bool IsPositive(short value) => value >= 0;
    public static short Clamp(short value, short min, short max) => Math.Clamp(value, min, max);
    public static short Max(short x, short y) => Math.Max(x, y);
    public static short Min(short x, short y) => Math.Min(x, y);
    public static int Sign(short value) => Math.Sign(value);
    public static (short Quotient, short Remainder) DivRem(short left, short right) => Math.DivRem(left, right);
    public static bool IsEvenInteger(short value) => (value & 1) == 0;
    public static bool IsOddInteger(short value) => (value & 1) != 0;
    public static bool IsPow2(short value) => BitOperations.IsPow2(value);
    public static short Log2(short value) => (short)BitOperations.Log2((uint)Number.NonNegative(value));
    public static short LeadingZeroCount(short value) => (short)(BitOperations.LeadingZeroCount((uint)(ushort)value) - 16);
    public static short TrailingZeroCount(short value) => (short)BitOperations.TrailingZeroCount(value | 1 << 16);
    public static short PopCount(short value) => (short)BitOperations.PopCount((uint)(ushort)value);
    public static short RotateLeft(short value, int rotateAmount) => Number.RotateLeft(value, rotateAmount, 16);
    public static short RotateRight(short value, int rotateAmount) => Number.RotateLeft(value, -rotateAmount, 16);
}
