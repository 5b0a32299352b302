// A branch from outside lands in the middle of a try block.
.assembly extern mscorlib {}
.assembly BranchIntoTry {}

.method static void main(string[] args)
{
    .entrypoint
    ldstr "starting"
    call void [mscorlib]System.Console::WriteLine(string)
    ldarg.0
    ldlen
    brfalse work //~ enters-region
    .try
    {
        ldstr "reading options"
        call void [mscorlib]System.Console::WriteLine(string)
    work:
        ldstr "working"
        call void [mscorlib]System.Console::WriteLine(string)
        leave done
    }
    finally
    {
        ldstr "cleaning up"
        call void [mscorlib]System.Console::WriteLine(string)
        endfinally
    }
done:
    ret
}
