// A culture's comparison of text. This checks the arguments, and Collation does the work.
using System.Reflection;
using System.Runtime.Serialization;
using System.Text;

namespace System.Globalization;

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

public sealed partial class CompareInfo : IDeserializationCallback
{
    private const CompareOptions SearchOptions = CompareOptions.IgnoreCase | CompareOptions.IgnoreNonSpace |
        CompareOptions.IgnoreSymbols | CompareOptions.IgnoreKanaType | CompareOptions.IgnoreWidth;

    private const CompareOptions SortOptions = SearchOptions | CompareOptions.NumericOrdering |
        CompareOptions.StringSort;

    // Changes whenever the order of text may have. It is that of the collation's data.
    private const int CollationVersion = 0x8899;

    private readonly CultureData data;

    internal CompareInfo(CultureData data)
    {
        this.data = data;
        CollationName = data.CollationName;
    }

    public static CompareInfo GetCompareInfo(string name) => CultureInfo.GetCultureInfo(name).CompareInfo;
    public static CompareInfo GetCompareInfo(int culture) => CultureInfo.GetCultureInfo(culture).CompareInfo;
    public static CompareInfo GetCompareInfo(string name, Assembly assembly) => GetCompareInfo(name);
    public static CompareInfo GetCompareInfo(int culture, Assembly assembly) => GetCompareInfo(culture);

    public static bool IsSortable(char ch) => IsSortable([ch]);
    public static bool IsSortable(Rune value) => IsSortable(value.ToString());
    public static bool IsSortable(string text) => IsSortable(Throw.IfNull(text).AsSpan());

    public static bool IsSortable(ReadOnlySpan<char> text)
    {
        for (ReadOnlySpan<char> rest = text; !rest.IsEmpty && !HostLocale.IsInvariantMode;)
        {
            if (Rune.DecodeFromUtf16(rest, out Rune rune, out int length) != Buffers.OperationStatus.Done ||
                Rune.GetUnicodeCategory(rune) is UnicodeCategory.PrivateUse or UnicodeCategory.OtherNotAssigned)
            {
                return false;
            }
            rest = rest[length..];
        }
        return !text.IsEmpty;
    }

    internal string CollationName { get; }

    public string Name => data.SortName;
    public int LCID => data.Id;

    public SortVersion Version =>
        new(CollationVersion, new Guid(CollationVersion, 0, 0, 0, 0, 0, 0, 0, 0, (byte)(LCID >> 8), (byte)LCID));

    internal Collation With(CompareOptions options, CompareOptions allowed = SortOptions)
    {
        if ((options & ~allowed) == 0)
        {
            return new Collation(CollationName, options);
        }
        if (options is not (CompareOptions.Ordinal or CompareOptions.OrdinalIgnoreCase))
        {
            if (allowed == SortOptions && (options & CompareOptions.Ordinal) != 0)
            {
                Throw.Argument("CompareOption.Ordinal cannot be used with other options.", nameof(options));
            }
            Throw.InvalidFlags(nameof(options));
        }
        return new Collation(null, Collation.OptionsFor(options == CompareOptions.OrdinalIgnoreCase));
    }

    public int Compare(string string1, string string2) => Compare(string1, string2, CompareOptions.None);

    public int Compare(string string1, string string2, CompareOptions options) =>
        With(options).Compare(string1, string2);

    public int Compare(ReadOnlySpan<char> string1, ReadOnlySpan<char> string2, CompareOptions options = 0) =>
        With(options).Compare(string1, string2);

    public int Compare(string string1, int offset1, string string2, int offset2) =>
        Compare(string1, offset1, string2, offset2, CompareOptions.None);

    public int Compare(string string1, int offset1, string string2, int offset2, CompareOptions options) => Compare(
        string1, offset1, string1?.Length - offset1 ?? 0, string2, offset2, string2?.Length - offset2 ?? 0, options);

    public int Compare(string string1, int offset1, int length1, string string2, int offset2, int length2) =>
        Compare(string1, offset1, length1, string2, offset2, length2, CompareOptions.None);

    public int Compare(
        string string1, int offset1, int length1, string string2, int offset2, int length2, CompareOptions options) =>
        Compare(
            Part(string1, offset1, length1, nameof(string1)), Part(string2, offset2, length2, nameof(string2)),
            options);

    private static string Part(string text, int offset, int length, string name)
    {
        if ((offset | length) < 0 || offset > (text?.Length ?? 0) - length)
        {
            Throw.ArgumentOutOfRange(name, "Offset and length must refer to a position in the string.");
        }
        return text?.Substring(offset, length);
    }

    public int GetHashCode(string source, CompareOptions options) => With(options).Hash(Throw.IfNull(source));
    public int GetHashCode(ReadOnlySpan<char> source, CompareOptions options) => With(options).Hash(source);

    public SortKey GetSortKey(string source) => GetSortKey(source, CompareOptions.None);

    public SortKey GetSortKey(string source, CompareOptions options) =>
        new(this, source, options, KeyOf(Throw.IfNull(source), options));

    public int GetSortKeyLength(ReadOnlySpan<char> source, CompareOptions options = 0) => KeyOf(source, options).Length;

    public int GetSortKey(ReadOnlySpan<char> source, Span<byte> destination, CompareOptions options = 0)
    {
        byte[] key = KeyOf(source, options);
        key.AsSpan().CopyTo(destination);
        return key.Length;
    }

    private byte[] KeyOf(ReadOnlySpan<char> source, CompareOptions options)
    {
        if ((options & ~SortOptions) != 0)
        {
            Throw.InvalidFlags(nameof(options));
        }
        return With(options).SortKey(source);
    }

    public override bool Equals(object value) => value is CompareInfo other && Name == other.Name;
    public override int GetHashCode() => Name.GetHashCode();
    public override string ToString() => "CompareInfo - " + Name;
    void IDeserializationCallback.OnDeserialization(object sender) => throw new PlatformNotSupportedException();
}

public static class GlobalizationExtensions
{
    public static StringComparer GetStringComparer(this CompareInfo compareInfo, CompareOptions options) =>
        options switch
        {
            CompareOptions.Ordinal => StringComparer.Ordinal,
            CompareOptions.OrdinalIgnoreCase => StringComparer.OrdinalIgnoreCase,
            _ => new CultureAwareComparer(Throw.IfNull(compareInfo), options),
        };
}
