// A table of seeded numbers in standard and custom formats. An argument multiplies the number of rows.
using System;
using System.Globalization;
using System.Numerics;

int rounds = args.Length > 0 ? int.Parse(args[0]) : 1;
var random = new Random(1);
string[] pieces = ["0", "0", "00", "#", "#", "##", ",", ".", ".", "%", "‰", "E0", "e+00", "E-0", "E", ";", "'a;0'", "\\#", " ", "-", "\"", "x"];
string[] pictures = ["0.00", "#,##0.00", "#.##", "000", "0.0%", "0.###E+0", "#,#,,", "0.0;(0.0);nil", "(###) ###-####", "#;;zero"];

for (int row = 0; row < 250 * rounds; row++)
{
    NumberFormatInfo culture = row % 4 == 3 ? Culture() : null;
    Row(culture, (int)Integer());
    Row(culture, random.Next(7) switch
    {
        0 => (sbyte)Integer(), 1 => (byte)Integer(), 2 => (short)Integer(), 3 => (uint)Integer(), 4 => (ulong)Integer(),
        5 => (Int128)Integer() * Integer(), _ => (IFormattable)Integer(),
    });
    Row(culture, Double());
    Row(culture, row % 5 == 0 ? BitConverter.Int16BitsToHalf((short)random.Next()) : (IFormattable)(float)Double());
    Row(culture, new decimal((int)Integer(), row % 3 == 0 ? random.Next() : 0, row % 9 == 0 ? random.Next() : 0, Coin(), (byte)random.Next(Coin() ? 29 : 5)));
    if (row % 4 == 0) Row(null, (BigInteger)Integer() * Integer() * Integer());
}
for (int power = -7; power < 23; power++) Console.WriteLine($"{Math.Pow(10, power)} {(float)Math.Pow(10, power)} {1.25 * Math.Pow(10, power):R}");
foreach (double special in (double[])[0, -0.0, double.NaN, double.NegativeInfinity, double.Epsilon, double.MaxValue, 0.5, 2.5, -0.004]) Row(null, special);

bool Coin() => random.Next(2) == 0;
long Integer() => (random.NextInt64() << 1) >> random.Next(64);

double Double() => random.Next(5) switch
{
    0 => BitConverter.Int64BitsToDouble(random.NextInt64()) % 1e30,
    1 => random.Next(-2000, 2000) / 8.0,
    2 => random.Next(-99999, 99999) / 1000.0,
    3 => random.Next(1, 1000) * Math.Pow(10, random.Next(-9, 20)),
    _ => (random.NextDouble() - 0.5) * Math.Pow(10, random.Next(-6, 18)),
};

string Format()
{
    if (random.Next(3) > 0) return "CDEeFFGgNNPRXxB"[random.Next(15)] + (Coin() ? "" : random.Next(Coin() ? 5 : 22).ToString());
    if (Coin()) return pictures[random.Next(pictures.Length)];
    return string.Concat(random.GetItems(pieces, random.Next(1, 8)));
}

NumberFormatInfo Culture() => new()
{
    NegativeSign = "~", PositiveSign = "++", CurrencySymbol = "EUR", PercentSymbol = "pc",
    NumberDecimalSeparator = ",", NumberGroupSeparator = ".", NumberGroupSizes = Coin() ? [3, 2] : [1, 2, 0], NumberDecimalDigits = 1,
    NumberNegativePattern = random.Next(5), CurrencyGroupSeparator = "'", CurrencyGroupSizes = Coin() ? [] : [4], CurrencyDecimalDigits = 3,
    CurrencyNegativePattern = random.Next(17), CurrencyPositivePattern = random.Next(4),
    PercentDecimalSeparator = "_", PercentNegativePattern = random.Next(12), PercentPositivePattern = random.Next(4),
};

void Row(NumberFormatInfo culture, IFormattable value)
{
    Console.Write($"{value.GetType().Name} {value}");
    for (int column = 0; column < 4; column++)
    {
        string format = Format();
        try { Console.Write($" | {format} {value.ToString(format, culture)}"); }
        catch (FormatException) { Console.Write($" | {format} !"); }
    }
    Console.WriteLine();
}
