// Parses the leaves of a pattern: escapes and character classes.
using static System.Text.RegularExpressions.RegexParseError;

namespace System.Text.RegularExpressions;

internal sealed partial class Parser
{
    // The matcher recurses into a subtraction. People nest two at most.
    private const int MostNestedSubtractions = 32;

    private bool IsEcmaScript => Has(RegexOptions.ECMAScript);

    public static string Unescape(string text)
    {
        var parser = new Parser(text, RegexOptions.None);
        var plain = new StringBuilder();
        while (!parser.AtEnd)
        {
            if (!parser.Take('\\')) plain.Append(text[parser._at++]);
            else if (!parser.AtEnd) plain.Append(parser.ParseEscapedCharacter());
        }
        return plain.ToString();
    }

    private Node LiteralOf(char c)
    {
        bool hasCases = Has(RegexOptions.IgnoreCase) && (char.IsAsciiLetter(c) || !char.IsAscii(c));
        return hasCases ? new OneOf(InEitherCase(new CharSet().Add(c))) : new Literal(c);
    }

    private CharSet InEitherCase(CharSet set) =>
        Has(RegexOptions.IgnoreCase) ? set.AddCases(CaseEquivalence.For(_options)) : set;

    private Node ParseEscape()
    {
        if (AtEnd) throw Error(UnescapedEndingBackslash);
        if (Take('A')) return new Assertion(Anchor.Start);
        if (Take('z')) return new Assertion(Anchor.End);
        if (Take('Z')) return new Assertion(Anchor.EndOrFinalNewline);
        if (Take('G')) return new Assertion(Anchor.SearchStart);
        if (Take('b')) return new Assertion(Anchor.Boundary, CharSet.WordForBoundaries(IsEcmaScript));
        if (Take('B')) return new Assertion(Anchor.NotBoundary, CharSet.WordForBoundaries(IsEcmaScript));
        if (IsAtShorthand) return new OneOf(AddShorthand(new CharSet()));
        return ParseBackreference() ?? LiteralOf(ParseEscapedCharacter());
    }

    private bool IsAtShorthand => Next is 'd' or 'w' or 's' or 'p' or 'D' or 'W' or 'S' or 'P';

    /// After a backslash: `\d`, `\w`, `\s`, `\p{...}` or a negation of one.
    private CharSet AddShorthand(CharSet set)
    {
        char letter = _pattern[_at++];
        CharSet named = letter switch
        {
            'd' or 'D' => CharSet.Digits(IsEcmaScript),
            'w' or 'W' => CharSet.Word(IsEcmaScript),
            's' or 'S' => CharSet.WhiteSpace(IsEcmaScript),
            _ => ParseProperty(),
        };
        return char.IsAsciiLetterUpper(letter) ? set.AddComplement(named) : set.AddAll(named);
    }

    private CharSet ParseProperty()
    {
        if (_at + 2 >= _pattern.Length) throw Error(InvalidUnicodePropertyEscape);
        if (_pattern[_at++] != '{') throw Error(MalformedUnicodePropertyEscape);
        string name = TakeWhile(c => CharSet.IsInWord(c) || c == '-');
        if (AtEnd || _pattern[_at++] != '}') throw Error(InvalidUnicodePropertyEscape);
        CharSet set = UnicodeProperties.Find(name, Has(RegexOptions.IgnoreCase))
            ?? throw Error(UnrecognizedUnicodeProperty, name);
        return name is ['I', 's', ..] ? InEitherCase(set) : set;
    }

    private char ParseEscapedCharacter()
    {
        if (Next is >= '0' and <= '7') return ParseOctal();
        char letter = _pattern[_at++];
        return letter switch
        {
            'x' => ParseHex(2),
            'u' => ParseHex(4),
            'c' => ParseControl(),
            _ when "abefnrtv".IndexOf(letter) is var index and >= 0 => "\a\b\e\f\n\r\t\v"[index],
            _ => CharSet.IsInWord(letter) && !IsEcmaScript ? throw Error(UnrecognizedEscape, letter) : letter,
        };
    }

    private char ParseOctal()
    {
        int code = 0;
        for (int digits = 0; digits < 3 && Next is >= '0' and <= '7'; digits++)
        {
            code = code * 8 + (_pattern[_at++] - '0');
            if (IsEcmaScript && code >= ' ') break;
        }
        return (char)(code & 0xFF);
    }

    private char ParseHex(int length)
    {
        if (_at + length > _pattern.Length) throw Error(InsufficientOrInvalidHexDigits);
        int code = 0;
        for (int i = 0; i < length; i++)
        {
            char digit = _pattern[_at++];
            if (!char.IsAsciiHexDigit(digit)) throw Error(InsufficientOrInvalidHexDigits);
            code = code * 16 + Percent.DigitValue(digit);
        }
        return (char)code;
    }

    private char ParseControl()
    {
        if (AtEnd) throw Error(MissingControlCharacter);
        char letter = _pattern[_at++];
        return letter is (>= '@' and <= '_') or (>= 'a' and <= 'z')
            ? (char)(letter & 0x1F)
            : throw Error(UnrecognizedControlCharacter);
    }

    /// After the opening bracket.
    private CharSet ParseClass(int depth)
    {
        if (depth > MostNestedSubtractions)
            Throw.NotSupported("The pattern's character classes are nested too deeply.");
        bool isNegated = Take('^');
        var listed = new CharSet();
        var shorthands = new CharSet();
        CharSet subtracted = null;
        // A bracket that comes first is a member, save in ECMAScript's `[^]`.
        for (bool isFirst = !(isNegated && IsEcmaScript && Next == ']'); isFirst || !Take(']'); isFirst = false)
        {
            if (AtEnd) throw Error(UnterminatedBracket);
            if (subtracted != null) throw Error(ExclusionGroupNotLast);
            if (!isFirst && Next == '-' && Take("-[")) subtracted = ParseClass(depth + 1);
            else ParseClassMember(listed, shorthands);
        }
        CharSet set = InEitherCase(listed).AddAll(shorthands);
        if (isNegated) set.Negate();
        return subtracted == null ? set : set.Subtract(subtracted);
    }

    private void ParseClassMember(CharSet listed, CharSet shorthands)
    {
        bool isEscaped = TakeBackslash();
        if (isEscaped && IsAtShorthand)
        {
            AddShorthand(shorthands);
            return;
        }
        char first = isEscaped ? ParseEscapedCharacter() : _pattern[_at++];
        char last = first;
        bool isEscapedHyphen = isEscaped && _pattern[_at - 1] == '-';
        if (!isEscapedHyphen && _pattern.AsSpan(_at) is ['-', not (']' or '['), ..])
        {
            _at++;
            isEscaped = TakeBackslash();
            if (isEscaped && IsAtShorthand) throw Error(ShorthandClassInCharacterRange, _pattern[_at++]);
            last = isEscaped ? ParseEscapedCharacter() : _pattern[_at++];
            if (first > last) throw Error(ReversedCharacterRange);
        }
        listed.Add(first, last);
    }

    private bool TakeBackslash() => _at + 1 < _pattern.Length && Take('\\');
}
