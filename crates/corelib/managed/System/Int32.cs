// The signed 32-bit integer.
using System.Globalization;
using System.Numerics;

namespace System;

public readonly struct Int32 : ISignedPrimitive<int>, IConvertibleByType
{
    private readonly int _value;

    public const int MinValue = -2_147_483_648;
    public const int MaxValue = 2_147_483_647;

    static NumberType INativeNumber.Kind => NumberType.Int32;
    static long IPrimitiveInteger<int>.Widen(int value) => value;
    static int IPrimitiveInteger<int>.Wrap(long value) => (int)value;

    public int CompareTo(int value) => _value < value ? -1 : _value > value ? 1 : 0;
    public int CompareTo(object value) => Number.CompareToObject(this, value);
    public bool Equals(int obj) => _value == obj;
    public override bool Equals(object obj) => obj is int other && _value == other;
    public override int GetHashCode() => _value;
    public TypeCode GetTypeCode() => TypeCode.Int32;
    T IConvertibleByType.To<T>() => Convert.FromNumber<int, T>(this);

    public override string ToString() => Number.Format(_value);
    public string ToString(string format) => Number.Format(this, format, null);
    public string ToString(IFormatProvider provider) => Number.Format(this, null, provider);
    public string ToString(string format, IFormatProvider provider) => Number.Format(this, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static int Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static int Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static int Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static int Parse(string s, NumberStyles style, IFormatProvider provider) => Number.Parse<int>(s, style, provider);
    public static int Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static int Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) => Number.Parse<int>(s, style, provider);
    public static int Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(Number.Decode(utf8Text), provider);
    public static int Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) => Parse(Number.Decode(utf8Text), style, provider);
    public static bool TryParse(string s, out int result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out int result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out int result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out int result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out int result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out int result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out int result) => TryParse(Number.Decode(utf8Text), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out int result) => TryParse(Number.Decode(utf8Text), provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out int result) =>
        TryParse(Number.Decode(utf8Text), style, provider, out result);

    public static int CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<int>.Create(value, Conversion.Checked);
    public static int CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<int>.Create(value, Conversion.Saturating);
    public static int CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<int>.Create(value, Conversion.Truncating);

    public static int Abs(int value) => Math.Abs(value);
    public static int CopySign(int value, int sign) => Number.CopySign(value, sign);
    public static int MaxMagnitude(int x, int y) => Number.MaxMagnitude(x, y);
    public static int MinMagnitude(int x, int y) => Number.MinMagnitude(x, y);
    public static bool IsNegative(int value) => value < 0;
    public static bool IsPositive(int value) => value >= 0;
    public static long BigMul(int left, int right) => Math.BigMul(left, right);
    public static int Clamp(int value, int min, int max) => Math.Clamp(value, min, max);
    public static int Max(int x, int y) => Math.Max(x, y);
    public static int Min(int x, int y) => Math.Min(x, y);
    public static int Sign(int value) => Math.Sign(value);
    public static (int Quotient, int Remainder) DivRem(int left, int right) => Math.DivRem(left, right);
    public static bool IsEvenInteger(int value) => (value & 1) == 0;
    public static bool IsOddInteger(int value) => (value & 1) != 0;
    public static bool IsPow2(int value) => BitOperations.IsPow2(value);
    public static int Log2(int value) => BitOperations.Log2((uint)Number.NonNegative(value));
    public static int LeadingZeroCount(int value) => BitOperations.LeadingZeroCount((uint)value);
    public static int TrailingZeroCount(int value) => BitOperations.TrailingZeroCount((uint)value);
    public static int PopCount(int value) => BitOperations.PopCount((uint)value);
    public static int RotateLeft(int value, int rotateAmount) => (int)BitOperations.RotateLeft((uint)value, rotateAmount);
    public static int RotateRight(int value, int rotateAmount) => (int)BitOperations.RotateRight((uint)value, rotateAmount);
}
