// A time of day, on a clock that wraps at midnight.
using System.Globalization;
using static System.TimeSpan;
using Text16 = System.ReadOnlySpan<char>;

namespace System;

public readonly struct TimeOnly
    : IComparable, IComparable<TimeOnly>, IEquatable<TimeOnly>, ISpanFormattable, IUtf8SpanFormattable,
      ISpanParsable<TimeOnly>
{
    public TimeOnly(int hour, int minute) : this(hour, minute, 0, 0, 0) { }
    public TimeOnly(int hour, int minute, int second) : this(hour, minute, second, 0, 0) { }
    public TimeOnly(int hour, int minute, int second, int millisecond) : this(hour, minute, second, millisecond, 0) { }

    public TimeOnly(int hour, int minute, int second, int millisecond, int microsecond) =>
        Ticks = DateTime.TicksOf(hour, minute, second, millisecond, microsecond);

    public TimeOnly(long ticks)
    {
        if ((ulong)ticks >= TicksPerDay)
            Throw.ArgumentOutOfRange(nameof(ticks), "Ticks must be between 0 and and TimeOnly.MaxValue.Ticks.");
        Ticks = ticks;
    }

    public static TimeOnly MinValue => default;
    public static TimeOnly MaxValue => new(TicksPerDay - 1);
    public static TimeOnly FromTimeSpan(TimeSpan timeSpan) => new(timeSpan.Ticks);
    public static TimeOnly FromDateTime(DateTime dateTime) => new(dateTime.TimeOfDay.Ticks);

    public long Ticks { get; }
    public int Hour => ToTimeSpan().Hours;
    public int Minute => ToTimeSpan().Minutes;
    public int Second => ToTimeSpan().Seconds;
    public int Millisecond => ToTimeSpan().Milliseconds;
    public int Microsecond => ToTimeSpan().Microseconds;
    public int Nanosecond => ToTimeSpan().Nanoseconds;

    public TimeSpan ToTimeSpan() => new(Ticks);
    public void Deconstruct(out int hour, out int minute) => (hour, minute) = (Hour, Minute);

    public void Deconstruct(out int hour, out int minute, out int second) =>
        (hour, minute, second) = (Hour, Minute, Second);

    public void Deconstruct(out int hour, out int minute, out int second, out int millisecond) =>
        (hour, minute, second, millisecond) = (Hour, Minute, Second, Millisecond);

    public void Deconstruct(out int hour, out int minute, out int second, out int millisecond, out int microsecond) =>
        (hour, minute, second, millisecond, microsecond) = (Hour, Minute, Second, Millisecond, Microsecond);

    public TimeOnly Add(TimeSpan value) => Add(value, out _);
    public TimeOnly AddHours(double value) => AddHours(value, out _);
    public TimeOnly AddMinutes(double value) => AddMinutes(value, out _);

    public TimeOnly AddHours(double value, out int wrappedDays) =>
        Add(new((long)(value * TicksPerHour)), out wrappedDays);

    public TimeOnly AddMinutes(double value, out int wrappedDays) =>
        Add(new((long)(value * TicksPerMinute)), out wrappedDays);

    public TimeOnly Add(TimeSpan value, out int wrappedDays)
    {
        long fromYesterday = TicksPerDay + Ticks + value.Ticks % TicksPerDay;
        wrappedDays = value.Days + (int)(fromYesterday / TicksPerDay) - 1;
        return new(fromYesterday % TicksPerDay);
    }

    public bool IsBetween(TimeOnly start, TimeOnly end) => this - start < end - start;

    public static TimeSpan operator -(TimeOnly t1, TimeOnly t2) =>
        new((t1.Ticks - t2.Ticks + TicksPerDay) % TicksPerDay);

    public static bool operator ==(TimeOnly left, TimeOnly right) => left.Ticks == right.Ticks;
    public static bool operator !=(TimeOnly left, TimeOnly right) => left.Ticks != right.Ticks;
    public static bool operator <(TimeOnly left, TimeOnly right) => left.Ticks < right.Ticks;
    public static bool operator <=(TimeOnly left, TimeOnly right) => left.Ticks <= right.Ticks;
    public static bool operator >(TimeOnly left, TimeOnly right) => left.Ticks > right.Ticks;
    public static bool operator >=(TimeOnly left, TimeOnly right) => left.Ticks >= right.Ticks;

    public int CompareTo(TimeOnly value) => Ticks.CompareTo(value.Ticks);
    public int CompareTo(object value) => value is null ? 1 : CompareTo(Throw.UnlessOfType<TimeOnly>(value, null));
    public bool Equals(TimeOnly value) => this == value;
    public override bool Equals(object value) => value is TimeOnly other && this == other;
    public override int GetHashCode() => Ticks.GetHashCode();

    public override string ToString() => ToString(null, null);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider provider) => ToString(null, provider);
    public string ToLongTimeString() => ToString("T");
    public string ToShortTimeString() => ToString();

    public string ToString(string format, IFormatProvider provider) =>
        DateFormatter.FormatPart(
            new DateTime(Ticks), Pattern(format), DateFormatter.ProviderFor(format, provider),
            standard: "tT", forbidden: "dMy/zk");

    internal static string Pattern(string format) => format switch
    {
        null or "" => "t",
        "o" or "O" => "HH':'mm':'ss'.'fffffff",
        "r" or "R" => "HH':'mm':'ss",
        _ => format,
    };

    public bool TryFormat(
        Span<char> destination, out int charsWritten, Text16 format = default, IFormatProvider provider = null) =>
        ToString(new string(format), provider).TryCopyTo(destination, out charsWritten);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, Text16 format = default, IFormatProvider provider = null) =>
        ToString(new string(format), provider).TryCopyTo(utf8Destination, out bytesWritten);

    private static ParsedDate Read(Text16 s, string[] formats, IFormatProvider provider, DateTimeStyles style) =>
        DateParser.Read(s, formats, provider, style, DateTarget.TimeOnly);

    private static bool Try(ParsedDate parsed, out TimeOnly result)
    {
        bool success = parsed.Try(out DateTime value);
        result = FromDateTime(value);
        return success;
    }

    public static TimeOnly Parse(string s) => Parse(s, null, 0);
    public static TimeOnly Parse(string s, IFormatProvider provider) => Parse(s, provider, 0);
    public static TimeOnly Parse(Text16 s, IFormatProvider provider) => Parse(s, provider, 0);

    public static TimeOnly Parse(string s, IFormatProvider provider, DateTimeStyles style = 0) =>
        Parse(Throw.IfNull(s).Units, provider, style);

    public static TimeOnly Parse(Text16 s, IFormatProvider provider = null, DateTimeStyles style = 0) =>
        FromDateTime(Read(s, null, provider, style).Required(s).DateTime);

    public static TimeOnly ParseExact(string s, string format) => ParseExact(s, format, null);
    public static TimeOnly ParseExact(string s, string[] formats) => ParseExact(s, formats, null);

    public static TimeOnly ParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style = 0) =>
        ParseExact(s, [Throw.IfNull(format)], provider, style);

    public static TimeOnly ParseExact(
        Text16 s, Text16 format, IFormatProvider provider = null, DateTimeStyles style = 0) =>
        ParseExact(new string(s), new string(format), provider, style);

    public static TimeOnly ParseExact(string s, string[] formats, IFormatProvider provider, DateTimeStyles style = 0) =>
        FromDateTime(
            Read(Throw.IfNull(s), Throw.IfNull(formats), provider, style).Required(s).DateTime);

    public static bool TryParse(string s, out TimeOnly result) => TryParse(s, null, 0, out result);
    public static bool TryParse(Text16 s, out TimeOnly result) => TryParse(s, null, 0, out result);

    public static bool TryParse(string s, IFormatProvider provider, out TimeOnly result) =>
        TryParse(s, provider, 0, out result);

    public static bool TryParse(Text16 s, IFormatProvider provider, out TimeOnly result) =>
        TryParse(s, provider, 0, out result);

    public static bool TryParseExact(string s, string format, out TimeOnly result) =>
        TryParseExact(s, format, null, 0, out result);

    public static bool TryParseExact(string s, string[] formats, out TimeOnly result) =>
        TryParseExact(s, formats, null, 0, out result);

    public static bool TryParse(string s, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        Try(Read(s, null, provider, style), out result);

    public static bool TryParse(Text16 s, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        Try(Read(s, null, provider, style), out result);

    public static bool TryParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        Try(Read(s, [format], provider, style), out result);

    public static bool TryParseExact(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        Try(Read(s, formats ?? [], provider, style), out result);

    public static TimeOnly ParseExact(Text16 s, string[] formats) => ParseExact(new string(s), formats);

    public static TimeOnly ParseExact(Text16 s, string[] formats, IFormatProvider provider, DateTimeStyles style = 0) =>
        ParseExact(new string(s), formats, provider, style);

    public static bool TryParseExact(Text16 s, Text16 format, out TimeOnly result) =>
        TryParseExact(s, format, null, 0, out result);

    public static bool TryParseExact(Text16 s, string[] formats, out TimeOnly result) =>
        TryParseExact(s, formats, null, 0, out result);

    public static bool TryParseExact(
        Text16 s, Text16 format, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        Try(Read(s, [new string(format)], provider, style), out result);

    public static bool TryParseExact(
        Text16 s, string[] formats, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        Try(Read(s, formats ?? [], provider, style), out result);
}
