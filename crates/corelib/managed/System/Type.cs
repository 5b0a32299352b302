// The public face of types. `RuntimeType` is the only implementation.
using System.Reflection;
using System.Runtime.CompilerServices;

namespace System;

public abstract partial class Type : MemberInfo
{
    // The only field here, so that it comes first in a `RuntimeType`, where the VM writes it.
    internal readonly nint Id;

    private protected Type(nint id) => Id = id;

    public static readonly Type[] EmptyTypes = [];
    public static readonly object Missing = Reflection.Missing.Value;
    public static readonly char Delimiter = '.';

    public abstract string FullName { get; }
    public abstract string Namespace { get; }
    public abstract Assembly Assembly { get; }
    public abstract Type BaseType { get; }
    public abstract TypeAttributes Attributes { get; }
    public string AssemblyQualifiedName => FullName == null ? null : FullName + ", " + Assembly.FullName;
    public override MemberTypes MemberType => IsNested ? MemberTypes.NestedType : MemberTypes.TypeInfo;
    public RuntimeTypeHandle TypeHandle => RuntimeTypeHandle.FromIntPtr(Id);
    public Type UnderlyingSystemType => this;

    public bool IsValueType => Has(TypeTraits.ValueType);
    public bool IsEnum => Has(TypeTraits.Enum);
    public bool IsPrimitive => Self.Primitive != PrimitiveKind.None && !IsEnum;
    public bool IsArray => Has(TypeTraits.Vector | TypeTraits.Rectangular);
    public bool IsSZArray => Has(TypeTraits.Vector);
    public bool IsVariableBoundArray => Has(TypeTraits.Rectangular);
    public bool IsPointer => Has(TypeTraits.Pointer);
    public bool IsByRef => Has(TypeTraits.ByRef);
    public bool IsByRefLike => Has(TypeTraits.ByRefLike);
    public bool HasElementType => Has(TypeTraits.Vector | TypeTraits.Rectangular | TypeTraits.Pointer | TypeTraits.ByRef);
    public bool IsTypeDefinition => !HasElementType && !IsConstructedGenericType && !IsGenericParameter;

    public bool IsGenericType => Has(TypeTraits.GenericDefinition | TypeTraits.GenericInstance);
    public bool IsGenericTypeDefinition => Has(TypeTraits.GenericDefinition);
    public bool IsConstructedGenericType => Has(TypeTraits.GenericInstance);
    public bool IsGenericParameter => Has(TypeTraits.GenericParameter);
    public bool IsGenericMethodParameter => IsGenericParameter && Self.OwnerToken >> 24 == (int)MetadataTable.MethodDef;
    public bool IsGenericTypeParameter => IsGenericParameter && !IsGenericMethodParameter;
    public int GenericParameterPosition => IsGenericParameter
        ? Self.Position
        : throw new InvalidOperationException("Method may only be called on a Type for which Type.IsGenericParameter is true.");
    public Type[] GenericTypeArguments => IsConstructedGenericType ? GetGenericArguments() : [];

    public bool ContainsGenericParameters => HasElementType
        ? GetElementType().ContainsGenericParameters
        : IsGenericParameter || IsGenericTypeDefinition || Array.Exists(GetGenericArguments(), argument => argument.ContainsGenericParameters);

    public bool IsInterface => (Attributes & TypeAttributes.Interface) != 0;
    public bool IsClass => !IsInterface && !IsValueType;
    public bool IsAbstract => (Attributes & TypeAttributes.Abstract) != 0;
    public bool IsSealed => (Attributes & TypeAttributes.Sealed) != 0;
    public bool IsSerializable => (Attributes & TypeAttributes.Serializable) != 0 || IsEnum || IsPrimitive;
    public bool IsSpecialName => (Attributes & TypeAttributes.SpecialName) != 0;
    public bool IsAutoLayout => (Attributes & TypeAttributes.LayoutMask) == TypeAttributes.AutoLayout;
    public bool IsLayoutSequential => (Attributes & TypeAttributes.LayoutMask) == TypeAttributes.SequentialLayout;
    public bool IsExplicitLayout => (Attributes & TypeAttributes.LayoutMask) == TypeAttributes.ExplicitLayout;

    public bool IsNested => DeclaringType is not null;
    public bool IsPublic => Visibility == TypeAttributes.Public;
    public bool IsNotPublic => Visibility == TypeAttributes.NotPublic;
    public bool IsNestedPublic => Visibility == TypeAttributes.NestedPublic;
    public bool IsNestedPrivate => Visibility == TypeAttributes.NestedPrivate;
    public bool IsNestedFamily => Visibility == TypeAttributes.NestedFamily;
    public bool IsNestedAssembly => Visibility == TypeAttributes.NestedAssembly;
    public bool IsNestedFamANDAssem => Visibility == TypeAttributes.NestedFamANDAssem;
    public bool IsNestedFamORAssem => Visibility == TypeAttributes.NestedFamORAssem;
    public bool IsVisible => IsPublic || (IsNestedPublic && DeclaringType.IsVisible);

    private TypeAttributes Visibility => Attributes & TypeAttributes.VisibilityMask;
    private RuntimeType Self => Unsafe.As<RuntimeType>(this);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern Type GetTypeFromHandle(RuntimeTypeHandle handle);

    public static RuntimeTypeHandle GetTypeHandle(object o) => o.GetType().TypeHandle;
    public static Type[] GetTypeArray(object[] args) => Array.ConvertAll(args, argument => argument.GetType());
    public static Type GetType(string typeName) => GetType(typeName, false);
    public static Type GetType(string typeName, bool throwOnError) => GetType(typeName, throwOnError, false);
    public static Type GetType(string typeName, bool throwOnError, bool ignoreCase) => TypeNameParser.Find(typeName, null, throwOnError, ignoreCase);

    public static TypeCode GetTypeCode(Type type)
    {
        if (type is null) return TypeCode.Empty;
        if (type.Self.Primitive is >= PrimitiveKind.Boolean and <= PrimitiveKind.Double and var kind) return (TypeCode)(kind + 1);
        return type == typeof(string) ? TypeCode.String
            : type == typeof(decimal) ? TypeCode.Decimal
            : type == typeof(DateTime) ? TypeCode.DateTime
            : type == typeof(DBNull) ? TypeCode.DBNull
            : TypeCode.Object;
    }

    public new Type GetType() => base.GetType();
    public Type GetElementType() => Self.Element;
    public int GetArrayRank() => IsArray ? Self.Rank : throw new ArgumentException("Must be an array type.");
    public Type[] GetGenericArguments() => IsGenericTypeDefinition
        ? (Type[])Self.Parameters.Clone()
        : RuntimeType.FromIds(Metadata.TypeArguments(Id));
    public Type[] GetInterfaces() => RuntimeType.FromIds(Metadata.Interfaces(Id));
    public Type GetInterface(string name) => GetInterface(name, false);

    public Type GetInterface(string name, bool ignoreCase) => Array.Find(GetInterfaces(), each =>
        string.Compare(each.Name, name, ignoreCase) == 0 || string.Compare(each.Namespace + "." + each.Name, name, ignoreCase) == 0);

    public Type GetGenericTypeDefinition() => IsGenericType
        ? RuntimeType.FromId(Metadata.GenericDefinition(Id))
        : throw new InvalidOperationException("This operation is only valid on generic types.");

    public Type MakeArrayType() => RuntimeType.FromId(Metadata.Compose(Id, TypeTraits.Vector, 1));
    public Type MakePointerType() => RuntimeType.FromId(Metadata.Compose(Id, TypeTraits.Pointer, 0));
    public Type MakeByRefType() => RuntimeType.FromId(Metadata.Compose(Id, TypeTraits.ByRef, 0));

    public Type MakeArrayType(int rank)
    {
        if (rank <= 0) Throw.IndexOutOfRange();
        return RuntimeType.FromId(Metadata.Compose(Id, TypeTraits.Rectangular, rank));
    }

    public Type MakeGenericType(params Type[] typeArguments)
    {
        ArgumentNullException.ThrowIfNull(typeArguments);
        if (!IsGenericTypeDefinition)
            Throw.InvalidOperation(this + " is not a GenericTypeDefinition. MakeGenericType may only be called on a type for which Type.IsGenericTypeDefinition is true.");
        if (typeArguments.Length != GetGenericArguments().Length)
            Throw.Argument("The number of generic arguments provided doesn't equal the arity of the generic type definition.", "instantiation");
        return RuntimeType.FromId(Metadata.Instantiate(Id, RuntimeType.Ids(typeArguments)));
    }

    public bool IsAssignableFrom(Type c) => c is not null && (c == this || c == Self.NullableValueType || Metadata.IsAssignable(c.Id, Id));
    public bool IsAssignableTo(Type targetType) => targetType is not null && targetType.IsAssignableFrom(this);
    public bool IsInstanceOfType(object o) => o != null && IsAssignableFrom(o.GetType());
    public bool IsEquivalentTo(Type other) => this == other;

    public bool IsSubclassOf(Type c)
    {
        ArgumentNullException.ThrowIfNull(c, "type");
        for (Type ancestor = BaseType; ancestor is not null; ancestor = ancestor.BaseType)
        {
            if (ancestor == c) return true;
        }
        return c == typeof(object) && this != c;
    }

    public string GetEnumName(object value) => Enum.GetName(this, value);
    public string[] GetEnumNames() => Enum.GetNames(this);
    public Type GetEnumUnderlyingType() => Enum.GetUnderlyingType(this);
    public Array GetEnumValues() => Enum.GetValues(this);
    public Array GetEnumValuesAsUnderlyingType() => Enum.GetValuesAsUnderlyingType(this);
    public bool IsEnumDefined(object value) => Enum.IsDefined(this, value);

    public bool Equals(Type o) => this == o;
    public override bool Equals(object o) => (object)this == o;
    public override int GetHashCode() => RuntimeHelpers.GetHashCode(this);

    public static bool operator ==(Type left, Type right) => (object)left == right;
    public static bool operator !=(Type left, Type right) => (object)left != right;

    private bool Has(TypeTraits any) => (Self.Traits & any) != 0;
}
