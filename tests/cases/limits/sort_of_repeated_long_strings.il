// An array names two equal strings of a million characters, 200,000 times in all.
// Sorting it must not compare them each time.
.method static int32 Main()
{
    .entrypoint
    .locals init (string[] strings)
    ldc.i4 200000
    newarr string
    stloc strings
    ldloc strings
    call string Long()
    call void [mscorlib]System.Array::Fill<string>(!!0[], !!0)
    ldloc strings
    call string Long()
    ldc.i4 50000
    ldc.i4 100000
    call void [mscorlib]System.Array::Fill<string>(!!0[], !!0, int32, int32)
    ldloc strings
    call void [mscorlib]System.Array::Sort<string>(!!0[])
    ldc.i4.0
    ret
}

.method static string Long()
{
    ldc.i4 97
    ldc.i4 1000000
    newobj instance void string::.ctor(char, int32)
    ret
}
