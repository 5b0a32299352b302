// Finding characters and substrings in a string.
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Text;
using static System.Runtime.CompilerServices.MethodImplOptions;

namespace System;

public sealed partial class String
{
    public bool Contains(char value) => IndexOf(value) >= 0;
    public bool Contains(string value) => Find(value, Place.First, default) >= 0;
    public bool Contains(char value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;
    public bool Contains(string value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;

    public int IndexOf(char value) =>
        Length <= ShortLength / 2 ? SpanSearch.IndexOf(Units, value) : IndexOf(this, value);

    [MethodImpl(InternalCall)] private static extern int IndexOf(string text, char value);

    public int IndexOf(char value, int startIndex) => IndexOf(value, startIndex, Length - startIndex);

    public int IndexOf(char value, int startIndex, int count) =>
        Shift(SpanSearch.IndexOf(After(startIndex, count), value), startIndex);

    public int IndexOf(char value, StringComparison comparisonType) =>
        Collation.Of(comparisonType).Find(Units, new ReadOnlySpan<char>(in value), Place.First);

    public int IndexOf(string value) => Find(value, Place.First, Collation.Current);
    public int IndexOf(string value, int startIndex) => IndexOf(value, startIndex, Length - startIndex);

    public int IndexOf(string value, int startIndex, int count) =>
        IndexOf(value, startIndex, count, StringComparison.CurrentCulture);

    public int IndexOf(string value, StringComparison comparisonType) =>
        Find(value, Place.First, Collation.Of(comparisonType));

    public int IndexOf(string value, int startIndex, StringComparison comparisonType) =>
        IndexOf(value, startIndex, Length - startIndex, comparisonType);

    public int IndexOf(string value, int startIndex, int count, StringComparison comparisonType) =>
        FindFirst(value, startIndex, count, Collation.Of(comparisonType));

    internal int FindFirst(string value, int startIndex, int count, Collation collation)
    {
        ReadOnlySpan<char> wanted = Throw.IfNull(value).Units;
        return Shift(collation.Find(After(startIndex, count), wanted, Place.First), startIndex);
    }

    private int Find(string value, Place place, Collation collation) => collation.Find(this, value, place);

    public int IndexOfAny(char[] anyOf) => IndexOfAny(anyOf, 0, Length);
    public int IndexOfAny(char[] anyOf, int startIndex) => IndexOfAny(anyOf, startIndex, Length - startIndex);

    public int IndexOfAny(char[] anyOf, int startIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(anyOf);
        return Shift(Utf16.IndexOfAny(After(startIndex, count), anyOf), startIndex);
    }

    public int LastIndexOf(char value) => Utf16.LastIndexOfAny(Units, new ReadOnlySpan<char>(in value));
    public int LastIndexOf(char value, int startIndex) => LastIndexOf(value, startIndex, startIndex + 1);

    public int LastIndexOf(char value, int startIndex, int count) =>
        LastOf(new ReadOnlySpan<char>(in value), startIndex, count);

    public int LastIndexOfAny(char[] anyOf) => LastIndexOfAny(anyOf, Length - 1, Length);
    public int LastIndexOfAny(char[] anyOf, int startIndex) => LastIndexOfAny(anyOf, startIndex, startIndex + 1);

    public int LastIndexOfAny(char[] anyOf, int startIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(anyOf);
        return LastOf(anyOf, startIndex, count);
    }

    private int LastOf(ReadOnlySpan<char> set, int startIndex, int count)
    {
        if (Length == 0) return -1;
        return Shift(Utf16.LastIndexOfAny(Before(startIndex, count), set), startIndex + 1 - count);
    }

    public int LastIndexOf(string value) => Find(value, Place.Last, Collation.Current);
    public int LastIndexOf(string value, int startIndex) => LastIndexOf(value, startIndex, startIndex + 1);

    public int LastIndexOf(string value, int startIndex, int count) =>
        LastIndexOf(value, startIndex, count, StringComparison.CurrentCulture);

    public int LastIndexOf(string value, StringComparison comparisonType) =>
        Find(value, Place.Last, Collation.Of(comparisonType));

    public int LastIndexOf(string value, int startIndex, StringComparison comparisonType) =>
        LastIndexOf(value, startIndex, startIndex + 1, comparisonType);

    public int LastIndexOf(string value, int startIndex, int count, StringComparison comparisonType) =>
        FindLast(value, startIndex, count, Collation.Of(comparisonType));

    internal int FindLast(string value, int startIndex, int count, Collation collation)
    {
        ReadOnlySpan<char> wanted = Throw.IfNull(value).Units;
        if (Length == 0 && startIndex is -1 or 0) return collation.Find(Units, wanted, Place.Last);
        if (startIndex == Length)
        {
            startIndex--;
            if (count > 0) count--;
        }
        return Shift(collation.Find(Before(startIndex, count), wanted, Place.Last), startIndex + 1 - count);
    }

    private static int Shift(int found, int offset) => found < 0 ? found : found + offset;

    private void CheckPart(int startIndex, int count)
    {
        if ((uint)startIndex > (uint)Length) Throw.IndexMustBeLessOrEqual(nameof(startIndex));
        if ((uint)count > (uint)(Length - startIndex)) Throw.CountOutOfRange(nameof(count));
    }

    private ReadOnlySpan<char> After(int startIndex, int count)
    {
        CheckPart(startIndex, count);
        return Units.Slice(startIndex, count);
    }

    // The `count` characters that end with the one at `startIndex`.
    private ReadOnlySpan<char> Before(int startIndex, int count)
    {
        if ((uint)startIndex >= (uint)Length) Throw.IndexMustBeLess(nameof(startIndex));
        if ((uint)count > (uint)startIndex + 1) Throw.CountOutOfRange(nameof(count));
        return Units.Slice(startIndex + 1 - count, count);
    }
}
