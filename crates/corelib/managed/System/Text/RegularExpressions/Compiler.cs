// Turns the tree of a regular expression into a graph of steps for the matcher.
using System.Collections.Generic;

namespace System.Text.RegularExpressions;

internal enum Op
{
    Accept, One, Run, Assert, Fork, Mark, Capture, Backreference, Isolate, IfCaptured, LoopStart, LoopTest, LoopEnter,
}

// One step goes on to `Next`. `Other` is a second way on, and `Body` a graph of its own that ends in Accept.
internal sealed class Step(Op op, Step next)
{
    internal readonly Op Op = op;
    internal Step Next = next, Other, Body;
    internal CharSet Set;
    internal Anchor Anchor;

    // -1 inside a lookbehind or a right-to-left pattern.
    internal int Direction;
    internal int Register, Slot, BalancedSlot, Least, Most;
    internal bool IsLazy, IgnoresCase, Consumes;
}

// Register n holds the last capture of the group in slot n; marks and loop counters come after those.
internal sealed class Compiler(GroupTable groups)
{
    private readonly Step accept = new(Op.Accept, null);

    internal int Registers { get; private set; } = groups.Numbers.Count;

    internal Step Compile(Node node, int direction) => Compile(node, direction, accept);

    private int SlotOf(string name) => name is null ? -1 : groups.SlotOf(name);

    private Step Compile(Node node, int direction, Step next)
    {
        switch (node)
        {
            case CharSet set:
                return new(Op.One, next) { Set = set, Direction = direction };
            case Assertion assertion:
                return new(Op.Assert, next) { Anchor = assertion.Anchor };
            case Sequence { Items: var items }:
                for (int i = 0; i < items.Count; i++)
                    next = Compile(items[direction > 0 ? items.Count - 1 - i : i], direction, next);
                return next;
            case Alternation { Branches: var branches }:
                Step rest = Compile(branches[^1], direction, next);
                for (int i = branches.Count - 2; i >= 0; i--)
                    rest = new(Op.Fork, Compile(branches[i], direction, next)) { Other = rest };
                return rest;
            case Capturing group:
                var capture = new Step(Op.Capture, next)
                {
                    Register = Registers++, Slot = SlotOf(group.Name), BalancedSlot = SlotOf(group.Balanced),
                };
                return new(Op.Mark, Compile(group.Body, direction, capture)) { Register = capture.Register };
            case Backreference reference:
                return new(Op.Backreference, next)
                {
                    Slot = SlotOf(reference.Name), IgnoresCase = reference.IgnoresCase, Direction = direction,
                };
            case Isolated isolated:
                return new(Op.Isolate, isolated.IsNegated ? null : next)
                {
                    Body = Compile(isolated.Body, isolated.Consumes ? direction : isolated.LooksBehind ? -1 : 1),
                    Other = isolated.IsNegated ? next : null,
                    Consumes = isolated.Consumes,
                };
            case Conditional conditional:
                return new(
                    conditional.Test is null ? Op.IfCaptured : Op.Isolate, Compile(conditional.Yes, direction, next))
                {
                    Body = conditional.Test is null ? null : Compile(conditional.Test, direction),
                    Slot = SlotOf(conditional.Name),
                    Other = Compile(conditional.No, direction, next),
                };
            default:
                return CompileRepetition((Repetition)node, direction, next);
        }
    }

    private Step CompileRepetition(Repetition loop, int direction, Step next)
    {
        if (loop is { Body: CharSet set, IsLazy: false })
            return new(Op.Run, next) { Set = set, Direction = direction, Least = loop.Least, Most = loop.Most };

        // The loop's two registers hold its count, and where its latest pass began.
        int register = Registers;
        Registers += 2;
        var test = new Step(
            Op.LoopTest, next) { Register = register, Least = loop.Least, Most = loop.Most, IsLazy = loop.IsLazy };
        test.Other = new(Op.LoopEnter, Compile(loop.Body, direction, test)) { Register = register };
        return new(Op.LoopStart, test) { Register = register };
    }
}
