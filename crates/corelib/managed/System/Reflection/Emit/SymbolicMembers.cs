// Members of generic types and methods that are not loaded yet. Instructions can name them, and nothing can use them.
using System.Globalization;

namespace System.Reflection.Emit;

// `definition`, as a member of `owner`, and with `arguments` unless that is null.
internal sealed class SymbolicMethod(MethodInfo definition, Type owner, Type[] arguments) : MethodInfo
{
    public MethodInfo Definition => definition;
    public override string Name => definition.Name;
    public override Type DeclaringType => owner;
    public override Type ReflectedType => owner;
    public override Module Module => definition.Module;
    public override Type ReturnType => definition.ReturnType;
    public override MethodAttributes Attributes => definition.Attributes;
    public override CallingConventions CallingConvention => definition.CallingConvention;
    public override bool IsGenericMethod => definition.IsGenericMethod;
    public override bool IsGenericMethodDefinition => IsGenericMethod && arguments is null;
    public override bool ContainsGenericParameters => owner is { ContainsGenericParameters: true } || Type.AnyIsOpen(GetGenericArguments());
    public override RuntimeMethodHandle MethodHandle => throw Memberless.Unloaded();
    public override ICustomAttributeProvider ReturnTypeCustomAttributes => throw Memberless.Unloaded();

    internal override Type[] ParameterTypes => definition.ParameterTypes;

    public override ParameterInfo[] GetParameters() => definition.GetParameters();
    public override Type[] GetGenericArguments() => arguments?[..] ?? definition.GetGenericArguments();
    public override MethodInfo GetGenericMethodDefinition() => definition;
    public override MethodInfo GetBaseDefinition() => throw Memberless.Unloaded();
    public override MethodImplAttributes GetMethodImplementationFlags() => definition.GetMethodImplementationFlags();
    public override object[] GetCustomAttributes(bool inherit) => definition.GetCustomAttributes(inherit);
    public override object[] GetCustomAttributes(Type attributeType, bool inherit) => definition.GetCustomAttributes(attributeType, inherit);
    public override bool IsDefined(Type attributeType, bool inherit) => definition.IsDefined(attributeType, inherit);

    public override MethodInfo MakeGenericMethod(params Type[] typeArguments) => IsGenericMethodDefinition
        ? new SymbolicMethod(definition, owner, Type.CopyOfArguments(typeArguments))
        : throw new InvalidOperationException($"{this} is not a GenericMethodDefinition.");

    public override object Invoke(object obj, BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture) =>
        throw Memberless.Unloaded();
}
