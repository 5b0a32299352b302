// A value is used again after stloc has taken it off the stack.
.assembly extern mscorlib {}
.assembly StackUnderflow {}

.method static void main()
{
    .entrypoint
    .locals init (int32 x)
    ldstr "x + 1 is"
    call void [mscorlib]System.Console::WriteLine(string)
    ldc.i4.s 41
    stloc x
    ldc.i4.1
    add //~ stack-underflow
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
}
