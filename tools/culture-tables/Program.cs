// Writes the class library's tables into the folder that its argument names.
using System.IO;
using System.Text;

if (args is [Translations.ZoneNamesFlag, string language])
{
    Translations.PrintZoneNames(language);
    return;
}

Table cultures = Cultures.Record();
cultures.Write(Path.Combine(args[0], "invariant.tsv"), key => key.Length == 0);
cultures.Write(Path.Combine(args[0], "cultures.tsv"), key => key.Length != 0);
Cultures.RecordRegions().Write(Path.Combine(args[0], "regions.tsv"));
Cultures.RecordIdentifiers().Write(Path.Combine(args[0], "identifiers.tsv"));
Years.Record().Write(Path.Combine(args[0], "years.tsv"));
Zones.Record().Write(Path.Combine(args[0], "zones.tsv"));
Translations.Record().Write(Path.Combine(args[0], "translations.tsv"));
File.WriteAllLines(Path.Combine(args[0], "numerals.tsv"), Numerals.Record());

// The characters that Latin-1 lacks, and for which it writes one that looks alike.
var bestFit = new Table();
for (char unit = '\u0100'; unit < char.MaxValue; unit++)
{
    if (Encoding.Latin1.GetBytes([unit]) is [byte alike] && alike != '?')
    {
        bestFit.Set($"{(int)unit:x4}", "As", (char)alike);
    }
}
bestFit.Write(Path.Combine(args[0], "best-fit.tsv"));
