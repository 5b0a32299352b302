// An int32 is passed to the string overload of WriteLine.
.assembly extern mscorlib {}
.assembly CallWrongArgumentType {}

.method static void main()
{
    .entrypoint
    ldstr "the answer is"
    call void [mscorlib]System.Console::WriteLine(string)
    ldc.i4.s 42
    call void [mscorlib]System.Console::WriteLine(string) //~ type-mismatch
    ret
}
