// A type under construction. Once created, it answers as the loaded type does.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System.Reflection.Emit;

internal sealed partial class RuntimeTypeBuilder : TypeBuilder
{
    private const string GlobalName = "<Module>";
    private const MethodAttributes ConstructorFlags = MethodAttributes.SpecialName | MethodAttributes.RTSpecialName;
    private const int MaxDataSize = 0x3F0000;

    private readonly Annotations annotations = new();
    private readonly List<Type> interfaces = [];
    private readonly List<RuntimeFieldBuilder> fields = [];
    private readonly List<RuntimePropertyBuilder> properties = [];
    private readonly List<RuntimeEventBuilder> events = [];
    private readonly List<KeyValuePair<MethodInfo, MethodInfo>> overrides = [];
    private RuntimeGenericParameterBuilder[] genericParameters = [];
    private TypeAttributes flags;
    private Type parent;
    private PackingSize packing;
    private int size;

    // The owner of a module's global members.
    public RuntimeTypeBuilder(RuntimeModuleBuilder home)
    {
        Home = home;
        RawName = GlobalName;
        RawNamespace = "";
    }

    public RuntimeTypeBuilder(
        RuntimeModuleBuilder home, RuntimeTypeBuilder outer, string name, TypeAttributes flags, PackingSize packing,
        int size)
    {
        bool claimsNesting = (flags & TypeAttributes.VisibilityMask) > TypeAttributes.Public;
        if (claimsNesting != outer is not null)
            Throw.Argument("Bad type attributes. Nested visibility and nesting must go together.");
        Home = home;
        Outer = outer;
        RawNamespace = outer is null ? Spelling.SplitOffNamespace(name, out name) : "";
        RawName = name;
        this.flags = flags;
        this.packing = packing;
        this.size = size;
    }

    public RuntimeModuleBuilder Home { get; }
    public RuntimeTypeBuilder Outer { get; }
    public string RawName { get; }
    public string RawNamespace { get; }
    public ImageSlot Slot { get; } = new();
    public List<MethodDefinition> Methods { get; } = [];
    public List<RuntimeTypeBuilder> NestedBuilders { get; } = [];
    public bool IsGlobal => RawName == GlobalName;
    public RuntimeType Created => typeImpl as RuntimeType ?? throw Memberless.Unloaded();

    public override string Name => RawName;
    public override string Namespace => RawNamespace;
    public override Module Module => Home;
    public override Type BaseType => parent;
    public override Type DeclaringType => Outer;
    public override Type ReflectedType => Outer;
    public override Type UnderlyingSystemType => IsCreated() ? Created : this;
    public override int MetadataToken => Home.TokenFor(this, MetadataTable.TypeDef);
    public override bool IsTypeDefinition => true;
    public override bool IsGenericType => genericParameters.Length > 0;
    public override bool IsGenericTypeDefinition => IsGenericType;

    public override string FullName => Outer is not null
        ? Outer.FullName + "+" + Spelling.Escape(RawName)
        : Spelling.Escape(RawNamespace.Length == 0 ? RawName : RawNamespace + "." + RawName);

    protected override PackingSize PackingSizeCore => packing;
    protected override int SizeCore => size;

    public override Type[] GetGenericArguments() => [.. genericParameters];
    public override Type GetGenericTypeDefinition() => IsGenericType ? this : throw new InvalidOperationException();
    public override Type[] GetInterfaces() => IsCreated() ? Created.GetInterfaces() : [.. interfaces];

    public override Type GetEnumUnderlyingType() =>
        fields.Find(field => !field.IsStatic)?.FieldType ?? base.GetEnumUnderlyingType();

    public override int GetHashCode() => RuntimeHelpers.GetHashCode(this);
    public override string ToString() => IsGenericType ? FullName + Spelling.Arguments(genericParameters) : FullName;

    public void RequireUnfinished()
    {
        if (IsCreated())
            Throw.InvalidOperation("Unable to change after type has been created.");
    }

    protected override TypeAttributes GetAttributeFlagsImpl() => flags;
    protected override bool IsCreatedCore() => typeImpl is RuntimeType;

    protected override void SetParentCore(Type parent)
    {
        RequireUnfinished();
        if (parent is { IsInterface: true })
            Throw.Argument("Cannot set parent to an interface.");
        if (IsInterface && !IsAbstract)
            Throw.InvalidOperation("Interface must be declared abstract.");
        this.parent = parent ?? (IsInterface ? null : typeof(object));
    }

    protected override void AddInterfaceImplementationCore(Type interfaceType) => Add(interfaces, interfaceType);

    protected override GenericTypeParameterBuilder[] DefineGenericParametersCore(params string[] names)
    {
        genericParameters = RuntimeGenericParameterBuilder.Define(genericParameters, names, this, null);
        return [.. genericParameters];
    }

    protected override TypeBuilder DefineNestedTypeCore(
        string name, TypeAttributes attr, Type parent, Type[] interfaces, PackingSize packSize, int typeSize)
    {
        RuntimeTypeBuilder nested = Home.Register(new(Home, this, name, attr, packSize, typeSize), parent, interfaces);
        NestedBuilders.Add(nested);
        return nested;
    }

    protected override FieldBuilder DefineFieldCore(
        string fieldName, Type type, Type[] requiredCustomModifiers, Type[] optionalCustomModifiers,
        FieldAttributes attributes)
    {
        if (type == typeof(void))
            Throw.Argument("Bad field type in defining field.");
        var part = new SignaturePart(type, requiredCustomModifiers, optionalCustomModifiers);
        return Add(fields, new RuntimeFieldBuilder(this, fieldName, part, attributes & ~FieldAttributes.HasDefault));
    }

    protected override FieldBuilder DefineUninitializedDataCore(string name, int size, FieldAttributes attributes) =>
        DefineInitializedDataCore(name, new byte[Math.Clamp(size, 0, MaxDataSize)], attributes);

    protected override FieldBuilder DefineInitializedDataCore(string name, byte[] data, FieldAttributes attributes)
    {
        if (data.Length is 0 or >= MaxDataSize)
            Throw.Argument("Data size must be > 0 and < 0x3f0000");
        var field =
            (RuntimeFieldBuilder)DefineField(name, Home.BlockOfSize(data.Length), attributes | FieldAttributes.Static);
        field.InitialData = data[..];
        return field;
    }

    protected override MethodBuilder DefineMethodCore(
        string name, MethodAttributes attributes, CallingConventions callingConvention,
        Type returnType, Type[] returnTypeRequiredCustomModifiers, Type[] returnTypeOptionalCustomModifiers,
        Type[] parameterTypes, Type[][] parameterTypeRequiredCustomModifiers,
        Type[][] parameterTypeOptionalCustomModifiers) =>
        new RuntimeMethodBuilder(AddMethod(
            name,
            attributes,
            callingConvention,
            new SignaturePart(returnType, returnTypeRequiredCustomModifiers, returnTypeOptionalCustomModifiers),
            SignaturePart.ListOf(
                parameterTypes, parameterTypeRequiredCustomModifiers, parameterTypeOptionalCustomModifiers)));

    protected override MethodBuilder DefinePInvokeMethodCore(
        string name, string dllName, string entryName, MethodAttributes attributes,
        CallingConventions callingConvention,
        Type returnType, Type[] returnTypeRequiredCustomModifiers, Type[] returnTypeOptionalCustomModifiers,
        Type[] parameterTypes, Type[][] parameterTypeRequiredCustomModifiers,
        Type[][] parameterTypeOptionalCustomModifiers,
        CallingConvention nativeCallConv, CharSet nativeCharSet)
    {
        MethodBuilder method = DefineMethodCore(
            name, attributes, callingConvention,
            returnType, returnTypeRequiredCustomModifiers, returnTypeOptionalCustomModifiers,
            parameterTypes, parameterTypeRequiredCustomModifiers, parameterTypeOptionalCustomModifiers);
        var import = new DllImportAttribute(dllName)
        {
            EntryPoint = entryName,
            CallingConvention = nativeCallConv,
            CharSet = nativeCharSet,
        };
        ((IBuiltMethod)method).Definition.SetImport(import);
        return method;
    }

    protected override ConstructorBuilder DefineConstructorCore(
        MethodAttributes attributes, CallingConventions callingConvention,
        Type[] parameterTypes, Type[][] requiredCustomModifiers, Type[][] optionalCustomModifiers)
    {
        bool isStatic = (attributes & MethodAttributes.Static) != 0;
        if (IsInterface && !isStatic)
            Throw.InvalidOperation("Interface cannot have constructors.");
        List<SignaturePart> parameters =
            SignaturePart.ListOf(parameterTypes, requiredCustomModifiers, optionalCustomModifiers);
        return new RuntimeConstructorBuilder(
            AddMethod(
                isStatic ? ".cctor" : ".ctor", attributes, callingConvention, new SignaturePart(null), parameters));
    }

    protected override ConstructorBuilder DefineTypeInitializerCore() =>
        DefineConstructor(MethodAttributes.Private | MethodAttributes.Static, CallingConventions.Standard, null);

    protected override ConstructorBuilder DefineDefaultConstructorCore(MethodAttributes attributes)
    {
        const BindingFlags AnyInstance = Everything & ~BindingFlags.Static;
        Type declarer = parent is InstantiatedType ? parent.GetGenericTypeDefinition() : parent;
        ConstructorInfo inherited = declarer?.GetConstructor(AnyInstance, [])
            ?? throw new NotSupportedException(
                "Parent does not have a default constructor. The default constructor must be explicitly defined.");
        ConstructorBuilder constructor = DefineConstructor(attributes, CallingConventions.Standard, null);
        ILGenerator code = constructor.GetILGenerator();
        code.Emit(OpCodes.Ldarg_0);
        code.Emit(OpCodes.Call, parent is InstantiatedType ? new SymbolicConstructor(inherited, parent) : inherited);
        code.Emit(OpCodes.Ret);
        return constructor;
    }

    protected override void DefineMethodOverrideCore(MethodInfo methodInfoBody, MethodInfo methodInfoDeclaration)
    {
        if ((object)methodInfoBody.DeclaringType != this)
            Throw.Argument("MethodOverride's body must be from this type.");
        Add(overrides, new(methodInfoBody, methodInfoDeclaration));
    }

    protected override PropertyBuilder DefinePropertyCore(
        string name, PropertyAttributes attributes, CallingConventions callingConvention,
        Type returnType, Type[] returnTypeRequiredCustomModifiers, Type[] returnTypeOptionalCustomModifiers,
        Type[] parameterTypes, Type[][] parameterTypeRequiredCustomModifiers,
        Type[][] parameterTypeOptionalCustomModifiers)
    {
        SignatureHelper helper = SignatureHelper.GetPropertySigHelper(
            Home, callingConvention,
            returnType, returnTypeRequiredCustomModifiers, returnTypeOptionalCustomModifiers,
            parameterTypes, parameterTypeRequiredCustomModifiers, parameterTypeOptionalCustomModifiers);
        return Add(properties, new RuntimePropertyBuilder(this, name, attributes, helper.Signature));
    }

    protected override EventBuilder DefineEventCore(string name, EventAttributes attributes, Type eventtype) =>
        Add(events, new RuntimeEventBuilder(this, name, attributes, Throw.IfNull(eventtype)));

    protected override void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute)
    {
        Type[] pseudo =
        [
            typeof(SerializableAttribute), typeof(ComImportAttribute), typeof(SpecialNameAttribute),
            typeof(StructLayoutAttribute),
        ];
        RequireUnfinished();
        object attribute = annotations.Add(con, binaryAttribute, pseudo);
        if (attribute is StructLayoutAttribute layout)
            SetLayout(layout);
        flags |= attribute switch
        {
            SerializableAttribute => TypeAttributes.Serializable,
            ComImportAttribute => TypeAttributes.Import,
            SpecialNameAttribute => TypeAttributes.SpecialName,
            _ => 0,
        };
    }

    private void SetLayout(StructLayoutAttribute layout)
    {
        flags &= ~(TypeAttributes.LayoutMask | TypeAttributes.StringFormatMask);
        flags |= layout.Value == LayoutKind.Sequential ? TypeAttributes.SequentialLayout : 0;
        flags |= layout.Value == LayoutKind.Explicit ? TypeAttributes.ExplicitLayout : 0;
        flags |= layout.CharSet == CharSet.Unicode ? TypeAttributes.UnicodeClass : 0;
        flags |= layout.CharSet == CharSet.Auto ? TypeAttributes.AutoClass : 0;
        packing = (PackingSize)layout.Pack;
        size = layout.Size;
    }

    private MethodDefinition AddMethod(
        string name, MethodAttributes attributes, CallingConventions convention, SignaturePart result,
        List<SignaturePart> parameters)
    {
        SignatureKind kind = Signature.KindOf(convention, hasThis: (attributes & MethodAttributes.Static) == 0);
        attributes |= name is ".ctor" or ".cctor" ? ConstructorFlags : 0;
        return Add(Methods, new MethodDefinition(this, name, attributes, new Signature(kind, result, parameters)));
    }

    private T Add<T>(List<T> list, T member)
    {
        RequireUnfinished();
        list.Add(member);
        return member;
    }
}
