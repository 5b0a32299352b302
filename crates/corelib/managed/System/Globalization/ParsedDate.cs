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

internal sealed class ParsedDate(DateTimeStyles styles)
{
    internal const int Absent = -1;

    // In these, {0} is the text and {1} the type asked for.
    internal const string Unrecognized = "String '{0}' was not recognized as a valid {1}.";
    private const string NoSuchDate =
        "The DateTime represented by the string '{0}' is not supported in calendar " +
        "'System.Globalization.GregorianCalendar'.";

    internal int Year = Absent, Month = Absent, Day = Absent, Weekday = Absent, Hour = Absent, Minute, Second, Fraction;
    internal bool? IsAfternoon;
    internal TimeSpan? Offset;
    internal bool IsUtc;

    // Why the text is not a date, or null.
    internal string Problem;

    private bool hasDate, hasTime;
    private long clockTicks;

    internal static int FullYear(int twoDigits) => twoDigits + (twoDigits < 50 ? 2000 : 1900);

    // Fills in what the text left out and checks the whole.
    internal ParsedDate Finish(bool matched, bool exact)
    {
        Problem ??= matched ? Complete(exact) : Unrecognized;
        return this;
    }

    private string Complete(bool exact)
    {
        (hasDate, hasTime) = ((Year & Month & Day) != Absent, Hour != Absent);
        if (!hasDate) (Year, Month, Day) = Has(DateTimeStyles.NoCurrentDateDefault) ? default : DateTime.Now;
        if (Year == Absent) Year = DateTime.Now.Year;
        (Month, Day, Hour) = (Month == Absent ? 1 : Month, Day == Absent ? 1 : Day, Math.Max(Hour, 0));
        if (IsAfternoon == true && Hour < 12) Hour += 12;
        else if (IsAfternoon == false && Hour >= 12) Hour = Hour == 12 ? 0 : 24;

        if (!DateTime.IsDate(Year, Month, Day)) return exact ? NoSuchDate : Unrecognized;
        if (Hour > 23 || Minute > 59 || Second > 59) return NoSuchDate;
        var clock = new DateTime(Year, Month, Day, Hour, Minute, Second);
        clockTicks = clock.Ticks + Fraction;
        if (Weekday != Absent && Weekday != (int)clock.DayOfWeek)
            return "String '{0}' was not recognized as a valid {1} because the day of week was incorrect.";
        if (Math.Abs(Offset.GetValueOrDefault().Ticks) > DateTimeOffset.MaxOffsetTicks)
            return "The time zone offset of string '{0}' must be within plus or minus 14 hours.";
        return (ulong)UtcTicks > DateTime.MaxTicks
            ? "The DateTime represented by the string '{0}' is out of range."
            : null;
    }

    internal ParsedDate OnlyPart(bool date)
    {
        if (Problem is not null) Problem = Unrecognized;
        else if (Offset is not null || (date ? hasTime : hasDate))
            Problem = "String '{0}' contains parts which are not specific to the {1}.";
        return this;
    }

    internal ParsedDate Required(ReadOnlySpan<char> text, string type) =>
        Problem is null ? this : throw new FormatException(string.Format(Problem, new string(text), type));

    private bool Has(DateTimeStyles any) => (styles & any) != 0;
    private long UtcTicks => clockTicks - Offset.GetValueOrDefault().Ticks;

    private DateTimeKind Kind =>
        Offset is null && !Has(DateTimeStyles.AssumeLocal | DateTimeStyles.AssumeUniversal) ? DateTimeKind.Unspecified
        : Has(DateTimeStyles.AdjustToUniversal) || (IsUtc && Has(DateTimeStyles.RoundtripKind)) ? DateTimeKind.Utc
        : DateTimeKind.Local;

    internal DateTime DateTime => new(UtcTicks, Kind);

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
