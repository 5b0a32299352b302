// The result of a search: a match, its groups and their captures.
using System.Collections.Generic;

namespace System.Text.RegularExpressions;

public class Capture
{
    internal readonly string text;

    internal Capture(string text, int index, int length)
    {
        this.text = text;
        Index = index;
        Length = length;
    }

    public int Index { get; }
    public int Length { get; }
    public string Value => text.Substring(Index, Length);
    public ReadOnlySpan<char> ValueSpan => text.AsSpan(Index, Length);
    public override string ToString() => Value;
}

public class Group : Capture
{
    // The captures before the last, oldest first, if there are any.
    private readonly List<Capture> earlier;

    internal Group(string text, int index, int length, string name, bool success, List<Capture> earlier = null)
        : base(text, index, length)
    {
        Name = name;
        Success = success;
        this.earlier = earlier;
    }

    internal static Group Unmatched(string name) => new("", 0, 0, name, success: false);

    public static Group Synchronized(Group inner) => Throw.IfNull(inner);

    public string Name { get; }
    public bool Success { get; }
    public CaptureCollection Captures => field ??= new(Success ? [.. earlier ?? [], this] : []);
}

public class Match : Group
{
    private readonly Regex regex;

    // Only `text[begin..end]` was searched, and the captures count from `begin`.
    private readonly int begin, end;
    private readonly Captured[] lastCaptures, history;

    private Match() : base("", 0, 0, "0", success: false) { }

    internal Match(
        Regex regex,
        string text,
        int index,
        int length,
        int begin,
        int end,
        Captured[] lastCaptures,
        Captured[] history)
        : base(text, index, length, "0", success: true)
    {
        this.regex = regex;
        this.begin = begin;
        this.end = end;
        this.lastCaptures = lastCaptures;
        this.history = history;
    }

    public static Match Empty => field ??= new Match();
    public virtual GroupCollection Groups => field ??= CollectGroups();

    public static Match Synchronized(Match inner) => Throw.IfNull(inner);

    private GroupCollection CollectGroups()
    {
        var groups = new Group[lastCaptures?.Length ?? 1];
        groups[0] = this;
        for (int slot = 1; slot < groups.Length; slot++) groups[slot] = GroupIn(slot);
        return new GroupCollection(new List<Group>(groups, groups.Length), regex?.Groups);
    }

    private Group GroupIn(int slot)
    {
        string name = regex.Groups.Names[slot];
        Captured last = lastCaptures[slot];
        if (last.Start < 0) return Unmatched(name);
        List<Capture> earlier = last.Previous < 0 || history == null ? null : CapturesFrom(last.Previous);
        return new Group(text, begin + last.Start, last.End - last.Start, name, success: true, earlier);
    }

    private List<Capture> CapturesFrom(int latest)
    {
        var captures = new List<Capture>();
        for (int i = latest; i >= 0; i = history[i].Previous)
            captures.Add(new Capture(text, begin + history[i].Start, history[i].End - history[i].Start));
        captures.Reverse();
        return captures;
    }

    public Match NextMatch() =>
        regex?.Find(text, begin, end, regex.RightToLeft ? Index : Index + Length, Length == 0) ?? this;

    public virtual string Result(string replacement)
    {
        ArgumentNullException.ThrowIfNull(replacement);
        if (!Success) Throw.NotSupported("Result cannot be called on a failed Match.");
        StringBuilder result = StringBuilder.Borrow();
        regex.ReplacementOf(replacement).AppendTo(
            result, text, Index, Index + Length, slot => Groups.Items[slot].ValueSpan);
        return result.ToStringAndReturn();
    }
}

public delegate string MatchEvaluator(Match match);

public readonly ref struct ValueMatch
{
    internal ValueMatch(int index, int length)
    {
        Index = index;
        Length = length;
    }

    public int Index { get; }
    public int Length { get; }
}
