// BigInteger stops at 2^23 bits. .NET goes further, so the expected output is cilvm's own.
using System;
using System.Globalization;
using System.Numerics;

BigInteger top = BigInteger.One << ((1 << 23) - 1);
Func<BigInteger>[] attempts =
[
    () => top - 1 + top, () => top + top, () => top * 2, () => top << 1, () => new BigInteger((top >> 8).ToByteArray()),
    () => new BigInteger([.. top.ToByteArray(), 1]), () => BigInteger.Parse("1e2600000", NumberStyles.Float),
];
foreach (Func<BigInteger> attempt in attempts)
{
    try { Console.WriteLine(attempt().GetBitLength()); }
    catch (OverflowException error) { Console.WriteLine(error.Message); }
}
