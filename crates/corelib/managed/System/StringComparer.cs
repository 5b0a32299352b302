// String comparers: by code unit, or by the rules of a culture.
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace System;

public abstract class StringComparer : IComparer, IEqualityComparer, IComparer<string>, IEqualityComparer<string>
{
    public static StringComparer Ordinal => field ??= new OrdinalCaseSensitiveComparer();
    public static StringComparer OrdinalIgnoreCase => field ??= new OrdinalIgnoreCaseComparer();
    public static StringComparer InvariantCulture => field ??= Create(CultureInfo.InvariantCulture, false);
    public static StringComparer InvariantCultureIgnoreCase => field ??= Create(CultureInfo.InvariantCulture, true);
    public static StringComparer CurrentCulture => Create(CultureInfo.CurrentCulture, false);
    public static StringComparer CurrentCultureIgnoreCase => Create(CultureInfo.CurrentCulture, true);

    public static StringComparer FromComparison(StringComparison comparisonType)
    {
        bool ignoreCase = Utf16.IgnoresCase(comparisonType);
        return comparisonType switch
        {
            >= StringComparison.Ordinal => ignoreCase ? OrdinalIgnoreCase : Ordinal,
            >= StringComparison.InvariantCulture => ignoreCase ? InvariantCultureIgnoreCase : InvariantCulture,
            _ => Create(CultureInfo.CurrentCulture, ignoreCase),
        };
    }

    public static StringComparer Create(CultureInfo culture, bool ignoreCase) =>
        Create(culture, Collation.OptionsFor(ignoreCase));

    public static StringComparer Create(CultureInfo culture, CompareOptions options) =>
        new CultureAwareComparer(Throw.IfNull(culture).CompareInfo, options);

    public static bool IsWellKnownOrdinalComparer(IEqualityComparer<string> comparer, out bool ignoreCase)
    {
        ignoreCase = comparer is OrdinalIgnoreCaseComparer;
        return ignoreCase || comparer is OrdinalCaseSensitiveComparer || comparer == EqualityComparer<string>.Default;
    }

    public static bool IsWellKnownCultureAwareComparer(
        IEqualityComparer<string> comparer, out CompareInfo compareInfo, out CompareOptions compareOptions)
    {
        var known = comparer as CultureAwareComparer;
        compareInfo = known?.CompareInfo;
        compareOptions = known?.Collation.Options ?? CompareOptions.None;
        return known is not null;
    }

    public abstract int Compare(string x, string y);
    public abstract bool Equals(string x, string y);
    public abstract int GetHashCode(string obj);

    public int Compare(object x, object y) =>
        x is string a && y is string b ? Compare(a, b) : Comparer.Default.Compare(x, y);

    public new bool Equals(object x, object y) => x is string a && y is string b ? Equals(a, b) : object.Equals(x, y);
    public int GetHashCode(object obj) => obj is string text ? GetHashCode(text) : Throw.IfNull(obj).GetHashCode();
}

internal abstract class CollatingComparer(Collation collation)
    : StringComparer, IAlternateEqualityComparer<ReadOnlySpan<char>, string>
{
    internal Collation Collation { get; } = collation;

    public override int Compare(string x, string y) => Collation.Compare(x, y);
    public override bool Equals(string x, string y) => Collation.AreEqual(x, y);
    public override int GetHashCode(string obj) => Collation.Hash(Throw.IfNull(obj).Units);

    public string Create(ReadOnlySpan<char> span) => new(span);
    public int GetHashCode(ReadOnlySpan<char> span) => Collation.Hash(span);

    public bool Equals(ReadOnlySpan<char> span, string other) =>
        other is not null && Collation.Compare(span, other) == 0;
}

internal sealed class OrdinalCaseSensitiveComparer() : CollatingComparer(default)
{
    public override int Compare(string x, string y) => string.CompareOrdinal(x, y);
    public override bool Equals(string x, string y) => x == y;
    public override int GetHashCode(string obj) => Throw.IfNull(obj).GetHashCode();
}

internal sealed class OrdinalIgnoreCaseComparer() : CollatingComparer(new Collation(null, CompareOptions.IgnoreCase));

internal sealed class CultureAwareComparer(CompareInfo compareInfo, CompareOptions options)
    : CollatingComparer(compareInfo.With(options))
{
    internal CompareInfo CompareInfo => compareInfo;

    public override bool Equals(object obj) =>
        obj is CultureAwareComparer other && compareInfo.Equals(other.CompareInfo) &&
        Collation.Options == other.Collation.Options;

    public override int GetHashCode() => compareInfo.GetHashCode() ^ (int)Collation.Options;
}
