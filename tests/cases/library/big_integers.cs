// BigInteger on seeded operands around the sizes where its representation changes.
using System;
using System.Numerics;

int rounds = args.Length > 0 ? int.Parse(args[0]) : 1;
var random = new Random(4);
for (int row = 0; row < 80 * rounds; row++)
{
    BigInteger a = Operand(), b = Operand();
    int shift = random.Next(-70, 70);
    if (b.IsZero) b++;
    Console.WriteLine($"{a} {b}: {a + b} {a - b} {a * b} {BigInteger.DivRem(a, b)} {a % b} {a & b} {a | b} {a ^ b} {a << shift} {a >> shift} {a.CompareTo(b)}");
    Console.WriteLine($"{BigInteger.GreatestCommonDivisor(a, b)} {BigInteger.ModPow(a, BigInteger.Abs(a), b)} {a.GetBitLength()} {a.IsPowerOfTwo} {a.IsEven} " +
        $"{(double)a} {(BigInteger)(double)a} {BigInteger.Log10(a):G13} {Convert.ToHexString(a.ToByteArray())} " +
        $"{Convert.ToHexString(BigInteger.Abs(a).ToByteArray(isUnsigned: true, isBigEndian: true))} {long.CreateTruncating(a)} {a < 5UL} {a == BigInteger.Parse($"{a}")}");
}

BigInteger factorial = 1;
for (int n = 2; n <= 3000; n++) factorial *= n;
string digits = factorial.ToString();
Console.WriteLine($"{digits.Length} {digits[..30]} {BigInteger.Parse(digits) == factorial} {factorial:E5} {BigInteger.Pow(-3, 101)} {(double)factorial}");

BigInteger Operand()
{
    if (random.Next(3) == 0) return (new BigInteger(random.Next(2) * 2 - 1) << random.GetItems<int>([0, 31, 32, 62, 63, 64, 96], 1)[0]) + random.Next(-1, 2);
    var bytes = new byte[random.Next(20)];
    random.NextBytes(bytes);
    return new BigInteger(bytes);
}
