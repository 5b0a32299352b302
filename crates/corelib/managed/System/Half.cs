// The IEEE 754 binary16 number, which computes in a float.
using System.Globalization;
using System.Numerics;

namespace System;

public readonly partial struct Half : IPrimitiveFloat<Half>
{
    private readonly ushort _bits;

    private Half(ushort bits) => _bits = bits;

    public static Half Zero => new(0x0000);
    public static Half One => new(0x3C00);
    public static Half NegativeOne => new(0xBC00);
    public static Half MultiplicativeIdentity => new(0x3C00);
    public static Half MinValue => new(0xFBFF);
    public static Half MaxValue => new(0x7BFF);
    public static Half Epsilon => new(0x0001);
    public static Half NegativeZero => new(0x8000);
    public static Half NegativeInfinity => new(0xFC00);
    public static Half PositiveInfinity => new(0x7C00);
    public static Half NaN => new(0xFE00);
    public static Half E => new(0x4170);
    public static Half Pi => new(0x4248);
    public static Half Tau => new(0x4648);

    static NumberType INativeNumber.Kind => NumberType.Half;
    static int IPrimitiveFloat<Half>.FractionBits => 10;
    static double IPrimitiveFloat<Half>.Widen(Half value) => (double)value;
    static Half IPrimitiveFloat<Half>.Narrow(double value) => (Half)value;
    static long IPrimitiveFloat<Half>.ToBits(Half value) => (short)value._bits;
    static Half IPrimitiveFloat<Half>.FromBits(long bits) => new((ushort)bits);

    public int CompareTo(Half other) => ((float)this).CompareTo((float)other);
    public bool Equals(Half other) => ((float)this).Equals((float)other);
    public override int GetHashCode() => IsNaN(this) || this == Zero ? _bits & 0x7C00 : _bits;
    public int CompareTo(object value) => Number.CompareToObject(this, value);
    public override bool Equals(object obj) => obj is Half other && Equals(other);

    public override string ToString() => Number.Format(this, null, null);
    public string ToString(string format) => Number.Format(this, format, null);
    public string ToString(IFormatProvider provider) => Number.Format(this, null, provider);
    public string ToString(string format, IFormatProvider provider) => Number.Format(this, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static Half Parse(string s) => Parse(s, Number.FloatStyle, null);
    public static Half Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static Half Parse(string s, IFormatProvider provider) => Parse(s, Number.FloatStyle, provider);
    public static Half Parse(string s, NumberStyles style, IFormatProvider provider) => Number.Parse<Half>(s, style, provider);
    public static Half Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, Number.FloatStyle, provider);
    public static Half Parse(ReadOnlySpan<char> s, NumberStyles style = Number.FloatStyle, IFormatProvider provider = null) => Number.Parse<Half>(s, style, provider);
    public static Half Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(Number.Decode(utf8Text), provider);
    public static Half Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) => Parse(Number.Decode(utf8Text), style, provider);
    public static bool TryParse(string s, out Half result) => TryParse(s, Number.FloatStyle, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out Half result) => TryParse(s, Number.FloatStyle, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out Half result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out Half result) => TryParse(s, Number.FloatStyle, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out Half result) => TryParse(s, Number.FloatStyle, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out Half result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out Half result) => TryParse(Number.Decode(utf8Text), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out Half result) => TryParse(Number.Decode(utf8Text), provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out Half result) =>
        TryParse(Number.Decode(utf8Text), style, provider, out result);

    public static Half CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<Half>.Create(value, Conversion.Checked);
    public static Half CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<Half>.Create(value, Conversion.Saturating);
    public static Half CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<Half>.Create(value, Conversion.Truncating);
    public static TInteger ConvertToInteger<TInteger>(Half value) where TInteger : IBinaryInteger<TInteger> => TInteger.CreateSaturating(value);
    public static TInteger ConvertToIntegerNative<TInteger>(Half value) where TInteger : IBinaryInteger<TInteger> => TInteger.CreateSaturating(value);

    public static bool IsNaN(Half value) => value != value;
    public static bool IsFinite(Half value) => Abs(value) < PositiveInfinity;
    public static bool IsInfinity(Half value) => Abs(value) == PositiveInfinity;
    public static bool IsPositiveInfinity(Half value) => value == PositiveInfinity;
    public static bool IsNegativeInfinity(Half value) => value == NegativeInfinity;
    public static bool IsNegative(Half value) => (short)value._bits < 0;
    public static bool IsPositive(Half value) => !IsNegative(value);
    public static bool IsRealNumber(Half value) => !IsNaN(value);
    public static bool IsNormal(Half value) => IsFinite(value) && Abs(value) >= new Half(0x0400);
    public static bool IsSubnormal(Half value) => value != default && Abs(value) < new Half(0x0400);
    public static bool IsInteger(Half value) => IsFinite(value) && value == Truncate(value);
    public static bool IsEvenInteger(Half value) => (double)value % 2 == 0;
    public static bool IsOddInteger(Half value) => (double)Abs(value) % 2 == 1;
    public static bool IsPow2(Half value) => value > Zero && IsFinite(value) && value == ScaleB(One, ILogB(value));

    public static Half Abs(Half value) => (Half)float.Abs((float)value);
    public static int Sign(Half value) => float.Sign((float)value);
    public static Half CopySign(Half value, Half sign) => (Half)float.CopySign((float)value, (float)sign);
    public static Half Clamp(Half value, Half min, Half max) => Number.Clamp(value, min, max);
    public static Half ClampNative(Half value, Half min, Half max) => Number.Clamp(value, min, max);
    public static Half Max(Half x, Half y) => (Half)float.Max((float)x, (float)y);
    public static Half MaxNative(Half x, Half y) => x > y ? x : y;
    public static Half MaxNumber(Half x, Half y) => Number.MaxNumber(x, y);
    public static Half MaxMagnitude(Half x, Half y) => Number.MaxMagnitude(x, y);
    public static Half MaxMagnitudeNumber(Half x, Half y) => IsNaN(y) ? x : IsNaN(x) ? y : MaxMagnitude(x, y);
    public static Half Min(Half x, Half y) => (Half)float.Min((float)x, (float)y);
    public static Half MinNative(Half x, Half y) => x < y ? x : y;
    public static Half MinNumber(Half x, Half y) => Number.MinNumber(x, y);
    public static Half MinMagnitude(Half x, Half y) => Number.MinMagnitude(x, y);
    public static Half MinMagnitudeNumber(Half x, Half y) => IsNaN(y) ? x : IsNaN(x) ? y : MinMagnitude(x, y);

    public static Half Ceiling(Half x) => (Half)float.Ceiling((float)x);
    public static Half Floor(Half x) => (Half)float.Floor((float)x);
    public static Half Truncate(Half x) => (Half)float.Truncate((float)x);
    public static Half Round(Half x) => (Half)float.Round((float)x);
    public static Half Round(Half x, int digits) => (Half)float.Round((float)x, digits);
    public static Half Round(Half x, MidpointRounding mode) => (Half)float.Round((float)x, mode);
    public static Half Round(Half x, int digits, MidpointRounding mode) => (Half)float.Round((float)x, digits, mode);
    public static Half BitIncrement(Half x) => Number.NextUp(x);
    public static Half BitDecrement(Half x) => -Number.NextUp(-x);
    public static int ILogB(Half x) => float.ILogB((float)x);
    public static Half ScaleB(Half x, int n) => (Half)float.ScaleB((float)x, n);
    public static Half Ieee754Remainder(Half left, Half right) => (Half)float.Ieee754Remainder((float)left, (float)right);
    public static Half FusedMultiplyAdd(Half left, Half right, Half addend) => (Half)float.FusedMultiplyAdd((float)left, (float)right, (float)addend);
    public static Half MultiplyAddEstimate(Half left, Half right, Half addend) => FusedMultiplyAdd(left, right, addend);
    public static Half Lerp(Half value1, Half value2, Half amount) => (Half)float.Lerp((float)value1, (float)value2, (float)amount);
    public static Half ReciprocalEstimate(Half x) => (Half)float.ReciprocalEstimate((float)x);
    public static Half ReciprocalSqrtEstimate(Half x) => (Half)float.ReciprocalSqrtEstimate((float)x);

    public static Half Sqrt(Half x) => (Half)float.Sqrt((float)x);
    public static Half Cbrt(Half x) => (Half)float.Cbrt((float)x);
    public static Half Pow(Half x, Half y) => (Half)float.Pow((float)x, (float)y);
    public static Half Hypot(Half x, Half y) => (Half)float.Hypot((float)x, (float)y);
    public static Half RootN(Half x, int n) => (Half)float.RootN((float)x, n);
    public static Half Exp(Half x) => (Half)float.Exp((float)x);
    public static Half Exp2(Half x) => (Half)float.Exp2((float)x);
    public static Half Exp10(Half x) => (Half)float.Exp10((float)x);
    public static Half ExpM1(Half x) => (Half)float.ExpM1((float)x);
    public static Half Exp2M1(Half x) => (Half)float.Exp2M1((float)x);
    public static Half Exp10M1(Half x) => (Half)float.Exp10M1((float)x);
    public static Half Log(Half x) => (Half)float.Log((float)x);
    public static Half Log(Half x, Half newBase) => (Half)float.Log((float)x, (float)newBase);
    public static Half Log2(Half x) => (Half)float.Log2((float)x);
    public static Half Log10(Half x) => (Half)float.Log10((float)x);
    public static Half LogP1(Half x) => (Half)float.LogP1((float)x);
    public static Half Log2P1(Half x) => (Half)float.Log2P1((float)x);
    public static Half Log10P1(Half x) => (Half)float.Log10P1((float)x);

    public static Half Sin(Half x) => (Half)float.Sin((float)x);
    public static Half Cos(Half x) => (Half)float.Cos((float)x);
    public static Half Tan(Half x) => (Half)float.Tan((float)x);
    public static Half Asin(Half x) => (Half)float.Asin((float)x);
    public static Half Acos(Half x) => (Half)float.Acos((float)x);
    public static Half Atan(Half x) => (Half)float.Atan((float)x);
    public static Half Sinh(Half x) => (Half)float.Sinh((float)x);
    public static Half Cosh(Half x) => (Half)float.Cosh((float)x);
    public static Half Tanh(Half x) => (Half)float.Tanh((float)x);
    public static Half Asinh(Half x) => (Half)float.Asinh((float)x);
    public static Half Acosh(Half x) => (Half)float.Acosh((float)x);
    public static Half Atanh(Half x) => (Half)float.Atanh((float)x);
    public static Half Atan2(Half y, Half x) => (Half)float.Atan2((float)y, (float)x);
    public static Half SinPi(Half x) => (Half)float.SinPi((float)x);
    public static Half CosPi(Half x) => (Half)float.CosPi((float)x);
    public static Half TanPi(Half x) => (Half)float.TanPi((float)x);
    public static Half AsinPi(Half x) => (Half)float.AsinPi((float)x);
    public static Half AcosPi(Half x) => (Half)float.AcosPi((float)x);
    public static Half AtanPi(Half x) => (Half)float.AtanPi((float)x);
    public static Half Atan2Pi(Half y, Half x) => (Half)float.Atan2Pi((float)y, (float)x);
    public static (Half Sin, Half Cos) SinCos(Half x) => (Sin(x), Cos(x));
    public static (Half SinPi, Half CosPi) SinCosPi(Half x) => (SinPi(x), CosPi(x));
    public static Half DegreesToRadians(Half degrees) => (Half)float.DegreesToRadians((float)degrees);
    public static Half RadiansToDegrees(Half radians) => (Half)float.RadiansToDegrees((float)radians);
}
