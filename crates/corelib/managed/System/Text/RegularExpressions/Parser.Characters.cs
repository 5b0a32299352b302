// Parses the leaves of a pattern: escapes and character classes.
using System.Collections.Generic;

namespace System.Text.RegularExpressions;

internal sealed partial class Parser
{
    private CharSet Literal(char literal) => new(InEitherCase(c => c == literal));

    private Func<char, bool> InEitherCase(Func<char, bool> test) =>
        Has(RegexOptions.IgnoreCase) ? c => test(c) || test(char.ToUpper(c)) || test(char.ToLower(c)) : test;

    private Node ParseEscape()
    {
        int anchor = "AzZ^$GbB".IndexOf(Next);
        if (anchor >= 0 && char.IsAsciiLetter(Next) && Take(Next)) return new Assertion((Anchor)anchor);
        if (ParseShorthand() is { } shorthand) return new CharSet(shorthand);
        if (Take('k'))
        {
            char close = Take('<') ? '>' : Take('\'') ? '\'' : '\0';
            string name = TakeWhile(CharSet.IsWord);
            return close != 0 && Take(close)
                ? ReferenceTo(name)
                : throw Error(@"Malformed \k<...> named back reference.");
        }
        if (Next is >= '1' and <= '9')
        {
            // A longer number that is no group's is an octal escape.
            string digits = TakeWhile(char.IsAsciiDigit);
            if (digits.Length == 1 || groups is null || groups.SlotOf(digits) >= 0) return ReferenceTo(digits);
            at -= digits.Length;
        }
        return Literal(ParseEscapedCharacter());
    }

    private Node ReferenceTo(string name) =>
        new Backreference { Name = Defined(name), IgnoresCase = Has(RegexOptions.IgnoreCase) };

    // After a backslash: the test for \d, \w, \s, \p{...} or their negations, or null.
    private Func<char, bool> ParseShorthand()
    {
        char letter = Next;
        if (!"dwspDWSP".Contains(letter)) return null;
        at++;
        Func<char, bool> test = char.ToLower(letter) switch
        {
            'd' => char.IsDigit,
            'w' => CharSet.IsWord,
            's' => char.IsWhiteSpace,
            _ => InEitherCase(ParseProperty()),
        };
        bool asciiOnly = Has(RegexOptions.ECMAScript) && char.ToLower(letter) != 'p', negated = char.IsUpper(letter);
        return c => (test(c) && !(asciiOnly && c >= 128)) != negated;
    }

    private Func<char, bool> ParseProperty()
    {
        string name = Take('{') ? TakeWhile(c => CharSet.IsWord(c) || c == '-') : null;
        if (name is null || !Take('}')) throw Error(@"Incomplete \p{X} character escape.");
        return CharSet.Property(name) ?? throw Error($"Unknown property '{name}'.");
    }

    private char ParseEscapedCharacter()
    {
        if (AtEnd) throw Error(@"Illegal \ at end of pattern.");
        if (Next is >= '0' and <= '7')
        {
            int code = 0;
            for (int digits = 0; digits < 3 && Next is >= '0' and <= '7'; digits++)
                code = code * 8 + (pattern[at++] - '0');
            return (char)(code & 0xFF);
        }
        char letter = pattern[at++];
        return letter switch
        {
            'x' => ParseHex(2),
            'u' => ParseHex(4),
            'c' => AtEnd ? throw Error("Missing control character.") : (char)(pattern[at++] & 0x1F),
            _ when "abefnrtv".IndexOf(letter) is var index and >= 0 => "\a\b\e\f\n\r\t\v"[index],
            _ => CharSet.IsWord(letter) ? throw Error($@"Unrecognized escape sequence \{letter}.") : letter,
        };
    }

    private char ParseHex(int length)
    {
        int start = at;
        string digits = TakeWhile(c => at < start + length && char.IsAsciiHexDigit(c));
        return digits.Length == length
            ? (char)Convert.ToInt32(digits, 16)
            : throw Error("Insufficient hexadecimal digits.");
    }

    internal static string Unescape(string text)
    {
        var parser = new Parser(text, RegexOptions.None);
        var plain = new StringBuilder();
        while (!parser.AtEnd) plain.Append(parser.Take('\\') ? parser.ParseEscapedCharacter() : text[parser.at++]);
        return plain.ToString();
    }

    private Func<char, bool> ParseClass()
    {
        bool negated = Take('^');
        var members = new List<Func<char, bool>>();
        Func<char, bool> subtracted = null;
        while (members.Count == 0 || !Take(']'))
        {
            if (AtEnd) throw Error("Unterminated [] set.");
            if (subtracted is not null) throw Error("A subtraction must be the last element in a character class.");
            if (members.Count > 0 && Take("-[")) subtracted = ParseClass();
            else members.Add(ParseClassMember());
        }
        return c => members.Exists(member => member(c)) != negated && !(subtracted?.Invoke(c) ?? false);
    }

    private Func<char, bool> ParseClassMember()
    {
        bool escaped = Take('\\');
        if (escaped && ParseShorthand() is { } shorthand) return shorthand;
        char first = escaped ? ParseEscapedCharacter() : pattern[at++], last = first;
        if (pattern.AsSpan(at) is ['-', not (']' or '['), ..] && Take('-'))
        {
            last = Take('\\') ? ParseEscapedCharacter() : pattern[at++];
            if (first > last) throw Error("[x-y] range in reverse order.");
        }
        return InEitherCase(c => char.IsBetween(c, first, last));
    }
}
