// Equality, order and hashing of strings.
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Text;
using static System.Runtime.CompilerServices.MethodImplOptions;
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System;

public enum StringComparison
{
    CurrentCulture,
    CurrentCultureIgnoreCase,
    InvariantCulture,
    InvariantCultureIgnoreCase,
    Ordinal,
    OrdinalIgnoreCase,
}

public sealed partial class String
{
    public static bool operator ==(string a, string b) => Equals(a, b);
    public static bool operator !=(string a, string b) => !Equals(a, b);

    public static bool Equals(string a, string b) =>
        (object)a == b || (a is not null && b is not null && a.Length == b.Length && HaveSameUnits(a, b));

    public bool Equals(string value) => value is not null && Length == value.Length && HaveSameUnits(this, value);
    public override bool Equals(object obj) => Equals(obj as string);
    public bool Equals(string value, StringComparison comparisonType) => Equals(this, value, comparisonType);

    public static bool Equals(string a, string b, StringComparison comparisonType) =>
        comparisonType == StringComparison.Ordinal ? Equals(a, b) : Collation.Of(comparisonType).AreEqual(a, b);

    // For strings of one length. Their headers are then alike too, so the words can be counted from their ends.
    private static unsafe bool HaveSameUnits(string a, string b)
    {
        if (a.Length > ShortLength) return SameUnits(a, b);
        var left = (byte*)Vm.AddressOf(a);
        var right = (byte*)Vm.AddressOf(b);
        for (long at = 2L * a.Length; at > 0; at -= 8)
        {
            if (*(ulong*)(left + at) != *(ulong*)(right + at)) return false;
        }
        return true;
    }

    [MethodImpl(InternalCall)] private static extern bool SameUnits(string a, string b);

    [MethodImpl(InternalCall)] private static extern int Hash(string text);

    public override int GetHashCode() =>
        Length <= ShortLength ? Utf16.HashShort(ref FirstChar, Length, 0) : Hash(this);

    public int GetHashCode(StringComparison comparisonType) => GetHashCode(Units, comparisonType);
    public static int GetHashCode(ReadOnlySpan<char> value) => Utf16.HashOf(value);

    public static int GetHashCode(ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Collation.Of(comparisonType).Hash(value);

    public int CompareTo(string strB) => Collation.Current.Compare(this, strB);

    public int CompareTo(object value) =>
        value is null or string
            ? CompareTo((string)value)
            : throw new ArgumentException("Object must be of type String.");

    public static int Compare(string strA, string strB) => Collation.Current.Compare(strA, strB);
    public static int Compare(string strA, string strB, bool ignoreCase) => Compare(strA, strB, ignoreCase, null);

    public static int Compare(string strA, string strB, bool ignoreCase, CultureInfo culture) =>
        Collation.Of(culture, ignoreCase).Compare(strA, strB);

    public static int Compare(string strA, string strB, StringComparison comparisonType) =>
        comparisonType == StringComparison.Ordinal
            ? CompareOrdinal(strA, strB)
            : Collation.Of(comparisonType).Compare(strA, strB);

    public static int Compare(string strA, string strB, CultureInfo culture, CompareOptions options) =>
        (culture ?? CultureInfo.CurrentCulture).CompareInfo.Compare(strA, strB, options);

    public static int CompareOrdinal(string strA, string strB)
    {
        if (strA is null || strB is null) return default(Collation).Compare(strA, strB);
        // .NET compares two characters at a time, so the NUL after the shorter string can take part.
        int count = Math.Max(1, Math.Min(strA.Length, strB.Length) + 1 & ~1);
        int order = Utf16.Difference(ref strA.FirstChar, ref strB.FirstChar, count);
        return order != 0 ? order : strA.Length - strB.Length;
    }

    public static int CompareOrdinal(string strA, int indexA, string strB, int indexB, int length) =>
        Compare(strA, indexA, strB, indexB, length, StringComparison.Ordinal);

    public static int Compare(string strA, int indexA, string strB, int indexB, int length) =>
        Compare(strA, indexA, strB, indexB, length, Collation.Current);

    public static int Compare(string strA, int indexA, string strB, int indexB, int length, bool ignoreCase) =>
        Compare(strA, indexA, strB, indexB, length, ignoreCase, null);

    public static int Compare(
        string strA, int indexA, string strB, int indexB, int length, bool ignoreCase, CultureInfo culture) =>
        Compare(strA, indexA, strB, indexB, length, Collation.Of(culture, ignoreCase));

    public static int Compare(
        string strA, int indexA, string strB, int indexB, int length, CultureInfo culture, CompareOptions options) =>
        Compare(strA, indexA, strB, indexB, length, (culture ?? CultureInfo.CurrentCulture).CompareInfo.With(options));

    public static int Compare(
        string strA, int indexA, string strB, int indexB, int length, StringComparison comparisonType) =>
        Compare(strA, indexA, strB, indexB, length, Collation.Of(comparisonType));

    private static int Compare(string strA, int indexA, string strB, int indexB, int length, Collation collation)
    {
        if (strA is null || strB is null) return collation.Compare(strA, strB);
        if (length < 0) ArgumentOutOfRangeException.ThrowIfNegative(length);
        return collation.Compare(
            strA.AtMost(indexA, length, nameof(indexA)), strB.AtMost(indexB, length, nameof(indexB)));
    }

    private ReadOnlySpan<char> AtMost(int index, int length, string indexName)
    {
        if ((uint)index > (uint)Length) Throw.IndexMustBeLessOrEqual(indexName);
        return Units.Slice(index, Math.Min(length, Length - index));
    }

    public bool StartsWith(char value) => Length != 0 && this[0] == value;
    public bool EndsWith(char value) => Length != 0 && this[Length - 1] == value;
    public bool StartsWith(string value) => Collation.Current.StartsWith(this, value);
    public bool EndsWith(string value) => Collation.Current.EndsWith(this, value);

    public bool StartsWith(string value, StringComparison comparisonType) =>
        Collation.Of(comparisonType).StartsWith(this, value);

    public bool EndsWith(string value, StringComparison comparisonType) =>
        Collation.Of(comparisonType).EndsWith(this, value);

    public bool StartsWith(string value, bool ignoreCase, CultureInfo culture) =>
        Collation.Of(culture, ignoreCase).StartsWith(this, value);

    public bool EndsWith(string value, bool ignoreCase, CultureInfo culture) =>
        Collation.Of(culture, ignoreCase).EndsWith(this, value);
}
