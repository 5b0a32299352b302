// The names and patterns with which dates are written.
namespace System.Globalization;

public sealed class DateTimeFormatInfo : IFormatProvider, ICloneable
{
    internal string[] days = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".Split(' ');
    internal string[] shortDays = "Sun Mon Tue Wed Thu Fri Sat".Split(' ');

    // The thirteenth month, which only lunar calendars have, is empty.
    internal string[] months =
        "January February March April May June July August September October November December ".Split(' ');

    internal string[] shortMonths = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec ".Split(' ');

    public static DateTimeFormatInfo InvariantInfo => field ??= new DateTimeFormatInfo { IsReadOnly = true };
    public static DateTimeFormatInfo CurrentInfo => CultureInfo.CurrentCulture.DateTimeFormat;

    public static DateTimeFormatInfo GetInstance(IFormatProvider provider) =>
        provider?.GetFormat(typeof(DateTimeFormatInfo)) as DateTimeFormatInfo ?? CurrentInfo;

    public object GetFormat(Type formatType) => formatType == typeof(DateTimeFormatInfo) ? this : null;

    public object Clone()
    {
        var copy = (DateTimeFormatInfo)MemberwiseClone();
        copy.IsReadOnly = false;
        return copy;
    }

    private T Assignable<T>(T value) where T : class => CultureInfo.Assignable(value, IsReadOnly);

    public bool IsReadOnly { get; private set; }
    public Calendar Calendar => new GregorianCalendar();
    public DayOfWeek FirstDayOfWeek { get; set; }
    public CalendarWeekRule CalendarWeekRule { get; set; }
    public string AMDesignator { get; set => field = Assignable(value); } = "AM";
    public string PMDesignator { get; set => field = Assignable(value); } = "PM";
    public string DateSeparator { get; set => field = Assignable(value); } = "/";
    public string TimeSeparator { get; set => field = Assignable(value); } = ":";
    public string ShortDatePattern { get; set => field = Assignable(value); } = "MM/dd/yyyy";
    public string LongDatePattern { get; set => field = Assignable(value); } = "dddd, dd MMMM yyyy";
    public string ShortTimePattern { get; set => field = Assignable(value); } = "HH:mm";
    public string LongTimePattern { get; set => field = Assignable(value); } = "HH:mm:ss";
    public string MonthDayPattern { get; set => field = Assignable(value); } = "MMMM dd";
    public string YearMonthPattern { get; set => field = Assignable(value); } = "yyyy MMMM";

    public string FullDateTimePattern
    {
        get => field ?? LongDatePattern + " " + LongTimePattern;
        set => field = Assignable(value);
    }

    public string RFC1123Pattern => "ddd, dd MMM yyyy HH':'mm':'ss 'GMT'";
    public string SortableDateTimePattern => "yyyy'-'MM'-'dd'T'HH':'mm':'ss";
    public string UniversalSortableDateTimePattern => "yyyy'-'MM'-'dd HH':'mm':'ss'Z'";

    public string[] DayNames { get => (string[])days.Clone(); set => days = Assignable(value); }
    public string[] AbbreviatedDayNames { get => (string[])shortDays.Clone(); set => shortDays = Assignable(value); }
    public string[] ShortestDayNames => Array.ConvertAll(shortDays, name => name[..Math.Min(2, name.Length)]);
    public string[] MonthNames { get => (string[])months.Clone(); set => months = Assignable(value); }

    public string[] AbbreviatedMonthNames
    {
        get => (string[])shortMonths.Clone();
        set => shortMonths = Assignable(value);
    }

    public string GetDayName(DayOfWeek dayofweek) => Pick(days, (int)dayofweek, 0, nameof(dayofweek));
    public string GetAbbreviatedDayName(DayOfWeek dayofweek) => Pick(shortDays, (int)dayofweek, 0, nameof(dayofweek));
    public string GetShortestDayName(DayOfWeek dayOfWeek) => GetAbbreviatedDayName(dayOfWeek)[..2];
    public string GetMonthName(int month) => Pick(months, month, 1, nameof(month));
    public string GetAbbreviatedMonthName(int month) => Pick(shortMonths, month, 1, nameof(month));

    private static string Pick(string[] names, int number, int first, string name) =>
        (uint)(number - first) < names.Length
            ? names[number - first]
            : throw new ArgumentOutOfRangeException(
                name, number, $"Valid values are between {first} and {names.Length - 1 + first}, inclusive.");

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
        'o' or 'O' => "yyyy'-'MM'-'dd'T'HH':'mm':'ss'.'fffffffK",
        'r' or 'R' => RFC1123Pattern,
        's' => SortableDateTimePattern,
        't' => ShortTimePattern,
        'T' => LongTimePattern,
        'u' => UniversalSortableDateTimePattern,
        'y' or 'Y' => YearMonthPattern,
        _ => null,
    };
}
