// Mathematics, and numbers and dates to and from text.
using System;
using System.Numerics;

static class Numbers
{
    [Size(500_000)]
    public static long MinMaxAbs(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += Math.Max(Math.Abs(i - 500), Math.Min(i, 9));
        return s;
    }

    [Size(300_000)]
    public static long RealMinMax(int n)
    {
        double a = 0;
        for (int i = 0; i < n; i++) a = Math.Min(Math.Max(a, i * 0.5), 1000.0);
        return (long)a;
    }

    [Size(200_000)]
    public static long Transcendental(int n)
    {
        double a = 0;
        for (int i = 0; i < n; i++) a += Math.Sin(i) + Math.Sqrt(i) + Math.Log(i + 1) + Math.Pow(i, 0.3);
        return (long)a;
    }

    [Size(200_000)]
    public static long Rounding(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += (long)(Math.Round(i * 0.3) + Math.Floor(i * 0.7));
        return s;
    }

    [Size(50_000)]
    public static long IntegerText(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += int.Parse(i.ToString());
        return s;
    }

    [Size(20_000)]
    public static long DoubleText(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += (long)double.Parse((i * 0.25).ToString("F2"));
        return s;
    }

    [Size(30_000)]
    public static long Decimal(int n)
    {
        decimal total = 0;
        for (int i = 0; i < n; i++) total += Math.Round(i * 1.07m / 3, 2);
        return (long)total;
    }

    [Size(10_000)]
    public static long BigIntegers(int n)
    {
        BigInteger a = 3, modulus = BigInteger.Pow(10, 40) + 121;
        for (int i = 0; i < n; i++) a = (a * a + i) % modulus;
        return (long)(a % 1000);
    }

    [Size(200_000)]
    public static long Random(int n)
    {
        long s = 0;
        var random = new Random(1);
        for (int i = 0; i < n; i++) s += random.Next(100);
        return s;
    }

    [Size(30_000)]
    public static long Dates(int n)
    {
        long s = 0;
        var start = new DateTime(2000, 1, 1);
        for (int i = 0; i < n; i++) s += start.AddHours(i).Month;
        return s;
    }

    [Size(100_000)]
    public static long Bytes(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += BitConverter.ToInt32(BitConverter.GetBytes(i), 0);
        return s;
    }
}
