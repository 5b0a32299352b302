// Strings made from one other string: substrings, replacement, padding, trimming, casing and splitting.
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Text;
using static System.Runtime.CompilerServices.MethodImplOptions;

namespace System;

[Flags]
public enum StringSplitOptions
{
    None = 0,
    RemoveEmptyEntries = 1,
    TrimEntries = 2,
}

public sealed partial class String
{
    public string Substring(int startIndex) => Substring(startIndex, Length - startIndex);

    [MethodImpl(AggressiveInlining)]
    public string Substring(int startIndex, int length)
    {
        if ((startIndex | length) < 0 || length > Length - startIndex) ThrowBadSubstring(startIndex, length);
        return Part(startIndex, length);
    }

    private string Part(int start, int length) => length is > 0 and <= ShortLength && length < Length
        ? Of(ref Unsafe.Add(ref FirstChar, start), length)
        : Slice(start, length);

    [MethodImpl(InternalCall)] private extern string Slice(int start, int length);

    private void ThrowBadSubstring(int startIndex, int length)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex);
        if (startIndex > Length) Throw.ArgumentOutOfRange(nameof(startIndex), Throw.StartPastLength);
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        Throw.ArgumentOutOfRange(nameof(length), Throw.OutsideString);
    }

    public string Insert(int startIndex, string value)
    {
        ArgumentNullException.ThrowIfNull(value);
        ArgumentOutOfRangeException.ThrowIfGreaterThan((uint)startIndex, (uint)Length, nameof(startIndex));
        return Concat(Units.Slice(0, startIndex), value.Units, Units.Slice(startIndex));
    }

    public string Remove(int startIndex)
    {
        if ((uint)startIndex > (uint)Length)
            Throw.ArgumentOutOfRange(nameof(startIndex), startIndex < 0 ? Throw.NegativeStart : Throw.StartPastLength);
        return Slice(0, startIndex);
    }

    public string Remove(int startIndex, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(count, Length - startIndex);
        return Concat(Units.Slice(0, startIndex), Units.Slice(startIndex + count));
    }

    public string Replace(char oldChar, char newChar)
    {
        if (oldChar == newChar || !Contains(oldChar)) return this;
        string text = Of(ref FirstChar, Length);
        SpanSearch.Replace(text.Writable, oldChar, newChar, null);
        return text;
    }

    public string Replace(string oldValue, string newValue)
    {
        ArgumentException.ThrowIfNullOrEmpty(oldValue);
        return ReplaceAll(oldValue.Units, newValue, ignoreCase: false);
    }

    public string Replace(string oldValue, string newValue, StringComparison comparisonType) =>
        Replace(oldValue, newValue, Collation.Of(comparisonType));

    public string Replace(string oldValue, string newValue, bool ignoreCase, CultureInfo culture) =>
        Replace(oldValue, newValue, Collation.Of(culture, ignoreCase));

    private string Replace(string oldValue, string newValue, Collation collation)
    {
        ArgumentException.ThrowIfNullOrEmpty(oldValue);
        return collation.Replace(this, oldValue, newValue);
    }

    [MethodImpl(InternalCall)]
    internal extern string ReplaceAll(ReadOnlySpan<char> oldValue, ReadOnlySpan<char> newValue, bool ignoreCase);

    public string ReplaceLineEndings() => ReplaceLineEndings("\n");

    public string ReplaceLineEndings(string replacementText)
    {
        ArgumentNullException.ThrowIfNull(replacementText);
        var result = new StringBuilder(Length);
        string separator = "";
        foreach (ReadOnlySpan<char> line in Units.EnumerateLines())
        {
            result.Append(separator).Append(line);
            separator = replacementText;
        }
        return result.ToString();
    }

    public string PadLeft(int totalWidth) => PadLeft(totalWidth, ' ');
    public string PadRight(int totalWidth) => PadRight(totalWidth, ' ');
    public string PadLeft(int totalWidth, char paddingChar) => Padding(totalWidth, paddingChar) + this;
    public string PadRight(int totalWidth, char paddingChar) => this + Padding(totalWidth, paddingChar);

    private string Padding(int totalWidth, char paddingChar)
    {
        if (totalWidth < 0) ArgumentOutOfRangeException.ThrowIfNegative(totalWidth);
        return totalWidth > Length ? Repeat(paddingChar, totalWidth - Length) : "";
    }

    public string Trim() => Utf16.IsTrimmed(Units) ? this : Trimmed(default, start: true, end: true);
    public string TrimStart() => Trimmed(default, start: true, end: false);
    public string TrimEnd() => Trimmed(default, start: false, end: true);
    public string Trim(char trimChar) => Trimmed(new ReadOnlySpan<char>(in trimChar), start: true, end: true);
    public string TrimStart(char trimChar) => Trimmed(new ReadOnlySpan<char>(in trimChar), start: true, end: false);
    public string TrimEnd(char trimChar) => Trimmed(new ReadOnlySpan<char>(in trimChar), start: false, end: true);
    public string Trim(params char[] trimChars) => Trimmed(trimChars, start: true, end: true);
    public string TrimStart(params char[] trimChars) => Trimmed(trimChars, start: true, end: false);
    public string TrimEnd(params char[] trimChars) => Trimmed(trimChars, start: false, end: true);

    // An empty set stands for white space, here and in `SplitOnAny`.
    [MethodImpl(InternalCall)] private extern string Trimmed(ReadOnlySpan<char> set, bool start, bool end);

    public string ToUpper() => WithCase(upper: true, HostLocale.CurrentCasing);
    public string ToUpper(CultureInfo culture) => culture is null ? ToUpper() : culture.TextInfo.ToUpper(this);
    public string ToUpperInvariant() => WithCase(upper: true, Casing.Invariant);
    public string ToLower() => WithCase(upper: false, HostLocale.CurrentCasing);
    public string ToLower(CultureInfo culture) => culture is null ? ToLower() : culture.TextInfo.ToLower(this);
    public string ToLowerInvariant() => WithCase(upper: false, Casing.Invariant);

    [MethodImpl(InternalCall)] internal extern string WithCase(bool upper, Casing casing);

    public string[] Split(params char[] separator) => SplitOnAny(separator, int.MaxValue, 0);
    public string[] Split(params ReadOnlySpan<char> separator) => SplitOnAny(separator, int.MaxValue, 0);
    public string[] Split(char[] separator, int count) => Split(separator, count, 0);
    public string[] Split(char[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);
    public string[] Split(char separator, StringSplitOptions options = 0) => Split(separator, int.MaxValue, options);
    public string[] Split(string separator, StringSplitOptions options = 0) => Split(separator, int.MaxValue, options);
    public string[] Split(string[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);

    public string[] Split(char separator, int count, StringSplitOptions options = 0) =>
        SplitOnAny(new ReadOnlySpan<char>(in separator), count, Checked(count, options));

    public string[] Split(char[] separator, int count, StringSplitOptions options) =>
        SplitOnAny(separator, count, Checked(count, options));

    public string[] Split(string separator, int count, StringSplitOptions options = 0) =>
        SplitOnStrings(new ReadOnlySpan<string>(in separator), count, Checked(count, options));

    public string[] Split(string[] separator, int count, StringSplitOptions options) =>
        separator is null or []
            ? SplitOnAny(default, count, Checked(count, options))
            : SplitOnStrings(separator, count, Checked(count, options));

    internal static StringSplitOptions Checked(int count, StringSplitOptions options)
    {
        if (count < 0) ArgumentOutOfRangeException.ThrowIfNegative(count);
        if ((uint)options > 3) Throw.InvalidFlags(nameof(options));
        return options;
    }

    [MethodImpl(InternalCall)]
    private extern string[] SplitOnAny(ReadOnlySpan<char> set, int count, StringSplitOptions options);

    [MethodImpl(InternalCall)]
    private extern string[] SplitOnStrings(ReadOnlySpan<string> separators, int count, StringSplitOptions options);
}
