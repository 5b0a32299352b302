// Classes and cases of characters. ASCII is decided inline, the rest by the Unicode tables.
using System.Globalization;
using System.Runtime.CompilerServices;
using static System.Runtime.CompilerServices.MethodImplOptions;

namespace System;

public readonly partial struct Char
{
    public static bool IsAscii(char c) => c < 0x80;
    public static bool IsAsciiDigit(char c) => (uint)(c - '0') <= 9;
    public static bool IsAsciiLetter(char c) => (uint)((c | 0x20) - 'a') < 26;
    public static bool IsAsciiLetterLower(char c) => (uint)(c - 'a') < 26;
    public static bool IsAsciiLetterUpper(char c) => (uint)(c - 'A') < 26;
    public static bool IsAsciiLetterOrDigit(char c) => IsAsciiLetter(c) || IsAsciiDigit(c);
    public static bool IsAsciiHexDigit(char c) => IsAsciiDigit(c) || (uint)((c | 0x20) - 'a') < 6;
    public static bool IsAsciiHexDigitLower(char c) => IsAsciiDigit(c) || (uint)(c - 'a') < 6;
    public static bool IsAsciiHexDigitUpper(char c) => IsAsciiDigit(c) || (uint)(c - 'A') < 6;

    public static bool IsBetween(char c, char minInclusive, char maxInclusive) =>
        (uint)(c - minInclusive) <= (uint)(maxInclusive - minInclusive);

    [MethodImpl(AggressiveInlining)]
    public static bool IsDigit(char c) => c < 0x80 ? IsAsciiDigit(c) : Categories.Digit.Has(c);

    [MethodImpl(AggressiveInlining)]
    public static bool IsLetter(char c) => c < 0x80 ? IsAsciiLetter(c) : Categories.Letter.Has(c);

    [MethodImpl(AggressiveInlining)]
    public static bool IsLetterOrDigit(char c) =>
        c < 0x80 ? IsAsciiLetterOrDigit(c) : (Categories.Letter | Categories.Digit).Has(c);

    [MethodImpl(AggressiveInlining)]
    public static bool IsUpper(char c) => c < 0x80 ? IsAsciiLetterUpper(c) : Categories.Upper.Has(c);

    [MethodImpl(AggressiveInlining)]
    public static bool IsLower(char c) => c < 0x80 ? IsAsciiLetterLower(c) : Categories.Lower.Has(c);

    [MethodImpl(AggressiveInlining)]
    public static bool IsWhiteSpace(char c) =>
        c < 0x80 ? c == ' ' || (uint)(c - '\t') <= '\r' - '\t' : c == 0x85 || Categories.Separator.Has(c);

    public static bool IsControl(char c) => c < 0x20 || (uint)(c - 0x7F) <= 0x20;
    public static bool IsNumber(char c) => Categories.Number.Has(c);
    public static bool IsPunctuation(char c) => Categories.Punctuation.Has(c);
    public static bool IsSeparator(char c) => Categories.Separator.Has(c);
    public static bool IsSymbol(char c) => Categories.Symbol.Has(c);
    public static UnicodeCategory GetUnicodeCategory(char c) => CharUnicodeInfo.CategoryOf(c);
    public static double GetNumericValue(char c) => CharUnicodeInfo.NumericValueOf(c);

    public static bool IsDigit(string s, int index) => Categories.Digit.Has(CodePointAt(s, index));
    public static bool IsLetter(string s, int index) => Categories.Letter.Has(CodePointAt(s, index));
    public static bool IsLetterOrDigit(string s, int index) => IsLetter(s, index) || IsDigit(s, index);
    public static bool IsUpper(string s, int index) => Categories.Upper.Has(CodePointAt(s, index));
    public static bool IsLower(string s, int index) => Categories.Lower.Has(CodePointAt(s, index));
    public static bool IsWhiteSpace(string s, int index) => IsWhiteSpace(At(s, index));
    public static bool IsControl(string s, int index) => IsControl(At(s, index));
    public static bool IsNumber(string s, int index) => Categories.Number.Has(CodePointAt(s, index));
    public static bool IsPunctuation(string s, int index) => Categories.Punctuation.Has(CodePointAt(s, index));
    public static bool IsSeparator(string s, int index) => IsSeparator(At(s, index));
    public static bool IsSymbol(string s, int index) => Categories.Symbol.Has(CodePointAt(s, index));
    public static double GetNumericValue(string s, int index) => CharUnicodeInfo.GetNumericValue(s, index);

    public static UnicodeCategory GetUnicodeCategory(string s, int index) =>
        CharUnicodeInfo.GetUnicodeCategory(s, index);

    // Within ASCII, cultures differ only about the letter i.
    [MethodImpl(AggressiveInlining)]
    public static char ToUpper(char c) =>
        c is >= (char)0x80 or 'i' ? InCurrentCase(c, upper: true) : IsAsciiLetterLower(c) ? (char)(c - 0x20) : c;

    [MethodImpl(AggressiveInlining)]
    public static char ToLower(char c) =>
        c is >= (char)0x80 or 'I' ? InCurrentCase(c, upper: false) : IsAsciiLetterUpper(c) ? (char)(c + 0x20) : c;

    [MethodImpl(NoInlining)]
    private static char InCurrentCase(char c, bool upper) =>
        (char)CharUnicodeInfo.WithCase(c, upper, HostLocale.CurrentCasing);

    [MethodImpl(AggressiveInlining)]
    public static char ToUpperInvariant(char c) =>
        (char)(IsAsciiLetterLower(c) ? c - 0x20 : c < 0x80 ? c : CharUnicodeInfo.WithCase(c, upper: true));

    [MethodImpl(AggressiveInlining)]
    public static char ToLowerInvariant(char c) =>
        (char)(IsAsciiLetterUpper(c) ? c + 0x20 : c < 0x80 ? c : CharUnicodeInfo.WithCase(c, upper: false));

    public static char ToUpper(char c, CultureInfo culture) => Throw.IfNull(culture).TextInfo.ToUpper(c);
    public static char ToLower(char c, CultureInfo culture) => Throw.IfNull(culture).TextInfo.ToLower(c);
}
