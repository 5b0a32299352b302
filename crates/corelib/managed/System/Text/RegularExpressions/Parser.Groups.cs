// Parses what stands in parentheses, and the references to groups.
using System.Collections.Generic;
using static System.Text.RegularExpressions.RegexParseError;

namespace System.Text.RegularExpressions;

internal sealed partial class Parser
{
    private Node ParseGroup(bool allowsOptions, bool captures)
    {
        // In `(?)`, the question mark is a quantifier of nothing.
        if (Next != '?' || _pattern.AsSpan(_at) is ['?', ')', ..])
        {
            return captures ? new Capturing(GroupTable.NameOf(++_unnamedGroups), null, ParseBody()) : ParseBody();
        }
        _at++;
        if (Take(':')) return ParseBody();
        if (Take('>')) return new AtomicGroup(ParseBody());
        if (Take('=')) return new Lookaround(looksBehind: false, isNegated: false, ParseBody());
        if (Take('!')) return new Lookaround(looksBehind: false, isNegated: true, ParseBody());
        if (Take("<=")) return new Lookaround(looksBehind: true, isNegated: false, ParseBody());
        if (Take("<!")) return new Lookaround(looksBehind: true, isNegated: true, ParseBody());
        if (Take('<')) return ParseNamedGroup('>');
        if (Take('\'')) return ParseNamedGroup('\'');
        if (Take('(')) return ParseConditional();

        RegexOptions outer = _options;
        if (allowsOptions) ParseOptions();
        if (Take(')')) return null;
        Require(':');
        Node body = ParseBody();
        _options = outer;
        return body;
    }

    private void Require(char wanted)
    {
        if (AtEnd || _pattern[_at++] != wanted) throw Error(InvalidGroupingConstruct);
    }

    private Node ParseBody() => Alternation.Of(ParseBranchesToClose());

    private List<Node> ParseBranchesToClose(bool allowsOptions = true)
    {
        RegexOptions outer = _options;
        List<Node> branches = ParseBranches(allowsOptions);
        _options = outer;
        return Take(')') ? branches : throw Error(InsufficientClosingParentheses);
    }

    private void ParseOptions()
    {
        bool enables = true;
        foreach (char letter in TakeWhile("imnsxIMNSX+-".Contains))
        {
            RegexOptions option = char.ToLowerInvariant(letter) switch
            {
                'i' => RegexOptions.IgnoreCase,
                'm' => RegexOptions.Multiline,
                'n' => RegexOptions.ExplicitCapture,
                's' => RegexOptions.Singleline,
                'x' => RegexOptions.IgnorePatternWhitespace,
                _ => RegexOptions.None,
            };
            if (option == RegexOptions.None) enables = letter == '+';
            _options = enables ? _options | option : _options & ~option;
        }
    }

    /// A number or a word, or null.
    private string TakeName()
    {
        if (char.IsAsciiDigit(Next)) return GroupTable.NameOf(TakeNumber());
        return CharSet.IsInWord(Next) ? TakeWhile(CharSet.IsInWord) : null;
    }

    private Capturing ParseNamedGroup(char close)
    {
        if (close == '\'' && (Take('=') || Take('!')) || AtEnd) throw Error(InvalidGroupingConstruct);
        string name = TakeName();
        if (!AtEnd && Next != '-' && (Next != close || name == null)) throw Error(CaptureGroupNameInvalid);
        if (name == "0") throw Error(CaptureGroupOfZero);
        string balanced = null;
        if (_at + 1 < _pattern.Length && Take('-'))
        {
            balanced = Defined(TakeName() ?? throw Error(CaptureGroupNameInvalid));
            if (!AtEnd && Next != close) throw Error(CaptureGroupNameInvalid);
        }
        if (name == null && balanced == null) throw Error(InvalidGroupingConstruct);
        Require(close);
        if (name != null) _namedGroups.Add(name);
        return new Capturing(name, balanced, ParseBody());
    }

    /// During the first pass, any name may turn out to be a group's.
    private bool IsDefined(string name)
    {
        _hasReferences = true;
        return _groups == null || _groups.SlotOf(name) >= 0;
    }

    private string Defined(string name) => IsDefined(name)
        ? name
        : throw Error(char.IsAsciiDigit(name[0]) ? UndefinedNumberedReference : UndefinedNamedReference, name);

    private Conditional ParseConditional()
    {
        int start = _at;
        bool isNumber = char.IsAsciiDigit(Next);
        string name = TakeName();
        bool isReference = name != null && !AtEnd && _pattern[_at++] == ')';
        if (isNumber && !isReference) throw Error(AlternationHasMalformedReference, name);
        if (isNumber && !IsDefined(name)) throw Error(AlternationHasUndefinedReference, name);
        Node test = null;
        if (!isReference || !IsDefined(name))
        {
            name = null;
            _at = start;
            test = ParseTest();
        }
        List<Node> branches = ParseBranchesToClose(allowsOptions: test == null);
        if (branches.Count > 2) throw Error(AlternationHasTooManyConditions);
        return new Conditional(name, test, branches[0], branches.Count == 2 ? branches[1] : new Sequence([]));
    }

    private Node ParseTest()
    {
        ReadOnlySpan<char> rest = _pattern.AsSpan(_at);
        bool isComment = rest is ['?', '#', ..];
        if (!isComment && rest is not (['?', '\'', ..] or ['?', '<', not ('=' or '!'), ..]))
        {
            return ParseGroup(allowsOptions: false, captures: false);
        }
        _at--;
        throw Error(isComment ? AlternationHasComment : AlternationHasNamedCapture);
    }

    /// After a backslash: `\1`, `\k<name>` or `\<name>`, with quotes for brackets too. Null if it is none of them.
    private Backreference ParseBackreference()
    {
        int start = _at;
        if (_at + 1 == _pattern.Length && Next == 'k') throw Error(MalformedNamedReference);
        bool hasK = Take('k');
        char close = _at + 1 >= _pattern.Length && !hasK ? '\0' : Take('<') ? '>' : Take('\'') ? '\'' : '\0';
        if (hasK && close == '\0') _at++;
        if (hasK && (close == '\0' || AtEnd)) throw Error(MalformedNamedReference);

        string name = close != '\0' ? TakeName() : Next is >= '1' and <= '9' ? TakeGroupNumber() : null;
        if (name != null && (close == '\0' || Take(close))) return new Backreference(Defined(name), _options);
        _at = start;
        return null;
    }

    /// Null if the digits are an octal escape.
    private string TakeGroupNumber()
    {
        int start = _at;
        string number = TakeName();
        if (!Has(RegexOptions.ECMAScript)) return IsDefined(number) || number.Length == 1 ? number : null;

        // ECMAScript takes the longest run of the digits that names a group which has been opened.
        for (; _at > start; _at--)
        {
            number = _pattern[start.._at];
            if (IsDefined(number) && int.Parse(number) <= _unnamedGroups + _namedGroups.Count) return number;
        }
        return null;
    }
}
