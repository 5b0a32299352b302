// A clock time together with its offset from UTC.
using System.Globalization;
using Text16 = System.ReadOnlySpan<char>;

namespace System;

public readonly partial struct DateTimeOffset
    : IComparable, IComparable<DateTimeOffset>, IEquatable<DateTimeOffset>, ISpanFormattable, IUtf8SpanFormattable,
      ISpanParsable<DateTimeOffset>
{
    internal const long MaxOffsetTicks = 14 * TimeSpan.TicksPerHour;

    public static readonly DateTimeOffset MinValue = default, MaxValue = new(DateTime.MaxTicks, default);
    public static readonly DateTimeOffset UnixEpoch = new(DateTime.UnixEpochTicks, default);

    public DateTimeOffset(long ticks, TimeSpan offset)
    {
        if (offset.Ticks % TimeSpan.TicksPerMinute != 0)
            Throw.Argument("Offset must be specified in whole minutes.", nameof(offset));
        if (offset.Ticks is < -MaxOffsetTicks or > MaxOffsetTicks)
            Throw.ArgumentOutOfRange(nameof(offset), "Offset must be within plus or minus 14 hours.");
        (DateTime, Offset) = (new DateTime(ticks), offset);
        if ((ulong)UtcTicks > DateTime.MaxTicks)
            Throw.ArgumentOutOfRange(
                nameof(
                    offset), "The UTC time represented when the offset is applied must be between year 0 and 10,000.");
    }

    public DateTimeOffset(DateTime dateTime) : this(dateTime.Ticks, OffsetOf(dateTime)) { }
    public DateTimeOffset(DateOnly date, TimeOnly time, TimeSpan offset) : this(new DateTime(date, time), offset) { }

    public DateTimeOffset(DateTime dateTime, TimeSpan offset) : this(dateTime.Ticks, offset)
    {
        if (dateTime.Kind == DateTimeKind.Unspecified || offset == OffsetOf(dateTime)) return;
        Throw.Argument(
            dateTime.Kind == DateTimeKind.Utc
                ? "The UTC Offset for Utc DateTime instances must be 0."
                : "The UTC Offset of the local dateTime parameter does not match the offset argument.",
            nameof(offset));
    }

    public DateTimeOffset(int year, int month, int day, int hour, int minute, int second, TimeSpan offset)
        : this(new DateTime(year, month, day, hour, minute, second), offset) { }

    public DateTimeOffset(
        int year, int month, int day, int hour, int minute, int second, int millisecond, TimeSpan offset)
        : this(new DateTime(year, month, day, hour, minute, second, millisecond), offset) { }

    public DateTimeOffset(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond,
        TimeSpan offset)
        : this(new DateTime(year, month, day, hour, minute, second, millisecond, microsecond), offset) { }

    public DateTimeOffset(
        int year, int month, int day, int hour, int minute, int second, int millisecond, Calendar calendar,
        TimeSpan offset)
        : this(new DateTime(year, month, day, hour, minute, second, millisecond, calendar), offset) { }

    public DateTimeOffset(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond,
        Calendar calendar, TimeSpan offset)
        : this(new DateTime(year, month, day, hour, minute, second, millisecond, microsecond, calendar), offset) { }

    private static TimeSpan OffsetOf(DateTime time) =>
        time.Kind == DateTimeKind.Utc ? default : TimeZoneInfo.Local.GetUtcOffset(time);

    public static DateTimeOffset Now => UtcNow.ToLocalTime();
    public static DateTimeOffset UtcNow => new(DateTime.UtcNow);

    public DateTime DateTime { get; }
    public TimeSpan Offset { get; }
    public int TotalOffsetMinutes => (int)Offset.TotalMinutes;
    public long Ticks => DateTime.Ticks;
    public long UtcTicks => Ticks - Offset.Ticks;
    public DateTime UtcDateTime => new(UtcTicks, DateTimeKind.Utc);
    public DateTime LocalDateTime => UtcDateTime.ToLocalTime();
    public DateTime Date => DateTime.Date;
    public TimeSpan TimeOfDay => DateTime.TimeOfDay;
    public int Year => DateTime.Year;
    public int Month => DateTime.Month;
    public int Day => DateTime.Day;
    public int DayOfYear => DateTime.DayOfYear;
    public DayOfWeek DayOfWeek => DateTime.DayOfWeek;
    public int Hour => DateTime.Hour;
    public int Minute => DateTime.Minute;
    public int Second => DateTime.Second;
    public int Millisecond => DateTime.Millisecond;
    public int Microsecond => DateTime.Microsecond;
    public int Nanosecond => DateTime.Nanosecond;

    public void Deconstruct(out DateOnly date, out TimeOnly time, out TimeSpan offset) =>
        ((date, time), offset) = (DateTime, Offset);

    public DateTimeOffset Add(TimeSpan timeSpan) => new(DateTime.Add(timeSpan), Offset);
    public DateTimeOffset AddYears(int years) => new(DateTime.AddYears(years), Offset);
    public DateTimeOffset AddMonths(int months) => new(DateTime.AddMonths(months), Offset);
    public DateTimeOffset AddDays(double days) => new(DateTime.AddDays(days), Offset);
    public DateTimeOffset AddHours(double hours) => new(DateTime.AddHours(hours), Offset);
    public DateTimeOffset AddMinutes(double minutes) => new(DateTime.AddMinutes(minutes), Offset);
    public DateTimeOffset AddSeconds(double seconds) => new(DateTime.AddSeconds(seconds), Offset);
    public DateTimeOffset AddMilliseconds(double milliseconds) => new(DateTime.AddMilliseconds(milliseconds), Offset);
    public DateTimeOffset AddMicroseconds(double microseconds) => new(DateTime.AddMicroseconds(microseconds), Offset);
    public DateTimeOffset AddTicks(long ticks) => new(DateTime.AddTicks(ticks), Offset);
    public DateTimeOffset Subtract(TimeSpan value) => new(DateTime.Subtract(value), Offset);
    public TimeSpan Subtract(DateTimeOffset value) => this - value;

    public DateTimeOffset ToOffset(TimeSpan offset) => new(UtcTicks + offset.Ticks, offset);
    public DateTimeOffset ToUniversalTime() => ToOffset(default);
    public DateTimeOffset ToLocalTime() => new(LocalDateTime.Ticks, TimeZoneInfo.Local.GetUtcOffset(this));
    public long ToFileTime() => UtcDateTime.ToFileTime();
    public long ToUnixTimeSeconds() => ToUnixTime(TimeSpan.TicksPerSecond);
    public long ToUnixTimeMilliseconds() => ToUnixTime(TimeSpan.TicksPerMillisecond);
    public static DateTimeOffset FromFileTime(long fileTime) => new(DateTime.FromFileTime(fileTime));

    public static DateTimeOffset FromUnixTimeSeconds(long seconds) =>
        FromUnixTime(seconds, TimeSpan.TicksPerSecond, nameof(seconds));

    public static DateTimeOffset FromUnixTimeMilliseconds(long milliseconds) =>
        FromUnixTime(milliseconds, TimeSpan.TicksPerMillisecond, nameof(milliseconds));

    private long ToUnixTime(long unit) => UtcTicks / unit - DateTime.UnixEpochTicks / unit;

    private static DateTimeOffset FromUnixTime(long count, long unit, string name)
    {
        long least = -DateTime.UnixEpochTicks / unit, most = DateTime.MaxTicks / unit + least;
        if (count < least || count > most)
            throw new ArgumentOutOfRangeException(
                name, count, $"Valid values are between {least} and {most}, inclusive.");
        return new(DateTime.UnixEpochTicks + count * unit, default);
    }

    public static implicit operator DateTimeOffset(DateTime dateTime) => new(dateTime);

    public static DateTimeOffset operator +(DateTimeOffset value, TimeSpan timeSpan) =>
        new(value.DateTime + timeSpan, value.Offset);

    public static DateTimeOffset operator -(DateTimeOffset value, TimeSpan timeSpan) =>
        new(value.DateTime - timeSpan, value.Offset);

    public static TimeSpan operator -(DateTimeOffset left, DateTimeOffset right) => new(left.UtcTicks - right.UtcTicks);
    public static bool operator ==(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks == right.UtcTicks;
    public static bool operator !=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks != right.UtcTicks;
    public static bool operator <(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks < right.UtcTicks;
    public static bool operator <=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks <= right.UtcTicks;
    public static bool operator >(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks > right.UtcTicks;
    public static bool operator >=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks >= right.UtcTicks;

    public static int Compare(DateTimeOffset first, DateTimeOffset second) => first.CompareTo(second);
    public int CompareTo(DateTimeOffset other) => UtcTicks.CompareTo(other.UtcTicks);
    int IComparable.CompareTo(object obj) => obj is null ? 1 : CompareTo(Throw.UnlessOfType<DateTimeOffset>(obj, null));
    public static bool Equals(DateTimeOffset first, DateTimeOffset second) => first == second;
    public bool Equals(DateTimeOffset other) => this == other;
    public bool EqualsExact(DateTimeOffset other) => this == other && Offset == other.Offset;
    public override bool Equals(object obj) => obj is DateTimeOffset other && this == other;
    public override int GetHashCode() => UtcTicks.GetHashCode();

    public override string ToString() => ToString(null, null);
    public string ToString(string format) => ToString(format, null);
    public string ToString(IFormatProvider formatProvider) => ToString(null, formatProvider);

    public string ToString(string format, IFormatProvider formatProvider) =>
        DateFormatter.Format(DateTime, Offset, format, formatProvider);

    public bool TryFormat(
        Span<char> destination, out int charsWritten, Text16 format = default, IFormatProvider formatProvider = null) =>
        ToString(new string(format), formatProvider).TryCopyTo(destination, out charsWritten);

    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, Text16 format = default,
        IFormatProvider formatProvider = null) =>
        ToString(new string(format), formatProvider).TryCopyTo(utf8Destination, out bytesWritten);

    private static ParsedDate Read(Text16 input, string[] formats, IFormatProvider provider, DateTimeStyles styles) =>
        DateParser.Read(input, formats, provider, styles, DateTarget.DateTimeOffset);

    public static DateTimeOffset ParseExact(
        Text16 input, string[] formats, IFormatProvider formatProvider, DateTimeStyles styles = 0) =>
        ParseExact(new string(input), formats, formatProvider, styles);

    public static bool TryParseExact(
        Text16 input, string[] formats, IFormatProvider formatProvider, DateTimeStyles styles,
        out DateTimeOffset result) =>
        Read(input, formats ?? [], formatProvider, styles).Try(out result);

    public static DateTimeOffset Parse(string input) => Parse(input, null, 0);
    public static DateTimeOffset Parse(string input, IFormatProvider formatProvider) => Parse(input, formatProvider, 0);
    public static DateTimeOffset Parse(Text16 s, IFormatProvider provider) => Parse(s, provider, 0);

    public static DateTimeOffset Parse(string input, IFormatProvider formatProvider, DateTimeStyles styles) =>
        Parse(Throw.IfNull(input).Units, formatProvider, styles);

    public static DateTimeOffset Parse(
        Text16 input, IFormatProvider formatProvider = null, DateTimeStyles styles = 0) =>
        Read(input, null, formatProvider, styles).Required(input).DateTimeOffset;

    public static DateTimeOffset ParseExact(string input, string format, IFormatProvider formatProvider) =>
        ParseExact(input, format, formatProvider, 0);

    public static DateTimeOffset ParseExact(
        string input, string format, IFormatProvider formatProvider, DateTimeStyles styles) =>
        ParseExact(input, [Throw.IfNull(format)], formatProvider, styles);

    public static DateTimeOffset ParseExact(
        string input, string[] formats, IFormatProvider formatProvider, DateTimeStyles styles) =>
        Read(Throw.IfNull(input), Throw.IfNull(formats), formatProvider, styles).Required(input).DateTimeOffset;

    public static bool TryParse(string input, out DateTimeOffset result) => TryParse(input, null, 0, out result);
    public static bool TryParse(Text16 input, out DateTimeOffset result) => TryParse(input, null, 0, out result);

    public static bool TryParse(string s, IFormatProvider provider, out DateTimeOffset result) =>
        TryParse(s, provider, 0, out result);

    public static bool TryParse(Text16 s, IFormatProvider provider, out DateTimeOffset result) =>
        TryParse(s, provider, 0, out result);

    public static bool TryParse(
        string input, IFormatProvider formatProvider, DateTimeStyles styles, out DateTimeOffset result) =>
        TryParse(input.AsSpan(), formatProvider, styles, out result);

    public static bool TryParse(
        Text16 input, IFormatProvider formatProvider, DateTimeStyles styles, out DateTimeOffset result) =>
        Read(input, null, formatProvider, styles).Try(out result);

    public static bool TryParseExact(
        string input, string format, IFormatProvider formatProvider, DateTimeStyles styles,
        out DateTimeOffset result) =>
        TryParseExact(input, [format], formatProvider, styles, out result);

    public static bool TryParseExact(
        string input, string[] formats, IFormatProvider formatProvider, DateTimeStyles styles,
        out DateTimeOffset result) =>
        Read(input, formats ?? [], formatProvider, styles).Try(out result);

    public static DateTimeOffset ParseExact(
        Text16 input, Text16 format, IFormatProvider formatProvider, DateTimeStyles styles = 0) =>
        ParseExact(new string(input), new string(format), formatProvider, styles);

    public static bool TryParseExact(
        Text16 input, Text16 format, IFormatProvider formatProvider, DateTimeStyles styles,
        out DateTimeOffset result) =>
        TryParseExact(new string(input), new string(format), formatProvider, styles, out result);
}
