// A float that rounds up to a power of ten keeps one trailing zero as a decimal.
using System;

for (int exponent = -12; exponent <= 12; exponent++)
{
    double power = double.Parse("1e" + exponent);
    Console.WriteLine($"{(decimal)(float)power} {(decimal)power} {(decimal)Math.BitDecrement(power)}");
    Console.WriteLine($"{(decimal)(float)(2.5 * power)} {(decimal)(2.5 * power)}");
}
