// A static constructor, a tail call, a loop to a method's start, and calls back from the library.
.assembly calls {}

.class abstract sealed beforefieldinit Config extends [mscorlib]System.Object
{
    .field public static int32 size
    .method static specialname rtspecialname void .cctor() { ldc.i4.2 stsfld int32 Config::size ret }
}

.method static int32 Forward(int32 n) { ldarg n tail. call int32 CountDown(int32) ret }

.method static int32 CountDown(int32 n)
{
again:
    ldarg n ldc.i4.1 sub dup starg n brtrue.s again
    ldarg n ret
}

.method static void Print(int32 n) { ldarg n call void [mscorlib]System.Console::WriteLine(int32) ret }

.method static int32 Main()
{
    .entrypoint
    ldsfld int32 Config::size call int32 Forward(int32)
    ldc.i4.2 newarr int32
    ldnull ldftn void Print(int32)
    newobj instance void class [mscorlib]System.Action`1<int32>::.ctor(object, native int)
    call void [mscorlib]System.Array::ForEach<int32>(!!0[], class [mscorlib]System.Action`1<!!0>)
    ret
}
