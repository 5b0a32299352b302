// Definitions that .NET refuses when it loads them.
#include "prelude.inc"
.assembly broken_types {}

.class public interface abstract IMark {}
.class public explicit Overlaid`1<T> { CONSTRUCTOR }
.class public interface abstract IDuty { .method public abstract virtual instance void Do() {} }
.class public sealed Shirker extends [mscorlib]System.ValueType implements IDuty {}

.class public Base {
  CONSTRUCTOR
  .method public newslot virtual instance void Any<T>() { ret }
  .method public newslot virtual instance void Marked<class (IMark) T>() { ret }
  .method public newslot virtual instance void Plain() { ret }
}
.class public NeedsMark extends Base { CONSTRUCTOR  .method public virtual instance void Any<(IMark) T>() { ret } }
.class public NeedsClass extends Base { CONSTRUCTOR  .method public virtual instance void Any<class T>() { ret } }
.class public NeedsLess extends Base { CONSTRUCTOR  .method public virtual instance void Marked<T>() { ret } }
.class public NeedsSame extends Base { CONSTRUCTOR  .method public virtual instance void Marked<class (IMark) T>() { ret } }
.class public Hides extends Base { CONSTRUCTOR  .method private virtual instance void Plain() { ret } }
.class public Chained extends Base {
  CONSTRUCTOR
  .method public newslot virtual instance void Second() { .override Base::Plain  ret }
  .method public newslot virtual instance void Third() { .override Chained::Second  ret }
}
.class public Twice extends Base {
  CONSTRUCTOR
  .method public newslot virtual instance void One() { .override Base::Plain  ret }
  .method public newslot virtual instance void Two() { .override Base::Plain  ret }
}
.class public Stranger { CONSTRUCTOR  .method public newslot virtual instance void Mine() { .override Base::Plain  ret } }
.class public Unfit extends Base {
  CONSTRUCTOR
  .method public newslot virtual instance void Wide(int64 extra) { .override method instance void Base::Plain()  ret }
}
.class public Variant`1<+T> { CONSTRUCTOR }
#define ABSTRACT ".method public newslot abstract virtual instance"
.class public interface abstract ITakes`1<+T> { ABSTRACT void Take(!T item) {} }
.class public interface abstract IGives`1<-T> { ABSTRACT !T[] Give() {} }
.class public interface abstract ILends`1<+T> { ABSTRACT !T& Lend() {} }
.class public interface abstract IBinds`1<+T> { ABSTRACT void Bind<(!T) U>() {} }
.class public interface abstract IInherits`1<-T> implements class [mscorlib]System.IObservable`1<!T> {}
.class public interface abstract IFlips`1<+T> { ABSTRACT void Tell(class [mscorlib]System.Action`1<!T> listener) {} }
.class public sequential sealed Largest extends [mscorlib]System.ValueType { .size 65535 }
.class public sequential sealed TooLarge extends [mscorlib]System.ValueType { .size 65536 }

.method static object GenericExplicitLayout() { newobj instance void class Overlaid`1<int32>::.ctor()  ret }
.method static object MissingMemberOfBrokenType() { newobj instance void Shirker::.ctor()  box Shirker  ret }
.method static object OverrideAddsTypeConstraint() { newobj instance void NeedsMark::.ctor()  ret }
.method static object OverrideAddsClassConstraint() { newobj instance void NeedsClass::.ctor()  ret }
.method static object OverrideDropsConstraints() { newobj instance void NeedsLess::.ctor()  ret }
.method static object OverrideKeepsConstraints() { newobj instance void NeedsSame::.ctor()  ret }
.method static object OverrideNarrowsAccess() { newobj instance void Hides::.ctor()  ret }
.method static object OverriddenOverride() { newobj instance void Chained::.ctor()  ret }
.method static object OverriddenTwice() { newobj instance void Twice::.ctor()  ret }
.method static object OverrideOfUnrelatedClass() { newobj instance void Stranger::.ctor()  ret }
.method static object OverrideWithOtherSignature() { newobj instance void Unfit::.ctor()  ret }
.method static object VariantClass() { newobj instance void class Variant`1<string>::.ctor()  ret }
.method static object CovariantParameter() { ldc.i4.0  newarr class ITakes`1<string>  ret }
.method static object ContravariantResult() { ldc.i4.0  newarr class IGives`1<string>  ret }
.method static object VariantReference() { ldc.i4.0  newarr class ILends`1<string>  ret }
.method static object CovariantConstraint() { ldc.i4.0  newarr class IBinds`1<string>  ret }
.method static object VariantBase() { ldc.i4.0  newarr class IInherits`1<string>  ret }
.method static object VarianceFlippedTwice() { ldc.i4.0  newarr class IFlips`1<string>  ret }
.method static object LargestElement() { ldc.i4.0  newarr Largest  ret }
.method static object TooLargeElement() { ldc.i4.0  newarr TooLarge  ret }

.method static void Main() {
  .entrypoint
  ldstr "GenericExplicitLayout"  ldftn object GenericExplicitLayout()  call void TryBriefly(string, native int)
  ldstr "MissingMemberOfBrokenType"  ldftn object MissingMemberOfBrokenType()  call void TryBriefly(string, native int)
  ldstr "OverrideAddsTypeConstraint"  ldftn object OverrideAddsTypeConstraint()  call void TryBriefly(string, native int)
  ldstr "OverrideAddsClassConstraint"  ldftn object OverrideAddsClassConstraint()  call void TryBriefly(string, native int)
  ldstr "OverrideDropsConstraints"  ldftn object OverrideDropsConstraints()  call void TryBriefly(string, native int)
  ldstr "OverrideKeepsConstraints"  ldftn object OverrideKeepsConstraints()  call void TryBriefly(string, native int)
  ldstr "OverrideNarrowsAccess"  ldftn object OverrideNarrowsAccess()  call void TryBriefly(string, native int)
  ldstr "OverriddenOverride"  ldftn object OverriddenOverride()  call void TryBriefly(string, native int)
  ldstr "OverriddenTwice"  ldftn object OverriddenTwice()  call void TryBriefly(string, native int)
  ldstr "OverrideOfUnrelatedClass"  ldftn object OverrideOfUnrelatedClass()  call void TryBriefly(string, native int)
  ldstr "OverrideWithOtherSignature"  ldftn object OverrideWithOtherSignature()  call void TryBriefly(string, native int)
  ldstr "CovariantParameter"  ldftn object CovariantParameter()  call void TryBriefly(string, native int)
  ldstr "ContravariantResult"  ldftn object ContravariantResult()  call void TryBriefly(string, native int)
  ldstr "VariantReference"  ldftn object VariantReference()  call void TryBriefly(string, native int)
  ldstr "CovariantConstraint"  ldftn object CovariantConstraint()  call void TryBriefly(string, native int)
  ldstr "VariantBase"  ldftn object VariantBase()  call void TryBriefly(string, native int)
  ldstr "VarianceFlippedTwice"  ldftn object VarianceFlippedTwice()  call void TryBriefly(string, native int)
  ldstr "LargestElement"  ldftn object LargestElement()  call void TryBriefly(string, native int)
  ldstr "TooLargeElement"  ldftn object TooLargeElement()  call void TryBriefly(string, native int)
  ldstr "VariantClass"  ldftn object VariantClass()  call void TryBriefly(string, native int)
  ret
}
