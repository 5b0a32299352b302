// Code that ECMA-335 forbids, and what .NET does with it.
#include "prelude.inc"
.assembly tolerated_il {}

.class public abstract Shape { CONSTRUCTOR }
.class public Plain { .method public instance void Start() { ldstr "started"  call void Say(object)  ret } }
.class public sequential sealed Pair extends [mscorlib]System.ValueType { .field public int32 first  .field public int32 second }
.class public sequential sealed Tagged`1<T> extends [mscorlib]System.ValueType { .field public int32 number  .field public int64 more }

.method static object Abstract() { ldstr "reached"  call void Say(object)  newobj instance void Shape::.ctor()  ret }
.method static object OrdinaryMethodAsConstructor() { newobj instance void Plain::Start()  ret }
.method static object ArrayOfVoid() { ldc.i4.1  newarr [mscorlib]System.Void  ret }
.method static object ArrayOfPointers() { ldc.i4.1  newarr int32&  ret }
.method static object AddressInValue() {
  .locals init (valuetype Pair pair)
  ldloca pair  ldc.i4.7  stfld int32 Pair::second
  ldloc pair  ldflda int32 Pair::second  ldind.i4  box int32  ret
}
.method static object TwinStructs() {
  .locals init (valuetype Tagged`1<string> one, valuetype Tagged`1<object> other)
  ldloca one  ldc.i4.5  stfld int32 valuetype Tagged`1<string>::number
  ldloc one  stloc other
  ldloc other  ldfld int32 valuetype Tagged`1<object>::number  box int32  ret
}

.method static void Main() {
  .entrypoint
  ldstr "Abstract"  ldftn object Abstract()  call void Try(string, native int)
  ldstr "OrdinaryMethodAsConstructor"  ldftn object OrdinaryMethodAsConstructor()  call void Try(string, native int)
  ldstr "ArrayOfVoid"  ldftn object ArrayOfVoid()  call void TryBriefly(string, native int)
  ldstr "ArrayOfPointers"  ldftn object ArrayOfPointers()  call void TryBriefly(string, native int)
  ldstr "AddressInValue"  ldftn object AddressInValue()  call void TryBriefly(string, native int)
  ldstr "TwinStructs"  ldftn object TwinStructs()  call void Try(string, native int)
  ret
}
