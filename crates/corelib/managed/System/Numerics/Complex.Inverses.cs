// The arcsine and arccosine, by the formulas of Hull, Fairgrieve and Tang, which avoid cancellation near the real axis.
namespace System.Numerics;

public readonly partial struct Complex
{
    public static Complex Asin(Complex value)
    {
        var (sine, tangent, height) = Invert(Math.Abs(value.Real), Math.Abs(value.Imaginary));
        double angle = tangent < 0 ? Math.Asin(sine) : Math.Atan(tangent);
        return new(value.Real < 0 ? -angle : angle, value.Imaginary < 0 ? -height : height);
    }

    public static Complex Acos(Complex value)
    {
        var (sine, tangent, height) = Invert(Math.Abs(value.Real), Math.Abs(value.Imaginary));
        double angle = tangent < 0 ? Math.Acos(sine) : Math.Atan(1 / tangent);
        return new(value.Real < 0 ? Math.PI - angle : angle, value.Imaginary > 0 ? -height : height);
    }

    // The arcsine of a point in the first quadrant: its real part by the tangent, or by the sine if the tangent is -1.
    private static (double Sine, double Tangent, double Height) Invert(double x, double y)
    {
        if (Math.Max(x, y) > Math.Sqrt(double.MaxValue) / 2)
            return (-1, x / y, Math.Log(2) + Math.Log(double.Hypot(x, y)));

        // The distances to the foci -1 and 1 of the ellipse through the point, and half its major axis.
        double far = double.Hypot(x + 1, y);
        double near = double.Hypot(x - 1, y);
        double axis = (far + near) / 2;

        // Two forms of how much the axis exceeds 1 and x. Which is which depends on the side of 1 that x is on.
        double farSum = far + (x + 1);
        double nearSum = near + Math.Abs(x - 1);
        double excess = (y * y / farSum + nearSum) / 2;
        double excessPerSquare = (1 / farSum + 1 / nearSum) / 2;

        double sine = x / axis;
        double tangent = -1;
        if (sine > 0.75)
            tangent = x <= 1 ? x / Math.Sqrt((axis + x) * excess) : x / y / Math.Sqrt((axis + x) * excessPerSquare);

        double height = axis >= 1.5 ? Math.Log(axis + Math.Sqrt((axis - 1) * (axis + 1)))
            : x < 1 ? LogOfOnePlus(y * y * excessPerSquare + y * Math.Sqrt(excessPerSquare * (axis + 1)))
            : LogOfOnePlus(excess + Math.Sqrt(excess * (axis + 1)));
        return (sine, tangent, height);
    }

    // The quotient makes up for the rounding of the sum.
    private static double LogOfOnePlus(double x)
    {
        double sum = 1 + x;
        if (sum == 1) return x;
        return x < 0.75 ? x * Math.Log(sum) / (sum - 1) : Math.Log(sum);
    }
}
