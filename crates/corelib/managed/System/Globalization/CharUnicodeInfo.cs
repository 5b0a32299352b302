// Unicode properties of code points.
using System.Runtime.CompilerServices;
using static System.Runtime.CompilerServices.MethodImplOptions;

namespace System.Globalization;

public enum UnicodeCategory
{
    UppercaseLetter, LowercaseLetter, TitlecaseLetter, ModifierLetter, OtherLetter,
    NonSpacingMark, SpacingCombiningMark, EnclosingMark,
    DecimalDigitNumber, LetterNumber, OtherNumber,
    SpaceSeparator, LineSeparator, ParagraphSeparator,
    Control, Format, Surrogate, PrivateUse,
    ConnectorPunctuation, DashPunctuation, OpenPunctuation, ClosePunctuation, InitialQuotePunctuation,
    FinalQuotePunctuation, OtherPunctuation,
    MathSymbol, CurrencySymbol, ModifierSymbol, OtherSymbol,
    OtherNotAssigned,
}

// A set of categories: bit n stands for the UnicodeCategory with value n.
[Flags]
internal enum Categories
{
    Upper = 1 << UnicodeCategory.UppercaseLetter,
    Lower = 1 << UnicodeCategory.LowercaseLetter,
    Letter = 0b11111 << UnicodeCategory.UppercaseLetter,
    Mark = 0b111 << UnicodeCategory.NonSpacingMark,
    Digit = 1 << UnicodeCategory.DecimalDigitNumber,
    Number = 0b111 << UnicodeCategory.DecimalDigitNumber,
    Separator = 0b111 << UnicodeCategory.SpaceSeparator,
    Other = 0b1111 << UnicodeCategory.Control | 1 << UnicodeCategory.OtherNotAssigned,
    Punctuation = 0b1111111 << UnicodeCategory.ConnectorPunctuation,
    Symbol = 0b1111 << UnicodeCategory.MathSymbol,
}

public static class CharUnicodeInfo
{
    [MethodImpl(InternalCall)] internal static extern UnicodeCategory CategoryOf(int codePoint);
    [MethodImpl(InternalCall)] private static extern double NumericValueOf(int codePoint, out bool isDigit);

    [MethodImpl(InternalCall)]
    internal static extern int WithCase(int codePoint, bool upper, Casing casing = Casing.Invariant);

    internal static double NumericValueOf(int codePoint) => NumericValueOf(codePoint, out _);

    private static int DigitValueOf(int codePoint) =>
        NumericValueOf(codePoint, out bool isDigit) is var value && isDigit ? (int)value : -1;

    internal static bool Has(this Categories set, int codePoint) => ((int)set >> (int)CategoryOf(codePoint) & 1) != 0;

    public static UnicodeCategory GetUnicodeCategory(char ch) => CategoryOf(ch);
    public static UnicodeCategory GetUnicodeCategory(string s, int index) => CategoryOf(char.CodePointAt(s, index));

    public static UnicodeCategory GetUnicodeCategory(int codePoint) =>
        (uint)codePoint <= 0x10FFFF ? CategoryOf(codePoint) : throw new ArgumentOutOfRangeException(nameof(codePoint));

    public static double GetNumericValue(char ch) => NumericValueOf(ch);
    public static double GetNumericValue(string s, int index) => NumericValueOf(char.CodePointAt(s, index));
    public static int GetDigitValue(char ch) => DigitValueOf(ch);
    public static int GetDigitValue(string s, int index) => DigitValueOf(char.CodePointAt(s, index));
    public static int GetDecimalDigitValue(char ch) => char.IsDigit(ch) ? (int)NumericValueOf(ch) : -1;

    public static int GetDecimalDigitValue(string s, int index) =>
        char.IsDigit(s, index) ? (int)GetNumericValue(s, index) : -1;
}
