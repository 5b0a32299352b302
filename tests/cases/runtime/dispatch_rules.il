// Which method a call reaches when type arguments make signatures equal, or classes share the work of an interface.
#include "prelude.inc"
.assembly dispatch_rules {}

.class public interface abstract IName`1<T> { .method public abstract virtual instance string Name(!T of) {} }
.class public First`1<T> implements class IName`1<!T> {
  CONSTRUCTOR
  .method public newslot virtual instance string Name(!T of) { ldstr "First"  ret }
}
.class public Both`2<T, U> extends class First`1<!T> implements class IName`1<!U> {
  CONSTRUCTOR
  .method private newslot virtual final instance string ForU(!U of) {
    .override method instance string class IName`1<!U>::Name(!0)  ldstr "the new interface"  ret
  }
  .method private newslot virtual final instance string ForT(!T of) {
    .override method instance string class IName`1<!T>::Name(!0)  ldstr "the inherited interface"  ret
  }
}
.class public Overloaded`1<T> implements class IName`1<!T> {
  CONSTRUCTOR
  .method public newslot virtual instance string Name(int32 of) { ldstr "int32"  ret }
  .method public newslot virtual instance string Name(!T of) { ldstr "T"  ret }
}
.class public Collapsed extends class Overloaded`1<int32> {
  CONSTRUCTOR
  .method public virtual instance string Name(int32 of) { ldstr "override"  ret }
}

.class public Redirected {
  CONSTRUCTOR
  .method public newslot virtual instance string Old() { ldstr "old"  ret }
  .method public newslot virtual instance string New() { .override Redirected::Old  ldstr "new"  ret }
}

.class public interface abstract IInner { .method public abstract virtual instance string Who() {} }
.class public interface abstract IOuter implements IInner {}
.class public Parent implements IInner { CONSTRUCTOR  .method public newslot virtual instance string Who() { ldstr "parent"  ret } }
.class public Indirect extends Parent implements IOuter { CONSTRUCTOR  .method public newslot virtual instance string Who() { ldstr "child"  ret } }
.class public Direct extends Parent implements IInner { CONSTRUCTOR  .method public newslot virtual instance string Who() { ldstr "child"  ret } }
.class public abstract Idle implements IInner {}
.class public Diligent extends Idle { CONSTRUCTOR  .method public newslot virtual instance string Who() { ldstr "child"  ret } }

.class public interface abstract IDefault { .method public virtual instance string Who() { ldstr "default"  ret } }
.class public abstract Content implements IDefault {}
.class public Eager extends Content { CONSTRUCTOR  .method public newslot virtual instance string Who() { ldstr "child"  ret } }
.class public interface abstract ILeft implements IDefault { .method private virtual final instance string Left() { .override IDefault::Who  ldstr "left"  ret } }
.class public interface abstract IRight implements IDefault { .method private virtual final instance string Right() { .override IDefault::Who  ldstr "right"  ret } }
.class public interface abstract INone implements IDefault { .method private abstract virtual final instance string None() { .override IDefault::Who } }
.class public Torn implements ILeft, IRight { CONSTRUCTOR }
.class public Bare implements INone { CONSTRUCTOR }

.method static object CollapsedInterfaces() { newobj instance void class Both`2<int32, int32>::.ctor()  ldc.i4.0  callvirt instance string class IName`1<int32>::Name(!0)  ret }
.method static object CollapsedOverloads() { newobj instance void class Overloaded`1<int32>::.ctor()  ldc.i4.0  callvirt instance string class IName`1<int32>::Name(!0)  ret }
.method static object OverrideOfLast() { newobj instance void Collapsed::.ctor()  ldc.i4.0  callvirt instance string class Overloaded`1<int32>::Name(!0)  ret }
.method static object NotOfFirst() { newobj instance void Collapsed::.ctor()  ldc.i4.0  callvirt instance string class Overloaded`1<int32>::Name(int32)  ret }
.method static object DirectCallOfRedirected() { newobj instance void Redirected::.ctor()  call instance string Redirected::Old()  ret }
.method static object InterfaceNamedIndirectly() { newobj instance void Indirect::.ctor()  callvirt instance string IInner::Who()  ret }
.method static object InterfaceNamedAgain() { newobj instance void Direct::.ctor()  callvirt instance string IInner::Who()  ret }
.method static object LeftToChild() { newobj instance void Diligent::.ctor()  callvirt instance string IInner::Who()  ret }
.method static object DefaultOfAbstractParent() { newobj instance void Eager::.ctor()  callvirt instance string IDefault::Who()  ret }
.method static object Diamond() { newobj instance void Torn::.ctor()  callvirt instance string IDefault::Who()  ret }
.method static object Reabstracted() { newobj instance void Bare::.ctor()  callvirt instance string IDefault::Who()  ret }

.method static void Main() {
  .entrypoint
  ldstr "CollapsedInterfaces"  ldftn object CollapsedInterfaces()  call void Try(string, native int)
  ldstr "CollapsedOverloads"  ldftn object CollapsedOverloads()  call void Try(string, native int)
  ldstr "OverrideOfLast"  ldftn object OverrideOfLast()  call void Try(string, native int)
  ldstr "NotOfFirst"  ldftn object NotOfFirst()  call void Try(string, native int)
  ldstr "DirectCallOfRedirected"  ldftn object DirectCallOfRedirected()  call void Try(string, native int)
  ldstr "InterfaceNamedIndirectly"  ldftn object InterfaceNamedIndirectly()  call void Try(string, native int)
  ldstr "InterfaceNamedAgain"  ldftn object InterfaceNamedAgain()  call void Try(string, native int)
  ldstr "LeftToChild"  ldftn object LeftToChild()  call void Try(string, native int)
  ldstr "DefaultOfAbstractParent"  ldftn object DefaultOfAbstractParent()  call void Try(string, native int)
  ldstr "Diamond"  ldftn object Diamond()  call void TryBriefly(string, native int)
  ldstr "Reabstracted"  ldftn object Reabstracted()  call void TryBriefly(string, native int)
  ret
}
