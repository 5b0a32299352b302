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

    public override bool ContainsGenericParameters =>
        owner is { ContainsGenericParameters: true } || Type.AnyIsOpen(GetGenericArguments());

    public override RuntimeMethodHandle MethodHandle => throw Memberless.Unloaded();
    public override ICustomAttributeProvider ReturnTypeCustomAttributes => throw Memberless.Unloaded();

    internal override Type[] ParameterTypes => definition.ParameterTypes;

    public override ParameterInfo[] GetParameters() => definition.GetParameters();
    public override Type[] GetGenericArguments() => arguments?[..] ?? definition.GetGenericArguments();
    public override MethodInfo GetGenericMethodDefinition() => definition;
    public override MethodInfo GetBaseDefinition() => throw Memberless.Unloaded();
    public override MethodImplAttributes GetMethodImplementationFlags() => definition.GetMethodImplementationFlags();
    public override object[] GetCustomAttributes(bool inherit) => definition.GetCustomAttributes(inherit);

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        definition.GetCustomAttributes(attributeType, inherit);

    public override bool IsDefined(Type attributeType, bool inherit) => definition.IsDefined(attributeType, inherit);

    public override MethodInfo MakeGenericMethod(params Type[] typeArguments) =>
        Instantiate(this, definition, typeArguments);

    public static MethodInfo Instantiate(MethodInfo generic, MethodInfo definition, Type[] typeArguments) =>
        generic.IsGenericMethodDefinition
            ? new SymbolicMethod(definition, generic.DeclaringType, Type.CopyOfArguments(typeArguments))
            : throw new InvalidOperationException($"{generic.Name} is not a GenericMethodDefinition.");

    public override object Invoke(
        object obj, BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture) =>
        throw Memberless.Unloaded();
}

internal sealed class SymbolicConstructor(ConstructorInfo definition, Type owner) : ConstructorInfo
{
    public ConstructorInfo Definition => definition;
    public override string Name => definition.Name;
    public override Type DeclaringType => owner;
    public override Type ReflectedType => owner;
    public override Module Module => definition.Module;
    public override MethodAttributes Attributes => definition.Attributes;
    public override CallingConventions CallingConvention => definition.CallingConvention;
    public override bool ContainsGenericParameters => owner.ContainsGenericParameters;
    public override RuntimeMethodHandle MethodHandle => throw Memberless.Unloaded();

    internal override Type[] ParameterTypes => definition.ParameterTypes;

    public override ParameterInfo[] GetParameters() => definition.GetParameters();
    public override MethodImplAttributes GetMethodImplementationFlags() => definition.GetMethodImplementationFlags();
    public override object[] GetCustomAttributes(bool inherit) => definition.GetCustomAttributes(inherit);

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        definition.GetCustomAttributes(attributeType, inherit);

    public override bool IsDefined(Type attributeType, bool inherit) => definition.IsDefined(attributeType, inherit);

    public override object Invoke(BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture) =>
        throw Memberless.Unloaded();

    public override object Invoke(
        object obj, BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture) =>
        throw Memberless.Unloaded();
}

internal sealed class SymbolicField(FieldInfo definition, Type owner) : FieldInfo
{
    public FieldInfo Definition => definition;
    public override string Name => definition.Name;
    public override Type DeclaringType => owner;
    public override Type ReflectedType => owner;
    public override Module Module => definition.Module;
    public override Type FieldType => definition.FieldType;
    public override FieldAttributes Attributes => definition.Attributes;
    public override RuntimeFieldHandle FieldHandle => throw Memberless.Unloaded();

    public override Type[] GetOptionalCustomModifiers() => definition.GetOptionalCustomModifiers();
    public override Type[] GetRequiredCustomModifiers() => definition.GetRequiredCustomModifiers();
    public override object[] GetCustomAttributes(bool inherit) => definition.GetCustomAttributes(inherit);

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        definition.GetCustomAttributes(attributeType, inherit);

    public override bool IsDefined(Type attributeType, bool inherit) => definition.IsDefined(attributeType, inherit);
    public override object GetValue(object obj) => throw Memberless.Unloaded();

    public override void SetValue(
        object obj, object value, BindingFlags invokeAttr, Binder binder, CultureInfo culture) =>
        throw Memberless.Unloaded();
}
