// The one `Type` object of each loaded type. The VM makes it, setting only `Id`; the rest is asked for when needed.
using System.Reflection;
using System.Runtime.CompilerServices;
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System;

internal sealed partial class RuntimeType : TypeInfo, ILoadedMember
{
    private const TypeTraits AnyArray = TypeTraits.Vector | TypeTraits.Rectangular;
    private const TypeTraits AnyCompound = AnyArray | TypeTraits.Pointer | TypeTraits.ByRef;

    // It stays the first field. So that all of them do, no other part of the class declares any.
    public readonly nint Id;
    private TypeTraits traits;
    private RuntimeType lastAccepted;
    private int size;
    private int rank;
    private bool? isMadeOfIntegers;
    private RuntimeType element;
    private FieldSlot[] layout;
    private EnumInfo enumInfo;
    private TypeDetails details;

    private RuntimeType() { }

    public TypeTraits Traits => traits != 0 ? traits : LoadTraits();
    public PrimitiveKind Primitive => (PrimitiveKind)(Traits & TypeTraits.PrimitiveMask);

    // The bytes that a field or an element of this type takes.
    public int Size => size != 0 ? size : size = TypeSystem.Size(Id);
    public int Rank => rank != 0 ? rank : rank = TypeSystem.Rank(Id);
    public RuntimeType Element => element ??= LoadElement();
    public RuntimeType NullableValueType => Has(TypeTraits.Nullable) ? Layout[1].Type : null;
    public EnumInfo EnumInfo => enumInfo ??= new EnumInfo(this);
    public MetadataRow Row => Details.Row;

    // These answer without a virtual call.
    public new bool IsValueType => Has(TypeTraits.ValueType);
    public new bool IsInterface => Has(TypeTraits.Interface);
    public new bool IsArray => Has(AnyArray);
    public new bool IsByRef => Has(TypeTraits.ByRef);
    public new bool IsPointer => Has(TypeTraits.Pointer);
    public new bool HasElementType => Has(AnyCompound);
    public bool IsAnyPointer => Has(TypeTraits.Pointer | TypeTraits.FunctionPointer);

    public override bool IsEnum => Has(TypeTraits.Enum);
    public override bool IsSZArray => Has(TypeTraits.Vector);
    public override bool IsByRefLike => Has(TypeTraits.ByRefLike);
    public override bool IsFunctionPointer => Has(TypeTraits.FunctionPointer);
    public override bool IsGenericType => Has(TypeTraits.GenericDefinition | TypeTraits.GenericInstance);
    public override bool IsGenericTypeDefinition => Has(TypeTraits.GenericDefinition);
    public override bool IsConstructedGenericType => Has(TypeTraits.GenericInstance);
    public override bool IsGenericParameter => Has(TypeTraits.GenericParameter);
    public override bool ContainsGenericParameters => Has(TypeTraits.Open);
    public override bool IsCollectible => Assembly.IsCollectible;
    public override bool IsSecurityCritical => true;
    public override bool IsSecuritySafeCritical => false;
    public override bool IsSecurityTransparent => false;

    public override bool IsTypeDefinition =>
        !Has(AnyCompound | TypeTraits.GenericInstance | TypeTraits.GenericParameter | TypeTraits.FunctionPointer);

    public override string Name => Details.Name;
    public override string Namespace => Details.Namespace;
    public override string FullName => Details.FullName;
    public override string AssemblyQualifiedName => FullName is { } name ? name + ", " + Assembly.FullName : null;
    public override int MetadataToken => Module.TokenOf(Row);
    public override Module Module => Details.Module;
    public override Assembly Assembly => Module.Assembly;
    public override Type BaseType => Details.BaseType;
    public override Type DeclaringType => Details.DeclaringType;
    public override Type ReflectedType => DeclaringType;
    public override Type UnderlyingSystemType => this;
    public override RuntimeTypeHandle TypeHandle => RuntimeTypeHandle.FromIntPtr(Id);
    public override MemberTypes MemberType => IsPublic || IsNotPublic ? MemberTypes.TypeInfo : MemberTypes.NestedType;

    public override MethodBase DeclaringMethod =>
        ParameterRow.Follow(Column.GenericParamOwner).Table is MetadataTable.MethodDef
            ? LoadedMethod.FromId(TypeSystem.ParameterOwner(Id)).Info
            : null;

    public override int GenericParameterPosition => ParameterRow.Value(Column.GenericParamNumber);

    public override GenericParameterAttributes GenericParameterAttributes =>
        (GenericParameterAttributes)ParameterRow.Value(Column.GenericParamFlags);

    internal TypeDetails Details => details ??= new TypeDetails(this);
    private MetadataRow ParameterRow => IsGenericParameter ? Row : throw NotAParameter();

    public static RuntimeType Of(object value)
    {
        nint id = Vm.TypeIdOf(value);
        return Recent.Types?[id & (Recent.Size - 1)] is { } type && type.Id == id ? type : Recent.Find(id);
    }

    // The types of objects that were asked for, by the low bits of their ids. That spares a call to the VM.
    private static class Recent
    {
        public const int Size = 256;

        public static RuntimeType[] Types;

        [MethodImpl(MethodImplOptions.NoInlining)]
        public static RuntimeType Find(nint id) => (Types ??= new RuntimeType[Size])[id & (Size - 1)] = FromId(id);
    }

    public static RuntimeType FromId(nint id) =>
        id == TypeSystem.None ? null : Unsafe.As<RuntimeType>(Vm.TypeObject(id));

    public static RuntimeType Require(Type type, string name) => type as RuntimeType ?? Underlying(type, name);

    public static long[] Ids(Type[] types)
    {
        var ids = new long[types.Length];
        for (int i = 0; i < ids.Length; i++)
            ids[i] = Require(types[i], null).Id;
        return ids;
    }

    public static Type[] FromIds(long[] ids)
    {
        var types = new Type[ids.Length];
        for (int i = 0; i < ids.Length; i++)
            types[i] = FromId((nint)ids[i]);
        return types;
    }

    public override Type GetElementType() => Element;
    public override int GetArrayRank() => IsArray ? Rank : throw new ArgumentException("Must be an array type.");
    public override Type[] GetGenericArguments() => Element?.GetGenericArguments() ?? (Type[])Details.Arguments.Clone();
    public override Type[] GetFunctionPointerParameterTypes() => FunctionSignature()[1..];
    public override Type GetFunctionPointerReturnType() => FunctionSignature()[0];
    public override Type[] GetFunctionPointerCallingConventions() => FunctionSignature()[..0];

    public override Type[] GetGenericParameterConstraints() =>
        IsGenericParameter ? FromIds(TypeSystem.ParameterBounds(Id)) : throw NotAParameter();

    public override Type GetGenericTypeDefinition() => IsGenericType
        ? Details.Definition
        : throw new InvalidOperationException("This operation is only valid on generic types.");

    public override Type MakeArrayType() => FromId(TypeSystem.Compose(Id, TypeTraits.Vector, 1));
    public override Type MakePointerType() => FromId(TypeSystem.Compose(Id, TypeTraits.Pointer, 0));
    public override Type MakeByRefType() => FromId(TypeSystem.Compose(Id, TypeTraits.ByRef, 0));

    public override Type MakeArrayType(int rank)
    {
        if (rank <= 0)
            Throw.IndexOutOfRange();
        return FromId(TypeSystem.Compose(Id, TypeTraits.Rectangular, rank));
    }

    public override Type MakeGenericType(params Type[] typeArguments)
    {
        Type[] arguments = CopyOfArguments(typeArguments);
        if (!IsGenericTypeDefinition)
        {
            Throw.InvalidOperation(
                $"{this} is not a GenericTypeDefinition. MakeGenericType may only be called on a type "
                + "for which Type.IsGenericTypeDefinition is true.");
        }
        if (arguments.Length != Details.Arguments.Length)
        {
            Throw.Argument(
                "The number of generic arguments provided doesn't equal the arity of the generic type definition.",
                nameof(typeArguments));
        }
        if (!AreLoadedArguments(arguments))
            return new InstantiatedType(this, arguments);
        return FromId(TypeSystem.InstantiateType(Id, Ids(arguments), out int violation))
            ?? throw ConstraintViolation(this, Details.Arguments, arguments, violation);
    }

    public override bool IsInstanceOfType(object o) => o is not null && (Vm.TypeIdOf(o) == Id || Accepts(Of(o)));
    public override bool IsAssignableFrom(TypeInfo typeInfo) => IsAssignableFrom((Type)typeInfo);

    public override bool IsAssignableFrom(Type c) =>
        (c as RuntimeType ?? c?.UnderlyingSystemType) is RuntimeType loaded
            ? Accepts(loaded)
            : base.IsAssignableFrom(c);

    public override bool IsSubclassOf(Type c)
    {
        ArgumentNullException.ThrowIfNull(c, "type");
        return base.IsSubclassOf(c) || (c == typeof(object) && this != c);
    }

    public override string GetEnumName(object value) => Enum.GetName(this, value);
    public override string[] GetEnumNames() => Enum.GetNames(this);
    public override Type GetEnumUnderlyingType() => Enum.GetUnderlyingType(this);
    public override Array GetEnumValues() => Enum.GetValues(this);
    public override Array GetEnumValuesAsUnderlyingType() => Enum.GetValuesAsUnderlyingType(this);
    public override bool IsEnumDefined(object value) => Enum.IsDefined(this, value);

    public unsafe void RunInitializer() => ((delegate*<void>)TypeSystem.Initializer(Id))();

    public override bool Equals(Type o) => (object)this == o?.UnderlyingSystemType;
    public override bool Equals(object o) => (object)this == o;
    public override int GetHashCode() => RuntimeHelpers.GetHashCode(this);
    public override string ToString() => Details.Text;

    protected override TypeAttributes GetAttributeFlagsImpl() => Details.Flags;
    protected override bool IsArrayImpl() => IsArray;
    protected override bool IsByRefImpl() => IsByRef;
    protected override bool IsPointerImpl() => IsPointer;
    protected override bool IsPrimitiveImpl() => Primitive != PrimitiveKind.None && !IsEnum;
    protected override bool IsCOMObjectImpl() => false;
    protected override bool HasElementTypeImpl() => HasElementType;
    protected override bool IsValueTypeImpl() => IsValueType || (IsGenericParameter && IsSubclassOf(typeof(ValueType)));

    protected override TypeCode GetTypeCodeImpl() => this switch
    {
        { Primitive: >= PrimitiveKind.Boolean and <= PrimitiveKind.Double } => (TypeCode)(Primitive + 1),
        _ when this == typeof(string) => TypeCode.String,
        _ when this == typeof(decimal) => TypeCode.Decimal,
        _ when this == typeof(DateTime) => TypeCode.DateTime,
        _ when this == typeof(DBNull) => TypeCode.DBNull,
        _ => TypeCode.Object,
    };

    // Refuses the types that can never be type arguments.
    internal static bool AreLoadedArguments(Type[] arguments)
    {
        foreach (Type argument in arguments)
        {
            if (argument is not RuntimeType loaded)
                return false;
            if (loaded.IsAnyPointer || loaded.IsByRef || loaded == typeof(void))
                Throw.Argument($"The type '{argument}' may not be used as a type argument.");
        }
        return true;
    }

    internal static ArgumentException ConstraintViolation(object generic, Type[] parameters, Type[] arguments, int at)
    {
        string start = $"GenericArguments[{at}], '{arguments[at]}', on '{generic}' violates the constraint of type";
        var cause = new TypeLoadException($"{start} parameter '{parameters[at]}'.");
        return new ArgumentException($"{start} '{parameters[at]}'.", cause);
    }

    private static RuntimeType Underlying(Type type, string name) =>
        Throw.IfNull(type, name).UnderlyingSystemType as RuntimeType
        ?? throw new ArgumentException("Type must be a type provided by the runtime.", name);

    private bool Has(TypeTraits any) => (Traits & any) != 0;
    private bool Accepts(RuntimeType source)
    {
        if ((object)source == this || (object)source == lastAccepted) return true;
        if (!TypeSystem.IsAssignable(source.Id, Id)) return false;
        lastAccepted = source;
        return true;
    }

    private Type[] FunctionSignature() => IsFunctionPointer
        ? FromIds(TypeSystem.TypeArguments(Id))
        : throw new InvalidOperationException(
            "Method may only be called on a Type for which Type.IsFunctionPointer is true.");

    [MethodImpl(MethodImplOptions.NoInlining)]
    private TypeTraits LoadTraits() => traits = TypeSystem.Traits(Id);

    [MethodImpl(MethodImplOptions.NoInlining)]
    private RuntimeType LoadElement() => HasElementType ? FromId(TypeSystem.Element(Id)) : null;
}
