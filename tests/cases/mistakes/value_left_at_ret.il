// The result of a call is not popped before a void method returns.
.assembly extern mscorlib {}
.assembly ValueLeftAtRet {}

.method static void main()
{
    .entrypoint
    ldstr "Press Enter to finish."
    call void [mscorlib]System.Console::WriteLine(string)
    call string [mscorlib]System.Console::ReadLine()
    ret //~ stack-not-empty
}
