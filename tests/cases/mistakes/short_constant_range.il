// The operand of ldc.i4.s does not fit in a signed byte.
.assembly extern mscorlib {}
.assembly ShortConstantRange {}

.method static void main()
{
    .entrypoint
    ldstr "price:"
    call void [mscorlib]System.Console::WriteLine(string)
    ldc.i4.s 200 //~ out-of-range
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
}
