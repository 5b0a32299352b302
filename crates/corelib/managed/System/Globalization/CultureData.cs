// A culture's name in its tidy form, and the way to its row of the tables.
using System.Text;

namespace System.Globalization;

// As with ICU, any well-formed name is a culture. One with no row inherits what it can: see
// src/globalization/tables.rs.
internal sealed class CultureData
{
    internal const int InvariantId = 0x7F;
    internal const int CustomId = 0x1000;

    private const int LongestName = 85;
    private const int LongestLanguage = 11;

    private CultureData(string name, string sortOrder)
    {
        Name = name;
        SortName = sortOrder is null ? name : $"{name}_{sortOrder}";
        CollationName = Collation.NameFor(sortOrder is null ? name : $"{name}-u-co-{CollationType(sortOrder)}");
        IsPredefined = name.Length == 0 || Tables.Field(Table.Cultures, name, "Name") is not null;
    }

    internal static CultureData Invariant => field ??= new CultureData("", null);

    internal string Name { get; }

    // With the order of sorting, if it is not the usual one: "de-DE_phoneb".
    internal string SortName { get; }

    // A name such as "en_GB" is a language with an unknown order of sorting. It is shown whole.
    internal string ShownName =>
        SortName == Name || Name.Contains('-') ? Name : Name + SortName[Name.Length..].ToUpperInvariant();

    internal string CollationName { get; }
    internal bool IsPredefined { get; }

    internal string this[string field] => Tables.CultureField(Name, field);

    internal int Number(string field) => Tables.Number(this[field]);
    internal bool Flag(string field) => this[field] == "1";
    internal string[] List(string field) => this[field].Split('|');

    internal string Language => Name.Length == 0 ? this["Language"] : Name.Split('-')[0];
    internal bool IsNeutral => IsPredefined ? Flag("Neutral") : Region is null;
    internal string ParentName => IsPredefined ? this["Parent"] : Name[..Math.Max(Name.LastIndexOf('-'), 0)];
    internal string EnglishName => IsPredefined ? this["English"] : Describe("English");
    internal string NativeName => IsPredefined ? this["Native"] : Describe("Native");

    // The part of the name that is a region, or null.
    internal string Region => Array.Find(Name.Split('-')[1..], part => part is [_, _] or [<= '9', _, _]);

    internal int Id
    {
        get
        {
            if (SortName == Name)
            {
                return IsPredefined ? Number("Id") : CustomId;
            }
            // The order of sorting is counted in the bits above the culture's own number.
            for (int id = Number("Id"); id < 0x60000; id += 0x10000)
            {
                if (NameOf(id) == SortName)
                {
                    return id;
                }
            }
            return CustomId;
        }
    }

    internal static string NameOf(int id) =>
        id == InvariantId ? ""
        : HostLocale.IsInvariantMode ? null
        : Tables.Field(Table.Identifiers, $"{id:x5}", "Name");

    // Null if the name is malformed.
    internal static CultureData Find(string name)
    {
        if (name is "" || !HostLocale.IsInvariantMode && name is "und" or "c" or "C")
        {
            return Invariant;
        }
        if (HostLocale.IsInvariantMode || !IsWellFormed(name))
        {
            return null;
        }
        string[] halves = name.ToLowerInvariant().Split('_');
        string[] parts = halves[0].Split('-');
        int extension = Array.FindIndex(parts, 1, part => part.Length == 1);
        int collation = extension < 0 ? -1 : Array.IndexOf(parts, "co", extension, parts.Length - 1 - extension);
        string sortOrder = collation >= 0 ? parts[collation + 1] : halves.Length > 1 ? halves[1] : null;
        return new CultureData(Tidy(extension < 0 ? parts : parts[..extension]), sortOrder);
    }

    private static bool IsWellFormed(string name)
    {
        string[] parts = name.Split('-', '_');
        return name.Length is > 1 and <= LongestName && name.AsSpan().Count('_') <= 1 &&
            parts[0].Length <= LongestLanguage &&
            Array.TrueForAll(parts, part => part.Length > 0 && Array.TrueForAll([.. part], char.IsAsciiLetterOrDigit));
    }

    // A script has one capital, and regions and variants have no small letters: "sr-Latn-RS".
    private static string Tidy(string[] parts)
    {
        var name = new StringBuilder(parts[0]);
        for (int i = 1; i < parts.Length; i++)
        {
            bool isScript = i == 1 && parts[i].Length == 4;
            string capitals = parts[i].ToUpperInvariant();
            name.Append('-').Append(isScript ? capitals[0] + parts[i][1..] : capitals);
        }
        return name.ToString();
    }

    private static string CollationType(string sortOrder) => sortOrder == "phoneb" ? "phonebk" : sortOrder;

    private string Describe(string languageField)
    {
        string language = Tables.Field(Table.Cultures, Language, languageField) ?? Language;
        string region = Region is null ? null : Tables.Field(Table.Regions, Region, "RegionEnglish") ?? Region;
        return region is null ? language : $"{language} ({region})";
    }
}
