// The IEEE 754 binary32 number.
using System.Globalization;
using System.Numerics;

namespace System;

public readonly struct Single : IPrimitiveFloat<float>, IConvertibleByType
{
    private readonly float _value;

    public const float MinValue = -3.40282347E+38f;
    public const float MaxValue = 3.40282347E+38f;
    public const float Epsilon = 1.4E-45f;
    public const float NegativeZero = -0.0f;
    public const float NegativeInfinity = -1.0f / 0.0f;
    public const float PositiveInfinity = 1.0f / 0.0f;
    public const float NaN = 0.0f / 0.0f;
    public const float E = MathF.E;
    public const float Pi = MathF.PI;
    public const float Tau = MathF.Tau;
    private const float MinNormal = 1.17549435E-38f;

    static NumberType INativeNumber.Kind => NumberType.Single;
    static int IPrimitiveFloat<float>.FractionBits => 23;
    static double IPrimitiveFloat<float>.Widen(float value) => value;
    static float IPrimitiveFloat<float>.Narrow(double value) => (float)value;
    static long IPrimitiveFloat<float>.ToBits(float value) => BitConverter.SingleToInt32Bits(value);
    static float IPrimitiveFloat<float>.FromBits(long bits) => BitConverter.Int32BitsToSingle((int)bits);

    public static bool operator ==(float left, float right) => left == right;
    public static bool operator !=(float left, float right) => left != right;
    public static bool operator <(float left, float right) => left < right;
    public static bool operator <=(float left, float right) => left <= right;
    public static bool operator >(float left, float right) => left > right;
    public static bool operator >=(float left, float right) => left >= right;

    // NaN equals itself here, and sorts first.
    public int CompareTo(float value) => _value < value ? -1 : _value > value ? 1 : Equals(value) ? 0 : IsNaN(_value) ? -1 : 1;
    public bool Equals(float obj) => _value == obj || (IsNaN(_value) && IsNaN(obj));
    public override int GetHashCode() => _value == 0 ? 0 : BitConverter.SingleToInt32Bits(IsNaN(_value) ? PositiveInfinity : _value);
    public TypeCode GetTypeCode() => TypeCode.Single;
    T IConvertibleByType.To<T>() => Convert.FromNumber<float, T>(this);
    public int CompareTo(object value) => Number.CompareToObject(this, value);
    public override bool Equals(object obj) => obj is float other && Equals(other);

    public override string ToString() => Number.Format(this, null, null);
    public string ToString(string format) => Number.Format(this, format, null);
    public string ToString(IFormatProvider provider) => Number.Format(this, null, provider);
    public string ToString(string format, IFormatProvider provider) => Number.Format(this, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Number.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static float Parse(string s) => Parse(s, Number.FloatStyle, null);
    public static float Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static float Parse(string s, IFormatProvider provider) => Parse(s, Number.FloatStyle, provider);
    public static float Parse(string s, NumberStyles style, IFormatProvider provider) => Number.Parse<float>(s, style, provider);
    public static float Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, Number.FloatStyle, provider);
    public static float Parse(ReadOnlySpan<char> s, NumberStyles style = Number.FloatStyle, IFormatProvider provider = null) => Number.Parse<float>(s, style, provider);
    public static float Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(Number.Decode(utf8Text), provider);
    public static float Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) => Parse(Number.Decode(utf8Text), style, provider);
    public static bool TryParse(string s, out float result) => TryParse(s, Number.FloatStyle, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out float result) => TryParse(s, Number.FloatStyle, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out float result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out float result) => TryParse(s, Number.FloatStyle, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out float result) => TryParse(s, Number.FloatStyle, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out float result) => Number.TryParse(s, style, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out float result) => TryParse(Number.Decode(utf8Text), out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out float result) => TryParse(Number.Decode(utf8Text), provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out float result) =>
        TryParse(Number.Decode(utf8Text), style, provider, out result);

    public static float CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<float>.Create(value, Conversion.Checked);
    public static float CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<float>.Create(value, Conversion.Saturating);
    public static float CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => INumberBase<float>.Create(value, Conversion.Truncating);
    public static TInteger ConvertToInteger<TInteger>(float value) where TInteger : IBinaryInteger<TInteger> => TInteger.CreateSaturating(value);
    public static TInteger ConvertToIntegerNative<TInteger>(float value) where TInteger : IBinaryInteger<TInteger> => TInteger.CreateSaturating(value);

    public static bool IsNaN(float value) => value != value;
    public static bool IsFinite(float value) => Abs(value) < PositiveInfinity;
    public static bool IsInfinity(float value) => Abs(value) == PositiveInfinity;
    public static bool IsPositiveInfinity(float value) => value == PositiveInfinity;
    public static bool IsNegativeInfinity(float value) => value == NegativeInfinity;
    public static bool IsNegative(float value) => BitConverter.SingleToInt32Bits(value) < 0;
    public static bool IsPositive(float value) => !IsNegative(value);
    public static bool IsRealNumber(float value) => !IsNaN(value);
    public static bool IsNormal(float value) => IsFinite(value) && Abs(value) >= MinNormal;
    public static bool IsSubnormal(float value) => value != default && Abs(value) < MinNormal;
    public static bool IsInteger(float value) => IsFinite(value) && value == Truncate(value);
    public static bool IsEvenInteger(float value) => value % 2 == 0;
    public static bool IsOddInteger(float value) => Abs(value) % 2 == 1;
    public static bool IsPow2(float value) => value > 0 && IsFinite(value) && value == ScaleB(1, ILogB(value));

    public static float Abs(float value) => MathF.Abs(value);
    public static int Sign(float value) => MathF.Sign(value);
    public static float CopySign(float value, float sign) => MathF.CopySign(value, sign);
    public static float Clamp(float value, float min, float max) => Number.Clamp(value, min, max);
    public static float ClampNative(float value, float min, float max) => Number.Clamp(value, min, max);
    public static float Max(float x, float y) => MathF.Max(x, y);
    public static float MaxNative(float x, float y) => x > y ? x : y;
    public static float MaxNumber(float x, float y) => Number.MaxNumber(x, y);
    public static float MaxMagnitude(float x, float y) => Number.MaxMagnitude(x, y);
    public static float MaxMagnitudeNumber(float x, float y) => IsNaN(y) ? x : IsNaN(x) ? y : MaxMagnitude(x, y);
    public static float Min(float x, float y) => MathF.Min(x, y);
    public static float MinNative(float x, float y) => x < y ? x : y;
    public static float MinNumber(float x, float y) => Number.MinNumber(x, y);
    public static float MinMagnitude(float x, float y) => Number.MinMagnitude(x, y);
    public static float MinMagnitudeNumber(float x, float y) => IsNaN(y) ? x : IsNaN(x) ? y : MinMagnitude(x, y);

    public static float Ceiling(float x) => MathF.Ceiling(x);
    public static float Floor(float x) => MathF.Floor(x);
    public static float Truncate(float x) => MathF.Truncate(x);
    public static float Round(float x) => MathF.Round(x);
    public static float Round(float x, int digits) => MathF.Round(x, digits);
    public static float Round(float x, MidpointRounding mode) => MathF.Round(x, mode);
    public static float Round(float x, int digits, MidpointRounding mode) => MathF.Round(x, digits, mode);
    public static float BitIncrement(float x) => Number.NextUp(x);
    public static float BitDecrement(float x) => -Number.NextUp(-x);
    public static int ILogB(float x) => MathF.ILogB(x);
    public static float ScaleB(float x, int n) => MathF.ScaleB(x, n);
    public static float Ieee754Remainder(float left, float right) => MathF.IEEERemainder(left, right);
    public static float FusedMultiplyAdd(float left, float right, float addend) => MathF.FusedMultiplyAdd(left, right, addend);
    public static float MultiplyAddEstimate(float left, float right, float addend) => FusedMultiplyAdd(left, right, addend);
    public static float Lerp(float value1, float value2, float amount) => MultiplyAddEstimate(value1, 1 - amount, value2 * amount);
    public static float ReciprocalEstimate(float x) => MathF.ReciprocalEstimate(x);
    public static float ReciprocalSqrtEstimate(float x) => MathF.ReciprocalSqrtEstimate(x);

    public static float Sqrt(float x) => MathF.Sqrt(x);
    public static float Cbrt(float x) => MathF.Cbrt(x);
    public static float Pow(float x, float y) => MathF.Pow(x, y);
    public static float Hypot(float x, float y) => (float)Math.Hypot(x, y);
    public static float RootN(float x, int n) => (float)Math.RootN(x, n);
    public static float Exp(float x) => MathF.Exp(x);
    public static float Exp2(float x) => Pow(2, x);
    public static float Exp10(float x) => Pow(10, x);
    public static float ExpM1(float x) => Exp(x) - 1;
    public static float Exp2M1(float x) => Exp2(x) - 1;
    public static float Exp10M1(float x) => Exp10(x) - 1;
    public static float Log(float x) => MathF.Log(x);
    public static float Log(float x, float newBase) => MathF.Log(x, newBase);
    public static float Log2(float x) => MathF.Log2(x);
    public static float Log10(float x) => MathF.Log10(x);
    public static float LogP1(float x) => Log(x + 1);
    public static float Log2P1(float x) => Log2(x + 1);
    public static float Log10P1(float x) => Log10(x + 1);

    public static float Sin(float x) => MathF.Sin(x);
    public static float Cos(float x) => MathF.Cos(x);
    public static float Tan(float x) => MathF.Tan(x);
    public static float Asin(float x) => MathF.Asin(x);
    public static float Acos(float x) => MathF.Acos(x);
    public static float Atan(float x) => MathF.Atan(x);
    public static float Sinh(float x) => MathF.Sinh(x);
    public static float Cosh(float x) => MathF.Cosh(x);
    public static float Tanh(float x) => MathF.Tanh(x);
    public static float Asinh(float x) => MathF.Asinh(x);
    public static float Acosh(float x) => MathF.Acosh(x);
    public static float Atanh(float x) => MathF.Atanh(x);
    public static float Atan2(float y, float x) => MathF.Atan2(y, x);
    public static float SinPi(float x) => (float)Math.SinPi(x, isSingle: true);
    public static float CosPi(float x) => (float)Math.CosPi(x, isSingle: true);
    public static float TanPi(float x) => (float)Math.TanPi(x, isSingle: true);
    public static float AsinPi(float x) => Asin(x) / Pi;
    public static float AcosPi(float x) => Acos(x) / Pi;
    public static float AtanPi(float x) => Atan(x) / Pi;
    public static float Atan2Pi(float y, float x) => Atan2(y, x) / Pi;
    public static (float Sin, float Cos) SinCos(float x) => (Sin(x), Cos(x));
    public static (float SinPi, float CosPi) SinCosPi(float x) => (SinPi(x), CosPi(x));
    public static float DegreesToRadians(float degrees) => degrees * Pi / 180;
    public static float RadiansToDegrees(float radians) => radians * 180 / Pi;
}
