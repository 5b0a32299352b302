// Reads dates and times, by a pattern or in any of the forms that people commonly write.
using System.Text;
using static System.Globalization.ParsedDate;

namespace System.Globalization;

internal ref struct DateParser(ReadOnlySpan<char> text, DateTimeFormatInfo info, DateTimeStyles styles)
{
    private Scanner scanner = new(text);
    private readonly ParsedDate date = new(styles);

    // Without `formats`, any form will do.
    internal static ParsedDate Read(
        ReadOnlySpan<char> text, string[] formats, IFormatProvider provider, DateTimeStyles styles)
    {
        DateTimeFormatInfo info = DateTimeFormatInfo.GetInstance(provider);
        if (formats is null)
        {
            var parser = new DateParser(text, info, styles);
            return parser.date.Finish(parser.ReadFreeForm(text.Length), exact: false);
        }
        foreach (string format in formats)
        {
            var parser = new DateParser(text, info, styles);
            bool matched = parser.ReadPattern(format is [char standard] ? info.Expand(standard) : format);
            if (parser.date.Finish(matched, exact: true).Problem is null || formats.Length == 1) return parser.date;
        }
        return new ParsedDate(styles).Finish(matched: false, exact: true);
    }

    private bool ReadPattern(string pattern)
    {
        if (string.IsNullOrEmpty(pattern)) return false;
        if ((styles & DateTimeStyles.AllowLeadingWhite) != 0) scanner.SkipSpace();
        bool loose = (styles & DateTimeStyles.AllowInnerWhite) != 0;
        var reader = new PatternReader(pattern);
        while (reader.MoveNext())
        {
            if (loose) scanner.SkipSpace();
            if (loose && reader.Symbol == ' ') continue;
            if (reader.Symbol == '.' && reader.Following == 'F' && scanner.Next != '.') continue;
            if (!(reader.Symbol == '\0' ? scanner.Take(reader.Literal) : ReadField(reader.Symbol, reader.Count)))
                return false;
        }
        if ((styles & DateTimeStyles.AllowTrailingWhite) != 0) scanner.SkipSpace();
        return scanner.AtEnd && !reader.IsMalformed;
    }

    private bool ReadField(char symbol, int count)
    {
        switch (symbol)
        {
            case 'y' when count > 2: return scanner.TakeDigits(count, out date.Year) == count;
            case 'y': return ReadNumber(count, out int year) && (date.Year = FullYear(year)) > 0;
            case 'M' when count > 2:
                return (date.Month = scanner.TakeAny(count == 3 ? info.shortMonths : info.months) + 1) > 0;
            case 'M': return ReadNumber(count, out date.Month);
            case 'd' when count > 2:
                return (date.Weekday = scanner.TakeAny(count == 3 ? info.shortDays : info.days)) >= 0;
            case 'd': return ReadNumber(count, out date.Day);
            case 'H': return ReadNumber(count, out date.Hour);
            case 'h':
                date.IsAfternoon ??= false;
                return ReadNumber(count, out date.Hour) && date.Hour <= 12;
            case 'm': return ReadNumber(count, out date.Minute);
            case 's': return ReadNumber(count, out date.Second);
            case 'f' or 'F':
                return count <= Digits.FractionLength &&
                    (scanner.TakeFraction(count, out date.Fraction) == count || symbol == 'F');
            case 't':
                int half = scanner.TakeAny(
                    count == 1
                        ? [info.AMDesignator[..1], info.PMDesignator[..1]]
                        : [info.AMDesignator, info.PMDesignator]);
                date.IsAfternoon = half == 1;
                return half >= 0;
            case 'z': return ReadOffset();
            case 'K': return scanner.Take('Z') ? MarkUtc() : scanner.Next is not ('+' or '-') || ReadOffset();
            case 'Z': return (scanner.Take("Z") || scanner.Take("GMT")) && MarkUtc();
            case 'g': return scanner.Take("A.D.");
            case ':': return scanner.Take(info.TimeSeparator);
            case '/': return scanner.Take(info.DateSeparator);
            default:
                while (count > 0 && scanner.Take(symbol)) count--;
                return count == 0;
        }
    }

    private bool ReadNumber(int count, out int value) => scanner.TakeDigits(2, out value) >= Math.Min(count, 2);

    private bool MarkUtc()
    {
        date.Offset = default(TimeSpan);
        return date.IsUtc = true;
    }

    private bool ReadOffset()
    {
        int sign = scanner.Take('-') ? -1 : scanner.Take('+') ? 1 : 0, minutes = 0;
        int digits = scanner.TakeDigits(4, out int hours);
        if (digits > 2) (hours, minutes) = (hours / 100, hours % 100);
        else if (scanner.Take(':') && !ReadNumber(1, out minutes)) return false;
        date.Offset = new TimeSpan(sign * hours, sign * minutes, 0);
        return sign != 0 && digits > 0 && minutes < 60;
    }

    // The time, names and zone are known by their look; the other numbers are placed at the end.
    private bool ReadFreeForm(int length)
    {
        var numbers = new (int Value, bool IsYear)[3];
        int count = 0;
        for (scanner.SkipSpace(); !scanner.AtEnd; scanner.SkipSpace())
        {
            char next = scanner.Next;
            if (char.IsAsciiDigit(next))
            {
                int digits = scanner.TakeDigits(int.MaxValue, out int value);
                scanner.SkipSpace();
                if (scanner.Next == ':' || DesignatorFollows())
                {
                    if (!ReadTime(value)) return false;
                }
                else if (count == numbers.Length || digits > 4) return false;
                else numbers[count++] = (value, digits > 2);
                if (date.Hour == Absent && scanner.Rest is ['T', >= '0' and <= '9', ..]) scanner.Take('T');
                else if (count is 1 or 2) scanner.Take('-');
            }
            else if (char.IsLetter(next))
            {
                int index = length - scanner.Rest.Length;
                if (ReadWord(new string(scanner.TakeWord()))) continue;
                date.Problem =
                    "The string '{0}' was not recognized as a valid DateTime. There is an unknown word starting at " +
                    $"index '{index}'.";
                return false;
            }
            else if (next is '+' or '-' && (date.Hour != Absent || count == numbers.Length))
            {
                if (!ReadOffset()) return false;
            }
            else if (next is '/' or '-' or '.' or ',') scanner.Take(next);
            else return false;
        }
        return date.Month == Absent
            ? PlaceNumbers(numbers.AsSpan(0, count))
            : PlaceBesideMonthName(numbers.AsSpan(0, count));
    }

    private readonly bool DesignatorFollows()
    {
        Scanner ahead = scanner;
        return date.Hour == Absent &&
            IndexIn([info.AMDesignator, info.PMDesignator], new string(ahead.TakeWord())) >= 0;
    }

    private bool ReadTime(int hour)
    {
        if (date.Hour != Absent) return false;
        date.Hour = hour;
        if (!scanner.Take(':')) return true;
        if (!ReadNumber(1, out date.Minute)) return false;
        if (!scanner.Take(':')) return true;
        if (!ReadNumber(1, out date.Second)) return false;
        if (!scanner.Take('.')) return true;
        if (scanner.TakeFraction(Digits.FractionLength, out date.Fraction) == 0) return false;
        if (scanner.Next is >= '5' and <= '9') date.Fraction++;
        scanner.TakeDigits(int.MaxValue, out _);
        return true;
    }

    private bool ReadWord(string word)
    {
        int month = Math.Max(IndexIn(info.months, word), IndexIn(info.shortMonths, word));
        int weekday = Math.Max(IndexIn(info.days, word), IndexIn(info.shortDays, word));
        int half = IndexIn([info.AMDesignator, info.PMDesignator], word);
        if (month >= 0 && date.Month == Absent) date.Month = month + 1;
        else if (weekday >= 0) date.Weekday = weekday;
        else if (half >= 0) date.IsAfternoon = half == 1;
        else return IndexIn(["Z", "GMT"], word) >= 0 && MarkUtc();
        return true;
    }

    private static int IndexIn(string[] names, string word)
    {
        int index = names.Length - 1;
        while (index >= 0 && (word.Length == 0 || Utf16.Compare(names[index], word, ignoreCase: true) != 0)) index--;
        return index;
    }

    private static int YearOf((int Value, bool IsYear) number) => number.IsYear ? number.Value : FullYear(number.Value);

    private readonly bool PlaceNumbers(ReadOnlySpan<(int Value, bool IsYear)> numbers)
    {
        bool dayFirst = info.ShortDatePattern.StartsWith('d');
        switch (numbers)
        {
            case []: return date.Hour != Absent;
            case [(var year, true), (var month, false)]: (date.Year, date.Month) = (year, month); break;
            case [(var month, false), (var year, true)]: (date.Year, date.Month) = (year, month); break;
            case [(var year, true), (var month, false), (var day, false)]:
                (date.Year, date.Month, date.Day) = (year, month, day); break;
            case [(var first, false), (var second, false), .. var rest]:
                (date.Month, date.Day) = dayFirst ? (second, first) : (first, second);
                if (!rest.IsEmpty) date.Year = YearOf(rest[0]);
                break;
            default: return false;
        }
        return true;
    }

    private readonly bool PlaceBesideMonthName(ReadOnlySpan<(int Value, bool IsYear)> numbers)
    {
        switch (numbers)
        {
            case [(var year, true)]: date.Year = year; break;
            case [(var day, false)]: date.Day = day; break;
            case [(var year, true), (var day, false)]: (date.Year, date.Day) = (year, day); break;
            case [(var day, false), var year]: (date.Year, date.Day) = (YearOf(year), day); break;
            default: return false;
        }
        return true;
    }
}
