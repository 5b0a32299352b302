// Every calendar names seeded days, and dates are written and read in those that cultures offer.
using System;
using System.Globalization;

var random = new Random(1);
Calendar[] calendars =
[
    new GregorianCalendar(), new JulianCalendar(), new HebrewCalendar(), new HijriCalendar { HijriAdjustment = -1 },
    new UmAlQuraCalendar(), new PersianCalendar(), new JapaneseCalendar(), new KoreanCalendar(), new TaiwanCalendar(),
    new ThaiBuddhistCalendar(), new ChineseLunisolarCalendar(), new KoreanLunisolarCalendar(),
    new JapaneseLunisolarCalendar(), new TaiwanLunisolarCalendar(),
];
foreach (Calendar calendar in calendars)
{
    for (int i = 0; i < 8; i++)
    {
        DateTime date = new DateTime(1965, 1, 1).AddDays(random.Next(28_000));
        int era = calendar.GetEra(date);
        int year = calendar.GetYear(date);
        Console.WriteLine(string.Join(
            " ", calendar.GetType().Name, date.ToString("s"), era, year, calendar.GetMonth(date),
            calendar.GetDayOfMonth(date), calendar.GetDaysInYear(year, era), calendar.GetLeapMonth(year, era),
            calendar.GetWeekOfYear(date, (CalendarWeekRule)(i % 3), DayOfWeek.Monday),
            calendar.AddMonths(date, 15).ToString("s"), calendar.AddYears(date, -2).ToString("s")));
    }
}
foreach (string name in new[] { "he-IL", "ja-JP", "ar-SA", "zh-TW", "th-TH", "fa-IR" })
{
    var culture = new CultureInfo(name);
    foreach (Calendar calendar in culture.OptionalCalendars)
    {
        culture.DateTimeFormat.Calendar = calendar;
        Console.WriteLine(DateOnly.ParseExact("2019-06-05", "o", culture).ToString("r", culture));
        string text = new DateTime(2019, 6, 5).ToString("D", culture);
        Console.WriteLine(text + " " + Try(() => DateTime.ParseExact(text, "D", culture)));
    }
}

static string Try(Func<object> action)
{
    try
    {
        return Convert.ToString(action(), CultureInfo.InvariantCulture);
    }
    catch (Exception error)
    {
        return error.GetType().Name;
    }
}
