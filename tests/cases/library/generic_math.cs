// Every numeric type through the generic-math interfaces.
using System;
using System.Linq;
using System.Numerics;

Fixed<sbyte>(); Fixed<byte>(); Fixed<short>(); Fixed<ushort>(); Fixed<int>(); Fixed<uint>(); Fixed<long>(); Fixed<ulong>();
Fixed<nint>(); Fixed<nuint>(); Fixed<Int128>(); Fixed<UInt128>();
Integers<BigInteger>(0, -7, 100, long.MinValue, BigInteger.Pow(7, 30), -BigInteger.Pow(3, 50));
Floats<Half>(); Floats<float>(); Floats<double>();
Numbers(0m, -2.5m, 3.00m, decimal.MaxValue);
Layout(-2.5m);
Console.WriteLine($"{Sum<Complex>(1, new(2, 3))} {Sum(1.5m, 2.25m)} {Sum(1, 2, 3)} {int.CreateChecked('a')} {Complex.CreateChecked(2.5f)} {int.CreateSaturating(new Complex(3, 4))}");

static T Sum<T>(params T[] values) where T : INumberBase<T> => values.Aggregate(T.AdditiveIdentity, (sum, value) => sum + value);

static void Line(params Func<object>[] cells) => Console.WriteLine(string.Join(' ', cells.Select(cell =>
{
    try { return cell(); }
    catch (Exception error) { return error.GetType().Name[..3]; }
})));

static string Flags(params bool[] flags) => string.Concat(flags.Select(flag => flag ? 'y' : '.'));

static void Fixed<T>() where T : IBinaryInteger<T>, IMinMaxValue<T> => Integers(T.Zero, T.CreateTruncating(-1), T.CreateChecked(100), T.MinValue + T.One, T.MaxValue, T.One << -1);

static void Integers<T>(params T[] values) where T : IBinaryInteger<T>
{
    Numbers(values);
    foreach (T a in values)
    {
        var bytes = new byte[20];
        Line(() => ~a, () => a << 3, () => a >> 35, () => a >>> 1, () => a & values[2], () => a ^ values[2], () => T.PopCount(a), () => T.LeadingZeroCount(a),
            () => T.TrailingZeroCount(a), () => T.Log2(a), () => T.IsPow2(a), () => T.RotateLeft(a, 5), () => T.RotateRight(a, 67), () => T.DivRem(a, values[2]),
            () => a.GetShortestBitLength(), () => Convert.ToHexString(bytes, 0, a.WriteBigEndian(bytes)), () => T.ReadLittleEndian(bytes, false));
    }
}

static void Numbers<T>(params T[] values) where T : INumber<T>
{
    Console.WriteLine($"{typeof(T).Name} {T.Radix} {T.One} {T.MultiplicativeIdentity}");
    for (int i = 0; i < values.Length; i++)
    {
        T a = values[i];
        Line(() => a, () => -a, () => checked(-a), () => { T copy = a; return checked(++copy); }, () => T.Abs(a), () => T.Sign(a),
            () => Flags(T.IsCanonical(a), T.IsEvenInteger(a), T.IsOddInteger(a), T.IsInteger(a), T.IsFinite(a), T.IsNaN(a), T.IsNegative(a), T.IsPositive(a), T.IsNormal(a), T.IsSubnormal(a), T.IsZero(a)),
            () => To<byte>(), () => To<int>(), () => To<ulong>(), () => To<Int128>(), () => To<float>(), () => To<decimal>(), () => To<BigInteger>().Length);
        foreach (T b in (T[])[values[1], values[(i + 2) % values.Length]])
        {
            Line(() => a + b, () => a - b, () => a * b, () => a / b, () => a % b, () => checked(a + b), () => checked(a - b), () => checked(a * b),
                () => Flags(a < b, a <= b, a == b, a.Equals(b)), () => a.CompareTo(b), () => T.Max(a, b), () => T.MinNumber(a, b), () => T.MaxMagnitude(a, b),
                () => T.MinMagnitudeNumber(a, b), () => T.CopySign(a, b), () => T.Clamp(T.One, a, b));
        }

        string To<TOther>() where TOther : INumber<TOther>
        {
            string results = $"{TOther.CreateSaturating(a)}/{TOther.CreateTruncating(a)}";
            try { return TOther.CreateChecked(a) == TOther.CreateSaturating(a) ? results : results + "?"; }
            catch (OverflowException) { return results + "!"; }
        }
    }
}

static void Floats<T>() where T : IBinaryFloatingPointIeee754<T>, IMinMaxValue<T>
{
    T[] values = [T.NegativeZero, T.CreateChecked(-2.5), T.CreateChecked(0.3), T.CreateChecked(300), T.Epsilon, T.MaxValue, T.NaN, T.NegativeInfinity];
    Numbers(values);
    Line(() => T.E, () => T.Pi, () => T.Tau, () => T.MinValue, () => T.NegativeOne, () => T.AllBitsSet);
    foreach (T a in values)
    {
        Layout(a);

        // .NET's ILogB of a subnormal Half is 16 too low.
        Line(() => T.BitIncrement(a), () => T.BitDecrement(a), () => T.ILogB(T.IsSubnormal(a) && a is Half ? T.One : a), () => T.ScaleB(a, 3), () => T.IsPow2(a), () => T.Ieee754Remainder(a, values[1]), () => a.GetHashCode());
        Func<T, T>[] functions =
        [
            T.Sqrt, T.Cbrt, T.Exp, T.Exp2, T.Exp10M1, T.Log, T.Log2P1, T.Log10P1, T.Sin, T.Cos, T.Tan, T.Asin, T.Acos, T.Atan, T.Sinh, T.Cosh, T.Tanh, T.Asinh, T.Acosh, T.Atanh,
            T.SinPi, T.CosPi, T.TanPi, T.AtanPi, T.DegreesToRadians, x => T.Pow(x, values[1]), x => T.Hypot(x, values[1]), x => T.RootN(x, 5), x => T.Log(x, values[3]),
            x => T.Atan2(x, values[1]), x => T.Lerp(x, values[3], values[2]),
        ];

        // The last digits depend on the host's C library.
        Console.WriteLine(string.Join(' ', functions.Select(function => function(a).ToString(a is double ? "G12" : "G4", null))));
    }
}

static void Layout<T>(T a) where T : IFloatingPoint<T>
{
    var bytes = new byte[12];
    Line(() => T.Round(a), () => T.Round(a, 1, MidpointRounding.AwayFromZero), () => T.Floor(a), () => T.Ceiling(a), () => T.ConvertToInteger<int>(a),
        () => a.GetExponentShortestBitLength(), () => Convert.ToHexString(bytes, 0, a.WriteExponentBigEndian(bytes)),
        () => a.GetSignificandBitLength(), () => Convert.ToHexString(bytes, 0, a.WriteSignificandLittleEndian(bytes)));
}
