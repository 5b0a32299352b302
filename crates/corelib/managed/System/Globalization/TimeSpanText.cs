// Formatting and parsing of TimeSpan.
using System.Text;

namespace System.Globalization;

[Flags]
public enum TimeSpanStyles { None = 0, AssumeNegative = 1 }

internal static class TimeSpanText
{
    internal enum Outcome { Parsed, Unrecognized, Mismatched, Overflowed }

    internal static string Format(TimeSpan value, string format, IFormatProvider provider)
    {
        string point = format is "g" or "G" ? $"'{DecimalSignOf(provider)}'" : null;
        bool hasDays = value.Days != 0, hasFraction = value.Ticks % TimeSpan.TicksPerSecond != 0;
        string pattern = format switch
        {
            null or "" or "c" or "t" or "T" =>
                (hasDays ? @"d\." : "") + @"hh\:mm\:ss" + (hasFraction ? @"\.fffffff" : ""),
            "g" => (hasDays ? @"d\:" : "") + @"h\:mm\:ss" + (hasFraction ? point + "FFFFFFF" : ""),
            "G" => @"d\:hh\:mm\:ss" + point + "fffffff",
            [_] => throw Digits.BadFormat(),
            _ => null,
        };
        StringBuilder text = StringBuilder.Borrow();
        if (pattern is not null && value.Ticks < 0) text.Append('-');
        var reader = new PatternReader(pattern ?? format);
        while (reader.MoveNext())
        {
            _ = (reader.Symbol, reader.Count) switch
            {
                ('\0', _) => text.Append(reader.Literal),
                ('d', <= 8) => text.AppendPadded(Math.Abs(value.Days), reader.Count),
                ('h', <= 2) => text.AppendPadded(Math.Abs(value.Hours), reader.Count),
                ('m', <= 2) => text.AppendPadded(Math.Abs(value.Minutes), reader.Count),
                ('s', <= 2) => text.AppendPadded(Math.Abs(value.Seconds), reader.Count),
                ('f' or 'F', _) => text.Append(Digits.Fraction(value.Ticks, reader.Symbol, reader.Count)),
                _ => throw Digits.BadFormat(),
            };
        }
        return reader.IsMalformed ? throw Digits.BadFormat() : text.ToStringAndReturn();
    }

    private static string DecimalSignOf(IFormatProvider provider) =>
        DateTimeFormatInfo.GetInstance(provider).Culture.DecimalSign;

    internal static Outcome Parse(ReadOnlySpan<char> input, IFormatProvider provider, out TimeSpan result) =>
        ParseStandard(input, provider, null, out result);

    // Tries each form that has the text's separators. In a form, a comma stands for the culture's decimal sign.
    private static Outcome ParseStandard(
        ReadOnlySpan<char> input, IFormatProvider provider, string format, out TimeSpan result)
    {
        ReadOnlySpan<string> forms = format switch
        {
            "G" => ["d:h:m:s,f"],
            "g" => ["d", "h:m", "h:m:s", "d:h:m", "h:m:,f", "h:m:s,f", "d:h:m:s", "d:h:m:,f", "d:h:m:s,f"],
            null =>
            [
                "d", "h:m", "h:m:s", "d.h:m", "h:m:.f", "h:m:s.f", "d.h:m:s", "d.h:m:.f", "d.h:m:s.f",
                "d:h:m", "h:m:,f", "h:m:s,f", "d:h:m:s", "d:h:m:,f", "d:h:m:s,f",
            ],
            _ =>
            [
                "d", "h:m", "h:m:s", "h:m:.", "h:m:s.", "h:m:.f", "h:m:s.f",
                "d.h:m", "d.h:m:s", "d.h:m:.", "d.h:m:s.", "d.h:m:.f", "d.h:m:s.f",
            ],
        };
        result = default;
        var outcome = HasHugeNumber(input) ? Outcome.Overflowed : Outcome.Unrecognized;
        foreach (string form in forms)
        {
            Outcome attempt = ParseForm(input.Trim(), form, provider, out result);
            if (attempt == Outcome.Parsed) return attempt;
            if (attempt == Outcome.Overflowed) outcome = attempt;
        }
        return outcome;
    }

    private static bool HasHugeNumber(ReadOnlySpan<char> input)
    {
        for (var scanner = new Scanner(input); !scanner.AtEnd;)
        {
            if (scanner.TakeDigits(int.MaxValue, out int value) == 0) scanner.Skip(1);
            if (value > 0xFFFFFFF) return true;
        }
        return false;
    }

    private static Outcome ParseForm(
        ReadOnlySpan<char> input, string form, IFormatProvider provider, out TimeSpan result)
    {
        result = default;
        var scanner = new Scanner(input);
        bool negative = scanner.Take('-'), isTooFine = false;
        Span<int> n = stackalloc int[5];
        foreach (char symbol in form)
        {
            bool matched = symbol switch
            {
                ':' or '.' => scanner.Take(symbol),
                ',' => scanner.Take(DecimalSignOf(provider)),
                'f' => scanner.TakeFraction(Digits.FractionLength, out n[4]) > 0,
                _ => scanner.TakeDigits(int.MaxValue, out n["dhms".IndexOf(symbol)]) > 0,
            };
            if (!matched) return Outcome.Unrecognized;
            if (symbol != 'f' || !char.IsAsciiDigit(scanner.Next)) continue;
            // .NET rounds a fraction of more than seven digits only if it starts with a zero.
            isTooFine = n[4] >= TimeSpan.TicksPerSecond / 10;
            n[4] += scanner.Next >= '5' ? 1 : 0;
            scanner.TakeDigits(int.MaxValue, out _);
        }
        return !scanner.AtEnd ? Outcome.Unrecognized
            : isTooFine ? Outcome.Overflowed
            : Compose(negative, n[0], n[1], n[2], n[3], n[4], out result);
    }

    internal static Outcome ParseExact(
        ReadOnlySpan<char> input, string format, IFormatProvider provider, TimeSpanStyles styles, out TimeSpan result)
    {
        result = default;
        if (format is "c" or "t" or "T" or "g" or "G") return ParseStandard(input, provider, format, out result);
        if (format is null or "" or [_]) return Outcome.Mismatched;

        var scanner = new Scanner(input);
        var reader = new PatternReader(format);
        int days = 0, hours = 0, minutes = 0, seconds = 0, fraction = 0;
        while (reader.MoveNext())
        {
            int count = reader.Count;
            bool matched = reader.Symbol switch
            {
                '\0' => scanner.Take(reader.Literal.ToString()),
                'd' => scanner.TakeDigits(count == 1 ? 8 : count, out days) >= count,
                'h' => scanner.TakeDigits(2, out hours) >= count,
                'm' => scanner.TakeDigits(2, out minutes) >= count,
                's' => scanner.TakeDigits(2, out seconds) >= count,
                'f' or 'F' when count <= Digits.FractionLength =>
                    scanner.TakeFraction(count, out fraction) == count || reader.Symbol == 'F',
                _ => false,
            };
            if (!matched) return Outcome.Mismatched;
        }
        if (reader.IsMalformed) return Outcome.Mismatched;
        if (!scanner.AtEnd) return Outcome.Unrecognized;
        return Compose(styles == TimeSpanStyles.AssumeNegative, days, hours, minutes, seconds, fraction, out result);
    }

    private static Outcome Compose(
        bool negative, int days, int hours, int minutes, int seconds, int fraction, out TimeSpan result)
    {
        result = default;
        if (days > long.MaxValue / TimeSpan.TicksPerDay || hours > 23 || minutes > 59 || seconds > 59)
            return Outcome.Overflowed;
        long ticks = days * TimeSpan.TicksPerDay + new TimeSpan(hours, minutes, seconds).Ticks + fraction;
        if (negative ? -ticks > 0 : ticks < 0) return Outcome.Overflowed;
        result = new TimeSpan(negative ? -ticks : ticks);
        return Outcome.Parsed;
    }

    internal static Exception Failure(Outcome outcome, ReadOnlySpan<char> input) => outcome switch
    {
        Outcome.Mismatched => Digits.BadFormat(),
        Outcome.Overflowed => new OverflowException(
            $"The TimeSpan string '{input}' could not be parsed because at least one of the numeric components " +
            "is out of range or contains too many digits."),
        _ => new FormatException($"String '{input}' was not recognized as a valid TimeSpan."),
    };
}
