// Calls with a variable number of arguments. .NET on Linux has none, so the output is Mono's.
#include "prelude.inc"
.assembly varargs {}

.class public sequential sealed Pair extends [mscorlib]System.ValueType {
  .field public int64 first  .field public int64 second
  .method public virtual instance string ToString() { ldarg.0  ldflda int64 Pair::second  call instance string [mscorlib]System.Int64::ToString()  ret }
}
.class public Lister {
  CONSTRUCTOR
  .method public static vararg string List(string text) {
    .locals init (valuetype [mscorlib]System.ArgIterator extras)
    ldloca extras  arglist  call instance void [mscorlib]System.ArgIterator::.ctor(valuetype [mscorlib]System.RuntimeArgumentHandle)
  Next:
    ldloca extras  call instance int32 [mscorlib]System.ArgIterator::GetRemainingCount()  brfalse Done
    ldarg text  ldstr " "
    ldloca extras  call instance typedref [mscorlib]System.ArgIterator::GetNextArg()  call object [mscorlib]System.TypedReference::ToObject(typedref)
    call string [mscorlib]System.String::Concat(object, object, object)  starg text
    br Next
  Done:
    ldarg text  ret
  }
  .method public virtual instance vararg int32 Count(int8 fixed) {
    .locals init (valuetype [mscorlib]System.ArgIterator extras)
    ldloca extras  arglist  call instance void [mscorlib]System.ArgIterator::.ctor(valuetype [mscorlib]System.RuntimeArgumentHandle)
    ldloca extras  call instance int32 [mscorlib]System.ArgIterator::GetRemainingCount()  ldarg fixed  add  ret
  }
}

.method static object None() { ldstr "none"  call vararg string Lister::List(string)  ret }
.method static object Mixed() {
  .locals init (valuetype Pair pair)
  ldloca pair  ldc.i8 9  stfld int64 Pair::second
  ldstr "mixed"  ldc.i4 300  ldc.r8 2.5  ldloc pair  ldstr "last"
  call vararg string Lister::List(string, ..., uint8, float64, valuetype Pair, string)  ret
}
.method static object Virtual() {
  newobj instance void Lister::.ctor()  ldc.i4 266  ldc.i4.1  ldnull
  callvirt instance vararg int32 Lister::Count(int8, ..., int32, object)  box int32  ret
}
.method static object Indirect() {
  ldstr "indirect"  ldc.i4.1  ldc.i8 2  ldftn vararg string Lister::List(string)
  calli vararg string(string, ..., int32, int64)  ret
}
.method static object Tail() { ldstr "tail"  ldc.i4.1  ldc.i4.2  tail. call vararg string Lister::List(string, ..., int32, int32)  ret }

.method static void Main() {
  .entrypoint
  ldstr "None"  ldftn object None()  call void Try(string, native int)
  ldstr "Mixed"  ldftn object Mixed()  call void Try(string, native int)
  ldstr "Virtual"  ldftn object Virtual()  call void Try(string, native int)
  ldstr "Indirect"  ldftn object Indirect()  call void Try(string, native int)
  ldstr "Tail"  ldftn object Tail()  call void Try(string, native int)
  ret
}
