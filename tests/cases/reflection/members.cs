// Lists the members of awkward types, with all that reflection says of each.
#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;

const BindingFlags All = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;
var nullability = new NullabilityInfoContext();
Type[] types = [typeof(Base<>), typeof(Base<string>), typeof(Derived), typeof(Packet), typeof(IRound), typeof(Tone)];
foreach (Type type in types)
{
    Console.WriteLine($"{type} | {type.FullName?.Split(',')[0]} | {type.Attributes} | {type.BaseType}");
    Console.WriteLine(
        $"  {List(type.GetInterfaces())} {List(type.CustomAttributes)} {type.StructLayoutAttribute?.Pack}");
    foreach (MemberInfo member in type.GetMembers(All | BindingFlags.FlattenHierarchy))
    {
        if (member.DeclaringType!.Assembly == typeof(Tone).Assembly)
            Console.WriteLine($"  {member.MemberType} {member.DeclaringType.Name} {member} {Describe(member)}");
    }
}
foreach (Type parameter in
    typeof(Base<>).GetMethod("Pick")!.GetGenericArguments().Concat(typeof(Base<>).GetGenericArguments()))
{
    Console.WriteLine($"{parameter} {parameter.DeclaringType} {parameter.DeclaringMethod} {parameter.BaseType} "
        + $"{parameter.GenericParameterAttributes} {List(parameter.GetInterfaces())} {parameter.IsValueType} "
        + $"{parameter.Namespace} {parameter.FullName} {parameter.MemberType} {parameter.MakeArrayType()}");
}
Console.WriteLine(List(typeof(int[,]).GetMembers(All | BindingFlags.DeclaredOnly)));
Console.WriteLine(List(typeof(int[][]).GetConstructors()));
Console.WriteLine(typeof(List<>).GetGenericArguments()[0] == typeof(Stack<>).GetGenericArguments()[0]);
Console.WriteLine(typeof(List<>).GetInterface("IList`1")!.IsGenericTypeDefinition);
MethodBody body = typeof(Derived).GetMethod("Guard")!.GetMethodBody()!;
Console.WriteLine(
    $"{List(body.LocalVariables)} {List(body.ExceptionHandlingClauses)} {body.GetILAsByteArray()!.Length}");
foreach (Type type in Unusual())
    Console.WriteLine(
        $"{type} '{type.Name}' {type.Attributes} {type.IsClass} {type.IsPointer} {type.BaseType} {type.IsVisible}");

static unsafe Type[] Unusual() =>
    [typeof(int*), typeof(int).MakeByRefType(), typeof(Tone[]), typeof(delegate*<int, void>)];
static string List<T>(IEnumerable<T> items) => "[" + string.Join(", ", items) + "]";

static string Nulls(NullabilityInfo info) => $"{info.ReadState}/{info.WriteState}"
    + (info.ElementType is null ? "" : $"[{Nulls(info.ElementType)}]")
    + string.Concat(info.GenericTypeArguments.Select(argument => $"<{Nulls(argument)}>"));

static string Own(IEnumerable<CustomAttributeData> attributes) =>
    List(attributes.Where(attribute => attribute.AttributeType.Namespace is null or "System.Runtime.InteropServices"));

string Parameter(ParameterInfo parameter) => $"{parameter} {parameter.Attributes} {parameter.DefaultValue} "
    + $"{Own(parameter.CustomAttributes)} {List(parameter.GetRequiredCustomModifiers())} "
    + $"{Nulls(nullability.Create(parameter))} {Attribute.GetCustomAttributes(parameter, typeof(Note)).Length}";

string Describe(MemberInfo member) => Own(member.CustomAttributes)
    + $" {member.GetCustomAttributes(typeof(Note), true).Length}"
    + $"/{Attribute.GetCustomAttributes(member, typeof(Note)).Length} "
    + member switch
    {
        MethodInfo method =>
            $"{method.Attributes} {method.CallingConvention} {method.GetBaseDefinition().DeclaringType} "
                + List(method.GetParameters().Append(method.ReturnParameter).Select(Parameter)),
        PropertyInfo property => $"{List(property.GetAccessors(true))} {Nulls(nullability.Create(property))}",
        FieldInfo field =>
            $"{field.Attributes} {List(field.GetRequiredCustomModifiers())} {Nulls(nullability.Create(field))}",
        EventInfo raised => $"{raised.EventHandlerType} {raised.AddMethod} {raised.IsMulticast}",
        _ => "",
    };

public enum Tone : byte { Low = 1, High }

[AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
public class Note(object? value, params Tone[] tones) : Attribute
{
    public Type? Kind;

    public object? Value => value;
    public Tone[] Tones => tones;
    public string[]? Words { get; set; }
}

public interface IShape { const int Sides = 0; }
public interface IRound : IShape, IDisposable { static int Count { get; set; } }

[Note(1, Tone.High, Kind = typeof(List<int>))]
public class Base<T> : IRound where T : class
{
    public const string Title = "base";
    protected static volatile int counter;
    internal List<T?[]>? groups;

    [Note(Tone.Low)]
    public virtual event Action<T>? Changed { add { } remove { } }

    [Note(null, Words = ["a", "b"])]
    public virtual T Value { get => null!; set { } }

    [AllowNull]
    public string Name { get => ""; init { } }

    public int this[string key, T? other] { get => 0; private set { } }

    [Note(new object[] { 'c', 2.5, "text" })]
    public virtual Base<T> Copy([Note(0)] in int depth, decimal scale = 1.5m) => this;

    public TItem? Pick<TItem, TKey>(Dictionary<TItem, TKey> items, out TKey key)
        where TItem : T, IShape
        where TKey : struct, IComparable<TKey> => throw new NotSupportedException();

    void IDisposable.Dispose() { }

    private void Hidden() { }

    protected class Inner;
}

[Serializable]
public class Derived : Base<string>
{
    public override event Action<string>? Changed { add { } remove { } }

    public override string Value { set { } }

    public override Derived Copy(in int depth, decimal scale = 2m) => this;

    [DllImport("host", EntryPoint = "run", SetLastError = true)]
    public static extern bool Run([MarshalAs(UnmanagedType.LPArray, SizeConst = 4), In, Out] int[] values);

    public static int Guard(string text)
    {
        try
        {
            return int.Parse(text);
        }
        catch (FormatException)
        {
            return -1;
        }
    }
}

[StructLayout(LayoutKind.Explicit, Pack = 2)]
public struct Packet
{
    [FieldOffset(0), MarshalAs(UnmanagedType.U1)] public bool Flag;
    [FieldOffset(8), NonSerialized] public (int, string?)? Pair;
}
