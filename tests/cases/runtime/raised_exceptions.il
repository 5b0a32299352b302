// The classes and messages of the exceptions that instructions raise.
#include "prelude.inc"
.assembly raised_exceptions {}

.class public sealed Colour extends [mscorlib]System.Enum { .field public specialname rtspecialname int32 value__ }
.class public Space.Outer {
  .class nested public Inner`1<T> { CONSTRUCTOR }
  .method public instance void Work() { ret }
}
.class public sealed Job extends [mscorlib]System.MulticastDelegate {
  .method public specialname rtspecialname instance void .ctor(object target, native int pointer) runtime managed {}
  .method public virtual instance void Invoke() runtime managed {}
  .method public newslot virtual instance class [mscorlib]System.IAsyncResult BeginInvoke(class [mscorlib]System.AsyncCallback callback, object state) runtime managed {}
  .method public newslot virtual instance void EndInvoke(class [mscorlib]System.IAsyncResult result) runtime managed {}
}
.method static void Nothing() { ret }
.method static object Opaque(object what) noinlining { ldarg what  ret }

.method static object NestedClassInCast() { newobj instance void class Space.Outer/Inner`1<class Space.Outer/Inner`1<int32>[]>::.ctor()  castclass Space.Outer  ret }
.method static object EnumAsItsInteger() { ldc.i4.1  box Colour  unbox.any int32  box int32  ret }
.method static object EnumAsNullableInteger() { ldc.i4.1  box Colour  unbox.any valuetype [mscorlib]System.Nullable`1<int32>  pop  ldnull  ret }
.method static object CastToNullable() { ldc.i4.1  box int32  call object Opaque(object)  castclass valuetype [mscorlib]System.Nullable`1<int32>  ret }
.method static object LongestLength() { ldc.i4 0x7FFFFFFF  newarr int32  ret }
.method static object WideLength() { ldc.i8 0x200000000  conv.i  newarr int32  ret }
.method static object LongDimensionOfEmptyArray() { ldc.i4 0x7FFFFFFF  ldc.i4.0  newobj instance void int32[0...,0...]::.ctor(int32, int32)  ret }
.method static object IndexBeforeElementType() { ldc.i4.1  newarr string  ldc.i4.5  ldelema object  ldind.ref  ret }
.method static object ElementType() { ldc.i4.1  newarr string  ldc.i4.0  ldelema object  ldind.ref  ret }
.method static object DelegateWithoutTarget() { ldnull  ldftn instance void Space.Outer::Work()  newobj instance void Job::.ctor(object, native int)  ret }
.method static object AsynchronousDelegate() {
  ldnull  ldftn void Nothing()  newobj instance void Job::.ctor(object, native int)
  ldnull  ldnull  callvirt instance class [mscorlib]System.IAsyncResult Job::BeginInvoke(class [mscorlib]System.AsyncCallback, object)  ret
}
.method static object NewOfAbstractClass() { call !!0 [mscorlib]System.Activator::CreateInstance<class [mscorlib]System.Array>()  ret }
.method static object NewOfInterface() { call !!0 [mscorlib]System.Activator::CreateInstance<class [mscorlib]System.IDisposable>()  ret }
.method static object NotFinite() { ldc.r8 1.0  ldc.r8 0.0  div  ckfinite  box float64  ret }
.method static object EmptyLocalBlock() { ldc.i4.0  conv.u  localloc  conv.u8  box uint64  ret }

.method static void Main() {
  .entrypoint
  ldstr "NestedClassInCast"  ldftn object NestedClassInCast()  call void Try(string, native int)
  ldstr "EnumAsItsInteger"  ldftn object EnumAsItsInteger()  call void Try(string, native int)
  ldstr "EnumAsNullableInteger"  ldftn object EnumAsNullableInteger()  call void Try(string, native int)
  ldstr "CastToNullable"  ldftn object CastToNullable()  call void Try(string, native int)
  ldstr "LongestLength"  ldftn object LongestLength()  call void Try(string, native int)
  ldstr "WideLength"  ldftn object WideLength()  call void Try(string, native int)
  ldstr "LongDimensionOfEmptyArray"  ldftn object LongDimensionOfEmptyArray()  call void Try(string, native int)
  ldstr "IndexBeforeElementType"  ldftn object IndexBeforeElementType()  call void Try(string, native int)
  ldstr "ElementType"  ldftn object ElementType()  call void Try(string, native int)
  ldstr "DelegateWithoutTarget"  ldftn object DelegateWithoutTarget()  call void Try(string, native int)
  ldstr "AsynchronousDelegate"  ldftn object AsynchronousDelegate()  call void Try(string, native int)
  ldstr "NewOfAbstractClass"  ldftn object NewOfAbstractClass()  call void Try(string, native int)
  ldstr "NewOfInterface"  ldftn object NewOfInterface()  call void Try(string, native int)
  ldstr "NotFinite"  ldftn object NotFinite()  call void Try(string, native int)
  ldstr "EmptyLocalBlock"  ldftn object EmptyLocalBlock()  call void Try(string, native int)
  ret
}
