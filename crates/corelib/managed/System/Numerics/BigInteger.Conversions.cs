// BigInteger to and from text, bytes and other numbers.
using System.Globalization;
using System.Runtime.CompilerServices;

namespace System.Numerics;

public readonly partial struct BigInteger
{
    public BigInteger(int value) => _small = value;
    public BigInteger(uint value) => _small = value;
    public BigInteger(long value) => _small = value;
    public BigInteger(ulong value) => this = value <= long.MaxValue ? new((long)value) : From(value);
    public BigInteger(float value) => this = From(value);
    public BigInteger(double value) => this = From(value);
    public BigInteger(decimal value) => this = From(value);
    public BigInteger(byte[] value) : this(Throw.IfNull(value).AsSpan()) { }

    public BigInteger(ReadOnlySpan<byte> value, bool isUnsigned = false, bool isBigEndian = false)
    {
        Span<byte> bytes = new byte[value.Length + (isUnsigned ? 1 : 0)];
        value.CopyTo(bytes);
        if (isBigEndian) bytes[..value.Length].Reverse();
        _magnitude = FromValue(NumberType.BigInteger, bytes, out _small);
    }

    public int GetByteCount(bool isUnsigned = false) => isUnsigned && Sign < 0
        ? throw new OverflowException("Negative values do not have an unsigned representation.")
        : Math.Max(1, (int)((GetBitLength() + (isUnsigned ? 7 : 8)) / 8));

    public byte[] ToByteArray() => ToBytes(_small, _magnitude);

    public byte[] ToByteArray(bool isUnsigned = false, bool isBigEndian = false)
    {
        Span<byte> bytes = ToByteArray().AsSpan(0, GetByteCount(isUnsigned));
        if (isBigEndian) bytes.Reverse();
        return bytes.ToArray();
    }

    public bool TryWriteBytes(Span<byte> destination, out int bytesWritten, bool isUnsigned = false, bool isBigEndian = false) =>
        Number.TryWrite(this, GetByteCount(isUnsigned), isBigEndian, destination, out bytesWritten);

    public override string ToString() => ToString(null, null);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format, IFormatProvider provider) =>
        Number.FormatValue(NumberType.BigInteger, ToByteArray(), format, NumberFormatInfo.SymbolsOf(provider));

    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null)
    {
        // Callers retry with more room, so a try that must fail is not worth its digits. Only formats can drop some.
        charsWritten = 0;
        if (format.IsEmpty && GetBitLength() * 0.3 > destination.Length) return false;
        return Number.TryCopy(ToString(format.ToString(), provider), destination, out charsWritten);
    }

    public static BigInteger Parse(string value) => Parse(value, NumberStyles.Integer, null);
    public static BigInteger Parse(string value, NumberStyles style) => Parse(value, style, null);
    public static BigInteger Parse(string value, IFormatProvider provider) => Parse(value, NumberStyles.Integer, provider);
    public static BigInteger Parse(string value, NumberStyles style, IFormatProvider provider) => Parse(Throw.IfNull(value).AsSpan(), style, provider);
    public static BigInteger Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static bool TryParse(string value, out BigInteger result) => TryParse(value, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out BigInteger result) => TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string value, NumberStyles style, IFormatProvider provider, out BigInteger result) => TryParse(value.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> value, out BigInteger result) => TryParse(value, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out BigInteger result) => TryParse(s, NumberStyles.Integer, provider, out result);

    public static BigInteger Parse(ReadOnlySpan<char> value, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        new(ParseBytes(value, style, NumberFormatInfo.SymbolsOf(provider), throws: true));

    public static bool TryParse(ReadOnlySpan<char> value, NumberStyles style, IFormatProvider provider, out BigInteger result)
    {
        byte[] bytes = ParseBytes(value, style, NumberFormatInfo.SymbolsOf(provider), throws: false);
        result = new BigInteger(bytes.AsSpan());
        return bytes is not null;
    }

    public static BigInteger CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<BigInteger>.Create(value, Conversion.Checked);
    public static BigInteger CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<BigInteger>.Create(value, Conversion.Saturating);
    public static BigInteger CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<BigInteger>.Create(value, Conversion.Truncating);

    static bool IBuiltInNumber<BigInteger>.TryConvertFrom<TOther>(TOther value, Conversion mode, out BigInteger result)
    {
        bool known = Number.KindOf<TOther>() != NumberType.None;
        result = known && (mode == Conversion.Checked || !TOther.IsNaN(value)) ? From(value) : default;
        return known;
    }

    static bool IBuiltInNumber<BigInteger>.TryConvertTo<TOther>(BigInteger value, Conversion mode, out TOther result)
    {
        bool known = Number.KindOf<TOther>() != NumberType.None;
        result = known ? value.To<TOther>(mode) : default;
        return known;
    }

    private static BigInteger From<T>(T value) => new(FromValue(Number.KindOf<T>(), Number.BytesOf(ref value), out long small), small);

    private T To<T>(Conversion mode = Conversion.Checked)
    {
        T result = default;
        Number.ConvertValue(NumberType.BigInteger, ToByteArray(), Number.KindOf<T>(), Number.BytesOf(ref result), mode);
        return result;
    }

    public static implicit operator BigInteger(sbyte value) => new(value);
    public static implicit operator BigInteger(byte value) => new((uint)value);
    public static implicit operator BigInteger(short value) => new(value);
    public static implicit operator BigInteger(ushort value) => new((uint)value);
    public static implicit operator BigInteger(int value) => new(value);
    public static implicit operator BigInteger(uint value) => new(value);
    public static implicit operator BigInteger(long value) => new(value);
    public static implicit operator BigInteger(ulong value) => new(value);
    public static implicit operator BigInteger(char value) => new((uint)value);
    public static implicit operator BigInteger(nint value) => new(value);
    public static implicit operator BigInteger(nuint value) => new(value);
    public static implicit operator BigInteger(Int128 value) => From(value);
    public static implicit operator BigInteger(UInt128 value) => From(value);
    public static explicit operator BigInteger(Half value) => From(value);
    public static explicit operator BigInteger(float value) => From(value);
    public static explicit operator BigInteger(double value) => From(value);
    public static explicit operator BigInteger(decimal value) => From(value);
    public static explicit operator BigInteger(Complex value) => value.Imaginary == 0 ? From(value.Real) : throw new OverflowException();

    public static explicit operator int(BigInteger value) => value._magnitude is null && value._small == (int)value._small ? (int)value._small : value.To<int>();
    public static explicit operator long(BigInteger value) => value._magnitude is null ? value._small : value.To<long>();
    public static explicit operator sbyte(BigInteger value) => checked((sbyte)(int)value);
    public static explicit operator byte(BigInteger value) => checked((byte)(int)value);
    public static explicit operator short(BigInteger value) => checked((short)(int)value);
    public static explicit operator ushort(BigInteger value) => checked((ushort)(int)value);
    public static explicit operator uint(BigInteger value) => value.To<uint>();
    public static explicit operator ulong(BigInteger value) => value.To<ulong>();
    public static explicit operator char(BigInteger value) => checked((char)(int)value);
    public static explicit operator nint(BigInteger value) => value.To<nint>();
    public static explicit operator nuint(BigInteger value) => value.To<nuint>();
    public static explicit operator Int128(BigInteger value) => value.To<Int128>();
    public static explicit operator UInt128(BigInteger value) => value.To<UInt128>();
    public static explicit operator Half(BigInteger value) => value.To<Half>();
    public static explicit operator float(BigInteger value) => value.To<float>();
    public static explicit operator double(BigInteger value) => value.To<double>();
    public static explicit operator decimal(BigInteger value) => value.To<decimal>();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern uint[] FromValue(NumberType kind, Span<byte> value, out long small);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern byte[] ToBytes(long small, uint[] magnitude);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern byte[] ParseBytes(ReadOnlySpan<char> text, NumberStyles style, byte[] symbols, bool throws);
}
