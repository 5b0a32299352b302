// Chooses overloads, binds delegates and reads names as .NET does.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;

const BindingFlags Call = BindingFlags.InvokeMethod | BindingFlags.Public | BindingFlags.Static;
Type host = typeof(Host);
Type[][] argumentTypes =
[
    [typeof(byte)], [typeof(long)], [typeof(string)], [typeof(int[])], [typeof(DayOfWeek)], [typeof(char)],
    [typeof(string), typeof(string)], [typeof(int).MakeByRefType()], [],
];
foreach (Type[] types in argumentTypes)
    Show($"select {string.Join<Type>(",", types)}", () => host.GetMethod("Take", types));
object[][] argumentLists = [[(short)1], [1.5], ["a", "b"], [1, 2, 3], [new[] { 1 }], [], [2, "x"]];
foreach (object[] arguments in argumentLists)
    Show("invoke", () => host.InvokeMember("Take", Call, null, null, arguments));
Show(
    "exact",
    () => host.GetMethod("Take", Call ^ BindingFlags.InvokeMethod | BindingFlags.ExactBinding, [typeof(byte)]));
Show(
    "named",
    () =>
        host.InvokeMember(
            "Join", Call | BindingFlags.OptionalParamBinding, null, null, ["z", "a"], null, null, ["last"]));
Show("optional", () => host.InvokeMember("Join", Call, null, null, ["a"]));
Show("field", () => host.InvokeMember("Table", BindingFlags.GetField, null, null, [1]));
Show("indexer", () => typeof(List<int>).InvokeMember("", BindingFlags.GetProperty, null, new List<int> { 7 }, [0]));
Show("own binder", () => host.GetMethod("Twice").Invoke(null, BindingFlags.Default, new Parsing(), ["21"], null));
Type first = Type.MakeGenericMethodParameter(0);
Show(
    "pattern", () => host.GetMethod("Pick", 1, [Type.MakeGenericSignatureType(typeof(List<>), first.MakeArrayType())]));
Show("pattern by reference", () => host.GetMethod("Pick", 1, [first.MakeByRefType()]));
Show("string", () => Activator.CreateInstance(typeof(string), 'x', 3));
Show("matrix", () => ((Array)Activator.CreateInstance(typeof(int[,]), 2, 3)).Length);
Show("element", () => typeof(int[,]).GetMethod("Get").Invoke(new[,] { { 1, 2 } }, [0, 1]));
Show("private", () => Activator.CreateInstance(typeof(Secret)));
Show("private allowed", () => Activator.CreateInstance(typeof(Secret), true));
Show("nullable", () => Activator.CreateInstance(typeof(int?)));
Show("delegator", () => Activator.CreateInstance(new TypeDelegator(typeof(Counter))));

Show("closed over a value", () => Delegate.CreateDelegate(typeof(Func<int>), 21, host.GetMethod("Twice")));
Show("closed over a box", () => host.GetMethod("Echo").CreateDelegate<Func<object>>(21)());
Show("closed over null", () => host.GetMethod("Echo").CreateDelegate<Func<object>>(null)());
Show("not asked to close", () => host.GetMethod("Echo").CreateDelegate<Func<object>>());
Show("struct", () => typeof(Counter).GetMethod("Next").CreateDelegate<Func<int>>(new Counter { Count = 4 })());
Show("open virtual", () => typeof(object).GetMethod("ToString").CreateDelegate<Func<string, string>>()("text"));
Show("enum", () => host.GetMethod("Twice").CreateDelegate<Func<DayOfWeek, DayOfWeek>>()(DayOfWeek.Tuesday));
Show("by name", () => Delegate.CreateDelegate(typeof(Func<int, int>), host, "twice", true).DynamicInvoke(4));
Show("open struct", () =>
{
    var counter = new Counter();
    typeof(Counter).GetMethod("Next").CreateDelegate<Step>()(ref counter);
    typeof(Counter).GetField("Count").SetValueDirect(__makeref(counter), counter.Count + 10);
    return counter.Count;
});

string[] typeNames =
[
    "System.Int32[,][]*&", " Host", "Host ", "Host+", "System.Nullable`1[System.Int32]", "System.Int32[*]", "Host[", "",
    "System.Collections.Generic.KeyValuePair`2[[Host], [System.Byte, mscorlib]]", "Host+Inner`1[Host]", "Host[Host]",
];
foreach (string name in typeNames)
    Show($"'{name}'", () => Type.GetType(name));
Show("resolver", () => Type.GetType("A[], B", _ => host.Assembly, (_, name, _) => name == "A" ? host : null));
string[] assemblyNames =
[
    "A", " A , version=1.2 , Culture=NEUTRAL", "\"A B \", PublicKeyToken=0123456789ABCDEF, Retargetable=Yes",
    "A\\,B, Other=1",
    "A, Version=1", "A, Culture=x, Culture=y", "A,", "A, PublicKey=00000000000000000400000000000000",
];
foreach (string name in assemblyNames)
    Show(name, () => new AssemblyName(name).FullName);

static void Show(string label, Func<object> probe)
{
    try
    {
        Console.WriteLine($"{label}: {probe() ?? "null"}");
    }
    catch (Exception failure)
    {
        Console.WriteLine($"{label}: {failure.GetType().Name}");
    }
}

delegate int Step(ref Counter counter);

struct Counter
{
    public int Count;

    public int Next() => ++Count;
}

class Secret
{
    private Secret() { }
}

static class Host
{
    public static int[] Table = [3, 4];

    public static string Take(int value) => "int";
    public static string Take(double value) => "double";
    public static string Take(object value) => "object";
    public static string Take(params int[] values) => $"{values.Length} of them";
    public static string Take(string one, object other) => "string first";
    public static string Take(object one, string other) => "string last";
    public static string Join(string start, string middle = "m", string last = "l") => start + middle + last;
    public static int Twice(int value) => 2 * value;
    public static object Echo(object value) => value;
    public static void Pick<T>(List<T[]> lists) { }
    public static void Pick<T>(ref T item) { }

    public class Inner<T>;
}

class Parsing : Binder
{
    public override object ChangeType(object value, Type type, CultureInfo culture) => Convert.ChangeType(value, type);
    public override void ReorderArgumentArray(ref object[] args, object state) { }

    public override FieldInfo BindToField(BindingFlags flags, FieldInfo[] match, object value, CultureInfo culture) =>
        null;

    public override MethodBase SelectMethod(
        BindingFlags flags, MethodBase[] match, Type[] types, ParameterModifier[] modifiers) => match.Last();

    public override PropertyInfo SelectProperty(
        BindingFlags flags, PropertyInfo[] match, Type result, Type[] indexes, ParameterModifier[] modifiers) => null;

    public override MethodBase BindToMethod(
        BindingFlags flags,
        MethodBase[] match,
        ref object[] args,
        ParameterModifier[] modifiers,
        CultureInfo culture,
        string[] names,
        out object state) => throw new NotSupportedException();
}
