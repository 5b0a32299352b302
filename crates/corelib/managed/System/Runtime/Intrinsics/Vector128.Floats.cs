// Functions of portable vectors of floats, each lane as the scalar function gives it.
// Also built as: Vector64 Vector256 Vector512 Vector
namespace System.Runtime.Intrinsics;

public static unsafe partial class Vector128
{
    public static Vector128<double> Ceiling(Vector128<double> vector) => Map(vector, &double.Ceiling);
    public static Vector128<double> Floor(Vector128<double> vector) => Map(vector, &double.Floor);
    public static Vector128<double> Round(Vector128<double> vector) => Map(vector, &double.Round);
    public static Vector128<double> Truncate(Vector128<double> vector) => Map(vector, &double.Truncate);
    public static Vector128<double> Cos(Vector128<double> vector) => Map(vector, &double.Cos);
    public static Vector128<double> Sin(Vector128<double> vector) => Map(vector, &double.Sin);
    public static Vector128<double> Exp(Vector128<double> vector) => Map(vector, &double.Exp);
    public static Vector128<double> Log(Vector128<double> vector) => Map(vector, &double.Log);
    public static Vector128<double> Log2(Vector128<double> vector) => Map(vector, &double.Log2);

    public static Vector128<double> DegreesToRadians(Vector128<double> degrees) =>
        Map(degrees, &double.DegreesToRadians);

    public static Vector128<double> RadiansToDegrees(Vector128<double> radians) =>
        Map(radians, &double.RadiansToDegrees);

    public static (Vector128<double> Sin, Vector128<double> Cos) SinCos(Vector128<double> vector) =>
        (Sin(vector), Cos(vector));

    public static Vector128<double> Round(Vector128<double> vector, MidpointRounding mode) =>
        Combine(vector, default, default, (lane, _, _) => double.Round(lane, mode));

    public static Vector128<double> Hypot(Vector128<double> x, Vector128<double> y) =>
        Combine(x, y, default, (a, b, _) => double.Hypot(a, b));

    public static Vector128<double> Lerp(Vector128<double> x, Vector128<double> y, Vector128<double> amount) =>
        Combine(x, y, amount, double.Lerp);

    public static Vector128<double> FusedMultiplyAdd(
        Vector128<double> left, Vector128<double> right, Vector128<double> addend) =>
        Combine(left, right, addend, double.FusedMultiplyAdd);

    public static Vector128<double> MultiplyAddEstimate(
        Vector128<double> left, Vector128<double> right, Vector128<double> addend) =>
        Combine(left, right, addend, double.MultiplyAddEstimate);

    public static Vector128<float> Ceiling(Vector128<float> vector) => Map(vector, &float.Ceiling);
    public static Vector128<float> Floor(Vector128<float> vector) => Map(vector, &float.Floor);
    public static Vector128<float> Round(Vector128<float> vector) => Map(vector, &float.Round);
    public static Vector128<float> Truncate(Vector128<float> vector) => Map(vector, &float.Truncate);
    public static Vector128<float> Cos(Vector128<float> vector) => Map(vector, &float.Cos);
    public static Vector128<float> Sin(Vector128<float> vector) => Map(vector, &float.Sin);
    public static Vector128<float> Exp(Vector128<float> vector) => Map(vector, &float.Exp);
    public static Vector128<float> Log(Vector128<float> vector) => Map(vector, &float.Log);
    public static Vector128<float> Log2(Vector128<float> vector) => Map(vector, &float.Log2);
    public static Vector128<float> DegreesToRadians(Vector128<float> degrees) => Map(degrees, &float.DegreesToRadians);
    public static Vector128<float> RadiansToDegrees(Vector128<float> radians) => Map(radians, &float.RadiansToDegrees);

    public static (Vector128<float> Sin, Vector128<float> Cos) SinCos(Vector128<float> vector) =>
        (Sin(vector), Cos(vector));

    public static Vector128<float> Round(Vector128<float> vector, MidpointRounding mode) =>
        Combine(vector, default, default, (lane, _, _) => float.Round(lane, mode));

    public static Vector128<float> Hypot(Vector128<float> x, Vector128<float> y) =>
        Combine(x, y, default, (a, b, _) => float.Hypot(a, b));

    public static Vector128<float> Lerp(Vector128<float> x, Vector128<float> y, Vector128<float> amount) =>
        Combine(x, y, amount, float.Lerp);

    public static Vector128<float> FusedMultiplyAdd(
        Vector128<float> left, Vector128<float> right, Vector128<float> addend) =>
        Combine(left, right, addend, float.FusedMultiplyAdd);

    public static Vector128<float> MultiplyAddEstimate(
        Vector128<float> left, Vector128<float> right, Vector128<float> addend) =>
        Combine(left, right, addend, float.MultiplyAddEstimate);

    private static Vector128<T> Map<T>(Vector128<T> vector, delegate*<T, T> function)
    {
        LaneLoops.Map(vector.Lanes, function);
        return vector;
    }

    private static Vector128<T> Combine<T>(Vector128<T> x, Vector128<T> y, Vector128<T> z, Func<T, T, T, T> function)
    {
        LaneLoops.Combine(x.Lanes, y.Lanes, z.Lanes, function);
        return x;
    }
}
