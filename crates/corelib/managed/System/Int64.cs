// The signed 64-bit integer.
using System.Globalization;
using System.Numerics;

namespace System;

public readonly struct Int64 : ISignedPrimitive<long>, IConvertibleByType
{
    private readonly long _value;

    public const long MinValue = -9_223_372_036_854_775_808;
    public const long MaxValue = 9_223_372_036_854_775_807;

    static NumberType INativeNumber.Kind => NumberType.Int64;
    static long IPrimitiveInteger<long>.Widen(long value) => value;
    static long IPrimitiveInteger<long>.Wrap(long value) => value;

    public int CompareTo(long value) => _value < value ? -1 : _value > value ? 1 : 0;
    public int CompareTo(object value) => Number.CompareToObject(this, value);
    public bool Equals(long obj) => _value == obj;
    public override bool Equals(object obj) => obj is long other && _value == other;
    public override int GetHashCode() => (int)_value ^ (int)(_value >> 32);
    public TypeCode GetTypeCode() => TypeCode.Int64;
    T IConvertibleByType.To<T>() => Convert.FromNumber<long, T>(this);

    public override string ToString() => Number.Format(_value);
    public string ToString(string format) => Number.Format(this, format, null);
    public string ToString(IFormatProvider provider) => Number.Format(this, null, provider);
    public string ToString(string format, IFormatProvider provider) => Number.Format(this, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static long Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static long Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static long Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static long Parse(string s, NumberStyles style, IFormatProvider provider) => Number.Parse<long>(s, style, provider);
    public static long Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static long Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) => Number.Parse<long>(s, style, provider);
    public static long Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(Number.Decode(utf8Text), provider);
    public static long Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) => Parse(Number.Decode(utf8Text), style, provider);
    public static bool TryParse(string s, out long result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out long result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out long result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out long result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out long result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out long result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out long result) => TryParse(Number.Decode(utf8Text), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out long result) => TryParse(Number.Decode(utf8Text), provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out long result) =>
        TryParse(Number.Decode(utf8Text), style, provider, out result);

    public static long CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<long>.Create(value, Conversion.Checked);
    public static long CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<long>.Create(value, Conversion.Saturating);
    public static long CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<long>.Create(value, Conversion.Truncating);

    public static long Abs(long value) => Math.Abs(value);
    public static long CopySign(long value, long sign) => Number.CopySign(value, sign);
    public static long MaxMagnitude(long x, long y) => Number.MaxMagnitude(x, y);
    public static long MinMagnitude(long x, long y) => Number.MinMagnitude(x, y);
    public static bool IsNegative(long value) => value < 0;
    public static bool IsPositive(long value) => value >= 0;
    public static Int128 BigMul(long left, long right) => Math.BigMul(left, right);
    public static long Clamp(long value, long min, long max) => Math.Clamp(value, min, max);
    public static long Max(long x, long y) => Math.Max(x, y);
    public static long Min(long x, long y) => Math.Min(x, y);
    public static int Sign(long value) => Math.Sign(value);
    public static (long Quotient, long Remainder) DivRem(long left, long right) => Math.DivRem(left, right);
    public static bool IsEvenInteger(long value) => (value & 1) == 0;
    public static bool IsOddInteger(long value) => (value & 1) != 0;
    public static bool IsPow2(long value) => BitOperations.IsPow2(value);
    public static long Log2(long value) => BitOperations.Log2((ulong)Number.NonNegative(value));
    public static long LeadingZeroCount(long value) => BitOperations.LeadingZeroCount((ulong)value);
    public static long TrailingZeroCount(long value) => BitOperations.TrailingZeroCount((ulong)value);
    public static long PopCount(long value) => BitOperations.PopCount((ulong)value);
    public static long RotateLeft(long value, int rotateAmount) => (long)BitOperations.RotateLeft((ulong)value, rotateAmount);
    public static long RotateRight(long value, int rotateAmount) => (long)BitOperations.RotateRight((ulong)value, rotateAmount);
}
