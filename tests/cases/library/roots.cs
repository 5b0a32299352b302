// Roots and inverse functions whose last digits depend on the method.
using System;
using System.Numerics;

foreach (double x in new[] { 0.1515750509461271, -0.25422508970565405, 27, -3375, 1e-310, 5e300, -0.0, double.NaN })
{
    Console.WriteLine(Math.Cbrt(x));
}
foreach (Complex z in new Complex[] { new(53.3, 1.9), new(0.9, -1e-9), new(-1.1, 0.01), new(0.2, 0.3) })
{
    Console.WriteLine($"{Complex.Asin(z):E13} {Complex.Acos(z):E13}");
}
