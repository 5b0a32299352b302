// Delegates made from, and described by, reflection.
using System.Reflection;

namespace System;

public abstract partial class Delegate
{
    public MethodInfo Method => (MethodInfo)MethodBase.FromId(Metadata.MethodAt(Last.function));

    public object DynamicInvoke(params object[] args) => GetType().GetMethod("Invoke").Invoke(this, args);

    public static Delegate CreateDelegate(Type type, MethodInfo method) => CreateDelegate(type, null, method, true);
    public static Delegate CreateDelegate(Type type, MethodInfo method, bool throwOnBindFailure) => CreateDelegate(type, null, method, throwOnBindFailure);
    public static Delegate CreateDelegate(Type type, object firstArgument, MethodInfo method) => CreateDelegate(type, firstArgument, method, true);
    public static Delegate CreateDelegate(Type type, object target, string method) => BindByName(type, target, target.GetType(), method, BindingFlags.Instance);
    public static Delegate CreateDelegate(Type type, Type target, string method) => BindByName(type, null, target, method, BindingFlags.Static);

    public static Delegate CreateDelegate(Type type, object firstArgument, MethodInfo method, bool throwOnBindFailure)
    {
        ArgumentNullException.ThrowIfNull(type);
        ArgumentNullException.ThrowIfNull(method);
        if (type.BaseType != typeof(MulticastDelegate)) Throw.Argument("Type must derive from Delegate.", nameof(type));
        if (!Fits(type.GetMethod("Invoke"), firstArgument, method)) return throwOnBindFailure ? throw CannotBind() : null;

        var bound = (Delegate)Metadata.Allocate(((RuntimeType)type).Id);
        bool dispatches = method.IsVirtual && firstArgument != null;
        bound.target = firstArgument;
        bound.function = Metadata.FunctionPointer(dispatches ? Metadata.Override(method.Id, RuntimeType.Of(firstArgument).Id) : method.Id);
        return bound;
    }

    private static Delegate BindByName(Type type, object target, Type owner, string name, BindingFlags kind)
    {
        foreach (MethodInfo method in owner.Members<MethodInfo>(name, kind | BindingFlags.Public | BindingFlags.NonPublic))
        {
            if (CreateDelegate(type, target, method, false) is { } bound) return bound;
        }
        throw CannotBind();
    }

    private static bool Fits(MethodInfo invoke, object firstArgument, MethodInfo method)
    {
        Type receiver = method.Scope.IsValueType && firstArgument == null ? method.Scope.MakeByRefType() : method.Scope;
        Type[] wanted = method.IsStatic ? method.ParameterTypes : [receiver, .. method.ParameterTypes], given = invoke.ParameterTypes;
        int closed = wanted.Length - given.Length;
        if (firstArgument == null ? closed is not (0 or 1) : closed != 1 || !wanted[0].IsInstanceOfType(firstArgument)) return false;
        for (int i = 0; i < given.Length; i++)
        {
            if (!Passes(given[i], wanted[i + closed])) return false;
        }
        return !method.ContainsGenericParameters && Passes(method.ReturnType, invoke.ReturnType);
    }

    private static bool Passes(Type from, Type to) => from == to || (!from.IsValueType && to.IsAssignableFrom(from));

    private static ArgumentException CannotBind() =>
        new("Cannot bind to the target method because its signature is not compatible with that of the delegate type.");
}
