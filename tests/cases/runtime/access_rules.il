// An instruction that names what its method may not use throws when it is reached.
#include "prelude.inc"
.assembly access_rules {}

.class public Vault {
  CONSTRUCTOR
  .method private specialname rtspecialname instance void .ctor(int32 code) { ret }
  .field private int32 gold
  .field private static int32 total
  .method private static void Open() { ret }
  .method private static void Keep<T>(!!T what, string[] labels) { ret }
  .method family instance void Inherit() { ret }
  .method public static void Show<T>() { ret }
  .class nested private Drawer {
    CONSTRUCTOR
    .field public static int32 count
    .method public static void Pull() { ret }
  }
  .class nested public Clerk {
    .method public static void Work() { call void Vault::Open()  call void Vault/Drawer::Pull()  ret }
  }
}

.class public Teller {
  .method public static void Peek() { ldsfld int32 Vault::total  pop  ret }
  .method public static void Force(int32 tries) { call void Vault::Open()  ret }
  .method public static void Rummage() { ldnull  castclass Vault/Drawer  pop  ret }
}

.method static object FieldMessage() { call void Teller::Peek()  ldnull  ret }
.method static object MethodMessage() { ldc.i4.1  call void Teller::Force(int32)  ldnull  ret }
.method static object TypeMessage() { call void Teller::Rummage()  ldnull  ret }
.method static object Field() { ldstr "reached"  call void Say(object)  newobj instance void Vault::.ctor()  ldfld int32 Vault::gold  box int32  ret }
.method static object Constructor() { ldc.i4.1  newobj instance void Vault::.ctor(int32)  ret }
.method static object GenericMethod() { ldc.i4.1  ldnull  call void Vault::Keep<int32>(!!0, string[])  ldnull  ret }
.method static object Family() { newobj instance void Vault::.ctor()  call instance void Vault::Inherit()  ldnull  ret }
.method static object Pointer() { ldftn void Vault::Open()  pop  ldstr "taken"  ret }
.method static object MethodOfHiddenType() { call void Vault/Drawer::Pull()  ldnull  ret }
.method static object FieldOfHiddenType() { ldsfld int32 Vault/Drawer::count  box int32  ret }
.method static object HiddenTypeArgument() { call void Vault::Show<class Vault/Drawer>()  ldstr "shown"  ret }
.method static object HiddenElement() { ldc.i4.1  newarr Vault/Drawer  ret }
.method static object HiddenTest() { ldstr "x"  isinst Vault/Drawer  ret }
.method static object HiddenSize() { sizeof Vault/Drawer  box int32  ret }
.method static object TypeToken() { ldtoken Vault/Drawer  pop  ldstr "taken"  ret }
.method static object MethodToken() { ldtoken method void Vault::Open()  pop  ldstr "taken"  ret }
.method static object FieldToken() { ldtoken field int32 Vault::total  pop  ldstr "taken"  ret }
.method static object FromInside() { call void Vault/Clerk::Work()  ldstr "allowed"  ret }
.method static object NotReached() { ldc.i4.1  brtrue Skip  call void Vault::Open()  Skip: ldstr "skipped"  ret }

.method static void Main() {
  .entrypoint
  ldstr "FieldMessage"  ldftn object FieldMessage()  call void Try(string, native int)
  ldstr "MethodMessage"  ldftn object MethodMessage()  call void Try(string, native int)
  ldstr "TypeMessage"  ldftn object TypeMessage()  call void Try(string, native int)
  ldstr "Field"  ldftn object Field()  call void TryBriefly(string, native int)
  ldstr "Constructor"  ldftn object Constructor()  call void TryBriefly(string, native int)
  ldstr "GenericMethod"  ldftn object GenericMethod()  call void TryBriefly(string, native int)
  ldstr "Family"  ldftn object Family()  call void TryBriefly(string, native int)
  ldstr "Pointer"  ldftn object Pointer()  call void TryBriefly(string, native int)
  ldstr "MethodOfHiddenType"  ldftn object MethodOfHiddenType()  call void TryBriefly(string, native int)
  ldstr "FieldOfHiddenType"  ldftn object FieldOfHiddenType()  call void TryBriefly(string, native int)
  ldstr "HiddenTypeArgument"  ldftn object HiddenTypeArgument()  call void TryBriefly(string, native int)
  ldstr "HiddenElement"  ldftn object HiddenElement()  call void TryBriefly(string, native int)
  ldstr "HiddenTest"  ldftn object HiddenTest()  call void TryBriefly(string, native int)
  ldstr "HiddenSize"  ldftn object HiddenSize()  call void TryBriefly(string, native int)
  ldstr "TypeToken"  ldftn object TypeToken()  call void TryBriefly(string, native int)
  ldstr "MethodToken"  ldftn object MethodToken()  call void TryBriefly(string, native int)
  ldstr "FieldToken"  ldftn object FieldToken()  call void TryBriefly(string, native int)
  ldstr "FromInside"  ldftn object FromInside()  call void TryBriefly(string, native int)
  ldstr "NotReached"  ldftn object NotReached()  call void TryBriefly(string, native int)
  ret
}
