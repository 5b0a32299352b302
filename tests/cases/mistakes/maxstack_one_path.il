// The stack grows past .maxstack only on a path that this run does not take.
.assembly extern mscorlib {}
.assembly MaxstackOnePath {}

.method static int32 score(int32 n)
{
    .maxstack 2
    ldarg n
    ldc.i4.0
    blt negative
    ldarg n
    ret
negative:
    ldc.i4.1
    ldarg n
    ldarg n //~ maxstack-too-small
    mul
    add
    ret
}

.method static void main()
{
    .entrypoint
    .maxstack 1
    ldc.i4.5
    call int32 score(int32)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
}
