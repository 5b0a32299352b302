// The unsigned 64-bit integer.
using System.Globalization;
using System.Numerics;

namespace System;

public readonly struct UInt64 : IUnsigned64<ulong>, IConvertibleByType
{
    private readonly ulong _value;

    public const ulong MinValue = 0;
    public const ulong MaxValue = 18_446_744_073_709_551_615;

    static NumberType INativeNumber.Kind => NumberType.UInt64;
    static long IPrimitiveInteger<ulong>.Widen(ulong value) => (long)value;
    static ulong IPrimitiveInteger<ulong>.Wrap(long value) => (ulong)value;

    public int CompareTo(ulong value) => _value < value ? -1 : _value > value ? 1 : 0;
    public int CompareTo(object value) => Number.CompareToObject(this, value);
    public bool Equals(ulong obj) => _value == obj;
    public override bool Equals(object obj) => obj is ulong other && _value == other;
    public override int GetHashCode() => (int)_value ^ (int)(_value >> 32);
    public TypeCode GetTypeCode() => TypeCode.UInt64;
    T IConvertibleByType.To<T>() => Convert.FromNumber<ulong, T>(this);

    public override string ToString() => Number.Format(this, null, null);
    public string ToString(string format) => Number.Format(this, format, null);
    public string ToString(IFormatProvider provider) => Number.Format(this, null, provider);
    public string ToString(string format, IFormatProvider provider) => Number.Format(this, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static ulong Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static ulong Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static ulong Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static ulong Parse(string s, NumberStyles style, IFormatProvider provider) => Number.Parse<ulong>(s, style, provider);
    public static ulong Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static ulong Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) => Number.Parse<ulong>(s, style, provider);
    public static ulong Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(Number.Decode(utf8Text), provider);
    public static ulong Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) => Parse(Number.Decode(utf8Text), style, provider);
    public static bool TryParse(string s, out ulong result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out ulong result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out ulong result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out ulong result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out ulong result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out ulong result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out ulong result) => TryParse(Number.Decode(utf8Text), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out ulong result) => TryParse(Number.Decode(utf8Text), provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out ulong result) =>
        TryParse(Number.Decode(utf8Text), style, provider, out result);

    public static ulong CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<ulong>.Create(value, Conversion.Checked);
    public static ulong CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<ulong>.Create(value, Conversion.Saturating);
    public static ulong CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<ulong>.Create(value, Conversion.Truncating);

    public static UInt128 BigMul(ulong left, ulong right) => Math.BigMul(left, right);
    public static ulong Clamp(ulong value, ulong min, ulong max) => Math.Clamp(value, min, max);
    public static ulong Max(ulong x, ulong y) => Math.Max(x, y);
    public static ulong Min(ulong x, ulong y) => Math.Min(x, y);
    public static int Sign(ulong value) => value == 0 ? 0 : 1;
    public static (ulong Quotient, ulong Remainder) DivRem(ulong left, ulong right) => Math.DivRem(left, right);
    public static bool IsEvenInteger(ulong value) => (value & 1) == 0;
    public static bool IsOddInteger(ulong value) => (value & 1) != 0;
    public static bool IsPow2(ulong value) => BitOperations.IsPow2(value);
    public static ulong Log2(ulong value) => (ulong)BitOperations.Log2(value);
    public static ulong LeadingZeroCount(ulong value) => (ulong)BitOperations.LeadingZeroCount(value);
    public static ulong TrailingZeroCount(ulong value) => (ulong)BitOperations.TrailingZeroCount(value);
    public static ulong PopCount(ulong value) => (ulong)BitOperations.PopCount(value);
    public static ulong RotateLeft(ulong value, int rotateAmount) => BitOperations.RotateLeft(value, rotateAmount);
    public static ulong RotateRight(ulong value, int rotateAmount) => BitOperations.RotateRight(value, rotateAmount);
}
