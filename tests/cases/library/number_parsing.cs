// A table of seeded texts, well and badly formed, parsed as each type. An argument multiplies the number of rows.
using System;
using System.Globalization;
using System.Numerics;

int rounds = args.Length > 0 ? int.Parse(args[0]) : 1;
var random = new Random(2);
NumberStyles[] styles =
[
    NumberStyles.None, NumberStyles.Integer, NumberStyles.Number, NumberStyles.Float, NumberStyles.Currency, NumberStyles.Any,
    NumberStyles.Any, NumberStyles.Any, NumberStyles.HexNumber, NumberStyles.BinaryNumber,
];
string[] edges =
[
    "", "-0", "-0.00", "0e99", "127", "128", "-128", "-129", "255", "256", "2147483647", "2147483648", "-2147483648", "ff", "80000000", "101",
    "18446744073709551615", "18446744073709551616", "79228162514264337593543950335", "79228162514264337593543950335.5", "1e400", "2.5e-324",
    "0.00000000000000000000000000005", "0.000000000000000000000000000051", "NaN", " -infinity ", "+Infinity", "1.0", "1.", ".", "1e", "7\0",
];
var european = new NumberFormatInfo { NumberDecimalSeparator = ",", NumberGroupSeparator = ".", CurrencySymbol = "$", NumberNegativePattern = 2 };

for (int row = 0; row < 1000 * rounds; row++)
{
    string text = row % 5 == 0 ? Pick(edges) : Text();
    NumberStyles style = Pick(styles);
    NumberFormatInfo culture = row % 7 == 0 ? european : null;
    Console.WriteLine($"[{text.Replace('\0', '@')}] {(int)style:X}: " + string.Join(' ',
        Parse<sbyte>(), Parse<byte>(), Parse<int>(), Parse<ulong>(), Parse<Int128>(), Parse<float>(), Parse<double>(), Parse<decimal>(),
        text.Contains('e') ? "" : Parse<BigInteger>()));

    // A failure is shown by the first letter of its exception.
    string Parse<T>() where T : INumber<T>
    {
        try
        {
            T value = T.Parse(text, style, culture);
            return T.TryParse(text, style, culture, out T again) && again.Equals(value) ? value.ToString() : "TryParse differs";
        }
        catch (Exception error) when (error is ArgumentException || !T.TryParse(text, style, culture, out _))
        {
            return error.GetType().Name[..1];
        }
    }
}

T Pick<T>(params T[] choices) => choices[random.Next(choices.Length)];
string Sometimes(int oneIn, params string[] choices) => random.Next(oneIn) == 0 ? Pick(choices) : "";
string Digits() => random.GetString(Pick("0123456789", "0123456789", "05", "01"), random.Next(1, Pick(3, 3, 5, 12, 34)));

string Text() =>
    Sometimes(6, " ", "\t", "¤", "$") + Sometimes(3, "-", "-", "+", "(", "- ") + Sometimes(20, "¤", " ", ",") + Digits() + Sometimes(6, ",000", ",5")
    + Sometimes(3, "." + Digits(), ".00") + Sometimes(6, "e2", "E-3", "e+11", "e-30") + Sometimes(10, "-", ")", "¤", " ", "x");
