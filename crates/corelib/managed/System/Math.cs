// Math on doubles. The transcendental functions are natives, on the host's C library as in .NET.
using System.Runtime.CompilerServices;

namespace System;

public enum MidpointRounding { ToEven, AwayFromZero, ToZero, ToNegativeInfinity, ToPositiveInfinity }

public static partial class Math
{
    public const double E = 2.7182818284590452354;
    public const double PI = 3.14159265358979323846;
    public const double Tau = 6.283185307179586476925;

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Abs(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Sqrt(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Floor(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Ceiling(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Truncate(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Round(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Cbrt(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Exp(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Log(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Log2(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Log10(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Sin(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Cos(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Tan(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Asin(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Acos(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Atan(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Sinh(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Cosh(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Tanh(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Asinh(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Acosh(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Atanh(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Atan2(double y, double x);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Pow(double x, double y);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double FusedMultiplyAdd(double x, double y, double z);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static double CopySign(double x, double y) => BitConverter.Int64BitsToDouble(
        BitConverter.DoubleToInt64Bits(x) & long.MaxValue | BitConverter.DoubleToInt64Bits(y) & long.MinValue);

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double IEEERemainder(double x, double y);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double ScaleB(double x, int n);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int ILogB(double x);
    [MethodImpl(MethodImplOptions.InternalCall)] internal static extern double Hypot(double x, double y);

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Max(double x, double y);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern double Min(double x, double y);
    public static double MaxMagnitude(double x, double y) => Number.MaxMagnitude(x, y);
    public static double MinMagnitude(double x, double y) => Number.MinMagnitude(x, y);
    public static double BitIncrement(double x) => double.BitIncrement(x);
    public static double BitDecrement(double x) => double.BitDecrement(x);
    public static double ReciprocalEstimate(double x) => 1 / x;
    public static double ReciprocalSqrtEstimate(double x) => 1 / Sqrt(x);
    public static (double Sin, double Cos) SinCos(double x) => (Sin(x), Cos(x));

    public static double Log(double x, double newBase) =>
        newBase == 1 || (x != 1 && (newBase == 0 || newBase == double.PositiveInfinity)) ? double.NaN : Log(x) / Log(newBase);

    public static double Round(double x, int digits) => Round(x, digits, MidpointRounding.ToEven);

    public static double Round(double x, MidpointRounding mode) => mode switch
    {
        MidpointRounding.ToEven => Round(x),
        MidpointRounding.AwayFromZero => Truncate(x + CopySign(0.49999999999999994, x)),
        MidpointRounding.ToZero => Truncate(x),
        MidpointRounding.ToNegativeInfinity => Floor(x),
        MidpointRounding.ToPositiveInfinity => Ceiling(x),
        _ => throw Number.UndefinedRounding(mode),
    };

    public static double Round(double x, int digits, MidpointRounding mode)
    {
        if ((uint)digits > 15) Throw.ArgumentOutOfRange(nameof(digits), "Rounding digits must be between 0 and 15, inclusive.");
        double scale = 1;
        for (; digits > 0; digits--) scale *= 10;
        return Abs(x) < 1e16 ? Round(x * scale, mode) / scale : x;
    }

    internal static double RootN(double x, int n) => n switch
    {
        0 => double.NaN,
        2 => x == 0 ? 0 : Sqrt(x),
        3 => Cbrt(x),
        _ when n % 2 != 0 => CopySign(Pow(Abs(x), 1.0 / n), x),
        _ => x < 0 ? double.NaN : Pow(Abs(x), 1.0 / n),
    };

    // Reducing the angle before it is multiplied by pi keeps the zeros and ones exact.
    internal static double SinPi(double x, bool isSingle = false)
    {
        double halfTurns = Abs(x) % 2, fraction = halfTurns % 1;
        if (fraction == 0) return x * 0;
        double nearest = Min(fraction, 1 - fraction);
        double magnitude = nearest <= 0.25 ? Sin(Radians(nearest, isSingle)) : Cos(Radians(0.5 - nearest, isSingle));
        return halfTurns > 1 == x < 0 ? magnitude : -magnitude;
    }

    internal static double CosPi(double x, bool isSingle = false)
    {
        double halfTurns = Abs(IEEERemainder(x, 2));
        return halfTurns <= 0.25 ? Cos(Radians(halfTurns, isSingle)) : SinPi(0.5 - halfTurns, isSingle);
    }

    internal static double TanPi(double x, bool isSingle = false)
    {
        double halfTurns = IEEERemainder(x, 1);
        double size = Abs(halfTurns);
        if (size is not (> 0 and < 0.5)) return SinPi(x) / CosPi(x);
        if (size == 0.25) return CopySign(1, halfTurns);
        return CopySign(size < 0.25 ? Tan(Radians(size, isSingle)) : 1 / Tan(Radians(0.5 - size, isSingle)), halfTurns);
    }

    // For a `float`, .NET rounds the product to one too.
    private static double Radians(double halfTurns, bool isSingle) =>
        isSingle ? (float)halfTurns * MathF.PI : halfTurns * PI;
}
