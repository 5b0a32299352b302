// Compiles quantifiers. A pass that consumes nothing ends its loop, once the least number of passes has been made.
using System.Collections.Generic;
using static System.Text.RegularExpressions.Step;

namespace System.Text.RegularExpressions;

internal sealed partial class Compiler
{
    private void EmitLoop(Repetition loop, Reach follow)
    {
        if (!_isLinear && OneOf.SetOf(loop.Body) is { } set) EmitRun(loop, set, follow);
        else if (_isLinear || loop is { Least: <= 1, Most: 1 or Repetition.Unbounded }) EmitUnrolled(loop, follow);
        else EmitCounted(loop, follow);
    }

    private void EmitRun(Repetition loop, CharSet set, Reach follow)
    {
        // If what follows cannot begin with a character of the run, only the longest run can lead to a match.
        bool keepsAll = _direction > 0 && !set.Reach.Overlaps(follow);
        Add(new(loop.IsLazy && !keepsAll ? Op.LazyRun : Op.Run)
        {
            Operand = keepsAll ? 1 : 0,
            Set = AddSet(set),
            Guard = keepsAll ? None : AddGuard(follow),
            Least = loop.Least,
            Most = loop.Most,
        });
    }

    /// With a copy of the body for each pass that is counted, and so no counter.
    private void EmitUnrolled(Repetition loop, Reach follow)
    {
        bool isUnbounded = loop.Most == Repetition.Unbounded;
        int copies = isUnbounded ? Math.Max(loop.Least, 1) : loop.Most;
        Reach afterPass = loop.Most == 1 ? follow : loop.Body.First | follow;
        int mark = loop.Body.CanBeEmpty && loop.Most > 1 ? TakeRegister() : None;
        if (mark != None) _emptyLoopDepth++;

        // `Visit` reads the mark, which must not be left over from an earlier construct.
        if (mark != None && _isLinear) Add(Op.Mark, mark);

        var exits = new List<int>();
        int pass = Here;
        for (int done = 0; done < copies; done++)
        {
            if (done >= loop.Least) exits.Add(AddChoiceToLeave(loop, afterPass, follow));
            pass = Here;
            if (mark != None) Add(Op.Mark, mark);
            Emit(loop.Body, afterPass);
            if (mark != None && done + 1 >= loop.Least) exits.Add(Add(Op.JumpIfAtMark, mark));
        }
        if (isUnbounded)
        {
            exits.Add(AddChoiceToLeave(loop, afterPass, follow));
            Add(new(Op.Jump) { Target = pass });
        }
        foreach (int exit in exits) Land(exit);
        if (mark != None) _emptyLoopDepth--;
    }

    private void EmitCounted(Repetition loop, Reach follow)
    {
        Reach afterPass = loop.Body.First | follow;
        int count = TakeRegister();
        int mark = loop.Body.CanBeEmpty ? TakeRegister() : None;
        Add(Op.ResetCount, count);
        int start = Add(new(Op.Jump));

        int pass = Add(Op.Count, count);
        if (mark != None) Add(Op.Mark, mark);
        Emit(loop.Body, afterPass);
        Add(new(Op.JumpIfCountWithin) { Register = count, Most = loop.Least - 1, Target = pass });
        int empty = mark != None ? Add(Op.JumpIfAtMark, mark) : None;
        int full = Add(new(Op.JumpIfCountWithin) { Register = count, Least = loop.Most, Most = loop.Most });

        _steps._items[start].Target = loop.Least > 0 ? pass : Here;
        int declined = AddChoiceToLeave(loop, afterPass, follow);
        Add(new(Op.Jump) { Target = pass });
        if (mark != None) Land(empty);
        Land(full);
        Land(declined);
    }

    /// Chooses between another pass, whose steps come next, and leaving. It gives the jump that leaves.
    private int AddChoiceToLeave(Repetition loop, Reach afterPass, Reach follow)
    {
        if (!loop.IsLazy) return AddFork(loop.Body.Before(afterPass));
        int fork = AddFork(follow);
        int exit = Add(new(Op.Jump));
        Land(fork);
        return exit;
    }
}
