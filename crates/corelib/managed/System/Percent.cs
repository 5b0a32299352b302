// The percent-encoding of RFC 3986, over UTF-8.
using System.Buffers;
using System.Text;

namespace System;

internal static class Percent
{
    public const string Unreserved = "-._~";
    public const string Reserved = ":/?#[]@!$&'()*+,;=";
    public const int EscapeLength = 3;

    private const string Digits = "0123456789ABCDEF";

    public static bool TryReadEscape(ReadOnlySpan<char> text, int at, out byte value)
    {
        bool isEscape = at + 2 < text.Length && text[at] == '%'
            && char.IsAsciiHexDigit(text[at + 1]) && char.IsAsciiHexDigit(text[at + 2]);
        value = isEscape ? (byte)(DigitValue(text[at + 1]) << 4 | DigitValue(text[at + 2])) : default;
        return isEscape;
    }

    public static int DigitValue(char hexDigit) => hexDigit <= '9' ? hexDigit - '0' : (hexDigit | 0x20) - 'a' + 10;

    public static string Escape(byte value) => new(['%', Digits[value >> 4], Digits[value & 0xF]]);

    // Escapes all but ASCII letters, digits and `kept`. With '%' in `kept`, escapes that are already there stay.
    public static string Encode(string text, string kept) => Encode(text, kept, _ => false);

    // The same, save for the characters beyond ASCII that `isKept` accepts.
    public static string Encode(string text, string kept, Predicate<Rune> isKept)
    {
        var encoded = new StringBuilder(text.Length);
        for (int at = 0; at < text.Length;)
        {
            char unit = text[at];
            if (char.IsAsciiLetterOrDigit(unit)
                || kept.Contains(unit) && (unit != '%' || TryReadEscape(text, at, out _)))
            {
                encoded.Append(text[at++]);
                continue;
            }
            Rune.DecodeFromUtf16(text.AsSpan(at), out Rune rune, out int used);
            if (isKept(rune)) encoded.Append(text, at, used);
            else foreach (byte part in Encoding.UTF8.GetBytes(rune.ToString())) encoded.Append(Escape(part));
            at += used;
        }
        return encoded.ToString();
    }

    // Escapes that are not UTF-8, or whose character is not `wanted`, stay.
    public static string Decode(string text, Predicate<Rune> wanted = null)
    {
        if (!text.Contains('%')) return text;
        var decoded = new StringBuilder(text.Length);
        Span<byte> bytes = stackalloc byte[4];
        for (int at = 0; at < text.Length;)
        {
            int count = 0;
            while (count < bytes.Length && TryReadEscape(text, at + EscapeLength * count, out bytes[count])) count++;
            if (count > 0 && Rune.DecodeFromUtf8(bytes[..count], out Rune rune, out int used) == OperationStatus.Done && wanted?.Invoke(rune) != false)
            {
                decoded.Append(rune.ToString());
                at += EscapeLength * used;
            }
            else decoded.Append(text[at++]);
        }
        return decoded.ToString();
    }
}
