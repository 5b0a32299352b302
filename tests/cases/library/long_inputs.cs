// The library takes a long input a piece at a time. Nothing may be lost or changed where two pieces meet.
using System;
using System.Buffers;
using System.Globalization;
using System.Linq;
using System.Numerics;
using System.Security.Cryptography;
using System.Text;
using System.Text.RegularExpressions;

static class Program
{
    const int Length = 150_001;

    static void Show(string what, object value) => Console.WriteLine($"{what}: {value}");

    static string Digest(ReadOnlySpan<byte> bytes) => $"{bytes.Length} {Convert.ToHexString(MD5.HashData(bytes))}";

    static string Digest(string text) => Digest(System.Runtime.InteropServices.MemoryMarshal.AsBytes(text.AsSpan()));

    static string Repeat(string part, int count) => new StringBuilder().Insert(0, part, count).ToString();

    static void Main()
    {
        // With five units in a period, a surrogate pair lies across some boundary between pieces.
        string text = Repeat("aé\U00010428 ", Length / 5 * 2);
        Strings(text);
        Encodings(text);
        byte[] bytes = Encoding.UTF8.GetBytes(text);
        BytesAsText(bytes);
        Spans(bytes);
        Sorts();
        Copies();
        Patterns();
        Numbers();
    }

    static void Strings(string text)
    {
        string upper = text.ToUpperInvariant();
        Show("upper", Digest(upper));
        Show("lower", upper.ToLowerInvariant() == text);
        Show("alike", string.Equals(text, upper, StringComparison.OrdinalIgnoreCase));
        var caseless = StringComparer.OrdinalIgnoreCase;
        Show("hash", caseless.GetHashCode(text) == caseless.GetHashCode(upper));
        Show("compare", string.CompareOrdinal(text + "b", text + "a"));
        foreach (int at in new[] { 0, 32_760, 32_767, 65_530, text.Length })
        {
            string marked = text.Insert(at, "the needle of needles");
            Show("found", (
                marked.IndexOf("needle", StringComparison.Ordinal),
                marked.IndexOf("NEEDLE OF N", StringComparison.OrdinalIgnoreCase),
                marked.LastIndexOf("needle", StringComparison.Ordinal),
                marked.LastIndexOf("THE NEEDLE O", StringComparison.OrdinalIgnoreCase),
                marked.IndexOfAny(['t', 'h']),
                marked.LastIndexOfAny(['t', 'h'])));
        }
        Show("long needle", ("x" + text + "y").IndexOf(text[5..] + "y", StringComparison.Ordinal));
        Show("replace", Digest(text.Replace("é", "<e>")));
        Show("remove", Digest(text.Replace("AÉ", "", StringComparison.OrdinalIgnoreCase)));
        Show("split", Digest(string.Join("|", text.Split(' '))));
        Show("split most", Digest(string.Join("|", text.Split("é", 40_000, StringSplitOptions.TrimEntries))));
        Show("split any", text.Split(["é", " a"], StringSplitOptions.RemoveEmptyEntries).Length);
        string spaces = new(' ', Length);
        Show("trim", (spaces + "x" + spaces).Trim() + spaces.Trim());
        Show("format", Digest(string.Format(text + "{0" + spaces + "}", 1)));
        Show("cluster", StringInfo.GetNextTextElementLength("a" + new string('\u0301', Length) + "b"));
    }

    static void Encodings(string text)
    {
        foreach (var encoding in new[] { Encoding.UTF8, Encoding.BigEndianUnicode, Encoding.UTF32, Encoding.ASCII })
        {
            byte[] bytes = encoding.GetBytes(text + "\ud800");
            Show(encoding.WebName, Digest(bytes));
            Show("back", Digest(encoding.GetString(bytes, 1, bytes.Length - 2)));
        }
        var brackets = new EncoderReplacementFallback("[]");
        var marking = Encoding.GetEncoding("us-ascii", brackets, DecoderFallback.ExceptionFallback);
        Show("fallback", Digest(marking.GetBytes(text)));
    }

    static void BytesAsText(byte[] bytes)
    {
        string lines = Convert.ToBase64String(bytes, 0, bytes.Length - 1, Base64FormattingOptions.InsertLineBreaks);
        Show("base64", Digest(Convert.ToBase64String(bytes)));
        Show("lines", Digest(lines));
        Show("decoded", Digest(Convert.FromBase64String(lines + new string(' ', Length))));
        string padded = new string('A', 32_764) + "AA==";
        Show("padding", Convert.TryFromBase64String(padded + "AAAA", new byte[Length], out _));
        Show("hex", Digest(BitConverter.ToString(bytes)));
        Show("from hex", Digest(Convert.FromHexString(Convert.ToHexString(bytes))));
        Show("long key", Convert.ToHexString(HMACSHA256.HashData(bytes, bytes)));
        using var hash = IncrementalHash.CreateHash(HashAlgorithmName.SHA1);
        hash.AppendData(bytes);
        Show("appended", Convert.ToHexString(hash.GetHashAndReset()));
    }

    static void Spans(byte[] bytes)
    {
        byte[] marked = (byte[])bytes.Clone();
        marked[32_767] = 1;
        marked[32_768] = 2;
        Show("byte", (marked.AsSpan().IndexOf((byte)2), marked.AsSpan().LastIndexOf((byte)1)));
        Show("run", (marked.AsSpan().IndexOf([(byte)1, (byte)2]), marked.AsSpan().LastIndexOf([(byte)1, (byte)2])));
        byte[] head = bytes[..40_000];
        Show("long run", (marked.AsSpan().IndexOf(head), marked.AsSpan().LastIndexOf(head)));
        Show("among", marked.AsSpan().LastIndexOfAny(SearchValues.Create([(byte)1, 3, 5, 7, 9, 11])));
        Show("common", bytes.AsSpan().CommonPrefixLength(marked));
        Show("count", bytes.AsSpan().Count((byte)'a'));
        marked.AsSpan().Replace((byte)'a', (byte)'b');
        Array.Reverse(marked, 0, marked.Length - 1);
        Show("reversed", Digest(marked));
    }

    static void Sorts()
    {
        var random = new Random(1);
        int[] numbers = Enumerable.Range(0, Length).Select(_ => random.Next(-9_000, 9_000)).ToArray();
        Show("extremes", (numbers.Min(), numbers.Max(), numbers.Sum()));
        Show("stable", Digest(string.Join(",", numbers.OrderByDescending(number => number / 100))));
        string[] words = numbers.Select(number => number % 50 == 0 ? null : number.ToString()).ToArray();
        Array.Sort(words, StringComparer.Ordinal);
        Show("words", Digest(string.Join(",", words)));
        string[] essays = [new string('b', Length), null, "c", new string('a', Length)];
        Show("essays", string.Concat(essays.Order(StringComparer.Ordinal).Select(essay => essay?[0])));
        Array.Sort(numbers);
        Show("sorted", Digest(string.Join(",", numbers)));
    }

    static void Patterns()
    {
        string run = new('a', Length);
        string text = $"{run}b{run}\nc{run}";
        string[] patterns =
            ["b", "a+", "a{65536}", "a*\nc", ".*b", "a+?b", "(?m)^c", "(?m)^[^c]", "(a+)b\\1", "^(?i)(a+)B\\1\n"];
        foreach (string pattern in patterns)
        {
            Match match = new Regex(pattern).Match(text, pattern.StartsWith("(?m)") ? 1 : 0);
            Show(Regex.Escape(pattern), (match.Index, match.Length));
        }
        Show("backwards", Regex.Match(text, "ca+", RegexOptions.RightToLeft).Length);
    }

    static void Numbers()
    {
        foreach (string format in new[] { "D100000", "X100000", "F100000", "E100000", "C100000", "P300" })
            Show(format, Digest((-12345).ToString(format, CultureInfo.InvariantCulture)));
        Show("fraction", Digest(0.001.ToString("N70000", CultureInfo.InvariantCulture)));
        Show("zeros", double.Parse(new string('0', Length) + "1.5", CultureInfo.InvariantCulture));
        Show("no number", int.TryParse(new string('x', 9_000_000), out _));
        BigInteger large = BigInteger.Pow(7, 100_000) * BigInteger.Pow(10, 30_000);
        string digits = large.ToString();
        Show("digits", Digest(digits));
        Show("parsed", BigInteger.Parse(digits) == large);
        BigInteger longer = -BigInteger.Pow(large + 1, 3);
        Show("quotient", Digest((longer / large).ToByteArray()));
        Show("remainder", Digest((longer % (large - 5)).ToByteArray()));
    }

    static void Copies()
    {
        byte[] bytes = new byte[3_000_001];
        System.Runtime.InteropServices.MemoryMarshal.Cast<byte, (short, short, short)>(bytes.AsSpan()).Fill((1, 2, 3));
        bytes[1_048_570] = 9;
        Array.Copy(bytes, 0, bytes, 5, bytes.Length - 5);
        Show("forwards", Digest(bytes));
        bytes.AsSpan(7).CopyTo(bytes);
        Array.Clear(bytes, 3, 2_500_000);
        Show("backwards", Digest(bytes));
    }
}
