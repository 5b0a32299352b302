// Records the names of languages, scripts, regions and zones, and the symbols of money, in the most used languages.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.Linq;

internal static class Translations
{
    public const string ZoneNamesFlag = "--zone-names";

    private static readonly string[] Languages =
        "en de fr es pt it nl pl sv id ru uk ja ko zh zh-Hant tr cs".Split(' ');

    // The language in which a reader of this culture is given names.
    public static string LanguageFor(CultureInfo culture) =>
        culture.Name == "" ? "en" : Languages.Contains(culture.Name) ? culture.Name : LanguageFor(culture.Parent);

    public static Table Record()
    {
        var table = new Table();
        string[] englishZones = ZoneNames("en");
        foreach (string language in Languages)
        {
            CultureInfo.CurrentUICulture = new CultureInfo(language);
            foreach ((string key, string name) in CultureNames().Concat(CurrencySymbols(language)))
            {
                table.Set(key.ToLowerInvariant(), language, name);
            }
            // Many zones share a name, so the English one is the key. Only ASCII is put in lower case.
            var zones = englishZones.Zip(ZoneNames(language)).Where(pair => pair.First != pair.Second);
            foreach ((string english, string name) in zones)
            {
                table.Set("zone:" + string.Concat(english.Select(AsciiLower)), language, name);
            }
        }
        return table;
    }

    private static char AsciiLower(char letter) => char.IsAscii(letter) ? char.ToLowerInvariant(letter) : letter;

    private static string Shown(string name) => new CultureInfo(name).DisplayName;

    // .NET tells the name of a script or a region only within that of a culture, as in "Esperanto (Latin, Serbia)".
    private static IEnumerable<(string, string)> CultureNames()
    {
        string both = Shown("eo-Latn-RS");
        int start = both.IndexOfAny(['(', '（']) + 1;
        string PartName(string code) => Shown($"eo-{code}")[start..^1];
        string separator = both[(start + PartName("Latn").Length)..^(PartName("RS").Length + 1)];
        yield return ("signs", $"{both[Shown("eo").Length..start]}|{separator}|{both[^1]}");
        string[][] names = [.. from each in Cultures.Listed where each.Name != "" select each.Name.Split('-')];
        foreach (string language in names.Select(parts => parts[0]).Distinct())
        {
            yield return ($"language:{language}", Shown(language));
        }
        IEnumerable<string> regions = Cultures.Regions().Select(region => region.Name);
        foreach (string part in names.SelectMany(parts => parts.Skip(1)).Union(regions))
        {
            yield return ($"part:{part}", PartName(part));
        }
    }

    // What a language writes for a currency in a region where it is not at home.
    private static IEnumerable<(string, string)> CurrencySymbols(string language)
    {
        var listed = Cultures.Listed.Select(culture => culture.Name).ToHashSet();
        return from region in Cultures.Regions()
               let name = $"{language}-{region.Name}"
               where !listed.Contains(name) && region.ISOCurrencySymbol.Length == 3
               select ($"symbol:{region.ISOCurrencySymbol}", new CultureInfo(name).NumberFormat.CurrencySymbol);
    }

    // .NET names zones in the language that it first meets, so each language needs a process of its own.
    private static string[] ZoneNames(string language)
    {
        string[] arguments = [typeof(Translations).Assembly.Location, ZoneNamesFlag, language];
        using var child = Process.Start(
            new ProcessStartInfo(Environment.ProcessPath, arguments) { RedirectStandardOutput = true });
        return child.StandardOutput.ReadToEnd().Split('\n');
    }

    public static void PrintZoneNames(string language)
    {
        CultureInfo.CurrentUICulture = new CultureInfo(language);
        foreach (string id in Zones.IanaIds())
        {
            if (TimeZoneInfo.TryFindSystemTimeZoneById(id, out TimeZoneInfo zone))
            {
                Array.ForEach(Zones.NamesOf(zone), each => Console.WriteLine(each.Name));
            }
        }
    }
}
