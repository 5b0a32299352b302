// A local is used under a name that was never declared.
.assembly extern mscorlib {}
.assembly UnknownLocalName {}

.method static void main()
{
    .entrypoint
    .locals init (int32 total, int32 count)
    ldstr "adding"
    call void [mscorlib]System.Console::WriteLine(string)
    ldc.i4.5
    stloc total
    ldloc totl //~ undefined-variable
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
}
