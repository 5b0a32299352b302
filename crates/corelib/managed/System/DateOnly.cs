// A day of the Gregorian calendar, without a time.
using System.Globalization;
using Text16 = System.ReadOnlySpan<char>;

namespace System;

public readonly struct DateOnly
    : IComparable, IComparable<DateOnly>, IEquatable<DateOnly>, ISpanFormattable, IUtf8SpanFormattable,
      ISpanParsable<DateOnly>
{
    private DateOnly(int dayNumber) => DayNumber = dayNumber;
    public DateOnly(int year, int month, int day) => DayNumber = DateTime.DayNumberOf(year, month, day);

    public DateOnly(int year, int month, int day, Calendar calendar) =>
        DayNumber = new DateTime(year, month, day, calendar).DayNumber;

    public static DateOnly MinValue => default;
    public static DateOnly MaxValue => new(DateTime.LastDay);
    public static DateOnly FromDateTime(DateTime dateTime) => new(dateTime.DayNumber);

    public static DateOnly FromDayNumber(int dayNumber) =>
        (uint)dayNumber <= DateTime.LastDay
            ? new(dayNumber)
            : throw new ArgumentOutOfRangeException(
                nameof(dayNumber), dayNumber, "Day number must be between 0 and DateOnly.MaxValue.DayNumber.");

    private DateTime Midnight => new(DayNumber * TimeSpan.TicksPerDay);

    public int DayNumber { get; }
    public int Year => Midnight.Year;
    public int Month => Midnight.Month;
    public int Day => Midnight.Day;
    public int DayOfYear => Midnight.DayOfYear;
    public DayOfWeek DayOfWeek => Midnight.DayOfWeek;

    public void Deconstruct(out int year, out int month, out int day) => (year, month, day) = Midnight;
    public DateTime ToDateTime(TimeOnly time) => new(this, time);
    public DateTime ToDateTime(TimeOnly time, DateTimeKind kind) => new(this, time, kind);
    public DateOnly AddMonths(int value) => FromDateTime(Midnight.AddMonths(value));
    public DateOnly AddYears(int value) => FromDateTime(Midnight.AddYears(value));

    public DateOnly AddDays(int value)
    {
        if ((uint)(DayNumber + value) > DateTime.LastDay)
            Throw.ArgumentOutOfRange(nameof(value), "Value to add was out of range.");
        return new(DayNumber + value);
    }

    public static bool operator ==(DateOnly left, DateOnly right) => left.DayNumber == right.DayNumber;
    public static bool operator !=(DateOnly left, DateOnly right) => left.DayNumber != right.DayNumber;
    public static bool operator <(DateOnly left, DateOnly right) => left.DayNumber < right.DayNumber;
    public static bool operator <=(DateOnly left, DateOnly right) => left.DayNumber <= right.DayNumber;
    public static bool operator >(DateOnly left, DateOnly right) => left.DayNumber > right.DayNumber;
    public static bool operator >=(DateOnly left, DateOnly right) => left.DayNumber >= right.DayNumber;

    public int CompareTo(DateOnly value) => DayNumber.CompareTo(value.DayNumber);
    public int CompareTo(object value) => value is null ? 1 : CompareTo(Throw.UnlessOfType<DateOnly>(value, null));
    public bool Equals(DateOnly value) => this == value;
    public override bool Equals(object value) => value is DateOnly other && this == other;
    public override int GetHashCode() => DayNumber;

    public override string ToString() => ToString(null, null);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);
    public string ToLongDateString() => ToString("D");
    public string ToShortDateString() => ToString();

    public string ToString(string format, IFormatProvider provider) =>
        DateFormatter.FormatPart(
            Midnight, Pattern(format), DateFormatter.ProviderFor(format, provider),
            standard: "dDmMyY", forbidden: ":tfFhHmszK");

    internal static string Pattern(string format) => format switch
    {
        null or "" => "d",
        "o" or "O" => "yyyy'-'MM'-'dd",
        "r" or "R" => "ddd, dd MMM yyyy",
        _ => format,
    };

    public bool TryFormat(
        Span<char> destination, out int charsWritten, Text16 format = default, IFormatProvider provider = null) =>
        ToString(new string(format), provider).TryCopyTo(destination, out charsWritten);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, Text16 format = default, IFormatProvider provider = null) =>
        ToString(new string(format), provider).TryCopyTo(utf8Destination, out bytesWritten);

    private static ParsedDate Read(Text16 s, string[] formats, IFormatProvider provider, DateTimeStyles style) =>
        DateParser.Read(s, formats, provider, style, DateTarget.DateOnly);

    private static bool Try(ParsedDate parsed, out DateOnly result)
    {
        bool success = parsed.Try(out DateTime value);
        result = FromDateTime(value);
        return success;
    }

    public static DateOnly Parse(string s) => Parse(s, null, 0);
    public static DateOnly Parse(string s, IFormatProvider provider) => Parse(s, provider, 0);
    public static DateOnly Parse(Text16 s, IFormatProvider provider) => Parse(s, provider, 0);

    public static DateOnly Parse(string s, IFormatProvider provider, DateTimeStyles style = 0) =>
        Parse(Throw.IfNull(s).Units, provider, style);

    public static DateOnly Parse(Text16 s, IFormatProvider provider = null, DateTimeStyles style = 0) =>
        FromDateTime(Read(s, null, provider, style).Required(s).DateTime);

    public static DateOnly ParseExact(string s, string format) => ParseExact(s, format, null);
    public static DateOnly ParseExact(string s, string[] formats) => ParseExact(s, formats, null);

    public static DateOnly ParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style = 0) =>
        ParseExact(s, [Throw.IfNull(format)], provider, style);

    public static DateOnly ParseExact(
        Text16 s, Text16 format, IFormatProvider provider = null, DateTimeStyles style = 0) =>
        ParseExact(new string(s), new string(format), provider, style);

    public static DateOnly ParseExact(string s, string[] formats, IFormatProvider provider, DateTimeStyles style = 0) =>
        FromDateTime(
            Read(Throw.IfNull(s), Throw.IfNull(formats), provider, style).Required(s).DateTime);

    public static bool TryParse(string s, out DateOnly result) => TryParse(s, null, 0, out result);
    public static bool TryParse(Text16 s, out DateOnly result) => TryParse(s, null, 0, out result);

    public static bool TryParse(string s, IFormatProvider provider, out DateOnly result) =>
        TryParse(s, provider, 0, out result);

    public static bool TryParse(Text16 s, IFormatProvider provider, out DateOnly result) =>
        TryParse(s, provider, 0, out result);

    public static bool TryParseExact(string s, string format, out DateOnly result) =>
        TryParseExact(s, format, null, 0, out result);

    public static bool TryParseExact(string s, string[] formats, out DateOnly result) =>
        TryParseExact(s, formats, null, 0, out result);

    public static bool TryParse(string s, IFormatProvider provider, DateTimeStyles style, out DateOnly result) =>
        Try(Read(s, null, provider, style), out result);

    public static bool TryParse(Text16 s, IFormatProvider provider, DateTimeStyles style, out DateOnly result) =>
        Try(Read(s, null, provider, style), out result);

    public static bool TryParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style, out DateOnly result) =>
        Try(Read(s, [format], provider, style), out result);

    public static bool TryParseExact(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles style, out DateOnly result) =>
        Try(Read(s, formats ?? [], provider, style), out result);

    public static DateOnly ParseExact(Text16 s, string[] formats) => ParseExact(new string(s), formats);

    public static DateOnly ParseExact(Text16 s, string[] formats, IFormatProvider provider, DateTimeStyles style = 0) =>
        ParseExact(new string(s), formats, provider, style);

    public static bool TryParseExact(Text16 s, Text16 format, out DateOnly result) =>
        TryParseExact(s, format, null, 0, out result);

    public static bool TryParseExact(Text16 s, string[] formats, out DateOnly result) =>
        TryParseExact(s, formats, null, 0, out result);

    public static bool TryParseExact(
        Text16 s, Text16 format, IFormatProvider provider, DateTimeStyles style, out DateOnly result) =>
        Try(Read(s, [new string(format)], provider, style), out result);

    public static bool TryParseExact(
        Text16 s, string[] formats, IFormatProvider provider, DateTimeStyles style, out DateOnly result) =>
        Try(Read(s, formats ?? [], provider, style), out result);
}
