// A method that returns int32 reaches ret with an empty stack.
.assembly extern mscorlib {}
.assembly RetWithoutValue {}

.method static int32 main()
{
    .entrypoint
    ldstr "all done"
    call void [mscorlib]System.Console::WriteLine(string)
    ret //~ stack-underflow
}
