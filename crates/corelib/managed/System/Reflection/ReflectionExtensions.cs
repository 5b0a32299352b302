// Older spellings of reflection's lookups, as extension methods.
using System.Collections.Generic;

namespace System.Reflection;

public static class IntrospectionExtensions
{
    public static TypeInfo GetTypeInfo(this Type type) =>
        Throw.IfNull(type) is IReflectableType reflectable ? reflectable.GetTypeInfo() : new TypeDelegator(type);
}

public static class RuntimeReflectionExtensions
{
    public static MethodInfo GetMethodInfo(this Delegate del) => Throw.IfNull(del).Method;

    public static MethodInfo GetRuntimeBaseDefinition(this MethodInfo method) =>
        Throw.IfNull(method).GetBaseDefinition();

    public static EventInfo GetRuntimeEvent(this Type type, string name) => Throw.IfNull(type).GetEvent(name);
    public static FieldInfo GetRuntimeField(this Type type, string name) => Throw.IfNull(type).GetField(name);
    public static PropertyInfo GetRuntimeProperty(this Type type, string name) => Throw.IfNull(type).GetProperty(name);

    public static IEnumerable<EventInfo> GetRuntimeEvents(this Type type) =>
        Throw.IfNull(type).GetEvents(Type.Everything);

    public static IEnumerable<FieldInfo> GetRuntimeFields(this Type type) =>
        Throw.IfNull(type).GetFields(Type.Everything);

    public static MethodInfo GetRuntimeMethod(this Type type, string name, Type[] parameters) =>
        Throw.IfNull(type).GetMethod(name, parameters);

    public static IEnumerable<MethodInfo> GetRuntimeMethods(this Type type) =>
        Throw.IfNull(type).GetMethods(Type.Everything);

    public static IEnumerable<PropertyInfo> GetRuntimeProperties(this Type type) =>
        Throw.IfNull(type).GetProperties(Type.Everything);

    public static InterfaceMapping GetRuntimeInterfaceMap(this TypeInfo typeInfo, Type interfaceType) =>
        Throw.IfNull(typeInfo).GetInterfaceMap(interfaceType);
}
