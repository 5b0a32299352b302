// Math on floats.
using System.Runtime.CompilerServices;

namespace System;

public static class MathF
{
    public const float E = 2.7182818284590452354f;
    public const float PI = 3.14159265358979323846f;
    public const float Tau = 6.283185307179586476925f;

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Abs(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Sqrt(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Floor(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Ceiling(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Truncate(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Round(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Cbrt(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Exp(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Log(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Log2(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Log10(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Sin(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Cos(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Tan(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Asin(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Acos(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Atan(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Sinh(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Cosh(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Tanh(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Asinh(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Acosh(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Atanh(float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Atan2(float y, float x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Pow(float x, float y);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float FusedMultiplyAdd(float x, float y, float z);

    public static float CopySign(float x, float y) => (float)Math.CopySign(x, y);
    public static float IEEERemainder(float x, float y) => (float)Math.IEEERemainder(x, y);
    public static float ScaleB(float x, int n) => (float)Math.ScaleB(x, n);
    public static int ILogB(float x) => Math.ILogB(x);
    public static int Sign(float x) => Math.Sign(x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Max(float x, float y);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern float Min(float x, float y);
    public static float MaxMagnitude(float x, float y) => Number.MaxMagnitude(x, y);
    public static float MinMagnitude(float x, float y) => Number.MinMagnitude(x, y);
    public static float BitIncrement(float x) => float.BitIncrement(x);
    public static float BitDecrement(float x) => float.BitDecrement(x);
    public static float ReciprocalEstimate(float x) => 1 / x;
    public static float ReciprocalSqrtEstimate(float x) => 1 / Sqrt(x);
    public static (float Sin, float Cos) SinCos(float x) => (Sin(x), Cos(x));

    public static float Log(float x, float newBase) =>
        newBase == 1 || (x != 1 && (newBase == 0 || newBase == float.PositiveInfinity)) ? float.NaN : Log(x) / Log(newBase);

    public static float Round(float x, int digits) => Round(x, digits, MidpointRounding.ToEven);
    public static float Round(float x, MidpointRounding mode) => (float)Math.Round(x, mode);

    public static float Round(float x, int digits, MidpointRounding mode)
    {
        if ((uint)digits > 6) Throw.ArgumentOutOfRange(nameof(digits), "Rounding digits must be between 0 and 6, inclusive.");
        float scale = Pow(10, digits);
        return Abs(x) < 1e8f ? Round(x * scale, mode) / scale : x;
    }
}
