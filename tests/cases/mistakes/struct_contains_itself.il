// A value type has an instance field of its own type.
.assembly extern mscorlib {}
.assembly StructContainsItself {}

.class public sequential sealed Node extends [mscorlib]System.ValueType //~ bad-type
{
    .field public int32 item
    .field public valuetype Node next
}

.method static void main()
{
    .entrypoint
    .locals init (valuetype Node head)
    ldstr "first item:"
    call void [mscorlib]System.Console::WriteLine(string)
    ldloca head
    ldfld int32 Node::item
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
}
