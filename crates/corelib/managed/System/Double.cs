// The IEEE 754 binary64 number.
using System.Globalization;
using System.Numerics;

namespace System;

public readonly struct Double : IPrimitiveFloat<double>, IConvertibleByType
{
    private readonly double _value;

    public const double MinValue = -1.7976931348623157E+308;
    public const double MaxValue = 1.7976931348623157E+308;
    public const double Epsilon = 4.9406564584124654E-324;
    public const double NegativeZero = -0.0;
    public const double NegativeInfinity = -1.0 / 0.0;
    public const double PositiveInfinity = 1.0 / 0.0;
    public const double NaN = 0.0 / 0.0;
    public const double E = Math.E;
    public const double Pi = Math.PI;
    public const double Tau = Math.Tau;
    private const double MinNormal = 2.2250738585072014E-308;

    static NumberType INativeNumber.Kind => NumberType.Double;
    static int IPrimitiveFloat<double>.FractionBits => 52;
    static double IPrimitiveFloat<double>.Widen(double value) => value;
    static double IPrimitiveFloat<double>.Narrow(double value) => value;
    static long IPrimitiveFloat<double>.ToBits(double value) => BitConverter.DoubleToInt64Bits(value);
    static double IPrimitiveFloat<double>.FromBits(long bits) => BitConverter.Int64BitsToDouble(bits);

    public static bool operator ==(double left, double right) => left == right;
    public static bool operator !=(double left, double right) => left != right;
    public static bool operator <(double left, double right) => left < right;
    public static bool operator <=(double left, double right) => left <= right;
    public static bool operator >(double left, double right) => left > right;
    public static bool operator >=(double left, double right) => left >= right;

    // NaN equals itself here, and sorts first.
    public int CompareTo(double value) => _value < value ? -1 : _value > value ? 1 : Equals(value) ? 0 : IsNaN(_value) ? -1 : 1;
    public bool Equals(double obj) => _value == obj || (IsNaN(_value) && IsNaN(obj));
    public override int GetHashCode() => _value == 0 ? 0 : BitConverter.DoubleToInt64Bits(IsNaN(_value) ? PositiveInfinity : _value).GetHashCode();
    public TypeCode GetTypeCode() => TypeCode.Double;
    T IConvertibleByType.To<T>() => Convert.FromNumber<double, T>(this);
    public int CompareTo(object value) => Number.CompareToObject(this, value);
    public override bool Equals(object obj) => obj is double other && Equals(other);

    public override string ToString() => Number.Format(this, null, null);
    public string ToString(string format) => Number.Format(this, format, null);
    public string ToString(IFormatProvider provider) => Number.Format(this, null, provider);
    public string ToString(string format, IFormatProvider provider) => Number.Format(this, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static double Parse(string s) => Parse(s, Number.FloatStyle, null);
    public static double Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static double Parse(string s, IFormatProvider provider) => Parse(s, Number.FloatStyle, provider);
    public static double Parse(string s, NumberStyles style, IFormatProvider provider) => Number.Parse<double>(s, style, provider);
    public static double Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, Number.FloatStyle, provider);
    public static double Parse(ReadOnlySpan<char> s, NumberStyles style = Number.FloatStyle, IFormatProvider provider = null) => Number.Parse<double>(s, style, provider);
    public static double Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(Number.Decode(utf8Text), provider);
    public static double Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) => Parse(Number.Decode(utf8Text), style, provider);
    public static bool TryParse(string s, out double result) => TryParse(s, Number.FloatStyle, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out double result) => TryParse(s, Number.FloatStyle, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out double result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out double result) => TryParse(s, Number.FloatStyle, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out double result) => TryParse(s, Number.FloatStyle, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out double result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out double result) => TryParse(Number.Decode(utf8Text), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out double result) => TryParse(Number.Decode(utf8Text), provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out double result) =>
        TryParse(Number.Decode(utf8Text), style, provider, out result);

    public static double CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<double>.Create(value, Conversion.Checked);
    public static double CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<double>.Create(value, Conversion.Saturating);
    public static double CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<double>.Create(value, Conversion.Truncating);
    public static TInteger ConvertToInteger<TInteger>(double value) where TInteger : IBinaryInteger<TInteger> => TInteger.CreateSaturating(value);
    public static TInteger ConvertToIntegerNative<TInteger>(double value) where TInteger : IBinaryInteger<TInteger> => TInteger.CreateSaturating(value);

    public static bool IsNaN(double value) => value != value;
    public static bool IsFinite(double value) => Abs(value) < PositiveInfinity;
    public static bool IsInfinity(double value) => Abs(value) == PositiveInfinity;
    public static bool IsPositiveInfinity(double value) => value == PositiveInfinity;
    public static bool IsNegativeInfinity(double value) => value == NegativeInfinity;
    public static bool IsNegative(double value) => BitConverter.DoubleToInt64Bits(value) < 0;
    public static bool IsPositive(double value) => !IsNegative(value);
    public static bool IsRealNumber(double value) => !IsNaN(value);
    public static bool IsNormal(double value) => IsFinite(value) && Abs(value) >= MinNormal;
    public static bool IsSubnormal(double value) => value != default && Abs(value) < MinNormal;
    public static bool IsInteger(double value) => IsFinite(value) && value == Truncate(value);
    public static bool IsEvenInteger(double value) => value % 2 == 0;
    public static bool IsOddInteger(double value) => Abs(value) % 2 == 1;
    public static bool IsPow2(double value) => value > 0 && IsFinite(value) && value == ScaleB(1, ILogB(value));

    public static double Abs(double value) => Math.Abs(value);
    public static int Sign(double value) => Math.Sign(value);
    public static double CopySign(double value, double sign) => Math.CopySign(value, sign);
    public static double Clamp(double value, double min, double max) => Number.Clamp(value, min, max);
    public static double ClampNative(double value, double min, double max) => Number.Clamp(value, min, max);
    public static double Max(double x, double y) => Math.Max(x, y);
    public static double MaxNative(double x, double y) => x > y ? x : y;
    public static double MaxNumber(double x, double y) => Number.MaxNumber(x, y);
    public static double MaxMagnitude(double x, double y) => Number.MaxMagnitude(x, y);
    public static double MaxMagnitudeNumber(double x, double y) => IsNaN(y) ? x : IsNaN(x) ? y : MaxMagnitude(x, y);
    public static double Min(double x, double y) => Math.Min(x, y);
    public static double MinNative(double x, double y) => x < y ? x : y;
    public static double MinNumber(double x, double y) => Number.MinNumber(x, y);
    public static double MinMagnitude(double x, double y) => Number.MinMagnitude(x, y);
    public static double MinMagnitudeNumber(double x, double y) => IsNaN(y) ? x : IsNaN(x) ? y : MinMagnitude(x, y);

    public static double Ceiling(double x) => Math.Ceiling(x);
    public static double Floor(double x) => Math.Floor(x);
    public static double Truncate(double x) => Math.Truncate(x);
    public static double Round(double x) => Math.Round(x);
    public static double Round(double x, int digits) => Math.Round(x, digits);
    public static double Round(double x, MidpointRounding mode) => Math.Round(x, mode);
    public static double Round(double x, int digits, MidpointRounding mode) => Math.Round(x, digits, mode);
    public static double BitIncrement(double x) => Number.NextUp(x);
    public static double BitDecrement(double x) => -Number.NextUp(-x);
    public static int ILogB(double x) => Math.ILogB(x);
    public static double ScaleB(double x, int n) => Math.ScaleB(x, n);
    public static double Ieee754Remainder(double left, double right) => Math.IEEERemainder(left, right);
    public static double FusedMultiplyAdd(double left, double right, double addend) => Math.FusedMultiplyAdd(left, right, addend);
    public static double MultiplyAddEstimate(double left, double right, double addend) => FusedMultiplyAdd(left, right, addend);
    public static double Lerp(double value1, double value2, double amount) => MultiplyAddEstimate(value1, 1 - amount, value2 * amount);
    public static double ReciprocalEstimate(double x) => Math.ReciprocalEstimate(x);
    public static double ReciprocalSqrtEstimate(double x) => Math.ReciprocalSqrtEstimate(x);

    public static double Sqrt(double x) => Math.Sqrt(x);
    public static double Cbrt(double x) => Math.Cbrt(x);
    public static double Pow(double x, double y) => Math.Pow(x, y);
    public static double Hypot(double x, double y) => Math.Hypot(x, y);
    public static double RootN(double x, int n) => Math.RootN(x, n);
    public static double Exp(double x) => Math.Exp(x);
    public static double Exp2(double x) => Pow(2, x);
    public static double Exp10(double x) => Pow(10, x);
    public static double ExpM1(double x) => Exp(x) - 1;
    public static double Exp2M1(double x) => Exp2(x) - 1;
    public static double Exp10M1(double x) => Exp10(x) - 1;
    public static double Log(double x) => Math.Log(x);
    public static double Log(double x, double newBase) => Math.Log(x, newBase);
    public static double Log2(double x) => Math.Log2(x);
    public static double Log10(double x) => Math.Log10(x);
    public static double LogP1(double x) => Log(x + 1);
    public static double Log2P1(double x) => Log2(x + 1);
    public static double Log10P1(double x) => Log10(x + 1);

    public static double Sin(double x) => Math.Sin(x);
    public static double Cos(double x) => Math.Cos(x);
    public static double Tan(double x) => Math.Tan(x);
    public static double Asin(double x) => Math.Asin(x);
    public static double Acos(double x) => Math.Acos(x);
    public static double Atan(double x) => Math.Atan(x);
    public static double Sinh(double x) => Math.Sinh(x);
    public static double Cosh(double x) => Math.Cosh(x);
    public static double Tanh(double x) => Math.Tanh(x);
    public static double Asinh(double x) => Math.Asinh(x);
    public static double Acosh(double x) => Math.Acosh(x);
    public static double Atanh(double x) => Math.Atanh(x);
    public static double Atan2(double y, double x) => Math.Atan2(y, x);
    public static double SinPi(double x) => Math.SinPi(x);
    public static double CosPi(double x) => Math.CosPi(x);
    public static double TanPi(double x) => Math.TanPi(x);
    public static double AsinPi(double x) => Asin(x) / Pi;
    public static double AcosPi(double x) => Acos(x) / Pi;
    public static double AtanPi(double x) => Atan(x) / Pi;
    public static double Atan2Pi(double y, double x) => Atan2(y, x) / Pi;
    public static (double Sin, double Cos) SinCos(double x) => (Sin(x), Cos(x));
    public static (double SinPi, double CosPi) SinCosPi(double x) => (SinPi(x), CosPi(x));
    public static double DegreesToRadians(double degrees) => degrees * Pi / 180;
    public static double RadiansToDegrees(double radians) => radians * 180 / Pi;
}
