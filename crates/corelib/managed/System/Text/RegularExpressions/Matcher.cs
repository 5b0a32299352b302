// The arrays in which one search at a time is made, and the loop that drives the native matcher over them.
using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace System.Text.RegularExpressions;

/// An entry of the matcher's stack, as far as it tells of a capture.
internal struct Captured
{
    private readonly int _tag;
    public int Start;
    public int End;

    /// The entry of the capture that the same group made before, or -1.
    public int Previous;
}

internal sealed class Matcher(Regex regex, Program program)
{
    private const int FirstStackSize = 64;
    private const int LargestKeptSize = 1 << 16;

    private enum Outcome { Failed, Matched, Paused, StackIsFull, VisitedIsFull }

    private readonly int[] _registers = new int[program.RegisterCount];
    private Captured[] _stack = new Captured[FirstStackSize];
    private byte[] _visited = [];
    private Search _search = program.Plan;

    public int Index => Math.Min(_search.Start, _search.Position);
    public int End => Math.Max(_search.Start, _search.Position);

    public bool IsWorthKeeping => _stack.Length <= LargestKeptSize && _visited.Length <= LargestKeptSize;

    /// `isAfterEmpty` passes over `origin`, where an empty match has just been found.
    public bool Find(ReadOnlySpan<char> text, int origin, bool isAfterEmpty)
    {
        _search.Origin = origin;
        _search.Start = isAfterEmpty ? origin + _search.Direction : origin;
        _search.Step = Search.NewSearch;
        _search.Height = 0;
        long startedAt = regex.MatchTimeout.Ticks > 0 ? Stopwatch.GetTimestamp() : 0;
        while (true)
        {
            Outcome outcome = Run(ref _search, program.Steps, program.Sets, text, _registers, _stack, _visited);
            if (outcome <= Outcome.Matched) return outcome == Outcome.Matched;
            PrepareToGoOn(outcome, text, startedAt);
        }
    }

    /// The match after the one just found.
    public bool FindNext(ReadOnlySpan<char> text) => Find(text, _search.Position, _search.Position == _search.Start);

    /// The last capture of the group in a slot. Its `Start` is -1 if there is none.
    public Captured LastCapture(int slot)
    {
        if (slot == 0) return new Captured { Start = Index, End = End, Previous = -1 };
        int entry = _registers[slot];
        return entry < 0 ? new Captured { Start = -1, End = -1, Previous = -1 } : _stack[entry];
    }

    /// The match just found in `text[begin..end]`.
    public Match ToMatch(string text, int begin, int end)
    {
        Captured[] lasts = program.Groups.Count == 1 ? null : new Captured[program.Groups.Count];
        bool hasEarlier = false;
        for (int slot = 1; slot < program.Groups.Count; slot++)
        {
            lasts[slot] = LastCapture(slot);
            hasEarlier |= lasts[slot].Previous >= 0;
        }
        // Without backtracking, .NET keeps only the last capture of each group.
        bool keepsEarlier = hasEarlier && (regex.Options & RegexOptions.NonBacktracking) == 0;
        Captured[] history = keepsEarlier ? _stack.AsSpan(0, _search.Height).ToArray() : null;
        return new Match(regex, text, begin + Index, End - Index, begin, end, lasts, history);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void PrepareToGoOn(Outcome outcome, ReadOnlySpan<char> text, long startedAt)
    {
        if (outcome == Outcome.StackIsFull) Array.Resize(ref _stack, checked(2 * _stack.Length));
        if (outcome == Outcome.VisitedIsFull) Array.Resize(ref _visited, checked(2 * _visited.Length + FirstStackSize));
        if (regex.MatchTimeout.Ticks > 0 && Stopwatch.GetElapsedTime(startedAt) > regex.MatchTimeout)
        {
            throw new RegexMatchTimeoutException(text.ToString(), regex.ToString(), regex.MatchTimeout);
        }
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern Outcome Run(
        ref Search search,
        ReadOnlySpan<Step> steps,
        ReadOnlySpan<uint> sets,
        ReadOnlySpan<char> text,
        Span<int> registers,
        Span<Captured> stack,
        Span<byte> visited);
}
