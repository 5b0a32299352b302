// Dates, times, durations, GUIDs and versions: arithmetic, formatting and parsing.
using System;
using System.Collections;
using System.Diagnostics;
using System.Globalization;
using System.Linq;
using System.Runtime.CompilerServices;

static class Program
{
    static void Main()
    {
        var d = new DateTime(2024, 2, 29, 13, 5, 9, 120);
        var t = new TimeSpan(1, 2, 3, 4, 500);
        var o = new DateTimeOffset(d, TimeSpan.FromMinutes(-330));
        var inv = CultureInfo.InvariantCulture;
        Show(() => (d.Year, d.Month, d.Day, d.DayOfYear, d.DayOfWeek, d.Ticks, d.TimeOfDay, d.Date, d.Kind, d.GetHashCode()));
        Show(() => (d.AddYears(1), d.AddMonths(-14), d.AddDays(1.5), d.AddHours(-0.25), d - t, d - DateTime.UnixEpoch, DateTime.MaxValue, DateTime.MinValue));
        Show(() => (d.ToOADate(), DateTime.FromOADate(-1.25), d.ToFileTimeUtc(), DateTime.FromBinary(DateTime.UnixEpoch.ToBinary()).Kind, DateTime.DaysInMonth(1900, 2)));
        Show(() => Enumerable.Range(0, 4000).Select(i => DateTime.MinValue.AddDays(i * 913)).Sum(x => (long)x.Year * x.Month + x.Day * x.DayOfYear + ISOWeek.GetWeekOfYear(x) + new DateTime(x.Year, x.Month, x.Day).Ticks % 1009));
        Show(() => Enumerable.Range(2015, 9).Select(y => string.Concat(Enum.GetValues<CalendarWeekRule>().Select(rule => inv.Calendar.GetWeekOfYear(new DateTime(y, 1, 2), rule, DayOfWeek.Monday) + " ")) + ISOWeek.GetYearStart(y).Day));
        Show(() => new DateTime(2023, 2, 29));
        Show(() => new DateTime(2023, 1, 1, 24, 0, 0));
        Show(() => new DateTime(-1));
        Show(() => DateTime.MaxValue.AddDays(1));
        Show(() => DateTime.MinValue - t);
        Show(() => d.AddYears(9000));
        Show(() => DateTime.DaysInMonth(2020, 13));
        Show(() => DateTime.IsLeapYear(0));
        Show(() => "dDfFgGmorstTuUy".Select(f => d.ToString(f.ToString())));
        Show(() => "dGoru".Select(f => o.ToString(f.ToString())));
        Show(() => new[] { "yyyy-MM-dd HH:mm:ss.fff", "ddd d MMM yy h:m:s t", "dddd MMMM hh tt", "ss.FFFF", "%d", "'at' H\\h \"x\"", "yyyyy y z zz zzz K g", "//::" }.Select(f => d.ToString(f)));
        Show(() => (d.Date.ToString("ss.FF"), DateTime.UnixEpoch.ToString("o"), o.ToString(), $"{d:HH:mm,} {d,22}"));
        Show(() => d.ToString("q"));
        Show(() => d.ToString("'open"));
        foreach (string text in new[] { "2024-03-05", "2024-03-05T14:07:09", "2024-03-05T14:07:09.1234567Z", "2024-03-05 14:07+02:00", "3/5/2024", "3/5/24 2:07 PM", "03-05-2024 12:00 AM",
            "March 5, 2024", "5 Mar 2024 14:07", "05-Mar-2024", "Tue, 05 Mar 2024 14:07:09 GMT", "2024/3/5", "2024.03.05", "March 2024", "2024-03", " 2024-03-05 3pm ", "13/5/2024", "2024-02-30",
            "2024-03-05 25:00", "hello", "", "20240305", "Wed, 05 Mar 2024", "2024-03-05T14:07:09-0800", "12" })
            Show(() => text + " = " + DateTime.Parse(text).ToString("o"));
        foreach (var (text, format) in new[] { ("20240305", "yyyyMMdd"), ("05/03/24 1:02 PM", "dd/MM/yy h:mm tt"), ("5 march 2024", "d MMMM yyyy"), ("2024-03-05T01:02:03.0000000Z", "o"), ("2024-3-5", "yyyy-MM-dd"),
            ("2024-13-05", "yyyy-MM-dd"), ("2024-02-30", "yyyy-MM-dd"), ("2024-03-05 ", "yyyy-MM-dd"), ("2024 07", "yyyy ss.FFF"), ("2024-03-05 24:00", "yyyy-MM-dd HH:mm"), ("2024-03-05T01:02:03Z", "yyyy-MM-ddTHH:mm:ssZ") })
            Show(() => text + " = " + DateTime.ParseExact(text, format, inv).ToString("o"));
        Show(() => (DateTime.Parse("2024-03-05T01:00Z", inv, DateTimeStyles.RoundtripKind).Kind, DateTime.Parse("2024-03-05", inv, DateTimeStyles.AssumeUniversal | DateTimeStyles.AdjustToUniversal).Kind, DateTime.TryParse((string)null, out _)));
        Show(() => (DateTimeOffset.Parse("2024-03-05T14:07:09+05:30").UtcDateTime, o.ToUnixTimeMilliseconds(), DateTimeOffset.FromUnixTimeSeconds(1700000000), o.ToOffset(TimeSpan.FromHours(2)), o == o.ToUniversalTime()));
        Show(() => new DateTimeOffset(d, TimeSpan.FromHours(15)));
        Show(() => (new DateOnly(2024, 1, 31).AddMonths(1), DateOnly.Parse("2024-03-05").DayNumber, DateOnly.ParseExact("05.03.2024", "dd.MM.yyyy").ToString("o"), DateOnly.FromDateTime(d).ToString("D")));
        Show(() => (new TimeOnly(23, 30).AddHours(1.5, out int wrapped), wrapped, TimeOnly.Parse("2:05 PM").ToString("T"), new TimeOnly(1, 0) - new TimeOnly(23, 0), new TimeOnly(0, 0).IsBetween(new(22, 0), new(2, 0))));
        Show(() => DateOnly.Parse("soon"));
        Show(() => DateOnly.MinValue.ToString("HH"));
        Show(() => (t, -t, t.TotalHours, t.TotalMilliseconds, t * 1.5, t / 3, t / TimeSpan.FromHours(1), TimeSpan.FromSeconds(1.23456789), TimeSpan.FromMinutes(90), TimeSpan.FromDays(1, 2, 3), TimeSpan.MinValue));
        Show(() => new[] { "c", "g", "G", @"hh\:mm", @"d\.h\:m\:s\.fff", "%h", "mm' min 'ss\\.FF" }.Select(f => (-t).ToString(f) + " " + TimeSpan.FromMinutes(5).ToString(f)));
        Show(() => t.ToString("hh:mm"));
        Show(() => TimeSpan.MaxValue + t);
        Show(() => TimeSpan.FromDays(1e20));
        Show(() => TimeSpan.FromDays(int.MaxValue));
        Show(() => TimeSpan.FromSeconds(double.NaN));
        foreach (string text in new[] { "5", "1:30", "-1:02:03", "1.02:03", "1.02:03:04.5", "1:02:03:04", "0:0:1.25", "24:00:00", "25:00", "1:60", "x", "1.5", "", "1:2.5" })
            Show(() => text + " = " + TimeSpan.Parse(text));
        Show(() => (TimeSpan.ParseExact("07:05", @"mm\:ss", inv), TimeSpan.TryParseExact("7:05", @"hh\:mm", inv, out _)));
        var g = Guid.Parse("01234567-89ab-cdef-0123-456789ABCDEF");
        Show(() => "DNBPX".Select(f => g.ToString(f.ToString()) + (Guid.Parse(g.ToString(f.ToString())) == g)));
        Show(() => (Convert.ToHexString(g.ToByteArray()), Convert.ToHexString(g.ToByteArray(true)), new Guid(g.ToByteArray(true), true), g.GetHashCode(), g.CompareTo(Guid.Empty), new Guid(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11)));
        Show(() => (Guid.NewGuid() != Guid.NewGuid(), Guid.NewGuid().Version, Guid.CreateVersion7().Version, Guid.TryParse("nope", out _)));
        Show(() => Guid.Parse("nope"));
        Show(() => (new Version(1, 2), Version.Parse("1.2.3.4").ToString(3), new Version("1.10") > new Version(1, 9, 5), new Version(1, 2).Build, Version.TryParse("1", out _)));
        Show(() => Version.Parse("1"));
        Show(() => (Stopwatch.StartNew().IsRunning, new Stopwatch().Elapsed, Stopwatch.Frequency, DateTime.UtcNow.Year > 2000, DateTime.Now.Kind));
    }

    static void Show(Func<object> compute, [CallerArgumentExpression(nameof(compute))] string source = "")
    {
        string result;
        try { result = Describe(compute()); }
        catch (Exception e) { result = e.GetType().Name + ": " + e.Message; }
        Console.WriteLine(source[6..] + " -> " + result);
    }

    static string Describe(object value) => value switch
    {
        null => "null",
        string text => "<" + text + ">",
        IEnumerable items => "[" + string.Join(", ", items.Cast<object>().Select(Describe)) + "]",
        _ => value.ToString(),
    };
}
