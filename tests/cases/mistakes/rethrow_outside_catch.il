// rethrow is used after the catch handler has been left.
.assembly extern mscorlib {}
.assembly RethrowOutsideCatch {}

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
        leave failed
    }
failed:
    ldstr "failed"
    call void [mscorlib]System.Console::WriteLine(string)
    rethrow //~ misplaced-instruction
done:
    ret
}
