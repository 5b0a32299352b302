// The entry point calls a Console method with the wrong capitals.
.assembly extern mscorlib {}
.assembly MisspeltConsoleMethod {}

.method static void main()
{
    .entrypoint
    ldstr "one"
    call void [mscorlib]System.Console::WriteLine(string)
    ldstr "two"
    call void [mscorlib]System.Console::Writeline(string) //~ missing-method
    ret
}
