// Encodings with fallbacks, in pieces and of the program's own; domain names; and the values of numerals.
using System;
using System.Globalization;
using System.IO;
using System.Text;
using System.Text.Unicode;

const string Text = "aé€Ā😀\ud800z";
byte[] damaged = [0x61, 0xC3, 0xA9, 0xFF, 0xE2, 0x82, 0x41, 0xF0, 0x9F, 0x98, 0x80, 0xED, 0xA0, 0x80, 0xE2];
foreach (string name in new[] { "utf-8", "utf-16be", "utf-32", "ascii", "latin1" })
{
    Encoding[] encodings =
    [
        Encoding.GetEncoding(name),
        Encoding.GetEncoding(name, new EncoderReplacementFallback("<>"), new DecoderReplacementFallback("[]")),
        Encoding.GetEncoding(name, EncoderFallback.ExceptionFallback, DecoderFallback.ExceptionFallback),
    ];
    foreach (Encoding encoding in encodings)
    {
        Console.WriteLine(
            Try(() => Convert.ToHexString(encoding.GetBytes(Text))) + " " + Try(() => encoding.GetString(damaged)));
    }
    encodings[0].GetEncoder().Convert(
        "h😀é", new byte[4], true, out int charsUsed, out int bytesUsed, out bool completed);
    Console.WriteLine($"{charsUsed} {bytesUsed} {completed}");
}
for (int room = 0; room < 14; room++)
{
    var status = Utf8.ToUtf16(damaged, new char[room], out int read, out int written, isFinalBlock: room % 2 == 0);
    Console.WriteLine(
        $"{status} {read} {written} {Rune.DecodeLastFromUtf8(damaged.AsSpan(0, room), out Rune last, out read)} " +
        $"{last} {read}");
    Console.WriteLine($"{Utf8.FromUtf16(Text, new byte[room], out read, out written, false)} {read} {written}");
}
Console.WriteLine(new StreamReader(new MemoryStream(new Shifted().GetBytes("HAL")), Encoding.ASCII).ReadToEnd());
Console.WriteLine(new StreamReader(new MemoryStream("IBM"u8.ToArray()), new Shifted()).ReadToEnd());
Console.WriteLine(new IdnMapping().GetAscii("Bücher.example") + " " + new IdnMapping().GetUnicode("xn--wgv71a119e.jp"));
Console.WriteLine(string.Join(" ", Array.ConvertAll("²⅚Ⅻ㊿௰٣x".ToCharArray(), char.GetNumericValue)));
Console.WriteLine(new StringInfo("क्षि👨‍👩‍👧").LengthInTextElements);

static string Try(Func<object> action)
{
    try
    {
        return Convert.ToString(action(), CultureInfo.InvariantCulture);
    }
    catch (Exception error)
    {
        return error.GetType().Name;
    }
}

// Each letter as the byte of the next one.
internal sealed class Shifted : Encoding
{
    public override int GetByteCount(char[] chars, int index, int count) => count;
    public override int GetCharCount(byte[] bytes, int index, int count) => count;
    public override int GetMaxByteCount(int charCount) => charCount;
    public override int GetMaxCharCount(int byteCount) => byteCount;

    public override int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex)
    {
        for (int i = 0; i < charCount; i++)
        {
            bytes[byteIndex + i] = (byte)(chars[charIndex + i] + 1);
        }
        return charCount;
    }

    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex)
    {
        for (int i = 0; i < byteCount; i++)
        {
            chars[charIndex + i] = (char)(bytes[byteIndex + i] - 1);
        }
        return byteCount;
    }
}
