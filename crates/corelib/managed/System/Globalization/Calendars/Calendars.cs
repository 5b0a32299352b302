// The solar and lunar calendars, and the Hebrew one.
namespace System.Globalization;

public enum GregorianCalendarTypes
{
    Localized = 1,
    USEnglish = 2,
    MiddleEastFrench = 9,
    Arabic = 10,
    TransliteratedEnglish = 11,
    TransliteratedFrench = 12,
}

public class GregorianCalendar(GregorianCalendarTypes type)
    : BuiltInCalendar(MonthScheme.Gregorian, 0, DateTime.LastDay, 2049)
{
    public const int ADEra = 1;

    private GregorianCalendarTypes calendarType = Checked(type, nameof(type));

    public GregorianCalendar() : this(GregorianCalendarTypes.Localized) { }

    internal override string Key => "Gregorian";

    public virtual GregorianCalendarTypes CalendarType
    {
        get => calendarType;
        set => calendarType = Checked(CultureInfo.Assignable(value, IsReadOnly), nameof(value));
    }

    private static GregorianCalendarTypes Checked(GregorianCalendarTypes type, string name) =>
        (GregorianCalendarTypes)Throw.UnlessBetween((int)type, 1, 12, name);
}

public class JulianCalendar() : BuiltInCalendar(MonthScheme.Julian, 0, DateTime.LastDay, 2049)
{
    public static readonly int JulianEra = 1;
}

public class JapaneseCalendar() : BuiltInCalendar(MonthScheme.Gregorian, Day(1868, 9, 8), DateTime.LastDay, 99, Reigns)
{
    internal static Era[] Reigns =>
    [
        new(5, Day(2019, 5, 1), 2018),
        new(4, Day(1989, 1, 8), 1988),
        new(3, Day(1926, 12, 25), 1925),
        new(2, Day(1912, 7, 30), 1911),
        new(1, Day(1868, 9, 8), 1867),
    ];

    internal override string Key => "Japanese";
}

public class KoreanCalendar()
    : BuiltInCalendar(MonthScheme.Gregorian, 0, DateTime.LastDay, 4362, [new Era(1, 0, -2333)])
{
    public const int KoreanEra = 1;

    internal override string Key => "Korean";
}

public class TaiwanCalendar()
    : BuiltInCalendar(MonthScheme.Gregorian, Day(1912, 1, 1), DateTime.LastDay, 99, [new Era(1, 0, 1911)])
{
    internal override string Key => "Taiwan";
}

public class ThaiBuddhistCalendar()
    : BuiltInCalendar(MonthScheme.Gregorian, 0, DateTime.LastDay, 2572, [new Era(1, 0, -543)])
{
    public const int ThaiBuddhistEra = 1;

    internal override string Key => "ThaiBuddhist";
}

public class PersianCalendar() : BuiltInCalendar(MonthScheme.Persian, Day(622, 3, 22), DateTime.LastDay, 1410)
{
    public static readonly int PersianEra = 1;

    internal override string Key => "Persian";
}

public class HijriCalendar() : BuiltInCalendar(MonthScheme.Hijri, Day(622, 7, 18), DateTime.LastDay, 1451)
{
    public static readonly int HijriEra = 1;

    internal override string Key => "Hijri";
    protected override int DaysInYearBeforeMinSupportedYear => 354;

    public int HijriAdjustment
    {
        get => DayShift;
        set => DayShift = Throw.UnlessBetween(CultureInfo.Assignable(value, IsReadOnly), -2, 2, nameof(value));
    }
}

public class UmAlQuraCalendar() : BuiltInCalendar(MonthScheme.UmAlQura, Day(1900, 4, 30), Day(2077, 11, 16), 1451)
{
    public const int UmAlQuraEra = 1;

    internal override string Key => "UmAlQura";
    protected override int DaysInYearBeforeMinSupportedYear => 355;
}

public class HebrewCalendar() : BuiltInCalendar(MonthScheme.Hebrew, Day(1583, 1, 1), Day(2239, 9, 29), 5790)
{
    public static readonly int HebrewEra = 1;

    internal override string Key => "Hebrew";

    // .NET takes the second Adar for the added month.
    public override int GetLeapMonth(int year, int era) => IsLeapYear(year, era) ? 7 : 0;
}
