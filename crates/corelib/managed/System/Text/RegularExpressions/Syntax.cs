// The tree of a regular expression. Each node knows how the text that it matches can begin, from left to right.
using System.Collections.Generic;

namespace System.Text.RegularExpressions;

internal enum Anchor { Start, End, EndOrFinalNewline, LineStart, LineEnd, SearchStart, Boundary, NotBoundary }

internal abstract class Node
{
    /// The first characters of its matches that are not empty.
    public Reach First { get; protected init; }

    public bool CanBeEmpty { get; protected init; }

    /// How the text from here on can begin, given how the text after this node can.
    public Reach Before(Reach follow) => CanBeEmpty ? First | follow : First;
}

internal sealed class Literal : Node
{
    public readonly char Value;

    public Literal(char value)
    {
        Value = value;
        First = Reach.Of(value);
    }
}

internal sealed class OneOf : Node
{
    public readonly CharSet Set;

    public OneOf(CharSet set)
    {
        Set = set;
        First = set.Reach;
    }

    /// The set of a node that matches one character, or else null.
    public static CharSet SetOf(Node node) =>
        node is Literal literal ? new CharSet().Add(literal.Value) : (node as OneOf)?.Set;
}

internal sealed class Sequence : Node
{
    public readonly List<Node> Items;

    public Sequence(List<Node> items)
    {
        Items = items;
        CanBeEmpty = true;
        for (int i = 0; i < items.Count && CanBeEmpty; i++)
        {
            First |= items[i].First;
            CanBeEmpty = items[i].CanBeEmpty;
        }
    }

    public static Node Of(List<Node> items) => items.Count == 1 ? items[0] : new Sequence(items);
}

internal sealed class Alternation : Node
{
    public readonly List<Node> Branches;

    private Alternation(List<Node> branches)
    {
        Branches = branches;
        foreach (Node branch in branches)
        {
            First |= branch.First;
            CanBeEmpty |= branch.CanBeEmpty;
        }
    }

    /// Neighbours of one character become one set. Where they overlap, as in `(\w|\d)*`, that saves exponential time.
    public static Node Of(List<Node> branches)
    {
        if (branches.Count == 1) return branches[0];
        var joined = new List<Node>();
        CharSet last = null;
        foreach (Node branch in branches)
        {
            CharSet set = OneOf.SetOf(branch) is { IsUnion: true } union ? union : null;
            if (last != null && set != null) joined[^1] = new OneOf(last.AddAll(set));
            else joined.Add(branch);
            last = set == null ? null : last ?? set;
        }
        return joined.Count == 1 ? joined[0] : new Alternation(joined);
    }
}

internal sealed class Assertion : Node
{
    public readonly Anchor Anchor;

    /// What a word is made of, for a boundary.
    public readonly CharSet Word;

    public Assertion(Anchor anchor, CharSet word = null)
    {
        Anchor = anchor;
        Word = word;
        CanBeEmpty = true;
    }
}

internal sealed class Repetition : Node
{
    public const int Unbounded = int.MaxValue;

    public readonly Node Body;
    public readonly int Least;
    public readonly int Most;
    public readonly bool IsLazy;

    private Repetition(Node body, int least, int most, bool isLazy)
    {
        Body = body;
        Least = least;
        Most = most;
        IsLazy = isLazy;
        First = body.First;
        CanBeEmpty = least == 0 || body.CanBeEmpty;
    }

    /// A loop that is all there is in another, as in `(?:a+)*`, becomes one with it. That too saves exponential time.
    public static Node Of(Node body, int least, int most, bool isLazy)
    {
        if (least == 1 && most == 1) return body;
        if (most == 0) return new Sequence([]);
        if (body is Repetition { Least: <= 1, Most: Unbounded } inner && inner.IsLazy == isLazy && most == Unbounded)
        {
            return new Repetition(inner.Body, inner.Least * least, Unbounded, isLazy);
        }
        return new Repetition(body, least, most, isLazy);
    }
}

/// Captures into the group `Name`, after taking the last capture off the group `Balanced`. Either may be null.
internal sealed class Capturing : Node
{
    public readonly string Name;
    public readonly string Balanced;
    public readonly Node Body;

    public Capturing(string name, string balanced, Node body)
    {
        Name = name;
        Balanced = balanced;
        Body = body;
        First = body.First;
        CanBeEmpty = body.CanBeEmpty;
    }
}

internal sealed class Backreference : Node
{
    public readonly string Name;
    public readonly RegexOptions Options;

    public Backreference(string name, RegexOptions options)
    {
        Name = name;
        Options = options;
        First = Reach.Unknown;
        CanBeEmpty = true;
    }
}

/// A group that is not backtracked into once it has matched.
internal sealed class AtomicGroup : Node
{
    public readonly Node Body;

    public AtomicGroup(Node body)
    {
        Body = body;
        First = body.First;
        CanBeEmpty = body.CanBeEmpty;
    }
}

internal sealed class Lookaround : Node
{
    public readonly Node Body;
    public readonly bool LooksBehind;
    public readonly bool IsNegated;

    public Lookaround(bool looksBehind, bool isNegated, Node body)
    {
        LooksBehind = looksBehind;
        IsNegated = isNegated;
        Body = body;
        CanBeEmpty = true;
    }
}

/// Tests whether the group `Name` has captured, or else whether `Test` matches.
internal sealed class Conditional : Node
{
    public readonly string Name;
    public readonly Node Test;
    public readonly Node Yes;
    public readonly Node No;

    public Conditional(string name, Node test, Node yes, Node no)
    {
        Name = name;
        Test = test;
        Yes = yes;
        No = no;
        First = yes.First | no.First;
        CanBeEmpty = yes.CanBeEmpty || no.CanBeEmpty;
    }
}
