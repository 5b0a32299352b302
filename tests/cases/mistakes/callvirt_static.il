// A static method is called with callvirt.
.assembly extern mscorlib {}
.assembly CallvirtStatic {}

.class public Greeter extends [mscorlib]System.Object
{
    .method public static void Greet()
    {
        ldstr "hello"
        call void [mscorlib]System.Console::WriteLine(string)
        ret
    }
}

.method static void main()
{
    .entrypoint
    ldstr "calling"
    call void [mscorlib]System.Console::WriteLine(string)
    callvirt void Greeter::Greet() //~ bad-call
    ret
}
