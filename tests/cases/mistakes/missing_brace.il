// A method body is not closed before the next method starts.
.assembly extern mscorlib {}
.assembly MissingBrace {}

.method static int32 twice(int32 n)
{
    ldarg.0
    ldc.i4.2
    mul
    ret

.method static void main() //~ unbalanced-brace
{
    .entrypoint
    ldc.i4.4
    call int32 twice(int32)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
}
