// Reads dates and times by a pattern. FreeDateParser reads those that have none.
using static System.Globalization.ParsedDate;

namespace System.Globalization;

internal ref struct DateParser(ReadOnlySpan<char> text, DateTimeFormatInfo info, ParsedDate date)
{
    private Scanner scanner = new(text);
    private bool hasShortYear;
    private bool hasConflict;

    // Without `formats`, any form will do.
    internal static ParsedDate Read(
        ReadOnlySpan<char> text, string[] formats, IFormatProvider provider, DateTimeStyles styles, DateTarget target)
    {
        DateTimeFormatInfo info = DateTimeFormatInfo.GetInstance(provider);
        var date = new ParsedDate(styles, target, info.Calendar);
        if (formats is null)
        {
            return date.Finish(new FreeDateParser(text, info, date).Read(), exact: false);
        }
        foreach (string format in formats)
        {
            if (string.IsNullOrEmpty(format))
            {
                return date.Fail("Format specifier '' was invalid.");
            }
            ParsedDate attempt = ReadExactly(text, format, info, styles, target);
            if (attempt.Problem is null || formats.Length == 1)
            {
                return attempt;
            }
        }
        return date.Fail(formats.Length == 0 ? "Format specifier was invalid." : Unrecognized);
    }

    private static ParsedDate ReadExactly(
        ReadOnlySpan<char> text, string format, DateTimeFormatInfo info, DateTimeStyles styles, DateTarget target)
    {
        char standard = format.Length == 1 ? format[0] : '\0';
        info = info.For(standard);
        var date = new ParsedDate(styles, target, info.Calendar);
        string pattern = target == DateTarget.DateOnly ? DateOnly.Pattern(format)
            : target == DateTarget.TimeOnly ? TimeOnly.Pattern(format)
            : format;
        if (pattern.Length == 1)
        {
            pattern = info.Expand(standard) ?? throw Digits.BadFormat();
        }
        if (standard == 'U' && target == DateTarget.DateTimeOffset)
        {
            return date.Fail(BadFormat);
        }
        if (standard == 'U' || standard is 'r' or 'R' or 'u' && target == DateTarget.DateTimeOffset)
        {
            date.MarkUtc();
        }
        if (date.Has(DateTimeStyles.AllowLeadingWhite))
        {
            text = text.TrimStart();
            pattern = pattern.TrimStart();
        }
        if (date.Has(DateTimeStyles.AllowTrailingWhite))
        {
            text = text.TrimEnd();
            pattern = pattern.TrimEnd();
        }
        return date.Finish(!text.IsEmpty && new DateParser(text, info, date).ReadPattern(pattern), exact: true);
    }

    private bool ReadPattern(string pattern)
    {
        var reader = new PatternReader(pattern);
        while (reader.MoveNext())
        {
            if (date.Has(DateTimeStyles.AllowInnerWhite))
            {
                scanner.SkipSpace();
            }
            bool matched = reader.Symbol switch
            {
                '\0' => ReadLiteral(reader.Literal),
                '.' when scanner.Next != '.' => reader.Following == 'F' && reader.MoveNext(),
                'G' when reader.TakeRest("MT") => ReadLiteral("GMT") && date.SetOffset(1, 0, 0),
                _ => ReadField(reader.Symbol, reader.Count),
            };
            if (!matched)
            {
                if (hasConflict)
                {
                    date.Fail($"DateTime pattern '{reader.Symbol}' appears more than once with different values.");
                }
                return false;
            }
        }
        if (hasShortYear)
        {
            date.Year = date.FullYear(date.Year);
        }
        if (date.HasMonthName)
        {
            date.Month = date.MonthNamed(date.Month, date.Year);
        }
        if (reader.IsMalformed)
        {
            string shown = pattern.Replace("{", "{{").Replace("}", "}}");
            date.Fail(reader.QuoteProblem ?? $"Format specifier '{shown}' was invalid.");
        }
        return scanner.AtEnd && !reader.IsMalformed;
    }

    private bool ReadLiteral(ReadOnlySpan<char> literal)
    {
        foreach (char wanted in literal)
        {
            if (char.IsWhiteSpace(wanted) && date.Has(DateTimeStyles.AllowInnerWhite))
            {
                scanner.SkipSpace();
            }
            else if (!scanner.Take(wanted) && !(wanted == ' ' && (scanner.Take('\u00A0') || scanner.Take('\u202F'))))
            {
                return false;
            }
        }
        return true;
    }

    private bool ReadField(char symbol, int count)
    {
        date.HasDate |= symbol is 'y' or 'M' || symbol == 'd' && count <= 2;
        date.HasTime |= symbol is 'H' or 'h' or 'm' or 's';
        date.HasTwelveHours |= symbol == 'h';
        return symbol switch
        {
            'y' => ReadYear(count),
            'M' when count > 2 => ReadMonthName(isShort: count == 3),
            'M' => ReadDatePart(count, ref date.Month),
            'd' when count > 2 => Agree(ref date.Weekday, scanner.TakeAny(count == 3 ? info.ShortDays : info.Days)),
            'd' => ReadDatePart(count, ref date.Day),
            'H' or 'h' => ReadNumber(count, ref date.Hour),
            'm' => ReadNumber(count, ref date.Minute),
            's' => ReadNumber(count, ref date.Second),
            'f' or 'F' => count <= Digits.FractionLength &&
                (scanner.TakeFraction(count, out date.Fraction) == count || symbol == 'F'),
            't' => ReadDesignator(count),
            'g' => ReadEra(),
            'z' => ReadOffset(count),
            'K' => scanner.Take('Z') ? date.MarkUtc() : scanner.Next is not ('+' or '-') || ReadOffset(3),
            'Z' => (scanner.Take("GMT") || scanner.Take("Z")) && date.MarkUtc(),
            ':' => ReadSeparators(symbol, info.TimeSeparator, count),
            '/' => ReadSeparators(symbol, info.DateSeparator, count),
            _ => count == 1 && scanner.Take(symbol) || ReadLiteral(new string(symbol, count)),
        };
    }

    // A field may come twice, but with one value.
    private bool Agree(ref int field, int value)
    {
        hasConflict = value != Absent && field != Absent && field != value;
        field = value;
        return value != Absent && !hasConflict;
    }

    private bool ReadNumber(int count, ref int field) =>
        scanner.TakeDigits(2, out int value) >= Math.Min(count, 2) && Agree(ref field, value);

    private bool ReadDatePart(int count, ref int field) =>
        date.Calendar is HebrewCalendar && HebrewNumerals.TryTake(ref scanner, out int value)
            ? Agree(ref field, value)
            : ReadNumber(count, ref field);

    private bool ReadYear(int count)
    {
        switch (date.Calendar)
        {
            case JapaneseCalendar when scanner.Take('元'):
                return Agree(ref date.Year, 1);
            case HebrewCalendar when HebrewNumerals.TryTake(ref scanner, out int numeral):
                return Agree(ref date.Year, 5000 + numeral);
            case JapaneseCalendar or TaiwanCalendar:
                return scanner.TakeDigits(4, out int ofEra) > 0 && Agree(ref date.Year, ofEra);
            default:
                hasShortYear |= count <= 2;
                return scanner.TakeDigits(Math.Max(count, 2), out int year) >= count && Agree(ref date.Year, year);
        }
    }

    private bool ReadMonthName(bool isShort)
    {
        date.HasMonthName = true;
        int index = date.Calendar is HebrewCalendar ? scanner.TakeAny(info.Months, info.LeapMonths)
            : isShort ? scanner.TakeAny(info.ShortMonths, info.ShortGenitiveMonths)
            : scanner.TakeAny(info.Months, info.GenitiveMonths);
        return index >= 0 && Agree(ref date.Month, index + 1);
    }

    private bool ReadEra()
    {
        date.Era = scanner.TakeAny(info.EraNames, info.ShortEraNames) + 1;
        return date.Era > 0;
    }

    private bool ReadDesignator(int count)
    {
        bool isMorning = TakeDesignator(info.AMDesignator, count);
        if (!isMorning && !TakeDesignator(info.PMDesignator, count))
        {
            return false;
        }
        hasConflict = date.IsAfternoon == isMorning;
        date.IsAfternoon = !isMorning;
        return !hasConflict;
    }

    // An initial must match in case.
    private bool TakeDesignator(string designator, int count) =>
        count == 1 && designator.Length > 0 ? scanner.Take(designator[0]) : scanner.Take(designator);

    private bool ReadSeparators(char symbol, string separator, int count)
    {
        while (count > 0 && (scanner.Take(separator) || scanner.Take(symbol)))
        {
            count--;
        }
        return count == 0;
    }

    private bool ReadOffset(int count)
    {
        int sign = scanner.TakeSign();
        int minutes = 0;
        if (sign == 0 || scanner.TakeDigits(2, out int hours) < (count == 2 ? 2 : 1))
        {
            return false;
        }
        if (count > 2)
        {
            scanner.Take(':');
        }
        return (count <= 2 || scanner.TakeDigits(2, out minutes) == 2) && date.SetOffset(sign, hours, minutes);
    }
}
