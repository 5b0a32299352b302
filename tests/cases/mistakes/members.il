// Members that do not exist as they are written, or are reached in the wrong way.

.class public Account
{
    .field public int32 balance
    .field public static int32 count
    .field private int32 pin
    .field public static literal int32 Limit = int32(5)
    .method public instance void Deposit(int32 amount) { ret }
    .method public static void Reset() { ret }
    .method public static !!T First<T>(!!T item) { ldarg.0 ret }
}

.class public abstract Shape
{
    .method public instance void .ctor() { ret }
    .method public abstract virtual instance float64 Area() {}
}

.method static void names(class Account account, class [mscorlib]System.Collections.Generic.List`1<int32> list)
{
    ldc.i4.1
    call void Account::Deposit(int32) //~ missing-method: it is not static
    ldarg account
    call instance void Account::Reset() //~ missing-method: it is static
    call void [mscorlib]System.Console::ReadLine() //~ missing-method: the return type must match
    ldc.i4.1
    ldc.i4.2
    call void [mscorlib]System.Console::WriteLine(int32, int32) //~ missing-method: the overloads are
    ldarg list
    ldc.i4.1
    callvirt instance void class [mscorlib]System.Collections.Generic.List`1<int32>::Add(int32) //~ missing-method: Add(!0)
    ldstr "text"
    callvirt instance int32 [mscorlib]System.String::Length() //~ missing-method: get_Length
    pop
    newobj instance void Account::.ctor() //~ missing-method: only the constructors that it declares
    pop
    newobj instance void [mscorlib]System.StringBuilder::.ctor() //~ missing-type: System.Text.StringBuilder
    pop
    call void [mscorlb]System.Console::WriteLine() //~ missing-assembly: `mscorlib`
    ldarg account
    ldfld int32 Account::balanse //~ missing-field: `balance`
    pop
    ldarg account
    ldfld int64 Account::balance //~ missing-field: `int32 balance`
    pop
    ret
}

.method static void fields(class Account account)
{
    ldsfld int32 Account::balance //~ bad-field-access: use `ldfld`
    pop
    ldc.i4.1
    stfld int32 Account::count //~ bad-field-access: use `stsfld`
    ldsfld int32 Account::Limit //~ bad-field-access: literal
    pop
    ldarg account
    ldfld int32 Account::pin //~ no-access: `private`
    pop
    ldc.i4.1
    ldarg account
    stfld int32 Account::balance //~ type-mismatch: push the object first
    ldarga account
    ldfld int32 Account::balance //~ type-mismatch: not its address
    pop
    ret
}

.method static void calls(class Shape shape, string[] words)
{
    newobj instance void Shape::.ctor() //~ bad-call: abstract class
    pop
    ldarg shape
    call instance float64 Shape::Area() //~ bad-call: use `callvirt`
    pop
    ldarg shape
    ldc.i4.1
    call instance void Account::Deposit(int32) //~ wrong-class
    ldarg words
    call void [mscorlib]System.Console::WriteLine(string) //~ wrong-class
    ldc.i4.1
    call instance void Account::Deposit(int32) //~ stack-underflow: the object (Account), int32
    ldc.i4.1
    call !!0 Account::First<[1]>(!!0) //~ bad-type: no type arguments
    pop
    ret
}
