// A compiled pattern, and the state of a search. The natives in `src/regex` read these layouts.
namespace System.Text.RegularExpressions;

/// A step that fails makes the matcher go back to its latest choice. The others go on to the next step, or jump.
internal enum Op
{
    /// The pattern has matched.
    Accept,
    Fail,
    /// Consumes the character `Operand`.
    Literal,
    /// Consumes a character of `Set`.
    One,
    /// Consumes `Least` to `Most` characters of `Set`, as many as it can. It gives none back if `Operand` is not zero.
    Run,
    /// The same, as few as it can.
    LazyRun,
    /// Tests the anchor `Operand`. For a boundary, `Set` has the characters of words.
    Assert,
    /// Goes on, and leaves `Target` as a choice.
    Fork,
    Jump,
    /// Stores the position in `Register`.
    Mark,
    JumpIfAtMark,
    /// Captures from the mark in `Register` to here, for the group in slot `Operand`.
    Capture,
    /// Takes a capture off the group in slot `Target`. The group in slot `Operand`, if any, captures what lies between.
    Balance,
    JumpUnlessCaptured,
    /// Consumes what the group in slot `Operand` last captured.
    Backreference,
    CaselessBackreference,
    /// Stores the height of the stack in `Register`.
    Isolate,
    /// Gives up the choices made since `Isolate`.
    Commit,
    ReturnToMark,
    /// Sets `Register` to zero.
    ResetCount,
    /// Adds one to it.
    Count,
    /// Jumps if it is from `Least` to `Most`.
    JumpIfCountWithin,
    /// Fails if the match has been here before at this position. `Operand` numbers the place.
    Visit,
}

internal struct Step(Op op)
{
    public const int None = -1;

    public readonly Op Op = op;
    public int Direction;
    public int Operand;
    public int Set = None;
    public int Guard = None;
    public int Register;
    public int Target;
    public int Least;
    public int Most;
}

/// `Search` in `regex/matcher.rs` documents the fields.
internal struct Search
{
    public const int NewSearch = -1;

    public int Direction;
    public int Opening;
    public int LeadingAnchor;
    public int LeadingRun;
    public int VisitsPerPosition;

    public int Origin;
    public int Start;
    public int Position;
    public int Step;
    public int Height;
    public int VisitedStart;
    public int VisitedEnd;
    public int Scanned;
}

/// Register n points to the last capture of the group in slot n. Marks and counts come after those.
internal sealed class Program(Step[] steps, uint[] sets, int registerCount, Search plan, GroupTable groups)
{
    public readonly Step[] Steps = steps;
    public readonly uint[] Sets = sets;
    public readonly int RegisterCount = registerCount;
    public readonly Search Plan = plan;
    public readonly GroupTable Groups = groups;
}
