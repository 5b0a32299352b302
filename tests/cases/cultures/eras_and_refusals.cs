// Dates written with national eras, and texts and patterns that are refused.
using System;
using System.Globalization;

void Show(Func<DateTime> parse)
{
    try
    {
        Console.WriteLine(parse().ToString("s"));
    }
    catch (FormatException error)
    {
        Console.WriteLine(error.Message);
    }
}

foreach (string text in new[] { "令和6年3月1日", "平成31年4月30日 9:30", "R6.3.1", "H31/4/30" })
{
    Show(() => DateTime.Parse(text, new CultureInfo("ja-JP")));
}
Show(() => DateTime.Parse("中華民國113年3月1日", new CultureInfo("zh-TW")));
foreach (string name in new[] { "en-US", "en-GB", "da-DK" })
{
    Show(() => DateTime.Parse("Mar  5 10:20:30", new CultureInfo(name)));
}
(string, string)[] refused = [("10 11", "HH HH"), ("x", "'x"), ("10", "HH\\"), ("3 p", "h t"), ("AM PM", "tt tt")];
foreach ((string text, string pattern) in refused)
{
    Show(() => DateTime.ParseExact(text, pattern, CultureInfo.InvariantCulture));
}

var hebrew = new CultureInfo("he-IL");
hebrew.DateTimeFormat.Calendar = new HebrewCalendar();
foreach (DateTime day in new[] { new DateTime(2019, 6, 5), new DateTime(2023, 6, 5), new DateTime(2024, 3, 25) })
{
    Show(() => DateTime.ParseExact(day.ToString("D", hebrew), "D", hebrew));
}
Console.WriteLine(new KoreanLunisolarCalendar().ToDateTime(1898, 1, 16, 0, 0, 0, 0).ToString("s"));
