// A UTF-16 code unit: comparison, conversion and surrogates.
namespace System;

public readonly partial struct Char : IConvertibleByType
{
    public const char MinValue = '\0';
    public const char MaxValue = '\uffff';

    private readonly char value;

    public override int GetHashCode() => value | value << 16;
    public override bool Equals(object obj) => obj is char other && value == other;
    public bool Equals(char obj) => value == obj;
    public int CompareTo(char value) => this.value - value;

    public int CompareTo(object value) => value switch
    {
        null => 1,
        char other => CompareTo(other),
        _ => throw new ArgumentException("Object must be of type Char."),
    };

    public override string ToString() => ToString(value);
    public string ToString(IFormatProvider provider) => ToString();

    public static string ToString(char c)
    {
        string text = string.Allocate(1);
        text.FirstChar = c;
        return text;
    }

    string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString();

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        ToString().TryCopyTo(destination, out charsWritten);

    bool IUtf8SpanFormattable.TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        ToString().TryCopyTo(utf8Destination, out bytesWritten);

    public static char Parse(string s) => Parse(Throw.IfNull(s).AsSpan());
    public static bool TryParse(string s, out char result) => TryParse(s.AsSpan(), out result);

    private static char Parse(ReadOnlySpan<char> s) =>
        s.Length == 1 ? s[0] : throw new FormatException("String must be exactly one character long.");

    private static bool TryParse(ReadOnlySpan<char> s, out char result)
    {
        result = s.Length == 1 ? s[0] : '\0';
        return s.Length == 1;
    }

    static char IParsable<char>.Parse(string s, IFormatProvider provider) => Parse(s);
    static bool IParsable<char>.TryParse(string s, IFormatProvider provider, out char c) => TryParse(s, out c);
    static char ISpanParsable<char>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s);

    static bool ISpanParsable<char>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out char result) =>
        TryParse(s, out result);

    public static bool IsSurrogate(char c) => (uint)(c - 0xD800) < 0x800;
    public static bool IsHighSurrogate(char c) => (uint)(c - 0xD800) < 0x400;
    public static bool IsLowSurrogate(char c) => (uint)(c - 0xDC00) < 0x400;
    public static bool IsSurrogate(string s, int index) => IsSurrogate(At(s, index));
    public static bool IsHighSurrogate(string s, int index) => IsHighSurrogate(At(s, index));
    public static bool IsLowSurrogate(string s, int index) => IsLowSurrogate(At(s, index));

    public static bool IsSurrogatePair(char highSurrogate, char lowSurrogate) =>
        IsHighSurrogate(highSurrogate) && IsLowSurrogate(lowSurrogate);

    public static bool IsSurrogatePair(string s, int index) =>
        IsHighSurrogate(At(s, index)) && index + 1 < s.Length && IsLowSurrogate(s[index + 1]);

    private static char At(string s, int index) =>
        (uint)index < (uint)Throw.IfNull(s).Length ? s[index] : throw new ArgumentOutOfRangeException(nameof(index));

    // The code point at `index`; a lone surrogate stands for itself.
    internal static int CodePointAt(string s, int index) =>
        IsSurrogatePair(s, index) ? ConvertToUtf32(s[index], s[index + 1]) : s[index];

    public static string ConvertFromUtf32(int utf32)
    {
        if (!Text.Rune.IsValid(utf32))
            Throw.ArgumentOutOfRange(
                nameof(utf32),
                "A valid UTF32 value is between 0x000000 and 0x10ffff, inclusive, and should not include surrogate " +
                "codepoint values (0x00d800 ~ 0x00dfff).");
        if (utf32 <= MaxValue) return ToString((char)utf32);
        return ToString((char)(0xD7C0 + (utf32 >> 10))) + ToString((char)(0xDC00 + (utf32 & 0x3FF)));
    }

    public static int ConvertToUtf32(char highSurrogate, char lowSurrogate)
    {
        if (!IsHighSurrogate(highSurrogate))
            Throw.ArgumentOutOfRange(
                nameof(highSurrogate), "A valid high surrogate character is between 0xd800 and 0xdbff, inclusive.");
        if (!IsLowSurrogate(lowSurrogate))
            Throw.ArgumentOutOfRange(
                nameof(lowSurrogate), "A valid low surrogate character is between 0xdc00 and 0xdfff, inclusive.");
        return (highSurrogate - 0xD7C0 << 10) + (lowSurrogate - 0xDC00);
    }

    public static int ConvertToUtf32(string s, int index)
    {
        if ((uint)index >= (uint)Throw.IfNull(s).Length) Throw.IndexMustBeLess(nameof(index));
        int codePoint = CodePointAt(s, index);
        if (Text.Rune.IsValid(codePoint)) return codePoint;
        string problem = IsHighSurrogate(s[index])
            ? "high surrogate char without a following low"
            : "low surrogate char without a preceding high";
        throw new ArgumentException(
            $"Found a {problem} surrogate at index: {index}. The input may not be in this encoding, or may not " +
            "contain valid Unicode (UTF-16) characters.",
            nameof(s));
    }

    public TypeCode GetTypeCode() => TypeCode.Char;

    T IConvertibleByType.To<T>() =>
        Type.GetTypeCode(typeof(T)) is >= TypeCode.Char and <= TypeCode.UInt64
            ? Convert.FromNumber<char, T>(value)
            : throw Convert.InvalidCast(nameof(Char), typeof(T).Name);
}
