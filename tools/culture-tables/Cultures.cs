// Records the names, formats and regions of cultures.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

internal static class Cultures
{
    private const int CustomId = 0x1000;
    private const int LastId = 0x5FFFF;

    // Names that people use, and that ICU knows only as aliases.
    private static readonly string[] Aliases =
        ["sr-RS", "sr-BA", "sr-ME", "bs-BA", "az-AZ", "uz-UZ", "no-NO", "pa-IN", "iw", "iw-IL", "in", "in-ID", "tl"];

    // For each clock, a region that uses it and where no language is at home.
    private static readonly (int Hours, string Region)[] Clocks = [(12, "UM"), (24, "BV")];

    public static readonly CultureInfo[] Listed = CultureInfo.GetCultures(CultureTypes.AllCultures);

    private static readonly (int Id, CultureInfo Culture)[] Numbered =
        [.. from id in Enumerable.Range(1, LastId)
            where (id & 0x3FF) < 0x100 && (id <= 0xFFFF || (id & 0xFFFF) < 0x2000) && (id & 0x3FF) != 0
            let culture = Try(() => new CultureInfo(id))
            // The invariant culture has a second number, for an order of sorting that only Windows has.
            where culture is not null && !culture.Name.StartsWith("x-", StringComparison.Ordinal)
            select (id, culture)];

    private static T Try<T>(Func<T> make)
        where T : class
    {
        try
        {
            return make();
        }
        catch (ArgumentException)
        {
            return null;
        }
    }

    public static IEnumerable<string> RegionCodes()
    {
        IEnumerable<char> letters = Enumerable.Range('A', 26).Select(letter => (char)letter);
        return letters.SelectMany(first => letters.Select(second => $"{first}{second}"));
    }

    public static IEnumerable<RegionInfo> Regions() =>
        from code in RegionCodes().Concat(["001", "029", "150", "419"])
        let region = Try(() => new RegionInfo(code))
        where region?.Name == code
        select region;

    public static Table Record()
    {
        var table = new Table();
        IEnumerable<string> names = Listed.Concat(Numbered.Select(pair => pair.Culture)).Select(each => each.Name);
        // A row holds what differs from the rows that it inherits from, so those come first.
        foreach (string name in names.Concat(Aliases).Distinct().OrderBy(name => name.Length))
        {
            string key = name.ToLowerInvariant();
            var culture = new CultureInfo(name);
            table.Set(key, "Name", name);
            foreach ((string field, object value) in FieldsOf(culture).Concat(DateFieldsOf(culture)))
            {
                // A field of another calendar, as in "Hijri.Months", falls back on the Gregorian one.
                string inherited = table.Inherited(key, field) ?? table.Inherited(key, field.Split('.')[^1]);
                if (inherited != Table.Text(value))
                {
                    table.Set(key, field, value);
                }
            }
        }
        return table;
    }

    public static Table RecordIdentifiers()
    {
        var table = new Table();
        foreach ((int id, CultureInfo culture) in Numbered.Where(pair => pair.Id != CustomId))
        {
            table.Set($"{id:x5}", "Name", culture.CompareInfo.Name);
        }
        return table;
    }

    public static Table RecordRegions()
    {
        var table = new Table();
        foreach (RegionInfo region in Regions())
        {
            string key = region.Name.ToLowerInvariant();
            foreach ((string field, object value) in FieldsOf(region))
            {
                table.Set(key, field, value);
            }
            // What a language takes from a region where it is not at home, as in "de-US".
            var visitor = new CultureInfo($"eo-{region.Name}");
            table.Set(key, "FirstDayOfWeek", visitor.DateTimeFormat.FirstDayOfWeek);
            table.Set(key, "WeekRule", visitor.DateTimeFormat.CalendarWeekRule);
            table.Set(key, "Clock", visitor.DateTimeFormat.ShortTimePattern.Contains('H') ? 24 : 12);
            table.Set(key, "ListSeparator", visitor.TextInfo.ListSeparator);
            table.Set(key, "CurrencyDecimals", visitor.NumberFormat.CurrencyDecimalDigits);
        }
        return table;
    }

    private static (string, object)[] FieldsOf(RegionInfo region) =>
    [
        ("Region", region.TwoLetterISORegionName),
        ("Region3", region.ThreeLetterISORegionName),
        ("RegionEnglish", region.EnglishName),
        ("RegionNative", region.NativeName),
        ("GeoId", region.GeoId),
        ("Metric", region.IsMetric),
        ("Currency", region.ISOCurrencySymbol),
        ("CurrencySymbol", region.CurrencySymbol),
        ("CurrencyEnglish", region.CurrencyEnglishName),
        ("CurrencyNative", region.CurrencyNativeName),
    ];

    private static IEnumerable<(string, object)> FieldsOf(CultureInfo culture)
    {
        TextInfo text = culture.TextInfo;
        NumberFormatInfo numbers = culture.NumberFormat;
        (string, object)[] own =
        [
            ("Listed", Listed.Contains(culture)),
            ("Neutral", culture.IsNeutralCulture),
            ("Parent", culture.Parent.Name),
            ("Specific", culture.IsNeutralCulture ? CultureInfo.CreateSpecificCulture(culture.Name).Name : ""),
            ("Id", culture.LCID),
            ("English", culture.EnglishName),
            ("Native", culture.NativeName),
            ("Names", Translations.LanguageFor(culture)),
            ("Language", culture.TwoLetterISOLanguageName),
            ("Language3", culture.ThreeLetterISOLanguageName),
            ("LanguageWindows", culture.ThreeLetterWindowsLanguageName),
            ("Console", culture.GetConsoleFallbackUICulture().Name is var name && name == culture.Name ? "=" : name),
            ("RightToLeft", text.IsRightToLeft),
            ("ListSeparator", text.ListSeparator),
            ("CodePages", $"{text.ANSICodePage}|{text.OEMCodePage}|{text.MacCodePage}|{text.EBCDICCodePage}"),
            ("CurrencySymbol", numbers.CurrencySymbol),
            ("Numbers", SymbolsOf(numbers)),
            ("Digits", numbers.NativeDigits),
            ("DigitShapes", numbers.DigitSubstitution),
        ];
        RegionInfo region = culture.IsNeutralCulture ? null : Try(() => new RegionInfo(culture.Name));
        return region is null ? own : own.Concat(FieldsOf(region));
    }

    // In the order in which crates/corelib/src/number/symbols.rs reads them, after the currency symbol.
    private static string[] SymbolsOf(NumberFormatInfo info) =>
    [
        info.NegativeSign, info.PositiveSign, info.NaNSymbol, info.PositiveInfinitySymbol, info.NegativeInfinitySymbol,
        info.PercentSymbol, info.PerMilleSymbol,
        info.NumberDecimalSeparator, info.NumberGroupSeparator,
        Packed([info.NumberDecimalDigits, info.NumberNegativePattern, 0, .. info.NumberGroupSizes]),
        info.CurrencyDecimalSeparator, info.CurrencyGroupSeparator,
        Packed([
            info.CurrencyDecimalDigits, info.CurrencyNegativePattern, info.CurrencyPositivePattern,
            .. info.CurrencyGroupSizes]),
        info.PercentDecimalSeparator, info.PercentGroupSeparator,
        Packed([
            info.PercentDecimalDigits, info.PercentNegativePattern, info.PercentPositivePattern,
            .. info.PercentGroupSizes]),
    ];

    private static string Packed(int[] numbers) => string.Concat(numbers.Select(number => (char)('0' + number)));

    private static string NameOf(Calendar calendar) => calendar.GetType().Name.Replace("Calendar", "");

    private static IEnumerable<(string, object)> DateFieldsOf(CultureInfo culture)
    {
        DateTimeFormatInfo info = culture.DateTimeFormat;
        Calendar[] calendars = culture.OptionalCalendars;
        yield return ("Calendar", NameOf(culture.Calendar));
        yield return ("Calendars", calendars.Select(NameOf).ToArray());
        yield return ("FirstDayOfWeek", info.FirstDayOfWeek);
        yield return ("WeekRule", info.CalendarWeekRule);
        yield return ("AM", info.AMDesignator);
        yield return ("PM", info.PMDesignator);
        yield return ("TimeSeparator", info.TimeSeparator);
        yield return ("ShortTimes", info.GetAllDateTimePatterns('t'));
        yield return ("LongTimes", info.GetAllDateTimePatterns('T'));
        foreach ((int clock, string region) in culture.IsNeutralCulture && culture.Name != "" ? Clocks : [])
        {
            DateTimeFormatInfo abroad = new CultureInfo($"{culture.Name}-{region}").DateTimeFormat;
            yield return ($"{clock}.ShortTimes", abroad.GetAllDateTimePatterns('t'));
            yield return ($"{clock}.LongTimes", abroad.GetAllDateTimePatterns('T'));
        }
        foreach (Calendar calendar in calendars.DistinctBy(NameOf).OrderBy(each => each is not GregorianCalendar))
        {
            info.Calendar = calendar;
            string prefix = calendar is GregorianCalendar ? "" : NameOf(calendar) + ".";
            foreach ((string field, object value) in CalendarFieldsOf(info))
            {
                yield return (prefix + field, value);
            }
        }
    }

    private static IEnumerable<(string, object)> CalendarFieldsOf(DateTimeFormatInfo info)
    {
        int[] eras = [.. info.Calendar.Eras.Order()];
        yield return ("CalendarName", info.NativeCalendarName);
        yield return ("DateSeparator", info.DateSeparator);
        yield return ("ShortDates", info.GetAllDateTimePatterns('d'));
        yield return ("LongDates", info.GetAllDateTimePatterns('D'));
        yield return ("YearMonths", info.GetAllDateTimePatterns('Y'));
        yield return ("MonthDay", info.MonthDayPattern);
        yield return ("Days", info.DayNames);
        yield return ("ShortDays", info.AbbreviatedDayNames);
        yield return ("ShortestDays", info.ShortestDayNames);
        yield return ("Months", info.MonthNames);
        yield return ("ShortMonths", info.AbbreviatedMonthNames);
        yield return ("GenitiveMonths", UnlessSame(info.MonthGenitiveNames, info.MonthNames));
        yield return (
            "ShortGenitiveMonths", UnlessSame(info.AbbreviatedMonthGenitiveNames, info.AbbreviatedMonthNames));
        yield return ("Eras", Array.ConvertAll(eras, info.GetEraName));
        yield return ("ShortEras", Array.ConvertAll(eras, info.GetAbbreviatedEraName));
        if (info.Calendar is HebrewCalendar hebrew)
        {
            const int leapYear = 5784;
            var months = Enumerable.Range(1, 13).Select(month => new DateTime(leapYear, month, 1, hebrew));
            yield return ("LeapMonths", months.Select(month => month.ToString("MMMM", info)).ToArray());
        }
    }

    private static string[] UnlessSame(string[] names, string[] usual) => names.SequenceEqual(usual) ? [] : names;
}
