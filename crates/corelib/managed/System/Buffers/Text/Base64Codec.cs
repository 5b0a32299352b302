// Base64 in pieces, for Base64 and Base64Url, with text as either bytes or characters.
using System.Runtime.InteropServices;

namespace System.Buffers.Text;

// The form for URLs has other symbols for 62 and 63, writes no padding, and takes '%' for padding as well as '='.
internal static class Base64Codec
{
    public const int MaxEncodable = int.MaxValue / 4 * 3;

    public static int EncodedLength(int length, bool isUrl) =>
        (int)(isUrl ? (length * 4L + 2) / 3 : (length + 2L) / 3 * 4);

    public static string Encode(ReadOnlySpan<byte> bytes, bool isUrl)
    {
        string text = Convert.ToBase64String(bytes);
        return isUrl ? text.TrimEnd('=').Replace('+', '-').Replace('/', '_') : text;
    }

    public static OperationStatus Encode<TUnit>(
        ReadOnlySpan<byte> bytes, Span<TUnit> text, bool isUrl, bool isFinalBlock, out int consumed, out int written)
        where TUnit : struct
    {
        int inGroups = bytes.Length / 3 * 3;
        int wanted = isFinalBlock ? bytes.Length : inGroups;
        consumed = EncodedLength(wanted, isUrl) <= text.Length ? wanted : Math.Min(inGroups, text.Length / 4 * 3);

        string encoded = Encode(bytes[..consumed], isUrl);
        if (typeof(TUnit) == typeof(char)) encoded.CopyTo(MemoryMarshal.Cast<TUnit, char>(text));
        else System.Text.Encoding.ASCII.GetBytes(encoded, MemoryMarshal.Cast<TUnit, byte>(text));
        written = encoded.Length;

        if (consumed < wanted) return OperationStatus.DestinationTooSmall;
        return consumed < bytes.Length ? OperationStatus.NeedMoreData : OperationStatus.Done;
    }

    // It works a group of four symbols at a time, and what it reports as consumed ends with a whole group.
    public static OperationStatus Decode<TUnit>(
        ReadOnlySpan<TUnit> text, Span<byte> bytes, bool isUrl, bool isFinalBlock, out int consumed, out int written)
        where TUnit : struct
    {
        consumed = 0;
        written = 0;
        while (true)
        {
            if (!isFinalBlock && text.Length - consumed is > 0 and < 4) return OperationStatus.NeedMoreData;
            int position = consumed;
            int count = ReadGroup(text, ref position, isUrl, isFinalBlock, out int bits, out OperationStatus status);
            if (count > bytes.Length - written) return OperationStatus.DestinationTooSmall;
            if (status == OperationStatus.Done) consumed = position;
            if (count == 0) return status;
            for (int i = 0; i < count; i++) bytes[written++] = (byte)(bits >> (16 - 8 * i));
        }
    }

    public static bool IsValid<TUnit>(ReadOnlySpan<TUnit> text, bool isUrl, out int decodedLength)
        where TUnit : struct
    {
        int position = 0;
        int total = 0;
        OperationStatus status;
        while (ReadGroup(text, ref position, isUrl, true, out _, out status) is > 0 and int count) total += count;
        decodedLength = status == OperationStatus.Done ? total : 0;
        return status == OperationStatus.Done;
    }

    // Gives the number of bytes in the next group, whose 24 bits it also gives; or 0 at the end or at a fault.
    private static int ReadGroup<TUnit>(
        ReadOnlySpan<TUnit> text, ref int position, bool isUrl, bool isFinalBlock, out int bits,
        out OperationStatus status) where TUnit : struct
    {
        int symbols = 0;
        int padding = 0;
        bits = 0;
        status = OperationStatus.InvalidData;
        for (; position < text.Length && symbols < 4; position++)
        {
            int unit = typeof(TUnit) == typeof(char) ? (char)(object)text[position] : (byte)(object)text[position];
            int value = ValueOf(unit, isUrl);
            if (value >= 0 && padding == 0) bits |= value << (18 - 6 * symbols++);
            else if (unit == '=' || (isUrl && unit == '%')) padding++;
            else if (unit is not (' ' or '\t' or '\r' or '\n')) return 0;
        }
        if (symbols < 4 && symbols + padding > 0)
        {
            if (!isFinalBlock && symbols + padding < 4) status = OperationStatus.NeedMoreData;
            bool isComplete = isUrl ? symbols + padding <= 4 : symbols + padding == 4;
            bool hasStrayBits = (bits & (symbols == 2 ? 0xFFFF : 0xFF)) != 0;
            if (!isFinalBlock || !isComplete || symbols < 2 || hasStrayBits) return 0;
        }
        status = OperationStatus.Done;
        return symbols * 3 / 4;
    }

    private static int ValueOf(int unit, bool isUrl) => unit switch
    {
        >= 'A' and <= 'Z' => unit - 'A',
        >= 'a' and <= 'z' => unit - 'a' + 26,
        >= '0' and <= '9' => unit - '0' + 52,
        _ when unit == (isUrl ? '-' : '+') => 62,
        _ when unit == (isUrl ? '_' : '/') => 63,
        _ => -1,
    };
}
