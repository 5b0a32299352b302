// The Towers of Hanoi: move a tower of discs to another peg, one disc at a time, and never a larger onto a smaller.
//
//     cilvm run examples/hanoi.il
//     cilvm trace examples/hanoi.il --html hanoi.html

.assembly extern mscorlib {}
.assembly hanoi {}

.class abstract sealed Hanoi extends [mscorlib]System.Object
{
    // Gives the number of moves. Each call has its own arguments and locals, which is all that recursion needs.
    .method static int32 Move(int32 discs, char source, char target, char spare)
    {
        .maxstack 5
        .locals init (int32 before)

        ldarg.0
        brtrue.s work                   // Jumps unless discs is 0.
        ldc.i4.0
        ret                             // No discs take no moves.

    work:
        // before = Move(discs - 1, source, spare, target): clear the smaller discs out of the way.
        ldarg.0
        ldc.i4.1
        sub                             // discs - 1
        ldarg.1
        ldarg.3
        ldarg.2                         // Arguments are pushed from first to last.
        call int32 Hanoi::Move(int32, char, char, char)
        stloc.0

        // Move the largest disc.
        ldstr "Move disc {0} from {1} to {2}"
        ldarg.0
        box int32
        ldarg.1
        box char                        // On the stack a char is an int32; the box gives it its type back.
        ldarg.2
        box char
        call void [mscorlib]System.Console::WriteLine(string, object, object, object)

        // return before + 1 + Move(discs - 1, spare, target, source): put the smaller discs back on top.
        ldloc.0
        ldc.i4.1
        add                             // This sum waits on the stack all through the call.
        ldarg.0
        ldc.i4.1
        sub
        ldarg.3
        ldarg.2
        ldarg.1
        call int32 Hanoi::Move(int32, char, char, char)
        add
        ret
    }

    .method static void Main()
    {
        .entrypoint
        .maxstack 5

        ldstr "{0} moves"
        ldc.i4.3                        // Three discs,
        ldc.i4.s 65                     // from A
        ldc.i4.s 67                     // to C,
        ldc.i4.s 66                     // by way of B.
        call int32 Hanoi::Move(int32, char, char, char)
        box int32
        call void [mscorlib]System.Console::WriteLine(string, object)
        ret
    }
}
