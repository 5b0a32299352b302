// A try block is left with ret instead of leave.
.assembly extern mscorlib {}
.assembly RetInsideTry {}

.method static int32 parse(string text)
{
    .try
    {
        ldarg text
        call int32 [mscorlib]System.Int32::Parse(string)
        ret //~ leaves-region
    }
    catch [mscorlib]System.FormatException
    {
        pop
        leave bad
    }
bad:
    ldc.i4.m1
    ret
}

.method static void main()
{
    .entrypoint
    ldstr "parsing"
    call void [mscorlib]System.Console::WriteLine(string)
    ldstr "12"
    call int32 parse(string)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
}
