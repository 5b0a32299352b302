// One native call that would take years: each of 100,000 separators almost matches at each of a million places.
.method static void Main()
{
    .entrypoint
    .locals init (string[] separators)
    ldc.i4 100000
    newarr string
    dup
    stloc separators
    ldc.i4 97
    ldc.i4 1000000
    newobj instance void string::.ctor(char, int32)
    ldstr "b"
    call string string::Concat(string, string)
    call void [mscorlib]System.Array::Fill<string>(!!0[], !!0)

    ldc.i4 97
    ldc.i4 2000000
    newobj instance void string::.ctor(char, int32)
    ldloc separators
    ldc.i4.0
    callvirt instance string[] string::Split(string[], valuetype [mscorlib]System.StringSplitOptions)
    pop
    ret
}
