// Calls one method with boxed arguments. What depends only on the method is checked once, here.
using System.Globalization;

namespace System.Reflection;

internal sealed unsafe class Invocation
{
    private readonly LoadedMethod method;
    private readonly delegate*<object, object[], object> invoker;
    // What each argument must be; for a reference, what it refers to.
    private readonly RuntimeType[] valueTypes;
    private readonly RuntimeType pointerResult;

    public Invocation(LoadedMethod method)
    {
        if (method.IsOpen)
        {
            Throw.InvalidOperation(
                "Late bound operations cannot be performed on types or methods for which ContainsGenericParameters is "
                + "true.");
        }
        this.method = method;
        valueTypes = Array.ConvertAll(method.ParameterTypes, Referent);
        RuntimeType result = Referent(method.ReturnType);
        if (result.IsByRefLike || Array.Exists(valueTypes, type => type.IsByRefLike)
            || (method.Owner.IsByRefLike && !method.IsStatic))
        {
            Throw.NotSupported();
        }
        pointerResult = result.IsPointer ? result : null;
        invoker = (delegate*<object, object[], object>)TypeSystem.Invoker(method.Id);
    }

    // A constructor with no target makes the object.
    public object Call(object target, BindingFlags flags, Binder binder, object[] given, CultureInfo culture)
    {
        if ((given?.Length ?? 0) != valueTypes.Length)
            throw new TargetParameterCountException("Parameter count mismatch.");
        object[] arguments = CanPassAsIs(given) ? given : Convert(given, binder, culture);
        object result;
        try
        {
            result = invoker(target, arguments);
        }
        catch (Exception thrown) when ((flags & BindingFlags.DoNotWrapExceptions) == 0)
        {
            throw new TargetInvocationException(thrown);
        }
        if (arguments != given)
            CopyBack(arguments, given);
        return pointerResult is null ? result : new Pointer((nint)result, pointerResult);
    }

    private static RuntimeType Referent(Type type) => (RuntimeType)(type.IsByRef ? type.GetElementType() : type);

    // The invoker writes to the array only for references, and only after the call has returned.
    private bool CanPassAsIs(object[] given)
    {
        for (int i = 0; i < valueTypes.Length; i++)
        {
            if (given[i] is not null && (given[i] is Missing || !valueTypes[i].IsInstanceOfType(given[i])))
                return false;
        }
        return true;
    }

    private object[] Convert(object[] given, Binder binder, CultureInfo culture)
    {
        var arguments = new object[given.Length];
        for (int i = 0; i < given.Length; i++)
        {
            object value = given[i] is Missing ? DefaultOf(i) : given[i];
            Type declared = method.ParameterTypes[i];
            if (declared.IsByRef && value is not null && !valueTypes[i].CanHold(value))
                throw RuntimeType.CannotConvert(value, declared);
            arguments[i] = valueTypes[i].Coerce(value, binder, culture);
        }
        return arguments;
    }

    private object DefaultOf(int position)
    {
        object value = method.Info.GetParameters()[position].DefaultValue;
        if (value is DBNull)
            Throw.Argument("Missing parameter does not have a default value.", "parameters");
        return value is not null && valueTypes[position].NullableValueType is { IsEnum: true } lifted
            ? Enum.ToObject(lifted, value)
            : value;
    }

    private void CopyBack(object[] arguments, object[] given)
    {
        for (int i = 0; i < given.Length; i++)
        {
            if (method.ParameterTypes[i].IsByRef || given[i] is Missing)
                given[i] = arguments[i];
        }
    }
}
