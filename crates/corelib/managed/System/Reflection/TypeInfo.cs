// A type's own members, as properties; and the interfaces through which an object can describe itself.
using System.Collections.Generic;
using System.Globalization;

namespace System.Reflection;

public abstract class TypeInfo : Type, IReflectableType
{
    protected TypeInfo() { }

    public virtual Type[] GenericTypeParameters => IsGenericTypeDefinition ? GetGenericArguments() : [];
    public virtual IEnumerable<ConstructorInfo> DeclaredConstructors => GetConstructors(AllDeclared);
    public virtual IEnumerable<EventInfo> DeclaredEvents => GetEvents(AllDeclared);
    public virtual IEnumerable<FieldInfo> DeclaredFields => GetFields(AllDeclared);
    public virtual IEnumerable<MemberInfo> DeclaredMembers => GetMembers(AllDeclared);
    public virtual IEnumerable<MethodInfo> DeclaredMethods => GetMethods(AllDeclared);
    public virtual IEnumerable<PropertyInfo> DeclaredProperties => GetProperties(AllDeclared);
    public virtual IEnumerable<Type> ImplementedInterfaces => GetInterfaces();

    public virtual IEnumerable<TypeInfo> DeclaredNestedTypes =>
        Array.ConvertAll(GetNestedTypes(AllDeclared), IntrospectionExtensions.GetTypeInfo);

    public virtual Type AsType() => this;
    public virtual EventInfo GetDeclaredEvent(string name) => GetEvent(name, AllDeclared);
    public virtual FieldInfo GetDeclaredField(string name) => GetField(name, AllDeclared);
    public virtual MethodInfo GetDeclaredMethod(string name) => GetMethod(name, AllDeclared);
    public virtual TypeInfo GetDeclaredNestedType(string name) => GetNestedType(name, AllDeclared)?.GetTypeInfo();
    public virtual PropertyInfo GetDeclaredProperty(string name) => GetProperty(name, AllDeclared);
    public virtual bool IsAssignableFrom(TypeInfo typeInfo) => IsAssignableFrom((Type)typeInfo);

    public virtual IEnumerable<MethodInfo> GetDeclaredMethods(string name) =>
        Array.FindAll(GetMethods(AllDeclared), method => method.Name == name);

    TypeInfo IReflectableType.GetTypeInfo() => this;
}

public interface IReflectableType
{
    TypeInfo GetTypeInfo();
}

public interface IReflect
{
    Type UnderlyingSystemType { get; }

    FieldInfo GetField(string name, BindingFlags bindingAttr);
    FieldInfo[] GetFields(BindingFlags bindingAttr);
    MemberInfo[] GetMember(string name, BindingFlags bindingAttr);
    MemberInfo[] GetMembers(BindingFlags bindingAttr);
    MethodInfo GetMethod(string name, BindingFlags bindingAttr);
    MethodInfo[] GetMethods(BindingFlags bindingAttr);
    PropertyInfo GetProperty(string name, BindingFlags bindingAttr);
    PropertyInfo[] GetProperties(BindingFlags bindingAttr);

    MethodInfo GetMethod(
        string name, BindingFlags bindingAttr, Binder binder, Type[] types, ParameterModifier[] modifiers);

    PropertyInfo GetProperty(
        string name,
        BindingFlags bindingAttr,
        Binder binder,
        Type returnType,
        Type[] types,
        ParameterModifier[] modifiers);

    object InvokeMember(
        string name,
        BindingFlags invokeAttr,
        Binder binder,
        object target,
        object[] args,
        ParameterModifier[] modifiers,
        CultureInfo culture,
        string[] namedParameters);
}

public struct InterfaceMapping
{
    public Type TargetType;
    public Type InterfaceType;
    public MethodInfo[] TargetMethods;
    public MethodInfo[] InterfaceMethods;
}

public abstract class ReflectionContext
{
    protected ReflectionContext() { }

    public abstract Assembly MapAssembly(Assembly assembly);
    public abstract TypeInfo MapType(TypeInfo type);
    public virtual TypeInfo GetTypeForObject(object value) => MapType(Throw.IfNull(value).GetType().GetTypeInfo());
}
