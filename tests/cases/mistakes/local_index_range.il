// Locals are counted from one, so the last index is out of range.
.assembly extern mscorlib {}
.assembly LocalIndexRange {}

.method static void main()
{
    .entrypoint
    .locals init (int32, int32)
    ldstr "storing"
    call void [mscorlib]System.Console::WriteLine(string)
    ldc.i4.s 10
    stloc.1
    ldc.i4.s 20
    stloc.2 //~ no-such-local
    ldloc.1
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
}
