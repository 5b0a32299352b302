// Records the numeric values of characters other than decimal digits, whose values follow from their places.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

internal static class Numerals
{
    // A line for each run of code points whose values rise by one: first, last, first value, and 1 for digits.
    public static IEnumerable<string> Record()
    {
        for (int first = 0; first <= 0x10FFFF; first++)
        {
            if (ValueOf(first) is not (double value, bool isDigit))
            {
                continue;
            }
            int last = first;
            while (ValueOf(last + 1) == (value + (last + 1 - first), isDigit))
            {
                last++;
            }
            yield return FormattableString.Invariant($"{first:X5}\t{last:X5}\t{value}\t{Table.Text(isDigit)}");
            first = last;
        }
    }

    private static (double, bool)? ValueOf(int codePoint)
    {
        if (!Rune.TryCreate(codePoint, out Rune rune) || Rune.IsDigit(rune) || Rune.GetNumericValue(rune) == -1)
        {
            return null;
        }
        return (Rune.GetNumericValue(rune), CharUnicodeInfo.GetDigitValue(rune.ToString(), 0) >= 0);
    }
}
