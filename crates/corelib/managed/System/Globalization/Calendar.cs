// The Gregorian calendar as an object, and the numbering of weeks.
namespace System.Globalization;

public enum CalendarWeekRule { FirstDay, FirstFullWeek, FirstFourDayWeek }

public abstract class Calendar
{
    private protected Calendar() { }

    public virtual int GetYear(DateTime time) => time.Year;
    public virtual int GetMonth(DateTime time) => time.Month;
    public virtual int GetDayOfMonth(DateTime time) => time.Day;
    public virtual int GetDayOfYear(DateTime time) => time.DayOfYear;
    public virtual DayOfWeek GetDayOfWeek(DateTime time) => time.DayOfWeek;
    public virtual int GetDaysInMonth(int year, int month) => DateTime.DaysInMonth(year, month);
    public virtual int GetDaysInYear(int year) => IsLeapYear(year) ? 366 : 365;
    public virtual int GetMonthsInYear(int year) => 12;
    public virtual bool IsLeapYear(int year) => DateTime.IsLeapYear(year);
    public virtual int ToFourDigitYear(int year) => year < 100 ? ParsedDate.FullYear(year) : year;
    public virtual DateTime AddDays(DateTime time, int days) => time.AddDays(days);
    public virtual DateTime AddWeeks(DateTime time, int weeks) => time.AddDays(weeks * 7.0);
    public virtual DateTime AddMonths(DateTime time, int months) => time.AddMonths(months);
    public virtual DateTime AddYears(DateTime time, int years) => time.AddYears(years);
    public virtual DateTime AddHours(DateTime time, int hours) => time.AddHours(hours);
    public virtual DateTime AddMinutes(DateTime time, int minutes) => time.AddMinutes(minutes);
    public virtual DateTime AddSeconds(DateTime time, int seconds) => time.AddSeconds(seconds);
    public virtual int GetHour(DateTime time) => time.Hour;
    public virtual int GetMinute(DateTime time) => time.Minute;
    public virtual int GetSecond(DateTime time) => time.Second;
    public virtual bool IsLeapDay(int year, int month, int day) => month == 2 && day == 29 && IsLeapYear(year);

    public virtual DateTime ToDateTime(int year, int month, int day, int hour, int minute, int second, int millisecond) =>
        new(year, month, day, hour, minute, second, millisecond);

    public virtual int GetWeekOfYear(DateTime time, CalendarWeekRule rule, DayOfWeek firstDayOfWeek)
    {
        int daysNeeded = rule == CalendarWeekRule.FirstDay ? 1 : rule == CalendarWeekRule.FirstFullWeek ? 7 : 4;
        int dayOfYear = time.DayOfYear, lastDayOfWeek = dayOfYear + 6 - (time.DayOfWeek - firstDayOfWeek + 7) % 7;
        return lastDayOfWeek >= daysNeeded
            ? (lastDayOfWeek - daysNeeded) / 7 + 1
            : GetWeekOfYear(time.AddDays(-dayOfYear), rule, firstDayOfWeek);
    }
}

public class GregorianCalendar : Calendar;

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
            Throw.ArgumentOutOfRange(nameof(week), "The week parameter must be in the range 1 through 53.");
        return Thursday(new DateTime(year, 1, 4)).AddDays((week - 1) * 7 + FromMonday(dayOfWeek) - 3);
    }
}
