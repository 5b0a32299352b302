// Equality, order and hashing of strings. Under invariant globalization every comparison is ordinal.
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using static System.Runtime.CompilerServices.MethodImplOptions;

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
        (object)a == b || (a is not null && b is not null && a.Length == b.Length && SameUnits(a, b));

    public bool Equals(string value) => value is not null && Length == value.Length && SameUnits(this, value);
    public override bool Equals(object obj) => Equals(obj as string);
    public bool Equals(string value, StringComparison comparisonType) => Equals(this, value, comparisonType);

    public static bool Equals(string a, string b, StringComparison comparisonType) =>
        Utf16.IgnoresCase(comparisonType) ? Order(a, b, ignoreCase: true) == 0 : Equals(a, b);

    [MethodImpl(InternalCall)] private static extern bool SameUnits(string a, string b);

    // Null sorts first.
    [MethodImpl(InternalCall)] internal static extern int Order(string a, string b, bool ignoreCase);

    [MethodImpl(InternalCall)] private static extern int Hash(string text);

    public override int GetHashCode() => Hash(this);
    public int GetHashCode(StringComparison comparisonType) => GetHashCode(Units, comparisonType);
    public static int GetHashCode(ReadOnlySpan<char> value) => Utf16.Hash(value, ignoreCase: false);

    public static int GetHashCode(ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Utf16.Hash(value, Utf16.IgnoresCase(comparisonType));

    public int CompareTo(string strB) => Order(this, strB, ignoreCase: false);

    public int CompareTo(object value) =>
        value is null or string
            ? CompareTo((string)value)
            : throw new ArgumentException("Object must be of type String.");

    public static int Compare(string strA, string strB) => Order(strA, strB, ignoreCase: false);
    public static int Compare(string strA, string strB, bool ignoreCase) => Order(strA, strB, ignoreCase);

    public static int Compare(string strA, string strB, bool ignoreCase, CultureInfo culture) =>
        Order(strA, strB, ignoreCase);

    public static int Compare(string strA, string strB, StringComparison comparisonType) =>
        comparisonType == StringComparison.Ordinal
            ? CompareOrdinal(strA, strB)
            : Order(strA, strB, Utf16.IgnoresCase(comparisonType));

    public static int Compare(string strA, string strB, CultureInfo culture, CompareOptions options) =>
        Order(strA, strB, CompareInfo.IgnoresCase(options));

    public static int CompareOrdinal(string strA, string strB)
    {
        if (strA is null || strB is null) return Order(strA, strB, ignoreCase: false);
        // .NET compares two characters at a time, so the NUL after the shorter string can take part.
        int count = Math.Max(1, Math.Min(strA.Length, strB.Length) + 1 & ~1);
        int order = Utf16.Compare(
            MemoryMarshal.CreateSpan(
                ref strA.FirstChar, count), MemoryMarshal.CreateSpan(ref strB.FirstChar, count), false);
        return order != 0 ? order : strA.Length - strB.Length;
    }

    public static int CompareOrdinal(string strA, int indexA, string strB, int indexB, int length) =>
        Compare(strA, indexA, strB, indexB, length, ignoreCase: false);

    public static int Compare(string strA, int indexA, string strB, int indexB, int length) =>
        Compare(strA, indexA, strB, indexB, length, ignoreCase: false);

    public static int Compare(
        string strA, int indexA, string strB, int indexB, int length, bool ignoreCase, CultureInfo culture) =>
        Compare(strA, indexA, strB, indexB, length, ignoreCase);

    public static int Compare(
        string strA, int indexA, string strB, int indexB, int length, CultureInfo culture, CompareOptions options) =>
        Compare(strA, indexA, strB, indexB, length, CompareInfo.IgnoresCase(options));

    public static int Compare(
        string strA, int indexA, string strB, int indexB, int length, StringComparison comparisonType) =>
        Compare(strA, indexA, strB, indexB, length, Utf16.IgnoresCase(comparisonType));

    public static int Compare(string strA, int indexA, string strB, int indexB, int length, bool ignoreCase)
    {
        if (strA is null || strB is null) return Order(strA, strB, ignoreCase);
        if (length < 0) ArgumentOutOfRangeException.ThrowIfNegative(length);
        return Utf16.Compare(
            strA.AtMost(indexA, length, nameof(indexA)), strB.AtMost(indexB, length, nameof(indexB)), ignoreCase);
    }

    private ReadOnlySpan<char> AtMost(int index, int length, string indexName)
    {
        if ((uint)index > (uint)Length) Throw.IndexMustBeLessOrEqual(indexName);
        return Units.Slice(index, Math.Min(length, Length - index));
    }

    public bool StartsWith(char value) => Length != 0 && this[0] == value;
    public bool EndsWith(char value) => Length != 0 && this[Length - 1] == value;
    public bool StartsWith(string value) => HasAffix(value, atEnd: false, ignoreCase: false);
    public bool EndsWith(string value) => HasAffix(value, atEnd: true, ignoreCase: false);

    public bool StartsWith(string value, StringComparison comparisonType) =>
        HasAffix(value, atEnd: false, Utf16.IgnoresCase(comparisonType));

    public bool EndsWith(string value, StringComparison comparisonType) =>
        HasAffix(value, atEnd: true, Utf16.IgnoresCase(comparisonType));

    public bool StartsWith(string value, bool ignoreCase, CultureInfo culture) =>
        HasAffix(value, atEnd: false, ignoreCase);

    public bool EndsWith(string value, bool ignoreCase, CultureInfo culture) =>
        HasAffix(value, atEnd: true, ignoreCase);

    [MethodImpl(InternalCall)] private extern bool HasAffix(string value, bool atEnd, bool ignoreCase);
}
