// Recursion without a base case. Every call adds a frame, until the stack reaches its limit. cilvm then stops the
// program with exit code 71 and a backtrace whose repeats are folded. As on .NET, no handler can catch that.
//
//     cilvm run examples/stack_overflow.il
//     cilvm run examples/stack_overflow.il --max-stack 64K

.assembly extern mscorlib {}
.assembly stack_overflow {}

// int SumTo(int n) => n + SumTo(n - 1);        What is missing is: if (n == 0) return 0;
.method static int32 SumTo(int32 n)
{
    .maxstack 3

    ldarg.0
    ldarg.0
    ldc.i4.1
    sub
    call int32 SumTo(int32)     // The frame has to stay, since `add` is still to come.
    add
    ret
}

.method static void Main()
{
    .entrypoint
    .maxstack 1

    ldstr "Adding up 10 + 9 + 8 + ..."
    call void [mscorlib]System.Console::WriteLine(string)

    ldc.i4.s 10
    call int32 SumTo(int32)
    call void [mscorlib]System.Console::WriteLine(int32)    // Never reached.
    ret
}
