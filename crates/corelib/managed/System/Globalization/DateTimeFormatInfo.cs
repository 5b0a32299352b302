// The names and patterns with which dates are written. Each is read from the tables when it is first needed.
using System.Collections.Generic;

namespace System.Globalization;

public sealed class DateTimeFormatInfo : IFormatProvider, ICloneable
{
    internal const string StandardFormats = "dDfFgGmMoOrRstTuUyY";

    // What depends on the calendar. Of each list of patterns, the first is the one in use.
    private struct CalendarTexts
    {
        internal string[] Days, ShortDays, ShortestDays;
        internal string[] Months, ShortMonths, GenitiveMonths, ShortGenitiveMonths, LeapMonths;
        internal string[] Eras, ShortEras;
        internal string[] ShortDates, LongDates, YearMonths;
        internal string MonthDay, DateSeparator, FullDateTime;
    }

    private Calendar calendar;
    private CalendarTexts texts;
    private string[] shortTimes, longTimes;
    private DayOfWeek? firstDayOfWeek;
    private CalendarWeekRule? weekRule;
    private DateVocabulary vocabulary;

    public DateTimeFormatInfo() : this(CultureData.Invariant, new GregorianCalendar(), isReadOnly: false) { }

    internal DateTimeFormatInfo(CultureData culture, Calendar calendar, bool isReadOnly)
    {
        Culture = culture;
        this.calendar = calendar;
        IsReadOnly = isReadOnly;
    }

    public static DateTimeFormatInfo InvariantInfo => CultureInfo.InvariantCulture.DateTimeFormat;
    public static DateTimeFormatInfo CurrentInfo => GetInstance(CultureInfo.CurrentCulture);

    public static DateTimeFormatInfo GetInstance(IFormatProvider provider) =>
        provider?.GetFormat(typeof(DateTimeFormatInfo)) as DateTimeFormatInfo ??
        CultureInfo.CurrentCulture.DateTimeFormat;

    public object GetFormat(Type formatType) => formatType == typeof(DateTimeFormatInfo) ? this : null;
    public object Clone() => Copy((Calendar)calendar.Clone(), isReadOnly: false);

    public static DateTimeFormatInfo ReadOnly(DateTimeFormatInfo dtfi) =>
        Throw.IfNull(dtfi).IsReadOnly ? dtfi : dtfi.Copy(Calendar.ReadOnly(dtfi.calendar), isReadOnly: true);

    private DateTimeFormatInfo Copy(Calendar ownCalendar, bool isReadOnly)
    {
        var copy = (DateTimeFormatInfo)MemberwiseClone();
        copy.calendar = ownCalendar;
        copy.IsReadOnly = isReadOnly;
        return copy;
    }

    internal CultureData Culture { get; }
    internal DateVocabulary Vocabulary => vocabulary ??= new DateVocabulary(this);
    internal bool IsGregorian => calendar is GregorianCalendar;

    internal DateTimeFormatInfo InGregorian => IsGregorian ? this : With(new GregorianCalendar());

    internal DateTimeFormatInfo With(Calendar other)
    {
        DateTimeFormatInfo copy = Copy(calendar, isReadOnly: false);
        copy.Calendar = other;
        return copy;
    }

    private string Read(string field) => (IsGregorian ? null : Culture[$"{calendar.Key}.{field}"]) ?? Culture[field];
    private string[] ReadList(string field) => Read(field).Split('|');
    private string[] ReadList(string field, string otherwise) => ReadList(Read(field) == "" ? otherwise : field);

    private T Change<T>(T value)
    {
        vocabulary = null;
        return CultureInfo.Assignable(value, IsReadOnly);
    }

    private string[] ChangeNames(string[] value, int count)
    {
        if (Change(value).Length != count)
        {
            Throw.Argument($"Length of the array must be {count}.", nameof(value));
        }
        if (Array.IndexOf(value, null, 0, Math.Min(count, 12)) >= 0)
        {
            throw new ArgumentNullException(nameof(value), "Found a null value within an array.");
        }
        return value;
    }

    private string[] ChangePattern(string[] patterns, string value)
    {
        texts.FullDateTime = null;
        return [Change(value), .. Array.FindAll(patterns, pattern => pattern != value)];
    }

    public bool IsReadOnly { get; private set; }

    public Calendar Calendar
    {
        get => calendar;
        set
        {
            if (Change(value) == calendar)
            {
                return;
            }
            if (Array.IndexOf(Culture.List("Calendars"), value.Key) < 0)
            {
                throw new ArgumentOutOfRangeException(
                    nameof(value), value, "Not a valid calendar for the given culture.");
            }
            calendar = value;
            texts = default;
        }
    }

    public string NativeCalendarName => Read("CalendarName");
    public string AMDesignator { get => field ??= Culture["AM"]; set => field = Change(value); }
    public string PMDesignator { get => field ??= Culture["PM"]; set => field = Change(value); }
    public string TimeSeparator { get => field ??= Culture["TimeSeparator"]; set => field = Change(value); }

    public string DateSeparator
    {
        get => texts.DateSeparator ??= Read("DateSeparator");
        set => texts.DateSeparator = Change(value);
    }

    public DayOfWeek FirstDayOfWeek
    {
        get => firstDayOfWeek ??= (DayOfWeek)Culture.Number("FirstDayOfWeek");
        set => firstDayOfWeek = (DayOfWeek)Throw.UnlessBetween((int)Change(value), 0, 6, nameof(value));
    }

    public CalendarWeekRule CalendarWeekRule
    {
        get => weekRule ??= (CalendarWeekRule)Culture.Number("WeekRule");
        set => weekRule = (CalendarWeekRule)Throw.UnlessBetween((int)Change(value), 0, 2, nameof(value));
    }

    private string[] ShortDates => texts.ShortDates ??= ReadList("ShortDates");
    private string[] LongDates => texts.LongDates ??= ReadList("LongDates");
    private string[] YearMonths => texts.YearMonths ??= ReadList("YearMonths");
    private string[] ShortTimes => shortTimes ??= Culture.Times("ShortTimes");
    private string[] LongTimes => longTimes ??= Culture.Times("LongTimes");

    public string ShortDatePattern { get => ShortDates[0]; set => texts.ShortDates = ChangePattern(ShortDates, value); }
    public string LongDatePattern { get => LongDates[0]; set => texts.LongDates = ChangePattern(LongDates, value); }
    public string YearMonthPattern { get => YearMonths[0]; set => texts.YearMonths = ChangePattern(YearMonths, value); }
    public string ShortTimePattern { get => ShortTimes[0]; set => shortTimes = ChangePattern(ShortTimes, value); }
    public string LongTimePattern { get => LongTimes[0]; set => longTimes = ChangePattern(LongTimes, value); }
    public string MonthDayPattern { get => texts.MonthDay ??= Read("MonthDay"); set => texts.MonthDay = Change(value); }
    public string RFC1123Pattern => "ddd, dd MMM yyyy HH':'mm':'ss 'GMT'";
    public string SortableDateTimePattern => "yyyy'-'MM'-'dd'T'HH':'mm':'ss";
    public string UniversalSortableDateTimePattern => "yyyy'-'MM'-'dd HH':'mm':'ss'Z'";

    public string FullDateTimePattern
    {
        get => texts.FullDateTime ??= LongDatePattern + " " + LongTimePattern;
        set => texts.FullDateTime = Change(value);
    }

    internal string[] Days => texts.Days ??= ReadList("Days");
    internal string[] ShortDays => texts.ShortDays ??= ReadList("ShortDays");
    internal string[] Months => texts.Months ??= ReadList("Months");
    internal string[] ShortMonths => texts.ShortMonths ??= ReadList("ShortMonths");
    internal string[] GenitiveMonths => texts.GenitiveMonths ??= ReadList("GenitiveMonths", "Months");

    internal string[] ShortGenitiveMonths =>
        texts.ShortGenitiveMonths ??= ReadList("ShortGenitiveMonths", "ShortMonths");

    internal string[] LeapMonths => texts.LeapMonths ??= ReadList("LeapMonths");
    internal string[] EraNames => texts.Eras ??= ReadList("Eras");
    internal string[] ShortEraNames => texts.ShortEras ??= ReadList("ShortEras");
    private string[] ShortestDays => texts.ShortestDays ??= ReadList("ShortestDays");

    public string[] DayNames { get => [.. Days]; set => texts.Days = ChangeNames(value, 7); }
    public string[] AbbreviatedDayNames { get => [.. ShortDays]; set => texts.ShortDays = ChangeNames(value, 7); }
    public string[] ShortestDayNames { get => [.. ShortestDays]; set => texts.ShortestDays = ChangeNames(value, 7); }
    public string[] MonthNames { get => [.. Months]; set => texts.Months = ChangeNames(value, 13); }

    public string[] AbbreviatedMonthNames
    {
        get => [.. ShortMonths];
        set => texts.ShortMonths = ChangeNames(value, 13);
    }

    public string[] MonthGenitiveNames
    {
        get => [.. GenitiveMonths];
        set => texts.GenitiveMonths = ChangeNames(value, 13);
    }

    public string[] AbbreviatedMonthGenitiveNames
    {
        get => [.. ShortGenitiveMonths];
        set => texts.ShortGenitiveMonths = ChangeNames(value, 13);
    }

    public string GetDayName(DayOfWeek dayofweek) => Pick(Days, (int)dayofweek, 0, nameof(dayofweek));
    public string GetAbbreviatedDayName(DayOfWeek dayofweek) => Pick(ShortDays, (int)dayofweek, 0, nameof(dayofweek));
    public string GetShortestDayName(DayOfWeek dayOfWeek) => Pick(ShortestDays, (int)dayOfWeek, 0, nameof(dayOfWeek));
    public string GetMonthName(int month) => Pick(Months, month, 1, nameof(month));
    public string GetAbbreviatedMonthName(int month) => Pick(ShortMonths, month, 1, nameof(month));
    public string GetEraName(int era) => Pick(EraNames, era == 0 ? EraNames.Length : era, 1, nameof(era));

    public string GetAbbreviatedEraName(int era) =>
        Pick(ShortEraNames, era == 0 ? EraNames.Length : era, 1, nameof(era));

    private static string Pick(string[] names, int number, int first, string name) =>
        names[Throw.UnlessBetween(number, first, names.Length - 1 + first, name) - first];

    public int GetEra(string eraName)
    {
        ArgumentNullException.ThrowIfNull(eraName);
        bool Matches(string name) => name != "" && name.Equals(eraName, StringComparison.OrdinalIgnoreCase);
        int index = Math.Max(Array.FindIndex(EraNames, Matches), Array.FindIndex(ShortEraNames, Matches));
        return index >= 0 ? index + 1 : IsGregorian && Matches("AD") ? 1 : -1;
    }

    public string[] GetAllDateTimePatterns()
    {
        var patterns = new List<string>();
        foreach (char format in StandardFormats)
        {
            patterns.AddRange(GetAllDateTimePatterns(format));
        }
        return patterns.ToArray();
    }

    public string[] GetAllDateTimePatterns(char format) => format switch
    {
        'd' => [.. ShortDates],
        'D' => [.. LongDates],
        't' => [.. ShortTimes],
        'T' => [.. LongTimes],
        'y' or 'Y' => [.. YearMonths],
        'f' => Combined(LongDates, ShortTimes),
        'F' or 'U' => Combined(LongDates, LongTimes),
        'g' => Combined(ShortDates, ShortTimes),
        'G' => Combined(ShortDates, LongTimes),
        _ => [Expand(format) ?? throw InvalidFormat(format)],
    };

    private static ArgumentException InvalidFormat(char format) =>
        new($"Format specifier '{format}' was invalid.", nameof(format));

    private static string[] Combined(string[] dates, string[] times)
    {
        var patterns = new string[dates.Length * times.Length];
        for (int i = 0; i < patterns.Length; i++)
        {
            patterns[i] = dates[i / times.Length] + " " + times[i % times.Length];
        }
        return patterns;
    }

    public void SetAllDateTimePatterns(string[] patterns, char format)
    {
        if (Change(Throw.IfNull(patterns)).Length == 0)
        {
            Throw.Argument("Array must not be of length zero.", nameof(patterns));
        }
        string[] copy = Array.ConvertAll(patterns, pattern => Throw.IfNull(pattern, nameof(patterns)));
        _ = format switch
        {
            'd' => texts.ShortDates = copy,
            'D' => texts.LongDates = copy,
            't' => shortTimes = copy,
            'T' => longTimes = copy,
            'y' or 'Y' => texts.YearMonths = copy,
            _ => throw InvalidFormat(format),
        };
        texts.FullDateTime = null;
    }

    // The formats that are the same in every culture.
    internal static bool IsFixed(char format) => format is 'o' or 'O' or 'r' or 'R' or 's' or 'u';

    // What a one-letter format is written and read with.
    internal DateTimeFormatInfo For(char format) =>
        IsFixed(format) ? InvariantInfo : format == 'U' ? InGregorian : this;

    // The pattern that a one-letter format stands for, or null.
    internal string Expand(char format) => format switch
    {
        'd' => ShortDatePattern,
        'D' => LongDatePattern,
        'f' => LongDatePattern + " " + ShortTimePattern,
        'F' or 'U' => FullDateTimePattern,
        'g' => ShortDatePattern + " " + ShortTimePattern,
        'G' => ShortDatePattern + " " + LongTimePattern,
        'm' or 'M' => MonthDayPattern,
        'o' or 'O' => "yyyy'-'MM'-'dd'T'HH':'mm':'ss.fffffffK",
        'r' or 'R' => RFC1123Pattern,
        's' => SortableDateTimePattern,
        't' => ShortTimePattern,
        'T' => LongTimePattern,
        'u' => UniversalSortableDateTimePattern,
        'y' or 'Y' => YearMonthPattern,
        _ => null,
    };
}
