// An opcode is misspelt.
.assembly extern mscorlib {}
.assembly MisspeltOpcode {}

.method static void main()
{
    .entrypoint
    .maxstack 2
    ldstr "6 times 7 is"
    call void [mscorlib]System.Console::WriteLine(string)
    ldc.i4.6
    ldc.i4.7
    mult //~ unknown-opcode
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
}
