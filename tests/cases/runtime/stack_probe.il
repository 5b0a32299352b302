// A recursion that asks before each step gets an exception, and not an overflow.
#include "prelude.inc"
.assembly stack_probe {}

.method static int32 Descend() {
  call void [mscorlib]System.Runtime.CompilerServices.RuntimeHelpers::EnsureSufficientExecutionStack()
  call int32 Descend()  ldc.i4.1  add  ret
}

.method static object Shallow() { call bool [mscorlib]System.Runtime.CompilerServices.RuntimeHelpers::TryEnsureSufficientExecutionStack()  box bool  ret }
.method static object Endless() { call int32 Descend()  box int32  ret }

.method static void Main() {
  .entrypoint
  ldstr "Shallow"  ldftn object Shallow()  call void Try(string, native int)
  ldstr "Endless"  ldftn object Endless()  call void Try(string, native int)
  ret
}
