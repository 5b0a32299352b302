// What any implementation of a module under construction can be told.
using System.Diagnostics.SymbolStore;
using System.Runtime.InteropServices;

namespace System.Reflection.Emit;

public abstract class ModuleBuilder : Module
{
    protected ModuleBuilder() { }

    public TypeBuilder DefineType(string name) => DefineType(name, TypeAttributes.NotPublic);
    public TypeBuilder DefineType(string name, TypeAttributes attr) => DefineType(name, attr, null);

    public TypeBuilder DefineType(string name, TypeAttributes attr, Type parent) =>
        DefineType(name, attr, parent, null);

    public TypeBuilder DefineType(string name, TypeAttributes attr, Type parent, Type[] interfaces) =>
        DefineTypeCore(Names.Require(name), attr, parent, interfaces, PackingSize.Unspecified, 0);

    public TypeBuilder DefineType(string name, TypeAttributes attr, Type parent, int typesize) =>
        DefineType(name, attr, parent, PackingSize.Unspecified, typesize);

    public TypeBuilder DefineType(string name, TypeAttributes attr, Type parent, PackingSize packsize) =>
        DefineType(name, attr, parent, packsize, 0);

    public TypeBuilder DefineType(
        string name, TypeAttributes attr, Type parent, PackingSize packingSize, int typesize) =>
        DefineTypeCore(Names.Require(name), attr, parent, null, packingSize, typesize);

    public EnumBuilder DefineEnum(string name, TypeAttributes visibility, Type underlyingType) =>
        DefineEnumCore(Names.Require(name), visibility, underlyingType);

    public MethodBuilder DefineGlobalMethod(
        string name, MethodAttributes attributes, Type returnType, Type[] parameterTypes) =>
        DefineGlobalMethod(name, attributes, CallingConventions.Standard, returnType, parameterTypes);

    public MethodBuilder DefineGlobalMethod(
        string name, MethodAttributes attributes, CallingConventions callingConvention, Type returnType,
        Type[] parameterTypes) =>
        DefineGlobalMethod(name, attributes, callingConvention, returnType, null, null, parameterTypes, null, null);

    public MethodBuilder DefineGlobalMethod(
        string name,
        MethodAttributes attributes,
        CallingConventions callingConvention,
        Type returnType,
        Type[] requiredReturnTypeCustomModifiers,
        Type[] optionalReturnTypeCustomModifiers,
        Type[] parameterTypes,
        Type[][] requiredParameterTypeCustomModifiers,
        Type[][] optionalParameterTypeCustomModifiers)
    {
        if ((attributes & MethodAttributes.Static) == 0)
            Throw.Argument("Global members must be static.");
        return DefineGlobalMethodCore(
            Names.Require(name), attributes, callingConvention,
            returnType, requiredReturnTypeCustomModifiers, optionalReturnTypeCustomModifiers,
            parameterTypes, requiredParameterTypeCustomModifiers, optionalParameterTypeCustomModifiers);
    }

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
        DefinePInvokeMethodCore(
            name, dllName, entryName, attributes, callingConvention, returnType, parameterTypes, nativeCallConv,
            nativeCharSet);

    public FieldBuilder DefineInitializedData(string name, byte[] data, FieldAttributes attributes) =>
        DefineInitializedDataCore(Names.Require(name), Throw.IfNull(data), attributes);

    public FieldBuilder DefineUninitializedData(string name, int size, FieldAttributes attributes) =>
        DefineUninitializedDataCore(Names.Require(name), size, attributes);

    public MethodInfo GetArrayMethod(
        Type arrayClass, string methodName, CallingConventions callingConvention, Type returnType,
        Type[] parameterTypes) =>
        GetArrayMethodCore(
            Throw.IfNull(arrayClass), Names.Require(methodName), callingConvention, returnType, parameterTypes);

    public ISymbolDocumentWriter DefineDocument(string url, Guid language = default) =>
        DefineDocumentCore(Names.Require(url), language);

    public ISymbolDocumentWriter DefineDocument(string url, Guid language, Guid languageVendor, Guid documentType) =>
        DefineDocument(url, language);

    public void CreateGlobalFunctions() => CreateGlobalFunctionsCore();

    public abstract int GetTypeMetadataToken(Type type);
    public abstract int GetFieldMetadataToken(FieldInfo field);
    public abstract int GetMethodMetadataToken(MethodInfo method);
    public abstract int GetMethodMetadataToken(ConstructorInfo constructor);
    public abstract int GetSignatureMetadataToken(SignatureHelper signature);
    public abstract int GetStringMetadataToken(string stringConstant);

    public void SetCustomAttribute(ConstructorInfo con, byte[] binaryAttribute) =>
        SetCustomAttributeCore(Throw.IfNull(con), Throw.IfNull(binaryAttribute));

    public void SetCustomAttribute(CustomAttributeBuilder customBuilder) =>
        SetCustomAttributeCore(Throw.IfNull(customBuilder).Constructor, customBuilder.Blob);

    protected abstract void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute);
    protected abstract void CreateGlobalFunctionsCore();
    protected abstract EnumBuilder DefineEnumCore(string name, TypeAttributes visibility, Type underlyingType);
    protected abstract FieldBuilder DefineInitializedDataCore(string name, byte[] data, FieldAttributes attributes);
    protected abstract FieldBuilder DefineUninitializedDataCore(string name, int size, FieldAttributes attributes);

    protected virtual ISymbolDocumentWriter DefineDocumentCore(string url, Guid language = default) =>
        throw new InvalidOperationException("Not a debug ModuleBuilder.");

    protected abstract TypeBuilder DefineTypeCore(
        string name, TypeAttributes attr, Type parent, Type[] interfaces, PackingSize packingSize, int typesize);

    protected abstract MethodBuilder DefineGlobalMethodCore(
        string name, MethodAttributes attributes, CallingConventions callingConvention,
        Type returnType, Type[] requiredReturnTypeCustomModifiers, Type[] optionalReturnTypeCustomModifiers,
        Type[] parameterTypes, Type[][] requiredParameterTypeCustomModifiers,
        Type[][] optionalParameterTypeCustomModifiers);

    protected abstract MethodBuilder DefinePInvokeMethodCore(
        string name, string dllName, string entryName, MethodAttributes attributes,
        CallingConventions callingConvention,
        Type returnType, Type[] parameterTypes, CallingConvention nativeCallConv, CharSet nativeCharSet);

    protected abstract MethodInfo GetArrayMethodCore(
        Type arrayClass, string methodName, CallingConventions callingConvention, Type returnType,
        Type[] parameterTypes);
}
