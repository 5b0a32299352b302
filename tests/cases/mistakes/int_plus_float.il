// An int32 is added to a float64 with no conversion.
.assembly extern mscorlib {}
.assembly IntPlusFloat {}

.method static void main()
{
    .entrypoint
    ldstr "total:"
    call void [mscorlib]System.Console::WriteLine(string)
    ldc.i4.2
    ldc.r8 0.5
    add //~ operand-types
    call void [mscorlib]System.Console::WriteLine(float64)
    ret
}
