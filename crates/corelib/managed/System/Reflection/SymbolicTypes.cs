// Types that are only described, and never loaded: patterns to search for, and types made from unfinished ones.
using System.Globalization;

namespace System.Reflection;

internal abstract class SymbolicType : Emit.UnfinishedType
{
    // Whether `actual` is this type, given that a `SignatureParameter` stands for the method's parameter at its
    // position.
    public virtual bool Matches(Type actual) => Equals(actual);

    public static bool AreSame(Type wanted, Type actual) =>
        wanted is SymbolicType pattern ? pattern.Matches(actual) : wanted == actual;

    public static bool AreSame(Type[] wanted, Type[] actual)
    {
        if (wanted.Length != actual.Length)
            return false;
        for (int i = 0; i < wanted.Length; i++)
        {
            if (!AreSame(wanted[i], actual[i]))
                return false;
        }
        return true;
    }
}

// The type parameter at one position of whichever method is being looked at.
internal sealed class SignatureParameter(int position) : SymbolicType
{
    public override string Name => "!!" + position;
    public override int GenericParameterPosition => position;
    public override bool IsSignatureType => true;
    public override bool IsGenericParameter => true;
    public override bool IsGenericTypeParameter => false;
    public override bool IsGenericMethodParameter => true;

    public override string ToString() => Name;

    public override bool Matches(Type actual) =>
        actual.IsGenericMethodParameter && actual.GenericParameterPosition == position;
}

// An array of, a pointer to or a reference to a type that is not loaded.
internal sealed class CompoundType : SymbolicType
{
    private readonly Type element;
    private readonly TypeTraits shape;
    private readonly int rank;

    public CompoundType(Type element, TypeTraits shape, int rank = 1)
    {
        if (rank <= 0)
            Throw.IndexOutOfRange();
        this.element = element;
        this.shape = shape;
        this.rank = rank;
    }

    public override string Name => element.Name + Spelling.Suffix(this);
    public override string FullName => element.FullName is { } name ? name + Spelling.Suffix(this) : null;
    public override string Namespace => element.Namespace;
    public override Module Module => element.Module;
    public override Type BaseType => IsArray ? typeof(Array) : null;
    public override bool IsSignatureType => element.IsSignatureType;
    public override bool IsSZArray => shape == TypeTraits.Vector;
    public override bool IsVariableBoundArray => shape == TypeTraits.Rectangular;

    public override Type GetElementType() => element;
    public override int GetArrayRank() => IsArray ? rank : throw new ArgumentException("Must be an array type.");
    public override string ToString() => element + Spelling.Suffix(this);

    public override bool Matches(Type actual) =>
        actual.HasElementType
            && Spelling.Suffix(actual) == Spelling.Suffix(this)
            && AreSame(element, actual.GetElementType());

    protected override TypeAttributes GetAttributeFlagsImpl() => element.Attributes & TypeAttributes.VisibilityMask;
    protected override bool HasElementTypeImpl() => true;
    protected override bool IsArrayImpl() => shape is TypeTraits.Vector or TypeTraits.Rectangular;
    protected override bool IsByRefImpl() => shape == TypeTraits.ByRef;
    protected override bool IsPointerImpl() => shape == TypeTraits.Pointer;
}

// A generic type whose definition, or one of whose arguments, is not loaded.
internal sealed class InstantiatedType(Type definition, Type[] arguments) : SymbolicType
{
    public override string Name => definition.Name;
    public override string Namespace => definition.Namespace;
    public override Module Module => definition.Module;
    public override Type DeclaringType => definition.DeclaringType;
    public override Type ReflectedType => definition.ReflectedType;
    public override Type BaseType => Substitute(definition.BaseType);
    public override bool IsSignatureType => Array.Exists(arguments, argument => argument.IsSignatureType);
    public override bool IsGenericType => true;
    public override bool IsConstructedGenericType => true;
    public override bool IsByRefLike => definition.IsByRefLike;

    public override string FullName =>
        ContainsGenericParameters ? null : definition.FullName + Spelling.QualifiedArguments(arguments);

    public override Type GetGenericTypeDefinition() => definition;
    public override Type[] GetGenericArguments() => [.. arguments];
    public override Type[] GetInterfaces() => Array.ConvertAll(definition.GetInterfaces(), Substitute);
    public override string ToString() => definition.FullName + Spelling.Arguments(arguments);

    public override bool Matches(Type actual) =>
        actual.IsGenericType
        && actual.GetGenericTypeDefinition() == definition
        && AreSame(arguments, actual.GetGenericArguments());

    protected override TypeAttributes GetAttributeFlagsImpl() => definition.Attributes;
    protected override bool IsValueTypeImpl() => definition.IsValueType;

    private Type Substitute(Type type) => type switch
    {
        null or { ContainsGenericParameters: false } => type,
        { IsGenericParameter: true } => arguments[type.GenericParameterPosition],
        { IsSZArray: true } => Substitute(type.GetElementType()).MakeArrayType(),
        { IsArray: true } => Substitute(type.GetElementType()).MakeArrayType(type.GetArrayRank()),
        { IsPointer: true } => Substitute(type.GetElementType()).MakePointerType(),
        _ => type.GetGenericTypeDefinition().MakeGenericType(Array.ConvertAll(type.GetGenericArguments(), Substitute)),
    };
}

// The answers that a type gives when it is none of the things asked about, and cannot list its members.
internal sealed class Memberless : TypeInfo
{
    public static Memberless Instance => field ??= new();

    public override string Name => throw Unloaded();
    public override string FullName => null;
    public override string Namespace => null;
    public override string AssemblyQualifiedName => null;
    public override Assembly Assembly => throw Unloaded();
    public override Module Module => throw Unloaded();
    public override Guid GUID => throw Unloaded();
    public override Type BaseType => null;
    public override Type UnderlyingSystemType => this;
    public override bool IsByRefLike => false;
    public override bool IsConstructedGenericType => false;
    public override bool IsSZArray => false;
    public override bool IsTypeDefinition => false;

    public override Type GetElementType() => null;
    public override ConstructorInfo[] GetConstructors(BindingFlags bindingAttr) => throw Unloaded();
    public override EventInfo GetEvent(string name, BindingFlags bindingAttr) => throw Unloaded();
    public override EventInfo[] GetEvents(BindingFlags bindingAttr) => throw Unloaded();
    public override FieldInfo GetField(string name, BindingFlags bindingAttr) => throw Unloaded();
    public override FieldInfo[] GetFields(BindingFlags bindingAttr) => throw Unloaded();
    public override Type GetInterface(string name, bool ignoreCase) => throw Unloaded();
    public override Type[] GetInterfaces() => throw Unloaded();
    public override MemberInfo[] GetMembers(BindingFlags bindingAttr) => throw Unloaded();
    public override MethodInfo[] GetMethods(BindingFlags bindingAttr) => throw Unloaded();
    public override Type GetNestedType(string name, BindingFlags bindingAttr) => throw Unloaded();
    public override Type[] GetNestedTypes(BindingFlags bindingAttr) => throw Unloaded();
    public override PropertyInfo[] GetProperties(BindingFlags bindingAttr) => throw Unloaded();
    public override object[] GetCustomAttributes(bool inherit) => throw Unloaded();
    public override object[] GetCustomAttributes(Type attributeType, bool inherit) => throw Unloaded();
    public override bool IsDefined(Type attributeType, bool inherit) => throw Unloaded();

    public override object InvokeMember(
        string name,
        BindingFlags invokeAttr,
        Binder binder,
        object target,
        object[] args,
        ParameterModifier[] modifiers,
        CultureInfo culture,
        string[] namedParameters) => throw Unloaded();

    protected override TypeAttributes GetAttributeFlagsImpl() => TypeAttributes.Public;
    protected override bool HasElementTypeImpl() => false;
    protected override bool IsArrayImpl() => false;
    protected override bool IsByRefImpl() => false;
    protected override bool IsCOMObjectImpl() => false;
    protected override bool IsPointerImpl() => false;
    protected override bool IsPrimitiveImpl() => false;
    protected override bool IsValueTypeImpl() => false;

    protected override ConstructorInfo GetConstructorImpl(
        BindingFlags bindingAttr,
        Binder binder,
        CallingConventions callConvention,
        Type[] types,
        ParameterModifier[] modifiers) => throw Unloaded();

    protected override MethodInfo GetMethodImpl(
        string name,
        BindingFlags bindingAttr,
        Binder binder,
        CallingConventions callConvention,
        Type[] types,
        ParameterModifier[] modifiers) => throw Unloaded();

    protected override PropertyInfo GetPropertyImpl(
        string name,
        BindingFlags bindingAttr,
        Binder binder,
        Type returnType,
        Type[] types,
        ParameterModifier[] modifiers) => throw Unloaded();

    public static NotSupportedException Unloaded() =>
        new("The invoked member is not supported before the type is created.");
}
