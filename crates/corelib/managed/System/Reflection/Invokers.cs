// Calls of one method or constructor that take their arguments singly, and let exceptions through unwrapped.
namespace System.Reflection;

public sealed class MethodInvoker
{
    private readonly MethodBase method;

    private MethodInvoker(MethodBase method) => this.method = method;

    public static MethodInvoker Create(MethodBase method) => new(Throw.IfNull(method));

    public object Invoke(object obj) => Call(obj, null);
    public object Invoke(object obj, object arg1) => Call(obj, [arg1]);
    public object Invoke(object obj, object arg1, object arg2) => Call(obj, [arg1, arg2]);
    public object Invoke(object obj, object arg1, object arg2, object arg3) => Call(obj, [arg1, arg2, arg3]);

    public object Invoke(object obj, object arg1, object arg2, object arg3, object arg4) =>
        Call(obj, [arg1, arg2, arg3, arg4]);

    public object Invoke(object obj, Span<object> arguments)
    {
        object[] copy = arguments.ToArray();
        object result = Call(obj, copy);
        copy.CopyTo(arguments);
        return result;
    }

    private object Call(object target, object[] arguments) =>
        method.Invoke(target, BindingFlags.DoNotWrapExceptions, null, arguments, null);
}

public sealed class ConstructorInvoker
{
    private readonly ConstructorInfo constructor;

    private ConstructorInvoker(ConstructorInfo constructor) => this.constructor = constructor;

    public static ConstructorInvoker Create(ConstructorInfo constructor) => new(Throw.IfNull(constructor));

    public object Invoke() => Call(null);
    public object Invoke(object arg1) => Call([arg1]);
    public object Invoke(object arg1, object arg2) => Call([arg1, arg2]);
    public object Invoke(object arg1, object arg2, object arg3) => Call([arg1, arg2, arg3]);
    public object Invoke(object arg1, object arg2, object arg3, object arg4) => Call([arg1, arg2, arg3, arg4]);

    public object Invoke(Span<object> arguments)
    {
        object[] copy = arguments.ToArray();
        object result = Call(copy);
        copy.CopyTo(arguments);
        return result;
    }

    private object Call(object[] arguments) =>
        constructor.Invoke(BindingFlags.DoNotWrapExceptions, null, arguments, null);
}
