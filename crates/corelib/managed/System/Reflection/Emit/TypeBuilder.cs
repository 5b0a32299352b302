// What any implementation of a type under construction can be told.
using System.Runtime.InteropServices;

namespace System.Reflection.Emit;

public abstract class TypeBuilder : UnfinishedType
{
    public const int UnspecifiedTypeSize = 0;

    protected TypeBuilder() { }

    public PackingSize PackingSize => PackingSizeCore;
    public int Size => SizeCore;

    protected abstract PackingSize PackingSizeCore { get; }
    protected abstract int SizeCore { get; }

    public static MethodInfo GetMethod(Type type, MethodInfo method) =>
        new SymbolicMethod(method, InstantiationOf(type, Throw.IfNull(method)), null);

    public static ConstructorInfo GetConstructor(Type type, ConstructorInfo constructor) =>
        new SymbolicConstructor(constructor, InstantiationOf(type, Throw.IfNull(constructor)));

    public static FieldInfo GetField(Type type, FieldInfo field) =>
        new SymbolicField(field, InstantiationOf(type, Throw.IfNull(field)));

    public Type CreateType() => CreateTypeInfo();
    public TypeInfo CreateTypeInfo() => CreateTypeInfoCore();
    public bool IsCreated() => IsCreatedCore();
    public void SetParent(Type parent) => SetParentCore(parent);

    public void AddInterfaceImplementation(Type interfaceType) =>
        AddInterfaceImplementationCore(Throw.IfNull(interfaceType));

    public override Type MakeGenericType(params Type[] typeArguments)
    {
        if (!IsGenericTypeDefinition)
            Throw.InvalidOperation($"{this} is not a GenericTypeDefinition.");
        return new InstantiatedType(this, CopyOfArguments(typeArguments));
    }

    public GenericTypeParameterBuilder[] DefineGenericParameters(params string[] names) =>
        Throw.IfNull(names).Length > 0
            ? DefineGenericParametersCore(names)
            : throw new ArgumentException("Array may not be empty.", nameof(names));

    public ConstructorBuilder DefineTypeInitializer() => DefineTypeInitializerCore();

    public ConstructorBuilder DefineDefaultConstructor(MethodAttributes attributes) =>
        DefineDefaultConstructorCore(attributes);

    public ConstructorBuilder DefineConstructor(
        MethodAttributes attributes, CallingConventions callingConvention, Type[] parameterTypes) =>
        DefineConstructorCore(attributes, callingConvention, parameterTypes, null, null);

    public ConstructorBuilder DefineConstructor(
        MethodAttributes attributes, CallingConventions callingConvention,
        Type[] parameterTypes, Type[][] requiredCustomModifiers, Type[][] optionalCustomModifiers) =>
        DefineConstructorCore(
            attributes, callingConvention, parameterTypes, requiredCustomModifiers, optionalCustomModifiers);

    public EventBuilder DefineEvent(string name, EventAttributes attributes, Type eventtype) =>
        DefineEventCore(Names.Require(name), attributes, eventtype);

    public FieldBuilder DefineField(string fieldName, Type type, FieldAttributes attributes) =>
        DefineField(fieldName, type, null, null, attributes);

    public FieldBuilder DefineField(
        string fieldName, Type type, Type[] requiredCustomModifiers, Type[] optionalCustomModifiers,
        FieldAttributes attributes) =>
        DefineFieldCore(
            Names.Require(fieldName), Throw.IfNull(type), requiredCustomModifiers, optionalCustomModifiers, attributes);

    public FieldBuilder DefineInitializedData(string name, byte[] data, FieldAttributes attributes) =>
        DefineInitializedDataCore(Names.Require(name), Throw.IfNull(data), attributes);

    public FieldBuilder DefineUninitializedData(string name, int size, FieldAttributes attributes) =>
        DefineUninitializedDataCore(Names.Require(name), size, attributes);

    public MethodBuilder DefineMethod(string name, MethodAttributes attributes) =>
        DefineMethod(name, attributes, null, null);

    public MethodBuilder DefineMethod(string name, MethodAttributes attributes, CallingConventions callingConvention) =>
        DefineMethod(name, attributes, callingConvention, null, null);

    public MethodBuilder DefineMethod(
        string name, MethodAttributes attributes, Type returnType, Type[] parameterTypes) =>
        DefineMethod(name, attributes, CallingConventions.Standard, returnType, parameterTypes);

    public MethodBuilder DefineMethod(
        string name, MethodAttributes attributes, CallingConventions callingConvention, Type returnType,
        Type[] parameterTypes) =>
        DefineMethod(name, attributes, callingConvention, returnType, null, null, parameterTypes, null, null);

    public MethodBuilder DefineMethod(
        string name, MethodAttributes attributes, CallingConventions callingConvention,
        Type returnType, Type[] returnTypeRequiredCustomModifiers, Type[] returnTypeOptionalCustomModifiers,
        Type[] parameterTypes, Type[][] parameterTypeRequiredCustomModifiers,
        Type[][] parameterTypeOptionalCustomModifiers) =>
        DefineMethodCore(
            Names.Require(name), attributes, callingConvention,
            returnType, returnTypeRequiredCustomModifiers, returnTypeOptionalCustomModifiers,
            parameterTypes, parameterTypeRequiredCustomModifiers, parameterTypeOptionalCustomModifiers);

    public void DefineMethodOverride(MethodInfo methodInfoBody, MethodInfo methodInfoDeclaration) =>
        DefineMethodOverrideCore(Throw.IfNull(methodInfoBody), Throw.IfNull(methodInfoDeclaration));

    public TypeBuilder DefineNestedType(string name) => DefineNestedType(name, TypeAttributes.NestedPrivate);
    public TypeBuilder DefineNestedType(string name, TypeAttributes attr) => DefineNestedType(name, attr, null);

    public TypeBuilder DefineNestedType(string name, TypeAttributes attr, Type parent) =>
        DefineNestedType(name, attr, parent, null);

    public TypeBuilder DefineNestedType(string name, TypeAttributes attr, Type parent, Type[] interfaces) =>
        DefineNestedTypeCore(Names.Require(name), attr, parent, interfaces, PackingSize.Unspecified, 0);

    public TypeBuilder DefineNestedType(string name, TypeAttributes attr, Type parent, int typeSize) =>
        DefineNestedType(name, attr, parent, PackingSize.Unspecified, typeSize);

    public TypeBuilder DefineNestedType(string name, TypeAttributes attr, Type parent, PackingSize packSize) =>
        DefineNestedType(name, attr, parent, packSize, 0);

    public TypeBuilder DefineNestedType(
        string name, TypeAttributes attr, Type parent, PackingSize packSize, int typeSize) =>
        DefineNestedTypeCore(Names.Require(name), attr, parent, null, packSize, typeSize);

    public MethodBuilder DefinePInvokeMethod(
        string name, string dllName, MethodAttributes attributes, CallingConventions callingConvention,
        Type returnType, Type[] parameterTypes, CallingConvention nativeCallConv, CharSet nativeCharSet) =>
        DefinePInvokeMethod(
            name, dllName, name, attributes, callingConvention, returnType, parameterTypes, nativeCallConv,
            nativeCharSet);

    public MethodBuilder DefinePInvokeMethod(
        string name, string dllName, string entryName, MethodAttributes attributes,
        CallingConventions callingConvention,
        Type returnType, Type[] parameterTypes, CallingConvention nativeCallConv, CharSet nativeCharSet) =>
        DefinePInvokeMethod(
            name, dllName, entryName, attributes, callingConvention,
            returnType, null, null, parameterTypes, null, null, nativeCallConv, nativeCharSet);

    public MethodBuilder DefinePInvokeMethod(
        string name, string dllName, string entryName, MethodAttributes attributes,
        CallingConventions callingConvention,
        Type returnType, Type[] returnTypeRequiredCustomModifiers, Type[] returnTypeOptionalCustomModifiers,
        Type[] parameterTypes, Type[][] parameterTypeRequiredCustomModifiers,
        Type[][] parameterTypeOptionalCustomModifiers, CallingConvention nativeCallConv, CharSet nativeCharSet) =>
        DefinePInvokeMethodCore(
            Names.Require(name), Names.Require(dllName), Names.Require(entryName), attributes, callingConvention,
            returnType, returnTypeRequiredCustomModifiers, returnTypeOptionalCustomModifiers,
            parameterTypes, parameterTypeRequiredCustomModifiers, parameterTypeOptionalCustomModifiers,
            nativeCallConv, nativeCharSet);

    public PropertyBuilder DefineProperty(
        string name, PropertyAttributes attributes, Type returnType, Type[] parameterTypes) =>
        DefineProperty(name, attributes, 0, returnType, parameterTypes);

    public PropertyBuilder DefineProperty(
        string name, PropertyAttributes attributes, CallingConventions callingConvention, Type returnType,
        Type[] parameterTypes) =>
        DefineProperty(name, attributes, callingConvention, returnType, null, null, parameterTypes, null, null);

    public PropertyBuilder DefineProperty(
        string name, PropertyAttributes attributes,
        Type returnType, Type[] returnTypeRequiredCustomModifiers, Type[] returnTypeOptionalCustomModifiers,
        Type[] parameterTypes, Type[][] parameterTypeRequiredCustomModifiers,
        Type[][] parameterTypeOptionalCustomModifiers) =>
        DefineProperty(
            name, attributes, 0,
            returnType, returnTypeRequiredCustomModifiers, returnTypeOptionalCustomModifiers,
            parameterTypes, parameterTypeRequiredCustomModifiers, parameterTypeOptionalCustomModifiers);

    public PropertyBuilder DefineProperty(
        string name, PropertyAttributes attributes, CallingConventions callingConvention,
        Type returnType, Type[] returnTypeRequiredCustomModifiers, Type[] returnTypeOptionalCustomModifiers,
        Type[] parameterTypes, Type[][] parameterTypeRequiredCustomModifiers,
        Type[][] parameterTypeOptionalCustomModifiers) =>
        DefinePropertyCore(
            Names.Require(name), attributes, callingConvention,
            returnType, returnTypeRequiredCustomModifiers, returnTypeOptionalCustomModifiers,
            parameterTypes, parameterTypeRequiredCustomModifiers, parameterTypeOptionalCustomModifiers);

    public void SetCustomAttribute(ConstructorInfo con, byte[] binaryAttribute) =>
        SetCustomAttributeCore(Throw.IfNull(con), Throw.IfNull(binaryAttribute));

    public void SetCustomAttribute(CustomAttributeBuilder customBuilder) =>
        SetCustomAttributeCore(Throw.IfNull(customBuilder).Constructor, customBuilder.Blob);

    protected abstract void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute);
    protected abstract TypeInfo CreateTypeInfoCore();
    protected abstract bool IsCreatedCore();
    protected abstract void SetParentCore(Type parent);
    protected abstract void AddInterfaceImplementationCore(Type interfaceType);
    protected abstract GenericTypeParameterBuilder[] DefineGenericParametersCore(params string[] names);
    protected abstract ConstructorBuilder DefineTypeInitializerCore();
    protected abstract ConstructorBuilder DefineDefaultConstructorCore(MethodAttributes attributes);
    protected abstract EventBuilder DefineEventCore(string name, EventAttributes attributes, Type eventtype);
    protected abstract FieldBuilder DefineInitializedDataCore(string name, byte[] data, FieldAttributes attributes);
    protected abstract FieldBuilder DefineUninitializedDataCore(string name, int size, FieldAttributes attributes);
    protected abstract void DefineMethodOverrideCore(MethodInfo methodInfoBody, MethodInfo methodInfoDeclaration);

    protected abstract ConstructorBuilder DefineConstructorCore(
        MethodAttributes attributes, CallingConventions callingConvention,
        Type[] parameterTypes, Type[][] requiredCustomModifiers, Type[][] optionalCustomModifiers);

    protected abstract FieldBuilder DefineFieldCore(
        string fieldName, Type type, Type[] requiredCustomModifiers, Type[] optionalCustomModifiers,
        FieldAttributes attributes);

    protected abstract MethodBuilder DefineMethodCore(
        string name, MethodAttributes attributes, CallingConventions callingConvention,
        Type returnType, Type[] returnTypeRequiredCustomModifiers, Type[] returnTypeOptionalCustomModifiers,
        Type[] parameterTypes, Type[][] parameterTypeRequiredCustomModifiers,
        Type[][] parameterTypeOptionalCustomModifiers);

    protected abstract TypeBuilder DefineNestedTypeCore(
        string name, TypeAttributes attr, Type parent, Type[] interfaces, PackingSize packSize, int typeSize);

    protected abstract MethodBuilder DefinePInvokeMethodCore(
        string name, string dllName, string entryName, MethodAttributes attributes,
        CallingConventions callingConvention,
        Type returnType, Type[] returnTypeRequiredCustomModifiers, Type[] returnTypeOptionalCustomModifiers,
        Type[] parameterTypes, Type[][] parameterTypeRequiredCustomModifiers,
        Type[][] parameterTypeOptionalCustomModifiers, CallingConvention nativeCallConv, CharSet nativeCharSet);

    protected abstract PropertyBuilder DefinePropertyCore(
        string name, PropertyAttributes attributes, CallingConventions callingConvention,
        Type returnType, Type[] returnTypeRequiredCustomModifiers, Type[] returnTypeOptionalCustomModifiers,
        Type[] parameterTypes, Type[][] parameterTypeRequiredCustomModifiers,
        Type[][] parameterTypeOptionalCustomModifiers);

    private static Type InstantiationOf(Type type, MemberInfo member)
    {
        if (Throw.IfNull(type) is RuntimeType)
            Throw.Argument("'type' must be or must contain a TypeBuilder as a generic argument.", nameof(type));
        if (!type.IsGenericType || member.DeclaringType != type.GetGenericTypeDefinition())
            Throw.Argument(
                "The specified member must be declared on the generic type definition of the specified type.",
                nameof(type));
        return type.IsGenericTypeDefinition ? type.MakeGenericType(type.GetGenericArguments()) : type;
    }
}

public abstract class EnumBuilder : UnfinishedType
{
    protected EnumBuilder() { }

    public FieldBuilder UnderlyingField => UnderlyingFieldCore;

    protected abstract FieldBuilder UnderlyingFieldCore { get; }

    public Type CreateType() => CreateTypeInfoCore();
    public TypeInfo CreateTypeInfo() => CreateTypeInfoCore();

    public FieldBuilder DefineLiteral(string literalName, object literalValue) =>
        DefineLiteralCore(literalName, literalValue);

    public void SetCustomAttribute(ConstructorInfo con, byte[] binaryAttribute) =>
        SetCustomAttributeCore(Throw.IfNull(con), Throw.IfNull(binaryAttribute));

    public void SetCustomAttribute(CustomAttributeBuilder customBuilder) =>
        SetCustomAttributeCore(Throw.IfNull(customBuilder).Constructor, customBuilder.Blob);

    protected abstract void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute);
    protected abstract TypeInfo CreateTypeInfoCore();
    protected abstract FieldBuilder DefineLiteralCore(string literalName, object literalValue);
}

public abstract class GenericTypeParameterBuilder : UnfinishedType
{
    protected GenericTypeParameterBuilder() { }

    public void SetBaseTypeConstraint(Type baseTypeConstraint) => SetBaseTypeConstraintCore(baseTypeConstraint);

    public void SetInterfaceConstraints(params Type[] interfaceConstraints) =>
        SetInterfaceConstraintsCore(interfaceConstraints);

    public void SetGenericParameterAttributes(GenericParameterAttributes genericParameterAttributes) =>
        SetGenericParameterAttributesCore(genericParameterAttributes);

    public void SetCustomAttribute(ConstructorInfo con, byte[] binaryAttribute) =>
        SetCustomAttributeCore(Throw.IfNull(con), Throw.IfNull(binaryAttribute));

    public void SetCustomAttribute(CustomAttributeBuilder customBuilder) =>
        SetCustomAttributeCore(Throw.IfNull(customBuilder).Constructor, customBuilder.Blob);

    protected abstract void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute);
    protected abstract void SetBaseTypeConstraintCore(Type baseTypeConstraint);
    protected abstract void SetInterfaceConstraintsCore(params Type[] interfaceConstraints);
    protected abstract void SetGenericParameterAttributesCore(GenericParameterAttributes genericParameterAttributes);
}
