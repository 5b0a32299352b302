// The arithmetic of all the library's calendars. They differ in their months, their eras and their range.
namespace System.Globalization;

// The years of an era are those of the scheme less `YearOffset`.
internal readonly record struct Era(int Number, int FirstDay, int YearOffset);

public abstract class BuiltInCalendar : Calendar
{
    private readonly MonthScheme scheme;
    private readonly int firstDay;
    private readonly int lastDay;

    // The latest first.
    private readonly Era[] eras;
    private YearLayout recent;
    private int? firstYear;
    private int? lastYear;

    private protected BuiltInCalendar(
        MonthScheme scheme, int firstDay, int lastDay, int twoDigitYearMax, Era[] eras = null)
    {
        this.scheme = scheme;
        this.firstDay = firstDay;
        this.lastDay = lastDay;
        this.eras = eras ?? [new Era(1, 0, 0)];
        base.TwoDigitYearMax = twoDigitYearMax;
    }

    private protected static int Day(int year, int month, int day) => DateTime.DayNumberOf(year, month, day);

    // How many days earlier than by the scheme each month begins.
    private protected int DayShift { get; set; }

    public override DateTime MinSupportedDateTime => new(firstDay * TimeSpan.TicksPerDay);
    public override DateTime MaxSupportedDateTime => new((lastDay + 1L) * TimeSpan.TicksPerDay - 1);
    public override int[] Eras => Array.ConvertAll(eras, era => era.Number);

    public override CalendarAlgorithmType AlgorithmType => scheme switch
    {
        MonthScheme.Gregorian or MonthScheme.Julian or MonthScheme.Persian => CalendarAlgorithmType.SolarCalendar,
        MonthScheme.Hijri or MonthScheme.UmAlQura => CalendarAlgorithmType.LunarCalendar,
        _ => CalendarAlgorithmType.LunisolarCalendar,
    };

    public override int TwoDigitYearMax
    {
        get => base.TwoDigitYearMax;
        set => base.TwoDigitYearMax = Throw.UnlessBetween(value, 99, LastYear - eras[0].YearOffset, nameof(value));
    }

    private int FirstYear => firstYear ??= YearLayout.YearOf(scheme, firstDay);
    private int LastYear => lastYear ??= YearLayout.YearOf(scheme, lastDay);

    private int DayOf(DateTime time)
    {
        if (!Supports(time.Ticks))
        {
            string message = $"Specified time is not supported in this calendar. It should be between {SupportedRange}";
            throw new ArgumentOutOfRangeException(nameof(time), time.Ticks, message + ", inclusive.");
        }
        return time.DayNumber + DayShift;
    }

    private YearLayout LayoutOf(int year) =>
        recent is { } known && known.Year == year ? known : recent = new YearLayout(scheme, year);

    private protected YearLayout LayoutAt(DateTime time)
    {
        int day = DayOf(time);
        return recent is { } known && known.Has(day) ? known : LayoutOf(YearLayout.YearOf(scheme, day));
    }

    private int EraIndex(int era) => era == CurrentEra ? 0 : Array.FindIndex(eras, each => each.Number == era);

    // As on .NET, the years of an era may be counted on past its end.
    private protected YearLayout LayoutOf(int year, int era)
    {
        int index = EraIndex(era);
        if (index < 0)
        {
            throw new ArgumentOutOfRangeException(nameof(era), era, "Era value was not valid.");
        }
        int offset = eras[index].YearOffset;
        Throw.UnlessBetween(year, Math.Max(FirstYear - offset, 1), LastYear - offset, nameof(year));
        return LayoutOf(year + offset);
    }

    private Era EraAt(DateTime time)
    {
        int day = DayOf(time);
        int index = Array.FindIndex(eras, era => era.FirstDay <= day);
        return eras[index < 0 ? ^1 : index];
    }

    public override int GetEra(DateTime time) => EraAt(time).Number;
    public override int GetYear(DateTime time) => LayoutAt(time).Year - EraAt(time).YearOffset;
    public override int GetMonth(DateTime time) => LayoutAt(time).MonthOf(DayOf(time));
    public override int GetDayOfYear(DateTime time) => DayOf(time) - LayoutAt(time).StartOf(1) + 1;
    public override int GetDayOfMonth(DateTime time) => DayOf(time) - LayoutAt(time).StartOf(GetMonth(time)) + 1;
    public override DayOfWeek GetDayOfWeek(DateTime time) => time.DayOfWeek;

    public override int GetDaysInYear(int year, int era) => LayoutOf(year, era).DayCount;
    public override int GetMonthsInYear(int year, int era) => LayoutOf(year, era).MonthCount;
    public override int GetLeapMonth(int year, int era) => LayoutOf(year, era).LeapMonth;

    public override int GetDaysInMonth(int year, int month, int era)
    {
        YearLayout layout = LayoutOf(year, era);
        return layout.DaysIn(Throw.UnlessBetween(month, 1, layout.MonthCount, nameof(month)));
    }

    public override bool IsLeapYear(int year, int era) =>
        GetDaysInYear(year, era) > (AlgorithmType == CalendarAlgorithmType.LunarCalendar ? 354 : 365);

    public override bool IsLeapMonth(int year, int month, int era) =>
        Throw.UnlessBetween(month, 1, GetMonthsInYear(year, era), nameof(month)) == GetLeapMonth(year, era);

    public override bool IsLeapDay(int year, int month, int day, int era)
    {
        Throw.UnlessBetween(day, 1, GetDaysInMonth(year, month, era), nameof(day));
        return IsLeapMonth(year, month, era) || IsLeapYear(year, era) && (scheme, month, day) is
            (MonthScheme.Gregorian or MonthScheme.Julian, 2, 29) or
            (MonthScheme.Hijri or MonthScheme.Persian, 12, 30) or
            (MonthScheme.Hebrew, 6, 30);
    }

    public override DateTime ToDateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int era)
    {
        long time = DateTime.TicksOf(hour, minute, second, millisecond, 0);
        YearLayout layout = LayoutOf(year, era);
        if (!TryMakeDate(layout, month, day, out DateTime date))
        {
            Throw.ArgumentOutOfRange(null, "Year, Month, and Day parameters describe an un-representable DateTime.");
        }
        return date.AddTicks(time);
    }

    internal bool TryMakeDate(int year, int month, int day, int era, out DateTime date)
    {
        date = default;
        int index = EraIndex(era);
        int schemeYear = index < 0 || year < 1 ? 0 : year + eras[index].YearOffset;
        return schemeYear >= FirstYear && schemeYear <= LastYear &&
            TryMakeDate(LayoutOf(schemeYear), month, day, out date);
    }

    private bool TryMakeDate(YearLayout layout, int month, int day, out DateTime date)
    {
        bool exists = month >= 1 && month <= layout.MonthCount && day >= 1 && day <= layout.DaysIn(month);
        long ticks = exists ? TicksOf(layout, month, day) : -1;
        date = Supports(ticks) ? new DateTime(ticks) : default;
        return Supports(ticks);
    }

    private long TicksOf(YearLayout layout, int month, int day) =>
        (layout.StartOf(month) + day - 1L - DayShift) * TimeSpan.TicksPerDay;

    public override int ToFourDigitYear(int year)
    {
        // Years within an emperor's or a republic's era have few digits of themselves.
        int full = Key is "Japanese" or "Taiwan" ? year : base.ToFourDigitYear(year);
        return year < 100 ? full : Throw.UnlessBetween(full, 1, LastYear - eras[0].YearOffset, nameof(year));
    }

    public override DateTime AddYears(DateTime time, int years) =>
        Moved(time, Reached((long)LayoutAt(time).Year + years), GetMonth(time));

    public override DateTime AddMonths(DateTime time, int months)
    {
        int month = GetMonth(time) + Throw.UnlessBetween(months, -120_000, 120_000, nameof(months));
        YearLayout layout = LayoutAt(time);
        if (AlgorithmType != CalendarAlgorithmType.LunisolarCalendar)
        {
            int total = layout.Year * 12 + month - 1;
            return Moved(time, Reached(total / 12), total % 12 + 1);
        }
        while (month > layout.MonthCount)
        {
            month -= layout.MonthCount;
            layout = Reached(layout.Year + 1);
        }
        while (month < 1)
        {
            layout = Reached(layout.Year - 1);
            month += layout.MonthCount;
        }
        return Moved(time, layout, month);
    }

    private YearLayout Reached(long year) => year >= FirstYear && year <= LastYear
        ? LayoutOf((int)year)
        : throw new ArgumentOutOfRangeException(
            "months", "The added or subtracted value results in an un-representable DateTime.");

    // The same day and time in another month, or the nearest that the year has.
    private DateTime Moved(DateTime time, YearLayout layout, int month)
    {
        // From a thirteenth month, the East Asian calendars go to the end of a year that has only twelve.
        bool goesToEnd = month > layout.MonthCount && this is EastAsianLunisolarCalendar;
        month = Math.Min(month, layout.MonthCount);
        int day = goesToEnd ? layout.DaysIn(month) : Math.Min(GetDayOfMonth(time), layout.DaysIn(month));
        return Result(TicksOf(layout, month, day) + time.TimeOfDay.Ticks);
    }
}
