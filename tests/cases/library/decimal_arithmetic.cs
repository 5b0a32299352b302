// A table of decimal operations on seeded operands. An argument multiplies the number of rows.
using System;

int rounds = args.Length > 0 ? int.Parse(args[0]) : 1;
var random = new Random(3);
for (int row = 0; row < 700 * rounds; row++)
{
    decimal a = Operand(), b = row % 20 == 0 ? -a * (row % 40 == 0 && Math.Abs(a) < 1000 ? 1.0m : 1) : Operand();
    double real = (random.NextDouble() - 0.5) * Math.Pow(10, random.Next(-31, 31));
    Console.WriteLine(string.Join(' ',
        Show(() => a), Show(() => b), Show(() => a + b), Show(() => a - b), Show(() => a * b), Show(() => a / b), Show(() => a % b),
        a.CompareTo(b), Show(() => Math.Round(a, random.Next(6), (MidpointRounding)random.Next(5))),
        row % 4 == 0 ? $"{(double)a} {(float)a} {Show(() => (long)a)} {a.GetHashCode()}" : Show(() => row % 4 == 1 ? (decimal)(float)real : (decimal)real)));
}

int Word() => random.Next(6) switch { 0 => -1, 1 => random.Next(10), 2 => 5 * random.Next(1000), _ => random.Next() << 1 >>> random.Next(32) };

decimal Operand()
{
    int words = random.Next(-1, 6);
    return new(words >= 0 ? Word() : 0, words > 3 ? Word() : 0, words > 4 ? Word() : 0, random.Next(3) == 0, (byte)random.Next(random.Next(2) == 0 ? 29 : 4));
}

// The text shows the scale; the sign of a zero has to be asked for.
static string Show(Func<decimal> compute)
{
    try
    {
        decimal value = compute();
        return value == 0 && decimal.IsNegative(value) ? $"-{value}" : $"{value}";
    }
    catch (ArithmeticException error)
    {
        return error.GetType().Name[..3];
    }
}
