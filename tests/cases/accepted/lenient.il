// flags: --lenient
// What .NET runs though ECMA-335 forbids it, and what it does not run either.

.class public Old
{
    .method public instance void Make() { ret }
}

.method static int64 tolerated(object any)
{
    .maxstack 1
    .locals (int64 total, int32 never_assigned)
    ldloc never_assigned
    ldc.i8 1
    add
    ldarg any
    add
    stloc total
    newobj instance void Old::Make()
    pop
    call void [mscorlib]System.NoSuchClass::Run() //~ warning missing-type
    ldc.i4.0
    ret
}

.method static void invalid()
{
    ldc.r8 1.0
    ldc.i4.1
    add //~ operand-types
    ret
}
