// Internet addresses as text, for IPAddress and for the hosts of URIs.
using System.Text;

namespace System.Net;

internal static class AddressText
{
    public const int V4Length = 4;
    public const int V6Length = 16;
    private const int GroupCount = V6Length / 2;

    /// As `inet_aton` reads it: one to four numbers, each decimal, octal or hexadecimal, of which the last fills all
    /// the
    /// bytes that are left. Null if it is no address.
    public static byte[] ParseV4(string text)
    {
        string[] parts = text.Split('.');
        if (parts.Length > V4Length) return null;
        long value = 0;
        for (int i = 0; i < parts.Length; i++)
        {
            int bits = i == parts.Length - 1 ? 32 - 8 * i : 8;
            long part = parts[i] switch
            {
                ['0', 'x' or 'X', .. var digits] => ParseNumber(digits, 16),
                ['0', ..] octal => ParseNumber(octal, 8),
                var digits => ParseNumber(digits, 10),
            };
            if (part >> bits != 0) return null;
            value = value << bits | part;
        }
        return [(byte)(value >> 24), (byte)(value >> 16), (byte)(value >> 8), (byte)value];
    }

    /// Four decimal numbers. A leading zero is allowed only if `allowsZeros`.
    public static byte[] ParseDottedQuad(string text, bool allowsZeros)
    {
        string[] parts = text.Split('.');
        if (parts.Length != V4Length) return null;
        var bytes = new byte[V4Length];
        for (int i = 0; i < V4Length; i++)
        {
            long part = ParseNumber(parts[i], 10);
            if (part is < 0 or > byte.MaxValue || (!allowsZeros && parts[i] is ['0', _, ..])) return null;
            bytes[i] = (byte)part;
        }
        return bytes;
    }

    /// With no brackets and no scope.
    public static byte[] ParseV6(string text)
    {
        int lastGroup = text.LastIndexOf(':') + 1;
        if (text.AsSpan(lastGroup).Contains('.'))
        {
            if (ParseDottedQuad(text[lastGroup..], allowsZeros: false) is not { } v4) return null;
            text = $"{text[..lastGroup]}{v4[0]:x2}{v4[1]:x2}:{v4[2]:x2}{v4[3]:x2}";
        }
        string[][] halves = Array.ConvertAll(text.Split("::"), half => half == "" ? [] : half.Split(':'));
        if (halves.Length > 2) return null;
        string[] tail = halves.Length == 2 ? halves[1] : [];
        int missing = GroupCount - halves[0].Length - tail.Length;
        if (halves.Length == 1 ? missing != 0 : missing < 1) return null;

        var bytes = new byte[V6Length];
        return TryStoreGroups(halves[0], bytes, 0) && TryStoreGroups(tail, bytes, GroupCount - tail.Length)
            ? bytes
            : null;
    }

    public static string FormatV4(ReadOnlySpan<byte> bytes) => $"{bytes[0]}.{bytes[1]}.{bytes[2]}.{bytes[3]}";

    /// The short form of RFC 5952.
    public static string FormatV6(byte[] bytes)
    {
        bool endsInV4 = EmbedsV4(bytes);
        int count = endsInV4 ? GroupCount - 2 : GroupCount;
        (int gapStart, int gapLength) = LongestZeros(bytes, count);
        var text = new StringBuilder();
        for (int group = 0; group < count; group++)
        {
            if (group == gapStart) text.Append("::");
            if (group >= gapStart && group < gapStart + gapLength) continue;
            if (group > 0 && group != gapStart + gapLength) text.Append(':');
            text.Append(GroupAt(bytes, group).ToString("x"));
        }
        if (endsInV4) text.Append(text[^1] == ':' ? "" : ":").Append(FormatV4(bytes.AsSpan(V6Length - V4Length)));
        return text.ToString();
    }

    public static int GroupAt(byte[] bytes, int group) => bytes[2 * group] << 8 | bytes[2 * group + 1];

    // The compatible, mapped, translated and ISATAP forms.
    private static bool EmbedsV4(byte[] bytes)
    {
        bool startsWithZeros = !bytes.AsSpan(0, 8).ContainsAnyExcept((byte)0) && GroupAt(bytes, 6) != 0;
        return (GroupAt(bytes, 4), GroupAt(bytes, 5)) switch
        {
            (0, 0 or 0xFFFF) or (0xFFFF, 0) => startsWithZeros,
            (0, 0x5EFE) => true,
            _ => false,
        };
    }

    /// The first of the longest runs of two or more zero groups, or an empty one that no group begins.
    private static (int Start, int Length) LongestZeros(byte[] bytes, int count)
    {
        (int Start, int Length) longest = (-1, 0);
        int length = 0;
        for (int group = 0; group < count; group++)
        {
            length = GroupAt(bytes, group) == 0 ? length + 1 : 0;
            if (length > Math.Max(longest.Length, 1)) longest = (group + 1 - length, length);
        }
        return longest;
    }

    private static bool TryStoreGroups(string[] groups, byte[] bytes, int first)
    {
        foreach (string digits in groups)
        {
            long group = digits.Length > 4 ? -1 : ParseNumber(digits, 16);
            if (group < 0) return false;
            bytes[2 * first] = (byte)(group >> 8);
            bytes[2 * first + 1] = (byte)group;
            first++;
        }
        return true;
    }

    /// -1 unless it is a number of at most 32 bits.
    public static long ParseNumber(ReadOnlySpan<char> digits, int radix)
    {
        long number = 0;
        foreach (char digit in digits)
        {
            if (!char.IsAsciiHexDigit(digit) || Percent.DigitValue(digit) >= radix) return -1;
            number = number * radix + Percent.DigitValue(digit);
            if (number > uint.MaxValue) return -1;
        }
        return digits.IsEmpty ? -1 : number;
    }
}
