// Two methods are marked as the entry point.
.assembly extern mscorlib {}
.assembly TwoEntryPoints {}

.method static void test()
{
    .entrypoint
    ldstr "test"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
}

.method static void main()
{
    .entrypoint //~ duplicate-entry-point
    ldstr "main"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
}
