// Text may be unverifiable, and may leave to the runtime what its stack types do not show.

.class public sealed Pair extends [mscorlib]System.ValueType
{
    .field public int32 first
    .field public int32 second
}

.method static int32 pointers(int32 index)
{
    .locals init (valuetype Pair pair, int32* raw)
    ldc.i4.8
    localloc
    stloc raw
    ldloc raw
    ldloca pair
    ldc.i4.8
    cpblk
    ldloca pair
    ldind.i4
    ldloc raw
    ldarg index
    add
    ldfld int32 Pair::second
    add
    ldftn int32 pointers(int32)
    calli int32(int32)
    ret
}

.method static int32 known_to_be_a_string(object text)
{
    ldarg text
    callvirt instance int32 [mscorlib]System.String::get_Length()
    ret
}

.method static float64 mixed_floats(bool flag)
{
    ldarg flag
    brtrue wide
    ldc.r4 1.5
    br join
wide:
    ldc.r8 2.5
join:
    ret
}

.method static int32 assigned_without_init(string text)
{
    .locals (int32 by_finally, int32 by_address)
    .try { leave done }
    finally { ldc.i4.1 stloc by_finally endfinally }
done:
    ldarg text
    ldloca by_address
    call bool [mscorlib]System.Int32::TryParse(string, int32&)
    ldloc by_finally
    ldloc by_address
    add
    add
    ret
    pop
}
