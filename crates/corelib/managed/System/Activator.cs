// Makes instances of types that are chosen at run time.
using System.Globalization;
using System.Reflection;
using System.Runtime.Remoting;
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System;

public static class Activator
{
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
    public static object CreateInstance(Type type, params object[] args) => CreateInstance(type, args, null);

    public static object CreateInstance(Type type, bool nonPublic) =>
        CreateDefault(RuntimeType.Require(type, nameof(type)), nonPublic ? BindingFlags.NonPublic : 0);

    public static object CreateInstance(Type type, object[] args, object[] activationAttributes) =>
        CreateInstance(type, Type.PublicInstance, null, args, null, activationAttributes);

    public static object CreateInstance(
        Type type, BindingFlags bindingAttr, Binder binder, object[] args, CultureInfo culture) =>
        CreateInstance(type, bindingAttr, binder, args, culture, null);

    public static object CreateInstance(
        Type type, BindingFlags bindingAttr, Binder binder, object[] args, CultureInfo culture,
        object[] activationAttributes)
    {
        RuntimeType actual = RuntimeType.Require(type, nameof(type));
        if (activationAttributes is [_, ..])
            throw new PlatformNotSupportedException("Activation Attributes are not supported.");
        bool findsDefault = (bindingAttr & Type.Everything) == 0
            || (bindingAttr & Type.PublicInstance) == Type.PublicInstance;
        if (args is null or [] && findsDefault && (actual.IsValueType || actual.Members.DefaultConstructor is not null))
            return CreateDefault(actual, bindingAttr);
        RequireConcrete(actual);
        return new LateCall(actual, bindingAttr | BindingFlags.CreateInstance, binder, culture).Construct(args ?? []);
    }

    public static ObjectHandle CreateInstance(string assemblyName, string typeName) =>
        CreateInstance(assemblyName, typeName, null);

    public static ObjectHandle CreateInstance(string assemblyName, string typeName, object[] activationAttributes) =>
        CreateInstance(assemblyName, typeName, false, Type.PublicInstance, null, null, null, activationAttributes);

    public static ObjectHandle CreateInstance(
        string assemblyName,
        string typeName,
        bool ignoreCase,
        BindingFlags bindingAttr,
        Binder binder,
        object[] args,
        CultureInfo culture,
        object[] activationAttributes)
    {
        Assembly assembly = assemblyName is null
            ? Diagnostics.StackTrace.CallingProgram()
            : Assembly.Load(assemblyName);
        Type type = assembly.GetType(typeName, true, ignoreCase);
        return Wrap(CreateInstance(type, bindingAttr, binder, args, culture, activationAttributes));
    }

    public static ObjectHandle CreateInstanceFrom(string assemblyFile, string typeName) =>
        CreateInstanceFrom(assemblyFile, typeName, null);

    public static ObjectHandle CreateInstanceFrom(
        string assemblyFile, string typeName, object[] activationAttributes) =>
        CreateInstanceFrom(assemblyFile, typeName, false, Type.PublicInstance, null, null, null, activationAttributes);

    public static ObjectHandle CreateInstanceFrom(
        string assemblyFile,
        string typeName,
        bool ignoreCase,
        BindingFlags bindingAttr,
        Binder binder,
        object[] args,
        CultureInfo culture,
        object[] activationAttributes)
    {
        Type type = Assembly.LoadFrom(assemblyFile).GetType(typeName, true, ignoreCase);
        return Wrap(CreateInstance(type, bindingAttr, binder, args, culture, activationAttributes));
    }

    internal static string OpenTypeMessage(Type type) =>
        $"Cannot create an instance of {type} because Type.ContainsGenericParameters is true.";

    private static ObjectHandle Wrap(object made) => made is null ? null : new ObjectHandle(made);

    private static object CreateDefault(RuntimeType type, BindingFlags flags)
    {
        RequireConcrete(type);
        if (type.IsAbstract)
            throw Refusal(
                type,
                type.IsInterface ? "Cannot create an instance of an interface." : "Cannot create an abstract class.");
        LoadedMethod constructor = type.Members.DefaultConstructor?.Method;
        if (constructor is null && type.IsValueType)
            return type.Coerce(null);
        if (type == typeof(string))
            throw Refusal(type, "Uninitialized Strings cannot be created.");
        if (constructor is null || (!constructor.IsPublic && (flags & BindingFlags.NonPublic) == 0))
            throw Refusal(type, "No parameterless constructor defined.");
        return constructor.Invocation.Call(null, flags, null, null, null);
    }

    private static void RequireConcrete(RuntimeType type)
    {
        if (type.ContainsGenericParameters)
            Throw.Argument(OpenTypeMessage(type));
        if (type == typeof(void))
            Throw.NotSupported("Cannot dynamically create an instance of System.Void.");
        if (type.IsByRefLike)
            Throw.NotSupported("Cannot create boxed ByRef-like values.");
    }

    private static MissingMethodException Refusal(Type type, string reason) =>
        new($"Cannot dynamically create an instance of type '{type}'. Reason: {reason}");
}
