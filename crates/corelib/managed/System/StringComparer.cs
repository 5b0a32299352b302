// String comparers. Under invariant globalization they differ only in whether they ignore case.
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace System;

public abstract class StringComparer : IComparer, IEqualityComparer, IComparer<string>, IEqualityComparer<string>
{
    private static StringComparer exact, ignoringCase;

    public static StringComparer Ordinal => exact ??= new OrdinalComparer(ignoreCase: false);
    public static StringComparer OrdinalIgnoreCase => ignoringCase ??= new OrdinalComparer(ignoreCase: true);
    public static StringComparer InvariantCulture => Ordinal;
    public static StringComparer InvariantCultureIgnoreCase => OrdinalIgnoreCase;
    public static StringComparer CurrentCulture => Ordinal;
    public static StringComparer CurrentCultureIgnoreCase => OrdinalIgnoreCase;

    public static StringComparer FromComparison(StringComparison comparisonType) =>
        Utf16.IgnoresCase(comparisonType) ? OrdinalIgnoreCase : Ordinal;

    public static StringComparer Create(CultureInfo culture, bool ignoreCase)
    {
        ArgumentNullException.ThrowIfNull(culture);
        return ignoreCase ? OrdinalIgnoreCase : Ordinal;
    }

    public static StringComparer Create(CultureInfo culture, CompareOptions options) =>
        Create(culture, CompareInfo.IgnoresCase(options));

    public abstract int Compare(string x, string y);
    public abstract bool Equals(string x, string y);
    public abstract int GetHashCode(string obj);

    public int Compare(object x, object y) =>
        x is string a && y is string b ? Compare(a, b) : Comparer.Default.Compare(x, y);

    public new bool Equals(object x, object y) => x is string a && y is string b ? Equals(a, b) : object.Equals(x, y);
    public int GetHashCode(object obj) => obj is string text ? GetHashCode(text) : Throw.IfNull(obj).GetHashCode();
}

internal sealed class OrdinalComparer(bool ignoreCase)
    : StringComparer, IAlternateEqualityComparer<ReadOnlySpan<char>, string>
{
    public override int Compare(string x, string y) => string.Order(x, y, ignoreCase);
    public override bool Equals(string x, string y) => string.Order(x, y, ignoreCase) == 0;
    public override int GetHashCode(string obj) => Utf16.Hash(Throw.IfNull(obj).Units, ignoreCase);

    public string Create(ReadOnlySpan<char> span) => new(span);
    public int GetHashCode(ReadOnlySpan<char> span) => Utf16.Hash(span, ignoreCase);

    public bool Equals(ReadOnlySpan<char> span, string other) =>
        other is not null && Utf16.Compare(span, other, ignoreCase) == 0;
}
