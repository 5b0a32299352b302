// A float is stored to an object local without box.
.assembly extern mscorlib {}
.assembly FloatToObjectLocal {}

.method static void main()
{
    .entrypoint
    .locals init (object result)
    ldstr "result:"
    call void [mscorlib]System.Console::WriteLine(string)
    ldc.r8 2.75
    stloc result //~ type-mismatch
    ldloc result
    call void [mscorlib]System.Console::WriteLine(object)
    ret
}
