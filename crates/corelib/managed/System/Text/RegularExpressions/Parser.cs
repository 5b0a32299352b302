// Parses the structure of a pattern: alternatives, sequences and quantifiers.
using System.Collections.Generic;
using static System.Text.RegularExpressions.RegexParseError;

namespace System.Text.RegularExpressions;

internal sealed partial class Parser
{
    private readonly string _pattern;
    private readonly List<string> _namedGroups = [];
    private RegexOptions _options;
    private int _at;
    private int _unnamedGroups;
    private bool _hasReferences;

    // Null during the first pass, which finds the groups. A second is made if there are references, to check them.
    private GroupTable _groups;

    private Parser(string pattern, RegexOptions options)
    {
        _pattern = pattern;
        _options = options;
    }

    private bool AtEnd => _at == _pattern.Length;
    private char Next => AtEnd ? '\0' : _pattern[_at];

    public static Node Parse(string pattern, RegexOptions options, out GroupTable groups, out bool hasReferences)
    {
        var parser = new Parser(pattern, options);
        Node root = parser.ParseAll();
        groups = new GroupTable(parser._unnamedGroups, parser._namedGroups);
        hasReferences = parser._hasReferences;
        return hasReferences ? new Parser(pattern, options) { _groups = groups }.ParseAll() : root;
    }

    private Node ParseAll()
    {
        Node root = Alternation.Of(ParseBranches());
        return Take(')') ? throw Error(InsufficientOpeningParentheses) : root;
    }

    private bool Has(RegexOptions option) => (_options & option) != 0;

    private bool Take(char wanted)
    {
        bool isNext = !AtEnd && _pattern[_at] == wanted;
        if (isNext) _at++;
        return isNext;
    }

    private bool Take(string wanted)
    {
        bool isNext = _pattern.AsSpan(_at).StartsWith(wanted.AsSpan());
        if (isNext) _at += wanted.Length;
        return isNext;
    }

    private string TakeWhile(Func<char, bool> test)
    {
        int start = _at;
        while (!AtEnd && test(_pattern[_at])) _at++;
        return _pattern[start.._at];
    }

    private int TakeNumber()
    {
        long number = 0;
        while (char.IsAsciiDigit(Next))
        {
            number = number * 10 + (_pattern[_at++] - '0');
            if (number > int.MaxValue) throw Error(QuantifierOrCaptureGroupOutOfRange);
        }
        return (int)number;
    }

    private RegexParseException Error(RegexParseError error, object detail = null) =>
        RegexParseException.For(_pattern, _at, error, detail);

    private List<Node> ParseBranches(bool allowsOptions = true)
    {
        var branches = new List<Node>();
        do branches.Add(ParseSequence(allowsOptions));
        while (Take('|'));
        return branches;
    }

    private Node ParseSequence(bool allowsOptions)
    {
        var items = new List<Node>();
        bool followsQuantifier = false;
        for (SkipComments(); !AtEnd && Next is not ('|' or ')'); SkipComments())
        {
            if (IsAtQuantifier())
            {
                char quantifier = _pattern[_at++];
                throw Error(followsQuantifier ? NestedQuantifiersNotParenthesized : QuantifierAfterNothing, quantifier);
            }
            Node atom = ParseAtom(allowsOptions);
            SkipComments();
            followsQuantifier = atom != null && IsAtQuantifier();
            if (atom != null) items.Add(followsQuantifier ? ParseQuantifier(atom) : atom);
        }
        return Sequence.Of(items);
    }

    private void SkipComments()
    {
        while (true)
        {
            bool ignoresSpace = Has(RegexOptions.IgnorePatternWhitespace);
            if (ignoresSpace && Next is ' ' or '\t' or '\n' or '\f' or '\r') _at++;
            else if (ignoresSpace && Take('#')) TakeWhile(c => c != '\n');
            else if (Next == '(' && Take("(?#")) SkipInlineComment();
            else return;
        }
    }

    private void SkipInlineComment()
    {
        TakeWhile(c => c != ')');
        if (!Take(')')) throw Error(UnterminatedComment);
    }

    // A brace that does not begin {n}, {n,} or {n,m} is a literal.
    private bool IsAtQuantifier()
    {
        if (Next != '{') return Next is '*' or '+' or '?';
        int start = _at++;
        bool hasLeast = TakeWhile(char.IsAsciiDigit) != "";
        if (Take(',')) TakeWhile(char.IsAsciiDigit);
        bool isClosed = Take('}');
        _at = start;
        return hasLeast && isClosed;
    }

    private Node ParseQuantifier(Node atom)
    {
        char quantifier = _pattern[_at++];
        int least = quantifier == '+' ? 1 : 0;
        int most = quantifier == '?' ? 1 : Repetition.Unbounded;
        if (quantifier == '{')
        {
            least = TakeNumber();
            if (!Take(',')) most = least;
            else if (Next != '}') most = TakeNumber();
            _at++;
        }
        SkipComments();
        bool isLazy = Take('?');
        return least <= most ? Repetition.Of(atom, least, most, isLazy) : throw Error(ReversedQuantifierRange);
    }

    // Null for (?i) and the like, which only set options.
    private Node ParseAtom(bool allowsOptions) => _pattern[_at++] switch
    {
        '(' => ParseGroup(allowsOptions, captures: !Has(RegexOptions.ExplicitCapture)),
        '[' => new OneOf(ParseClass(depth: 0)),
        '\\' => ParseEscape(),
        '.' => new OneOf(Has(RegexOptions.Singleline) ? CharSet.Any() : new CharSet().Add('\n').Negate()),
        '^' => new Assertion(Has(RegexOptions.Multiline) ? Anchor.LineStart : Anchor.Start),
        '$' => new Assertion(Has(RegexOptions.Multiline) ? Anchor.LineEnd : Anchor.EndOrFinalNewline),
        char literal => LiteralOf(literal),
    };
}
