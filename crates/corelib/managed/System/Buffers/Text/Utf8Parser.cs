// Reads the value at the start of UTF-8 text.
using System.Globalization;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Text;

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

    public static bool TryParse(ReadOnlySpan<byte> source, out bool value, out int bytesConsumed, char standardFormat = default)
    {
        Utf8Formatter.OneOf("Gl", standardFormat);
        string text = Start(source, source is [(byte)'t' or (byte)'T', ..] ? 4 : 5);
        value = text.Equals(bool.TrueString, StringComparison.OrdinalIgnoreCase);
        return Consume(value || text.Equals(bool.FalseString, StringComparison.OrdinalIgnoreCase), text, out bytesConsumed);
    }

    public static bool TryParse(ReadOnlySpan<byte> source, out Guid value, out int bytesConsumed, char standardFormat = default)
    {
        string format = Utf8Formatter.OneOf("DBPN", standardFormat), text = Start(source, format switch { "N" => 32, "D" => 36, _ => 38 });
        return Consume(Guid.TryParseExact(text, format, out value), text, out bytesConsumed);
    }

    public static bool TryParse(ReadOnlySpan<byte> source, out TimeSpan value, out int bytesConsumed, char standardFormat = default)
    {
        string format = Utf8Formatter.OneOf("ctTgG", standardFormat), text = Start(source, Skip(source, IntegerLength(source), "0123456789:."u8));
        return Consume(TimeSpan.TryParseExact(text, format, CultureInfo.InvariantCulture, out value), text, out bytesConsumed);
    }

    public static bool TryParse(ReadOnlySpan<byte> source, out DateTime value, out int bytesConsumed, char standardFormat = default)
    {
        var (text, format) = Date(source, standardFormat);
        var style = format == "O" ? DateTimeStyles.RoundtripKind : DateTimeStyles.None;
        return Consume(DateTime.TryParseExact(text, format, CultureInfo.InvariantCulture, style, out value), text, out bytesConsumed);
    }

    public static bool TryParse(ReadOnlySpan<byte> source, out DateTimeOffset value, out int bytesConsumed, char standardFormat = default)
    {
        var (text, format) = standardFormat == default ? (Start(source, 26), "MM/dd/yyyy HH:mm:ss zzz") : Date(source, standardFormat);
        return Consume(DateTimeOffset.TryParseExact(text, format, CultureInfo.InvariantCulture, DateTimeStyles.None, out value), text, out bytesConsumed);
    }

    // Each format has a fixed length, but for the zone that may follow 'O'.
    private static (string Text, string Format) Date(ReadOnlySpan<byte> source, char symbol) => Utf8Formatter.OneOf("GORl", symbol) switch
    {
        "G" => (Start(source, 19), "G"),
        "O" => (Start(source, (source.Length > 27 ? (char)source[27] : default) switch { 'Z' => 28, '+' or '-' => 33, _ => 27 }), "O"),
        "R" => (Start(source, 29), "R"),
        _ => (Start(source, 29), "ddd, dd MMM yyyy HH:mm:ss 'gmt'"),
    };

    private static string Start(ReadOnlySpan<byte> source, int length) => Encoding.ASCII.GetString(source[..Math.Min(length, source.Length)]);

    private static bool Consume(bool parsed, string text, out int consumed)
    {
        consumed = parsed ? text.Length : 0;
        return parsed;
    }

    private static bool Integer<T>(ReadOnlySpan<byte> source, out T value, out int consumed, char format) where T : INumberBase<T>
    {
        if (format is 'x' or 'X')
            return Parse(source[..Skip(source, 0, "0123456789abcdefABCDEF"u8)], NumberStyles.AllowHexSpecifier, out value, out consumed);
        if (format != default && Utf8Formatter.OneOf("GgDdRrNn", format) is "N" or "n") return Grouped(source, out value, out consumed);
        // An unsigned number may have no sign at all.
        if (T.IsPositive(T.Zero - T.One) && source is [(byte)'+' or (byte)'-', ..]) source = default;
        consumed = ReadInt64(source, out long whole);
        if (consumed > 0 && Number.TryConvertPrimitive(whole, Conversion.Checked, out value)) return true;
        return Parse(source[..IntegerLength(source)], NumberStyles.AllowLeadingSign, out value, out consumed);
    }

    // Digits with commas, and perhaps a fraction of zeros.
    private static bool Grouped<T>(ReadOnlySpan<byte> source, out T value, out int consumed) where T : INumberBase<T>
    {
        int end = Skip(source, IntegerLength(source), "0123456789,"u8);
        if (source[end..] is [(byte)'.', ..]) end = Skip(source, end + 1, "0123456789"u8);
        return Parse(source[..end], NumberStyles.Number, out value, out consumed);
    }

    private static bool Real<T>(ReadOnlySpan<byte> source, out T value, out int consumed) where T : INumberBase<T>
    {
        if (typeof(T) == typeof(double) && ReadDouble(source, out double real) is > 0 and int length)
        {
            value = (T)(object)real;
            consumed = length;
            return true;
        }
        int end = source switch
        {
            _ when source.StartsWith("NaN"u8) => 3,
            _ when source.StartsWith("Infinity"u8) => 8,
            _ when source.StartsWith("-Infinity"u8) || source.StartsWith("+Infinity"u8) => 9,
            _ => RealLength(source),
        };
        return Parse(source[..end], NumberStyles.Float, out value, out consumed);
    }

    // Each gives the length of the number at the start of the text. The two that read it give 0 if they cannot.
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern int IntegerLength(ReadOnlySpan<byte> source);
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern int RealLength(ReadOnlySpan<byte> source);
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern int ReadInt64(ReadOnlySpan<byte> source, out long value);
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern int ReadDouble(ReadOnlySpan<byte> source, out double value);

    private static bool Parse<T>(ReadOnlySpan<byte> text, NumberStyles style, out T value, out int consumed) where T : INumberBase<T>
    {
        consumed = T.TryParse(text, style, NumberFormatInfo.InvariantInfo, out value) ? text.Length : 0;
        return consumed > 0;
    }

    private static int Skip(ReadOnlySpan<byte> source, int at, ReadOnlySpan<byte> digits) => source[at..].IndexOfAnyExcept(digits) is >= 0 and var count ? at + count : source.Length;
}
