// A module that runs while it is built. Each of its types has an image of its own, and it makes them look like one.
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace System.Reflection.Emit;

internal sealed class RuntimeModuleBuilder : ModuleBuilder, IAttributeOwner
{
    private readonly RuntimeAssemblyBuilder assembly;
    private readonly RuntimeTypeBuilder globals;
    private readonly Annotations annotations = new();
    private readonly Dictionary<string, RuntimeTypeBuilder> typesByName = [];
    private readonly Dictionary<nint, RuntimeTypeBuilder> typesByImage = [];
    // The module's own tokens, which are not those of any image. Their rows count on from one table to the next.
    private readonly Dictionary<object, int> tokens = new(ReferenceEqualityComparer.Instance);
    private readonly List<object> tokenObjects = [];

    public RuntimeModuleBuilder(RuntimeAssemblyBuilder assembly)
    {
        this.assembly = assembly;
        globals = new RuntimeTypeBuilder(this);
    }

    public AttributeSet OwnAttributes => annotations.ToAttributeSet();
    public IAttributeOwner Ancestor => null;
    public override Assembly Assembly => assembly;
    public override string Name => "<In Memory Module>";
    public override string FullyQualifiedName => ScopeName;
    public override string ScopeName => "RefEmit_InMemoryManifestModule";
    public override Guid ModuleVersionId => Images.GuidFromName(assembly.FullName + GetHashCode());
    public override int MetadataToken => MetadataRow.NullToken(MetadataTable.Module) | 1;

    public static Exception NotOnBuilders() =>
        new NotSupportedException("The invoked member is not supported in a dynamic module.");

    public RuntimeTypeBuilder Register(RuntimeTypeBuilder type, Type parent, Type[] interfaces)
    {
        type.SetParent(parent);
        foreach (Type contract in interfaces ?? [])
            type.AddInterfaceImplementation(contract);
        lock (this)
        {
            if (!typesByName.TryAdd(type.FullName, type))
                Throw.Argument("Duplicate type name within an assembly.");
        }
        return type;
    }

    public void RegisterImage(nint image, RuntimeTypeBuilder type) => typesByImage[image] = type;

    public RuntimeTypeBuilder FindBuilder(string fullName, bool ignoreCase)
    {
        lock (this)
        {
            return ignoreCase
                ? Array.Find(
                    [.. typesByName.Values], type => type.FullName.Equals(fullName, StringComparison.OrdinalIgnoreCase))
                : typesByName.GetValueOrDefault(fullName);
        }
    }

    // The images of one assembly may use all of each other.
    public ImageWriter StartImage()
    {
        var image = new ImageWriter(assembly.SimpleName);
        image.IgnoreAccessChecksTo(assembly.SimpleName);
        assembly.Annotations.WriteTo(image, ImageWriter.AssemblyToken);
        return image;
    }

    // A value type for a field of initial data.
    public Type BlockOfSize(int size)
    {
        const TypeAttributes Flags = TypeAttributes.Public | TypeAttributes.ExplicitLayout | TypeAttributes.Sealed;
        string name = "$ArrayType$" + size;
        TypeBuilder block = FindBuilder(name, false)
            ?? DefineType(name, Flags, typeof(ValueType), PackingSize.Size1, size);
        return block.CreateType();
    }

    public int TokenFor(object target, MetadataTable table)
    {
        lock (this)
        {
            if (tokens.TryGetValue(Throw.IfNull(target), out int known))
                return known;
            tokenObjects.Add(target);
            return tokens[target] = MetadataRow.NullToken(table) | tokenObjects.Count;
        }
    }

    // What an instruction that has one of the module's tokens means by it.
    public object ObjectOf(int metadataToken)
    {
        int index = MetadataRow.NumberOf(metadataToken) - 1;
        if ((uint)index >= tokenObjects.Count)
            Throw.ArgumentOutOfRange(nameof(metadataToken));
        return tokenObjects[index] switch
        {
            MethodDefinition { Name: ".ctor" or ".cctor" } constructor => new RuntimeConstructorBuilder(constructor),
            MethodDefinition method => new RuntimeMethodBuilder(method),
            var other => other,
        };
    }

    public override int GetTypeMetadataToken(Type type) =>
        TokenFor(type, type is TypeBuilder ? MetadataTable.TypeDef : MetadataTable.TypeRef);

    public override int GetFieldMetadataToken(FieldInfo field) =>
        TokenFor(field, field is FieldBuilder ? MetadataTable.Field : MetadataTable.MemberRef);

    public override int GetMethodMetadataToken(MethodInfo method) => MethodToken(method);
    public override int GetMethodMetadataToken(ConstructorInfo constructor) => MethodToken(constructor);

    public override int GetSignatureMetadataToken(SignatureHelper signature) =>
        TokenFor(signature?.Signature, MetadataTable.StandAloneSig);

    public override int GetStringMetadataToken(string stringConstant) =>
        TokenFor(stringConstant, MetadataTable.UserString);

    public override string ResolveString(int metadataToken) => (string)ObjectOf(metadataToken);

    public override MemberInfo ResolveMember(
        int metadataToken, Type[] genericTypeArguments, Type[] genericMethodArguments) =>
        ObjectOf(metadataToken) switch
        {
            RuntimeTypeBuilder type => type.Created,
            RuntimeFieldBuilder field => field.Owner.LoadedField(field),
            IBuiltMethod method => method.Definition.Loaded,
            var other => (MemberInfo)other,
        };

    public override Type ResolveType(int metadataToken, Type[] genericTypeArguments, Type[] genericMethodArguments) =>
        (Type)ResolveMember(metadataToken);

    public override FieldInfo ResolveField(
        int metadataToken, Type[] genericTypeArguments, Type[] genericMethodArguments) =>
        (FieldInfo)ResolveMember(metadataToken);

    public override MethodBase ResolveMethod(
        int metadataToken, Type[] genericTypeArguments, Type[] genericMethodArguments) =>
        (MethodBase)ResolveMember(metadataToken);

    public override Type[] GetTypes()
    {
        lock (this)
            return Array.ConvertAll([.. typesByName.Values], (RuntimeTypeBuilder type) => type.UnderlyingSystemType);
    }

    public override Type GetType(string className, bool throwOnError, bool ignoreCase) =>
        FindBuilder(className, ignoreCase)?.UnderlyingSystemType
            ?? assembly.GetType(className, throwOnError, ignoreCase);

    public override bool IsResource() => false;

    public override FieldInfo GetField(string name, BindingFlags bindingAttr) =>
        globals.IsCreated() ? globals.GetField(name, bindingAttr) : null;

    public override FieldInfo[] GetFields(BindingFlags bindingFlags) =>
        globals.IsCreated() ? globals.GetFields(bindingFlags) : [];

    public override MethodInfo[] GetMethods(BindingFlags bindingFlags) =>
        globals.IsCreated() ? globals.GetMethods(bindingFlags) : [];

    public override object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        this.CreateAttributes(attributeType, false);

    public override bool IsDefined(Type attributeType, bool inherit) => this.HasAttribute(attributeType, false);
    public override IList<CustomAttributeData> GetCustomAttributesData() => OwnAttributes.Data();

    internal override int TokenOf(MetadataRow row) =>
        typesByImage.GetValueOrDefault(row.Image)?.BuilderAt(row) is { } builder
            ? TokenFor(builder, row.Table)
            : row.Token;

    internal override Type[] NestedTypesOf(RuntimeType type) =>
        typesByImage.GetValueOrDefault(type.Row.Image) is { } outer
            ? [.. outer.NestedBuilders.FindAll(nested => nested.IsCreated()).ConvertAll(nested => nested.Created)]
            : [];

    internal override Type Unshadow(RuntimeType enclosing) =>
        typesByImage[enclosing.Row.Image].EnclosingAt(enclosing.Row).UnderlyingSystemType;

    protected override MethodInfo GetMethodImpl(
        string name,
        BindingFlags bindingAttr,
        Binder binder,
        CallingConventions callConvention,
        Type[] types,
        ParameterModifier[] modifiers) => !globals.IsCreated() ? null
            : types is null ? globals.GetMethod(name, bindingAttr)
            : globals.GetMethod(name, bindingAttr, binder, callConvention, types, modifiers);

    protected override TypeBuilder DefineTypeCore(
        string name, TypeAttributes attr, Type parent, Type[] interfaces, PackingSize packingSize, int typesize) =>
        Register(new RuntimeTypeBuilder(this, null, name, attr, packingSize, typesize), parent, interfaces);

    protected override EnumBuilder DefineEnumCore(string name, TypeAttributes visibility, Type underlyingType)
    {
        if ((visibility & ~TypeAttributes.VisibilityMask) != 0)
            Throw.Argument("Should only set visibility flags when creating EnumBuilder.", nameof(name));
        return new RuntimeEnumBuilder(
            (RuntimeTypeBuilder)DefineType(name, visibility | TypeAttributes.Sealed, typeof(Enum)), underlyingType);
    }

    protected override MethodBuilder DefineGlobalMethodCore(
        string name, MethodAttributes attributes, CallingConventions callingConvention,
        Type returnType, Type[] requiredReturnTypeCustomModifiers, Type[] optionalReturnTypeCustomModifiers,
        Type[] parameterTypes, Type[][] requiredParameterTypeCustomModifiers,
        Type[][] optionalParameterTypeCustomModifiers) =>
        globals.DefineMethod(
            name, attributes, callingConvention,
            returnType, requiredReturnTypeCustomModifiers, optionalReturnTypeCustomModifiers,
            parameterTypes, requiredParameterTypeCustomModifiers, optionalParameterTypeCustomModifiers);

    protected override MethodBuilder DefinePInvokeMethodCore(
        string name, string dllName, string entryName, MethodAttributes attributes,
        CallingConventions callingConvention,
        Type returnType, Type[] parameterTypes, CallingConvention nativeCallConv, CharSet nativeCharSet) =>
        globals.DefinePInvokeMethod(
            name, dllName, entryName, attributes, callingConvention, returnType, parameterTypes, nativeCallConv,
            nativeCharSet);

    protected override FieldBuilder DefineInitializedDataCore(string name, byte[] data, FieldAttributes attributes) =>
        globals.DefineInitializedData(name, data, attributes);

    protected override FieldBuilder DefineUninitializedDataCore(string name, int size, FieldAttributes attributes) =>
        globals.DefineUninitializedData(name, size, attributes);

    protected override void CreateGlobalFunctionsCore()
    {
        globals.RequireUnfinished();
        globals.CreateType();
    }

    protected override MethodInfo GetArrayMethodCore(
        Type arrayClass, string methodName, CallingConventions callingConvention, Type returnType,
        Type[] parameterTypes)
    {
        if (!arrayClass.IsArray)
            Throw.Argument("Must be an array type.");
        Signature signature = Signature.Of(Signature.KindOf(callingConvention, false), returnType, parameterTypes);
        return new RuntimeMethodBuilder(
            new MethodDefinition(globals, methodName, MethodAttributes.Public, signature), arrayClass);
    }

    protected override void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute) =>
        annotations.Add(con, binaryAttribute);

    private int MethodToken(MethodBase method) =>
        method is MethodBuilder or ConstructorBuilder
            ? method.MetadataToken
            : TokenFor(method, MetadataTable.MemberRef);
}
