// Reads a date and a time in any of the forms that people commonly write.
using static System.Globalization.ParsedDate;

namespace System.Globalization;

// What follows a number tells whether it starts a time, which is then read whole. Any other number, and the name of a
// month, is a part of the date. Once the parts are all there, the culture's patterns tell which is which.
internal ref struct FreeDateParser(ReadOnlySpan<char> text, DateTimeFormatInfo info, ParsedDate date)
{
    private const int MostDigits = 8;

    private readonly int length = text.Length;
    private Scanner scanner = new(text);

    // The parts of a date that is not yet whole: a year of more than two digits, a month's name, and the other numbers.
    private int year = Absent;
    private int month = Absent;
    private int first = Absent;
    private int second = Absent;
    private int third = Absent;
    private int partCount;
    private bool isMonthFirst;
    private bool isYearFirst;
    private bool hasTimeSuffix;

    // A separator has promised one more part.
    private bool awaitsPart;

    internal bool Read()
    {
        if (TakeSortableDate())
        {
            date.HasTime = scanner.Next == ' ';
            return scanner.AtEnd ? SetDate(year, first, second) : scanner.Skip(1) && ReadIsoTime();
        }
        scanner.Rest = scanner.Rest.TrimEnd('\0');
        if (scanner.Rest.Trim() is ['#', .. var inner, '#'])
        {
            scanner.Rest = inner;
        }
        for (SkipSpace(); !scanner.AtEnd; SkipSpace())
        {
            if (!ReadNext())
            {
                return false;
            }
        }
        // .NET passes over a last number that lacks its suffix, as in "14 h 07".
        bool isSpare = partCount == 1 && first != Absent && date.HasTime && hasTimeSuffix;
        return !awaitsPart && (partCount == 0 || isSpare || PlaceParts()) && (date.HasDate || date.HasTime);
    }

    // The commonest forms need none of the culture's words: 2024-03-05, then perhaps 14:07:09 or an ISO time.
    private bool TakeSortableDate()
    {
        Scanner ahead = scanner;
        if (ahead.TakeDigits(5, out int sortableYear) != 4 || !ahead.Take('-') ||
            ahead.TakeDigits(3, out int sortableMonth) != 2 || !ahead.Take('-') ||
            ahead.TakeDigits(3, out int day) != 2)
        {
            return false;
        }
        // A culture that starts its dates with the year may have the day next.
        bool isPlain = ahead.Rest is [] or [' ', _, _, ':', _, _, ':', _, <= '9'] && info.IsGregorian &&
            !info.ShortDatePattern.StartsWith('y');
        if (!isPlain && ahead.Rest is not ['T', .., not ('#' or '\0')])
        {
            return false;
        }
        scanner = ahead;
        year = sortableYear;
        first = sortableMonth;
        second = day;
        return true;
    }

    // Arabic patterns have marks that set the direction of writing.
    private void SkipSpace()
    {
        do
        {
            scanner.SkipSpace();
        }
        while (scanner.Take('\u200F'));
    }

    private bool ReadNext()
    {
        if (date.Calendar is HebrewCalendar && HebrewNumerals.TryTake(ref scanner, out int numeral))
        {
            return numeral < 100
                ? ReadAfterNumber(numeral, isYear: false)
                : ReadAfterNumber(5000 + numeral, isYear: true);
        }
        DateWord word = info.Vocabulary.Take(ref scanner, followsNumber: false, out int number);
        if (word == DateWord.None && char.IsAsciiDigit(scanner.Next))
        {
            int digits = scanner.TakeDigits(int.MaxValue, out int value);
            return digits <= MostDigits && ReadAfterNumber(value, isYear: digits > 2);
        }
        switch (word)
        {
            case DateWord.Month:
                isMonthFirst = partCount == 0;
                return Fill(ref month, number) && ReadAfterPart(TakeSeparator(out Scanner before), before);
            case DateWord.Weekday:
                return Fill(ref date.Weekday, number);
            case DateWord.Era:
                date.Era = number;
                return true;
            case DateWord.NationalEra:
                info = info.Vocabulary.National;
                date.Calendar = info.Calendar;
                date.Era = number;
                return true;
            case DateWord.Utc:
                return date.Offset is null && partCount == 0 && date.MarkUtc();
            case DateWord.Morning or DateWord.Afternoon:
                return SetHalf(word);
            case DateWord.Filler:
                return true;
        }
        if (date.Calendar is JapaneseCalendar && scanner.Take('元'))
        {
            return ReadAfterNumber(1, isYear: true);
        }
        if (char.IsLetter(scanner.Next))
        {
            date.Problem = "The string '{0}' was not recognized as a valid DateTime. There is an unknown word " +
                $"starting at index '{length - scanner.Rest.Length}'.";
        }
        return ReadOffset();
    }

    private static bool Fill(ref int slot, int value)
    {
        bool wasEmpty = slot == Absent;
        slot = value;
        return wasEmpty;
    }

    private bool SetHalf(DateWord half)
    {
        bool wasUnset = date.IsAfternoon is null;
        date.IsAfternoon = half == DateWord.Afternoon;
        return wasUnset;
    }

    private DateWord TakeSeparator(out Scanner before)
    {
        SkipSpace();
        before = scanner;
        return info.Vocabulary.Take(ref scanner, followsNumber: true, out _);
    }

    private bool ReadAfterNumber(int value, bool isYear)
    {
        DateWord separator = TakeSeparator(out Scanner before);
        if (separator >= DateWord.YearSuffix)
        {
            return ReadSuffixed(value, isYear, separator);
        }
        bool lacksOnlyYear = partCount == 2 && month != Absent && year == Absent;
        bool isHour = separator == DateWord.TimeSeparator
            ? !info.Vocabulary.HasOneSeparator || (partCount == 0 || lacksOnlyYear) && IsTimeAhead()
            : separator is DateWord.Morning or DateWord.Afternoon && !awaitsPart && month == Absent;
        if (isHour && !isYear)
        {
            // Only a bare hour may follow a date that lacks its year. .NET refuses or garbles any other time.
            bool mayEndDate = year == Absent && separator != DateWord.TimeSeparator;
            return (partCount == 0 || mayEndDate && PlaceParts()) && ReadTime(value, separator);
        }
        isYearFirst |= isYear && partCount < 2;
        bool isNew = isYear ? Fill(ref year, value)
            : first == Absent ? Fill(ref first, value)
            : second == Absent ? Fill(ref second, value)
            : Fill(ref third, value);
        return isNew && ReadAfterPart(separator, before);
    }

    // Whether more numbers follow, joined by the one separator, and none of them is a year.
    private readonly bool IsTimeAhead()
    {
        Scanner ahead = scanner;
        ahead.SkipSpace();
        return ahead.TakeDigits(3, out _) is 1 or 2 &&
            (!ahead.Take(info.TimeSeparator) || ahead.TakeDigits(3, out _) < 3);
    }

    private bool ReadAfterPart(DateWord separator, Scanner before)
    {
        bool isLast = ++partCount == 3;
        awaitsPart = false;
        switch (separator)
        {
            case DateWord.TimeMark:
                return isLast && isYearFirst && month == Absent && ReadIsoTime();
            case DateWord.Dash when isLast:
                scanner = before;
                break;
            case DateWord.TimeSeparator when info.Vocabulary.HasOneSeparator:
            case DateWord.Dash or DateWord.DateSeparator:
                awaitsPart = !info.Vocabulary.HasOneSeparator;
                return !isLast || info.Vocabulary.HasOneSeparator && PlaceParts();
            case DateWord.Morning or DateWord.Afternoon when isLast && SetHalf(separator):
            case DateWord.None:
                break;
            default:
                return false;
        }
        return !isLast || PlaceParts();
    }

    // As in "2024年3月5日 14時7分".
    private bool ReadSuffixed(int value, bool isYear, DateWord suffix)
    {
        if (partCount == 1 && month == Absent && suffix == DateWord.MonthSuffix)
        {
            date.Year = year == Absent ? date.FullYear(first) : year;
            ForgetParts();
        }
        date.HasDate |= suffix <= DateWord.DaySuffix;
        hasTimeSuffix |= suffix > DateWord.DaySuffix;
        date.HasTime |= hasTimeSuffix;
        return suffix switch
        {
            DateWord.YearSuffix => Fill(ref date.Year, isYear ? value : date.FullYear(value)),
            DateWord.MonthSuffix => Fill(ref date.Month, value),
            DateWord.DaySuffix => Fill(ref date.Day, value),
            DateWord.HourSuffix => Fill(ref date.Hour, value),
            DateWord.MinuteSuffix => Fill(ref date.Minute, value),
            _ => Fill(ref date.Second, value),
        };
    }

    private bool ReadTime(int hour, DateWord separator)
    {
        if (date.HasTime)
        {
            return false;
        }
        date.HasTime = true;
        date.Hour = hour;
        if (separator == DateWord.TimeSeparator && !ReadTimePart(out date.Minute, isSeconds: false, out separator))
        {
            return false;
        }
        if (separator == DateWord.TimeSeparator && !ReadTimePart(out date.Second, isSeconds: true, out separator))
        {
            return false;
        }
        return separator is DateWord.Morning or DateWord.Afternoon ? SetHalf(separator) : separator == DateWord.None;
    }

    private bool ReadTimePart(out int value, bool isSeconds, out DateWord separator)
    {
        separator = DateWord.None;
        scanner.SkipSpace();
        if (scanner.TakeDigits(3, out value) is 0 or 3)
        {
            return false;
        }
        if (isSeconds && scanner.Rest is ['.', _, ..] or [',', >= '0' and <= '9', ..])
        {
            ReadFraction();
        }
        scanner.SkipSpace();
        if (scanner.Rest is ['+' or '-', _, ..] && !ReadOffset())
        {
            return false;
        }
        separator = TakeSeparator(out _);
        return true;
    }

    // Takes the decimal sign too.
    private bool ReadFraction()
    {
        scanner.Skip(1);
        bool hasDigits = scanner.TakeFraction(Digits.FractionLength, out date.Fraction) > 0;
        // Half a tick goes to the even one.
        ReadOnlySpan<char> rest = scanner.Rest;
        ReadOnlySpan<char> beyond = rest[..scanner.TakeDigits(int.MaxValue, out _)].TrimEnd('0');
        if (beyond is [>= '5', ..] && (beyond is not "5" || date.Fraction % 2 == 1))
        {
            date.Fraction++;
        }
        return hasDigits;
    }

    // The time of ISO 8601, whose date is Gregorian in every culture. Nothing may follow it.
    private bool ReadIsoTime()
    {
        date.Calendar = DateTimeFormatInfo.InvariantInfo.Calendar;
        date.IsIso = !date.HasTime;
        if (!SetDate(year, first, second) && date.IsIso)
        {
            // The check of the whole then names the calendar, as .NET does.
            date.HasDate = true;
        }
        if (!date.HasDate || !TakePadded(out date.Hour) || !scanner.Take(':') || !TakePadded(out date.Minute))
        {
            return false;
        }
        if (scanner.Take(':') && (!TakePadded(out date.Second) || scanner.Next is '.' or ',' && !ReadFraction()))
        {
            return false;
        }
        scanner.SkipSpace();
        bool hasGoodZone = scanner.AtEnd || (scanner.Take("Z") ? date.MarkUtc() : ReadOffset());
        scanner.SkipSpace();
        return hasGoodZone && scanner.AtEnd;
    }

    private bool TakePadded(out int value)
    {
        scanner.SkipSpace();
        int digits = scanner.TakeDigits(2, out value);
        scanner.SkipSpace();
        return digits == 2;
    }

    // "+1", "+01", "+1:30", "+130" or "+0130".
    private bool ReadOffset()
    {
        int sign = scanner.TakeSign();
        int digits = scanner.TakeDigits(5, out int hours);
        int minutes = 0;
        if (digits > 2)
        {
            hours = Math.DivRem(hours, 100, out minutes);
        }
        else if (scanner.Take(':') && scanner.TakeDigits(3, out minutes) is 0 or 3)
        {
            return false;
        }
        return sign != 0 && digits is >= 1 and <= 4 && date.Offset is null && date.SetOffset(sign, hours, minutes);
    }

    private bool PlaceParts()
    {
        if (date.HasDate || partCount < 2 || awaitsPart)
        {
            return false;
        }
        string order = info.Vocabulary.DateOrder;
        if (month != Absent)
        {
            return PlaceBesideMonthName(order);
        }
        if (year != Absent)
        {
            bool isDayFirst = isYearFirst ? order == "ydM" : order is "dMy" or "ydM";
            return second == Absent ? SetDate(year, first, 1)
                : isDayFirst ? SetDate(year, second, first)
                : SetDate(year, first, second);
        }
        if (third == Absent)
        {
            bool isDayFirst = info.Vocabulary.MonthDayOrder is ['d', ..];
            return isDayFirst ? SetDate(Absent, second, first) : SetDate(Absent, first, second);
        }
        ReadOnlySpan<int> numbers = [first, second, third];
        return order.Length == 3 &&
            SetDate(
                date.FullYear(numbers[order.IndexOf('y')]), numbers[order.IndexOf('M')], numbers[order.IndexOf('d')]);
    }

    private bool PlaceBesideMonthName(string order)
    {
        if (year != Absent)
        {
            return SetDate(year, date.MonthNamed(month, year), first == Absent ? 1 : first);
        }
        if (second != Absent)
        {
            (int likelyYear, int likelyDay) = order is ['y', ..] ? (first, second) : (second, first);
            return SetDate(date.FullYear(likelyYear), month, likelyDay) ||
                SetDate(date.FullYear(likelyDay), month, likelyYear);
        }
        // A lone number is a year only where the culture puts a year on that side of the month, and a day on the other.
        bool isYear = isMonthFirst
            ? info.Vocabulary.MonthDayOrder is ['d', ..] && info.Vocabulary.YearMonthOrder is ['M', ..]
            : info.Vocabulary.MonthDayOrder is ['M', ..] && info.Vocabulary.YearMonthOrder is ['y', ..];
        return isYear ? SetDate(date.FullYear(first), month, 1) : SetDate(Absent, month, first);
    }

    private bool SetDate(int newYear, int newMonth, int newDay)
    {
        date.LacksYear = newYear == Absent;
        date.Year = date.LacksYear ? date.Calendar.GetYear(date.Today) : newYear;
        date.Month = newMonth;
        date.Day = newDay;
        date.HasDate = date.TryMakeDate(out _);
        if (date.HasDate)
        {
            ForgetParts();
        }
        return date.HasDate;
    }

    private void ForgetParts()
    {
        year = Absent;
        month = Absent;
        first = Absent;
        second = Absent;
        third = Absent;
        partCount = 0;
    }
}
