// The unsigned 8-bit integer.
using System.Globalization;
using System.Numerics;

namespace System;

public readonly struct Byte : IUnsignedPrimitive<byte>, IConvertibleByType
{
    private readonly byte _value;

    public const byte MinValue = 0;
    public const byte MaxValue = 255;

    static NumberType INativeNumber.Kind => NumberType.Byte;
    static long IPrimitiveInteger<byte>.Widen(byte value) => value;
    static byte IPrimitiveInteger<byte>.Wrap(long value) => (byte)value;

    public int CompareTo(byte value) => _value - value;
    public int CompareTo(object value) => Number.CompareToObject(this, value);
    public bool Equals(byte obj) => _value == obj;
    public override bool Equals(object obj) => obj is byte other && _value == other;
    public override int GetHashCode() => _value;
    public TypeCode GetTypeCode() => TypeCode.Byte;
    T IConvertibleByType.To<T>() => Convert.FromNumber<byte, T>(this);

    public override string ToString() => Number.Format(_value);
    public string ToString(string format) => Number.Format(this, format, null);
    public string ToString(IFormatProvider provider) => Number.Format(this, null, provider);
    public string ToString(string format, IFormatProvider provider) => Number.Format(this, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static byte Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static byte Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static byte Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static byte Parse(string s, NumberStyles style, IFormatProvider provider) => Number.Parse<byte>(s, style, provider);
    public static byte Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static byte Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) => Number.Parse<byte>(s, style, provider);
    public static byte Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(Number.Decode(utf8Text), provider);
    public static byte Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) => Parse(Number.Decode(utf8Text), style, provider);
    public static bool TryParse(string s, out byte result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out byte result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out byte result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out byte result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out byte result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out byte result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out byte result) => TryParse(Number.Decode(utf8Text), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out byte result) => TryParse(Number.Decode(utf8Text), provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out byte result) =>
        TryParse(Number.Decode(utf8Text), style, provider, out result);

    public static byte CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<byte>.Create(value, Conversion.Checked);
    public static byte CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<byte>.Create(value, Conversion.Saturating);
    public static byte CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<byte>.Create(value, Conversion.Truncating);

    public static byte Clamp(byte value, byte min, byte max) => Math.Clamp(value, min, max);
    public static byte Max(byte x, byte y) => Math.Max(x, y);
    public static byte Min(byte x, byte y) => Math.Min(x, y);
    public static int Sign(byte value) => value == 0 ? 0 : 1;
    public static (byte Quotient, byte Remainder) DivRem(byte left, byte right) => Math.DivRem(left, right);
    public static bool IsEvenInteger(byte value) => (value & 1) == 0;
    public static bool IsOddInteger(byte value) => (value & 1) != 0;
    public static bool IsPow2(byte value) => BitOperations.IsPow2(value);
    public static byte Log2(byte value) => (byte)BitOperations.Log2((uint)value);
    public static byte LeadingZeroCount(byte value) => (byte)(BitOperations.LeadingZeroCount((uint)value) - 24);
    public static byte TrailingZeroCount(byte value) => (byte)BitOperations.TrailingZeroCount(value | 1 << 8);
    public static byte PopCount(byte value) => (byte)BitOperations.PopCount((uint)value);
    public static byte RotateLeft(byte value, int rotateAmount) => Number.RotateLeft(value, rotateAmount, 8);
    public static byte RotateRight(byte value, int rotateAmount) => Number.RotateLeft(value, -rotateAmount, 8);
}
