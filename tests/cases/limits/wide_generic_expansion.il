// Each of endlessly many instantiations has a million references, whose offsets the loader must list.
.assembly extern mscorlib {}
.assembly WideGenericExpansion {}

.class public sequential sealed Wide`1<T> extends [mscorlib]System.ValueType {
  .custom instance void [mscorlib]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = (01 00 40 42 0F 00 00 00)
  .field private !T element
}

.method static void grow<T>() {
  sizeof valuetype Wide`1<!!T[]>  pop
  call void grow<!!T[]>()
  ret
}

.method static void main() {
  .entrypoint
  call void grow<int32>()
  ret
}
