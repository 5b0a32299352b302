// What all members have in common. Each is a metadata token, read in the context of a type.
using System.Collections.Generic;

namespace System.Reflection;

public interface ICustomAttributeProvider
{
    object[] GetCustomAttributes(bool inherit);
    object[] GetCustomAttributes(Type attributeType, bool inherit);
    bool IsDefined(Type attributeType, bool inherit);
}

// It has no instance fields, since the VM expects the id of a `RuntimeType` to come first.
public abstract class MemberInfo : ICustomAttributeProvider
{
    private protected MemberInfo() { }

    public abstract MemberTypes MemberType { get; }
    public abstract int MetadataToken { get; }
    public virtual string Name => Metadata.Name(Scope.Id, MetadataToken);
    public virtual Type DeclaringType => Scope;
    public Type ReflectedType => DeclaringType;
    public Module Module => Scope.Assembly.ManifestModule;

    internal abstract RuntimeType Scope { get; }

    // The access and static bits, which fields and methods share.
    internal virtual MethodAttributes Access => (MethodAttributes)Metadata.Flags(Scope.Id, MetadataToken);

    // The member that this one overrides or derives from, whose attributes it may inherit.
    internal virtual MemberInfo Parent => null;

    public object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);
    public object[] GetCustomAttributes(Type attributeType, bool inherit) => AttributeRow.Create(AttributeRow.Of(this, attributeType, inherit), attributeType);
    public bool IsDefined(Type attributeType, bool inherit) => AttributeRow.Of(this, attributeType, inherit).Count > 0;
    public IEnumerable<CustomAttributeData> CustomAttributes => GetCustomAttributesData();
    public IList<CustomAttributeData> GetCustomAttributesData() => AttributeRow.Of(this, typeof(object), false).ConvertAll(row => row.Read());
    public bool HasSameMetadataDefinitionAs(MemberInfo other) => MetadataToken == other.MetadataToken && Module == other.Module;

    public override bool Equals(object obj) => obj is MemberInfo other && Scope == other.Scope && MetadataToken == other.MetadataToken;
    public override int GetHashCode() => (int)Scope.Id * 31 + MetadataToken;

    public static bool operator ==(MemberInfo left, MemberInfo right) => Equals(left, right);
    public static bool operator !=(MemberInfo left, MemberInfo right) => !Equals(left, right);

    // Whether `other`, of the same kind and name in a base class, is hidden by this one.
    internal virtual bool Hides(MemberInfo other) => false;

    // How signatures spell a type.
    internal static string Brief(Type type)
    {
        Type root = type;
        while (root.HasElementType) root = root.GetElementType();
        return root.IsPrimitive || root.IsNested || root == typeof(void) ? type.Name : type.ToString();
    }
}

public abstract class TypeInfo : Type
{
    private const BindingFlags Declared = Everything | BindingFlags.DeclaredOnly;

    private protected TypeInfo(nint id) : base(id) { }

    public IEnumerable<ConstructorInfo> DeclaredConstructors => GetConstructors(Declared);
    public IEnumerable<FieldInfo> DeclaredFields => GetFields(Declared);
    public IEnumerable<MemberInfo> DeclaredMembers => GetMembers(Declared);
    public IEnumerable<MethodInfo> DeclaredMethods => GetMethods(Declared);
    public IEnumerable<PropertyInfo> DeclaredProperties => GetProperties(Declared);
    public IEnumerable<Type> ImplementedInterfaces => GetInterfaces();

    public Type AsType() => this;
    public FieldInfo GetDeclaredField(string name) => GetField(name, Declared);
    public MethodInfo GetDeclaredMethod(string name) => GetMethod(name, Declared);
    public PropertyInfo GetDeclaredProperty(string name) => GetProperty(name, Declared);
    public bool IsAssignableFrom(TypeInfo typeInfo) => IsAssignableFrom((Type)typeInfo);
}

public static class IntrospectionExtensions
{
    public static TypeInfo GetTypeInfo(this Type type) => RuntimeType.Require(type, nameof(type));
}

public static class RuntimeReflectionExtensions
{
    public static MethodInfo GetMethodInfo(this Delegate del) => del.Method;
    public static FieldInfo GetRuntimeField(this Type type, string name) => type.GetField(name);
    public static IEnumerable<FieldInfo> GetRuntimeFields(this Type type) => type.GetFields(Type.Everything);
    public static MethodInfo GetRuntimeMethod(this Type type, string name, Type[] parameters) => type.GetMethod(name, parameters);
    public static IEnumerable<MethodInfo> GetRuntimeMethods(this Type type) => type.GetMethods(Type.Everything);
    public static PropertyInfo GetRuntimeProperty(this Type type, string name) => type.GetProperty(name);
    public static IEnumerable<PropertyInfo> GetRuntimeProperties(this Type type) => type.GetProperties(Type.Everything);
}

public struct InterfaceMapping
{
    public MethodInfo[] InterfaceMethods, TargetMethods;
    public Type InterfaceType, TargetType;
}

public sealed class Missing
{
    public static readonly Missing Value = new();

    private Missing() { }
}

public sealed class DefaultMemberAttribute(string memberName) : Attribute
{
    public string MemberName => memberName;
}

// Only the default binder exists; these two let the overloads that name a binder be called with null.
public abstract class Binder;
public readonly struct ParameterModifier;
