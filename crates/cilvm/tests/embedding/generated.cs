// The guest of the tests of generated code, and of what instances of one program can learn of each other.
using System;
using System.Collections.Generic;
using System.Reflection;
using System.Reflection.Emit;

public static class Guest
{
    private static readonly List<Func<string>> Made = [];

    // Makes a type whose static field holds the text. Gives the id of that type.
    public static long Make(string text)
    {
        var assembly = AssemblyBuilder.DefineDynamicAssembly(new AssemblyName("Made"), AssemblyBuilderAccess.Run);
        TypeBuilder builder = assembly.DefineDynamicModule("Made").DefineType(text, TypeAttributes.Public);
        FieldBuilder field =
            builder.DefineField("Text", typeof(string), FieldAttributes.Public | FieldAttributes.Static);
        MethodBuilder read = builder.DefineMethod("Read", MethodAttributes.Static, typeof(string), []);
        ILGenerator code = read.GetILGenerator();
        code.Emit(OpCodes.Ldsfld, field);
        code.Emit(OpCodes.Ret);
        Type type = builder.CreateType();
        type.GetField("Text").SetValue(null, new string(text));
        Made.Add(type.GetMethod("Read", BindingFlags.NonPublic | BindingFlags.Static).CreateDelegate<Func<string>>());
        return type.TypeHandle.Value;
    }

    public static string ReadAll()
    {
        GC.Collect();
        return string.Join(" ", Made.ConvertAll(read => read()));
    }

    public static string NameOf(long id) => Type.GetTypeFromHandle(RuntimeTypeHandle.FromIntPtr((nint)id))?.Name;

    public static object Instance(long id) =>
        Activator.CreateInstance(Type.GetTypeFromHandle(RuntimeTypeHandle.FromIntPtr((nint)id)));

    // Keeps none of the methods, so only the host's memory for them can run out. They differ, or they would share it.
    public static void Flood()
    {
        for (int number = 0; ; number++)
        {
            var method = new DynamicMethod("Flood", typeof(string), []);
            method.GetILGenerator().Emit(OpCodes.Ldstr, new string('x', 10_000) + number);
            method.GetILGenerator().Emit(OpCodes.Ret);
            method.CreateDelegate<Func<string>>();
        }
    }

    public static int LoadOthers() => new SortedDictionary<Guid, Version>().GetType().GetMembers().Length;

    public static string Hashes()
    {
        MethodInfo method = typeof(Guest).GetMethod(nameof(Hashes));
        FieldInfo field = typeof(Guest).GetField(nameof(Made), BindingFlags.NonPublic | BindingFlags.Static);
        object[] things =
        [
            typeof(Queue<Uri[]>), typeof(Stack<int>).TypeHandle, method, method.MethodHandle, field, field.FieldHandle,
            new Func<string>(Hashes), new Func<string>("text".Trim), DayOfWeek.Friday, KeyValuePair.Create(1, method),
        ];
        return string.Join(" ", Array.ConvertAll(things, thing => thing.GetHashCode()));
    }
}
