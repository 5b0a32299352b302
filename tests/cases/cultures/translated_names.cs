// Names in the language of the UI culture, names that no culture has, and domain names.
using System;
using System.Globalization;

foreach (string reader in new[] { "de-AT", "ja-JP", "zh-TW", "en-US" })
{
    CultureInfo.CurrentUICulture = new CultureInfo(reader);
    foreach (string name in new[] { "en", "sr-Latn-RS", "es-419", "fr-US", "" })
    {
        Console.Write(new CultureInfo(name).DisplayName + "; ");
    }
    TimeZoneInfo zone = TimeZoneInfo.FindSystemTimeZoneById(reader == "de-AT" ? "Europe/Prague" : "Europe/Paris");
    Console.WriteLine($"{zone.DisplayName}; {zone.DaylightName}; {TimeZoneInfo.Utc}");
}

foreach (string name in new[] { "fr-US", "ja-US", "en-RU", "de-KW", "de-JP" })
{
    var culture = new CultureInfo(name);
    Console.WriteLine(string.Format(culture, "{0} {1:C} {2:T}", culture.NativeName, 1234.5678, new TimeOnly(17, 5)));
}

foreach (string domain in new[] { "xn--bcher-kva.de.", "BÜCHER.de", "a..b", ".a", "ab--c.com", "a\u0001b" })
{
    try
    {
        Console.WriteLine(new IdnMapping().GetUnicode(domain));
    }
    catch (ArgumentException error)
    {
        Console.WriteLine(error.Message);
    }
}
