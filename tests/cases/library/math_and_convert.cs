// Math, Convert, BitConverter and Random, with the messages of what they throw.
using System;
using System.Buffers.Binary;
using System.Globalization;
using System.Linq;
using System.Numerics;

object[] values = [true, 'A', (sbyte)-5, (byte)200, (short)300, 70000, uint.MaxValue, long.MinValue, 2.5f, 3.5, -0.5, 1e19, double.NaN, 254.5m, "12", null, DBNull.Value];
foreach (object value in values)
{
    Console.WriteLine($"{Convert.GetTypeCode(value)} {Convert.ToString(value)}");
    foreach (Type type in (Type[])[typeof(bool), typeof(char), typeof(byte), typeof(short), typeof(int), typeof(ulong), typeof(float), typeof(decimal), typeof(DateTime)])
        Show(() => Convert.ChangeType(value, type));
}
Show(() => (Convert.ToInt32(2.5), Convert.ToInt32(3.5f), Convert.ToInt64(-1.5m), Convert.ToChar(66), Convert.ToInt32('7'), Convert.ToDouble("1,234.5"), Convert.ToInt32((string)null)));
Show(() => Convert.ToByte('€'), () => Convert.ToChar(-1), () => Convert.ToChar("ab"), () => Convert.ToInt32(new object()), () => Convert.ChangeType(1, typeof(Guid)));
Show(() => (Convert.ToString(-1, 2), Convert.ToString((short)-2, 16), Convert.ToString(-8L, 8), Convert.ToString((byte)9, 2), Convert.ToString(-7, 10)), () => Convert.ToString(1, 3));
foreach (var (text, radix) in new[] { ("0xFF", 16), ("ffffffff", 16), ("1ffffffff", 16), ("-128", 10), ("+17", 8), ("12", 2), ("2", 2), ("-1", 2) })
    Show(() => Convert.ToSByte(text, radix), () => Convert.ToInt32(text, radix), () => Convert.ToUInt64(text, radix));

byte[] bytes = [.. Enumerable.Range(0, 70).Select(i => (byte)(i * 37))];
Show(() => Convert.ToBase64String(bytes, Base64FormattingOptions.InsertLineBreaks).Replace("\r", "<CR>"), () => Convert.ToBase64String(bytes, 1, 4), () => Convert.ToBase64String(bytes, 69, 4));
foreach (string text in (string[])["", "YQ==", " Y R\n= =", "YQ", "YQ=a", "é"]) Show(() => BitConverter.ToString(Convert.FromBase64String(text)));
foreach (string text in (string[])["0aFf", "abc", "zz"]) Show(() => Convert.ToHexStringLower(Convert.FromHexString(text)));
Show(() => (BitConverter.ToInt32(bytes, 1), BitConverter.ToDouble(bytes, 3), BitConverter.ToUInt128(bytes), BitConverter.ToString(BitConverter.GetBytes(1.5f))), () => BitConverter.ToInt64(bytes, 66));
Show(() => (BinaryPrimitives.ReadInt32BigEndian(bytes), BinaryPrimitives.ReadUInt16LittleEndian(bytes), BinaryPrimitives.ReverseEndianness(0x0102030405060708), BinaryPrimitives.TryWriteInt64BigEndian(new byte[7], 1)));
Show(() => (BitOperations.Log2(1000), BitOperations.RoundUpToPowerOf2(1000u), BitOperations.RoundUpToPowerOf2(uint.MaxValue), BitOperations.TrailingZeroCount(0L), BitOperations.Crc32C(1, 0x0102030405060708UL)));

foreach (double x in (double[])[0.49999999999999994, 2.5, -2.5, 1.005, 2.675, -0.2, 1e17])
    Show(() => string.Join(' ', Enum.GetValues<MidpointRounding>().Select(mode => $"{Math.Round(x, mode)} {Math.Round(x, 2, mode)} {MathF.Round((float)x, 2, mode)}")));
Show(() => (Math.Max(0.0, -0.0), Math.Min(0.0, -0.0), Math.Max(1, double.NaN), Math.Log(8, 2), Math.Log(8, 1), Math.Pow(-1, double.PositiveInfinity), Math.IEEERemainder(11, 3), Math.BigMul(long.MinValue, 3)));
Show(() => Math.Clamp(1, 3, 2), () => Math.Abs(int.MinValue), () => Math.Sign(double.NaN), () => Math.Round(1.0, 16), () => Math.Round(1m, 29), () => Math.Round(1.0, (MidpointRounding)9));
Show(() => int.Parse("x"), () => int.Parse(null), () => byte.Parse("256"), () => uint.Parse("-1"), () => decimal.Parse("1e3"), () => int.Parse("1", (NumberStyles)0x204), () => double.Parse("1", NumberStyles.HexNumber));
Show(() => (bool.Parse(" TRUE "), int.Parse("42"u8), true.CompareTo(false)), () => bool.Parse("yes"), () => 5.CompareTo("x"), () => 5.ToString("Z"), () => (int)decimal.Parse("3000000000"));
Show(() => BigInteger.Parse("x"), () => BigInteger.Pow(2, -1), () => new BigInteger(double.NaN), () => (int)BigInteger.Pow(2, 40), () => (uint)BigInteger.MinusOne, () => BigInteger.One / 0);
Show(() => (12345.TryFormat(new char[4], out int written), written, 1.5.TryFormat(new byte[8], out written, "F3"), written));

foreach (int seed in (int[])[0, 42, -7, int.MaxValue, int.MinValue])
{
    var random = new Random(seed);
    int[] deck = [.. Enumerable.Range(1, 8)];
    random.Shuffle(deck);
    random.NextBytes(bytes);
    Show(() => (random.Next(), random.Next(10), random.Next(-5, 5), random.Next(int.MinValue, int.MaxValue), random.NextDouble(), random.NextSingle(), random.NextInt64(),
        random.NextInt64(1024), random.NextInt64(-5, 1L << 40), string.Concat(deck), bytes[69], random.GetHexString(6), random.GetString("abc", 5)));
}
Show(() => new Random().Next(-1), () => new Random().Next(2, 1), () => Random.Shared.Next(3, 4));

var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
CultureInfo.CurrentCulture = culture;
(culture.NumberFormat.NumberDecimalSeparator, culture.NumberFormat.NegativeSign) = (",", "minus ");
Show(() => $"{-1.5} {(-3).ToString()} {double.Parse("2,5")} {1.5.ToString(CultureInfo.InvariantCulture)}", () => NumberFormatInfo.InvariantInfo.NaNSymbol = "x");

static void Show(params Func<object>[] cases)
{
    foreach (Func<object> compute in cases)
    {
        try { Console.WriteLine($"  {compute()}"); }
        catch (Exception error) { Console.WriteLine($"  {error.GetType().Name}: {error.Message}"); }
    }
}
