// A method has no ret at its end.
.assembly extern mscorlib {}
.assembly FallsOffEnd {}

.method static void main()
{
    .entrypoint
    ldstr "Hello"
    call void [mscorlib]System.Console::WriteLine(string) //~ falls-off-end
}
