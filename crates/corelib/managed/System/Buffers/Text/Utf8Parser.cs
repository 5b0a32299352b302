// Reads the number at the start of UTF-8 text.
using System.Globalization;
using System.Numerics;

namespace System.Buffers.Text;

public static class Utf8Parser
{
    public static bool TryParse(ReadOnlySpan<byte> source, out sbyte value, out int bytesConsumed, char standardFormat = default) =>
        Integer(source, out value, out bytesConsumed, standardFormat);
    public static bool TryParse(ReadOnlySpan<byte> source, out byte value, out int bytesConsumed, char standardFormat = default) =>
        Integer(source, out value, out bytesConsumed, standardFormat);
    public static bool TryParse(ReadOnlySpan<byte> source, out short value, out int bytesConsumed, char standardFormat = default) =>
        Integer(source, out value, out bytesConsumed, standardFormat);
    public static bool TryParse(ReadOnlySpan<byte> source, out ushort value, out int bytesConsumed, char standardFormat = default) =>
        Integer(source, out value, out bytesConsumed, standardFormat);
    public static bool TryParse(ReadOnlySpan<byte> source, out int value, out int bytesConsumed, char standardFormat = default) =>
        Integer(source, out value, out bytesConsumed, standardFormat);
    public static bool TryParse(ReadOnlySpan<byte> source, out uint value, out int bytesConsumed, char standardFormat = default) =>
        Integer(source, out value, out bytesConsumed, standardFormat);
    public static bool TryParse(ReadOnlySpan<byte> source, out long value, out int bytesConsumed, char standardFormat = default) =>
        Integer(source, out value, out bytesConsumed, standardFormat);
    public static bool TryParse(ReadOnlySpan<byte> source, out ulong value, out int bytesConsumed, char standardFormat = default) =>
        Integer(source, out value, out bytesConsumed, standardFormat);
    public static bool TryParse(ReadOnlySpan<byte> source, out float value, out int bytesConsumed, char standardFormat = default) =>
        Real(source, out value, out bytesConsumed);
    public static bool TryParse(ReadOnlySpan<byte> source, out double value, out int bytesConsumed, char standardFormat = default) =>
        Real(source, out value, out bytesConsumed);
    public static bool TryParse(ReadOnlySpan<byte> source, out decimal value, out int bytesConsumed, char standardFormat = default) =>
        Real(source, out value, out bytesConsumed);

    private static bool Integer<T>(ReadOnlySpan<byte> source, out T value, out int consumed, char format) where T : INumberBase<T> => format is 'x' or 'X'
        ? Parse(source[..Skip(source, 0, "0123456789abcdefABCDEF"u8)], NumberStyles.AllowHexSpecifier, out value, out consumed)
        : Parse(source[..SignedDigits(source, 0)], NumberStyles.AllowLeadingSign, out value, out consumed);

    private static bool Real<T>(ReadOnlySpan<byte> source, out T value, out int consumed) where T : INumberBase<T>
    {
        int end = SignedDigits(source, 0);
        if (source[end..] is [(byte)'.', ..]) end = Skip(source, end + 1, "0123456789"u8);
        if (source[end..] is [(byte)'e' or (byte)'E', ..]) end = SignedDigits(source, end + 1);
        return Parse(source[..end], NumberStyles.Float, out value, out consumed);
    }

    private static bool Parse<T>(ReadOnlySpan<byte> text, NumberStyles style, out T value, out int consumed) where T : INumberBase<T>
    {
        consumed = T.TryParse(text, style, NumberFormatInfo.InvariantInfo, out value) ? text.Length : 0;
        return consumed > 0;
    }

    private static int SignedDigits(ReadOnlySpan<byte> source, int at) => Skip(source, source[at..] is [(byte)'+' or (byte)'-', ..] ? at + 1 : at, "0123456789"u8);
    private static int Skip(ReadOnlySpan<byte> source, int at, ReadOnlySpan<byte> digits) => source[at..].IndexOfAnyExcept(digits) is >= 0 and var count ? at + count : source.Length;
}
