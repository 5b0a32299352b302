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
        Add(table, "korean", new KoreanLunisolarCalendar(), firstYear: 918);
        return table;
    }

    // The number of the leap month or 0, the first day, and for each month a 1 if it has 30 days and not 29.
    private static void Add(Table table, string name, Calendar calendar, int firstYear)
    {
        int day = DateOnly.FromDateTime(calendar.MinSupportedDateTime).DayNumber;
        for (int year = firstYear; day < DateOnly.FromDateTime(calendar.MaxSupportedDateTime).DayNumber; year++)
        {
            // Some years of .NET's Korean calendar do not begin where the one before them ends.
            DateTime middle = DateOnly.FromDayNumber(day + 180).ToDateTime(default);
            DateTime start = middle.AddDays(1 - calendar.GetDayOfYear(middle));
            int ofEra = calendar.GetYear(middle);
            int era = calendar.GetEra(middle);
            day = DateOnly.FromDateTime(start).DayNumber;
            string months = $"{calendar.GetLeapMonth(ofEra, era)}|{day}|";
            for (int month = 1; month <= calendar.GetMonthsInYear(ofEra, era); month++)
            {
                int length = calendar.GetDaysInMonth(ofEra, month, era);
                day += length;
                months += Table.Text(length == 30);
            }
            table.Set($"{name}-{year}", "Months", months);
        }
    }
}
