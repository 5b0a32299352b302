// A local is read but never assigned, in a method whose locals have no init.
.assembly extern mscorlib {}
.assembly UnassignedLocal {}

.method static void main()
{
    .entrypoint
    .locals (int32 width, int32 height)
    ldstr "area:"
    call void [mscorlib]System.Console::WriteLine(string)
    ldc.i4.4
    stloc width
    ldloc width
    ldloc height //~ unassigned-local
    mul
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
}
