// The weeks of ISO 8601.
namespace System.Globalization;

// An ISO week belongs to the year of its Thursday.
public static class ISOWeek
{
    private static int FromMonday(DayOfWeek day) => ((int)day + 6) % 7;
    private static DateTime Thursday(DateTime date) => date.AddDays(3 - FromMonday(date.DayOfWeek));

    public static int GetWeekOfYear(DateTime date) => (Thursday(date).DayOfYear + 6) / 7;
    public static int GetWeekOfYear(DateOnly date) => GetWeekOfYear(date.ToDateTime(default));
    public static int GetYear(DateTime date) => Thursday(date).Year;
    public static int GetYear(DateOnly date) => GetYear(date.ToDateTime(default));
    public static int GetWeeksInYear(int year) => GetWeekOfYear(new DateTime(year, 12, 28));
    public static DateTime GetYearStart(int year) => ToDateTime(year, 1, DayOfWeek.Monday);
    public static DateTime GetYearEnd(int year) => ToDateTime(year, GetWeeksInYear(year), DayOfWeek.Sunday);

    public static DateOnly ToDateOnly(int year, int week, DayOfWeek dayOfWeek) =>
        DateOnly.FromDateTime(ToDateTime(year, week, dayOfWeek));

    public static DateTime ToDateTime(int year, int week, DayOfWeek dayOfWeek)
    {
        if (week is < 1 or > 53)
        {
            Throw.ArgumentOutOfRange(nameof(week), "The week parameter must be in the range 1 through 53.");
        }
        if ((uint)dayOfWeek > 7)
        {
            Throw.ArgumentOutOfRange(nameof(dayOfWeek), "The DayOfWeek enumeration must be in the range 0 through 6.");
        }
        return Thursday(new DateTime(year, 1, 4)).AddDays((week - 1) * 7 + FromMonday(dayOfWeek) - 3);
    }
}
