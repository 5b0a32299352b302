// The unsigned integer of a pointer's size, which is 64 bits on every host.
using System.Globalization;
using System.Numerics;

namespace System;

public readonly unsafe struct UIntPtr : IUnsigned64<nuint>
{
    private readonly nuint _value;

    public static readonly nuint Zero;
    public static nuint MinValue => unchecked((nuint)ulong.MinValue);
    public static nuint MaxValue => unchecked((nuint)ulong.MaxValue);
    public static int Size => 8;

    public UIntPtr(uint value) => _value = value;
    public UIntPtr(ulong value) => _value = (nuint)value;
    public UIntPtr(void* value) => _value = (nuint)value;

    public uint ToUInt32() => checked((uint)_value);
    public ulong ToUInt64() => _value;
    public void* ToPointer() => (void*)_value;
    public static nuint Add(nuint pointer, int offset) => pointer + (nuint)offset;
    public static nuint Subtract(nuint pointer, int offset) => pointer - (nuint)offset;

    // Compilers before C# 11 call these.
    public static explicit operator nuint(uint value) => value;
    public static explicit operator nuint(ulong value) => (nuint)value;
    public static explicit operator nuint(void* value) => (nuint)value;
    public static explicit operator uint(nuint value) => value.ToUInt32();
    public static explicit operator ulong(nuint value) => value;
    public static explicit operator void*(nuint value) => (void*)value;
    public static nuint operator +(nuint pointer, int offset) => Add(pointer, offset);
    public static nuint operator -(nuint pointer, int offset) => Subtract(pointer, offset);
    public static bool operator ==(nuint value1, nuint value2) => (ulong)value1 == (ulong)value2;
    public static bool operator !=(nuint value1, nuint value2) => (ulong)value1 != (ulong)value2;

    static NumberType INativeNumber.Kind => NumberType.UInt64;
    static long IPrimitiveInteger<nuint>.Widen(nuint value) => (long)value;
    static nuint IPrimitiveInteger<nuint>.Wrap(long value) => (nuint)value;

    public int CompareTo(nuint value) => _value < value ? -1 : _value > value ? 1 : 0;
    public int CompareTo(object value) => Number.CompareToObject(this, value);
    public bool Equals(nuint obj) => _value == obj;
    public override bool Equals(object obj) => obj is nuint other && _value == other;
    public override int GetHashCode() => (int)_value ^ (int)(_value >> 32);

    public override string ToString() => Number.Format(this, null, null);
    public string ToString(string format) => Number.Format(this, format, null);
    public string ToString(IFormatProvider provider) => Number.Format(this, null, provider);
    public string ToString(string format, IFormatProvider provider) => Number.Format(this, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static nuint Parse(string s) => Parse(s, NumberStyles.Integer, null);
    public static nuint Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static nuint Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static nuint Parse(string s, NumberStyles style, IFormatProvider provider) => Number.Parse<nuint>(s, style, provider);
    public static nuint Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static nuint Parse(ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) => Number.Parse<nuint>(s, style, provider);
    public static nuint Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(Number.Decode(utf8Text), provider);
    public static nuint Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) => Parse(Number.Decode(utf8Text), style, provider);
    public static bool TryParse(string s, out nuint result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out nuint result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out nuint result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out nuint result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out nuint result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out nuint result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out nuint result) => TryParse(Number.Decode(utf8Text), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out nuint result) => TryParse(Number.Decode(utf8Text), provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out nuint result) =>
        TryParse(Number.Decode(utf8Text), style, provider, out result);

    public static nuint CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<nuint>.Create(value, Conversion.Checked);
    public static nuint CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<nuint>.Create(value, Conversion.Saturating);
    public static nuint CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<nuint>.Create(value, Conversion.Truncating);

    public static nuint BigMul(nuint left, nuint right, out nuint lower)
    {
        ulong upper = Math.BigMul(left, right, out ulong low);
        lower = (nuint)low;
        return (nuint)upper;
    }

    public static nuint Clamp(nuint value, nuint min, nuint max) => Math.Clamp(value, min, max);
    public static nuint Max(nuint x, nuint y) => Math.Max(x, y);
    public static nuint Min(nuint x, nuint y) => Math.Min(x, y);
    public static int Sign(nuint value) => value == 0 ? 0 : 1;
    public static (nuint Quotient, nuint Remainder) DivRem(nuint left, nuint right) => Math.DivRem(left, right);
    public static bool IsEvenInteger(nuint value) => (value & 1) == 0;
    public static bool IsOddInteger(nuint value) => (value & 1) != 0;
    public static bool IsPow2(nuint value) => BitOperations.IsPow2(value);
    public static nuint Log2(nuint value) => (nuint)BitOperations.Log2((ulong)value);
    public static nuint LeadingZeroCount(nuint value) => (nuint)BitOperations.LeadingZeroCount((ulong)value);
    public static nuint TrailingZeroCount(nuint value) => (nuint)BitOperations.TrailingZeroCount((ulong)value);
    public static nuint PopCount(nuint value) => (nuint)BitOperations.PopCount((ulong)value);
    public static nuint RotateLeft(nuint value, int rotateAmount) => (nuint)BitOperations.RotateLeft((ulong)value, rotateAmount);
    public static nuint RotateRight(nuint value, int rotateAmount) => (nuint)BitOperations.RotateRight((ulong)value, rotateAmount);
}
