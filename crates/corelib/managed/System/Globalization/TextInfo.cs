// Casing and comparison in the invariant culture.
using System.Text;

namespace System.Globalization;

public sealed class TextInfo
{
    private TextInfo() { }

    internal static TextInfo Invariant => field ??= new TextInfo();

    public string CultureName => "";
    public string ListSeparator => ",";
    public bool IsRightToLeft => false;

    public char ToUpper(char c) => char.ToUpper(c);
    public char ToLower(char c) => char.ToLower(c);
    public string ToUpper(string str) => Throw.IfNull(str).ToUpper();
    public string ToLower(string str) => Throw.IfNull(str).ToLower();
    public override string ToString() => "TextInfo - ";

    // A word with no lower-case letter is taken for an acronym and kept.
    public string ToTitleCase(string str)
    {
        const Categories separators = Categories.Separator | Categories.Punctuation | Categories.Symbol |
            (Categories)(0b11 << (int)UnicodeCategory.Control);
        char[] result = Throw.IfNull(str).ToCharArray();
        for (int at = 0; at < str.Length; at++)
        {
            if (!char.IsLetter(str[at])) continue;
            int start = at;
            bool hasLower = false;
            for (; at < str.Length && (str[at] == '\'' || !separators.Has(str[at])); at++)
                hasLower |= char.IsLower(str[at]);
            result[start] = char.ToUpper(str[start]);
            for (int i = start + 1; hasLower && i < at; i++) result[i] = char.ToLower(str[i]);
        }
        return new string(result);
    }
}

[Flags]
public enum CompareOptions
{
    None = 0,
    IgnoreCase = 1,
    IgnoreNonSpace = 2,
    IgnoreSymbols = 4,
    IgnoreKanaType = 8,
    IgnoreWidth = 16,
    NumericOrdering = 32,
    OrdinalIgnoreCase = 0x10000000,
    StringSort = 0x20000000,
    Ordinal = 0x40000000,
}

public sealed class CompareInfo
{
    private CompareInfo() { }

    internal static CompareInfo Invariant => field ??= new CompareInfo();

    internal static bool IgnoresCase(CompareOptions options) =>
        (options & (CompareOptions.IgnoreCase | CompareOptions.OrdinalIgnoreCase)) != 0;

    private static StringComparison ComparisonFor(CompareOptions options) =>
        IgnoresCase(options) ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;

    public static CompareInfo GetCompareInfo(string name) => CultureInfo.GetCultureInfo(name).CompareInfo;

    public string Name => "";

    public int Compare(string string1, string string2) => string.Compare(string1, string2);

    public int Compare(string string1, string string2, CompareOptions options) =>
        string.Compare(string1, string2, IgnoresCase(options));

    public int Compare(ReadOnlySpan<char> string1, ReadOnlySpan<char> string2, CompareOptions options = 0) =>
        Utf16.Compare(string1, string2, IgnoresCase(options));

    public int IndexOf(string source, string value) => IndexOf(source, value, CompareOptions.None);
    public int LastIndexOf(string source, string value) => LastIndexOf(source, value, CompareOptions.None);
    public bool IsPrefix(string source, string prefix) => IsPrefix(source, prefix, CompareOptions.None);
    public bool IsSuffix(string source, string suffix) => IsSuffix(source, suffix, CompareOptions.None);

    public int IndexOf(string source, string value, CompareOptions options) =>
        Throw.IfNull(source).IndexOf(value, ComparisonFor(options));

    public int IndexOf(string source, string value, int startIndex, CompareOptions options) =>
        Throw.IfNull(source).IndexOf(value, startIndex, ComparisonFor(options));

    public int LastIndexOf(string source, string value, CompareOptions options) =>
        Throw.IfNull(source).LastIndexOf(value, ComparisonFor(options));

    public bool IsPrefix(string source, string prefix, CompareOptions options) =>
        Throw.IfNull(source).StartsWith(prefix, ComparisonFor(options));

    public bool IsSuffix(string source, string suffix, CompareOptions options) =>
        Throw.IfNull(source).EndsWith(suffix, ComparisonFor(options));

    public int GetHashCode(string source, CompareOptions options) =>
        Throw.IfNull(source).GetHashCode(ComparisonFor(options));
}
