// Writes dates and times by standard and custom patterns.
using System.Text;

namespace System.Globalization;

internal static class DateFormatter
{
    // `offset` is null for a DateTime.
    internal static string Format(DateTime value, TimeSpan? offset, string format, IFormatProvider provider)
    {
        DateTimeFormatInfo info = DateTimeFormatInfo.GetInstance(provider);
        if (string.IsNullOrEmpty(format)) format = info.Expand('G') + (offset is null ? "" : " zzz");
        else if (format is [char standard])
        {
            if (standard is 'r' or 'R' or 'u') value -= offset.GetValueOrDefault();
            if (standard is 'r' or 'R') info = DateTimeFormatInfo.InvariantInfo;
            format = (standard == 'U' && offset is not null ? null : info.Expand(standard)) ?? throw Digits.BadFormat();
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
                'y' => text.AppendPadded(count <= 2 ? year % 100 : year, count),
                'M' when count > 2 => text.Append((count == 3 ? info.shortMonths : info.months)[month - 1]),
                'M' => text.AppendPadded(month, count),
                'd' when count > 2 => text.Append((count == 3 ? info.shortDays : info.days)[(int)value.DayOfWeek]),
                'd' => text.AppendPadded(day, count),
                'H' => text.AppendPadded(value.Hour, width),
                'h' => text.AppendPadded((value.Hour + 11) % 12 + 1, width),
                'm' => text.AppendPadded(value.Minute, width),
                's' => text.AppendPadded(value.Second, width),
                'f' or 'F' => AppendFraction(text, Digits.Fraction(value.Ticks, reader.Symbol, count)),
                't' => AppendDesignator(text, value.Hour < 12 ? info.AMDesignator : info.PMDesignator, count),
                'z' => AppendOffset(text, offset.GetValueOrDefault(), count),
                'K' when offset is not null || value.Kind == DateTimeKind.Local =>
                    AppendOffset(text, offset.GetValueOrDefault(), 3),
                'K' => text.Append(value.Kind == DateTimeKind.Utc ? "Z" : ""),
                'g' => text.Append("A.D."),
                ':' => text.Insert(text.Length, info.TimeSeparator, count),
                '/' => text.Insert(text.Length, info.DateSeparator, count),
                _ => text.Append(reader.Symbol, count),
            };
        }
        if (!reader.IsMalformed) return text.ToStringAndReturn();
        throw reader.Symbol is '\'' or '"'
            ? new FormatException($"Cannot find a matching quote character for the character '{reader.Symbol}'.")
            : Digits.BadFormat();
    }

    // Formats a DateOnly or a TimeOnly, whose formats may not mention the other part.
    internal static string FormatPart(
        DateTime value, string format, IFormatProvider provider, string standard, string forbidden)
    {
        if (format is [char letter] && !standard.Contains(letter)) throw Digits.BadFormat();
        for (var reader = new PatternReader(format); format.Length > 1 && reader.MoveNext();)
            if (forbidden.Contains(reader.Symbol)) throw Digits.BadFormat();
        return Format(value, null, format, provider);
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
