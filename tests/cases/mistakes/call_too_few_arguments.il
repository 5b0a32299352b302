// A call is given one argument where the method takes two.
.assembly extern mscorlib {}
.assembly CallTooFewArguments {}

.method static int32 larger(int32 a, int32 b)
{
    ldarg a
    ldarg b
    call int32 [mscorlib]System.Math::Max(int32, int32)
    ret
}

.method static void main()
{
    .entrypoint
    ldstr "the larger is"
    call void [mscorlib]System.Console::WriteLine(string)
    ldc.i4.3
    call int32 larger(int32, int32) //~ stack-underflow
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
}
