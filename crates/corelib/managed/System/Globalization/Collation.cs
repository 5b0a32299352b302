// A way to compare text: by the rules of a culture, or by code unit. src/globalization/collation.rs does the work.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Text;

namespace System.Globalization;

// Where a search looks. As Place in src/globalization/collation.rs.
internal enum Place { First, Last, Start, End }

// The name is a language tag, empty for the root collation, or null to compare by code unit.
internal readonly struct Collation(string name, CompareOptions options)
{
    internal string Name => name;
    internal CompareOptions Options => options;

    internal static Collation Current => new(HostLocale.CurrentCollation, CompareOptions.None);

    internal static string NameFor(string culture) => HostLocale.IsInvariantMode ? null : culture;

    internal static CompareOptions OptionsFor(bool ignoreCase) =>
        ignoreCase ? CompareOptions.IgnoreCase : CompareOptions.None;

    internal static Collation Of(CultureInfo culture, bool ignoreCase) =>
        new(culture is null ? HostLocale.CurrentCollation : culture.CompareInfo.CollationName, OptionsFor(ignoreCase));

    internal static Collation Of(StringComparison comparisonType)
    {
        CompareOptions options = OptionsFor(Utf16.IgnoresCase(comparisonType));
        return new Collation(comparisonType >= StringComparison.Ordinal ? null : NameOf(comparisonType), options);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static string NameOf(StringComparison comparisonType) =>
        comparisonType < StringComparison.InvariantCulture ? HostLocale.CurrentCollation : NameFor("");

    // The collation of one of the library's own comparers, with which the natives can sort.
    internal static bool TryOf(IComparer<string> comparer, out Collation collation)
    {
        bool isDefault = Natural.NullIfDefault(comparer) is null;
        collation = isDefault ? Current : (comparer as CollatingComparer)?.Collation ?? default;
        return isDefault || comparer is CollatingComparer;
    }

    // Null sorts first.
    internal int Compare(string left, string right) => Order(name, options, left, right);
    internal int Compare(ReadOnlySpan<char> left, ReadOnlySpan<char> right) => Order(name, options, left, right);
    internal byte[] SortKey(ReadOnlySpan<char> text) => SortKey(name, options, text);

    private bool IsOrdinal => name is null && options == CompareOptions.None;
    private bool IsOrdinalIgnoringCase => name is null && options == CompareOptions.IgnoreCase;

    internal int Hash(ReadOnlySpan<char> text) =>
        IsOrdinal ? Utf16.HashOf(text)
        : IsOrdinalIgnoringCase ? Utf16.HashIgnoringCase(text)
        : Hash(name, options, text);

    internal bool AreEqual(string left, string right) =>
        IsOrdinalIgnoringCase && left is not null && right is not null
            ? (object)left == right || Utf16.AreEqualIgnoringCase(left.Units, right.Units)
            : Compare(left, right) == 0;

    // Where the match starts, or -1. It need not be as long as `wanted`.
    internal int Find(ReadOnlySpan<char> text, ReadOnlySpan<char> wanted, Place place, out int length) =>
        Find(name, options, text, wanted, place, out length);

    internal int Find(ReadOnlySpan<char> text, ReadOnlySpan<char> wanted, Place place) =>
        Find(name, options, text, wanted, place, out _);

    // For whole strings, which is the commonest use and needs no spans.
    internal int Find(string text, string value, Place place) =>
        IsOrdinal && place == Place.First && text?.Length <= string.ShortLength && value is { Length: > 0 }
            ? Utf16.FindShort(text.Units, value.Units)
            : Find(name, options, text, value, place);

    // Most of these tests fail at their first character, which needs no native.
    internal bool StartsWith(string text, string value) =>
        !(text is [char one, ..] && value is [char other, ..] && AreUnlike(one, other)) &&
        (IsOrdinal && value is not null ? text.Units.StartsWith(value.Units) : Find(text, value, Place.Start) >= 0);

    internal bool EndsWith(string text, string value) =>
        !(text is [.., char one] && value is [.., char other] && AreUnlike(one, other)) &&
        (IsOrdinal && value is not null ? text.Units.EndsWith(value.Units) : Find(text, value, Place.End) >= 0);

    // With nothing ignored, no language takes one printable character of ASCII for another.
    private bool AreUnlike(char one, char other) =>
        one != other && options == CompareOptions.None && char.IsBetween(one, ' ', '~') &&
        char.IsBetween(other, ' ', '~');

    internal string Replace(string text, string oldValue, string newValue)
    {
        if (name is null)
        {
            return text.ReplaceAll(oldValue, newValue, options == CompareOptions.IgnoreCase);
        }
        var result = new StringBuilder();
        ReadOnlySpan<char> rest = text;
        while (Find(rest, oldValue, Place.First, out int length) is int start and >= 0 && length > 0)
        {
            result.Append(rest[..start]).Append(newValue);
            rest = rest[(start + length)..];
        }
        return rest.Length == text.Length ? text : result.Append(rest).ToString();
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int Order(string name, CompareOptions options, string left, string right);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int Order(
        string name, CompareOptions options, ReadOnlySpan<char> left, ReadOnlySpan<char> right);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int Hash(string name, CompareOptions options, ReadOnlySpan<char> text);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern byte[] SortKey(string name, CompareOptions options, ReadOnlySpan<char> text);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int Find(string name, CompareOptions options, string text, string value, Place place);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int Find(
        string name, CompareOptions options, ReadOnlySpan<char> text, ReadOnlySpan<char> wanted, Place place,
        out int length);
}
