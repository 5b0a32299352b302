// Complex numbers over doubles.
namespace System.Numerics;

public readonly partial struct Complex(double real, double imaginary) : IBuiltInNumber<Complex>, ISignedNumber<Complex>
{
    public static readonly Complex Zero = new(0, 0);
    public static readonly Complex One = new(1, 0);
    public static readonly Complex ImaginaryOne = new(0, 1);
    public static readonly Complex NaN = new(double.NaN, double.NaN);
    public static readonly Complex Infinity = new(double.PositiveInfinity, double.PositiveInfinity);
    static Complex INumberBase<Complex>.One => 1;
    static Complex ISignedNumber<Complex>.NegativeOne => -1;

    public double Real { get; } = real;
    public double Imaginary { get; } = imaginary;
    public double Magnitude => double.Hypot(Real, Imaginary);
    public double Phase => Math.Atan2(Imaginary, Real);

    public static Complex FromPolarCoordinates(double magnitude, double phase) => new(magnitude * Math.Cos(phase), magnitude * Math.Sin(phase));

    public static Complex operator +(Complex value) => value;
    public static Complex operator -(Complex value) => new(-value.Real, -value.Imaginary);
    public static Complex operator ++(Complex value) => value + One;
    public static Complex operator --(Complex value) => value - 1;
    public static Complex operator +(Complex left, Complex right) => new(left.Real + right.Real, left.Imaginary + right.Imaginary);
    public static Complex operator +(Complex left, double right) => new(left.Real + right, left.Imaginary);
    public static Complex operator +(double left, Complex right) => right + left;
    public static Complex operator -(Complex left, Complex right) => new(left.Real - right.Real, left.Imaginary - right.Imaginary);
    public static Complex operator -(Complex left, double right) => left + -right;
    public static Complex operator -(double left, Complex right) => -right + left;
    public static Complex operator *(Complex left, double right) => left.WithNaNs(left.Real * right, left.Imaginary * right);
    public static Complex operator *(double left, Complex right) => right * left;
    public static Complex operator /(Complex left, double right) => right == 0 ? NaN : left.WithNaNs(left.Real / right, left.Imaginary / right);
    public static Complex operator /(double left, Complex right) => new Complex(left, -0.0) / right;
    public static bool operator ==(Complex left, Complex right) => left.Real == right.Real && left.Imaginary == right.Imaginary;
    public static bool operator !=(Complex left, Complex right) => !(left == right);

    public static Complex operator *(Complex left, Complex right) =>
        new(left.Real * right.Real - left.Imaginary * right.Imaginary, left.Imaginary * right.Real + left.Real * right.Imaginary);

    // Smith's method, which keeps the intermediate results from overflowing.
    public static Complex operator /(Complex left, Complex right)
    {
        double a = left.Real, b = left.Imaginary, c = right.Real, d = right.Imaginary;
        if (!(Math.Abs(d) < Math.Abs(c))) (a, b, c, d) = (b, -a, d, -c);
        double ratio = d / c, divisor = c + d * ratio;
        return new((a + b * ratio) / divisor, (b - a * ratio) / divisor);
    }

    // Scaling one part that is not finite spoils the other, as multiplying it by an imaginary zero would.
    private Complex WithNaNs(double re, double im) => new(double.IsFinite(Imaginary) ? re : double.NaN, double.IsFinite(Real) ? im : double.NaN);

    public static Complex Add(Complex left, Complex right) => left + right;
    public static Complex Add(Complex left, double right) => left + right;
    public static Complex Add(double left, Complex right) => left + right;
    public static Complex Subtract(Complex left, Complex right) => left - right;
    public static Complex Subtract(Complex left, double right) => left - right;
    public static Complex Subtract(double left, Complex right) => left - right;
    public static Complex Multiply(Complex left, Complex right) => left * right;
    public static Complex Multiply(Complex left, double right) => left * right;
    public static Complex Multiply(double left, Complex right) => left * right;
    public static Complex Divide(Complex left, Complex right) => left / right;
    public static Complex Divide(Complex left, double right) => left / right;
    public static Complex Divide(double left, Complex right) => left / right;
    public static Complex Negate(Complex value) => -value;
    public static Complex Conjugate(Complex value) => new(value.Real, -value.Imaginary);
    public static Complex Reciprocal(Complex value) => value == default ? default : One / value;
    public static double Abs(Complex value) => value.Magnitude;
    static Complex INumberBase<Complex>.Abs(Complex value) => value.Magnitude;
    public static Complex MaxMagnitude(Complex x, Complex y) => x.Magnitude > y.Magnitude || IsNaN(x) || (x.Magnitude == y.Magnitude && x.Real >= y.Real) ? x : y;
    public static Complex MinMagnitude(Complex x, Complex y) => x.Magnitude < y.Magnitude || IsNaN(x) || (x.Magnitude == y.Magnitude && x.Real < y.Real) ? x : y;

    public static Complex Exp(Complex value) => FromPolarCoordinates(Math.Exp(value.Real), value.Imaginary);
    public static Complex Log(Complex value) => new(Math.Log(value.Magnitude), value.Phase);
    public static Complex Log(Complex value, double baseValue) => Log(value) / Log(baseValue);
    public static Complex Log10(Complex value) => Log(value).Scaled(0.43429448190325);
    public static Complex Pow(Complex value, double power) => Pow(value, new Complex(power, 0));

    public static Complex Pow(Complex value, Complex power) => power == default ? 1 : value == default ? 0 : FromPolarCoordinates(
        Math.Pow(value.Magnitude, power.Real) * Math.Exp(-power.Imaginary * value.Phase),
        power.Real * value.Phase + power.Imaginary * Math.Log(value.Magnitude));

    public static Complex Sqrt(Complex value)
    {
        double a = value.Real, b = value.Imaginary;
        if (b == 0) return a < 0 ? new(0, Math.Sqrt(-a)) : new(Math.Sqrt(a), 0);
        if (double.IsInfinity(b) && !double.IsNaN(a)) return new(double.PositiveInfinity, b);
        double larger = Math.Sqrt(value.Magnitude / 2 + Math.Abs(a) / 2), smaller = Math.Abs(b) / (2 * larger);
        return a >= 0 ? new(larger, Math.CopySign(smaller, b)) : new(smaller, Math.CopySign(larger, b));
    }

    public static Complex Sin(Complex z) => new(Math.Sin(z.Real) * Math.Cosh(z.Imaginary), Math.Cos(z.Real) * Math.Sinh(z.Imaginary));
    public static Complex Cos(Complex z) => new(Math.Cos(z.Real) * Math.Cosh(z.Imaginary), -Math.Sin(z.Real) * Math.Sinh(z.Imaginary));
    public static Complex Sinh(Complex z) => -Sin(z.TimesI).TimesI;
    public static Complex Cosh(Complex z) => Cos(z.TimesI);
    public static Complex Tanh(Complex z) => -Tan(z.TimesI).TimesI;
    public static Complex Atan(Complex z) => new Complex(0, 0.5) * (Log(One - ImaginaryOne * z) - Log(One + ImaginaryOne * z));

    public static Complex Tan(Complex z)
    {
        double x = 2 * z.Real, y = 2 * z.Imaginary, cosh = Math.Cosh(y);
        return Math.Abs(y) <= 8
            ? new Complex(Math.Sin(x), Math.Sinh(y)) / (Math.Cos(x) + cosh)
            : new Complex(Math.Sin(x) / cosh, Math.Tanh(y)) / (1 + Math.Cos(x) / cosh);
    }

    private Complex Scaled(double factor) => new(Real * factor, Imaginary * factor);
    private Complex TimesI => new(-Imaginary, Real);

    public static bool IsFinite(Complex value) => double.IsFinite(value.Real) && double.IsFinite(value.Imaginary);
    public static bool IsInfinity(Complex value) => double.IsInfinity(value.Real) || double.IsInfinity(value.Imaginary);
    public static bool IsNaN(Complex value) => !IsFinite(value) && !IsInfinity(value);
    public static bool IsComplexNumber(Complex value) => value.Real != 0 && value.Imaginary != 0;
    public static bool IsImaginaryNumber(Complex value) => value.Real == 0 && double.IsRealNumber(value.Imaginary);
    public static bool IsNormal(Complex value) => double.IsNormal(value.Real) && (value.Imaginary == 0 || double.IsNormal(value.Imaginary));
    public static bool IsSubnormal(Complex value) => double.IsSubnormal(value.Real) || double.IsSubnormal(value.Imaginary);
    public static bool IsRealNumber(Complex value) => value.Imaginary == 0 && double.IsRealNumber(value.Real);
    public static bool IsInteger(Complex value) => value.Imaginary == 0 && double.IsInteger(value.Real);
    public static bool IsEvenInteger(Complex value) => value.Imaginary == 0 && double.IsEvenInteger(value.Real);
    public static bool IsOddInteger(Complex value) => value.Imaginary == 0 && double.IsOddInteger(value.Real);
    public static bool IsNegative(Complex value) => value.Imaginary == 0 && double.IsNegative(value.Real);
    public static bool IsPositive(Complex value) => value.Imaginary == 0 && double.IsPositive(value.Real);
    public static bool IsNegativeInfinity(Complex value) => value.Imaginary == 0 && double.IsNegativeInfinity(value.Real);
    public static bool IsPositiveInfinity(Complex value) => value.Imaginary == 0 && double.IsPositiveInfinity(value.Real);

    public bool Equals(Complex value) => Real.Equals(value.Real) && Imaginary.Equals(value.Imaginary);
    public override bool Equals(object obj) => obj is Complex other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Real, Imaginary);
}
