// Where the months of one year begin. Days are numbered as DateOnly.DayNumber numbers them.
using System.Runtime.CompilerServices;

namespace System.Globalization;

// The ways to divide time into years and months. src/globalization/icu/calendars.rs knows those from Julian to Chinese.
// The last three follow no rule, and are read from a table.
internal enum MonthScheme { Gregorian, Julian, Hijri, Persian, Hebrew, Chinese, Korean, UmAlQura, Japanese }

internal sealed class YearLayout
{
    // The number of the leap month or 0, then the first day of each month, and last that of the next year.
    private readonly int[] months;

    internal YearLayout(MonthScheme scheme, int year)
    {
        Year = year;
        months = scheme == MonthScheme.Gregorian ? GregorianMonths(year)
            : scheme <= MonthScheme.Chinese ? MonthsOfYear(scheme, year)
            : TabledMonths(Tabled(scheme, year));
    }

    internal int Year { get; }
    internal int LeapMonth => months[0];
    internal int MonthCount => months.Length - 2;
    internal int DayCount => months[^1] - months[1];

    internal int StartOf(int month) => months[month];
    internal int DaysIn(int month) => months[month + 1] - months[month];
    internal bool Has(int day) => day >= months[1] && day < months[^1];

    internal int MonthOf(int day)
    {
        int month = 1;
        while (day >= months[month + 1])
        {
            month++;
        }
        return month;
    }

    internal static int YearOf(MonthScheme scheme, int day)
    {
        if (scheme <= MonthScheme.Chinese)
        {
            return scheme == MonthScheme.Gregorian ? DateOnly.FromDayNumber(day).Year : YearOfDay(scheme, day);
        }
        // The years of a like scheme begin within two months of these, so the day is in that one or the next.
        int year = YearOf(scheme == MonthScheme.UmAlQura ? MonthScheme.Hijri : MonthScheme.Gregorian, day - 60);
        return Tabled(scheme, year) is not null && new YearLayout(scheme, year).Has(day) ? year : year + 1;
    }

    private static string Tabled(MonthScheme scheme, int year) =>
        Tables.Field(Table.Years, $"{scheme}-{year}", "Months");

    // The number of the leap month, the first day, and for each month a 1 if it has 30 days and not 29.
    private static int[] TabledMonths(string row)
    {
        string[] fields = row.Split('|');
        var months = new int[fields[2].Length + 2];
        months[0] = Tables.Number(fields[0]);
        months[1] = Tables.Number(fields[1]);
        for (int month = 1; month <= fields[2].Length; month++)
        {
            months[month + 1] = months[month] + (fields[2][month - 1] == '1' ? 30 : 29);
        }
        return months;
    }

    private static int[] GregorianMonths(int year)
    {
        var months = new int[14];
        months[1] = DateTime.DayNumberOf(year, 1, 1);
        for (int month = 1; month <= 12; month++)
        {
            months[month + 1] = months[month] + DateTime.DaysInMonth(year, month);
        }
        return months;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int YearOfDay(MonthScheme scheme, int day);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int[] MonthsOfYear(MonthScheme scheme, int year);
}
