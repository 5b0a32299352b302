// A small object is kept after each large one that is dropped. The survivors must not cut the heap into useless gaps.
.assembly extern mscorlib {}
.assembly SurvivorsBetweenBuffers {}

.method static void Use(uint8[]) noinlining { ret }

.method static int32 main()
{
    .entrypoint
    .locals init (object[] kept, int32 i)
    ldc.i4 3000
    newarr [mscorlib]System.Object
    stloc kept
again:
    ldc.i4 100000
    newarr [mscorlib]System.Byte
    call void Use(uint8[])
    ldloc kept
    ldloc i
    ldloc i
    box [mscorlib]System.Int32
    stelem.ref
    ldloc i
    ldc.i4.1
    add
    dup
    stloc i
    ldc.i4 3000
    blt again
    ldc.i4.7
    ret
}
