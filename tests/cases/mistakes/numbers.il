// Numbers of the wrong kind. One mistake does not hide the next, or cause another.

.method static int64 widths(int32 small, int64 large, float64 real)
{
    .locals init (int64 total)
    ldarg small
    stloc total //~ type-mismatch: `conv.i8`
    ldarg small
    ldarg large
    add //~ operand-types: convert the int32 with `conv.i8`
    ldc.i4.1
    add
    stloc total
    ldarg real
    ldarg real
    and //~ operand-types: only on integers
    pop
    ldarg real
    brtrue next //~ type-mismatch
next:
    ldstr "a"
    ldstr "b"
    add //~ operand-types: Concat
    pop
    ldc.i4.2
    call float64 [mscorlib]System.Math::Sqrt(float64) //~ type-mismatch: `conv.r8`
    ret
}

.method static void boxes(object boxed)
{
    .locals init (int32 number)
    ldarg boxed
    stloc number //~ type-mismatch: `unbox.any int32`
    ldarg boxed
    unbox int32
    stloc number //~ type-mismatch: use `unbox.any`
    ldarg boxed
    unbox string //~ bad-type-operand: castclass
    pop
    ldloc number
    call instance string [mscorlib]System.Int32::ToString() //~ type-mismatch: `ldloca`
    pop
    ret
}
