// Delegates made from, and described by, reflection.
using System.Reflection;
using System.Runtime.Serialization;

namespace System;

public abstract partial class Delegate : ISerializable
{
    protected Delegate(object target, string method) => throw new NotSupportedException();
    protected Delegate(Type target, string method) => throw new NotSupportedException();

    public MethodInfo Method => GetMethodImpl();

    public static Delegate CreateDelegate(Type type, MethodInfo method) => CreateDelegate(type, method, true);

    public static Delegate CreateDelegate(Type type, MethodInfo method, bool throwOnBindFailure) =>
        Bind(type, null, Loaded(method), mayClose: false) ?? Refuse(throwOnBindFailure);

    public static Delegate CreateDelegate(Type type, object firstArgument, MethodInfo method) =>
        CreateDelegate(type, firstArgument, method, true);

    public static Delegate CreateDelegate(
        Type type, object firstArgument, MethodInfo method, bool throwOnBindFailure) =>
        Bind(type, firstArgument, Loaded(method), mayClose: true) ?? Refuse(throwOnBindFailure);

    public static Delegate CreateDelegate(Type type, object target, string method) =>
        CreateDelegate(type, target, method, false);

    public static Delegate CreateDelegate(Type type, Type target, string method) =>
        CreateDelegate(type, target, method, false);

    public static Delegate CreateDelegate(Type type, object target, string method, bool ignoreCase) =>
        CreateDelegate(type, target, method, ignoreCase, true);

    public static Delegate CreateDelegate(Type type, Type target, string method, bool ignoreCase) =>
        CreateDelegate(type, target, method, ignoreCase, true);

    public static Delegate CreateDelegate(
        Type type, object target, string method, bool ignoreCase, bool throwOnBindFailure) =>
        BindByName(type, target, RuntimeType.Of(Throw.IfNull(target)), Throw.IfNull(method), ignoreCase)
        ?? Refuse(throwOnBindFailure);

    public static Delegate CreateDelegate(
        Type type, Type target, string method, bool ignoreCase, bool throwOnBindFailure) =>
        BindByName(type, null, RuntimeType.Require(target, nameof(target)), Throw.IfNull(method), ignoreCase)
        ?? Refuse(throwOnBindFailure);

    public object DynamicInvoke(params object[] args) => DynamicInvokeImpl(args);

    public virtual void GetObjectData(SerializationInfo info, StreamingContext context) =>
        throw new PlatformNotSupportedException();

    protected virtual object DynamicInvokeImpl(object[] args) =>
        InvokeMethodOf(GetType()).Invoke(this, BindingFlags.Default, null, args, null);

    protected virtual MethodInfo GetMethodImpl() =>
        (MethodInfo)LoadedMethod.FromId(TypeSystem.MethodAt(Last.function))?.Info;

    // Null if the signatures do not fit. The first argument is closed over if the delegate has no parameter for it.
    internal static Delegate Bind(Type type, object firstArgument, LoadedMethod method, bool mayClose)
    {
        LoadedMethod invoke = InvokeMethodOf(type);
        Type[] given = invoke.ParameterTypes;
        Type[] wanted = method.IsStatic ? method.ParameterTypes : [method.Owner, .. method.ParameterTypes];
        bool closes = wanted.Length == given.Length + 1;
        bool fitsTarget = closes
            ? mayClose && CanClose(method, wanted[0], firstArgument)
            : firstArgument is null && wanted.Length == given.Length;
        if (!fitsTarget)
            return null;
        if (!closes && !method.IsStatic && method.Owner.IsValueType)
            wanted[0] = method.Owner.MakeByRefType();
        for (int i = 0; i < given.Length; i++)
        {
            if (!Passes(given[i], wanted[closes ? i + 1 : i]))
                return null;
        }
        if (method.IsOpen || !Passes(method.ReturnType, invoke.ReturnType))
            return null;
        bool dispatches = method.IsVirtual && !method.IsStatic && firstArgument is not null;
        nint id = dispatches ? TypeSystem.Implementation(method.Id, RuntimeType.Of(firstArgument).Id) : method.Id;
        var bound = (Delegate)TypeSystem.Allocate(invoke.Owner.Id);
        bound.target = firstArgument;
        bound.function = TypeSystem.FunctionPointer(id);
        return bound;
    }

    internal static Delegate Refuse(bool throws) => throws
        ? throw new ArgumentException(
            "Cannot bind to the target method because its signature is not compatible with that of the delegate type.")
        : null;

    private static LoadedMethod Loaded(MethodInfo method) => (Throw.IfNull(method) as RuntimeMethodInfo)?.Method
        ?? throw new ArgumentException("MethodInfo must be a runtime MethodInfo object.", nameof(method));

    private static LoadedMethod InvokeMethodOf(Type type) =>
        RuntimeType.Require(type, nameof(type)).Members.DelegateInvoke
            ?? throw new ArgumentException("Type must derive from Delegate.", nameof(type));

    private static Delegate BindByName(Type type, object target, RuntimeType owner, string name, bool ignoreCase)
    {
        BindingFlags flags = Type.AllDeclared & ~(target is null ? BindingFlags.Instance : BindingFlags.Static);
        for (; owner is not null; owner = owner.Details.BaseType)
        {
            foreach (MemberInfo method in
                owner.Members.Methods.Find(name, ignoreCase ? flags | BindingFlags.IgnoreCase : flags))
            {
                if (Bind(type, target, ((RuntimeMethodInfo)method).Method, mayClose: target is not null) is { } bound)
                    return bound;
            }
        }
        return null;
    }

    // A target is a reference. Only a value type's own methods know to look inside a box.
    private static bool CanClose(LoadedMethod method, Type first, object argument)
    {
        bool takesReference = !first.IsValueType && !first.IsByRef && !((RuntimeType)first).IsAnyPointer;
        if (argument is null)
            return takesReference;
        return takesReference ? first.IsInstanceOfType(argument) : !method.IsStatic && first == argument.GetType();
    }

    // An enum passes for its underlying type, and the other way round.
    private static bool Passes(Type from, Type to)
    {
        if (from == to)
            return true;
        if (from.IsEnum || to.IsEnum)
            return ((RuntimeType)from).Primitive == ((RuntimeType)to).Primitive;
        return !from.IsValueType && to.IsAssignableFrom(from);
    }
}
