// The parts found in the text of a date, and the values that they make.
namespace System.Globalization;

[Flags]
public enum DateTimeStyles
{
    None = 0,
    AllowLeadingWhite = 1,
    AllowTrailingWhite = 2,
    AllowInnerWhite = 4,
    AllowWhiteSpaces = 7,
    NoCurrentDateDefault = 8,
    AdjustToUniversal = 16,
    AssumeLocal = 32,
    AssumeUniversal = 64,
    RoundtripKind = 128,
}

// The type that a text is read as.
internal enum DateTarget { DateTime, DateTimeOffset, DateOnly, TimeOnly }

internal sealed class ParsedDate
{
    internal const int Absent = -1;

    // In these, {0} is the text and {1} the type asked for.
    internal const string Unrecognized = "String '{0}' was not recognized as a valid {1}.";
    internal const string BadFormat = "Input string was not in a correct format.";

    private readonly DateTimeStyles styles;
    private readonly DateTarget target;

    internal Calendar Calendar;
    internal int Era, Year = Absent, Month = Absent, Day = Absent, Weekday = Absent;
    internal int Hour = Absent, Minute = Absent, Second = Absent, Fraction;
    internal bool HasDate, HasTime, HasTwelveHours, HasMonthName, LacksYear, IsIso;
    internal bool? IsAfternoon;
    internal TimeSpan? Offset;

    // Why the text is not a date, or null.
    internal string Problem;

    private bool isUtc;
    private long clockTicks;

    internal ParsedDate(DateTimeStyles styles, DateTarget target, Calendar calendar)
    {
        this.styles = styles;
        this.target = target;
        Calendar = calendar;
        if ((styles & ~DateTimeStyles.AllowWhiteSpaces) != 0 && ObjectionToStyles() is string objection)
        {
            Throw.Argument(objection, "styles");
        }
    }

    private string ObjectionToStyles()
    {
        const DateTimeStyles assumptions = DateTimeStyles.AssumeLocal | DateTimeStyles.AssumeUniversal;
        return target switch
        {
            DateTarget.DateOnly or DateTarget.TimeOnly =>
                "The only allowed values for the styles are AllowWhiteSpaces, AllowTrailingWhite, AllowLeadingWhite, " +
                "and AllowInnerWhite.",
            _ when (uint)styles > byte.MaxValue => "An undefined DateTimeStyles value is being used.",
            _ when (styles & assumptions) == assumptions =>
                "The DateTimeStyles values AssumeLocal and AssumeUniversal cannot be used together.",
            DateTarget.DateTimeOffset when Has(DateTimeStyles.NoCurrentDateDefault) =>
                "The DateTimeStyles value 'NoCurrentDateDefault' is not allowed when parsing DateTimeOffset.",
            DateTarget.DateTime when Has(DateTimeStyles.RoundtripKind) &&
                Has(assumptions | DateTimeStyles.AdjustToUniversal) =>
                "The DateTimeStyles value RoundtripKind cannot be used with the values AssumeLocal, AssumeUniversal " +
                "or AdjustToUniversal.",
            _ => null,
        };
    }

    internal bool Has(DateTimeStyles any) => (styles & any) != 0;
    internal int FullYear(int year) => year < 100 ? Calendar.ToFourDigitYear(year) : year;

    // The names of Hebrew months are those of a leap year, in which the seventh is added.
    internal int MonthNamed(int number, int year) =>
        Calendar is HebrewCalendar && number > 7 && year is > 5343 and < 6000 && !Calendar.IsLeapYear(year)
            ? number - 1
            : number;

    internal DateTime Today =>
        target == DateTarget.DateTimeOffset && (Offset is not null || Has(DateTimeStyles.AssumeUniversal))
            ? (DateTime.UtcNow + Offset.GetValueOrDefault()).Date
            : DateTime.Today;

    internal bool MarkUtc()
    {
        isUtc = true;
        return SetOffset(1, 0, 0);
    }

    // An offset may be given twice, but with one value.
    internal bool SetOffset(int sign, int hours, int minutes)
    {
        var offset = new TimeSpan(sign * hours, sign * minutes, 0);
        bool agrees = Offset is null || Offset == offset;
        Offset = offset;
        return agrees && minutes < 60;
    }

    internal bool TryMakeDate(out DateTime date)
    {
        if (Calendar is not GregorianCalendar)
        {
            return ((BuiltInCalendar)Calendar).TryMakeDate(Year, Month, Day, Era, out date);
        }
        bool exists = DateTime.IsDate(Year, Month, Day);
        date = exists ? new DateTime(Year, Month, Day) : default;
        return exists;
    }

    internal ParsedDate Fail(string problem)
    {
        Problem ??= problem;
        return this;
    }

    // Fills in what the text left out and checks the whole.
    internal ParsedDate Finish(bool matched, bool exact)
    {
        Problem ??= matched && SettleHour(exact) ? Complete() : Unrecognized;
        if (target is DateTarget.DateOnly or DateTarget.TimeOnly)
        {
            // .NET passes over the other part in ISO 8601, and where a pattern asks for it in numbers.
            bool hasOtherPart = target == DateTarget.DateOnly ? HasTime && !exact
                : exact ? HasMonthName
                : HasDate && !IsIso;
            Problem = Problem is not null ? Unrecognized
                : hasOtherPart || Offset is not null ? "String '{0}' contains parts which are not specific to the {1}."
                : null;
        }
        return this;
    }

    private bool SettleHour(bool exact)
    {
        if (exact && !HasTwelveHours)
        {
            // The designator only has to agree with the hour.
            return IsAfternoon is null || IsAfternoon == Hour >= 12;
        }
        if (Hour > 12 && (exact || IsAfternoon == false))
        {
            return false;
        }
        if (HasTwelveHours || IsAfternoon is not null && Hour < 24)
        {
            Hour = Math.Max(Hour, 0) % 12 + (IsAfternoon == true ? 12 : 0);
        }
        return true;
    }

    private string Complete()
    {
        DateTime day = default;
        bool exists = Hour <= 23 && Minute <= 59 && Second <= 59;
        if (HasDate)
        {
            if (target == DateTarget.DateTimeOffset && Offset is not null && (LacksYear || Year == Absent))
            {
                return "There must be at least a partial date with a year present in the input string '{0}'.";
            }
            Year = Year == Absent ? Calendar.GetYear(Today) : Year;
            Month = Month == Absent ? 1 : Month;
            Day = Day == Absent ? 1 : Day;
            exists &= TryMakeDate(out day);
        }
        else if (!Has(DateTimeStyles.NoCurrentDateDefault))
        {
            day = Today;
        }
        if (!exists)
        {
            return $"The DateTime represented by the string '{{0}}' is not supported in calendar '{Calendar}'.";
        }
        var time = new TimeSpan(Math.Max(Hour, 0), Math.Max(Minute, 0), Math.Max(Second, 0));
        clockTicks = day.Ticks + time.Ticks + Fraction;
        if (Weekday != Absent && Weekday != (int)day.DayOfWeek)
        {
            return "String '{0}' was not recognized as a valid {1} because the day of week was incorrect.";
        }
        if (Math.Abs(Offset.GetValueOrDefault().Ticks) > DateTimeOffset.MaxOffsetTicks)
        {
            return "The time zone offset of string '{0}' must be within plus or minus 14 hours.";
        }
        return clockTicks > DateTime.MaxTicks ? OutOfRange : SettleZone();
    }

    private const string OutOfRange = "The DateTime represented by the string '{0}' is out of range.";

    private long UtcTicks => clockTicks - Offset.GetValueOrDefault().Ticks;

    private string SettleZone()
    {
        bool needsLocalOffset = target == DateTarget.DateTimeOffset ||
            Has(DateTimeStyles.AssumeLocal) && Has(DateTimeStyles.AdjustToUniversal);
        if (Offset is null && Has(DateTimeStyles.AssumeUniversal))
        {
            Offset = TimeSpan.Zero;
        }
        else if (Offset is null && needsLocalOffset)
        {
            Offset = TimeZoneInfo.Local.GetUtcOffset(new DateTime(clockTicks));
        }
        if (target == DateTarget.DateTimeOffset)
        {
            return (ulong)UtcTicks <= DateTime.MaxTicks
                ? null
                : "The UTC representation of the date '{0}' falls outside the year range 1-9999.";
        }
        clockTicks += WithinDay(UtcTicks) - UtcTicks;
        return UtcTicks > DateTime.MaxTicks ? OutOfRange : null;
    }

    // A time alone wraps around midnight, and has the local offset of today.
    private static long WithinDay(long ticks) => ticks < 0 ? ticks + TimeSpan.TicksPerDay : ticks;

    internal ParsedDate Required(ReadOnlySpan<char> text)
    {
        string type = target == DateTarget.DateTimeOffset ? nameof(DateTime) : target.ToString();
        return Problem is null ? this : throw new FormatException(string.Format(Problem, new string(text), type));
    }

    internal DateTime DateTime
    {
        get
        {
            if (Offset is null)
            {
                return new DateTime(clockTicks, Has(DateTimeStyles.AssumeLocal) ? DateTimeKind.Local : 0);
            }
            var utc = new DateTime(UtcTicks, DateTimeKind.Utc);
            bool staysUtc = Has(DateTimeStyles.AdjustToUniversal) || isUtc && Has(DateTimeStyles.RoundtripKind);
            return staysUtc ? utc
                : HasDate ? utc.ToLocalTime()
                : new DateTime(WithinDay(UtcTicks + DateTimeOffset.Now.Offset.Ticks), DateTimeKind.Local);
        }
    }

    internal DateTimeOffset DateTimeOffset =>
        Has(DateTimeStyles.AdjustToUniversal) ? new(UtcTicks, default) : new(clockTicks, Offset.GetValueOrDefault());

    internal bool Try(out DateTime result)
    {
        result = Problem is null ? DateTime : default;
        return Problem is null;
    }

    internal bool Try(out DateTimeOffset result)
    {
        result = Problem is null ? DateTimeOffset : default;
        return Problem is null;
    }
}
