// A culture's name in its tidy form, and the way to its row of the tables.
using System.Runtime.CompilerServices;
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

    private CultureData(string name)
    {
        Name = name;
        SortName = name;
        ShownName = name;
        CollationName = Collation.NameFor(name);
        IsPredefined = name.Length == 0 || Tables.Field(Table.Cultures, name, "Name") is not null;
    }

    private CultureData(string name, string sortOrder, string settings) : this(name)
    {
        SortName = sortOrder is null ? name + settings : $"{name}_{sortOrder.ToLowerInvariant()}";
        // A name such as "en_GB" is a language with an unknown order of sorting. It is shown whole.
        ShownName += sortOrder is null || name.Contains('-') ? settings : "_" + sortOrder;
        // Of the orders that Windows has, such as "phoneb", .NET gets only these from ICU.
        CollationName += sortOrder is "stroke" or "pinyin" ? "-u-co-" + sortOrder : settings;
    }

    internal static CultureData Invariant => field ??= new CultureData("");

    internal string Name { get; }

    // With the order of sorting, if it is not the usual one: "de-DE_phoneb".
    internal string SortName { get; }

    internal string ShownName { get; }
    internal string CollationName { get; }
    internal bool IsPredefined { get; }

    internal string this[string field] => Tables.CultureField(Name, field);

    internal int Number(string field) => Tables.Number(this[field]);
    internal bool Flag(string field) => this[field] == "1";
    internal string[] List(string field) => this[field].Split('|');

    internal string DecimalSign => field ??= List("Numbers")[7];
    internal string Language => Name.Length == 0 ? this["Language"] : Name.Split('-')[0];
    internal bool IsNeutral => IsPredefined ? Flag("Neutral") : Region is null;

    internal string ParentName =>
        ShownName != Name ? Name
        : IsPredefined ? this["Parent"]
        : Name[..Math.Max(Name.LastIndexOf('-'), 0)];

    internal string EnglishName => IsPredefined ? this["English"] : new Translator(Invariant).Culture(Name, null);

    internal string NativeName => IsPredefined
        ? this["Native"]
        : new Translator(this).Culture(Name, Tables.Field(Table.Cultures, Language, "Native"));

    internal string DisplayName =>
        Name.Length > 0 && Translator.Current is { IsEnglish: false } translator ? translator.Culture(Name, null)
        : CultureInfo.CurrentUICulture.Data.Language == Language ? NativeName
        : EnglishName;

    // A language has patterns for the clock of 12 or 24 hours, of which a region where it is not at home chooses.
    internal string[] Times(string field) =>
        (this["Clock"] is string clock ? this[$"{clock}.{field}"] : null)?.Split('|') ?? List(field);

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
        if (HostLocale.IsInvariantMode)
        {
            return null;
        }
        return Tables.Field(Table.Cultures, name, "Name") is string known ? new CultureData(known) : Parse(name);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static CultureData Parse(string name)
    {
        if (!IsWellFormed(name))
        {
            return null;
        }
        string[] halves = name.Split('_');
        string[] parts = halves[0].ToLowerInvariant().Split('-');
        if (parts[0] == "x")
        {
            return Invariant;
        }
        int extension = Array.FindIndex(parts, 1, part => part.Length == 1);
        if (extension < 0)
        {
            return new CultureData(Tidy(parts), halves.Length > 1 ? halves[1] : null, settings: "");
        }
        return WithExtension(Tidy(parts[..extension]), parts[extension..]);
    }

    // Unicode's extension "u" has keys of two letters, each followed by its value: "en-US-u-kn-true".
    private static CultureData WithExtension(string name, string[] extension)
    {
        if (extension is ["u", "co", string sortOrder])
        {
            return new CultureData(name, sortOrder, settings: "");
        }
        string settings = "-" + string.Join('-', extension);
        if (extension[0] == "u" && Array.Exists(extension, part => part is [_, _] and not ("kn" or "kf")))
        {
            throw new PlatformNotSupportedException(
                $"Of the settings in '{name}{settings}', only 'kn' and 'kf' are supported, or 'co' by itself.");
        }
        return new CultureData(name, sortOrder: null, extension[0] == "u" ? settings : "");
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
}
