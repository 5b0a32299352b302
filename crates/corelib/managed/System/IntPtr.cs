// The signed integer of a pointer's size, which is 64 bits on every host.
using System.Globalization;
using System.Numerics;

namespace System;

public readonly unsafe struct IntPtr : ISignedPrimitive<nint>
{
    private readonly nint _value;

    public static readonly nint Zero;
    public static nint MinValue => unchecked((nint)long.MinValue);
    public static nint MaxValue => unchecked((nint)long.MaxValue);
    public static int Size => 8;

    public IntPtr(int value) => _value = value;
    public IntPtr(long value) => _value = (nint)value;
    public IntPtr(void* value) => _value = (nint)value;

    public int ToInt32() => checked((int)_value);
    public long ToInt64() => _value;
    public void* ToPointer() => (void*)_value;
    public static nint Add(nint pointer, int offset) => pointer + (nint)offset;
    public static nint Subtract(nint pointer, int offset) => pointer - (nint)offset;

    // Compilers before C# 11 call these.
    public static explicit operator nint(int value) => value;
    public static explicit operator nint(long value) => (nint)value;
    public static explicit operator nint(void* value) => (nint)value;
    public static explicit operator int(nint value) => value.ToInt32();
    public static explicit operator long(nint value) => value;
    public static explicit operator void*(nint value) => (void*)value;
    public static nint operator +(nint pointer, int offset) => Add(pointer, offset);
    public static nint operator -(nint pointer, int offset) => Subtract(pointer, offset);
    public static bool operator ==(nint value1, nint value2) => (long)value1 == (long)value2;
    public static bool operator !=(nint value1, nint value2) => (long)value1 != (long)value2;

    static NumberType INativeNumber.Kind => NumberType.Int64;
    static long IPrimitiveInteger<nint>.Widen(nint value) => value;
    static nint IPrimitiveInteger<nint>.Wrap(long value) => (nint)value;

    public int CompareTo(nint value) => _value < value ? -1 : _value > value ? 1 : 0;
    public int CompareTo(object value) => Number.CompareToObject(this, value);
    public bool Equals(nint obj) => _value == obj;
    public override bool Equals(object obj) => obj is nint other && _value == other;
    public override int GetHashCode() => (int)_value ^ (int)(_value >> 32);

    public override string ToString() => Number.Format(_value);
    public string ToString(string format) => Number.Format(this, format, null);
    public string ToString(IFormatProvider provider) => Number.Format(this, null, provider);
    public string ToString(string format, IFormatProvider provider) => Number.Format(this, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static nint Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static nint Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static nint Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static nint Parse(string s, NumberStyles style, IFormatProvider provider) => Number.Parse<nint>(s, style, provider);
    public static nint Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static nint Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) => Number.Parse<nint>(s, style, provider);
    public static nint Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(Number.Decode(utf8Text), provider);
    public static nint Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) => Parse(Number.Decode(utf8Text), style, provider);
    public static bool TryParse(string s, out nint result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out nint result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out nint result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out nint result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out nint result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out nint result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out nint result) => TryParse(Number.Decode(utf8Text), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out nint result) => TryParse(Number.Decode(utf8Text), provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out nint result) =>
        TryParse(Number.Decode(utf8Text), style, provider, out result);

    public static nint CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<nint>.Create(value, Conversion.Checked);
    public static nint CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<nint>.Create(value, Conversion.Saturating);
    public static nint CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<nint>.Create(value, Conversion.Truncating);

    public static nint Abs(nint value) => Math.Abs(value);
    public static nint CopySign(nint value, nint sign) => Number.CopySign(value, sign);
    public static nint MaxMagnitude(nint x, nint y) => Number.MaxMagnitude(x, y);
    public static nint MinMagnitude(nint x, nint y) => Number.MinMagnitude(x, y);
    public static bool IsNegative(nint value) => value < 0;
    public static bool IsPositive(nint value) => value >= 0;
    public static nint BigMul(nint left, nint right, out nint lower)
    {
        long upper = Math.BigMul(left, right, out long low);
        lower = (nint)low;
        return (nint)upper;
    }

    public static nint Clamp(nint value, nint min, nint max) => Math.Clamp(value, min, max);
    public static nint Max(nint x, nint y) => Math.Max(x, y);
    public static nint Min(nint x, nint y) => Math.Min(x, y);
    public static int Sign(nint value) => Math.Sign(value);
    public static (nint Quotient, nint Remainder) DivRem(nint left, nint right) => Math.DivRem(left, right);
    public static bool IsEvenInteger(nint value) => (value & 1) == 0;
    public static bool IsOddInteger(nint value) => (value & 1) != 0;
    public static bool IsPow2(nint value) => BitOperations.IsPow2(value);
    public static nint Log2(nint value) => BitOperations.Log2((ulong)Number.NonNegative(value));
    public static nint LeadingZeroCount(nint value) => BitOperations.LeadingZeroCount((ulong)value);
    public static nint TrailingZeroCount(nint value) => BitOperations.TrailingZeroCount((ulong)value);
    public static nint PopCount(nint value) => BitOperations.PopCount((ulong)value);
    public static nint RotateLeft(nint value, int rotateAmount) => (nint)BitOperations.RotateLeft((ulong)value, rotateAmount);
    public static nint RotateRight(nint value, int rotateAmount) => (nint)BitOperations.RotateRight((ulong)value, rotateAmount);
}
