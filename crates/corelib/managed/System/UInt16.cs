// The unsigned 16-bit integer.
using System.Globalization;
using System.Numerics;

namespace System;

public readonly struct UInt16 : IUnsignedPrimitive<ushort>, IConvertibleByType
{
    private readonly ushort _value;

    public const ushort MinValue = 0;
    public const ushort MaxValue = 65535;

    static NumberType INativeNumber.Kind => NumberType.UInt16;
    static long IPrimitiveInteger<ushort>.Widen(ushort value) => value;
    static ushort IPrimitiveInteger<ushort>.Wrap(long value) => (ushort)value;

    public int CompareTo(ushort value) => _value - value;
    public int CompareTo(object value) => Number.CompareToObject(this, value);
    public bool Equals(ushort obj) => _value == obj;
    public override bool Equals(object obj) => obj is ushort other && _value == other;
    public override int GetHashCode() => _value;
    public TypeCode GetTypeCode() => TypeCode.UInt16;
    T IConvertibleByType.To<T>() => Convert.FromNumber<ushort, T>(this);

    public override string ToString() => Number.Format(_value);
    public string ToString(string format) => Number.Format(this, format, null);
    public string ToString(IFormatProvider provider) => Number.Format(this, null, provider);
    public string ToString(string format, IFormatProvider provider) => Number.Format(this, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static ushort Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static ushort Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static ushort Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static ushort Parse(string s, NumberStyles style, IFormatProvider provider) => Number.Parse<ushort>(s, style, provider);
    public static ushort Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static ushort Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) => Number.Parse<ushort>(s, style, provider);
    public static ushort Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(Number.Decode(utf8Text), provider);
    public static ushort Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) => Parse(Number.Decode(utf8Text), style, provider);
    public static bool TryParse(string s, out ushort result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out ushort result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out ushort result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out ushort result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out ushort result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out ushort result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out ushort result) => TryParse(Number.Decode(utf8Text), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out ushort result) => TryParse(Number.Decode(utf8Text), provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out ushort result) =>
        TryParse(Number.Decode(utf8Text), style, provider, out result);

    public static ushort CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<ushort>.Create(value, Conversion.Checked);
    public static ushort CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<ushort>.Create(value, Conversion.Saturating);
    public static ushort CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<ushort>.Create(value, Conversion.Truncating);

    public static ushort Clamp(ushort value, ushort min, ushort max) => Math.Clamp(value, min, max);
    public static ushort Max(ushort x, ushort y) => Math.Max(x, y);
    public static ushort Min(ushort x, ushort y) => Math.Min(x, y);
    public static int Sign(ushort value) => value == 0 ? 0 : 1;
    public static (ushort Quotient, ushort Remainder) DivRem(ushort left, ushort right) => Math.DivRem(left, right);
    public static bool IsEvenInteger(ushort value) => (value & 1) == 0;
    public static bool IsOddInteger(ushort value) => (value & 1) != 0;
    public static bool IsPow2(ushort value) => BitOperations.IsPow2(value);
    public static ushort Log2(ushort value) => (ushort)BitOperations.Log2((uint)value);
    public static ushort LeadingZeroCount(ushort value) => (ushort)(BitOperations.LeadingZeroCount((uint)value) - 16);
    public static ushort TrailingZeroCount(ushort value) => (ushort)BitOperations.TrailingZeroCount(value | 1 << 16);
    public static ushort PopCount(ushort value) => (ushort)BitOperations.PopCount((uint)value);
    public static ushort RotateLeft(ushort value, int rotateAmount) => Number.RotateLeft(value, rotateAmount, 16);
    public static ushort RotateRight(ushort value, int rotateAmount) => Number.RotateLeft(value, -rotateAmount, 16);
}
