// Dates at the start of the calendar, as OLE Automation numbers and in zones whose first offsets pass 14 hours.
using System;
using System.Globalization;

void Show(Func<object> make)
{
    try
    {
        Console.WriteLine(string.Format(CultureInfo.InvariantCulture, "{0}", make()));
    }
    catch (Exception error)
    {
        Console.WriteLine($"{error.GetType().Name}: {error.Message}");
    }
}

foreach (DateTime date in new DateTime[] { default, new(1, 1, 1, 6, 0, 0), new(99, 1, 1), new(1800, 1, 1, 6, 0, 0) })
{
    Show(() => date.ToOADate());
}
foreach (double number in new[] { -657434.9999999999, -657435, -1.25, 45000.123456789, 2958466, double.NaN })
{
    Show(() => DateTime.FromOADate(number).ToString("O"));
}
foreach (string id in new[] { "America/Juneau", "Asia/Manila", "Pacific/Kiritimati" })
{
    var instant = new DateTimeOffset(1800, 1, 1, 0, 0, 0, TimeSpan.Zero);
    Show(() => TimeZoneInfo.ConvertTimeBySystemTimeZoneId(instant, id));
}
