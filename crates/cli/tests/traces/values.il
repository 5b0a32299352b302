// Each kind of value.
.assembly values {}

.class sealed Color extends [mscorlib]System.Enum
{
    .field public specialname rtspecialname int32 value__
    .field public static literal valuetype Color Green = int32(1)
}

.class sequential sealed Shapes.Point extends [mscorlib]System.ValueType
{
    .field public int64 x
    .field public float32 y
}

.class Node extends [mscorlib]System.Object
{
    .field public class Node next
    .method public specialname rtspecialname instance void .ctor() { ret }
}

.method static void Scalars()
{
    .locals init (bool flag, char letter, uint8 small, valuetype Color color)
    ldc.i4.1 stloc.0
    ldc.i4.s 10 stloc.1
    ldc.i4.m1 stloc.2
    ldc.i4.1 stloc.3
    ldc.i8 -5 conv.i conv.r8 conv.r4 pop
    ldstr "a \"b\"\n" pop
    ret
}

.method static void Structs()
{
    .locals init (valuetype Shapes.Point p)
    ldloca p ldc.i8 7 stfld int64 Shapes.Point::x
    ldloc p ldc.i4.2 pop box Shapes.Point pop
    ret
}

.method static void Objects()
{
    .locals init (class Node node, int16[] numbers)
    newobj instance void Node::.ctor() stloc node
    ldloc node dup stfld class Node Node::next
    ldc.i4.s 9 newarr int16 stloc numbers
    ldloc numbers ldc.i4.1 ldelema int16 ldc.i4.5 stind.i2
    ret
}

.method static void WildPointer()
{
    .locals init (int32& wild)
    ldc.i4.8 conv.i stloc wild
    ret
}

.method static void Main()
{
    .entrypoint
    call void Scalars()
    call void Structs()
    call void Objects()
    call void WildPointer()
    ret
}
