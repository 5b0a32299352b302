// The factorial twice: by recursion, where the call stack holds the work that is still to do, and by a loop.
//
//     cilvm run examples/factorial.il          10!
//     cilvm run examples/factorial.il 21       too large for an int64, so an OverflowException
//     cilvm trace examples/factorial.il 3      each frame keeps its n on its stack while it waits

.assembly extern mscorlib {}
.assembly factorial {}

// long Recursive(int n) => n <= 1 ? 1 : checked(n * Recursive(n - 1));
.method static int64 Recursive(int32 n)
{
    .maxstack 3

    ldarg n
    ldc.i4.1
    bgt.s recurse                   // Pops both, and jumps if n > 1.
    ldc.i8 1
    ret

recurse:
    ldarg n
    conv.i8                         // [n]              Both operands of `mul` must have one type.
    ldarg n
    ldc.i4.1
    sub                             // [n, n - 1]
    call int64 Recursive(int32)     // [n, (n - 1)!]    The call takes only its argument; n waits beneath.
    mul.ovf                         // [n!]             Throws where `mul` would wrap around.
    ret
}

// long product = 1; for (; n > 1; n--) product = checked(product * n); return product;
.method static int64 Iterative(int32 n)
{
    .maxstack 2
    .locals init (int64 product)

    ldc.i8 1
    stloc product
    br.s test                       // With the test at the bottom, each turn of the loop takes one branch.

again:
    ldloc product
    ldarg n
    conv.i8
    mul.ovf
    stloc product                   // product *= n

    ldarg n
    ldc.i4.1
    sub
    starg n                         // n--      An argument is the callee's own copy.

test:
    ldarg n
    ldc.i4.1
    bgt.s again

    ldloc product
    ret
}

.method static void Main(string[] args)
{
    .entrypoint
    .maxstack 4
    .locals init (int32 n)

    // n = args.Length == 0 ? 10 : int.Parse(args[0]);
    ldarg args
    ldlen
    brtrue.s parse
    ldc.i4.s 10
    br.s chosen
parse:
    ldarg args
    ldc.i4.0
    ldelem.ref
    call int32 [mscorlib]System.Int32::Parse(string)
chosen:
    stloc n                         // Both paths arrive with one int32 on the stack, as the verifier demands.

    ldstr "{0}! = {1} by recursion, and {2} by a loop"
    ldloc n
    box int32                       // WriteLine wants objects, so each number is copied to the heap.
    ldloc n
    call int64 Recursive(int32)
    box int64
    ldloc n
    call int64 Iterative(int32)
    box int64
    call void [mscorlib]System.Console::WriteLine(string, object, object, object)
    ret
}
