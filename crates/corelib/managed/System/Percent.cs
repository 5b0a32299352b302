// The percent-encoding of RFC 3986, over UTF-8.
using System.Buffers;
using System.Text;

namespace System;

internal static class Percent
{
    public const string Unreserved = "-._~";
    public const string Reserved = ":/?#[]@!$&'()*+,;=";

    public const int EscapeLength = 3;

    public static bool TryReadEscape(ReadOnlySpan<char> text, int at, out byte value)
    {
        bool isEscape = at + 2 < text.Length && text[at] == '%'
            && char.IsAsciiHexDigit(text[at + 1]) && char.IsAsciiHexDigit(text[at + 2]);
        value = isEscape ? (byte)(DigitValue(text[at + 1]) << 4 | DigitValue(text[at + 2])) : default;
        return isEscape;
    }

    public static int DigitValue(char hexDigit) => hexDigit <= '9' ? hexDigit - '0' : (hexDigit | 0x20) - 'a' + 10;

    // Escapes all but ASCII letters, digits and `kept`. With '%' in `kept`, escapes that are already there stay.
    public static string Encode(string text, string kept)
    {
        byte[] bytes = Encoding.UTF8.GetBytes(text);
        var encoded = new StringBuilder();
        for (int at = 0; at < bytes.Length; at++)
        {
            char unit = (char)bytes[at];
            bool stays = char.IsAsciiLetterOrDigit(unit) || kept.Contains(unit) && (unit != '%' || IsEscape(bytes, at));
            if (stays) encoded.Append(unit);
            else encoded.Append('%').Append(bytes[at].ToString("X2"));
        }
        return encoded.ToString();
    }

    // Escapes that are not UTF-8, or whose character is not `wanted`, stay.
    public static string Decode(string text, Predicate<Rune> wanted = null)
    {
        var decoded = new StringBuilder();
        Span<byte> bytes = stackalloc byte[4];
        for (int at = 0; at < text.Length;)
        {
            int count = 0;
            for (; count < bytes.Length && Uri.IsHexEncoding(text, at + 3 * count); count++)
                bytes[count] = Convert.FromHexString(text.AsSpan(at + 3 * count + 1, 2))[0];
            if (count > 0 && Rune.DecodeFromUtf8(bytes[..count], out Rune rune, out int used) == OperationStatus.Done && wanted?.Invoke(rune) != false)
            {
                decoded.Append(rune.ToString());
                at += 3 * used;
            }
            else decoded.Append(text[at++]);
        }
        return decoded.ToString();
    }

    private static bool IsEscape(byte[] bytes, int at) =>
        at + 2 < bytes.Length && char.IsAsciiHexDigit((char)bytes[at + 1]) && char.IsAsciiHexDigit((char)bytes[at + 2]);
}
