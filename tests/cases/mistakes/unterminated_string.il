// A string literal has no closing quote.
.assembly extern mscorlib {}
.assembly UnterminatedString {}

.method static void main()
{
    .entrypoint
    ldstr "first"
    call void [mscorlib]System.Console::WriteLine(string)
    ldstr "second //~ unterminated
    call void [mscorlib]System.Console::WriteLine(string)
    ldstr "third"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
}
