// A long weak reference outlasts its target's finalizer, and a table's value does not keep its own key alive.
#include "prelude.inc"
.assembly weak_references {}

#define TABLE "class [mscorlib]System.Runtime.CompilerServices.ConditionalWeakTable`2<object, object>"

.class public Phoenix {
  CONSTRUCTOR
  .field public static object risen
  .method family virtual instance void Finalize() { ldarg.0  stsfld object Phoenix::risen  ret }
}
.method static class [mscorlib]System.WeakReference Watch(bool isLong) noinlining {
  newobj instance void Phoenix::.ctor()  ldarg isLong  newobj instance void [mscorlib]System.WeakReference::.ctor(object, bool)  ret
}
// Attaches an array that holds `key` to `key`, or to a new object if that is null.
.method static class [mscorlib]System.WeakReference Attach(TABLE table, object key) noinlining {
  .locals init (object[] holder)
  ldarg key  brtrue Known  newobj instance void [mscorlib]System.Object::.ctor()  starg key
Known:
  ldc.i4.1  newarr object  dup  stloc holder  ldc.i4.0  ldarg key  stelem.ref
  ldarg table  ldarg key  ldloc holder  callvirt instance void TABLE::Add(!0, !1)
  ldloc holder  newobj instance void [mscorlib]System.WeakReference::.ctor(object)  ret
}
.method static object Survives(class [mscorlib]System.WeakReference watch) {
  call void [mscorlib]System.GC::Collect()  call void [mscorlib]System.GC::WaitForPendingFinalizers()
  ldarg watch  callvirt instance bool [mscorlib]System.WeakReference::get_IsAlive()  box bool  ret
}
.method static object SurvivesInTable(object key) {
  .locals init (TABLE table)
  newobj instance void TABLE::.ctor()  dup  stloc table
  ldarg key  call class [mscorlib]System.WeakReference Attach(TABLE, object)  call object Survives(class [mscorlib]System.WeakReference)
  ldloc table  call void [mscorlib]System.GC::KeepAlive(object)  ldarg key  call void [mscorlib]System.GC::KeepAlive(object)  ret
}

.method static object Short() { ldc.i4.0  call class [mscorlib]System.WeakReference Watch(bool)  call object Survives(class [mscorlib]System.WeakReference)  ret }
.method static object Long() { ldc.i4.1  call class [mscorlib]System.WeakReference Watch(bool)  call object Survives(class [mscorlib]System.WeakReference)  ret }
.method static object ValueOfDeadKey() { ldnull  call object SurvivesInTable(object)  ret }
.method static object ValueOfLiveKey() { newobj instance void [mscorlib]System.Object::.ctor()  call object SurvivesInTable(object)  ret }

.method static void Main() {
  .entrypoint
  ldstr "Short"  ldftn object Short()  call void Try(string, native int)
  ldstr "Long"  ldftn object Long()  call void Try(string, native int)
  ldstr "ValueOfDeadKey"  ldftn object ValueOfDeadKey()  call void Try(string, native int)
  ldstr "ValueOfLiveKey"  ldftn object ValueOfLiveKey()  call void Try(string, native int)
  ret
}
