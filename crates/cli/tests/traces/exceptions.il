// A filter that runs before a finally, a rethrow, a throw from the library, and an exception that nothing catches.
.assembly exceptions {}

.method static void Divide(int32 n)
{
    .try { ldc.i4.1 ldarg n div pop leave.s done }
    finally { endfinally }
done:
    ret
}

.method static void Main()
{
    .entrypoint
    ldc.i4.1 call void Divide(int32)
    .try { ldc.i4.0 call void Divide(int32) leave.s second }
    filter { pop ldc.i4.0 endfilter } { pop leave.s second }
    filter { pop ldc.i4.1 endfilter } { pop leave.s second }
second:
    .try
    {
        .try { ldstr "x" call int32 [mscorlib]System.Int32::Parse(string) pop leave.s third }
        catch [mscorlib]System.FormatException { pop rethrow }
    }
    catch [mscorlib]System.Exception { pop leave.s third }
third:
    ldstr "the end"
    newobj instance void [mscorlib]System.Exception::.ctor(string)
    throw
}
