// What RegexOptions.NonBacktracking adds to the compiler: a record of each choice, and .NET's refusals.
namespace System.Text.RegularExpressions;

internal sealed partial class Compiler
{
    // Counted loops are unrolled. As in .NET, a pattern may have this many characters after that.
    private const int MostLinearLeaves = 10_000;

    // A bound on nodes of every kind, for loops such as `(){1000000}` that have no character.
    private const int MostLinearNodes = 100 * MostLinearLeaves;

    private int _leaves;
    private int _nodes;
    private int _visitsPerPosition;

    // How many of the loops around the present node can make an empty pass.
    private int _emptyLoopDepth;

    private void AddVisit()
    {
        int marks = _emptyLoopDepth == 0 ? 0 : _registersInUse - _groups.Count;
        Add(new(Op.Visit) { Operand = _visitsPerPosition, Register = _groups.Count, Most = marks });
        _visitsPerPosition += marks + 1;
    }

    private void CheckLinear(Node node)
    {
        string construct = node switch
        {
            Backreference => @"backreference (\ number)",
            AtomicGroup => "atomic subexpressions (?> pattern)",
            Lookaround { IsNegated: false } => "positive lookahead (?= pattern) or positive lookbehind (?<= pattern)",
            Lookaround => "negative lookahead (?! pattern) or negative lookbehind (?<! pattern)",
            Conditional { Test: null } =>
                "captured group conditional (?( name ) yes-pattern | no-pattern ) "
                + "or (?( number ) yes-pattern| no-pattern )",
            Conditional => "test conditional (?( test-pattern ) yes-pattern | no-pattern )",
            Capturing { Balanced: not null } =>
                "balancing group (?<name1-name2>subexpression) or (?'name1-name2' subexpression)",
            Assertion { Anchor: Anchor.SearchStart } => @"contiguous matches (\G)",
            _ => null,
        };
        if (construct != null)
        {
            Throw.NotSupported(
                "RegexOptions.NonBacktracking is not supported in conjunction with expressions "
                + $"containing: '{construct}'.");
        }
        if (node is Literal or OneOf) _leaves++;
        if (_leaves > MostLinearLeaves || ++_nodes > MostLinearNodes)
        {
            Throw.NotSupported(
                $"The pattern is too large for RegexOptions.NonBacktracking, whose limit is {MostLinearLeaves} nodes.");
        }
    }
}
