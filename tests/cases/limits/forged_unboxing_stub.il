// A function pointer is altered to ask for the stub that unboxes `this`, around a method that takes a struct first.
.assembly extern mscorlib {}
.assembly forged_unboxing_stub {}

.class sequential sealed Pair extends [mscorlib]System.ValueType {
  .field public int64 first
  .field public int64 second
}

.method static void Take(valuetype Pair pair) { ret }

.method static void Main() {
  .entrypoint
  .locals init (valuetype Pair pair)
  ldloc pair
  ldftn void Take(valuetype Pair)
  ldc.i4.4
  conv.i
  or
  calli void(valuetype Pair)
  ret
}
