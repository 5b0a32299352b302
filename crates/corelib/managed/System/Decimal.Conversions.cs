// Decimal to and from text and other numbers.
using System.Globalization;
using System.Numerics;

namespace System;

public readonly partial struct Decimal : IConvertibleByType
{
    public override string ToString() => Number.Format(this, null, null);
    public string ToString(string format) => Number.Format(this, format, null);
    public string ToString(IFormatProvider provider) => Number.Format(this, null, provider);
    public string ToString(string format, IFormatProvider provider) => Number.Format(this, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static decimal Parse(string s) => Parse(s, NumberStyles.Number, null);
    public static decimal Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static decimal Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Number, provider);
    public static decimal Parse(string s, NumberStyles style, IFormatProvider provider) => Number.Parse<decimal>(s, style, provider);
    public static decimal Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Number, provider);
    public static decimal Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Number, IFormatProvider provider = null) => Number.Parse<decimal>(s, style, provider);
    public static decimal Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(Number.Decode(utf8Text), provider);
    public static decimal Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) => Parse(Number.Decode(utf8Text), style, provider);
    public static bool TryParse(string s, out decimal result) => TryParse(s, NumberStyles.Number, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out decimal result) => TryParse(s, NumberStyles.Number, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out decimal result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out decimal result) => TryParse(s, NumberStyles.Number, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out decimal result) => TryParse(s, NumberStyles.Number, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out decimal result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out decimal result) => TryParse(Number.Decode(utf8Text), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out decimal result) => TryParse(Number.Decode(utf8Text), provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out decimal result) =>
        TryParse(Number.Decode(utf8Text), style, provider, out result);

    public static decimal CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<decimal>.Create(value, Conversion.Checked);
    public static decimal CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<decimal>.Create(value, Conversion.Saturating);
    public static decimal CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<decimal>.Create(value, Conversion.Truncating);
    public static TInteger ConvertToInteger<TInteger>(decimal value) where TInteger : IBinaryInteger<TInteger> => TInteger.CreateSaturating(value);
    public static TInteger ConvertToIntegerNative<TInteger>(decimal value) where TInteger : IBinaryInteger<TInteger> => TInteger.CreateSaturating(value);
    public TypeCode GetTypeCode() => TypeCode.Decimal;
    T IConvertibleByType.To<T>() => Convert.FromNumber<decimal, T>(this);

    public static decimal FromOACurrency(long cy) => cy / 10_000m;
    public static long ToOACurrency(decimal value) => (long)Round(value * 10_000m);
    public static sbyte ToSByte(decimal value) => Number.Cast<decimal, sbyte>(value);
    public static byte ToByte(decimal value) => Number.Cast<decimal, byte>(value);
    public static short ToInt16(decimal value) => Number.Cast<decimal, short>(value);
    public static ushort ToUInt16(decimal value) => Number.Cast<decimal, ushort>(value);
    public static int ToInt32(decimal value) => Number.Cast<decimal, int>(value);
    public static uint ToUInt32(decimal value) => Number.Cast<decimal, uint>(value);
    public static long ToInt64(decimal value) => Number.Cast<decimal, long>(value);
    public static ulong ToUInt64(decimal value) => Number.Cast<decimal, ulong>(value);
    public static float ToSingle(decimal value) => Number.Cast<decimal, float>(value);
    public static double ToDouble(decimal value) => Number.Cast<decimal, double>(value);

    public static explicit operator sbyte(decimal value) => ToSByte(value);
    public static explicit operator byte(decimal value) => ToByte(value);
    public static explicit operator short(decimal value) => ToInt16(value);
    public static explicit operator ushort(decimal value) => ToUInt16(value);
    public static explicit operator int(decimal value) => ToInt32(value);
    public static explicit operator uint(decimal value) => ToUInt32(value);
    public static explicit operator long(decimal value) => ToInt64(value);
    public static explicit operator ulong(decimal value) => ToUInt64(value);
    public static explicit operator float(decimal value) => ToSingle(value);
    public static explicit operator double(decimal value) => ToDouble(value);
    public static explicit operator char(decimal value) => Convert.FromNumber<Int128, char>((Int128)value);

    public static implicit operator decimal(sbyte value) => new(value);
    public static implicit operator decimal(byte value) => new((uint)value);
    public static implicit operator decimal(short value) => new(value);
    public static implicit operator decimal(ushort value) => new((uint)value);
    public static implicit operator decimal(int value) => new(value);
    public static implicit operator decimal(uint value) => new(value);
    public static implicit operator decimal(long value) => new(value);
    public static implicit operator decimal(ulong value) => new(value);
    public static implicit operator decimal(char value) => new((uint)value);
    public static explicit operator decimal(float value) => new(value);
    public static explicit operator decimal(double value) => new(value);
}
