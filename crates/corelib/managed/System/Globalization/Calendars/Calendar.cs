// What every calendar offers, a program's own included.
namespace System.Globalization;

public enum CalendarWeekRule { FirstDay, FirstFullWeek, FirstFourDayWeek }

public enum CalendarAlgorithmType { Unknown, SolarCalendar, LunarCalendar, LunisolarCalendar }

public abstract class Calendar : ICloneable
{
    public const int CurrentEra = 0;

    private int twoDigitYearMax = -1;

    protected Calendar() { }

    // The name that the tables of cultures have for it, or null.
    internal virtual string Key => null;

    internal static Calendar Named(string key) => key == "Gregorian" ? new GregorianCalendar() : OtherNamed(key);

    private static Calendar OtherNamed(string key) => key switch
    {
        "Hebrew" => new HebrewCalendar(),
        "Hijri" => new HijriCalendar(),
        "Japanese" => new JapaneseCalendar(),
        "Korean" => new KoreanCalendar(),
        "Persian" => new PersianCalendar(),
        "Taiwan" => new TaiwanCalendar(),
        "ThaiBuddhist" => new ThaiBuddhistCalendar(),
        _ => new UmAlQuraCalendar(),
    };

    public bool IsReadOnly { get; private set; }
    public virtual DateTime MinSupportedDateTime => default;
    public virtual DateTime MaxSupportedDateTime => new(DateTime.MaxTicks);
    public virtual CalendarAlgorithmType AlgorithmType => CalendarAlgorithmType.Unknown;
    public abstract int[] Eras { get; }
    protected virtual int DaysInYearBeforeMinSupportedYear => 365;

    public virtual int TwoDigitYearMax
    {
        get => twoDigitYearMax;
        set => twoDigitYearMax = CultureInfo.Assignable(value, IsReadOnly);
    }

    public virtual object Clone() => Copy(isReadOnly: false);

    public static Calendar ReadOnly(Calendar calendar) =>
        Throw.IfNull(calendar).IsReadOnly ? calendar : calendar.Copy(isReadOnly: true);

    private Calendar Copy(bool isReadOnly)
    {
        var copy = (Calendar)MemberwiseClone();
        copy.IsReadOnly = isReadOnly;
        return copy;
    }

    public abstract int GetEra(DateTime time);
    public abstract int GetYear(DateTime time);
    public abstract int GetMonth(DateTime time);
    public abstract int GetDayOfYear(DateTime time);
    public abstract int GetDayOfMonth(DateTime time);
    public abstract DayOfWeek GetDayOfWeek(DateTime time);
    public virtual int GetHour(DateTime time) => time.Hour;
    public virtual int GetMinute(DateTime time) => time.Minute;
    public virtual int GetSecond(DateTime time) => time.Second;
    public virtual double GetMilliseconds(DateTime time) => time.Millisecond;

    public abstract int GetDaysInMonth(int year, int month, int era);
    public abstract int GetDaysInYear(int year, int era);
    public abstract int GetMonthsInYear(int year, int era);
    public abstract bool IsLeapDay(int year, int month, int day, int era);
    public abstract bool IsLeapMonth(int year, int month, int era);
    public abstract bool IsLeapYear(int year, int era);

    public virtual int GetDaysInMonth(int year, int month) => GetDaysInMonth(year, month, CurrentEra);
    public virtual int GetDaysInYear(int year) => GetDaysInYear(year, CurrentEra);
    public virtual int GetMonthsInYear(int year) => GetMonthsInYear(year, CurrentEra);
    public virtual bool IsLeapDay(int year, int month, int day) => IsLeapDay(year, month, day, CurrentEra);
    public virtual bool IsLeapMonth(int year, int month) => IsLeapMonth(year, month, CurrentEra);
    public virtual bool IsLeapYear(int year) => IsLeapYear(year, CurrentEra);
    public virtual int GetLeapMonth(int year) => GetLeapMonth(year, CurrentEra);

    public virtual int GetLeapMonth(int year, int era)
    {
        int month = GetMonthsInYear(year, era);
        while (month > 0 && !IsLeapMonth(year, month, era))
        {
            month--;
        }
        return month;
    }

    public abstract DateTime ToDateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int era);

    public virtual DateTime ToDateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond) =>
        ToDateTime(year, month, day, hour, minute, second, millisecond, CurrentEra);

    public virtual int ToFourDigitYear(int year)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(year);
        int last = TwoDigitYearMax;
        return year < 100 ? (last / 100 - (year > last % 100 ? 1 : 0)) * 100 + year : year;
    }

    public abstract DateTime AddYears(DateTime time, int years);
    public abstract DateTime AddMonths(DateTime time, int months);
    public virtual DateTime AddWeeks(DateTime time, int weeks) => AddDays(time, weeks * 7);
    public virtual DateTime AddDays(DateTime time, int days) => Add(time, days * 86_400_000.0);
    public virtual DateTime AddHours(DateTime time, int hours) => Add(time, hours * 3_600_000.0);
    public virtual DateTime AddMinutes(DateTime time, int minutes) => Add(time, minutes * 60_000.0);
    public virtual DateTime AddSeconds(DateTime time, int seconds) => Add(time, seconds * 1000.0);
    public virtual DateTime AddMilliseconds(DateTime time, double milliseconds) => Add(time, milliseconds);

    private DateTime Add(DateTime time, double milliseconds)
    {
        if (!(Math.Abs(milliseconds) <= DateTime.MaxTicks / TimeSpan.TicksPerMillisecond))
        {
            Throw.ArgumentOutOfRange("value", "Value to add was out of range.");
        }
        long whole = (long)Math.Round(milliseconds, MidpointRounding.AwayFromZero);
        return Result(time.Ticks + whole * TimeSpan.TicksPerMillisecond);
    }

    private protected bool Supports(long ticks) =>
        ticks >= MinSupportedDateTime.Ticks && ticks <= MaxSupportedDateTime.Ticks;

    private protected string SupportedRange => string.Create(
        CultureInfo.InvariantCulture,
        $"{MinSupportedDateTime} (Gregorian date) and {MaxSupportedDateTime} (Gregorian date)");

    private protected DateTime Result(long ticks) => Supports(ticks)
        ? new DateTime(ticks)
        : throw new ArgumentException(
            "The result is out of the supported range for this calendar. The result should be between " +
            $"{SupportedRange}, inclusive.");

    public virtual int GetWeekOfYear(DateTime time, CalendarWeekRule rule, DayOfWeek firstDayOfWeek)
    {
        Throw.UnlessBetween((int)firstDayOfWeek, 0, 6, nameof(firstDayOfWeek));
        Throw.UnlessBetween((int)rule, 0, 2, nameof(rule));
        int daysNeeded = rule == CalendarWeekRule.FirstDay ? 1 : rule == CalendarWeekRule.FirstFullWeek ? 7 : 4;
        int dayOfYear = GetDayOfYear(time);
        int lastDayOfWeek = dayOfYear + 6 - (GetDayOfWeek(time) - firstDayOfWeek + 7) % 7;
        if (lastDayOfWeek < daysNeeded)
        {
            // The week belongs to the year before.
            bool hasYearBefore = Supports(time.Ticks - dayOfYear * TimeSpan.TicksPerDay);
            lastDayOfWeek += hasYearBefore ? GetDayOfYear(time.AddDays(-dayOfYear)) : DaysInYearBeforeMinSupportedYear;
        }
        return (lastDayOfWeek - daysNeeded) / 7 + 1;
    }
}
