// A catch handler ends with endfinally.
.assembly extern mscorlib {}
.assembly EndfinallyInCatch {}

.method static void main()
{
    .entrypoint
    .try
    {
        ldstr "trying"
        call void [mscorlib]System.Console::WriteLine(string)
        leave done
    }
    catch [mscorlib]System.Exception
    {
        pop
        ldstr "failed"
        call void [mscorlib]System.Console::WriteLine(string)
        endfinally //~ misplaced-instruction
    }
done:
    ret
}
