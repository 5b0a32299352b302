// Array instructions that do not suit the array, or have none.

.method static void elements(float64[] numbers, string[] names, int32[0...,0...] grid)
{
    ldarg numbers
    ldc.i4.0
    ldelem.i4 //~ wrong-element: use `ldelem.r8`
    pop
    ldarg names
    ldc.i4.0
    ldc.i4.5
    stelem.ref //~ type-mismatch: `box int32`
    ldarg numbers
    ldc.r8 1.0
    ldelem.r8 //~ type-mismatch: an index
    pop
    ldstr "text"
    ldlen //~ type-mismatch: get_Length
    pop
    ldarg grid
    ldc.i4.0
    ldelem.i4 //~ type-mismatch: `Get`, `Set`
    pop
    ldc.i8 3
    newarr int32 //~ type-mismatch: a length
    pop
    ret
}

.method static void narrow_pointer(int32& small)
{
    ldarg small
    ldc.i8 1
    stind.i8 //~ warning wrong-element: use `stind.i4`
    ret
}
