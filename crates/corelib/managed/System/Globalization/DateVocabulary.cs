// The words and signs that a date may hold in one culture, when no pattern says which come where.
using System.Collections.Generic;
using System.Text;

namespace System.Globalization;

internal enum DateWord
{
    None,

    // These stand by themselves.
    Month,
    Weekday,
    Era,

    // An era of the calendar that Japan or Taiwan has beside the Gregorian one.
    NationalEra,
    Utc,
    Filler,

    // These may also follow a number.
    Morning,
    Afternoon,

    // These only follow a number or a month, and say what comes next or what the number is.
    DateSeparator,
    Dash,
    TimeSeparator,
    TimeMark,
    YearSuffix,
    MonthSuffix,
    DaySuffix,
    HourSuffix,
    MinuteSuffix,
    SecondSuffix,
}

internal sealed class DateVocabulary
{
    // By their first letter. Of two with the same text and place, the one that was added first counts.
    private readonly Dictionary<char, List<(string Text, DateWord Kind, int Value)>> words = [];
    private readonly Casing casing;

    internal DateVocabulary(DateTimeFormatInfo info)
    {
        casing = TextInfo.CasingOf(info.Culture.Name);
        HasOneSeparator = info.DateSeparator == info.TimeSeparator;
        DateOrder = OrderIn(info.ShortDatePattern);
        MonthDayOrder = OrderIn(info.MonthDayPattern);
        YearMonthOrder = OrderIn(info.YearMonthPattern);
        Add(",", DateWord.Filler);
        Add(".", DateWord.Filler);
        Add(info.TimeSeparator, DateWord.TimeSeparator);
        AddSuffixes(info.Culture);
        Add("-", info.Culture.Language == "ky" ? DateWord.Filler : DateWord.Dash);
        bool endsWithStop = false;
        foreach (char format in "DdyMTt")
        {
            foreach (string pattern in info.GetAllDateTimePatterns(format))
            {
                endsWithStop |= AddLiterals(pattern, info);
            }
        }
        if (!endsWithStop || info.DateSeparator.Trim() != ".")
        {
            Add(info.DateSeparator, DateWord.DateSeparator);
        }
        AddNames(info);
        AddEras(info, DateWord.Era);
        AddNames(DateTimeFormatInfo.InvariantInfo);
        if (info.Calendar is HebrewCalendar)
        {
            AddAll(info.LeapMonths, DateWord.Month, 1);
        }
        if (info.Culture.Language == "ja")
        {
            AddAll(Array.ConvertAll(info.ShortDays, day => $"({day})"), DateWord.Weekday, 0);
        }
        if (info.IsGregorian && (info.Culture.Language == "ja" || info.Culture.Name == "zh-TW"))
        {
            National = info.With(info.Culture.Language == "ja" ? new JapaneseCalendar() : new TaiwanCalendar());
            AddEras(National, DateWord.NationalEra);
        }
        Add("T", DateWord.TimeMark);
        Add("GMT", DateWord.Utc);
        Add("Z", DateWord.Utc);
        Add("/", DateWord.DateSeparator);
        Add(":", DateWord.TimeSeparator);
    }

    // Whether dates and times are divided by the same sign, as in "5.3.2024 14.07".
    internal bool HasOneSeparator { get; }

    internal string DateOrder { get; }
    internal string MonthDayOrder { get; }
    internal string YearMonthOrder { get; }

    // How a date is read after a NationalEra.
    internal DateTimeFormatInfo National { get; }

    // The letters y, M and d in the order in which a pattern has the year, the month and the day.
    private static string OrderIn(string pattern)
    {
        string order = "";
        for (var reader = new PatternReader(pattern); reader.MoveNext();)
        {
            bool isPart = reader.Symbol is 'y' or 'M' || reader.Symbol == 'd' && reader.Count <= 2;
            order += isPart && !order.Contains(reader.Symbol) ? reader.Symbol.ToString() : "";
        }
        return order;
    }

    private void AddEras(DateTimeFormatInfo info, DateWord kind)
    {
        AddAll(info.EraNames, kind, 1);
        if (kind == DateWord.Era || info.Calendar is not TaiwanCalendar)
        {
            AddAll(info.ShortEraNames, kind, 1);
        }
        if (info.Calendar is JapaneseCalendar)
        {
            AddAll(["M", "T", "S", "H", "R"], kind, 1);
        }
    }

    private void AddSuffixes(CultureData culture)
    {
        string[] suffixes = culture.Language == "ko" ? ["年년", "月월", "日일", "時时시", "分분", "秒초"]
            : culture.Name == "fr-CA" ? ["年년", "月월", "日일", "時时h", "分", "秒s"]
            : ["年년", "月월", "日일", "時时", "分", "秒"];
        for (int unit = 0; unit < suffixes.Length; unit++)
        {
            foreach (char suffix in suffixes[unit])
            {
                Add(suffix.ToString(), DateWord.YearSuffix + unit);
            }
        }
        if (culture.Name == "fr-CA")
        {
            Add("min", DateWord.MinuteSuffix);
        }
    }

    // The quoted words of a pattern may be passed over. Tells whether a whole date in it ends with a full stop.
    private bool AddLiterals(string pattern, DateTimeFormatInfo info)
    {
        bool endsWithStop = false;
        int partsSeen = 0;
        bool followsMonth = false;
        for (var reader = new PatternReader(pattern); reader.MoveNext();)
        {
            if (reader.Symbol == '\0')
            {
                AddFillers(reader.Literal.ToString().Split((char[])null), followsMonth, info);
            }
            else if (reader.Symbol is 'y' or 'M' || reader.Symbol == 'd' && reader.Count <= 2)
            {
                partsSeen |= 1 << "yMd".IndexOf(reader.Symbol);
            }
            else if (partsSeen == 0b111 && reader.Symbol != 'd' && !char.IsWhiteSpace(reader.Symbol))
            {
                endsWithStop |= reader.Symbol == '.';
                partsSeen = 0;
            }
            followsMonth = reader is { Symbol: 'M', Count: > 3 };
        }
        return endsWithStop;
    }

    private void AddFillers(string[] fillers, bool followsMonth, DateTimeFormatInfo info)
    {
        foreach (string word in Array.FindAll(fillers, word => word is not ("-" or "/")))
        {
            Add(word, DateWord.Filler);
            Add(word.Trim('.', ','), DateWord.Filler);
        }
        // An ending that the pattern joins to the month makes one word with it.
        if (followsMonth)
        {
            string WithEnding(string month) => month == "" ? "" : month + fillers[0];
            AddAll(Array.ConvertAll(info.Months, WithEnding), DateWord.Month, 1);
            AddAll(Array.ConvertAll(info.GenitiveMonths, WithEnding), DateWord.Month, 1);
        }
    }

    private void AddNames(DateTimeFormatInfo info)
    {
        Add(info.AMDesignator, DateWord.Morning);
        Add(info.PMDesignator, DateWord.Afternoon);
        AddAll(info.Months, DateWord.Month, 1);
        AddAll(info.ShortMonths, DateWord.Month, 1);
        AddAll(info.GenitiveMonths, DateWord.Month, 1);
        AddAll(info.ShortGenitiveMonths, DateWord.Month, 1);
        AddAll(info.Days, DateWord.Weekday, 0);
        AddAll(info.ShortDays, DateWord.Weekday, 0);
    }

    private void AddAll(string[] names, DateWord kind, int first)
    {
        for (int i = 0; i < names.Length; i++)
        {
            Add(names[i] ?? "", kind, first + i);
        }
    }

    private void Add(string text, DateWord kind, int value = 0)
    {
        text = text.Trim();
        // A name such as "3月" is read as a number and its suffix.
        if (text == "" || kind == DateWord.Month && text.AsSpan().TrimStart("0123456789") is [] or ['月' or '월'])
        {
            return;
        }
        char initial = Lower(text[0]);
        words.TryAdd(initial, []);
        words[initial].Add((new string(Array.ConvertAll([.. text], Lower)), kind, value));
    }

    private char Lower(char letter) =>
        letter < 'A' ? letter : (char)CharUnicodeInfo.WithCase(letter, upper: false, casing);

    // Takes the longest word that comes next, among those that may or may not follow a number.
    internal DateWord Take(ref Scanner scanner, bool followsNumber, out int value)
    {
        (string Text, DateWord Kind, int Value) best = ("", DateWord.None, 0);
        if (words.TryGetValue(Lower(scanner.Next), out var candidates))
        {
            foreach (var word in candidates)
            {
                bool fits = followsNumber ? word.Kind >= DateWord.Morning : word.Kind <= DateWord.Afternoon;
                if (fits && word.Text.Length > best.Text.Length && Starts(scanner.Rest, word.Text))
                {
                    best = word;
                }
            }
        }
        scanner.Skip(best.Text.Length);
        value = best.Value;
        return best.Kind;
    }

    // A word that starts with a letter must not run on into another, but for the first year of an era, "元年".
    private bool Starts(ReadOnlySpan<char> text, string word)
    {
        char next = word.Length < text.Length ? text[word.Length] : ' ';
        if (word.Length > text.Length || char.IsLetter(word[0]) && char.IsLetter(next) && next != '元')
        {
            return false;
        }
        for (int i = 1; i < word.Length; i++)
        {
            if (Lower(text[i]) != word[i] && !(char.IsWhiteSpace(text[i]) && char.IsWhiteSpace(word[i])))
            {
                return false;
            }
        }
        return true;
    }
}
