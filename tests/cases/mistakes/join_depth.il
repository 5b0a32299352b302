// Two paths meet with different stack depths.
.assembly extern mscorlib {}
.assembly JoinDepth {}

.method static void main(string[] args)
{
    .entrypoint
    ldstr "checking"
    call void [mscorlib]System.Console::WriteLine(string)
    ldarg.0
    ldlen
    brfalse show
    ldstr "arguments given"
show:
    ldstr "done" //~ join-depth
    call void [mscorlib]System.Console::WriteLine(string)
    ret
}
