// Parses the structure of a pattern: alternatives, groups and quantifiers.
using System.Collections.Generic;

namespace System.Text.RegularExpressions;

internal sealed partial class Parser
{
    private readonly string pattern;
    private readonly RegexOptions initialOptions;
    private readonly List<string> namedGroups = new();
    private RegexOptions options;
    private int at, unnamedGroups;

    // Null during the first pass, which finds the groups that references may name.
    private GroupTable groups;

    private Parser(string pattern, RegexOptions options) => (this.pattern, initialOptions) = (pattern, options);

    internal static Node Parse(string pattern, RegexOptions options, out GroupTable groups)
    {
        var parser = new Parser(pattern, options);
        parser.ParseAll();
        groups = parser.groups = new GroupTable(parser.unnamedGroups, parser.namedGroups);
        return parser.ParseAll();
    }

    private Node ParseAll()
    {
        (at, unnamedGroups, options) = (0, 0, initialOptions);
        Node root = ParseAlternation();
        return Take(')') ? throw Error("Too many )'s.") : root;
    }

    private bool AtEnd => at == pattern.Length;
    private char Next => AtEnd ? '\0' : pattern[at];
    private bool Has(RegexOptions option) => (options & option) != 0;
    private bool Take(char wanted) => !AtEnd && pattern[at] == wanted && ++at > 0;

    private bool Take(string wanted) =>
        Utf16.StartsWith(pattern.AsSpan(at), wanted, false) && (at += wanted.Length) > 0;

    private RegexParseException Error(string problem) =>
        new($"Invalid pattern '{pattern}' at offset {at}. {problem}", at);

    private string TakeWhile(Func<char, bool> test)
    {
        int start = at;
        while (!AtEnd && test(pattern[at])) at++;
        return pattern[start..at];
    }

    private Alternation ParseAlternation()
    {
        var alternation = new Alternation();
        do alternation.Branches.Add(ParseSequence());
        while (Take('|'));
        return alternation;
    }

    private Sequence ParseSequence()
    {
        var sequence = new Sequence();
        for (SkipComments(); !AtEnd && Next is not ('|' or ')'); SkipComments())
        {
            char first = Next;
            if (ParseQuantifier() is not null) throw Error($"Quantifier '{first}' following nothing.");
            Node atom = ParseAtom();
            if (atom is null) continue;
            SkipComments();
            Repetition repetition = ParseQuantifier();
            sequence.Items.Add(repetition ?? atom);
            if (repetition is null) continue;
            (repetition.Body, repetition.IsLazy) = (atom, Take('?'));
            first = Next;
            if (ParseQuantifier() is not null) throw Error($"Nested quantifier '{first}'.");
        }
        return sequence;
    }

    private void SkipComments()
    {
        for (int before = -1; before != at;)
        {
            before = at;
            if (Has(RegexOptions.IgnorePatternWhitespace)) TakeWhile(char.IsWhiteSpace);
            if (Has(RegexOptions.IgnorePatternWhitespace) && Take('#')) TakeWhile(c => c != '\n');
            if (Next != '(' || !Take("(?#")) continue;
            TakeWhile(c => c != ')');
            if (!Take(')')) throw Error("Unterminated (?#...) comment.");
        }
    }

    private Repetition ParseQuantifier()
    {
        if (Take('*')) return new() { Most = int.MaxValue };
        if (Take('+')) return new() { Least = 1, Most = int.MaxValue };
        if (Take('?')) return new() { Most = 1 };
        int start = at;
        if (!Take('{')) return null;
        string least = TakeWhile(char.IsAsciiDigit), most = Take(',') ? TakeWhile(char.IsAsciiDigit) : least;
        if (least == "" || !Take('}'))
        {
            at = start;
            return null;
        }
        var bounds = new Repetition { Least = Number(least), Most = most == "" ? int.MaxValue : Number(most) };
        return bounds.Least <= bounds.Most ? bounds : throw Error("Illegal {x,y} with x > y.");
    }

    private int Number(string digits) =>
        int.TryParse(digits, out int value)
            ? value
            : throw Error("Quantifier and capture group numbers must be less than or equal to Int32.MaxValue.");

    // Null for (?i) and the like, which only set options.
    private Node ParseAtom() => pattern[at++] switch
    {
        '(' => ParseGroup(),
        '[' => new CharSet(ParseClass()),
        '\\' => ParseEscape(),
        '.' => new CharSet(Has(RegexOptions.Singleline) ? _ => true : c => c != '\n'),
        '^' => new Assertion(Has(RegexOptions.Multiline) ? Anchor.LineStart : Anchor.Start),
        '$' => new Assertion(Has(RegexOptions.Multiline) ? Anchor.LineEnd : Anchor.EndOrFinalNewline),
        char literal => Literal(literal),
    };

    private Node ParseGroup()
    {
        if (!Take('?'))
            return Has(RegexOptions.ExplicitCapture)
                ? ParseBody(options)
                : new Capturing { Name = (++unnamedGroups).ToString(), Body = ParseBody(options) };
        if (Take('>')) return new Isolated { Consumes = true, Body = ParseBody(options) };
        if (Take('=')) return new Isolated { Body = ParseBody(options) };
        if (Take('!')) return new Isolated { IsNegated = true, Body = ParseBody(options) };
        if (Take("<=")) return new Isolated { LooksBehind = true, Body = ParseBody(options) };
        if (Take("<!")) return new Isolated { LooksBehind = true, IsNegated = true, Body = ParseBody(options) };
        if (Take('<')) return ParseNamedGroup('>');
        if (Take('\'')) return ParseNamedGroup('\'');
        if (Take('(')) return ParseConditional();

        RegexOptions changed = ParseOptions();
        if (Take(':')) return ParseBody(changed);
        if (Take(')'))
        {
            options = changed;
            return null;
        }
        if (!AtEnd) at++;
        throw Error("Unrecognized grouping construct.");
    }

    private Alternation ParseBody(RegexOptions inner)
    {
        RegexOptions outer = options;
        options = inner;
        Alternation body = ParseAlternation();
        options = outer;
        return Take(')') ? body : throw Error("Not enough )'s.");
    }

    private RegexOptions ParseOptions()
    {
        RegexOptions changed = options;
        bool enable = true;
        foreach (char letter in TakeWhile("imnsx+-".Contains))
        {
            RegexOptions option = letter switch
            {
                'i' => RegexOptions.IgnoreCase,
                'm' => RegexOptions.Multiline,
                'n' => RegexOptions.ExplicitCapture,
                's' => RegexOptions.Singleline,
                'x' => RegexOptions.IgnorePatternWhitespace,
                _ => RegexOptions.None,
            };
            if (option == RegexOptions.None) enable = letter == '+';
            changed = enable ? changed | option : changed & ~option;
        }
        return changed;
    }

    private Node ParseNamedGroup(char close)
    {
        string name = TakeWhile(CharSet.IsWord), balanced = Take('-') ? Defined(TakeWhile(CharSet.IsWord)) : null;
        if ((name == "" && balanced is null) || !Take(close))
            throw Error("Invalid group name: Group names must begin with a word character.");
        if (name != "" && groups is null) namedGroups.Add(name);
        return new Capturing { Name = name == "" ? null : name, Balanced = balanced, Body = ParseBody(options) };
    }

    private string Defined(string name) =>
        groups is null || groups.SlotOf(name) >= 0
            ? name
            : throw Error(char.IsAsciiDigit(name is [char first, ..] ? first : ' ')
                ? $"Reference to undefined group number {name}."
                : $"Reference to undefined group name '{name}'.");

    private Node ParseConditional()
    {
        int start = at;
        var conditional = new Conditional { Name = TakeWhile(CharSet.IsWord) };
        if (conditional.Name == "" || groups?.SlotOf(conditional.Name) < 0 || !Take(')'))
        {
            at = start;
            (conditional.Name, conditional.Test) = (null, Next == '?' ? ParseGroup() : ParseBody(options));
        }
        List<Node> branches = ParseBody(options).Branches;
        if (branches.Count > 2) throw Error("Too many | in (?()|).");
        (conditional.Yes, conditional.No) = (branches[0], branches.Count == 2 ? branches[1] : new Sequence());
        return conditional;
    }
}

// The groups of a pattern in the order of their numbers. A group's place in that order is its slot.
internal sealed class GroupTable
{
    internal readonly List<int> Numbers = new();
    internal readonly List<string> Names = new();

    // Groups with a word for a name take the lowest numbers that are left.
    internal GroupTable(int unnamed, List<string> named)
    {
        for (int number = 0; number <= unnamed; number++) Add(number, number.ToString());
        foreach (string name in named)
            if (int.TryParse(name, out int number) && !Numbers.Contains(number)) Add(number, name);
        int free = unnamed;
        foreach (string name in named)
        {
            if (Names.Contains(name)) continue;
            while (Numbers.Contains(free)) free++;
            Add(free, name);
        }
    }

    private void Add(int number, string name)
    {
        int slot = Numbers.Count;
        while (slot > 0 && Numbers[slot - 1] > number) slot--;
        Numbers.Insert(slot, number);
        Names.Insert(slot, name);
    }

    internal int SlotOf(int number) => Numbers.IndexOf(number);

    internal int SlotOf(string name) =>
        name is [>= '0' and <= '9', ..] && int.TryParse(name, out int number) ? SlotOf(number) : Names.IndexOf(name);
}
