// Records where the months begin in the calendars for which .NET has a table of its own.
using System;
using System.Globalization;

internal static class Years
{
    public static Table Record()
    {
        var table = new Table();
        Add(table, "umalqura", new UmAlQuraCalendar(), firstYear: 1318);
        Add(table, "japanese", new JapaneseLunisolarCalendar(), firstYear: 1960);
        return table;
    }

    // The number of the leap month or 0, then the first day of each month, and last that of the next year.
    private static void Add(Table table, string name, Calendar calendar, int firstYear)
    {
        int day = DateOnly.FromDateTime(calendar.MinSupportedDateTime).DayNumber;
        for (int year = firstYear; day < DateOnly.FromDateTime(calendar.MaxSupportedDateTime).DayNumber; year++)
        {
            DateTime start = DateOnly.FromDayNumber(day).ToDateTime(default);
            int ofEra = calendar.GetYear(start);
            int era = calendar.GetEra(start);
            string months = $"{calendar.GetLeapMonth(ofEra, era)}|{day}";
            for (int month = 1; month <= calendar.GetMonthsInYear(ofEra, era); month++)
            {
                day += calendar.GetDaysInMonth(ofEra, month, era);
                months += $"|{day}";
            }
            table.Set($"{name}-{year}", "Months", months);
        }
    }
}
