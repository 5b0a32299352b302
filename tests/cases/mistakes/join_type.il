// Two paths meet with an int32 on one and a string on the other.
.assembly extern mscorlib {}
.assembly JoinType {}

.method static void main(string[] args)
{
    .entrypoint
    ldstr "arguments:"
    call void [mscorlib]System.Console::WriteLine(string)
    ldarg.0
    ldlen
    brfalse none
    ldc.i4.1
    br show
none:
    ldstr "none"
show:
    call void [mscorlib]System.Console::WriteLine(object) //~ join-type
    ret
}
