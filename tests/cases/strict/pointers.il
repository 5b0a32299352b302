// flags: --strict

.class public Cell
{
    .field public int32 content
    .field public initonly int32 identity
}

.method static int32& into_the_heap(class Cell cell)
{
    ldarg cell
    ldflda int32 Cell::content
    ret
}

.method static int32& into_the_frame(int32 number)
{
    ldarga number
    ret //~ escaping-pointer
}

.method static void raw(int32* pointer, class Cell cell, object[] items)
{
    ldarg pointer
    ldind.i4 //~ type-mismatch: a managed pointer
    pop
    ldc.i4.4
    localloc //~ unverifiable
    pop
    ldarg cell
    ldc.i4.1
    stfld int32 Cell::identity //~ initonly-field
    ldarg items
    ldc.i4.0
    readonly. ldelema object
    ldnull
    stind.ref //~ readonly-pointer
    ret
}

.method static void tail_call(int32& number)
{
    ldarg number
    tail. call void tail_call(int32&) //~ escaping-pointer
    ret
}
