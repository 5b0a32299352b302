// Formatting and parsing of TimeSpan.
using System.Text;

namespace System.Globalization;

[Flags]
public enum TimeSpanStyles { None = 0, AssumeNegative = 1 }

internal static class TimeSpanText
{
    internal enum Outcome { Parsed, Unrecognized, Mismatched, Overflowed }

    internal static string Format(TimeSpan value, string format)
    {
        bool hasDays = value.Days != 0, hasFraction = value.Ticks % TimeSpan.TicksPerSecond != 0;
        string pattern = format switch
        {
            null or "" or "c" or "t" or "T" =>
                (hasDays ? @"d\." : "") + @"hh\:mm\:ss" + (hasFraction ? @"\.fffffff" : ""),
            "g" => (hasDays ? @"d\:" : "") + @"h\:mm\:ss" + (hasFraction ? @"\.FFFFFFF" : ""),
            "G" => @"d\:hh\:mm\:ss\.fffffff",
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

    internal static Outcome Parse(ReadOnlySpan<char> input, out TimeSpan result)
    {
        result = default;
        var scanner = new Scanner(input.Trim());
        bool negative = scanner.Take('-');
        var n = new int[5];
        int fraction = 0, count = 0;
        string separators = "";
        while (true)
        {
            if (separators is [.., ':', '.'])
            {
                if (scanner.TakeFraction(Digits.FractionLength, out fraction) == 0) return Outcome.Unrecognized;
                if (scanner.TakeDigits(int.MaxValue, out _) > 0) return Outcome.Overflowed;
                separators = separators[..^1];
                if (separators is ":" or ".:") return Outcome.Unrecognized;
                break;
            }
            if (count == n.Length || scanner.TakeDigits(int.MaxValue, out n[count++]) == 0) return Outcome.Unrecognized;
            if (scanner.Take(':')) separators += ":";
            else if (scanner.Take('.')) separators += ".";
            else break;
        }
        if (!scanner.AtEnd) return Outcome.Unrecognized;
        return separators switch
        {
            "" => Compose(negative, n[0], 0, 0, 0, 0, out result),
            ":" or "::" when n[0] < 24 || count == 2 || fraction != 0 =>
                Compose(negative, 0, n[0], n[1], n[2], fraction, out result),
            "::" or ".:" or ".::" or ":::" => Compose(negative, n[0], n[1], n[2], n[3], fraction, out result),
            _ => Outcome.Unrecognized,
        };
    }

    internal static Outcome ParseExact(
        ReadOnlySpan<char> input, string format, TimeSpanStyles styles, out TimeSpan result)
    {
        result = default;
        if (format is "c" or "t" or "T") return input.Count(':') < 3 ? Parse(input, out result) : Outcome.Unrecognized;
        if (format is "g") return Parse(input, out result);
        if (format is "G")
            return input.Count(':') == 3 && input.Contains('.') ? Parse(input, out result) : Outcome.Unrecognized;
        if (format is null or "" or [_]) return Outcome.Mismatched;

        var scanner = new Scanner(input);
        var reader = new PatternReader(format);
        int days = 0, hours = 0, minutes = 0, seconds = 0, fraction = 0;
        while (reader.MoveNext())
        {
            int count = reader.Count;
            bool matched = reader.Symbol switch
            {
                '\0' => scanner.Take(reader.Literal),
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
