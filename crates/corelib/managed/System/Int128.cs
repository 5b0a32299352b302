// The signed 128-bit integer. What does not depend on the sign is left to UInt128.
using System.Globalization;
using System.Numerics;

namespace System;

public readonly struct Int128 : IBuiltInInteger<Int128>, IMinMaxValue<Int128>, ISignedNumber<Int128>
{
    private readonly UInt128 _bits;

    public Int128(ulong upper, ulong lower) => _bits = new UInt128(upper, lower);
    private Int128(UInt128 bits) => _bits = bits;

    public static Int128 NegativeOne => -1;
    public static Int128 MinValue => new(1UL << 63, 0);
    public static Int128 MaxValue => ~MinValue;
    public static Int128 Zero => default;
    public static Int128 One => new(0, 1);
    static NumberType INativeNumber.Kind => NumberType.Int128;

    public static Int128 operator +(Int128 left, Int128 right) => new(left._bits + right._bits);
    public static Int128 operator -(Int128 left, Int128 right) => new(left._bits - right._bits);
    public static Int128 operator *(Int128 left, Int128 right) => new(left._bits * right._bits);
    public static Int128 operator &(Int128 left, Int128 right) => new(left._bits & right._bits);
    public static Int128 operator |(Int128 left, Int128 right) => new(left._bits | right._bits);
    public static Int128 operator ^(Int128 left, Int128 right) => new(left._bits ^ right._bits);
    public static Int128 operator ~(Int128 value) => new(~value._bits);
    public static Int128 operator <<(Int128 value, int shiftAmount) => new(value._bits << shiftAmount);
    public static Int128 operator >>>(Int128 value, int shiftAmount) => new(value._bits >> shiftAmount);
    public static Int128 operator >>(Int128 value, int shiftAmount) => IsNegative(value) ? ~(~value >>> shiftAmount) : value >>> shiftAmount;
    public static Int128 operator /(Int128 left, Int128 right) => Signed(left.Magnitude / right.Magnitude, IsNegative(left ^ right));
    public static Int128 operator %(Int128 left, Int128 right) => left - left / right * right;
    public static Int128 operator checked *(Int128 left, Int128 right) => Signed(checked(left.Magnitude * right.Magnitude), IsNegative(left ^ right));
    public static Int128 operator checked +(Int128 left, Int128 right) => left + right < left == IsNegative(right) ? left + right : throw new OverflowException();
    public static Int128 operator checked -(Int128 left, Int128 right) => left - right > left == IsNegative(right) ? left - right : throw new OverflowException();
    public static Int128 operator checked /(Int128 left, Int128 right) => left / right;
    public static Int128 operator +(Int128 value) => value;
    public static Int128 operator -(Int128 value) => Zero - value;
    public static Int128 operator ++(Int128 value) => value + One;
    public static Int128 operator --(Int128 value) => value - One;
    public static Int128 operator checked -(Int128 value) => checked(Zero - value);
    public static Int128 operator checked ++(Int128 value) => checked(value + One);
    public static Int128 operator checked --(Int128 value) => checked(value - One);

    private UInt128 Magnitude => IsNegative(this) ? -_bits : _bits;

    private static Int128 Signed(UInt128 magnitude, bool negative)
    {
        var value = new Int128(negative ? -magnitude : magnitude);
        if (IsNegative(value) != negative && magnitude != default) Throw.Overflow();
        return value;
    }

    public static bool operator ==(Int128 left, Int128 right) => left._bits == right._bits;
    public static bool operator <(Int128 left, Int128 right) => IsNegative(left) == IsNegative(right) ? left._bits < right._bits : IsNegative(left);
    public static bool operator !=(Int128 left, Int128 right) => !(left == right);
    public static bool operator <=(Int128 left, Int128 right) => !(right < left);
    public static bool operator >(Int128 left, Int128 right) => right < left;
    public static bool operator >=(Int128 left, Int128 right) => !(left < right);

    public int CompareTo(Int128 value) => this < value ? -1 : this == value ? 0 : 1;
    public int CompareTo(object value) => Number.CompareToObject(this, value);
    public bool Equals(Int128 other) => this == other;
    public override bool Equals(object obj) => obj is Int128 other && this == other;
    public override int GetHashCode() => _bits.GetHashCode();

    public override string ToString() => Number.Format(this, null, null);
    public string ToString(string format) => Number.Format(this, format, null);
    public string ToString(IFormatProvider provider) => Number.Format(this, null, provider);
    public string ToString(string format, IFormatProvider provider) => Number.Format(this, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static Int128 Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static Int128 Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static Int128 Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static Int128 Parse(string s, NumberStyles style, IFormatProvider provider) => Number.Parse<Int128>(s, style, provider);
    public static Int128 Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static Int128 Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) => Number.Parse<Int128>(s, style, provider);
    public static Int128 Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(Number.Decode(utf8Text), provider);
    public static Int128 Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) => Parse(Number.Decode(utf8Text), style, provider);
    public static bool TryParse(string s, out Int128 result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out Int128 result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out Int128 result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out Int128 result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out Int128 result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out Int128 result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out Int128 result) => TryParse(Number.Decode(utf8Text), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out Int128 result) => TryParse(Number.Decode(utf8Text), provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out Int128 result) =>
        TryParse(Number.Decode(utf8Text), style, provider, out result);

    public static Int128 CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<Int128>.Create(value, Conversion.Checked);
    public static Int128 CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<Int128>.Create(value, Conversion.Saturating);
    public static Int128 CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<Int128>.Create(value, Conversion.Truncating);

    public static implicit operator Int128(sbyte value) => new((ulong)((long)value >> 63), (ulong)value);
    public static implicit operator Int128(byte value) => new(0, value);
    public static implicit operator Int128(short value) => new((ulong)((long)value >> 63), (ulong)value);
    public static implicit operator Int128(ushort value) => new(0, value);
    public static implicit operator Int128(int value) => new((ulong)((long)value >> 63), (ulong)value);
    public static implicit operator Int128(uint value) => new(0, value);
    public static implicit operator Int128(long value) => new((ulong)((long)value >> 63), (ulong)value);
    public static implicit operator Int128(ulong value) => new(0, value);
    public static implicit operator Int128(char value) => new(0, value);
    public static implicit operator Int128(nint value) => new((ulong)((long)value >> 63), (ulong)value);
    public static implicit operator Int128(nuint value) => new(0, value);
    public static explicit operator Int128(float value) => Number.Cast<float, Int128>(value, Conversion.Saturating);
    public static explicit operator checked Int128(float value) => Number.Cast<float, Int128>(value);
    public static explicit operator Int128(double value) => Number.Cast<double, Int128>(value, Conversion.Saturating);
    public static explicit operator checked Int128(double value) => Number.Cast<double, Int128>(value);
    public static explicit operator Int128(decimal value) => Number.Cast<decimal, Int128>(value);

    public static explicit operator sbyte(Int128 value) => (sbyte)value._bits;
    public static explicit operator byte(Int128 value) => (byte)value._bits;
    public static explicit operator short(Int128 value) => (short)value._bits;
    public static explicit operator ushort(Int128 value) => (ushort)value._bits;
    public static explicit operator int(Int128 value) => (int)value._bits;
    public static explicit operator uint(Int128 value) => (uint)value._bits;
    public static explicit operator long(Int128 value) => (long)value._bits;
    public static explicit operator ulong(Int128 value) => (ulong)value._bits;
    public static explicit operator char(Int128 value) => (char)value._bits;
    public static explicit operator nint(Int128 value) => (nint)value._bits;
    public static explicit operator nuint(Int128 value) => (nuint)value._bits;
    public static explicit operator UInt128(Int128 value) => value._bits;
    public static explicit operator Half(Int128 value) => Number.Cast<Int128, Half>(value);
    public static explicit operator float(Int128 value) => Number.Cast<Int128, float>(value);
    public static explicit operator double(Int128 value) => Number.Cast<Int128, double>(value);
    public static explicit operator decimal(Int128 value) => Number.Cast<Int128, decimal>(value);
    public static explicit operator checked sbyte(Int128 value) => Number.Cast<Int128, sbyte>(value);
    public static explicit operator checked byte(Int128 value) => Number.Cast<Int128, byte>(value);
    public static explicit operator checked short(Int128 value) => Number.Cast<Int128, short>(value);
    public static explicit operator checked ushort(Int128 value) => Number.Cast<Int128, ushort>(value);
    public static explicit operator checked int(Int128 value) => Number.Cast<Int128, int>(value);
    public static explicit operator checked uint(Int128 value) => Number.Cast<Int128, uint>(value);
    public static explicit operator checked long(Int128 value) => Number.Cast<Int128, long>(value);
    public static explicit operator checked ulong(Int128 value) => Number.Cast<Int128, ulong>(value);
    public static explicit operator checked char(Int128 value) => (char)checked((ushort)value);
    public static explicit operator checked nint(Int128 value) => Number.Cast<Int128, nint>(value);
    public static explicit operator checked nuint(Int128 value) => Number.Cast<Int128, nuint>(value);
    public static explicit operator checked UInt128(Int128 value) => Number.Cast<Int128, UInt128>(value);

    public static Int128 Abs(Int128 value) => !IsNegative(value) ? value : value != MinValue ? -value : Number.NegatedMinimum<Int128>();
    public static Int128 CopySign(Int128 value, Int128 sign) => Number.CopySign(value, sign);
    public static Int128 MaxMagnitude(Int128 x, Int128 y) => Number.MaxMagnitude(x, y);
    public static Int128 MinMagnitude(Int128 x, Int128 y) => Number.MinMagnitude(x, y);
    public static bool IsNegative(Int128 value) => (long)value._bits.Upper < 0;
    public static bool IsPositive(Int128 value) => !IsNegative(value);
    public static Int128 Clamp(Int128 value, Int128 min, Int128 max) => Number.Clamp(value, min, max);
    public static Int128 Max(Int128 x, Int128 y) => x < y ? y : x;
    public static Int128 Min(Int128 x, Int128 y) => x < y ? x : y;
    public static int Sign(Int128 value) => value.CompareTo(Zero);
    public static (Int128 Quotient, Int128 Remainder) DivRem(Int128 left, Int128 right) => (left / right, left % right);
    public static bool IsEvenInteger(Int128 value) => ((int)value & 1) == 0;
    public static bool IsOddInteger(Int128 value) => ((int)value & 1) != 0;
    public static bool IsPow2(Int128 value) => value > Zero && PopCount(value) == One;
    public static Int128 RotateLeft(Int128 value, int rotateAmount) => value << rotateAmount | value >>> -rotateAmount;
    public static Int128 RotateRight(Int128 value, int rotateAmount) => RotateLeft(value, -rotateAmount);
    public static Int128 Log2(Int128 value) => new(UInt128.Log2(Number.NonNegative(value)._bits));
    public static Int128 PopCount(Int128 value) => new(UInt128.PopCount(value._bits));
    public static Int128 LeadingZeroCount(Int128 value) => new(UInt128.LeadingZeroCount(value._bits));
    public static Int128 TrailingZeroCount(Int128 value) => new(UInt128.TrailingZeroCount(value._bits));

    public static Int128 BigMul(Int128 left, Int128 right, out Int128 lower)
    {
        lower = left * right;
        return (Int128)((BigInteger)left * right >> 128);
    }
}
