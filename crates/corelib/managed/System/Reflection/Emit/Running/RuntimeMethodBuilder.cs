// The faces that a method under construction shows: as a `MethodInfo`, or as a `ConstructorInfo`.
using System.Globalization;

namespace System.Reflection.Emit;

internal sealed class RuntimeMethodBuilder(MethodDefinition definition, Type arrayType = null)
    : MethodBuilder, IBuiltMethod
{
    public override Type ReturnType => definition.Signature.Result.Type;
    public override ParameterInfo ReturnParameter => ((MethodInfo)definition.Loaded).ReturnParameter;
    public override ICustomAttributeProvider ReturnTypeCustomAttributes => ReturnParameter;
    public override bool IsGenericMethod => definition.GenericParameters.Length > 0;
    public override bool IsGenericMethodDefinition => IsGenericMethod;
    public override bool ContainsGenericParameters => IsGenericMethod || definition.Owner.IsGenericType;
    public MethodDefinition Definition => definition;
    public override string Name => definition.Name;
    public override Type DeclaringType => arrayType ?? definition.DeclaringType;
    public override Type ReflectedType => DeclaringType;
    public override Module Module => definition.Owner.Module;
    public override MethodAttributes Attributes => definition.Flags;
    public override CallingConventions CallingConvention => definition.CallingConvention;
    public override int MetadataToken => definition.Owner.Home.TokenFor(definition, MetadataTable.MethodDef);
    public override RuntimeMethodHandle MethodHandle => definition.Loaded.MethodHandle;

    protected override bool InitLocalsCore
    {
        get => definition.InitLocals;
        set => definition.InitLocals = value;
    }

    internal override Type[] ParameterTypes => definition.Signature.PartTypes;

    public override ParameterInfo[] GetParameters() => definition.Loaded.GetParameters();
    public override MethodImplAttributes GetMethodImplementationFlags() => definition.ImplementationFlags;
    public override object[] GetCustomAttributes(bool inherit) => definition.Loaded.GetCustomAttributes(inherit);

    public override bool IsDefined(Type attributeType, bool inherit) =>
        definition.Loaded.IsDefined(attributeType, inherit);

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        definition.Loaded.GetCustomAttributes(attributeType, inherit);

    public override object Invoke(
        object obj, BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture) =>
        throw RuntimeModuleBuilder.NotOnBuilders();

    protected override ILGenerator GetILGeneratorCore(int size) => definition.Generator(definition.Owner.Home, size);

    protected override void SetImplementationFlagsCore(MethodImplAttributes attributes) =>
        definition.ImplementationFlags = attributes;

    protected override ParameterBuilder DefineParameterCore(
        int position, ParameterAttributes attributes, string strParamName) =>
        definition.DefineParameter(position, attributes, strParamName);

    protected override void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute) =>
        definition.AddAttribute(con, binaryAttribute);

    public override MethodInfo GetBaseDefinition() => this;
    public override Type[] GetGenericArguments() => [.. definition.GenericParameters];

    public override MethodInfo GetGenericMethodDefinition() =>
        IsGenericMethod ? this : throw new InvalidOperationException();

    public override string ToString() => Spelling.Method(this, ReturnType);

    protected override GenericTypeParameterBuilder[] DefineGenericParametersCore(params string[] names)
    {
        definition.Owner.RequireUnfinished();
        definition.GenericParameters =
            RuntimeGenericParameterBuilder.Define(definition.GenericParameters, names, definition.Owner, this);
        definition.Signature.GenericArity = names.Length;
        return [.. definition.GenericParameters];
    }

    protected override void SetSignatureCore(
        Type returnType, Type[] returnTypeRequiredCustomModifiers, Type[] returnTypeOptionalCustomModifiers,
        Type[] parameterTypes, Type[][] parameterTypeRequiredCustomModifiers,
        Type[][] parameterTypeOptionalCustomModifiers)
    {
        definition.Owner.RequireUnfinished();
        if (returnType is not null)
            definition.Signature.Result =
                new(returnType, returnTypeRequiredCustomModifiers, returnTypeOptionalCustomModifiers);
        if (parameterTypes is not null)
        {
            definition.Signature.Parts =
                SignaturePart.ListOf(
                    parameterTypes, parameterTypeRequiredCustomModifiers, parameterTypeOptionalCustomModifiers);
        }
    }
}

internal sealed class RuntimeConstructorBuilder(MethodDefinition definition) : ConstructorBuilder, IBuiltMethod
{
    public MethodDefinition Definition => definition;
    public override string Name => definition.Name;
    public override Type DeclaringType => definition.DeclaringType;
    public override Type ReflectedType => DeclaringType;
    public override Module Module => definition.Owner.Module;
    public override MethodAttributes Attributes => definition.Flags;
    public override CallingConventions CallingConvention => definition.CallingConvention;
    public override int MetadataToken => definition.Owner.Home.TokenFor(definition, MetadataTable.MethodDef);
    public override RuntimeMethodHandle MethodHandle => definition.Loaded.MethodHandle;

    protected override bool InitLocalsCore
    {
        get => definition.InitLocals;
        set => definition.InitLocals = value;
    }

    internal override Type[] ParameterTypes => definition.Signature.PartTypes;

    public override ParameterInfo[] GetParameters() => definition.Loaded.GetParameters();
    public override MethodImplAttributes GetMethodImplementationFlags() => definition.ImplementationFlags;
    public override object[] GetCustomAttributes(bool inherit) => definition.Loaded.GetCustomAttributes(inherit);

    public override bool IsDefined(Type attributeType, bool inherit) =>
        definition.Loaded.IsDefined(attributeType, inherit);

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        definition.Loaded.GetCustomAttributes(attributeType, inherit);

    public override object Invoke(
        object obj, BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture) =>
        throw RuntimeModuleBuilder.NotOnBuilders();

    protected override ILGenerator GetILGeneratorCore(int size) => definition.Generator(definition.Owner.Home, size);

    protected override void SetImplementationFlagsCore(MethodImplAttributes attributes) =>
        definition.ImplementationFlags = attributes;

    protected override ParameterBuilder DefineParameterCore(
        int position, ParameterAttributes attributes, string strParamName) =>
        definition.DefineParameter(position, attributes, strParamName);

    protected override void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute) =>
        definition.AddAttribute(con, binaryAttribute);

    public override object Invoke(BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture) =>
        throw RuntimeModuleBuilder.NotOnBuilders();

    public override string ToString() => Spelling.Method(this, typeof(void));
}
