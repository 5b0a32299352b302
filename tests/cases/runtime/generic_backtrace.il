// A backtrace names type parameters, not their arguments.
#include "prelude.inc"
.assembly extern System.Text.RegularExpressions {}
.assembly generic_backtrace {}

.class public Space.Shelf`1<Item> {
  .class nested public Slot {
    .method public static void Fail<Key, Value>(!!Key key, !!Value[] values, int32* raw, int32[0...,0...] grid) noinlining {
      newobj instance void [mscorlib]System.Exception::.ctor()  throw
    }
  }
  .method public static void Put(!Item& item, class Space.Shelf`1<!Item> other) noinlining {
    ldc.i4.0  ldnull  ldc.i4.0  conv.u  ldnull
    call void Space.Shelf`1/Slot::Fail<int32, string>(!!0, !!1[], int32*, int32[0...,0...])  ret
  }
  .method public static string Trace() noinlining {
    .locals init (!Item item, string trace)
    .try { ldloca item  ldnull  call void class Space.Shelf`1<!Item>::Put(!0&, class Space.Shelf`1<!0>)  leave Done }
    catch [mscorlib]System.Exception { callvirt instance string [mscorlib]System.Exception::get_StackTrace()  stloc trace  leave Done }
  Done:
    ldloc trace  ret
  }
}

// Drops the source lines, which .NET does not have.
.method static object Frames() {
  call string class Space.Shelf`1<int64>::Trace()  ldstr " in .*"  ldstr ""
  call string [System.Text.RegularExpressions]System.Text.RegularExpressions.Regex::Replace(string, string, string)  ret
}

.method static void Main() {
  .entrypoint
  ldstr "Frames"  ldftn object Frames()  call void Try(string, native int)
  ret
}
