// Sizes of structs whose fields the runtime may arrange, or must align further than a word.
#include "prelude.inc"
.assembly extern System.Runtime {}
.assembly struct_sizes {}

.class public auto sealed ThreeBytes extends [mscorlib]System.ValueType { .field uint8 a  .field uint8 b  .field uint8 c }
.class public auto sealed ThreeShorts extends [mscorlib]System.ValueType { .field int16 a  .field int16 b  .field int16 c }
.class public auto sealed ThreeInts extends [mscorlib]System.ValueType { .field int32 a  .field int32 b  .field int32 c }
.class public auto sealed Scattered extends [mscorlib]System.ValueType { .field uint8 a  .field int64 b  .field uint8 c }
.class public sequential sealed Wide extends [mscorlib]System.ValueType { .field uint8 a  .field valuetype [System.Runtime]System.Int128 b }

.method static object Bytes() { sizeof ThreeBytes  box int32  ret }
.method static object Shorts() { sizeof ThreeShorts  box int32  ret }
.method static object Ints() { sizeof ThreeInts  box int32  ret }
.method static object Reordered() { sizeof Scattered  box int32  ret }
.method static object Tuple() { sizeof valuetype [mscorlib]System.ValueTuple`3<uint8, int64, uint8>  box int32  ret }
.method static object Aligned() { sizeof Wide  box int32  ret }

.method static void Main() {
  .entrypoint
  ldstr "Bytes"  ldftn object Bytes()  call void Try(string, native int)
  ldstr "Shorts"  ldftn object Shorts()  call void Try(string, native int)
  ldstr "Ints"  ldftn object Ints()  call void Try(string, native int)
  ldstr "Reordered"  ldftn object Reordered()  call void Try(string, native int)
  ldstr "Tuple"  ldftn object Tuple()  call void Try(string, native int)
  ldstr "Aligned"  ldftn object Aligned()  call void Try(string, native int)
  ret
}
