// A length of time in ticks of 100 ns: its parts and arithmetic.
namespace System;

public readonly partial struct TimeSpan(long ticks)
    : IComparable, IComparable<TimeSpan>, IEquatable<TimeSpan>, ISpanFormattable, IUtf8SpanFormattable,
      ISpanParsable<TimeSpan>
{
    public const long NanosecondsPerTick = 100;
    public const long TicksPerMicrosecond = 10;
    public const long TicksPerMillisecond = 1000 * TicksPerMicrosecond;
    public const long TicksPerSecond = 1000 * TicksPerMillisecond;
    public const long TicksPerMinute = 60 * TicksPerSecond;
    public const long TicksPerHour = 60 * TicksPerMinute;
    public const long TicksPerDay = 24 * TicksPerHour;
    public const long MicrosecondsPerMillisecond = 1000;
    public const long MicrosecondsPerSecond = TicksPerSecond / TicksPerMicrosecond;
    public const long MicrosecondsPerMinute = TicksPerMinute / TicksPerMicrosecond;
    public const long MicrosecondsPerHour = TicksPerHour / TicksPerMicrosecond;
    public const long MicrosecondsPerDay = TicksPerDay / TicksPerMicrosecond;
    public const long MillisecondsPerSecond = 1000;
    public const long MillisecondsPerMinute = TicksPerMinute / TicksPerMillisecond;
    public const long MillisecondsPerHour = TicksPerHour / TicksPerMillisecond;
    public const long MillisecondsPerDay = TicksPerDay / TicksPerMillisecond;
    public const long SecondsPerMinute = 60;
    public const long SecondsPerHour = 60 * SecondsPerMinute;
    public const long SecondsPerDay = 24 * SecondsPerHour;
    public const long MinutesPerHour = 60;
    public const long MinutesPerDay = 24 * MinutesPerHour;
    public const int HoursPerDay = 24;

    private const string TooLong = "TimeSpan overflowed because the duration is too long.";
    private const string NotANumber = "TimeSpan does not accept floating point Not-a-Number values.";
    private const double MaxMilliseconds = long.MaxValue / TicksPerMillisecond;

    public static readonly TimeSpan Zero = default, MaxValue = new(long.MaxValue), MinValue = new(long.MinValue);

    public TimeSpan(int hours, int minutes, int seconds) : this(0, hours, minutes, seconds, 0, 0) { }
    public TimeSpan(int days, int hours, int minutes, int seconds) : this(days, hours, minutes, seconds, 0, 0) { }

    public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds)
        : this(days, hours, minutes, seconds, milliseconds, 0) { }

    public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds, int microseconds)
        : this(Sum(days, hours, minutes, seconds, milliseconds, microseconds)) { }

    // Parts may overflow and cancel out. The wrapped sum is exact whenever it agrees with a floating-point estimate.
    private static long Sum(long days, long hours, long minutes, long seconds, long milliseconds, long microseconds)
    {
        long sum = days * TicksPerDay + hours * TicksPerHour + minutes * TicksPerMinute + seconds * TicksPerSecond +
            milliseconds * TicksPerMillisecond + microseconds * TicksPerMicrosecond;
        double estimate = (double)days * TicksPerDay + (double)hours * TicksPerHour + (double)minutes * TicksPerMinute +
            (double)seconds * TicksPerSecond + (double)milliseconds * TicksPerMillisecond +
            (double)microseconds * TicksPerMicrosecond;
        if (Math.Abs(estimate - sum) > 1e18) Throw.ArgumentOutOfRange(null, TooLong);
        return sum;
    }

    public long Ticks => ticks;
    public int Days => (int)(ticks / TicksPerDay);
    public int Hours => (int)(ticks / TicksPerHour % 24);
    public int Minutes => (int)(ticks / TicksPerMinute % 60);
    public int Seconds => (int)(ticks / TicksPerSecond % 60);
    public int Milliseconds => (int)(ticks / TicksPerMillisecond % 1000);
    public int Microseconds => (int)(ticks / TicksPerMicrosecond % 1000);
    public int Nanoseconds => (int)(ticks % TicksPerMicrosecond * NanosecondsPerTick);
    public double TotalDays => (double)ticks / TicksPerDay;
    public double TotalHours => (double)ticks / TicksPerHour;
    public double TotalMinutes => (double)ticks / TicksPerMinute;
    public double TotalSeconds => (double)ticks / TicksPerSecond;

    public double TotalMilliseconds =>
        Math.Clamp((double)ticks / TicksPerMillisecond, -MaxMilliseconds, MaxMilliseconds);

    public double TotalMicroseconds => (double)ticks / TicksPerMicrosecond;
    public double TotalNanoseconds => (double)ticks * NanosecondsPerTick;

    public static TimeSpan FromTicks(long value) => new(value);
    public static TimeSpan FromDays(double value) => Scale(value, TicksPerDay);
    public static TimeSpan FromHours(double value) => Scale(value, TicksPerHour);
    public static TimeSpan FromMinutes(double value) => Scale(value, TicksPerMinute);
    public static TimeSpan FromSeconds(double value) => Scale(value, TicksPerSecond);
    public static TimeSpan FromMilliseconds(double value) => Scale(value, TicksPerMillisecond);
    public static TimeSpan FromMicroseconds(double value) => Scale(value, TicksPerMicrosecond);
    public static TimeSpan FromDays(int days) => new(Sum(days, 0, 0, 0, 0, 0));
    public static TimeSpan FromHours(int hours) => new(Sum(0, hours, 0, 0, 0, 0));
    public static TimeSpan FromMinutes(long minutes) => new(Sum(0, 0, minutes, 0, 0, 0));
    public static TimeSpan FromSeconds(long seconds) => new(Sum(0, 0, 0, seconds, 0, 0));
    public static TimeSpan FromMilliseconds(long milliseconds) => new(Sum(0, 0, 0, 0, milliseconds, 0));
    public static TimeSpan FromMicroseconds(long microseconds) => new(Sum(0, 0, 0, 0, 0, microseconds));

    public static TimeSpan FromDays(
        int days, int hours = 0, long minutes = 0, long seconds = 0, long milliseconds = 0, long microseconds = 0) =>
        new(Sum(days, hours, minutes, seconds, milliseconds, microseconds));

    public static TimeSpan FromHours(
        int hours, long minutes = 0, long seconds = 0, long milliseconds = 0, long microseconds = 0) =>
        new(Sum(0, hours, minutes, seconds, milliseconds, microseconds));

    public static TimeSpan FromMinutes(long minutes, long seconds = 0, long milliseconds = 0, long microseconds = 0) =>
        new(Sum(0, 0, minutes, seconds, milliseconds, microseconds));

    public static TimeSpan FromSeconds(long seconds, long milliseconds = 0, long microseconds = 0) =>
        new(Sum(0, 0, 0, seconds, milliseconds, microseconds));

    public static TimeSpan FromMilliseconds(long milliseconds, long microseconds) =>
        new(Sum(0, 0, 0, 0, milliseconds, microseconds));

    private static TimeSpan Scale(double value, double ticksPerUnit) =>
        FromRealTicks(Number(value, null) * ticksPerUnit);

    private static double Number(double value, string name) =>
        double.IsNaN(value) ? throw new ArgumentException(NotANumber, name) : value;

    private static TimeSpan FromRealTicks(double value)
    {
        if (!(value >= long.MinValue && value <= long.MaxValue)) Throw.Overflow(TooLong);
        return new((long)value);
    }

    public TimeSpan Add(TimeSpan ts) => this + ts;
    public TimeSpan Subtract(TimeSpan ts) => this - ts;
    public TimeSpan Multiply(double factor) => this * factor;
    public TimeSpan Divide(double divisor) => this / divisor;
    public double Divide(TimeSpan ts) => this / ts;
    public TimeSpan Negate() => -this;

    public TimeSpan Duration()
    {
        if (ticks == long.MinValue)
            Throw.Overflow(
                "The duration cannot be returned for TimeSpan.MinValue because the absolute value of " +
                "TimeSpan.MinValue exceeds the value of TimeSpan.MaxValue.");
        return new(ticks < 0 ? -ticks : ticks);
    }

    public static TimeSpan operator +(TimeSpan t1, TimeSpan t2)
    {
        long sum = t1.Ticks + t2.Ticks;
        if (((t1.Ticks ^ sum) & (t2.Ticks ^ sum)) < 0) Throw.Overflow(TooLong);
        return new(sum);
    }

    public static TimeSpan operator -(TimeSpan t1, TimeSpan t2)
    {
        long difference = t1.Ticks - t2.Ticks;
        if (((t1.Ticks ^ t2.Ticks) & (t1.Ticks ^ difference)) < 0) Throw.Overflow(TooLong);
        return new(difference);
    }

    public static TimeSpan operator -(TimeSpan t)
    {
        if (t.Ticks == long.MinValue)
            Throw.Overflow("Negating the minimum value of a twos complement number is invalid.");
        return new(-t.Ticks);
    }

    public static TimeSpan operator +(TimeSpan t) => t;
    public static TimeSpan operator *(double factor, TimeSpan timeSpan) => timeSpan * factor;
    public static double operator /(TimeSpan t1, TimeSpan t2) => t1.Ticks / (double)t2.Ticks;

    public static TimeSpan operator *(TimeSpan timeSpan, double factor) =>
        FromRealTicks(Math.Round(timeSpan.Ticks * Number(factor, nameof(factor))));

    public static TimeSpan operator /(TimeSpan timeSpan, double divisor) =>
        FromRealTicks(Math.Round(timeSpan.Ticks / Number(divisor, nameof(divisor))));

    public static bool operator ==(TimeSpan t1, TimeSpan t2) => t1.Ticks == t2.Ticks;
    public static bool operator !=(TimeSpan t1, TimeSpan t2) => t1.Ticks != t2.Ticks;
    public static bool operator <(TimeSpan t1, TimeSpan t2) => t1.Ticks < t2.Ticks;
    public static bool operator <=(TimeSpan t1, TimeSpan t2) => t1.Ticks <= t2.Ticks;
    public static bool operator >(TimeSpan t1, TimeSpan t2) => t1.Ticks > t2.Ticks;
    public static bool operator >=(TimeSpan t1, TimeSpan t2) => t1.Ticks >= t2.Ticks;

    public static int Compare(TimeSpan t1, TimeSpan t2) => t1.CompareTo(t2);
    public int CompareTo(TimeSpan value) => ticks.CompareTo(value.Ticks);
    public int CompareTo(object value) => value is null ? 1 : CompareTo(Throw.UnlessOfType<TimeSpan>(value, null));
    public static bool Equals(TimeSpan t1, TimeSpan t2) => t1 == t2;
    public bool Equals(TimeSpan obj) => this == obj;
    public override bool Equals(object value) => value is TimeSpan other && this == other;
    public override int GetHashCode() => ticks.GetHashCode();
}
