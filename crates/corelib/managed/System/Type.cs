// What any implementation of a type can be asked: `RuntimeType`, the builders of generated code, or a program's own.
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System;

// Neither it nor its bases have instance fields, since the VM expects the id of a `RuntimeType` to come first.
public abstract partial class Type : MemberInfo, IReflect
{
    public static readonly Type[] EmptyTypes = [];
    public static readonly object Missing = Reflection.Missing.Value;
    public static readonly char Delimiter = '.';
    public static readonly MemberFilter FilterAttribute = MemberFilters.HasAttributes;
    public static readonly MemberFilter FilterName = MemberFilters.HasName;
    public static readonly MemberFilter FilterNameIgnoreCase = MemberFilters.HasNameInAnyCase;

    protected Type() { }

    public abstract string FullName { get; }
    public abstract string Namespace { get; }
    public abstract string AssemblyQualifiedName { get; }
    public abstract Assembly Assembly { get; }
    public new abstract Module Module { get; }
    public abstract Type BaseType { get; }
    public abstract Type UnderlyingSystemType { get; }
    public abstract Guid GUID { get; }
    public override MemberTypes MemberType => MemberTypes.TypeInfo;
    public override Type DeclaringType => null;
    public override Type ReflectedType => null;
    public virtual MethodBase DeclaringMethod => null;
    public virtual RuntimeTypeHandle TypeHandle => throw new NotSupportedException();
    public virtual StructLayoutAttribute StructLayoutAttribute => throw new NotSupportedException();
    public TypeAttributes Attributes => GetAttributeFlagsImpl();

    public bool IsArray => IsArrayImpl();
    public bool IsByRef => IsByRefImpl();
    public bool IsPointer => IsPointerImpl();
    public bool IsPrimitive => IsPrimitiveImpl();
    public bool IsValueType => IsValueTypeImpl();
    public bool IsCOMObject => IsCOMObjectImpl();
    public bool IsContextful => IsContextfulImpl();
    public bool IsMarshalByRef => IsMarshalByRefImpl();
    public bool HasElementType => HasElementTypeImpl();
    public virtual bool IsEnum => IsSubclassOf(typeof(Enum));
    public virtual bool IsSZArray => throw Subclass.MustImplement();
    public virtual bool IsVariableBoundArray => IsArray && !IsSZArray;
    public virtual bool IsByRefLike => throw Subclass.MustOverride();
    public virtual bool IsFunctionPointer => false;
    public virtual bool IsUnmanagedFunctionPointer => false;
    public virtual bool IsTypeDefinition => throw Subclass.MustImplement();
    public virtual bool IsSignatureType => false;
    public virtual bool IsSecurityCritical => throw Subclass.MustImplement();
    public virtual bool IsSecuritySafeCritical => throw Subclass.MustImplement();
    public virtual bool IsSecurityTransparent => throw Subclass.MustImplement();

    public virtual bool IsGenericType => false;
    public virtual bool IsGenericTypeDefinition => false;
    public virtual bool IsConstructedGenericType => throw Subclass.MustImplement();
    public virtual bool IsGenericParameter => false;
    public virtual bool IsGenericTypeParameter => IsGenericParameter && DeclaringMethod is null;
    public virtual bool IsGenericMethodParameter => IsGenericParameter && DeclaringMethod is not null;
    public virtual int GenericParameterPosition => throw NotAParameter();
    public virtual GenericParameterAttributes GenericParameterAttributes => throw new NotSupportedException();

    public virtual Type[] GenericTypeArguments =>
        IsGenericType && !IsGenericTypeDefinition ? GetGenericArguments() : [];

    public virtual bool ContainsGenericParameters => HasElementType
        ? GetElementType().ContainsGenericParameters
        : IsGenericParameter || (IsGenericType && AnyIsOpen(GetGenericArguments()));

    public bool IsInterface => (Attributes & TypeAttributes.Interface) != 0;
    public bool IsClass => !IsInterface && !IsValueType;
    public bool IsAbstract => (Attributes & TypeAttributes.Abstract) != 0;
    public bool IsSealed => (Attributes & TypeAttributes.Sealed) != 0;
    public bool IsImport => (Attributes & TypeAttributes.Import) != 0;
    public bool IsSpecialName => (Attributes & TypeAttributes.SpecialName) != 0;
    public bool IsAutoLayout => (Attributes & TypeAttributes.LayoutMask) == TypeAttributes.AutoLayout;
    public bool IsLayoutSequential => (Attributes & TypeAttributes.LayoutMask) == TypeAttributes.SequentialLayout;
    public bool IsExplicitLayout => (Attributes & TypeAttributes.LayoutMask) == TypeAttributes.ExplicitLayout;
    public bool IsAnsiClass => (Attributes & TypeAttributes.StringFormatMask) == TypeAttributes.AnsiClass;
    public bool IsAutoClass => (Attributes & TypeAttributes.StringFormatMask) == TypeAttributes.AutoClass;
    public bool IsUnicodeClass => (Attributes & TypeAttributes.StringFormatMask) == TypeAttributes.UnicodeClass;

    public virtual bool IsSerializable =>
        (Attributes & TypeAttributes.Serializable) != 0
        || typeof(Enum).IsAssignableFrom(this)
        || typeof(Delegate).IsAssignableFrom(this);

    public bool IsNested => DeclaringType is not null;
    public bool IsPublic => Visibility == TypeAttributes.Public;
    public bool IsNotPublic => Visibility == TypeAttributes.NotPublic;
    public bool IsNestedPublic => Visibility == TypeAttributes.NestedPublic;
    public bool IsNestedPrivate => Visibility == TypeAttributes.NestedPrivate;
    public bool IsNestedFamily => Visibility == TypeAttributes.NestedFamily;
    public bool IsNestedAssembly => Visibility == TypeAttributes.NestedAssembly;
    public bool IsNestedFamANDAssem => Visibility == TypeAttributes.NestedFamANDAssem;
    public bool IsNestedFamORAssem => Visibility == TypeAttributes.NestedFamORAssem;

    public bool IsVisible
    {
        get
        {
            if (IsGenericParameter || IsFunctionPointer)
                return true;
            if (HasElementType)
                return GetElementType().IsVisible;
            return (IsPublic || (IsNestedPublic && DeclaringType.IsVisible))
                && Array.TrueForAll(GenericTypeArguments, argument => argument.IsVisible);
        }
    }

    private TypeAttributes Visibility => Attributes & TypeAttributes.VisibilityMask;

    public new Type GetType() => base.GetType();
    public abstract Type GetElementType();
    public virtual int GetArrayRank() => throw Subclass.MustOverride();
    public virtual Type[] GetGenericArguments() => throw Subclass.MustOverride();
    public virtual Type GetGenericTypeDefinition() => throw Subclass.MustOverride();
    public virtual Type[] GetGenericParameterConstraints() => throw NotAParameter();
    public virtual Type[] GetOptionalCustomModifiers() => [];
    public virtual Type[] GetRequiredCustomModifiers() => [];
    public virtual Type[] GetFunctionPointerCallingConventions() => throw new NotSupportedException();
    public virtual Type[] GetFunctionPointerParameterTypes() => throw new NotSupportedException();
    public virtual Type GetFunctionPointerReturnType() => throw new NotSupportedException();

    public virtual Type MakeArrayType() => throw new NotSupportedException();
    public virtual Type MakeArrayType(int rank) => throw new NotSupportedException();
    public virtual Type MakeByRefType() => throw new NotSupportedException();
    public virtual Type MakePointerType() => throw new NotSupportedException();
    public virtual Type MakeGenericType(params Type[] typeArguments) => throw Subclass.MustOverride();

    public bool IsAssignableTo(Type targetType) => targetType is not null && targetType.IsAssignableFrom(this);
    public virtual bool IsInstanceOfType(object o) => o is not null && IsAssignableFrom(o.GetType());
    public virtual bool IsEquivalentTo(Type other) => this == other;

    public virtual bool IsSubclassOf(Type c)
    {
        for (Type ancestor = BaseType; ancestor is not null; ancestor = ancestor.BaseType)
        {
            if (ancestor == c)
                return true;
        }
        return false;
    }

    public virtual bool IsAssignableFrom(Type c)
    {
        if (c is null)
            return false;
        if (this == c)
            return true;
        if (this is not RuntimeType && UnderlyingSystemType is RuntimeType loaded)
            return loaded.IsAssignableFrom(c);
        if (c.IsSubclassOf(this))
            return true;
        if (IsInterface)
            return c.Implements(this);
        return IsGenericParameter && Array.TrueForAll(GetGenericParameterConstraints(), c.IsAssignableTo);
    }

    public override string ToString() => "Type: " + Name;
    public virtual bool Equals(Type o) => o is not null && (object)UnderlyingSystemType == o.UnderlyingSystemType;
    public override bool Equals(object o) => Equals(o as Type);

    public override int GetHashCode() =>
        (object)UnderlyingSystemType == this ? RuntimeHelpers.GetHashCode(this) : UnderlyingSystemType.GetHashCode();

    public static bool operator ==(Type left, Type right) =>
        (object)left == right || (left is not (null or RuntimeType) && AreEqualStandIns(left, right));

    public static bool operator !=(Type left, Type right) => !(left == right);

    protected abstract TypeAttributes GetAttributeFlagsImpl();
    protected abstract bool IsArrayImpl();
    protected abstract bool IsByRefImpl();
    protected abstract bool IsPointerImpl();
    protected abstract bool IsPrimitiveImpl();
    protected abstract bool IsCOMObjectImpl();
    protected abstract bool HasElementTypeImpl();
    protected virtual bool IsValueTypeImpl() => IsSubclassOf(typeof(ValueType));
    protected virtual bool IsContextfulImpl() => false;
    protected virtual bool IsMarshalByRefImpl() => false;

    protected virtual TypeCode GetTypeCodeImpl() =>
        UnderlyingSystemType is { } underlying && (object)underlying != this
            ? GetTypeCode(underlying)
            : TypeCode.Object;

    internal static bool AnyIsOpen(Type[] types)
    {
        foreach (Type type in types)
        {
            if (type.ContainsGenericParameters)
                return true;
        }
        return false;
    }

    internal static InvalidOperationException NotAParameter() =>
        new("Method may only be called on a Type for which Type.IsGenericParameter is true.");

    private static bool AreEqualStandIns(Type left, Type right) =>
        right is not (null or RuntimeType) && left.Equals(right);

    private bool Implements(Type contract)
    {
        for (Type ancestor = this; ancestor is not null; ancestor = ancestor.BaseType)
        {
            if (Array.Exists(
                ancestor.GetInterfaces() ?? [], listed => listed == contract || listed.Implements(contract)))
                return true;
        }
        return false;
    }
}
