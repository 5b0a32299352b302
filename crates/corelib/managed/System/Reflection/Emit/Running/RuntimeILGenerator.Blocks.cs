// Exception blocks: the instructions that end each of their parts, and the clauses that they become.
using System.Collections.Generic;
using Kind = System.Reflection.ExceptionHandlingClauseOptions;

namespace System.Reflection.Emit;

internal sealed partial class RuntimeILGenerator
{
    private readonly List<Block> openBlocks = [];
    // A block's clauses join these when it ends, which puts the innermost first.
    private readonly List<Clause> clauses = [];

    private Block Current =>
        openBlocks is [.., var last] ? last : throw new NotSupportedException("Not currently in an exception block.");

    public override Label BeginExceptionBlock()
    {
        openBlocks.Add(new Block(ILOffset, DefineLabel()));
        return Current.Exit;
    }

    public override void BeginExceptFilterBlock() => BeginClause(Kind.Filter, null);
    public override void BeginFaultBlock() => BeginClause(Kind.Fault, null);

    public override void BeginCatchBlock(Type exceptionType)
    {
        if (Current.Clauses is not [.., { IsInFilter: true } filter])
        {
            BeginClause(Kind.Clause, Throw.IfNull(exceptionType));
            return;
        }
        if (exceptionType is not null)
            Throw.Argument("Should not specify exception type for catch clause for filter block.");
        Emit(OpCodes.Endfilter);
        filter.HandlerStart = ILOffset;
    }

    // It protects the handlers before it too. They, and any jump to the block's label, go on through it.
    public override void BeginFinallyBlock()
    {
        Block block = Current;
        if (block.Clauses.Count > 0)
            EndPart(block);
        MarkLabel(block.Exit);
        block.Exit = DefineLabel();
        Emit(OpCodes.Leave, block.Exit);
        block.Clauses.Add(new Clause(Kind.Finally, block.Start, ILOffset, ILOffset, null));
    }

    public override void EndExceptionBlock()
    {
        Block block = Current;
        if (block.Clauses is [] or [.., { IsInFilter: true }])
            Throw.InvalidOperation("Incorrect code generation for exception block.");
        EndPart(block);
        MarkLabel(block.Exit);
        clauses.AddRange(block.Clauses);
        openBlocks.RemoveAt(openBlocks.Count - 1);
    }

    private void BeginClause(Kind kind, Type caught)
    {
        Block block = Current;
        EndPart(block);
        int tryEnd = block.Clauses is [var first, ..] ? first.TryEnd : ILOffset;
        block.Clauses.Add(new Clause(kind, block.Start, tryEnd, ILOffset, caught));
    }

    private void EndPart(Block block)
    {
        Clause last = block.Clauses is [.., var clause] ? clause : null;
        if (last?.Kind is Kind.Finally or Kind.Fault)
            Emit(OpCodes.Endfinally);
        else
            Emit(OpCodes.Leave, block.Exit);
        last?.HandlerEnd = ILOffset;
    }

    private List<int> ClauseWords(ImageWriter image)
    {
        var words = new List<int>();
        foreach (Clause clause in clauses)
        {
            int extra = clause.Kind == Kind.Filter ? clause.Start
                : clause.Caught is null ? 0
                : image.TokenOf(clause.Caught);
            int handlerLength = clause.HandlerEnd - clause.HandlerStart;
            int tryLength = clause.TryEnd - clause.TryStart;
            words.AddRange([(int)clause.Kind, clause.TryStart, tryLength, clause.HandlerStart, handlerLength, extra]);
        }
        return words;
    }

    private sealed class Block(int start, Label exit)
    {
        public readonly int Start = start;
        public readonly List<Clause> Clauses = [];
        public Label Exit = exit;
    }

    // `Start` is where its filter starts, or else its handler.
    private sealed class Clause(Kind kind, int tryStart, int tryEnd, int start, Type caught)
    {
        public readonly Kind Kind = kind;
        public readonly int TryStart = tryStart;
        public readonly int TryEnd = tryEnd;
        public readonly int Start = start;
        public readonly Type Caught = caught;
        public int HandlerStart = kind == Kind.Filter ? Unmarked : start;
        public int HandlerEnd;

        public bool IsInFilter => HandlerStart == Unmarked;
    }
}
