// A backtracking matcher. It is C#, so that a pattern which takes exponential time burns fuel like any other code.
using System.Diagnostics;

namespace System.Text.RegularExpressions;

internal sealed class Matcher
{
    private const int None = -1, BacktracksPerClockCheck = 4096;

    // A way on that is yet to be tried. A greedy run offers each position from `Position` back to `Last`.
    private struct Choice
    {
        internal Step Step;
        internal int Position, Last, Trail;
    }

    // `Previous` is the capture that the same group made before.
    internal struct Captured
    {
        internal int Start, End, Previous;
    }

    private readonly Regex regex;
    private readonly Step first;
    private readonly int direction, captureCountRegister;
    private readonly int[] registers;
    private Choice[] choices = new Choice[16];
    private Captured[] captures = new Captured[8];

    // Pairs of a register and its former value, for undoing.
    private int[] trail = new int[32];
    private int choiceCount, trailLength, backtracks, searchStart;
    private long startedAt;

    // Only `text[begin..end]` exists as far as the pattern can tell.
    private string text;
    private int begin, end;

    internal Matcher(Regex regex, Node root, GroupTable groups)
    {
        this.regex = regex;
        direction = regex.RightToLeft ? -1 : 1;
        var compiler = new Compiler(groups);
        first = compiler.Compile(root, direction);
        captureCountRegister = compiler.Registers;
        registers = new int[captureCountRegister + 1];
    }

    // `skip` passes over the position where an empty match has just been found.
    internal Match Find(string text, int begin, int end, int start, bool skip)
    {
        (this.text, this.begin, this.end, searchStart) = (text, begin, end, start);
        (choiceCount, trailLength) = (0, 0);
        if (regex.MatchTimeout.Ticks > 0) startedAt = Stopwatch.GetTimestamp();
        registers.AsSpan().Fill(None);
        registers[captureCountRegister] = 0;

        Step lead = first;
        while (lead.Op == Op.Mark) lead = lead.Next;
        CharSet opening = direction > 0 && (lead.Op == Op.One || lead is { Op: Op.Run, Least: > 0 }) ? lead.Set : null;
        bool anchored = direction > 0 && lead is { Op: Op.Assert, Anchor: Anchor.Start or Anchor.SearchStart };

        for (int at = skip ? start + direction : start; at >= begin && at <= end; at += direction)
        {
            if (opening is not null)
                while (at < end && !opening.Has(text[at])) at++;
            int reached = Run(first, at);
            if (reached != None)
                return new Match(
                    regex, text, Math.Min(at, reached), Math.Abs(reached - at), begin..end,
                    registers.AsSpan(0, regex.Groups.Numbers.Count).ToArray(),
                    captures.AsSpan(0, registers[captureCountRegister]).ToArray());
            if (anchored) break;
        }
        return Match.Empty;
    }

    // Gives the position at which Accept was reached, or None with the registers as they were.
    private int Run(Step step, int at)
    {
        int firstChoice = choiceCount, firstTrail = trailLength;
        while (true)
        {
            if (step is null)
            {
                if (choiceCount == firstChoice) break;
                ref Choice choice = ref choices[choiceCount - 1];
                (step, at) = (choice.Step, choice.Position);
                if (trailLength > choice.Trail) Undo(choice.Trail);
                if (at == choice.Last) choiceCount--;
                else choice.Position = at > choice.Last ? at - 1 : at + 1;
                if (++backtracks % BacktracksPerClockCheck == 0) CheckTimeout();
            }
            switch (step.Op)
            {
                case Op.Accept:
                    choiceCount = firstChoice;
                    return at;
                case Op.One:
                    bool matches = step.Direction > 0
                        ? at < end && step.Set.Has(text[at++])
                        : at > begin && step.Set.Has(text[--at]);
                    step = matches ? step.Next : null;
                    break;
                case Op.Run:
                    at = RunOfCharacters(step, at);
                    step = at != None ? step.Next : null;
                    break;
                case Op.Assert:
                    step = Holds(step.Anchor, at) ? step.Next : null;
                    break;
                case Op.Fork:
                    Offer(step.Other, at, at);
                    step = step.Next;
                    break;
                case Op.Mark:
                    Set(step.Register, at);
                    step = step.Next;
                    break;
                case Op.Capture:
                    step = Capture(step, at) ? step.Next : null;
                    break;
                case Op.Backreference:
                    at = Repeat(step, at);
                    step = at != None ? step.Next : null;
                    break;
                case Op.Isolate:
                    int reached = Run(step.Body, at);
                    if (step.Consumes) at = reached;
                    step = reached != None ? step.Next : step.Other;
                    break;
                case Op.IfCaptured:
                    step = registers[step.Slot] != None ? step.Next : step.Other;
                    break;
                case Op.LoopStart or Op.LoopEnter:
                    bool entering = step.Op == Op.LoopEnter;
                    Set(step.Register, entering ? registers[step.Register] + 1 : 0);
                    Set(step.Register + 1, entering ? at : None);
                    step = step.Next;
                    break;
                case Op.LoopTest:
                    step = ContinueLoop(step, at);
                    break;
            }
        }
        Undo(firstTrail);
        return None;
    }

    private int RunOfCharacters(Step step, int start)
    {
        var (set, text, at) = (step.Set, this.text, start);
        if (step.Direction > 0)
            for (int limit = start + Math.Min(step.Most, end - start); at < limit && set.Has(text[at]);) at++;
        else
            for (int limit = start - Math.Min(step.Most, start - begin); at > limit && set.Has(text[at - 1]);) at--;
        int spare = (at - start) * step.Direction - step.Least;
        if (spare > 0) Offer(step.Next, at - step.Direction, start + step.Least * step.Direction);
        return spare < 0 ? None : at;
    }

    private Step ContinueLoop(Step test, int at)
    {
        int count = registers[test.Register];
        if (count < test.Least) return test.Other;
        if (count >= test.Most || at == registers[test.Register + 1]) return test.Next;
        Offer(test.IsLazy ? test.Other : test.Next, at, at);
        return test.IsLazy ? test.Next : test.Other;
    }

    private bool Holds(Anchor anchor, int at) => anchor switch
    {
        Anchor.Start => at == begin,
        Anchor.End => at == end,
        Anchor.EndOrFinalNewline => at == end || (at == end - 1 && text[at] == '\n'),
        Anchor.LineStart => at == begin || text[at - 1] == '\n',
        Anchor.LineEnd => at == end || text[at] == '\n',
        Anchor.SearchStart => at == searchStart,
        Anchor.Boundary => IsWordAt(at - 1) != IsWordAt(at),
        _ => IsWordAt(at - 1) == IsWordAt(at),
    };

    private bool IsWordAt(int at) => at >= begin && at < end && CharSet.IsWord(text[at]);

    private bool Capture(Step step, int at)
    {
        int mark = registers[step.Register], start = Math.Min(mark, at), stop = Math.Max(mark, at);
        if (step.BalancedSlot != None)
        {
            if (registers[step.BalancedSlot] == None) return false;
            Captured opener = captures[registers[step.BalancedSlot]];
            Set(step.BalancedSlot, opener.Previous);
            int inner = Math.Max(start, opener.Start), outer = Math.Min(stop, opener.End);
            (start, stop) = (Math.Min(inner, outer), Math.Max(inner, outer));
        }
        if (step.Slot == None) return true;
        int count = registers[captureCountRegister];
        if (count == captures.Length) Array.Resize(ref captures, count * 2);
        captures[count] = new Captured { Start = start, End = stop, Previous = registers[step.Slot] };
        Set(step.Slot, count);
        Set(captureCountRegister, count + 1);
        return true;
    }

    private int Repeat(Step step, int at)
    {
        if (registers[step.Slot] == None) return None;
        Captured capture = captures[registers[step.Slot]];
        int length = capture.End - capture.Start, reached = at + length * step.Direction;
        bool same = reached >= begin && reached <= end &&
            string.Compare(text, capture.Start, text, Math.Min(at, reached), length, step.IgnoresCase) == 0;
        return same ? reached : None;
    }

    private void Offer(Step step, int position, int last)
    {
        if (choiceCount == choices.Length) Array.Resize(ref choices, choiceCount * 2);
        ref Choice choice = ref choices[choiceCount++];
        (choice.Step, choice.Position, choice.Last, choice.Trail) = (step, position, last, trailLength);
    }

    private void Set(int register, int value)
    {
        if (trailLength == trail.Length) Array.Resize(ref trail, trailLength * 2);
        trail[trailLength++] = register;
        trail[trailLength++] = registers[register];
        registers[register] = value;
    }

    private void Undo(int length)
    {
        for (; trailLength > length; trailLength -= 2) registers[trail[trailLength - 2]] = trail[trailLength - 1];
    }

    private void CheckTimeout()
    {
        if (regex.MatchTimeout.Ticks > 0 && Stopwatch.GetElapsedTime(startedAt) > regex.MatchTimeout)
            throw new RegexMatchTimeoutException(text, regex.ToString(), regex.MatchTimeout);
    }
}
