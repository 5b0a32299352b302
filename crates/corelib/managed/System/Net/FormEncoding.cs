// The escapes of HTML forms and query strings: `+` for a space, and `%XX` for a byte.
using System.Collections.Generic;
using System.Text;

namespace System.Net;

internal static class FormEncoding
{
    public static bool IsSafe(int unit) => char.IsAsciiLetterOrDigit((char)unit) || "-_.!*()".Contains((char)unit);

    /// `digits` is "X2" or "x2".
    public static string Encode(ReadOnlySpan<byte> bytes, string digits)
    {
        var text = new StringBuilder(bytes.Length);
        foreach (byte unit in bytes)
        {
            if (IsSafe(unit)) text.Append((char)unit);
            else if (unit == ' ') text.Append('+');
            else text.Append('%').Append(unit.ToString(digits));
        }
        return text.ToString();
    }

    public static byte[] Decode(ReadOnlySpan<byte> encoded)
    {
        string text = Encoding.Latin1.GetString(encoded);
        var bytes = new List<byte>(text.Length);
        for (int at = 0; at < text.Length;) bytes.Add(NextByte(text, ref at));
        return bytes.ToArray();
    }

    /// With `hasWideEscapes`, `%uXXXX` is a UTF-16 unit. With `isBytes`, each character of `text` stands for a byte.
    public static string Decode(string text, Encoding encoding, bool hasWideEscapes, bool isBytes = false)
    {
        var decoded = new StringBuilder(text.Length);
        var pending = new List<byte>();
        for (int at = 0; at < text.Length;)
        {
            if (hasWideEscapes && IsWideEscape(text.AsSpan(at)))
            {
                Flush().Append((char)Convert.ToInt32(text.Substring(at + 2, 4), 16));
                at += 6;
            }
            else if (isBytes || char.IsAscii(text[at]))
            {
                pending.Add(NextByte(text, ref at));
            }
            else
            {
                Flush().Append(text[at++]);
            }
        }
        return Flush().ToString();

        StringBuilder Flush()
        {
            decoded.Append(encoding.GetString(pending.View));
            pending.Clear();
            return decoded;
        }
    }

    /// False if the arguments mean "no bytes", for which the result is null.
    public static bool HasBytes(byte[] bytes, int offset, int count)
    {
        if (bytes == null && count == 0) return false;
        ArgumentNullException.ThrowIfNull(bytes);
        ArgumentOutOfRangeException.ThrowIfNegative(offset);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(offset, bytes.Length);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(count, bytes.Length - offset);
        return true;
    }

    private static bool IsWideEscape(ReadOnlySpan<char> text) =>
        text is ['%', 'u', _, _, _, _, ..] && text.Slice(2, 4).IndexOfAnyExcept("0123456789abcdefABCDEF") < 0;

    private static byte NextByte(string text, ref int at)
    {
        if (Percent.TryReadEscape(text, at, out byte escaped))
        {
            at += Percent.EscapeLength;
            return escaped;
        }
        char unit = text[at++];
        return (byte)(unit == '+' ? ' ' : unit);
    }
}
