// The overloads that format and parse a TimeSpan.
using System.Globalization;
using Text16 = System.ReadOnlySpan<char>;

namespace System;

public readonly partial struct TimeSpan
{
    public override string ToString() => TimeSpanText.Format(this, null, null);
    public string ToString(string format) => TimeSpanText.Format(this, format, null);
    public string ToString(string format, IFormatProvider formatProvider) =>
        TimeSpanText.Format(this, format, formatProvider);

    public bool TryFormat(
        Span<char> destination, out int charsWritten, Text16 format = default, IFormatProvider formatProvider = null) =>
        ToString(new string(format), formatProvider).TryCopyTo(destination, out charsWritten);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, Text16 format = default,
        IFormatProvider formatProvider = null) =>
        ToString(new string(format), formatProvider).TryCopyTo(utf8Destination, out bytesWritten);

    public static TimeSpan Parse(string s) => Parse(s, null);
    public static TimeSpan Parse(string input, IFormatProvider formatProvider) =>
        Parse(Throw.IfNull(input).Units, formatProvider);

    public static bool TryParse(string s, out TimeSpan result) => TryParse(s.AsSpan(), out result);

    public static bool TryParse(Text16 s, out TimeSpan result) =>
        TryParse(s, null, out result);

    public static bool TryParse(string input, IFormatProvider formatProvider, out TimeSpan result) =>
        TryParse(input.AsSpan(), formatProvider, out result);

    public static bool TryParse(Text16 input, IFormatProvider formatProvider, out TimeSpan result) =>
        TimeSpanText.Parse(input, formatProvider, out result) == TimeSpanText.Outcome.Parsed;

    public static TimeSpan Parse(Text16 input, IFormatProvider formatProvider = null) =>
        TimeSpanText.Parse(input, formatProvider, out TimeSpan result) is var outcome &&
        outcome == TimeSpanText.Outcome.Parsed
            ? result
            : throw TimeSpanText.Failure(outcome, input);

    public static TimeSpan ParseExact(string input, string format, IFormatProvider formatProvider) =>
        ParseExact(input, format, formatProvider, TimeSpanStyles.None);

    public static TimeSpan ParseExact(string input, string[] formats, IFormatProvider formatProvider) =>
        ParseExact(input, formats, formatProvider, TimeSpanStyles.None);

    public static TimeSpan ParseExact(
        string input, string format, IFormatProvider formatProvider, TimeSpanStyles styles) =>
        ParseExact(Throw.IfNull(input).Units, Throw.IfNull(format).Units, formatProvider, styles);

    public static TimeSpan ParseExact(
        string input, string[] formats, IFormatProvider formatProvider, TimeSpanStyles styles) =>
        ParseExact(Throw.IfNull(input).Units, Throw.IfNull(formats), formatProvider, styles);

    public static TimeSpan ParseExact(
        Text16 input, Text16 format, IFormatProvider formatProvider, TimeSpanStyles styles = 0) =>
        TimeSpanText.ParseExact(
            input, new string(format), formatProvider, styles, out TimeSpan result) is var outcome &&
        outcome == TimeSpanText.Outcome.Parsed
            ? result
            : throw TimeSpanText.Failure(outcome, input);

    public static TimeSpan ParseExact(
        Text16 input, string[] formats, IFormatProvider formatProvider, TimeSpanStyles styles = 0) =>
        TryParseExact(input, formats, formatProvider, styles, out TimeSpan result)
            ? result
            : throw TimeSpanText.Failure(TimeSpanText.Outcome.Unrecognized, input);

    public static bool TryParseExact(
        string input, string format, IFormatProvider formatProvider, out TimeSpan result) =>
        TryParseExact(input.AsSpan(), [format], formatProvider, 0, out result);

    public static bool TryParseExact(
        Text16 input, Text16 format, IFormatProvider formatProvider, out TimeSpan result) =>
        TryParseExact(input, format, formatProvider, 0, out result);

    public static bool TryParseExact(
        string input, string[] formats, IFormatProvider formatProvider, out TimeSpan result) =>
        TryParseExact(input.AsSpan(), formats, formatProvider, 0, out result);

    public static bool TryParseExact(
        Text16 input, string[] formats, IFormatProvider formatProvider, out TimeSpan result) =>
        TryParseExact(input, formats, formatProvider, 0, out result);

    public static bool TryParseExact(
        string input, string format, IFormatProvider formatProvider, TimeSpanStyles styles, out TimeSpan result) =>
        TryParseExact(input.AsSpan(), [format], formatProvider, styles, out result);

    public static bool TryParseExact(
        Text16 input, Text16 format, IFormatProvider formatProvider, TimeSpanStyles styles, out TimeSpan result) =>
        TryParseExact(input, [new string(format)], formatProvider, styles, out result);

    public static bool TryParseExact(
        string input, string[] formats, IFormatProvider formatProvider, TimeSpanStyles styles, out TimeSpan result) =>
        TryParseExact(input.AsSpan(), formats, formatProvider, styles, out result);

    public static bool TryParseExact(
        Text16 input, string[] formats, IFormatProvider formatProvider, TimeSpanStyles styles, out TimeSpan result)
    {
        foreach (string format in formats ?? [])
        {
            var outcome = TimeSpanText.ParseExact(input, format, formatProvider, styles, out result);
            if (outcome == TimeSpanText.Outcome.Parsed) return true;
        }
        result = default;
        return false;
    }
}
