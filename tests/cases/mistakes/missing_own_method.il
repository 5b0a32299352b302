// A call names a method that its class in this file does not have.
.assembly extern mscorlib {}
.assembly MissingOwnMethod {}

.class public Maths extends [mscorlib]System.Object
{
    .method public static int32 Cube(int32 n)
    {
        ldarg.0
        ldarg.0
        ldarg.0
        mul
        mul
        ret
    }

    .method public static void Main()
    {
        .entrypoint
        ldstr "3 cubed is"
        call void [mscorlib]System.Console::WriteLine(string)
        ldc.i4.3
        call int32 Maths::Cubed(int32) //~ missing-method
        call void [mscorlib]System.Console::WriteLine(int32)
        ret
    }
}
