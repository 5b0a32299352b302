// Short inputs take other paths through the library than long ones. Each operation is tried at every length around
// those limits, and prints a checksum of all that it gave.
using System;
using System.Buffers;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Numerics;
using System.Text;
using System.Text.Unicode;

static class Program
{
    const int Longest = 70;
    static long sum;

    static void Note(long value) => sum = sum * 1_000_003 + value;
    static void Note(bool value) => Note(value ? 1 : 2);

    static void Note(string text)
    {
        Note(text.Length);
        foreach (char unit in text) Note(unit);
    }

    static void Note(byte[] bytes)
    {
        Note(bytes.Length);
        foreach (byte value in bytes) Note(value);
    }

    static string Letters(int length) => string.Create(length, 0, (units, _) =>
    {
        for (int i = 0; i < units.Length; i++) units[i] = (char)('a' + i * 7 % 26);
    });

    static string With(string text, int at, char unit) => text[..at] + unit.ToString() + text[(at + 1)..];

    static void ForEachLength(string name, Action<int> work)
    {
        for (int length = 0; length <= Longest; length++) work(length);
        Report(name);
    }

    static void Report(string name)
    {
        Console.WriteLine($"{name}: {sum}");
        sum = 0;
    }

    static void Copies(int length)
    {
        foreach (int to in new[] { 0, 5, 8, 9, 17 })
        {
            var bytes = new byte[Longest + 18];
            for (int i = 0; i < bytes.Length; i++) bytes[i] = (byte)(i + 1);
            Array.Copy(bytes, 8, bytes, to, length);
            bytes.AsSpan(to, length / 2).Clear();
            bytes.AsSpan(1, length / 4).Fill(200);
            Array.Clear(bytes, to + 1, length / 3);
            Note(bytes);
        }
    }

    // What the program does to one array must not show in the next.
    static void Constants(int turn)
    {
        int[] numbers = { 3, 1, 4, 1, 5 };
        short[] others = { 2, 7, 1, 8, 2, 8 };
        int[,] grid = { { 1, 2 }, { 3, 4 } };
        ReadOnlySpan<long> fixedNumbers = [9, 8, 7];
        Note(numbers.Sum() + others[turn % 6] + grid[1, turn % 2] + fixedNumbers[turn % fixedNumbers.Length]);
        numbers[turn % 5] = turn;
    }

    static void Fractions()
    {
        string[] texts =
        [
            "", ".", "-", "-0", "-.5", "5.", "1.2.3", "0.1", "-12.50", "1e3", "1,000.5", "--1", "999999999999999",
            "0.0000000000001", "9007199254740993", "1234567.1234567",
        ];
        foreach (string text in texts)
        {
            Note(double.TryParse(text, out double value) ? BitConverter.DoubleToInt64Bits(value) : 7);
            Note(double.TryParse(text, NumberStyles.Integer, null, out value));
            Note(double.TryParse(text, new NumberFormatInfo { NumberDecimalSeparator = "'" }, out value));
        }
        double[] values = [0, -0.0, -0.001, 0.125, 0.375, 1.005, 9.9996, -99999.99996, 123456.789, 1e9, double.NaN];
        foreach (double value in values.Concat(Enumerable.Range(1, 100).Select(i => i * i * 0.0365)))
        {
            Note($"{value:F0} {value:F1} {value:f2} {value:F3} {value:F4} {value:F5}");
        }
        Report("fractions");
    }

    static void Comparisons(int length)
    {
        string text = Letters(length);
        Note(text == Letters(length));
        Note(Math.Sign(string.CompareOrdinal(text, text + "\0")));
        for (int at = 0; at < length; at += length < 20 ? 1 : 3)
        {
            string other = With(text, at, at % 2 == 0 ? '\u8061' : '_');
            Note(text == other);
            Note(string.CompareOrdinal(text, other));
            Note(text.AsSpan().CommonPrefixLength(other));
            Note(Encoding.Latin1.GetBytes(text).AsSpan().CommonPrefixLength(Encoding.Latin1.GetBytes(other)));
            Note(text.StartsWith(other[..(length / 2)], StringComparison.Ordinal));
            Note(text.EndsWith(other[(length / 2)..], StringComparison.Ordinal));
            Note(other.IndexOf(other[at]));
            Note(other.IndexOf('_', at / 2));
            Note(Encoding.UTF8.GetBytes(other).AsSpan().IndexOf((byte)0xE8));
            Note(other.AsSpan().IndexOfAny(SearchValues.Create("_#")));
            Note(other.AsSpan().IndexOfAny('_', 'y'));
            Note(other.IndexOf(text.Substring(at, Math.Min(3, length - at)), 0, StringComparison.Ordinal));
            Note(other.IndexOf(other[at..], StringComparison.Ordinal));
            Note(other.Contains(text[at..]));
            Note(other.Equals(text.ToUpperInvariant(), StringComparison.OrdinalIgnoreCase));
            string capitals = other.ToUpperInvariant().Replace('_', '\x7F');
            Note(other.AsSpan().Equals(capitals, StringComparison.OrdinalIgnoreCase));
        }
    }

    static void Hashes(int length)
    {
        foreach (string text in new[] { Letters(length), Letters(length) + "é" })
        {
            Note(text.GetHashCode() == string.GetHashCode(("x" + text + "y").AsSpan(1, text.Length)));
            Note(text.GetHashCode() == text.GetHashCode(StringComparison.Ordinal));
            foreach (StringComparer comparer in new[] { StringComparer.Ordinal, StringComparer.OrdinalIgnoreCase })
            {
                var set = new HashSet<string>(comparer) { text };
                Note(set.Contains(text.ToUpperInvariant()));
                Note(set.GetAlternateLookup<ReadOnlySpan<char>>().Contains(text));
            }
        }
    }

    static void Editing(int length)
    {
        string text = Letters(length);
        Note(text.Substring(length / 3) + text[..(length / 2)]);
        Note(new string(text.ToCharArray(), length / 2, length / 2).GetType() == typeof(string));
        Note((" " + text).Trim() + text.Trim() + (text + "\u0085").Trim());
        Note(new StringBuilder(40).Append(text).Append(text.AsSpan(length / 2)).Append(length * length).ToString());
    }

    static void Transcoding(int length)
    {
        string plain = Letters(length);
        string[] texts = length == 0 ? [plain] : [plain, With(plain, length / 2, '\u0141'), plain + "\u0080"];
        foreach (string text in texts)
        {
            var bytes = new byte[length + 2];
            var chars = new char[length + 2];
            int count = Encoding.UTF8.GetBytes(text, bytes);
            Note(bytes);
            Note(Encoding.UTF8.GetByteCount(text));
            Note(Encoding.UTF8.GetChars(bytes, 0, count, chars, 0));
            Note(new string(chars));
            Note(Encoding.ASCII.GetString(bytes, 0, count));
            Note(Ascii.IsValid(text) == Ascii.IsValid(bytes.AsSpan(0, count)));
            Note((int)Utf8.FromUtf16(text, bytes.AsSpan(0, length), out int read, out int written));
            Note(read * 100 + written);
            Note(Encoding.UTF8.TryGetBytes(text, bytes.AsSpan(0, length / 2), out written));
            Note(written);
        }
    }

    static void Integers()
    {
        Span<char> room = stackalloc char[6];
        for (long power = 1; power <= 10_000_000_000; power *= 10)
        {
            foreach (long value in new[] { power - 1, power, -power })
            {
                Note($"{value} {(int)value}" + value.ToString() + ((int)value).ToString(CultureInfo.InvariantCulture));
                Note($"{value:D4} {value:d1} {value:D0} {value:D12}");
                Note(value.TryFormat(room, out int written));
                Note(room[..written].ToString());
                Note(int.TryParse(value.ToString(), out int parsed) ? parsed : 7);
                Note(long.Parse(Math.Abs(value).ToString(), NumberStyles.HexNumber));
            }
        }
        foreach (string text in new[] { "", "007", "1:", "/1", "1 " })
        {
            Note(long.TryParse(text, out long value) ? value : -1);
        }
        Report("integers");
    }

    static void Decimals()
    {
        decimal[] values =
        [
            0m, -0.00m, 0.000m, 1.25m, -1.25m, 7.5m, -7.500m, 1.2500m, 0.00001m, 4294967295m, 281474976710655m,
            ulong.MaxValue, 1e-14m, -1e-15m,
        ];
        foreach (decimal x in values)
        {
            foreach (decimal y in values.Where(y => (double)x * (double)y < 1e28))
            {
                foreach (int part in new[] { x + y, x - y, x * y, x + x }.SelectMany(decimal.GetBits)) Note(part);
                Note(x < y);
                Note(x == y);
            }
        }
        Report("decimals");
    }

    static void FusedProducts()
    {
        // The first sums lie just beside the middle of two floats, where rounding twice goes wrong.
        float near = 1 + 1f / 4096;
        float[] values = [near, 1e-20f, -1e-20f, 0, -0f, 3, float.Epsilon, 0.5f, float.MaxValue];
        foreach (float x in values)
        {
            foreach (float y in values)
            {
                foreach (float z in values)
                {
                    Note(BitConverter.SingleToInt32Bits(Vector2.FusedMultiplyAdd(new(x), new(y), new(z)).X));
                }
            }
        }
        Report("fused products");
    }

    static void Main()
    {
        ForEachLength("copies", Copies);
        ForEachLength("comparisons", Comparisons);
        ForEachLength("hashes", Hashes);
        ForEachLength("editing", Editing);
        ForEachLength("transcoding", Transcoding);
        ForEachLength("constants", Constants);
        Integers();
        Fractions();
        Decimals();
        FusedProducts();
    }
}
