// Complex to and from text, which is <real; imaginary>, and other numbers.
using System.Globalization;

namespace System.Numerics;

public readonly partial struct Complex
{
    public override string ToString() => ToString(null, null);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);
    public string ToString(string format, IFormatProvider provider) => "<" + Real.ToString(format, provider) + "; " + Imaginary.ToString(format, provider) + ">";
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryCopy(ToString(format.ToString(), provider), destination, out charsWritten);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static Complex Parse(string s, IFormatProvider provider) => Parse(s, Number.FloatStyle, provider);
    public static Complex Parse(string s, NumberStyles style, IFormatProvider provider) => Parse(Throw.IfNull(s).AsSpan(), style, provider);
    public static Complex Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, Number.FloatStyle, provider);
    public static bool TryParse(string s, IFormatProvider provider, out Complex result) => TryParse(s, Number.FloatStyle, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out Complex result) => TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out Complex result) => TryParse(s, Number.FloatStyle, provider, out result);

    public static Complex Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider) =>
        TryParse(s, style, provider, out Complex result) ? result : throw new OverflowException();

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out Complex result)
    {
        if (style.HasFlag(NumberStyles.AllowLeadingWhite)) s = s.TrimStart();
        if (style.HasFlag(NumberStyles.AllowTrailingWhite)) s = s.TrimEnd();
        int separator = s.IndexOf(';');
        result = default;
        if (s is not ['<', .., '>'] || separator < 0
            || !double.TryParse(s[1..separator], style, provider, out double re)
            || !double.TryParse(s[(separator + 1)..^1].TrimStart(), style, provider, out double im))
            return false;
        result = new(re, im);
        return true;
    }

    public static Complex CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<Complex>.Create(value, Conversion.Checked);
    public static Complex CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<Complex>.Create(value, Conversion.Saturating);
    public static Complex CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<Complex>.Create(value, Conversion.Truncating);

    static bool IBuiltInNumber<Complex>.TryConvertFrom<TOther>(TOther value, Conversion mode, out Complex result)
    {
        bool known = value is BigInteger || Number.KindOf<TOther>() != NumberType.None;
        result = known ? double.CreateChecked(value) : 0;
        return known;
    }

    // A checked conversion takes a number that is not real for NaN; the others drop its imaginary part.
    static bool IBuiltInNumber<Complex>.TryConvertTo<TOther>(Complex value, Conversion mode, out TOther result)
    {
        result = INumberBase<TOther>.Create(mode == Conversion.Checked && value.Imaginary != 0 ? double.NaN : value.Real, mode);
        return true;
    }

    public static implicit operator Complex(sbyte value) => new(value, 0);
    public static implicit operator Complex(byte value) => new(value, 0);
    public static implicit operator Complex(short value) => new(value, 0);
    public static implicit operator Complex(ushort value) => new(value, 0);
    public static implicit operator Complex(char value) => new(value, 0);
    public static implicit operator Complex(int value) => new(value, 0);
    public static implicit operator Complex(uint value) => new(value, 0);
    public static implicit operator Complex(long value) => new(value, 0);
    public static implicit operator Complex(ulong value) => new(value, 0);
    public static implicit operator Complex(nint value) => new(value, 0);
    public static implicit operator Complex(nuint value) => new(value, 0);
    public static implicit operator Complex(Half value) => new((double)value, 0);
    public static implicit operator Complex(float value) => new(value, 0);
    public static implicit operator Complex(double value) => new(value, 0);
    public static explicit operator Complex(decimal value) => new((double)value, 0);
    public static explicit operator Complex(Int128 value) => new((double)value, 0);
    public static explicit operator Complex(UInt128 value) => new((double)value, 0);
    public static explicit operator Complex(BigInteger value) => new((double)value, 0);
}
