// The overloads that format and parse a DateTime.
using System.Globalization;
using Text16 = System.ReadOnlySpan<char>;

namespace System;

public readonly partial struct DateTime
{
    public override string ToString() => ToString(null, null);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format, IFormatProvider provider) =>
        DateFormatter.Format(this, null, format, provider);

    public string ToLongDateString() => ToString("D");
    public string ToLongTimeString() => ToString("T");
    public string ToShortDateString() => ToString("d");
    public string ToShortTimeString() => ToString("t");

    public string[] GetDateTimeFormats() => GetDateTimeFormats(null);
    public string[] GetDateTimeFormats(char format) => GetDateTimeFormats(format, null);

    public string[] GetDateTimeFormats(IFormatProvider provider)
    {
        string[] texts = [];
        foreach (char format in DateTimeFormatInfo.StandardFormats)
            texts = [.. texts, .. GetDateTimeFormats(format, provider)];
        return texts;
    }

    public string[] GetDateTimeFormats(char format, IFormatProvider provider)
    {
        string usual = ToString(format.ToString(), provider);
        if (DateTimeFormatInfo.IsFixed(format)) return [usual];
        DateTime value = format == 'U' ? ToUniversalTime() : this;
        string[] patterns = DateTimeFormatInfo.GetInstance(provider).GetAllDateTimePatterns(format);
        return Array.ConvertAll(patterns, pattern => value.ToString(pattern, provider));
    }

    public bool TryFormat(
        Span<char> destination, out int charsWritten, Text16 format = default, IFormatProvider provider = null) =>
        ToString(new string(format), provider).TryCopyTo(destination, out charsWritten);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, Text16 format = default, IFormatProvider provider = null) =>
        ToString(new string(format), provider).TryCopyTo(utf8Destination, out bytesWritten);

    public static DateTime Parse(string s) => Parse(s, null, 0);
    public static DateTime Parse(string s, IFormatProvider provider) => Parse(s, provider, 0);
    public static DateTime Parse(Text16 s, IFormatProvider provider) => Parse(s, provider, 0);

    public static DateTime Parse(string s, IFormatProvider provider, DateTimeStyles styles) =>
        Parse(Throw.IfNull(s).Units, provider, styles);

    public static DateTime Parse(Text16 s, IFormatProvider provider = null, DateTimeStyles styles = 0) =>
        DateParser.Read(s, null, provider, styles, DateTarget.DateTime).Required(s).DateTime;

    public static DateTime ParseExact(string s, string format, IFormatProvider provider) =>
        ParseExact(s, format, provider, 0);

    public static DateTime ParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style) =>
        ParseExact(s, [Throw.IfNull(format)], provider, style);

    public static DateTime ParseExact(Text16 s, Text16 format, IFormatProvider provider, DateTimeStyles style = 0) =>
        ParseExact(s, [new string(format)], provider, style);

    public static DateTime ParseExact(string s, string[] formats, IFormatProvider provider, DateTimeStyles style) =>
        ParseExact(Throw.IfNull(s).Units, formats, provider, style);

    public static DateTime ParseExact(Text16 s, string[] formats, IFormatProvider provider, DateTimeStyles style = 0) =>
        DateParser.Read(s, Throw.IfNull(formats), provider, style, DateTarget.DateTime).Required(s).DateTime;

    public static bool TryParse(string s, out DateTime result) => TryParse(s, null, 0, out result);
    public static bool TryParse(Text16 s, out DateTime result) => TryParse(s, null, 0, out result);

    public static bool TryParse(string s, IFormatProvider provider, out DateTime result) =>
        TryParse(s, provider, 0, out result);

    public static bool TryParse(Text16 s, IFormatProvider provider, out DateTime result) =>
        TryParse(s, provider, 0, out result);

    public static bool TryParse(string s, IFormatProvider provider, DateTimeStyles styles, out DateTime result) =>
        TryParse(s.AsSpan(), provider, styles, out result);

    public static bool TryParse(Text16 s, IFormatProvider provider, DateTimeStyles styles, out DateTime result) =>
        DateParser.Read(s, null, provider, styles, DateTarget.DateTime).Try(out result);

    public static bool TryParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style, out DateTime result) =>
        TryParseExact(s.AsSpan(), [format], provider, style, out result);

    public static bool TryParseExact(
        Text16 s, Text16 format, IFormatProvider provider, DateTimeStyles style, out DateTime result) =>
        TryParseExact(s, [new string(format)], provider, style, out result);

    public static bool TryParseExact(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles style, out DateTime result) =>
        TryParseExact(s.AsSpan(), formats, provider, style, out result);

    public static bool TryParseExact(
        Text16 s, string[] formats, IFormatProvider provider, DateTimeStyles style, out DateTime result) =>
        DateParser.Read(s, formats ?? [], provider, style, DateTarget.DateTime).Try(out result);
}
