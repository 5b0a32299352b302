// The result of a search: a match, its groups and their captures.
using System.Collections.Generic;

namespace System.Text.RegularExpressions;

public class Capture
{
    internal readonly string text;

    internal Capture(string text, int index, int length) => (this.text, Index, Length) = (text, index, length);

    public int Index { get; }
    public int Length { get; }
    public string Value => text.Substring(Index, Length);
    public ReadOnlySpan<char> ValueSpan => text.AsSpan(Index, Length);
    public override string ToString() => Value;
}

public class Group : Capture
{
    // The captures before the last, oldest first; null if the group did not match.
    private readonly List<Capture> earlier;

    internal Group(
        string text, int index, int length, string name, List<Capture> earlier) : base(text, index, length) =>
        (Name, this.earlier) = (name, earlier);

    internal static Group Unmatched(string name) => new("", 0, 0, name, null);

    public string Name { get; }
    public bool Success => earlier is not null;
    public CaptureCollection Captures => field ??= new(Success ? new List<Capture>(earlier) { this } : new());
}

public class Match : Group
{
    private readonly Regex regex;
    private readonly Range searched;
    private readonly int[] lastCaptures;
    private readonly Matcher.Captured[] captures;

    private Match() : base("", 0, 0, "0", null) { }

    internal Match(
        Regex regex, string text, int index, int length, Range searched, int[] lastCaptures,
        Matcher.Captured[] captures)
        : base(text, index, length, "0", new()) =>
        (this.regex, this.searched, this.lastCaptures, this.captures) = (regex, searched, lastCaptures, captures);

    public static Match Empty => field ??= new Match();

    public virtual GroupCollection Groups => field ??= CollectGroups();

    private GroupCollection CollectGroups()
    {
        var groups = new List<Group> { this };
        for (int slot = 1; slot < lastCaptures?.Length; slot++) groups.Add(GroupIn(slot));
        return new GroupCollection(groups, regex?.Groups);
    }

    private Group GroupIn(int slot)
    {
        string name = regex.Groups.Names[slot];
        if (lastCaptures[slot] < 0) return Unmatched(name);
        Matcher.Captured last = captures[lastCaptures[slot]];
        var earlier = new List<Capture>();
        for (int i = last.Previous; i >= 0; i = captures[i].Previous)
            earlier.Add(new Capture(text, captures[i].Start, captures[i].End - captures[i].Start));
        if (earlier.Count > 1) earlier.Reverse();
        return new Group(text, last.Start, last.End - last.Start, name, earlier);
    }

    public Match NextMatch() =>
        regex?.Matcher.Find(
            text, searched.Start.Value, searched.End.Value, regex.RightToLeft
                ? Index
                : Index + Length, Length == 0) ?? this;

    public virtual string Result(string replacement)
    {
        ArgumentNullException.ThrowIfNull(replacement);
        if (!Success) Throw.NotSupported("Result cannot be called on a failed Match.");
        if (!replacement.Contains('$')) return replacement;
        StringBuilder result = StringBuilder.Borrow();
        for (int at = 0; at < replacement.Length;)
        {
            char next = replacement[at++];
            if (next == '$' && Substitute(replacement, ref at) is string value) result.Append(value);
            else result.Append(next);
        }
        return result.ToStringAndReturn();
    }

    // What the substitution after a dollar sign stands for, or null if there is none at `at`.
    private string Substitute(string replacement, ref int at)
    {
        if (at == replacement.Length) return null;
        int end = at + 1;
        if (replacement[at] == '{') end = Math.Max(end, replacement.IndexOf('}', at) + 1);
        else if (char.IsAsciiDigit(replacement[at]))
            while (end < replacement.Length && char.IsAsciiDigit(replacement[end])) end++;
        string value = replacement[at..end] switch
        {
            "$" => "$",
            "&" => Value,
            "`" => text[..Index],
            "'" => text[(Index + Length)..],
            "+" => Groups.Items[^1].Value,
            "_" => text,
            ['{', .. string name, '}'] => ValueOf(name),
            [>= '0' and <= '9', ..] number => ValueOf(number),
            _ => null,
        };
        if (value is not null) at = end;
        return value;
    }

    private string ValueOf(string name) => Groups.TryGetValue(name, out Group group) ? group.Value : null;
}

public delegate string MatchEvaluator(Match match);

public readonly ref struct ValueMatch
{
    internal ValueMatch(Match match) => (Index, Length) = (match.Index, match.Length);

    public int Index { get; }
    public int Length { get; }
}
