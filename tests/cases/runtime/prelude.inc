// What the cases of this folder share.
.assembly extern mscorlib {}

#define CONSTRUCTOR ".method public specialname rtspecialname instance void .ctor() { ret }"

.method static void Say(object what) {
  ldarg what  call void [mscorlib]System.Console::WriteLine(object)  ret
}

.method static void SayNumber(int64 number) {
  ldarg number  call void [mscorlib]System.Console::WriteLine(int64)  ret
}

.method static void Attempt(string name, native int probe, bool withMessage) {
  ldstr "{0}: "  ldarg name  call void [mscorlib]System.Console::Write(string, object)
  .try {
    ldarg probe  calli object()  call void Say(object)
    leave Done
  } catch [mscorlib]System.Exception {
    dup  callvirt instance class [mscorlib]System.Type [mscorlib]System.Object::GetType()  call void Say(object)
    ldarg withMessage  brfalse Brief
    callvirt instance string [mscorlib]System.Exception::get_Message()  call void Say(object)
    leave Done
  Brief:
    leave Done
  }
Done:
  ret
}

// Prints what an `object ()` function returns, or the class and the message of what it throws.
.method static void Try(string name, native int probe) {
  ldarg name  ldarg probe  ldc.i4.1  call void Attempt(string, native int, bool)  ret
}

// Leaves the message out.
.method static void TryBriefly(string name, native int probe) {
  ldarg name  ldarg probe  ldc.i4.0  call void Attempt(string, native int, bool)  ret
}
