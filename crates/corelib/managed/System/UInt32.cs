// The unsigned 32-bit integer.
using System.Globalization;
using System.Numerics;

namespace System;

public readonly struct UInt32 : IUnsignedPrimitive<uint>, IConvertibleByType
{
    private readonly uint _value;

    public const uint MinValue = 0;
    public const uint MaxValue = 4_294_967_295;

    static NumberType INativeNumber.Kind => NumberType.UInt32;
    static long IPrimitiveInteger<uint>.Widen(uint value) => value;
    static uint IPrimitiveInteger<uint>.Wrap(long value) => (uint)value;

    public int CompareTo(uint value) => _value < value ? -1 : _value > value ? 1 : 0;
    public int CompareTo(object value) => Number.CompareToObject(this, value);
    public bool Equals(uint obj) => _value == obj;
    public override bool Equals(object obj) => obj is uint other && _value == other;
    public override int GetHashCode() => (int)_value;
    public TypeCode GetTypeCode() => TypeCode.UInt32;
    T IConvertibleByType.To<T>() => Convert.FromNumber<uint, T>(this);

    public override string ToString() => Number.Format(_value);
    public string ToString(string format) => Number.Format(this, format, null);
    public string ToString(IFormatProvider provider) => Number.Format(this, null, provider);
    public string ToString(string format, IFormatProvider provider) => Number.Format(this, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static uint Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static uint Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static uint Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static uint Parse(string s, NumberStyles style, IFormatProvider provider) => Number.Parse<uint>(s, style, provider);
    public static uint Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static uint Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) => Number.Parse<uint>(s, style, provider);
    public static uint Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(Number.Decode(utf8Text), provider);
    public static uint Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) => Parse(Number.Decode(utf8Text), style, provider);
    public static bool TryParse(string s, out uint result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out uint result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out uint result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out uint result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out uint result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out uint result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out uint result) => TryParse(Number.Decode(utf8Text), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out uint result) => TryParse(Number.Decode(utf8Text), provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out uint result) =>
        TryParse(Number.Decode(utf8Text), style, provider, out result);

    public static uint CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<uint>.Create(value, Conversion.Checked);
    public static uint CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<uint>.Create(value, Conversion.Saturating);
    public static uint CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<uint>.Create(value, Conversion.Truncating);

    public static ulong BigMul(uint left, uint right) => Math.BigMul(left, right);
    public static uint Clamp(uint value, uint min, uint max) => Math.Clamp(value, min, max);
    public static uint Max(uint x, uint y) => Math.Max(x, y);
    public static uint Min(uint x, uint y) => Math.Min(x, y);
    public static int Sign(uint value) => value == 0 ? 0 : 1;
    public static (uint Quotient, uint Remainder) DivRem(uint left, uint right) => Math.DivRem(left, right);
    public static bool IsEvenInteger(uint value) => (value & 1) == 0;
    public static bool IsOddInteger(uint value) => (value & 1) != 0;
    public static bool IsPow2(uint value) => BitOperations.IsPow2(value);
    public static uint Log2(uint value) => (uint)BitOperations.Log2(value);
    public static uint LeadingZeroCount(uint value) => (uint)BitOperations.LeadingZeroCount(value);
    public static uint TrailingZeroCount(uint value) => (uint)BitOperations.TrailingZeroCount(value);
    public static uint PopCount(uint value) => (uint)BitOperations.PopCount(value);
    public static uint RotateLeft(uint value, int rotateAmount) => BitOperations.RotateLeft(value, rotateAmount);
    public static uint RotateRight(uint value, int rotateAmount) => BitOperations.RotateRight(value, rotateAmount);
}
