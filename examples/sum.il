// A call and a return, seen through the evaluation stack. The comments show the stack after each instruction, with its
// top on the right. To watch it happen:
//
//     cilvm trace examples/sum.il

.assembly extern mscorlib {}
.assembly sum {}

// int Sum(int a, int b) => a + b;
.method static int32 Sum(int32 a, int32 b)
{
    .maxstack 2     // Each call has an evaluation stack of its own, which starts empty.

    ldarg.0         // [a]          Pushes a copy of the first argument.
    ldarg.1         // [a, b]
    add             // [a + b]      Pops two values, and pushes one.
    ret             //              Moves the only value to the caller's stack.
}

.method static void Main()
{
    .entrypoint
    .maxstack 2
    .locals init (int32 total)      // `init` starts every local at zero.

    ldc.i4.1                        // [1]      "Load constant, 4-byte integer, 1".
    ldc.i4.3                        // [1, 3]
    call int32 Sum(int32, int32)    // [4]      The two values become Sum's arguments, and its result comes back.
    stloc total                     // []       Pops into the local.

    ldloc total                     // [4]
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
}
