// The unsigned 128-bit integer.
using System.Globalization;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace System;

public readonly struct UInt128 : IBuiltInInteger<UInt128>, IMinMaxValue<UInt128>, IUnsignedNumber<UInt128>
{
    private readonly ulong _lower, _upper;

    public UInt128(ulong upper, ulong lower)
    {
        _lower = lower;
        _upper = upper;
    }

    internal ulong Upper => _upper;

    public static UInt128 MinValue => default;
    public static UInt128 MaxValue => new(ulong.MaxValue, ulong.MaxValue);
    public static UInt128 Zero => default;
    public static UInt128 One => new(0, 1);
    static NumberType INativeNumber.Kind => NumberType.UInt128;

    public static UInt128 operator +(UInt128 left, UInt128 right) =>
        new(left._upper + right._upper + (left._lower + right._lower < left._lower ? 1UL : 0), left._lower + right._lower);

    public static UInt128 operator -(UInt128 left, UInt128 right) =>
        new(left._upper - right._upper - (left._lower < right._lower ? 1UL : 0), left._lower - right._lower);

    public static UInt128 operator *(UInt128 left, UInt128 right) =>
        new(Math.BigMul(left._lower, right._lower, out ulong lower) + left._upper * right._lower + left._lower * right._upper, lower);

    public static UInt128 operator <<(UInt128 value, int shiftAmount) => (shiftAmount & 64) != 0
        ? new(value._lower << shiftAmount, 0)
        : new(value._upper << shiftAmount | value._lower >> 1 >> ~shiftAmount, value._lower << shiftAmount);

    public static UInt128 operator >>(UInt128 value, int shiftAmount) => (shiftAmount & 64) != 0
        ? new(0, value._upper >> shiftAmount)
        : new(value._upper >> shiftAmount, value._lower >> shiftAmount | value._upper << 1 << ~shiftAmount);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern UInt128 Divide(UInt128 left, UInt128 right, out UInt128 remainder);

    public static UInt128 operator &(UInt128 left, UInt128 right) => new(left._upper & right._upper, left._lower & right._lower);
    public static UInt128 operator |(UInt128 left, UInt128 right) => new(left._upper | right._upper, left._lower | right._lower);
    public static UInt128 operator ^(UInt128 left, UInt128 right) => new(left._upper ^ right._upper, left._lower ^ right._lower);
    public static UInt128 operator ~(UInt128 value) => new(~value._upper, ~value._lower);
    public static UInt128 operator >>>(UInt128 value, int shiftAmount) => value >> shiftAmount;
    public static UInt128 operator /(UInt128 left, UInt128 right) => Divide(left, right, out _);
    public static UInt128 operator checked +(UInt128 left, UInt128 right) => right <= ~left ? left + right : throw new OverflowException();
    public static UInt128 operator checked -(UInt128 left, UInt128 right) => right <= left ? left - right : throw new OverflowException();
    public static UInt128 operator checked *(UInt128 left, UInt128 right) => right == Zero || left <= MaxValue / right ? left * right : throw new OverflowException();
    public static UInt128 operator checked /(UInt128 left, UInt128 right) => left / right;
    public static UInt128 operator +(UInt128 value) => value;
    public static UInt128 operator -(UInt128 value) => Zero - value;
    public static UInt128 operator ++(UInt128 value) => value + One;
    public static UInt128 operator --(UInt128 value) => value - One;
    public static UInt128 operator checked -(UInt128 value) => checked(Zero - value);
    public static UInt128 operator checked ++(UInt128 value) => checked(value + One);
    public static UInt128 operator checked --(UInt128 value) => checked(value - One);

    public static UInt128 operator %(UInt128 left, UInt128 right)
    {
        Divide(left, right, out UInt128 remainder);
        return remainder;
    }

    public static bool operator ==(UInt128 left, UInt128 right) => left._lower == right._lower && left._upper == right._upper;
    public static bool operator <(UInt128 left, UInt128 right) => left._upper == right._upper ? left._lower < right._lower : left._upper < right._upper;
    public static bool operator !=(UInt128 left, UInt128 right) => !(left == right);
    public static bool operator <=(UInt128 left, UInt128 right) => !(right < left);
    public static bool operator >(UInt128 left, UInt128 right) => right < left;
    public static bool operator >=(UInt128 left, UInt128 right) => !(left < right);

    public int CompareTo(UInt128 value) => this < value ? -1 : this == value ? 0 : 1;
    public int CompareTo(object value) => Number.CompareToObject(this, value);
    public bool Equals(UInt128 other) => this == other;
    public override bool Equals(object obj) => obj is UInt128 other && this == other;
    public override int GetHashCode() => HashCode.Combine(_lower, _upper);

    public override string ToString() => Number.Format(this, null, null);
    public string ToString(string format) => Number.Format(this, format, null);
    public string ToString(IFormatProvider provider) => Number.Format(this, null, provider);
    public string ToString(string format, IFormatProvider provider) => Number.Format(this, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static UInt128 Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static UInt128 Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static UInt128 Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static UInt128 Parse(string s, NumberStyles style, IFormatProvider provider) => Number.Parse<UInt128>(s, style, provider);
    public static UInt128 Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static UInt128 Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) => Number.Parse<UInt128>(s, style, provider);
    public static UInt128 Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(Number.Decode(utf8Text), provider);
    public static UInt128 Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) => Parse(Number.Decode(utf8Text), style, provider);
    public static bool TryParse(string s, out UInt128 result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out UInt128 result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out UInt128 result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out UInt128 result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out UInt128 result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out UInt128 result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out UInt128 result) => TryParse(Number.Decode(utf8Text), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out UInt128 result) => TryParse(Number.Decode(utf8Text), provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out UInt128 result) =>
        TryParse(Number.Decode(utf8Text), style, provider, out result);

    public static UInt128 CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<UInt128>.Create(value, Conversion.Checked);
    public static UInt128 CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<UInt128>.Create(value, Conversion.Saturating);
    public static UInt128 CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<UInt128>.Create(value, Conversion.Truncating);

    public static explicit operator UInt128(sbyte value) => new((ulong)((long)value >> 63), (ulong)value);
    public static explicit operator checked UInt128(sbyte value) => checked((ulong)value);
    public static implicit operator UInt128(byte value) => new(0, value);
    public static explicit operator UInt128(short value) => new((ulong)((long)value >> 63), (ulong)value);
    public static explicit operator checked UInt128(short value) => checked((ulong)value);
    public static implicit operator UInt128(ushort value) => new(0, value);
    public static explicit operator UInt128(int value) => new((ulong)((long)value >> 63), (ulong)value);
    public static explicit operator checked UInt128(int value) => checked((ulong)value);
    public static implicit operator UInt128(uint value) => new(0, value);
    public static explicit operator UInt128(long value) => new((ulong)((long)value >> 63), (ulong)value);
    public static explicit operator checked UInt128(long value) => checked((ulong)value);
    public static implicit operator UInt128(ulong value) => new(0, value);
    public static implicit operator UInt128(char value) => new(0, value);
    public static explicit operator UInt128(nint value) => new((ulong)((long)value >> 63), (ulong)value);
    public static explicit operator checked UInt128(nint value) => checked((ulong)value);
    public static implicit operator UInt128(nuint value) => new(0, value);
    public static explicit operator UInt128(float value) => Number.Cast<float, UInt128>(value, Conversion.Saturating);
    public static explicit operator checked UInt128(float value) => Number.Cast<float, UInt128>(value);
    public static explicit operator UInt128(double value) => Number.Cast<double, UInt128>(value, Conversion.Saturating);
    public static explicit operator checked UInt128(double value) => Number.Cast<double, UInt128>(value);
    public static explicit operator UInt128(decimal value) => Number.Cast<decimal, UInt128>(value);

    public static explicit operator sbyte(UInt128 value) => (sbyte)value._lower;
    public static explicit operator byte(UInt128 value) => (byte)value._lower;
    public static explicit operator short(UInt128 value) => (short)value._lower;
    public static explicit operator ushort(UInt128 value) => (ushort)value._lower;
    public static explicit operator int(UInt128 value) => (int)value._lower;
    public static explicit operator uint(UInt128 value) => (uint)value._lower;
    public static explicit operator long(UInt128 value) => (long)value._lower;
    public static explicit operator ulong(UInt128 value) => (ulong)value._lower;
    public static explicit operator char(UInt128 value) => (char)value._lower;
    public static explicit operator nint(UInt128 value) => (nint)value._lower;
    public static explicit operator nuint(UInt128 value) => (nuint)value._lower;
    public static explicit operator Int128(UInt128 value) => new(value._upper, value._lower);
    public static explicit operator Half(UInt128 value) => Number.Cast<UInt128, Half>(value);
    public static explicit operator float(UInt128 value) => Number.Cast<UInt128, float>(value);
    public static explicit operator double(UInt128 value) => Number.Cast<UInt128, double>(value);
    public static explicit operator decimal(UInt128 value) => Number.Cast<UInt128, decimal>(value);
    public static explicit operator checked sbyte(UInt128 value) => Number.Cast<UInt128, sbyte>(value);
    public static explicit operator checked byte(UInt128 value) => Number.Cast<UInt128, byte>(value);
    public static explicit operator checked short(UInt128 value) => Number.Cast<UInt128, short>(value);
    public static explicit operator checked ushort(UInt128 value) => Number.Cast<UInt128, ushort>(value);
    public static explicit operator checked int(UInt128 value) => Number.Cast<UInt128, int>(value);
    public static explicit operator checked uint(UInt128 value) => Number.Cast<UInt128, uint>(value);
    public static explicit operator checked long(UInt128 value) => Number.Cast<UInt128, long>(value);
    public static explicit operator checked ulong(UInt128 value) => Number.Cast<UInt128, ulong>(value);
    public static explicit operator checked char(UInt128 value) => (char)checked((ushort)value);
    public static explicit operator checked nint(UInt128 value) => Number.Cast<UInt128, nint>(value);
    public static explicit operator checked nuint(UInt128 value) => Number.Cast<UInt128, nuint>(value);
    public static explicit operator checked Int128(UInt128 value) => Number.Cast<UInt128, Int128>(value);

    public static UInt128 Clamp(UInt128 value, UInt128 min, UInt128 max) => Number.Clamp(value, min, max);
    public static UInt128 Max(UInt128 x, UInt128 y) => x < y ? y : x;
    public static UInt128 Min(UInt128 x, UInt128 y) => x < y ? x : y;
    public static int Sign(UInt128 value) => value.CompareTo(Zero);
    public static (UInt128 Quotient, UInt128 Remainder) DivRem(UInt128 left, UInt128 right) => (left / right, left % right);
    public static bool IsEvenInteger(UInt128 value) => ((int)value & 1) == 0;
    public static bool IsOddInteger(UInt128 value) => ((int)value & 1) != 0;
    public static bool IsPow2(UInt128 value) => value > Zero && PopCount(value) == One;
    public static UInt128 RotateLeft(UInt128 value, int rotateAmount) => value << rotateAmount | value >>> -rotateAmount;
    public static UInt128 RotateRight(UInt128 value, int rotateAmount) => RotateLeft(value, -rotateAmount);
    public static UInt128 Log2(UInt128 value) => 127u - LeadingZeroCount(value | One);
    public static UInt128 PopCount(UInt128 value) => ulong.PopCount(value._lower) + ulong.PopCount(value._upper);
    public static UInt128 LeadingZeroCount(UInt128 value) => ulong.LeadingZeroCount(value._upper) + (value._upper == 0 ? ulong.LeadingZeroCount(value._lower) : 0);
    public static UInt128 TrailingZeroCount(UInt128 value) => ulong.TrailingZeroCount(value._lower) + (value._lower == 0 ? ulong.TrailingZeroCount(value._upper) : 0);

    public static UInt128 BigMul(UInt128 left, UInt128 right, out UInt128 lower)
    {
        lower = left * right;
        return (UInt128)((BigInteger)left * right >> 128);
    }
}
