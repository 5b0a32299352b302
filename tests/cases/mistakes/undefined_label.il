// A branch names a label that differs in case from the one defined.
.assembly extern mscorlib {}
.assembly UndefinedLabel {}

.method static void main()
{
    .entrypoint
    .locals init (int32 i)
Loop:
    ldloc i
    call void [mscorlib]System.Console::WriteLine(int32)
    ldloc i
    ldc.i4.1
    add
    stloc i
    ldloc i
    ldc.i4.3
    blt loop //~ undefined-label
    ret
}
