// Cultures of many scripts and conventions write numbers and dates, and read back what they wrote.
using System;
using System.Globalization;

var when = new DateTime(2024, 3, 5, 14, 7, 9);
string names = "ar-EG bg-BG cs-CZ da-DK de-CH el-GR en-IN es-MX eu-ES fa-IR fi-FI fr-CA he-IL hi-IN hu-HU ko-KR " +
    "mn-MN nb-NO pl-PL pt-BR ru-RU sr-Latn-RS sv-SE th-TH vi-VN zh-CN zh-TW fr";
foreach (CultureInfo culture in Array.ConvertAll(names.Split(' '), CultureInfo.GetCultureInfo))
{
    Console.WriteLine($"{culture} {culture.Parent} {culture.LCID} {culture.EnglishName} {culture.Calendar}");
    Console.WriteLine(Try(() => new RegionInfo(culture.Name).CurrencyNativeName));
    Console.WriteLine(
        string.Format(culture, "{0:N} {0:C} {1:P} {2} {3:g}", -1234567.891, -0.25, -7, new TimeSpan(1500000)));
    Console.WriteLine(Try(() => int.Parse("-7", culture)) + " " + Try(() => double.Parse("1 234", culture)));
    foreach (string format in new[] { "d", "D", "G", "f", "Y" })
    {
        string text = when.ToString(format, culture);
        string exact = Try(() => DateTime.ParseExact(text, format, culture));
        Console.WriteLine($"{text} | {Try(() => DateTime.Parse(text, culture))} | {exact}");
    }
}
foreach (string name in new[] { "xx-YY", "de-US", "EN-latn-us", "de-DE_phoneb", "en-", "x" })
{
    Console.WriteLine(Try(() => new CultureInfo(name) is var culture ? $"{culture.Name} {culture.LCID}" : null));
}

static string Try(Func<object> action)
{
    try
    {
        return Convert.ToString(action(), CultureInfo.InvariantCulture);
    }
    catch (Exception error)
    {
        return error.GetType().Name;
    }
}
