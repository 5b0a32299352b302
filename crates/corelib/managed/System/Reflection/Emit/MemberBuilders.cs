// What any implementation of a member under construction can be told.
namespace System.Reflection.Emit;

public abstract class MethodBuilder : MethodInfo
{
    protected MethodBuilder() { }

    public bool InitLocals
    {
        get => InitLocalsCore;
        set => InitLocalsCore = value;
    }

    protected abstract bool InitLocalsCore { get; set; }

    public ILGenerator GetILGenerator() => GetILGeneratorCore(RuntimeILGenerator.DefaultSize);
    public ILGenerator GetILGenerator(int size) => GetILGeneratorCore(size);
    public void SetImplementationFlags(MethodImplAttributes attributes) => SetImplementationFlagsCore(attributes);

    public void SetParameters(params Type[] parameterTypes) =>
        SetSignature(null, null, null, parameterTypes, null, null);

    public void SetReturnType(Type returnType) => SetSignature(returnType, null, null, null, null, null);

    public override MethodInfo MakeGenericMethod(params Type[] typeArguments) =>
        SymbolicMethod.Instantiate(this, this, typeArguments);

    public GenericTypeParameterBuilder[] DefineGenericParameters(params string[] names) =>
        Throw.IfNull(names).Length > 0
            ? DefineGenericParametersCore(names)
            : throw new ArgumentException("Array may not be empty.", nameof(names));

    public ParameterBuilder DefineParameter(int position, ParameterAttributes attributes, string strParamName) =>
        DefineParameterCore(position, attributes, strParamName);

    public void SetSignature(
        Type returnType, Type[] returnTypeRequiredCustomModifiers, Type[] returnTypeOptionalCustomModifiers,
        Type[] parameterTypes, Type[][] parameterTypeRequiredCustomModifiers,
        Type[][] parameterTypeOptionalCustomModifiers) =>
        SetSignatureCore(
            returnType, returnTypeRequiredCustomModifiers, returnTypeOptionalCustomModifiers,
            parameterTypes, parameterTypeRequiredCustomModifiers, parameterTypeOptionalCustomModifiers);

    public void SetCustomAttribute(ConstructorInfo con, byte[] binaryAttribute) =>
        SetCustomAttributeCore(Throw.IfNull(con), Throw.IfNull(binaryAttribute));

    public void SetCustomAttribute(CustomAttributeBuilder customBuilder) =>
        SetCustomAttributeCore(Throw.IfNull(customBuilder).Constructor, customBuilder.Blob);

    protected abstract void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute);
    protected abstract ILGenerator GetILGeneratorCore(int size);
    protected abstract void SetImplementationFlagsCore(MethodImplAttributes attributes);
    protected abstract GenericTypeParameterBuilder[] DefineGenericParametersCore(params string[] names);

    protected abstract ParameterBuilder DefineParameterCore(
        int position, ParameterAttributes attributes, string strParamName);

    protected abstract void SetSignatureCore(
        Type returnType, Type[] returnTypeRequiredCustomModifiers, Type[] returnTypeOptionalCustomModifiers,
        Type[] parameterTypes, Type[][] parameterTypeRequiredCustomModifiers,
        Type[][] parameterTypeOptionalCustomModifiers);
}

public abstract class ConstructorBuilder : ConstructorInfo
{
    protected ConstructorBuilder() { }

    public bool InitLocals
    {
        get => InitLocalsCore;
        set => InitLocalsCore = value;
    }

    protected abstract bool InitLocalsCore { get; set; }

    public ILGenerator GetILGenerator() => GetILGeneratorCore(RuntimeILGenerator.DefaultSize);
    public ILGenerator GetILGenerator(int streamSize) => GetILGeneratorCore(streamSize);
    public void SetImplementationFlags(MethodImplAttributes attributes) => SetImplementationFlagsCore(attributes);

    public ParameterBuilder DefineParameter(int iSequence, ParameterAttributes attributes, string strParamName) =>
        DefineParameterCore(iSequence, attributes, strParamName);

    public void SetCustomAttribute(ConstructorInfo con, byte[] binaryAttribute) =>
        SetCustomAttributeCore(Throw.IfNull(con), Throw.IfNull(binaryAttribute));

    public void SetCustomAttribute(CustomAttributeBuilder customBuilder) =>
        SetCustomAttributeCore(Throw.IfNull(customBuilder).Constructor, customBuilder.Blob);

    protected abstract void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute);
    protected abstract ILGenerator GetILGeneratorCore(int streamSize);
    protected abstract void SetImplementationFlagsCore(MethodImplAttributes attributes);

    protected abstract ParameterBuilder DefineParameterCore(
        int iSequence, ParameterAttributes attributes, string strParamName);
}

public abstract class FieldBuilder : FieldInfo
{
    protected FieldBuilder() { }

    public void SetConstant(object defaultValue) => SetConstantCore(defaultValue);
    public void SetOffset(int iOffset) => SetOffsetCore(iOffset);

    public void SetCustomAttribute(ConstructorInfo con, byte[] binaryAttribute) =>
        SetCustomAttributeCore(Throw.IfNull(con), Throw.IfNull(binaryAttribute));

    public void SetCustomAttribute(CustomAttributeBuilder customBuilder) =>
        SetCustomAttributeCore(Throw.IfNull(customBuilder).Constructor, customBuilder.Blob);

    protected abstract void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute);
    protected abstract void SetConstantCore(object defaultValue);
    protected abstract void SetOffsetCore(int iOffset);
}

public abstract class PropertyBuilder : PropertyInfo
{
    protected PropertyBuilder() { }

    public void SetConstant(object defaultValue) => SetConstantCore(defaultValue);
    public void SetGetMethod(MethodBuilder mdBuilder) => SetGetMethodCore(Throw.IfNull(mdBuilder));
    public void SetSetMethod(MethodBuilder mdBuilder) => SetSetMethodCore(Throw.IfNull(mdBuilder));
    public void AddOtherMethod(MethodBuilder mdBuilder) => AddOtherMethodCore(Throw.IfNull(mdBuilder));

    public void SetCustomAttribute(ConstructorInfo con, byte[] binaryAttribute) =>
        SetCustomAttributeCore(Throw.IfNull(con), Throw.IfNull(binaryAttribute));

    public void SetCustomAttribute(CustomAttributeBuilder customBuilder) =>
        SetCustomAttributeCore(Throw.IfNull(customBuilder).Constructor, customBuilder.Blob);

    protected abstract void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute);
    protected abstract void SetConstantCore(object defaultValue);
    protected abstract void SetGetMethodCore(MethodBuilder mdBuilder);
    protected abstract void SetSetMethodCore(MethodBuilder mdBuilder);
    protected abstract void AddOtherMethodCore(MethodBuilder mdBuilder);
}

public abstract class EventBuilder
{
    protected EventBuilder() { }

    public void SetAddOnMethod(MethodBuilder mdBuilder) => SetAddOnMethodCore(Throw.IfNull(mdBuilder));
    public void SetRemoveOnMethod(MethodBuilder mdBuilder) => SetRemoveOnMethodCore(Throw.IfNull(mdBuilder));
    public void SetRaiseMethod(MethodBuilder mdBuilder) => SetRaiseMethodCore(Throw.IfNull(mdBuilder));
    public void AddOtherMethod(MethodBuilder mdBuilder) => AddOtherMethodCore(Throw.IfNull(mdBuilder));

    public void SetCustomAttribute(ConstructorInfo con, byte[] binaryAttribute) =>
        SetCustomAttributeCore(Throw.IfNull(con), Throw.IfNull(binaryAttribute));

    public void SetCustomAttribute(CustomAttributeBuilder customBuilder) =>
        SetCustomAttributeCore(Throw.IfNull(customBuilder).Constructor, customBuilder.Blob);

    protected abstract void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute);
    protected abstract void SetAddOnMethodCore(MethodBuilder mdBuilder);
    protected abstract void SetRemoveOnMethodCore(MethodBuilder mdBuilder);
    protected abstract void SetRaiseMethodCore(MethodBuilder mdBuilder);
    protected abstract void AddOtherMethodCore(MethodBuilder mdBuilder);
}

public abstract class ParameterBuilder
{
    protected ParameterBuilder() { }

    public virtual int Attributes => throw Subclass.MustImplement();
    public virtual string Name => throw Subclass.MustImplement();
    public virtual int Position => throw Subclass.MustImplement();
    public bool IsIn => (Attributes & (int)ParameterAttributes.In) != 0;
    public bool IsOut => (Attributes & (int)ParameterAttributes.Out) != 0;
    public bool IsOptional => (Attributes & (int)ParameterAttributes.Optional) != 0;

    public virtual void SetConstant(object defaultValue) => throw Subclass.MustImplement();

    public void SetCustomAttribute(ConstructorInfo con, byte[] binaryAttribute) =>
        SetCustomAttributeCore(Throw.IfNull(con), Throw.IfNull(binaryAttribute));

    public void SetCustomAttribute(CustomAttributeBuilder customBuilder) =>
        SetCustomAttributeCore(Throw.IfNull(customBuilder).Constructor, customBuilder.Blob);

    protected abstract void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute);
}
