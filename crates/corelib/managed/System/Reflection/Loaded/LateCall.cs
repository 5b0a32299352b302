// Uses a member that is chosen by its name and by the values of the arguments.
using System.Collections.Generic;
using System.Globalization;

namespace System.Reflection;

internal sealed class LateCall(RuntimeType type, BindingFlags given, Binder ownBinder, CultureInfo culture)
{
    private const BindingFlags SearchFlags = (BindingFlags)0xFF;
    private const BindingFlags FieldAccess = BindingFlags.GetField | BindingFlags.SetField;
    private const BindingFlags PropertyAccess = BindingFlags.GetProperty | BindingFlags.SetProperty;

    private const BindingFlags AnyAccess =
        FieldAccess | PropertyAccess | BindingFlags.InvokeMethod | BindingFlags.CreateInstance;

    private readonly Binder binder = ownBinder ?? DefaultBinder.Instance;

    private readonly BindingFlags flags = (given & SearchFlags) != 0
        ? given
        : given | ((given & BindingFlags.CreateInstance) != 0 ? Type.PublicInstance : Type.AllPublic);

    public ParameterModifier[] Modifiers { get; init; }
    public string[] Names { get; init; }

    public object InvokeMember(string name, object target, object[] arguments)
    {
        if (!Has(AnyAccess))
        {
            Throw.Argument(
                "Must specify binding flags describing the invoke operation required (BindingFlags.InvokeMethod "
                + "CreateInstance GetField SetField GetProperty SetProperty).",
                "bindingFlags");
        }
        if (Names?.Length > arguments.Length)
            Throw.Argument("Named parameter array cannot be bigger than argument array.", "namedParams");
        if (Has(BindingFlags.CreateInstance))
            return Activator.CreateInstance(type, flags, binder, arguments, culture);
        if (Throw.IfNull(name).Length == 0)
            name = type.GetCustomAttribute<DefaultMemberAttribute>()?.MemberName ?? "ToString";
        if (Has(FieldAccess) && ChooseField(name, arguments) is { } field)
            return UseField(field, target, arguments);
        if (!Has(PropertyAccess | BindingFlags.InvokeMethod))
            throw new MissingFieldException(type.FullName, name);
        return TryCall(Candidates(name), target, arguments, out object result)
            ? result
            : throw new MissingMethodException(type.FullName, name);
    }

    public object Construct(object[] arguments) =>
        TryCall(type.Members.Constructors.Find(null, flags), null, arguments, out object made)
            ? made
            : throw new MissingMethodException($"Constructor on type '{type.FullName}' not found.");

    private bool Has(BindingFlags any) => (flags & any) != 0;

    private List<MemberInfo> Candidates(string name)
    {
        List<MemberInfo> methods = Has(BindingFlags.InvokeMethod) ? type.Members.Methods.Find(name, flags) : [];
        if (methods.Count > 0 || !Has(PropertyAccess))
            return methods;
        foreach (MemberInfo member in type.Members.Properties.Find(name, flags))
        {
            var property = (PropertyInfo)member;
            if ((Has(BindingFlags.SetProperty) ? property.SetMethod : property.GetMethod) is { } accessor)
                methods.Add(accessor);
        }
        return methods;
    }

    private bool TryCall(List<MemberInfo> candidates, object target, object[] arguments, out object result)
    {
        object[] original = arguments;
        result = null;
        if (Bind(candidates, ref arguments, out object state) is not { } method)
            return false;
        result = method is ConstructorInfo constructor
            ? constructor.Invoke(flags, binder, arguments, culture)
            : method.Invoke(target, flags, binder, arguments, culture);
        if (state is not null)
        {
            binder.ReorderArgumentArray(ref arguments, state);
            Array.Copy(arguments, original, Math.Min(arguments.Length, original.Length));
        }
        return true;
    }

    private MethodBase Bind(List<MemberInfo> candidates, ref object[] arguments, out object state)
    {
        int count = arguments.Length;
        MethodBase[] methods =
            Array.FindAll(MemberList.ToArray<MethodBase>(candidates), method => MayTake(method, count));
        state = null;
        try
        {
            return methods.Length == 0
                ? null
                : binder.BindToMethod(flags, methods, ref arguments, Modifiers, culture, Names, out state);
        }
        catch (MissingMethodException)
        {
            return null;
        }
    }

    private bool MayTake(MethodBase method, int count)
    {
        LoadedMethod loaded = ((IMethodView)method).Method;
        if (!loaded.CanLoadSignature)
            return false;
        int wanted = loaded.ParameterTypes.Length;
        return count == wanted
            || (count < wanted && Has(BindingFlags.OptionalParamBinding))
            || (count >= wanted - 1 && method.GetParameters() is [.., { IsParamArray: true }]);
    }

    private FieldInfo ChooseField(string name, object[] arguments)
    {
        FieldInfo[] fields = MemberList.ToArray<FieldInfo>(type.Members.Fields.Find(name, flags));
        return fields.Length switch
        {
            0 => null,
            1 => fields[0],
            _ => binder.BindToField(flags, fields, arguments.Length == 0 ? null : arguments[0], culture),
        };
    }

    // Arguments beyond the value are indices into the array that the field holds.
    private object UseField(FieldInfo field, object target, object[] arguments)
    {
        bool reads = Has(BindingFlags.GetField);
        int indexCount = arguments.Length - (reads ? 0 : 1);
        if (indexCount < 0 || (indexCount > 0 && !field.FieldType.IsArray))
            Throw.Argument("Only the field value can be specified to set a field value.", "bindingFlags");
        int[] indices = Array.ConvertAll(arguments[..indexCount], Convert.ToInt32);
        if (reads)
            return indexCount == 0 ? field.GetValue(target) : ((Array)field.GetValue(target)).GetValue(indices);
        if (indexCount == 0)
            field.SetValue(target, arguments[0], flags, binder, culture);
        else
            ((Array)field.GetValue(target)).SetValue(arguments[^1], indices);
        return null;
    }
}
