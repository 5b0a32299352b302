// An instant of the Gregorian calendar, in ticks since the year 1.
using System.Globalization;
using System.Runtime.CompilerServices;
using static System.TimeSpan;

namespace System;

public enum DateTimeKind { Unspecified, Utc, Local }

public enum DayOfWeek { Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday }

public readonly partial struct DateTime
    : IComparable, IComparable<DateTime>, IEquatable<DateTime>, IConvertibleByType, ISpanFormattable,
      IUtf8SpanFormattable,
      ISpanParsable<DateTime>
{
    internal const int LastDay = 3_652_058;
    internal const long MaxTicks = (LastDay + 1) * TicksPerDay - 1;
    internal const long UnixEpochTicks = 719_162 * TicksPerDay;

    private const long FileTimeEpochTicks = 584_388 * TicksPerDay, OleEpochTicks = 693_593 * TicksPerDay;
    private const int KindShift = 62;

    // The calendar arithmetic counts from 1 March of the year 0, which puts each leap day at the end of a year.
    private const int MarchToJanuary = 306, DaysIn400Years = 146_097;

    private const string Unrepresentable = "The added or subtracted value results in an un-representable DateTime.";

    public static readonly DateTime MinValue =
        default, MaxValue = new(MaxTicks), UnixEpoch = new(UnixEpochTicks, DateTimeKind.Utc);

    private readonly long bits;

    public DateTime(long ticks) : this(ticks, DateTimeKind.Unspecified) { }

    public DateTime(long ticks, DateTimeKind kind)
    {
        if ((ulong)ticks > MaxTicks)
            Throw.ArgumentOutOfRange(
                nameof(ticks), "Ticks must be between DateTime.MinValue.Ticks and DateTime.MaxValue.Ticks.");
        if ((uint)kind > (uint)DateTimeKind.Local) Throw.Argument("Invalid DateTimeKind value.", nameof(kind));
        bits = ticks | (long)kind << KindShift;
    }

    public DateTime(DateOnly date, TimeOnly time) : this(date, time, DateTimeKind.Unspecified) { }

    public DateTime(
        DateOnly date, TimeOnly time, DateTimeKind kind) : this(date.DayNumber * TicksPerDay + time.Ticks, kind) { }
    public DateTime(int year, int month, int day) => bits = DayNumberOf(year, month, day) * TicksPerDay;

    private DateTime(ulong bits) => this.bits = (long)bits;

    public DateTime(int year, int month, int day, Calendar calendar) : this(year, month, day, 0, 0, 0, calendar) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, Calendar calendar)
        : this(year, month, day, hour, minute, second, 0, calendar) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, Calendar calendar)
        : this(year, month, day, hour, minute, second, millisecond, calendar, DateTimeKind.Unspecified) { }

    public DateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, Calendar calendar,
        DateTimeKind kind)
        : this(year, month, day, hour, minute, second, millisecond, 0, calendar, kind) { }

    public DateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond,
        Calendar calendar)
        : this(year, month, day, hour, minute, second, millisecond, microsecond, calendar, DateTimeKind.Unspecified) { }

    public DateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond,
        Calendar calendar, DateTimeKind kind)
        : this(
            Throw.IfNull(calendar).ToDateTime(year, month, day, hour, minute, second, millisecond).Ticks +
                TicksOf(0, 0, 0, 0, microsecond),
            kind) { }

    internal static DateTime Clamped(long ticks) => new(Math.Clamp(ticks, 0, MaxTicks));

    public DateTime(int year, int month, int day, int hour, int minute, int second)
        : this(year, month, day, hour, minute, second, 0, 0, DateTimeKind.Unspecified) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, DateTimeKind kind)
        : this(year, month, day, hour, minute, second, 0, 0, kind) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond)
        : this(year, month, day, hour, minute, second, millisecond, 0, DateTimeKind.Unspecified) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, DateTimeKind kind)
        : this(year, month, day, hour, minute, second, millisecond, 0, kind) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond)
        : this(year, month, day, hour, minute, second, millisecond, microsecond, DateTimeKind.Unspecified) { }

    public DateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond,
        DateTimeKind kind)
        : this(
            DayNumberOf(year, month, day) * TicksPerDay + TicksOf(hour, minute, second, millisecond, microsecond),
            kind) { }

    internal static bool IsDate(int year, int month, int day) =>
        year is >= 1 and <= 9999 && month is >= 1 and <= 12 && day >= 1 &&
            (day <= 28 || day <= DaysInMonth(year, month));

    internal static int DayNumberOf(int year, int month, int day)
    {
        if (!IsDate(year, month, day))
            Throw.ArgumentOutOfRange(null, "Year, Month, and Day parameters describe an un-representable DateTime.");
        if (month <= 2) (year, month) = (year - 1, month + 12);
        return year * 365 + year / 4 - year / 100 + year / 400 + (153 * (month - 3) + 2) / 5 + day - 1 - MarchToJanuary;
    }

    internal static long TicksOf(int hour, int minute, int second, int millisecond, int microsecond)
    {
        if ((uint)millisecond > 999)
            Throw.ArgumentOutOfRange(nameof(millisecond), "Valid values are between 0 and 999, inclusive.");
        if ((uint)microsecond > 999)
            Throw.ArgumentOutOfRange(nameof(microsecond), "Valid values are between 0 and 999, inclusive.");
        if ((uint)hour > 23 || (uint)minute > 59 || (uint)second > 59)
            Throw.ArgumentOutOfRange(
                null, "Hour, Minute, and Second parameters describe an un-representable DateTime.");
        return (hour * 3600 + minute * 60 + second) * TicksPerSecond +
            (millisecond * 1000 + microsecond) * TicksPerMicrosecond;
    }

    public void Deconstruct(out int year, out int month, out int day)
    {
        int days = DayNumber + MarchToJanuary, inEra = days % DaysIn400Years;
        int years = (inEra - inEra / 1460 + inEra / 36_524 - inEra / (DaysIn400Years - 1)) / 365;
        int inYear = inEra - (years * 365 + years / 4 - years / 100), fromMarch = (5 * inYear + 2) / 153;
        day = inYear - (153 * fromMarch + 2) / 5 + 1;
        month = (fromMarch + 2) % 12 + 1;
        year = days / DaysIn400Years * 400 + years + (month <= 2 ? 1 : 0);
    }

    public void Deconstruct(out DateOnly date, out TimeOnly time) =>
        (date, time) = (DateOnly.FromDateTime(this), TimeOnly.FromDateTime(this));

    public static bool IsLeapYear(int year)
    {
        if (year is < 1 or > 9999) Throw.ArgumentOutOfRange(nameof(year), "Year must be between 1 and 9999.");
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    public static int DaysInMonth(int year, int month)
    {
        if (month is < 1 or > 12)
            throw new ArgumentOutOfRangeException(nameof(month), month, "Month must be between one and twelve.");
        int february = IsLeapYear(year) ? 29 : 28;
        return month == 2 ? february : month is 4 or 6 or 9 or 11 ? 30 : 31;
    }

    [MethodImpl(MethodImplOptions.InternalCall)] private static extern long TicksSinceUnixEpoch();

    public static DateTime UtcNow => new(UnixEpochTicks + TicksSinceUnixEpoch(), DateTimeKind.Utc);
    public static DateTime Now => UtcNow.ToLocalTime();
    public static DateTime Today => Now.Date;

    internal int DayNumber => (int)(Ticks / TicksPerDay);

    public long Ticks => bits & (1L << KindShift) - 1;
    public DateTimeKind Kind => (DateTimeKind)Math.Min(bits >>> KindShift, (long)DateTimeKind.Local);
    public DateTime Date => new(DayNumber * TicksPerDay, Kind);
    public TimeSpan TimeOfDay => new(Ticks % TicksPerDay);
    public int Year { get { var (year, _, _) = this; return year; } }
    public int Month { get { var (_, month, _) = this; return month; } }
    public int Day { get { var (_, _, day) = this; return day; } }
    public int DayOfYear => DayNumber - DayNumberOf(Year, 1, 1) + 1;
    public DayOfWeek DayOfWeek => (DayOfWeek)((DayNumber + 1) % 7);
    public int Hour => TimeOfDay.Hours;
    public int Minute => TimeOfDay.Minutes;
    public int Second => TimeOfDay.Seconds;
    public int Millisecond => TimeOfDay.Milliseconds;
    public int Microsecond => TimeOfDay.Microseconds;
    public int Nanosecond => TimeOfDay.Nanoseconds;

    private DateTime WithTicks(long ticks, string name)
    {
        if ((ulong)ticks > MaxTicks) Throw.ArgumentOutOfRange(name, Unrepresentable);
        return new DateTime((ulong)(bits - Ticks + ticks));
    }

    private DateTime AddUnits(double value, long ticksPerUnit)
    {
        if (Math.Abs(value) > MaxTicks / ticksPerUnit)
            Throw.ArgumentOutOfRange(nameof(value), "Value to add was out of range.");
        double whole = Math.Truncate(value);
        return AddTicks((long)whole * ticksPerUnit + (long)((value - whole) * ticksPerUnit));
    }

    public DateTime Add(TimeSpan value) => AddTicks(value.Ticks);
    public DateTime AddTicks(long value) => WithTicks(Ticks + value, nameof(value));
    public DateTime AddDays(double value) => AddUnits(value, TicksPerDay);
    public DateTime AddHours(double value) => AddUnits(value, TicksPerHour);
    public DateTime AddMinutes(double value) => AddUnits(value, TicksPerMinute);
    public DateTime AddSeconds(double value) => AddUnits(value, TicksPerSecond);
    public DateTime AddMilliseconds(double value) => AddUnits(value, TicksPerMillisecond);
    public DateTime AddMicroseconds(double value) => AddUnits(value, TicksPerMicrosecond);
    public DateTime Subtract(TimeSpan value) => WithTicks(Ticks - value.Ticks, nameof(value));
    public TimeSpan Subtract(DateTime value) => this - value;

    public DateTime AddMonths(int months)
    {
        if (months is < -120_000 or > 120_000)
            Throw.ArgumentOutOfRange(nameof(months), "Months value must be between +/-120000.");
        return MonthsLater(months, nameof(months));
    }

    public DateTime AddYears(int value)
    {
        if (value is < -10_000 or > 10_000)
            Throw.ArgumentOutOfRange(nameof(value), "Years value must be between +/-10000.");
        return MonthsLater(value * 12, nameof(value));
    }

    private DateTime MonthsLater(int months, string name)
    {
        var (year, month, day) = this;
        int total = year * 12 + month - 1 + months;
        (year, month) = (total / 12, total % 12 + 1);
        if (year is < 1 or > 9999) Throw.ArgumentOutOfRange(name, Unrepresentable);
        return new(
            DayNumberOf(year, month, Math.Min(day, DaysInMonth(year, month))) * TicksPerDay + TimeOfDay.Ticks, Kind);
    }

    public static DateTime SpecifyKind(DateTime value, DateTimeKind kind) => new(value.Ticks, kind);
    public DateTime ToLocalTime() => Kind == DateTimeKind.Local ? this : TimeZoneInfo.Local.FromUtc(Ticks);
    public bool IsDaylightSavingTime() => Kind != DateTimeKind.Utc && TimeZoneInfo.Local.IsDaylightSavingTime(this);

    public DateTime ToUniversalTime() => Kind == DateTimeKind.Utc
        ? this
        : SpecifyKind(Clamped(Ticks - TimeZoneInfo.Local.GetUtcOffset(this).Ticks), DateTimeKind.Utc);

    // A fourth kind: a local time in the hour that is repeated, the first time round.
    internal bool IsRepeatedDaylight => bits >>> KindShift == 3;
    internal DateTime AsRepeatedDaylight() => new((ulong)(bits | 3L << KindShift));

    // A local time is stored as UTC, so that it is the same instant in another zone. Those ticks may be negative.
    public long ToBinary() => Kind == DateTimeKind.Local
        ? (Ticks - TimeZoneInfo.Local.GetUtcOffset(this).Ticks) << 2 >>> 2 | long.MinValue
        : bits;

    public static DateTime FromBinary(long dateData)
    {
        long ticks = dateData << 2 >>> 2;
        bool isBeforeStart = dateData < 0 && ticks > (1L << KindShift) - TicksPerDay;
        if (ticks > MaxTicks + (dateData < 0 ? TicksPerDay : 0) && !isBeforeStart)
            Throw.Argument(
                "The binary data must result in a DateTime with ticks between DateTime.MinValue.Ticks and " +
                "DateTime.MaxValue.Ticks.", nameof(dateData));
        return dateData < 0
            ? TimeZoneInfo.Local.FromUtc(isBeforeStart ? dateData << 2 >> 2 : ticks)
            : new((ulong)dateData);
    }

    private const string BadFileTime = "Not a valid Win32 FileTime.";

    public long ToFileTime() => ToUniversalTime().ToFileTimeUtc();
    public static DateTime FromFileTime(long fileTime) => FromFileTimeUtc(fileTime).ToLocalTime();

    public long ToFileTimeUtc()
    {
        long ticks = (Kind == DateTimeKind.Local ? ToUniversalTime() : this).Ticks - FileTimeEpochTicks;
        return ticks >= 0 ? ticks : throw new ArgumentOutOfRangeException(null, BadFileTime);
    }

    public static DateTime FromFileTimeUtc(long fileTime) => (ulong)fileTime <= MaxTicks - FileTimeEpochTicks
        ? new(FileTimeEpochTicks + fileTime, DateTimeKind.Utc)
        : throw new ArgumentOutOfRangeException(nameof(fileTime), BadFileTime);

    // Before its epoch, an OLE date still counts the time of day forwards: -1.25 is 06:00 on the day before.
    public double ToOADate()
    {
        // A date on the first day stands for a time alone.
        if (DayNumber != 0 && Year < 100) throw new OverflowException("Not a legal OleAut date.");
        long days = DayNumber == 0 ? 0 : (Date.Ticks - OleEpochTicks) / TicksPerDay, time = TimeOfDay.Ticks / TicksPerMillisecond;
        return (double)(days * MillisecondsPerDay + (days < 0 ? -time : time)) / MillisecondsPerDay;
    }

    public static DateTime FromOADate(double d)
    {
        if (!(d > -657_435 && d < 2_958_466)) Throw.Argument("Not a legal OleAut date.");
        // The fraction is the time of day, also of a negative number.
        long total = (long)Math.Round(d * MillisecondsPerDay, MidpointRounding.AwayFromZero);
        long time = total % MillisecondsPerDay;
        return new DateTime(OleEpochTicks).AddMilliseconds(total - time + Math.Abs(time));
    }

    public static DateTime operator +(DateTime d, TimeSpan t) => d.WithTicks(d.Ticks + t.Ticks, nameof(t));
    public static DateTime operator -(DateTime d, TimeSpan t) => d.WithTicks(d.Ticks - t.Ticks, nameof(t));
    public static TimeSpan operator -(DateTime d1, DateTime d2) => new(d1.Ticks - d2.Ticks);
    public static bool operator ==(DateTime d1, DateTime d2) => d1.Ticks == d2.Ticks;
    public static bool operator !=(DateTime d1, DateTime d2) => d1.Ticks != d2.Ticks;
    public static bool operator <(DateTime t1, DateTime t2) => t1.Ticks < t2.Ticks;
    public static bool operator <=(DateTime t1, DateTime t2) => t1.Ticks <= t2.Ticks;
    public static bool operator >(DateTime t1, DateTime t2) => t1.Ticks > t2.Ticks;
    public static bool operator >=(DateTime t1, DateTime t2) => t1.Ticks >= t2.Ticks;

    public static int Compare(DateTime t1, DateTime t2) => t1.CompareTo(t2);
    public int CompareTo(DateTime value) => Ticks.CompareTo(value.Ticks);
    public int CompareTo(object value) => value is null ? 1 : CompareTo(Throw.UnlessOfType<DateTime>(value, null));
    public static bool Equals(DateTime t1, DateTime t2) => t1 == t2;
    public bool Equals(DateTime value) => this == value;
    public override bool Equals(object value) => value is DateTime other && this == other;
    public override int GetHashCode() => Ticks.GetHashCode();

    public TypeCode GetTypeCode() => TypeCode.DateTime;

    T IConvertibleByType.To<T>() =>
        typeof(T) == typeof(DateTime) ? (T)(object)this : throw Convert.InvalidCast(nameof(DateTime), typeof(T).Name);
}
