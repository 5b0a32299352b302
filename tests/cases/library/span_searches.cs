// Searches, conversions and UTF-8 numbers on both sides of the lengths and ranges at which the library changes method.
using System;
using System.Buffers.Binary;
using System.Buffers.Text;
using System.Linq;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

Search<byte>();
Search<sbyte>();
Search<char>();
Search<short>();
Search<uint>();
Search<long>();

foreach (long whole in new[] { 0, -1, 127, 128, 256, -32769, 4294967295, (1L << 53) + 1, long.MinValue })
{
    Console.WriteLine($"{ToAll(whole)} | {ToAll((ulong)whole)} | {ToAll((short)whole)}");
}
foreach (double real in new[] { -0.5, 2.5, 255.5, -129.9, 3e9, 5e18, 1e19, double.NaN })
{
    Console.WriteLine($"{ToAll(real)} | {ToAll((float)real)}");
    Console.WriteLine($"{Try(() => Convert.ToByte(real))} {Try(() => Convert.ToInt32(real))}");
}

string[] texts =
[
    "", "-", "+7 ", "-0", "007x", "128", "-129", "1,234.00", "1,234.5", "9223372036854775808", "1.", ".5", ".", "1e",
    "1e3x", "1e999", "-1.25E-2,", "NaN", "-Infinity", "inf", "0.1000000000000000055511151231257827",
];
foreach (string text in texts)
{
    byte[] utf8 = Encoding.ASCII.GetBytes(text);
    Console.Write($"'{text}': {Utf8Parser.TryParse(utf8, out sbyte small, out int read)} {small} {read}; ");
    Console.Write($"{Utf8Parser.TryParse(utf8, out ulong large, out read)} {large} {read}; ");
    Console.Write($"{Utf8Parser.TryParse(utf8, out int grouped, out read, 'N')} {grouped} {read}; ");
    Console.WriteLine($"{Utf8Parser.TryParse(utf8, out double real, out read)} {real} {read}");
}

var room = new byte[20];
Console.WriteLine($"{Utf8Formatter.TryFormat(ulong.MaxValue, room, out int written)} {written}");
Console.WriteLine($"{Utf8Formatter.TryFormat(-1234, room.AsSpan(0, 4), out written)} {written}");
BinaryPrimitives.WriteDoubleBigEndian(room, 1.5);
BinaryPrimitives.WriteInt16BigEndian(room.AsSpan(8), -2);
Console.WriteLine($"{Convert.ToHexString(room, 0, 10)} {BinaryPrimitives.ReadUInt32BigEndian(room):X}");
Console.WriteLine(new Overlay(0x1234).Low);

static void Search<T>() where T : struct, IBinaryInteger<T>
{
    var random = new Random(3);
    T Next() => T.CreateTruncating(random.Next(-2, 3));
    for (int length = 0; length < 40; length += 5)
    {
        Span<T> items = Enumerable.Range(0, length).Select(_ => Next()).ToArray();
        T a = Next();
        T b = Next();
        Console.Write($"{items.IndexOf([a, b])} {items.LastIndexOf([b, a])} {items.LastIndexOf(a)} {items.Count(b)} ");
        if (a <= b) Console.Write($"{items.IndexOfAnyInRange(a, b)} {items.LastIndexOfAnyExceptInRange(a, b)} ");
        items.Replace(a, b);
        Console.Write($"{items.Count(b)} {items.IndexOfAnyExcept(b, T.One)}; ");
    }
    Console.WriteLine();
}

static string ToAll<T>(T value) where T : INumber<T> =>
    $"{To<T, sbyte>(value)} {To<T, ushort>(value)} {To<T, int>(value)} {To<T, ulong>(value)} {To<T, float>(value)}";

static string To<TFrom, TTo>(TFrom value) where TFrom : INumber<TFrom> where TTo : INumber<TTo> =>
    $"{Try(() => TTo.CreateChecked(value))}/{TTo.CreateSaturating(value)}/{TTo.CreateTruncating(value)}";

static object Try(Func<object> conversion)
{
    try
    {
        return conversion();
    }
    catch (OverflowException)
    {
        return "!";
    }
}

[StructLayout(LayoutKind.Explicit)]
struct Overlay
{
    [FieldOffset(0)] public int Whole;
    [FieldOffset(0)] public byte Low;

    public Overlay(int whole)
    {
        Whole = whole;
        Unsafe.SkipInit(out Low);
    }
}
