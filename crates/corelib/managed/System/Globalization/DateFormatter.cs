// Writes dates and times by standard and custom patterns.
using System.Text;

namespace System.Globalization;

internal static class DateFormatter
{
    // `offset` is null for a DateTime.
    internal static string Format(DateTime value, TimeSpan? offset, string format, IFormatProvider provider)
    {
        DateTimeFormatInfo info = DateTimeFormatInfo.GetInstance(provider);
        if (string.IsNullOrEmpty(format))
        {
            // A time alone falls on a day that most other calendars lack.
            if (!info.IsGregorian && value.DayNumber == 0 && info.Calendar.MinSupportedDateTime > value)
                return Format(value, offset, offset is null ? "s" : "yyyy-MM-ddTHH:mm:ss zzz", info.For('s'));
            format = info.Expand('G') + (offset is null || info.LongTimePattern.Contains('z') ? "" : " zzz");
        }
        else if (format is [char standard])
        {
            if (standard is 'r' or 'R' or 'u') value -= offset.GetValueOrDefault();
            if (standard == 'U') value = offset is null ? value.ToUniversalTime() : throw Digits.BadFormat();
            info = info.For(standard);
            format = info.Expand(standard) ?? throw Digits.BadFormat();
        }

        var (year, month, day) = value;
        StringBuilder text = StringBuilder.Borrow();
        var reader = new PatternReader(format);
        while (reader.MoveNext())
        {
            int count = reader.Count, width = Math.Min(count, 2);
            _ = reader.Symbol switch
            {
                '\0' => text.Append(reader.Literal),
                'y' or 'M' or 'd' when !info.IsGregorian && (reader.Symbol != 'd' || count <= 2) =>
                    text.Append(InOtherCalendar(value, info, reader)),
                'y' => text.AppendPadded(count <= 2 ? year % 100 : year, count),
                'M' when count > 2 => text.Append(MonthNames(info, reader)[month - 1]),
                'M' => text.AppendPadded(month, count),
                'd' when count > 2 => text.Append((count == 3 ? info.ShortDays : info.Days)[(int)value.DayOfWeek]),
                'd' => text.AppendPadded(day, count),
                'H' => text.AppendPadded(value.Hour, width),
                'h' => text.AppendPadded((value.Hour + 11) % 12 + 1, width),
                'm' => text.AppendPadded(value.Minute, width),
                's' => text.AppendPadded(value.Second, width),
                'f' or 'F' => AppendFraction(text, Digits.Fraction(value.Ticks, reader.Symbol, count)),
                't' => AppendDesignator(text, value.Hour < 12 ? info.AMDesignator : info.PMDesignator, count),
                'z' => AppendOffset(text, offset ?? OffsetOf(value), count),
                'K' when offset is not null || value.Kind == DateTimeKind.Local =>
                    AppendOffset(text, offset ?? TimeZoneInfo.Local.GetUtcOffset(value), 3),
                'K' => text.Append(value.Kind == DateTimeKind.Utc ? "Z" : ""),
                'g' => text.Append(info.GetEraName(info.Calendar.GetEra(value))),
                ':' => AppendSeparator(text, info.TimeSeparator, count),
                '/' => AppendSeparator(text, info.DateSeparator, count),
                _ => count == 1 ? text.Append(reader.Symbol) : text.Append(reader.Symbol, count),
            };
        }
        if (!reader.IsMalformed) return text.ToStringAndReturn();
        throw reader.QuoteProblem is string problem ? new FormatException(problem) : Digits.BadFormat();
    }

    private static string[] MonthNames(DateTimeFormatInfo info, PatternReader reader) =>
        reader.Count == 3
            ? reader.IsBesideDay ? info.ShortGenitiveMonths : info.ShortMonths
            : reader.IsBesideDay ? info.GenitiveMonths : info.Months;

    // The year, the month or the day.
    private static string InOtherCalendar(DateTime value, DateTimeFormatInfo info, PatternReader reader)
    {
        Calendar calendar = info.Calendar;
        int year = calendar.GetYear(value), month = calendar.GetMonth(value), count = reader.Count;
        int number = reader.Symbol == 'y' ? year : reader.Symbol == 'M' ? month : calendar.GetDayOfMonth(value);
        return (reader.Symbol, calendar) switch
        {
            ('M', HebrewCalendar) when count > 2 && calendar.IsLeapYear(year) => info.LeapMonths[month - 1],
            ('M', HebrewCalendar) when count > 2 => info.Months[month < 7 ? month - 1 : month],
            ('M', _) when count > 2 => MonthNames(info, reader)[month - 1],
            (_, HebrewCalendar) => HebrewNumerals.Format(number),
            ('y', JapaneseCalendar) when year == 1 && reader.IsFollowedBy('年') => "元",
            ('y', JapaneseCalendar or TaiwanCalendar) => year.ToString().PadLeft(Math.Min(count, 2), '0'),
            _ => (count <= 2 ? number % 100 : number).ToString().PadLeft(count, '0'),
        };
    }

    // A time alone has the offset of today.
    private static TimeSpan OffsetOf(DateTime value) =>
        value.DayNumber == 0 ? DateTimeOffset.Now.Offset
        : value.Kind == DateTimeKind.Utc ? default
        : TimeZoneInfo.Local.GetUtcOffset(value);

    internal static IFormatProvider ProviderFor(string format, IFormatProvider provider) =>
        format is [char standard] && DateTimeFormatInfo.IsFixed(standard) ? CultureInfo.InvariantCulture : provider;

    // Formats a DateOnly or a TimeOnly, whose formats may not mention the other part.
    internal static string FormatPart(
        DateTime value, string format, IFormatProvider provider, string standard, string forbidden)
    {
        if (format is [char letter] && !standard.Contains(letter)) throw Digits.BadFormat();
        for (var reader = new PatternReader(format); format.Length > 1 && reader.MoveNext();)
            if (forbidden.Contains(reader.Symbol)) throw Digits.BadFormat();
        return Format(value, null, format, provider);
    }

    private static StringBuilder AppendSeparator(StringBuilder text, string separator, int count)
    {
        for (; count > 0; count--) _ = separator is [char only] ? text.Append(only) : text.Append(separator);
        return text;
    }

    private static StringBuilder AppendFraction(StringBuilder text, string digits) =>
        digits.Length == 0 && text.Written is [.., '.'] ? text.Remove(text.Length - 1, 1) : text.Append(digits);

    private static StringBuilder AppendDesignator(StringBuilder text, string designator, int count) =>
        count == 1 && designator.Length > 0 ? text.Append(designator[0]) : text.Append(designator);

    private static StringBuilder AppendOffset(StringBuilder text, TimeSpan offset, int count)
    {
        text.Append(offset.Ticks < 0 ? '-' : '+').AppendPadded(Math.Abs(offset.Hours), Math.Min(count, 2));
        return count < 3 ? text : text.Append(':').AppendPadded(Math.Abs(offset.Minutes), 2);
    }
}
