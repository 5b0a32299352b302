// The operators and conversions of Half.
namespace System;

public readonly partial struct Half
{
    public static Half operator +(Half left, Half right) => (Half)((float)left + (float)right);
    public static Half operator -(Half left, Half right) => (Half)((float)left - (float)right);
    public static Half operator *(Half left, Half right) => (Half)((float)left * (float)right);
    public static Half operator /(Half left, Half right) => (Half)((float)left / (float)right);
    public static Half operator %(Half left, Half right) => (Half)((float)left % (float)right);
    public static Half operator +(Half value) => value;
    public static Half operator -(Half value) => new((ushort)(value._bits ^ 0x8000));
    public static Half operator ++(Half value) => value + One;
    public static Half operator --(Half value) => value - One;
    public static bool operator ==(Half left, Half right) => (float)left == (float)right;
    public static bool operator !=(Half left, Half right) => (float)left != (float)right;
    public static bool operator <(Half left, Half right) => (float)left < (float)right;
    public static bool operator <=(Half left, Half right) => (float)left <= (float)right;
    public static bool operator >(Half left, Half right) => (float)left > (float)right;
    public static bool operator >=(Half left, Half right) => (float)left >= (float)right;

    public static explicit operator Half(double value) => Number.Cast<double, Half>(value);
    public static explicit operator Half(float value) => (Half)(double)value;
    public static explicit operator Half(decimal value) => (Half)(double)value;
    public static implicit operator Half(sbyte value) => (Half)(double)value;
    public static implicit operator Half(byte value) => (Half)(double)value;
    public static explicit operator Half(short value) => (Half)(double)value;
    public static explicit operator Half(ushort value) => (Half)(double)value;
    public static explicit operator Half(char value) => (Half)(double)value;
    public static explicit operator Half(int value) => (Half)(double)value;
    public static explicit operator Half(uint value) => (Half)(double)value;
    public static explicit operator Half(long value) => (Half)(double)value;
    public static explicit operator Half(ulong value) => (Half)(double)value;
    public static explicit operator Half(nint value) => (Half)(double)value;
    public static explicit operator Half(nuint value) => (Half)(double)value;

    public static explicit operator float(Half value) => Number.Cast<Half, float>(value);
    public static explicit operator double(Half value) => (double)(float)value;
    public static explicit operator decimal(Half value) => (decimal)(float)value;
    public static explicit operator sbyte(Half value) => (sbyte)(float)value;
    public static explicit operator byte(Half value) => (byte)(float)value;
    public static explicit operator short(Half value) => (short)(float)value;
    public static explicit operator ushort(Half value) => (ushort)(float)value;
    public static explicit operator char(Half value) => (char)(float)value;
    public static explicit operator int(Half value) => (int)(float)value;
    public static explicit operator uint(Half value) => (uint)(float)value;
    public static explicit operator long(Half value) => (long)(float)value;
    public static explicit operator ulong(Half value) => (ulong)(float)value;
    public static explicit operator nint(Half value) => (nint)(float)value;
    public static explicit operator nuint(Half value) => (nuint)(float)value;
    public static explicit operator Int128(Half value) => (Int128)(float)value;
    public static explicit operator UInt128(Half value) => (UInt128)(float)value;

    public static explicit operator checked sbyte(Half value) => checked((sbyte)(float)value);
    public static explicit operator checked byte(Half value) => checked((byte)(float)value);
    public static explicit operator checked short(Half value) => checked((short)(float)value);
    public static explicit operator checked ushort(Half value) => checked((ushort)(float)value);
    public static explicit operator checked char(Half value) => checked((char)(float)value);
    public static explicit operator checked int(Half value) => checked((int)(float)value);
    public static explicit operator checked uint(Half value) => checked((uint)(float)value);
    public static explicit operator checked long(Half value) => checked((long)(float)value);
    public static explicit operator checked ulong(Half value) => checked((ulong)(float)value);
    public static explicit operator checked nint(Half value) => checked((nint)(float)value);
    public static explicit operator checked nuint(Half value) => checked((nuint)(float)value);
    public static explicit operator checked Int128(Half value) => checked((Int128)(float)value);
    public static explicit operator checked UInt128(Half value) => checked((UInt128)(float)value);
}
