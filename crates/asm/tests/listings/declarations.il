// Classes and members, with every kind of row that hangs on them.
.assembly extern mscorlib { auto }
.assembly declarations {}
.typedef [mscorlib]System.ObsoleteAttribute as Obsolete
.typedef .custom instance void Obsolete::.ctor() = (01 00 00 00) as Old

.namespace Outer.Space {
  .class interface public IShape`1<+ T> {
    .method public abstract virtual newslot !T Get() {}
  }
  .class public Later {}
}

.class public enum Colour {
  .field public int32 value__
  .field public static literal valuetype Colour Red = int32(-1)
}

.class public value explicit Union {
  .pack 4 .size 16
  .field [0] public marshal(unsigned int8) bool flag
  Old
  .field [8] public marshal(fixed sysstring [4]) string text
}

.class public Box`1<class .ctor ([mscorlib]System.IDisposable) T> implements class Outer.Space.IShape`1<!T> {
  .param type T
  Old
  .param constraint T, [mscorlib]System.IDisposable
  Old
  .interfaceimpl type class Outer.Space.IShape`1<!T>
  Old
  .permission demand [mscorlib]System.Security.Permissions.SecurityPermissionAttribute ("Execution" = true)
  .class nested family '<odd>\tname' extends .nester {}
  .field static int32 modreq([mscorlib]System.Runtime.CompilerServices.IsVolatile) 'add'
  .field static literal float64 NotANumber = float64(0xFFF8000000000001)
  .field static literal char Letter = char(65)
  .field static literal string Text = "a" + "b"
  .field static literal object Nothing = nullref
  .method private virtual final !T Get() {
    .override method instance !0 class Outer.Space.IShape`1<!T>::Get()
    ldnull throw
  }
  .method public void Map<valuetype U>([out] !!U& result, [opt] int32 count) il managed noinlining {
    .param [2] = int32(3)
    Old
    ret
  }
  .method public static pinvokeimpl("libc" as "abs" cdecl bestfit:off) int32 Abs(int32[] marshal(int32[2+0]) x) preservesig {}
  .method privatescope void twin$PST06000001() { ret }
  .method privatescope void twin$PST06000002() { ldarg.0 call instance void .this::twin$PST06000002() ret }
  .property instance !T Value() { .get instance !T Get() }
  .event [mscorlib]System.Action Changed { .addon instance void .this::twin$PST06000001() Old }
}

// A class may be opened again.
.class Outer.Space.Later {
  .custom instance void Obsolete::.ctor(string, bool) = {
    string('gone') bool(true)
    property string UrlFormat = string(nullref)
    field enum Colour Shade = int32(2)
    field object Any = object(int16[2](1 -1))
    field type[] Types = type[2]([mscorlib]System.String class 'X, Y')
  }
  .field static int32 first at A
  .field static int64 both at A
  .field static int32 second at B
}
.data A = int32(1)
.data B = { int16(2) [2], char*("x") }
