// A static method reads its only argument as if there were a this before it.
.assembly extern mscorlib {}
.assembly ArgumentIndexRange {}

.method static int32 square(int32 n)
{
    ldarg.1 //~ no-such-argument
    dup
    mul
    ret
}

.method static void main()
{
    .entrypoint
    ldstr "9 squared is"
    call void [mscorlib]System.Console::WriteLine(string)
    ldc.i4.s 9
    call int32 square(int32)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
}
