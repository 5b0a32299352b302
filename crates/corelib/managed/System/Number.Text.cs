// Formatting and parsing for every number. The natives in src/number see a value as its kind and its bytes.
using System.Diagnostics;
using System.Globalization;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

namespace System;

// As Kind in src/number/value.rs. The bytes of a BigInteger are its two's complement.
internal enum NumberType { None, SByte, Byte, Int16, UInt16, Int32, UInt32, Int64, UInt64, Int128, UInt128, Char, Half, Single, Double, Decimal, BigInteger }

[StackTraceHidden]
internal static partial class Number
{
    public const NumberStyles FloatStyle = NumberStyles.Float | NumberStyles.AllowThousands;

    // The default format with the current culture, by the shortest way.
    public static string Format(long value) => PlainNumbers.IsSmall(value)
        ? PlainNumbers.Format((uint)value)
        : FormatInt64(value, value < 0 ? HostLocale.CurrentSymbols : null);

    public static string Format<T>(T value, string format, IFormatProvider provider) where T : INativeNumber
    {
        long whole = PlainNumbers.Whole(value);
        if (PlainNumbers.IsSmall(whole) && PlainNumbers.IsBare(format, out int least))
            return PlainNumbers.Format((uint)whole, least);
        byte[] symbols = NumberFormatInfo.SymbolsOf(provider);
        if (typeof(T) == typeof(double) && symbols is null
            && PlainNumbers.TryFormatFixed((double)(object)value, format) is { } text) return text;
        return FormatValue(T.Kind, BytesOf(ref value), format, symbols);
    }

    public static bool TryFormat<T>(T value, Span<char> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider)
        where T : INativeNumber =>
        format.IsEmpty && PlainNumbers.IsSmall(PlainNumbers.Whole(value))
            ? PlainNumbers.TryFormat((uint)PlainNumbers.Whole(value), destination, out written)
            : TryFormatValue(
                T.Kind, BytesOf(ref value), format, NumberFormatInfo.SymbolsOf(provider), destination, out written);

    public static bool TryFormat(IFormattable value, Span<byte> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Encoding.UTF8.TryGetBytes(value.ToString(format.ToString(), provider), destination, out written);

    public static bool TryCopy(string text, Span<char> destination, out int written)
    {
        bool fits = text.TryCopyTo(destination);
        written = fits ? text.Length : 0;
        return fits;
    }

    public static T Parse<T>(string s, NumberStyles style, IFormatProvider provider) where T : struct, INativeNumber
    {
        if (s is null) Throw.ArgumentNull(nameof(s));
        return Parse<T>(s.AsSpan(), style, provider);
    }

    public static T Parse<T>(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider) where T : struct, INativeNumber
    {
        byte[] symbols = NumberFormatInfo.SymbolsOf(provider);
        if (PlainNumbers.TryParse(s, style, symbols, out T result)) return result;
        ParseValue(T.Kind, s, style, symbols, BytesOf(ref result), throws: true);
        return result;
    }

    public static bool TryParse<T>(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out T result) where T : struct, INativeNumber
    {
        byte[] symbols = NumberFormatInfo.SymbolsOf(provider);
        if (PlainNumbers.TryParse(s, style, symbols, out result)) return true;
        return ParseValue(T.Kind, s, style, symbols, BytesOf(ref result), throws: false);
    }

    public static string Decode(ReadOnlySpan<byte> utf8Text) => Encoding.UTF8.GetString(utf8Text);

    public static Span<byte> BytesOf<T>(ref T value) => MemoryMarshal.CreateSpan(ref Unsafe.As<T, byte>(ref value), Unsafe.SizeOf<T>());

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string FormatInt64(long value, byte[] symbols);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string FormatValue(NumberType kind, Span<byte> value, string format, byte[] symbols);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern bool TryFormatValue(
        NumberType kind, Span<byte> value, ReadOnlySpan<char> format, byte[] symbols, Span<char> destination,
        out int written);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern bool ParseValue(
        NumberType kind, ReadOnlySpan<char> text, NumberStyles style, byte[] symbols, Span<byte> result, bool throws);
}
