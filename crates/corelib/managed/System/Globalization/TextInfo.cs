// How a culture changes the case of letters, and what else it does with text.
using System.Runtime.Serialization;
using System.Text;

namespace System.Globalization;

// As Casing in src/text/unicode.rs.
internal enum Casing { Invariant, Linguistic, Turkic }

public sealed class TextInfo : ICloneable, IDeserializationCallback
{
    private const Categories WordSeparators = Categories.Separator | Categories.Punctuation | Categories.Symbol |
        (Categories)(0b11 << (int)UnicodeCategory.Control);

    private readonly CultureData data;

    internal TextInfo(CultureData data, bool isReadOnly)
    {
        this.data = data;
        IsReadOnly = isReadOnly;
        Casing = CasingOf(data.Name);
    }

    internal static Casing CasingOf(string culture) =>
        culture.Length == 0 ? Casing.Invariant
        : culture is ['t', 'r'] or ['t', 'r', '-', ..] or ['a', 'z'] or ['a', 'z', '-', ..] ? Casing.Turkic
        : Casing.Linguistic;

    internal Casing Casing { get; }

    public bool IsReadOnly { get; private set; }
    public string CultureName => data.SortName;
    public int LCID => data.Id;
    public bool IsRightToLeft => data.Flag("RightToLeft");
    public int ANSICodePage => CodePage(0);
    public int OEMCodePage => CodePage(1);
    public int MacCodePage => CodePage(2);
    public int EBCDICCodePage => CodePage(3);

    public string ListSeparator
    {
        get => field ??= data["ListSeparator"];
        set => field = CultureInfo.Assignable(value, IsReadOnly);
    }

    private int CodePage(int kind) => Tables.Number(data.List("CodePages")[kind]);

    public char ToUpper(char c) => (char)CharUnicodeInfo.WithCase(c, upper: true, Casing);
    public char ToLower(char c) => (char)CharUnicodeInfo.WithCase(c, upper: false, Casing);
    public string ToUpper(string str) => Throw.IfNull(str).WithCase(upper: true, Casing);
    public string ToLower(string str) => Throw.IfNull(str).WithCase(upper: false, Casing);

    // A word with no lower-case letter is taken for an acronym and kept. What follows an apostrophe is never kept.
    public string ToTitleCase(string str)
    {
        var result = new StringBuilder(Throw.IfNull(str).Length);
        int at = 0;
        while (at < str.Length)
        {
            if (!char.IsLetter(str, at))
            {
                result.Append(str[at++]);
                continue;
            }
            bool hasLower = char.IsLower(str, at);
            int start = at + AppendInitial(result, str, at);
            for (at = start; at < str.Length && (str[at] == '\'' || !IsSeparator(str, at)); at++)
            {
                if (str[at] == '\'')
                {
                    result.Append(hasLower ? ToLower(str[start..at]) : str[start..at]);
                    start = at;
                }
                hasLower |= str[at] == '\'' || char.IsLower(str, at);
            }
            result.Append(hasLower ? ToLower(str[start..at]) : str[start..at]);
        }
        return result.ToString();
    }

    private static bool IsSeparator(string text, int at) => WordSeparators.Has(char.CodePointAt(text, at));

    // Gives the number of characters that the initial took up.
    private int AppendInitial(StringBuilder result, string text, int at)
    {
        bool isDutchDigraph = text[at] is 'i' or 'I' && text.AsSpan(at + 1) is ['j' or 'J', ..] &&
            data.Language == "nl";
        if (isDutchDigraph || char.IsHighSurrogate(text[at]))
        {
            result.Append(ToUpper(text.Substring(at, 2)));
            return 2;
        }
        // Four letters of Serbo-Croatian have a title case between their capital and small forms.
        char capital = ToUpper(text[at]);
        result.Append(capital is 'Ǆ' or 'Ǉ' or 'Ǌ' or 'Ǳ' ? (char)(capital + 1) : capital);
        return 1;
    }

    public object Clone() => Copy(isReadOnly: false);

    public static TextInfo ReadOnly(TextInfo textInfo) =>
        Throw.IfNull(textInfo).IsReadOnly ? textInfo : textInfo.Copy(isReadOnly: true);

    private TextInfo Copy(bool isReadOnly)
    {
        var copy = (TextInfo)MemberwiseClone();
        copy.IsReadOnly = isReadOnly;
        return copy;
    }

    public override bool Equals(object obj) => obj is TextInfo other && CultureName == other.CultureName;
    public override int GetHashCode() => CultureName.GetHashCode();
    public override string ToString() => "TextInfo - " + data.Name;
    void IDeserializationCallback.OnDeserialization(object sender) => throw new PlatformNotSupportedException();
}
