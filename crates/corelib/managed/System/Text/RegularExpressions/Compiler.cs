// Turns the tree of a regular expression into steps for the matcher.
// Each node is compiled knowing how the text after it can begin, so that a choice which must fail is never made.
using System.Collections.Generic;
using static System.Text.RegularExpressions.Step;

namespace System.Text.RegularExpressions;

internal sealed partial class Compiler
{
    private readonly GroupTable _groups;
    private readonly List<Step> _steps = [];
    private readonly List<uint> _sets = [];
    private readonly bool _isLinear;
    private int _direction;

    // Constructs nest, so registers are taken and given back as on a stack.
    private int _registersInUse;
    private int _registerCount;

    private Compiler(GroupTable groups, RegexOptions options)
    {
        _groups = groups;
        _isLinear = (options & RegexOptions.NonBacktracking) != 0;
        _direction = (options & RegexOptions.RightToLeft) != 0 ? -1 : 1;
        _registersInUse = groups.Count;
        _registerCount = groups.Count;
    }

    private int Here => _steps.Count;

    public static Program Compile(string pattern, RegexOptions options)
    {
        Node root = Parser.Parse(pattern, options, out GroupTable groups, out bool hasReferences);
        var compiler = new Compiler(groups, options);
        compiler.Emit(root, Reach.Unknown);
        compiler.Add(new(Op.Accept));
        Search plan = compiler.Plan(root, hasReferences);
        return new Program(compiler._steps.ToArray(), compiler._sets.ToArray(), compiler._registerCount, plan, groups);
    }

    private Search Plan(Node root, bool hasReferences)
    {
        Node leader = root;
        while (leader is Sequence { Items.Count: > 0 } or Capturing)
        {
            leader = leader is Sequence sequence ? sequence.Items[0] : ((Capturing)leader).Body;
        }
        // What follows the run must not depend on where the run began.
        bool skipsRun = leader is Repetition { Most: Repetition.Unbounded } && _direction > 0 && !hasReferences
            && !_isLinear;
        return new Search
        {
            Direction = _direction,
            Opening = AddGuard(root.Before(Reach.Unknown)),
            LeadingAnchor = leader is Assertion assertion ? (int)assertion.Anchor : None,
            LeadingRun = skipsRun ? AddSet(OneOf.SetOf(((Repetition)leader).Body)) : None,
            VisitsPerPosition = _visitsPerPosition,
        };
    }

    /// Gives the step's index.
    private int Add(Step step)
    {
        step.Direction = _direction;
        _steps.Add(step);
        return Here - 1;
    }

    private int Add(Op op, int register) => Add(new(op) { Register = register });
    private void Land(int jump) => _steps._items[jump].Target = Here;

    private int AddSet(CharSet set)
    {
        if (set == null) return None;
        int index = _sets.Count;
        set.WriteTo(_sets);
        return index;
    }

    private int AddGuard(Reach reach) => reach.IsUnknown || _direction < 0 ? None : AddSet(CharSet.Of(reach));

    /// `reach` is how the way that is tried first can begin.
    private int AddFork(Reach reach)
    {
        if (_isLinear) AddVisit();
        return Add(new(Op.Fork) { Guard = AddGuard(reach) });
    }

    private int TakeRegister()
    {
        _registerCount = Math.Max(_registerCount, _registersInUse + 1);
        return _registersInUse++;
    }

    private int SlotOf(string name) => name == null ? None : _groups.SlotOf(name);

    private void Emit(Node node, Reach follow)
    {
        if (_isLinear) CheckLinear(node);
        int registersInUse = _registersInUse;
        if (node is Literal literal) Add(new(Op.Literal) { Operand = literal.Value });
        else if (node is OneOf one) Add(new(Op.One) { Set = AddSet(one.Set) });
        else if (node is Assertion assertion)
            Add(new(Op.Assert) { Operand = (int)assertion.Anchor, Set = AddSet(assertion.Word) });
        else if (node is Sequence sequence) EmitSequence(sequence.Items, follow);
        else if (node is Alternation alternation) EmitAlternation(alternation.Branches, follow);
        else if (node is Repetition loop) EmitLoop(loop, follow);
        else if (node is Capturing group) EmitCapture(group, follow);
        else if (node is Backreference reference) EmitBackreference(reference);
        else if (node is AtomicGroup atomic) EmitAtomic(atomic.Body);
        else if (node is Lookaround lookaround) EmitLookaround(lookaround);
        else EmitConditional((Conditional)node, follow);
        _registersInUse = registersInUse;
    }

    private void EmitSequence(List<Node> items, Reach follow)
    {
        var follows = new Reach[items.Count];
        for (int i = items.Count - 1; i >= 0; i--)
        {
            follows[i] = follow;
            follow = items[i].Before(follow);
        }
        for (int i = 0; i < items.Count; i++) Emit(items[_direction > 0 ? i : items.Count - 1 - i], follows[i]);
    }

    private void EmitAlternation(List<Node> branches, Reach follow)
    {
        var exits = new List<int>();
        for (int i = 0; i < branches.Count - 1; i++)
        {
            int fork = AddFork(branches[i].Before(follow));
            Emit(branches[i], follow);
            exits.Add(Add(new(Op.Jump)));
            Land(fork);
        }
        Emit(branches[^1], follow);
        foreach (int exit in exits) Land(exit);
    }

    private void EmitCapture(Capturing group, Reach follow)
    {
        int mark = TakeRegister();
        Add(Op.Mark, mark);
        Emit(group.Body, follow);
        Op op = group.Balanced == null ? Op.Capture : Op.Balance;
        Add(new(op) { Register = mark, Operand = SlotOf(group.Name), Target = SlotOf(group.Balanced) });
    }

    private void EmitBackreference(Backreference reference)
    {
        int slot = SlotOf(reference.Name);
        // In ECMAScript, a group that has not captured stands for the empty string.
        bool isOptional = (reference.Options & RegexOptions.ECMAScript) != 0;
        int skip = isOptional ? Add(new(Op.JumpUnlessCaptured) { Operand = slot }) : None;
        bool ignoresCase = (reference.Options & RegexOptions.IgnoreCase) != 0;
        Add(new(ignoresCase ? Op.CaselessBackreference : Op.Backreference) { Operand = slot });
        if (isOptional) Land(skip);
    }

    // An isolated body settles on its first match whatever follows, so it is told nothing of that.
    private void EmitAtomic(Node body)
    {
        int height = TakeRegister();
        Add(Op.Isolate, height);
        Emit(body, Reach.Unknown);
        Add(Op.Commit, height);
    }

    private void EmitLookaround(Lookaround lookaround)
    {
        int otherwise = EmitTest(lookaround.Body, lookaround.LooksBehind ? -1 : 1, hasOtherwise: lookaround.IsNegated);
        if (!lookaround.IsNegated) return;
        Add(new(Op.Fail));
        Land(otherwise);
    }

    /// Matches `body` without consuming it. With `hasOtherwise`, it gives the jump that is taken if there is no match.
    private int EmitTest(Node body, int direction, bool hasOtherwise)
    {
        int outerDirection = _direction;
        int mark = TakeRegister();
        int height = TakeRegister();
        _direction = direction;
        Add(Op.Mark, mark);
        Add(Op.Isolate, height);
        int otherwise = hasOtherwise ? AddFork(body.Before(Reach.Unknown)) : None;
        Emit(body, Reach.Unknown);
        Add(Op.Commit, height);
        Add(Op.ReturnToMark, mark);
        _direction = outerDirection;
        return otherwise;
    }

    private void EmitConditional(Conditional conditional, Reach follow)
    {
        int otherwise = conditional.Test == null
            ? Add(new(Op.JumpUnlessCaptured) { Operand = SlotOf(conditional.Name) })
            : EmitTest(conditional.Test, _direction, hasOtherwise: true);
        Emit(conditional.Yes, follow);
        int exit = Add(new(Op.Jump));
        Land(otherwise);
        Emit(conditional.No, follow);
        Land(exit);
    }
}
