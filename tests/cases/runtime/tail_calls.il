// Each chain of ten million tail calls would overflow the stack if any link kept its frame.
#include "prelude.inc"
.assembly tail_calls {}

.class public sequential sealed Load extends [mscorlib]System.ValueType { .size 200  .field public int32 left }
.class public interface abstract IStep { .method public abstract virtual instance string Step(int32 left) {} }
.class public sealed Stepper extends [mscorlib]System.ValueType implements IStep {
  .field public static class IStep boxed
  .method public virtual final instance string Step(int32 left) {
    ldarg left  brtrue More  ldstr "done"  ret
  More:
    ldsfld class IStep Stepper::boxed  ldarg left  ldc.i4.1  sub  tail. callvirt instance string IStep::Step(int32)  ret
  }
}
.class public Chain {
  .field public static class [mscorlib]System.Func`2<int32, string> next
  .method public static string Link(int32 left) {
    ldarg left  brtrue More  ldstr "done"  ret
  More:
    ldsfld class [mscorlib]System.Func`2<int32, string> Chain::next  ldarg left  ldc.i4.1  sub
    tail. callvirt instance !1 class [mscorlib]System.Func`2<int32, string>::Invoke(!0)  ret
  }
}
.method static string Light(int32 left) {
  .locals init (valuetype Load load)
  ldarg left  brtrue More  ldstr "done"  ret
More:
  ldloca load  ldarg left  stfld int32 Load::left
  ldloc load  ldftn string Heavy(valuetype Load)  tail. calli string(valuetype Load)  ret
}
.method static string Heavy(valuetype Load load) {
  ldarga load  ldfld int32 Load::left  ldc.i4.1  sub  tail. call string Relay(int32)  ret
}
.method static string Relay(int32 left) { jmp string Light(int32) }

.method static object ThroughBox() {
  .locals init (valuetype Stepper stepper)
  ldloc stepper  box Stepper  dup  stsfld class IStep Stepper::boxed
  ldc.i4 10000000  callvirt instance string IStep::Step(int32)  ret
}
.method static object ThroughStaticDelegate() {
  ldnull  ldftn string Chain::Link(int32)  newobj instance void class [mscorlib]System.Func`2<int32, string>::.ctor(object, native int)
  stsfld class [mscorlib]System.Func`2<int32, string> Chain::next
  ldc.i4 10000000  call string Chain::Link(int32)  ret
}
.method static object BetweenSizes() { ldc.i4 3400000  call string Light(int32)  ret }

.method static void Main() {
  .entrypoint
  ldstr "ThroughBox"  ldftn object ThroughBox()  call void Try(string, native int)
  ldstr "ThroughStaticDelegate"  ldftn object ThroughStaticDelegate()  call void Try(string, native int)
  ldstr "BetweenSizes"  ldftn object BetweenSizes()  call void Try(string, native int)
  ret
}
