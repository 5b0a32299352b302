// A pasted block brings a second copy of a label.
.assembly extern mscorlib {}
.assembly DuplicateLabel {}

.method static void main()
{
    .entrypoint
    ldc.i4.1
    brfalse skip
    ldstr "first test passed"
    call void [mscorlib]System.Console::WriteLine(string)
skip:
    ldc.i4.0
    brfalse skip
    ldstr "second test passed"
    call void [mscorlib]System.Console::WriteLine(string)
skip: //~ duplicate-label
    ret
}
