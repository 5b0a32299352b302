// Which form of a generic method reflection gives, which properties hide others, and builders that are finished.
using System;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;

foreach (MethodInfo target in typeof(Derived).GetInterfaceMap(typeof(IEcho)).TargetMethods)
    Console.WriteLine($"{target} {target.IsGenericMethodDefinition} {target.MakeGenericMethod(typeof(int))}");
Console.WriteLine(new Derived().Current<byte>());

const BindingFlags All = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static;
PropertyInfo[] properties = typeof(Derived).GetProperties(All | BindingFlags.FlattenHierarchy);
Console.WriteLine(string.Join(" ", properties.Select(property => $"{property.DeclaringType}.{property.Name}")));

ModuleBuilder module =
    AssemblyBuilder.DefineDynamicAssembly(new("Made"), AssemblyBuilderAccess.Run).DefineDynamicModule("Made");
TypeBuilder type = module.DefineType("Finished");
FieldBuilder field = type.DefineField("Number", typeof(int), FieldAttributes.Public);
MethodBuilder method = type.DefineMethod("Run", MethodAttributes.Public, typeof(void), [typeof(int)]);
method.GetILGenerator().Emit(OpCodes.Ret);
type.CreateType();
Report(() => field.SetConstant(1));
Report(() => field.SetOffset(0));
Report(() => method.DefineParameter(1, ParameterAttributes.None, "late"));
Report(() => method.SetImplementationFlags(MethodImplAttributes.NoInlining));

TypeBuilder wrong = module.DefineType("Wrong", TypeAttributes.Public, typeof(object), [typeof(IDisposable)]);
MethodBuilder plain = wrong.DefineMethod("Plain", MethodAttributes.Public);
plain.GetILGenerator().Emit(OpCodes.Ret);
wrong.DefineMethodOverride(plain, typeof(IDisposable).GetMethod("Dispose"));
Report(() => wrong.CreateType());

static void Report(Action action)
{
    try
    {
        action();
        Console.WriteLine("accepted");
    }
    catch (Exception error)
    {
        Console.WriteLine(error.GetType());
    }
}

interface IEcho
{
    T Echo<T>(T value);
}

class Base
{
    public int Hidden => 0;
    public int Shown => 0;
}

class Derived : Base, IEcho
{
    public new int Hidden => 1;
    public static new int Shown => 1;

    public U Echo<U>(U value) => value;
    public MethodBase Current<T>() => MethodBase.GetCurrentMethod();
}
