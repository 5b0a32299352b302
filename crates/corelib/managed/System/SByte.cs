// The signed 8-bit integer.
using System.Globalization;
using System.Numerics;

namespace System;

public readonly struct SByte : ISignedPrimitive<sbyte>, IConvertibleByType
{
    private readonly sbyte _value;

    public const sbyte MinValue = -128;
    public const sbyte MaxValue = 127;

    static NumberType INativeNumber.Kind => NumberType.SByte;
    static long IPrimitiveInteger<sbyte>.Widen(sbyte value) => value;
    static sbyte IPrimitiveInteger<sbyte>.Wrap(long value) => (sbyte)value;

    public int CompareTo(sbyte value) => _value - value;
    public int CompareTo(object value) => Number.CompareToObject(this, value);
    public bool Equals(sbyte obj) => _value == obj;
    public override bool Equals(object obj) => obj is sbyte other && _value == other;
    public override int GetHashCode() => _value;
    public TypeCode GetTypeCode() => TypeCode.SByte;
    T IConvertibleByType.To<T>() => Convert.FromNumber<sbyte, T>(this);

    public override string ToString() => Number.Format(_value);
    public string ToString(string format) => Number.Format(this, format, null);
    public string ToString(IFormatProvider provider) => Number.Format(this, null, provider);
    public string ToString(string format, IFormatProvider provider) => Number.Format(this, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static sbyte Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static sbyte Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static sbyte Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static sbyte Parse(string s, NumberStyles style, IFormatProvider provider) => Number.Parse<sbyte>(s, style, provider);
    public static sbyte Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static sbyte Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) => Number.Parse<sbyte>(s, style, provider);
    public static sbyte Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(Number.Decode(utf8Text), provider);
    public static sbyte Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) => Parse(Number.Decode(utf8Text), style, provider);
    public static bool TryParse(string s, out sbyte result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out sbyte result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out sbyte result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out sbyte result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out sbyte result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out sbyte result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out sbyte result) => TryParse(Number.Decode(utf8Text), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out sbyte result) => TryParse(Number.Decode(utf8Text), provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out sbyte result) =>
        TryParse(Number.Decode(utf8Text), style, provider, out result);

    public static sbyte CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<sbyte>.Create(value, Conversion.Checked);
    public static sbyte CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<sbyte>.Create(value, Conversion.Saturating);
    public static sbyte CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<sbyte>.Create(value, Conversion.Truncating);

    public static sbyte Abs(sbyte value) => Math.Abs(value);
    public static sbyte CopySign(sbyte value, sbyte sign) => Number.CopySign(value, sign);
    public static sbyte MaxMagnitude(sbyte x, sbyte y) => Number.MaxMagnitude(x, y);
    public static sbyte MinMagnitude(sbyte x, sbyte y) => Number.MinMagnitude(x, y);
    public static bool IsNegative(sbyte value) => value < 0;
    public static bool IsPositive(sbyte value) => value >= 0;
    public static sbyte Clamp(sbyte value, sbyte min, sbyte max) => Math.Clamp(value, min, max);
    public static sbyte Max(sbyte x, sbyte y) => Math.Max(x, y);
    public static sbyte Min(sbyte x, sbyte y) => Math.Min(x, y);
    public static int Sign(sbyte value) => Math.Sign(value);
    public static (sbyte Quotient, sbyte Remainder) DivRem(sbyte left, sbyte right) => Math.DivRem(left, right);
    public static bool IsEvenInteger(sbyte value) => (value & 1) == 0;
    public static bool IsOddInteger(sbyte value) => (value & 1) != 0;
    public static bool IsPow2(sbyte value) => BitOperations.IsPow2(value);
    public static sbyte Log2(sbyte value) => (sbyte)BitOperations.Log2((uint)Number.NonNegative(value));
    public static sbyte LeadingZeroCount(sbyte value) => (sbyte)(BitOperations.LeadingZeroCount((uint)(byte)value) - 24);
    public static sbyte TrailingZeroCount(sbyte value) => (sbyte)BitOperations.TrailingZeroCount(value | 1 << 8);
    public static sbyte PopCount(sbyte value) => (sbyte)BitOperations.PopCount((uint)(byte)value);
    public static sbyte RotateLeft(sbyte value, int rotateAmount) => Number.RotateLeft(value, rotateAmount, 8);
    public static sbyte RotateRight(sbyte value, int rotateAmount) => Number.RotateLeft(value, -rotateAmount, 8);
}
