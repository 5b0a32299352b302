// Makes instances of types that are chosen at run time.
using System.Globalization;
using System.Reflection;
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System;

public static class Activator
{
    private const BindingFlags PublicInstance = BindingFlags.Public | BindingFlags.Instance;

    public static T CreateInstance<T>() where T : allows ref struct
    {
        try
        {
            return Vm.Construct<T>();
        }
        catch (Exception thrown) when (thrown is not MissingMethodException)
        {
            throw new TargetInvocationException(thrown);
        }
    }

    public static object CreateInstance(Type type) => CreateInstance(type, false);
    public static object CreateInstance(Type type, bool nonPublic) => CreateInstance(type, nonPublic ? PublicInstance | BindingFlags.NonPublic : PublicInstance, null, null, null);
    public static object CreateInstance(Type type, params object[] args) => CreateInstance(type, PublicInstance, null, args, null);
    public static object CreateInstance(Type type, object[] args, object[] activationAttributes) => CreateInstance(type, args);

    public static object CreateInstance(Type type, BindingFlags bindingAttr, Binder binder, object[] args, CultureInfo culture)
    {
        RuntimeType actual = RuntimeType.Require(type, nameof(type));
        if (type.ContainsGenericParameters) Throw.Argument("Cannot create an instance of " + type + " because Type.ContainsGenericParameters is true.");
        if (type == typeof(void)) Throw.NotSupported("Cannot dynamically create an instance of System.Void.");
        if (type.IsByRefLike) Throw.NotSupported("Cannot create boxed ByRef-like values.");
        if (type.IsAbstract) throw Refusal(type, type.IsInterface ? "Cannot create an instance of an interface." : "Cannot create an abstract class.");
        if ((bindingAttr & Type.Everything) == 0) bindingAttr |= PublicInstance;
        if (type.GetConstructor(bindingAttr & ~BindingFlags.Static, Overloads.TypesOf(args)) is { } constructor)
            return constructor.Invoke(bindingAttr, binder, args, culture);
        if (args?.Length > 0) throw new MissingMethodException("Constructor on type '" + type.FullName + "' not found.");
        return type.IsValueType ? actual.Coerce(null) : throw Refusal(type, "No parameterless constructor defined.");
    }

    private static MissingMethodException Refusal(Type type, string reason) =>
        new("Cannot dynamically create an instance of type '" + type + "'. Reason: " + reason);
}
