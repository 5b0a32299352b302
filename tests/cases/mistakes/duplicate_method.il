// A class defines the same method twice, differing only in a parameter name.
.assembly extern mscorlib {}
.assembly DuplicateMethod {}

.class public Program extends [mscorlib]System.Object
{
    .method public static void Show(int32 count)
    {
        ldarg.0
        call void [mscorlib]System.Console::WriteLine(int32)
        ret
    }

    .method public static void Show(int32 total) //~ duplicate-definition
    {
        ldarg.0
        neg
        call void [mscorlib]System.Console::WriteLine(int32)
        ret
    }

    .method public static void Main()
    {
        .entrypoint
        ldc.i4.7
        call void Program::Show(int32)
        ret
    }
}
