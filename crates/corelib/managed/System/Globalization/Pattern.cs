// What date and time patterns have in common: reading a pattern, and reading the text that should match it.
using System.Runtime.CompilerServices;
using System.Text;

namespace System.Globalization;

// Splits a pattern into runs of one character and quoted or escaped literals.
internal ref struct PatternReader(string pattern)
{
    private int next;

    // The repeated character, or NUL for a literal.
    internal char Symbol { get; private set; }
    internal int Count { get; private set; }
    internal ReadOnlySpan<char> Literal { get; private set; }
    internal bool IsMalformed { get; private set; }
    internal readonly char Following => next < pattern.Length ? pattern[next] : '\0';

    internal bool MoveNext()
    {
        if (next == pattern.Length) return false;
        (Symbol, Count) = (pattern[next++], 1);
        switch (Symbol)
        {
            case '%':
                Symbol = Following;
                return Require(Symbol is not ('\0' or '%') && next++ > 0);
            case '\\':
                return Require(next < pattern.Length) && SetLiteral(pattern.AsSpan(next++, 1));
            case '\'' or '"':
                return ReadQuoted();
            default:
                for (; next < pattern.Length && pattern[next] == Symbol; next++) Count++;
                return true;
        }
    }

    // Goes past `rest` if the pattern has it next.
    internal bool TakeRest(string rest)
    {
        bool follows = pattern.AsSpan(next).StartsWith(rest);
        next += follows ? rest.Length : 0;
        return follows;
    }

    // Whether the nearest run of d before or after this one is the day of the month, beside which months are genitive.
    internal readonly bool IsBesideDay
    {
        get
        {
            ReadOnlySpan<char> before = pattern.AsSpan(0, pattern.AsSpan(0, next).LastIndexOf('d') + 1);
            int after = pattern.IndexOf('d', next);
            return !before.IsEmpty && !before.EndsWith("ddd") || after >= 0 && !pattern.AsSpan(after).StartsWith("ddd");
        }
    }

    // Whether the pattern goes on with this character, quoted or not.
    internal readonly bool IsFollowedBy(char wanted) => pattern.AsSpan(next).TrimStart('\'').StartsWith(wanted);

    private bool ReadQuoted()
    {
        int start = next;
        while (next < pattern.Length && pattern[next] != Symbol && pattern[next] != '\\') next++;
        if (Following == Symbol) return SetLiteral(pattern.AsSpan(start, next++ - start));
        next = start;
        return ReadQuotedWithEscapes();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private bool ReadQuotedWithEscapes()
    {
        var literal = new StringBuilder();
        for (; next < pattern.Length && pattern[next] != Symbol; next++)
            literal.Append(pattern[pattern[next] == '\\' && next + 1 < pattern.Length ? ++next : next]);
        return Require(next++ < pattern.Length) && SetLiteral(literal.ToString());
    }

    private bool SetLiteral(ReadOnlySpan<char> literal)
    {
        Symbol = '\0';
        Literal = literal;
        return true;
    }

    // Why the pattern is malformed, if it is for want of a quote.
    internal readonly string QuoteProblem =>
        Symbol is '\'' or '"' ? $"Cannot find a matching quote character for the character '{Symbol}'." : null;

    private bool Require(bool condition) => !(IsMalformed = !condition);
}

internal ref struct Scanner(ReadOnlySpan<char> text)
{
    internal ReadOnlySpan<char> Rest = text;

    internal readonly bool AtEnd => Rest.IsEmpty;
    internal readonly char Next => Rest.IsEmpty ? '\0' : Rest[0];

    internal void SkipSpace() => Rest = Rest.TrimStart();
    internal bool Take(char wanted) => !AtEnd && Next == wanted && Skip(1);
    internal bool Take(string wanted) => Utf16.StartsWith(Rest, wanted, ignoreCase: true) && Skip(wanted.Length);
    internal int TakeSign() => Take('-') ? -1 : Take('+') ? 1 : 0;

    internal bool Skip(int count)
    {
        Rest = Rest.Slice(count);
        return true;
    }

    // Takes the longest name that comes next, and gives its index in its list, or -1.
    internal int TakeAny(params ReadOnlySpan<string[]> lists)
    {
        int best = -1, length = 0;
        foreach (string[] names in lists)
            for (int i = 0; i < names.Length; i++)
                if (names[i]?.Length > length && StartsWithName(names[i])) (best, length) = (i, names[i].Length);
        Skip(length);
        return best;
    }

    // Any space in a name stands for any other.
    private readonly bool StartsWithName(string name)
    {
        for (int i = 0; i < name.Length; i++)
        {
            if (i == Rest.Length) return false;
            bool isSame = char.ToUpperInvariant(Rest[i]) == char.ToUpperInvariant(name[i]);
            if (!isSame && !(char.IsWhiteSpace(Rest[i]) && char.IsWhiteSpace(name[i]))) return false;
        }
        return true;
    }

    // Takes up to `most` digits and tells how many. The value saturates.
    internal int TakeDigits(int most, out int value)
    {
        long total = 0;
        int count = 0;
        for (; count < most && count < Rest.Length && char.IsAsciiDigit(Rest[count]); count++)
            total = Math.Min(total * 10 + (Rest[count] - '0'), int.MaxValue);
        Skip(count);
        value = (int)total;
        return count;
    }

    // Takes up to `most` digits, at most seven, as the fraction of a second.
    internal int TakeFraction(int most, out int ticks)
    {
        int count = TakeDigits(most, out ticks);
        for (int scale = count; scale < Digits.FractionLength; scale++) ticks *= 10;
        return count;
    }
}

internal static class Digits
{
    internal const int FractionLength = 7;

    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static StringBuilder AppendPadded(this StringBuilder text, long value, int width)
    {
        if (width == 2 && value < 100) return text.Append((char)('0' + value / 10)).Append((char)('0' + value % 10));
        int digits = 1;
        for (long rest = value / 10; rest > 0; rest /= 10) digits++;
        return (digits < width ? text.Append('0', width - digits) : text).Append(value);
    }

    // The first `count` digits of the fraction of a second in `ticks`; the symbol F drops trailing zeros.
    internal static string Fraction(long ticks, char symbol, int count)
    {
        if (count > FractionLength) throw BadFormat();
        string digits =
            (Math.Abs(ticks % TimeSpan.TicksPerSecond) + TimeSpan.TicksPerSecond).ToString().Substring(1, count);
        return symbol == 'F' ? digits.TrimEnd('0') : digits;
    }

    internal static FormatException BadFormat() => new("Input string was not in a correct format.");
}
