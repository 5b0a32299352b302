// Writes a value as UTF-8 text, in the invariant culture.
using System.Globalization;
using System.Runtime.CompilerServices;

namespace System.Buffers.Text;

public static class Utf8Formatter
{
    public static bool TryFormat(sbyte value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Integer(value, destination, out bytesWritten, format);
    public static bool TryFormat(byte value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Integer(value, destination, out bytesWritten, format);
    public static bool TryFormat(short value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Integer(value, destination, out bytesWritten, format);
    public static bool TryFormat(ushort value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Integer(value, destination, out bytesWritten, format);
    public static bool TryFormat(int value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Integer(value, destination, out bytesWritten, format);
    public static bool TryFormat(uint value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Integer(value, destination, out bytesWritten, format);
    public static bool TryFormat(long value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Integer(value, destination, out bytesWritten, format);
    public static bool TryFormat(ulong value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Integer(value, destination, out bytesWritten, format);
    public static bool TryFormat(float value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Write(value, destination, out bytesWritten, format.ToString());
    public static bool TryFormat(double value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Write(value, destination, out bytesWritten, format.ToString());
    public static bool TryFormat(decimal value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Write(value, destination, out bytesWritten, format.ToString());
    public static bool TryFormat(Guid value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Write(value, destination, out bytesWritten, OneOf("DBPN", format.Symbol));
    public static bool TryFormat(TimeSpan value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Write(value, destination, out bytesWritten, OneOf("ctTgG", format.Symbol));
    public static bool TryFormat(bool value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Cased(value.ToString(), OneOf("Gl", format.Symbol)).TryCopyTo(destination, out bytesWritten);
    public static bool TryFormat(DateTime value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        Date(value, format.Symbol).TryCopyTo(destination, out bytesWritten);
    public static bool TryFormat(DateTimeOffset value, Span<byte> destination, out int bytesWritten, StandardFormat format = default) =>
        (format.Symbol == default ? value.ToString(CultureInfo.InvariantCulture) : Date(value, format.Symbol)).TryCopyTo(destination, out bytesWritten);

    // The first of the symbols is the default.
    internal static string OneOf(string symbols, char symbol) =>
        symbol == default ? symbols[..1] : symbols.Contains(symbol) ? symbol.ToString() : throw StandardFormat.Invalid();

    private static bool Integer<T>(T value, Span<byte> destination, out int written, StandardFormat format) where T : IUtf8SpanFormattable
    {
        if (!format.IsDefault || !Number.TryConvertPrimitive(value, Conversion.Checked, out long whole))
            return Write(value, destination, out written, IntegerFormat(format));
        written = WriteDigits(whole, destination);
        return written > 0;
    }

    // Gives the number of bytes written, or 0 if they do not fit.
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int WriteDigits(long value, Span<byte> destination);

    private static string IntegerFormat(StandardFormat format) => format.IsDefault ? null : (char)(format.Symbol | 0x20) switch
    {
        'd' or 'n' or 'x' => format.ToString(),
        'g' or 'r' => format.HasPrecision ? throw new NotSupportedException("The 'G' format combined with a precision is not supported.") : null,
        _ => throw StandardFormat.Invalid(),
    };

    // The format 'l' is 'R' in lower case.
    private static string Date(IFormattable value, char symbol)
    {
        string format = OneOf("GORl", symbol);
        return Cased(value.ToString(format.Replace('l', 'R'), CultureInfo.InvariantCulture), format);
    }

    private static string Cased(string text, string format) => format == "l" ? text.ToLowerInvariant() : text;

    private static bool Write<T>(T value, Span<byte> destination, out int written, string format) where T : IUtf8SpanFormattable =>
        value.TryFormat(destination, out written, format, CultureInfo.InvariantCulture);
}
