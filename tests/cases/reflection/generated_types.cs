// Builds types that refer to each other before they exist, nested and generic ones, enums, globals and their metadata.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.InteropServices;

const MethodAttributes Static = MethodAttributes.Public | MethodAttributes.Static;
var name = new AssemblyName("Made") { Version = new Version(2, 1) };
AssemblyBuilder assembly = AssemblyBuilder.DefineDynamicAssembly(name, AssemblyBuilderAccess.RunAndCollect);
ModuleBuilder module = assembly.DefineDynamicModule("Made");

// Each calls the other, and the first is created before the second has a body.
TypeBuilder evens = module.DefineType("Parity.Evens", TypeAttributes.Public);
TypeBuilder odds = module.DefineType("Parity.Odds");
MethodBuilder isEven = evens.DefineMethod("Test", Static, typeof(bool), [typeof(int)]);
MethodBuilder isOdd =
    odds.DefineMethod("Test", MethodAttributes.Assembly | MethodAttributes.Static, typeof(bool), [typeof(int)]);
evens.DefineField("Other", odds, FieldAttributes.Public);
CountDown(isEven.GetILGenerator(), isOdd, 1);
Type evensType = evens.CreateType();
CountDown(isOdd.GetILGenerator(), isEven, 0);
Type oddsType = odds.CreateType();
MethodInfo test = evensType.GetMethod("Test");
Console.WriteLine(
    $"{test.Invoke(null, [10])} {test.Invoke(null, [7])} {evensType.GetField("Other").FieldType == oddsType}");
Console.WriteLine(
    $"{evensType.AssemblyQualifiedName} {evensType.Module == oddsType.Module} "
    + $"{test.MetadataToken == isEven.MetadataToken}");

EnumBuilder level = module.DefineEnum("Level", TypeAttributes.Public, typeof(byte));
level.DefineLiteral("Low", (byte)1);
level.DefineLiteral("High", (byte)2);
level.SetCustomAttribute(new CustomAttributeBuilder(typeof(FlagsAttribute).GetConstructors()[0], []));
Type levelType = level.CreateType();
Console.WriteLine(Enum.ToObject(levelType, 3));

// class Bag<T> : List<T> where T : IComparable<T>, with a generic method and a nested class that reads a private field.
TypeBuilder bag = module.DefineType("Bag`1", TypeAttributes.Public);
GenericTypeParameterBuilder item = bag.DefineGenericParameters("T")[0];
item.SetInterfaceConstraints(typeof(IComparable<>).MakeGenericType(item));
Type list = typeof(List<>).MakeGenericType(item);
bag.SetParent(list);
MethodBuilder put = bag.DefineMethod("Put", MethodAttributes.Public);
GenericTypeParameterBuilder tag = put.DefineGenericParameters("TTag")[0];
put.SetSignature(typeof(Type), null, null, [item, tag.MakeArrayType()], null, null);
put.DefineParameter(2, ParameterAttributes.Optional, "tags").SetConstant(null);
ILGenerator il = put.GetILGenerator();
il.Emit(OpCodes.Ldarg_0);
il.Emit(OpCodes.Ldarg_1);
il.Emit(OpCodes.Call, TypeBuilder.GetMethod(list, typeof(List<>).GetMethod("Add")));
il.Emit(OpCodes.Call, typeof(Array).GetMethod("Empty").MakeGenericMethod(tag));
il.Emit(OpCodes.Callvirt, typeof(object).GetMethod("GetType"));
il.Emit(OpCodes.Ret);
Type bagType = bag.CreateType();
var words = (List<string>)Activator.CreateInstance(bagType.MakeGenericType(typeof(string)));
MethodInfo closedPut = words.GetType().GetMethod("Put").MakeGenericMethod(levelType);
Console.WriteLine($"{closedPut.Invoke(words, ["a", Type.Missing])} {words[0]} {bagType.GetMethod("Put")}");
Show(() => bagType.MakeGenericType(typeof(object)));

TypeBuilder outer = module.DefineType("Outer", TypeAttributes.Public);
TypeBuilder inner = outer.DefineNestedType("Inner", TypeAttributes.NestedPublic);
FieldBuilder secret = outer.DefineField("secret", typeof(string), FieldAttributes.Private | FieldAttributes.Static);
il = outer.DefineTypeInitializer().GetILGenerator();
il.Emit(OpCodes.Ldstr, "hidden");
il.Emit(OpCodes.Stsfld, secret);
il.Emit(OpCodes.Ret);
MethodBuilder peek = inner.DefineMethod("get_Peek", Static | MethodAttributes.SpecialName, typeof(string), null);
il = peek.GetILGenerator();
il.Emit(OpCodes.Ldsfld, secret);
il.Emit(OpCodes.Ret);
inner.DefineProperty("Peek", PropertyAttributes.None, typeof(string), null).SetGetMethod(peek);
inner.SetCustomAttribute(new CustomAttributeBuilder(
    typeof(Note).GetConstructors()[0], [new object[] { 1, DayOfWeek.Friday, null }], [typeof(Note).GetField("Kind")],
    [typeof(List<Note>)]));
Type outerType = outer.CreateType();
Type innerType = inner.CreateType();
Console.WriteLine($"{innerType} {innerType.GetProperty("Peek").GetValue(null)} {innerType.DeclaringType == outerType}");
Console.WriteLine($"{outerType.GetNestedTypes().Single() == innerType} {assembly.GetType("Outer+Inner") == innerType}");
Console.WriteLine(innerType.CustomAttributes.Single());

TypeBuilder union = module.DefineType(
    "Union", TypeAttributes.Public | TypeAttributes.ExplicitLayout | TypeAttributes.Sealed, typeof(ValueType));
union.DefineField("Whole", typeof(int), FieldAttributes.Public).SetOffset(0);
union.DefineField("Top", typeof(byte), FieldAttributes.Public)
    .SetCustomAttribute(new CustomAttributeBuilder(typeof(FieldOffsetAttribute).GetConstructors()[0], [3]));
object both = Activator.CreateInstance(union.CreateType());
both.GetType().GetField("Whole").SetValue(both, 0x05000000);
Console.WriteLine(both.GetType().GetField("Top").GetValue(both));

FieldBuilder table = module.DefineInitializedData("table", [7, 8, 9], FieldAttributes.Public);
il = module.DefineGlobalMethod("Lookup", Static, typeof(int), [typeof(int)]).GetILGenerator();
il.Emit(OpCodes.Ldsflda, table);
il.Emit(OpCodes.Ldarg_0);
il.Emit(OpCodes.Add);
il.Emit(OpCodes.Ldind_U1);
il.Emit(OpCodes.Ret);
module.CreateGlobalFunctions();
Console.WriteLine(module.GetMethod("Lookup").Invoke(null, [2]));

Console.WriteLine(string.Join(" ", module.GetTypes().Select(type => type.Name).Order(StringComparer.Ordinal)));
Console.WriteLine(
    AppDomain.CurrentDomain.GetAssemblies().Count(each => each.IsDynamic && each.GetName().Name == "Made"));
Show(() => module.DefineType("Outer"));
Show(() => outer.DefineField("late", typeof(int), FieldAttributes.Public));
Show(() => module.DefineType("Sealed", TypeAttributes.Public, typeof(string)).CreateType());
Show(() =>
{
    TypeBuilder empty = module.DefineType("Empty");
    empty.DefineMethod("Nothing", Static);
    return empty.CreateType();
});

// Dynamic methods that call each other, filter an exception, and are given as raw bytes.
var ping = new DynamicMethod("Ping", typeof(bool), [typeof(int)]);
var pong = new DynamicMethod("Pong", typeof(bool), [typeof(int)]);
CountDown(ping.GetILGenerator(), pong, 1);
CountDown(pong.GetILGenerator(), ping, 0);
Console.WriteLine(ping.CreateDelegate<Func<int, bool>>()(6));

var guard = new DynamicMethod("Guard", null, [typeof(Action)]);
il = guard.GetILGenerator();
il.BeginExceptionBlock();
il.Emit(OpCodes.Ldarg_0);
il.Emit(OpCodes.Callvirt, typeof(Action).GetMethod("Invoke"));
il.BeginExceptFilterBlock();
il.Emit(OpCodes.Isinst, typeof(FormatException));
il.Emit(OpCodes.Ldnull);
il.Emit(OpCodes.Cgt_Un);
il.BeginCatchBlock(null);
il.Emit(OpCodes.Pop);
il.EmitWriteLine("filtered");
il.EndExceptionBlock();
il.Emit(OpCodes.Ret);
guard.CreateDelegate<Action<Action>>()(() => int.Parse("x"));

var raw = new DynamicMethod("Raw", typeof(string), []);
DynamicILInfo info = raw.GetDynamicILInfo();
SignatureHelper locals = SignatureHelper.GetLocalVarSigHelper();
locals.AddArgument(typeof(string));
info.SetLocalSignature(locals.GetSignature());
info.SetCode([0x72, .. BitConverter.GetBytes(info.GetTokenFor("raw")), 0x0A, 0x06, 0x2A], 1);
Console.WriteLine(raw.Invoke(null, null));

var nosy = new DynamicMethod("Nosy", typeof(int), []);
il = nosy.GetILGenerator();
il.Emit(OpCodes.Ldsfld, typeof(Note).GetField("count", BindingFlags.NonPublic | BindingFlags.Static));
il.Emit(OpCodes.Ret);
Show(() => nosy.CreateDelegate<Func<int>>()());

static void CountDown(ILGenerator il, MethodInfo other, int atZero)
{
    Label more = il.DefineLabel();
    il.Emit(OpCodes.Ldarg_0);
    il.Emit(OpCodes.Brtrue_S, more);
    il.Emit(OpCodes.Ldc_I4, atZero);
    il.Emit(OpCodes.Ret);
    il.MarkLabel(more);
    il.Emit(OpCodes.Ldarg, 0);
    il.Emit(OpCodes.Ldc_I4_1);
    il.Emit(OpCodes.Sub);
    il.Emit(OpCodes.Call, other);
    il.Emit(OpCodes.Ret);
}

static void Show(Func<object> probe)
{
    try
    {
        Console.WriteLine(probe());
    }
    catch (Exception failure)
    {
        Console.WriteLine(failure.GetType().Name);
    }
}

public class Note(object[] values) : Attribute
{
    private static int count = 1;
    public Type Kind;

    public int Count => count + values.Length;
}
