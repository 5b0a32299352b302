// The exceptions for bad arguments, with their guard helpers.
using System.Collections.Generic;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.Serialization;

namespace System;

[Serializable]
public class ArgumentException : SystemException
{
    private readonly string paramName;

    public ArgumentException() : this(null, null, null) { }
    public ArgumentException(string message) : this(message, null, null) { }
    public ArgumentException(string message, Exception innerException) : this(message, null, innerException) { }
    public ArgumentException(string message, string paramName) : this(message, paramName, null) { }

    public ArgumentException(string message, string paramName, Exception innerException)
        : base(message ?? "Value does not fall within the expected range.", innerException)
    {
        this.paramName = paramName;
        HResult = unchecked((int)0x80070057);
    }

    public virtual string ParamName => paramName;
    public override string Message => string.IsNullOrEmpty(paramName) ? message : message + " (Parameter '" + paramName + "')";

    public static void ThrowIfNullOrEmpty(string argument, [CallerArgumentExpression(nameof(argument))] string paramName = null)
    {
        ArgumentNullException.ThrowIfNull(argument, paramName);
        if (argument.Length == 0) Throw.Argument("The value cannot be an empty string.", paramName);
    }

    public static void ThrowIfNullOrWhiteSpace(string argument, [CallerArgumentExpression(nameof(argument))] string paramName = null)
    {
        ArgumentNullException.ThrowIfNull(argument, paramName);
        if (string.IsNullOrWhiteSpace(argument))
            Throw.Argument("The value cannot be an empty string or composed entirely of whitespace.", paramName);
    }

    protected ArgumentException(SerializationInfo info, StreamingContext context) : base(info, context)
    {
        paramName = info.GetString("ParamName");
    }

    public override void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        base.GetObjectData(info, context);
        info.AddValue("ParamName", paramName, typeof(string));
    }
}

[Serializable]
public class ArgumentNullException : ArgumentException
{
    public ArgumentNullException() : this(null, null, null) { }
    public ArgumentNullException(string paramName) : this(null, paramName, null) { }
    public ArgumentNullException(string paramName, string message) : this(message, paramName, null) { }
    public ArgumentNullException(string message, Exception innerException) : this(message, null, innerException) { }

    private ArgumentNullException(string message, string paramName, Exception inner)
        : base(message ?? "Value cannot be null.", paramName, inner) => HResult = unchecked((int)0x80004003);

    public static void ThrowIfNull(object argument, [CallerArgumentExpression(nameof(argument))] string paramName = null)
    {
        if (argument == null) Throw.ArgumentNull(paramName);
    }

    public static unsafe void ThrowIfNull(void* argument, [CallerArgumentExpression(nameof(argument))] string paramName = null)
    {
        if (argument == null) Throw.ArgumentNull(paramName);
    }

    protected ArgumentNullException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class ArgumentOutOfRangeException : ArgumentException
{
    private readonly object actualValue;

    public ArgumentOutOfRangeException() : this(null, null, null, null) { }
    public ArgumentOutOfRangeException(string paramName) : this(paramName, null, null, null) { }
    public ArgumentOutOfRangeException(string paramName, string message) : this(paramName, null, message, null) { }
    public ArgumentOutOfRangeException(string message, Exception innerException) : this(null, null, message, innerException) { }
    public ArgumentOutOfRangeException(string paramName, object actualValue, string message) : this(paramName, actualValue, message, null) { }

    private ArgumentOutOfRangeException(string paramName, object actualValue, string message, Exception inner)
        : base(message ?? "Specified argument was out of the range of valid values.", paramName, inner)
    {
        this.actualValue = actualValue;
        HResult = unchecked((int)0x80131502);
    }

    public virtual object ActualValue => actualValue;
    public override string Message => actualValue == null ? base.Message : base.Message + "\nActual value was " + actualValue.ToString() + ".";

    public static void ThrowIfZero<T>(T value, [CallerArgumentExpression(nameof(value))] string paramName = null) where T : INumberBase<T>
    {
        if (T.IsZero(value)) Refuse(paramName, value, "be a non-zero value");
    }

    public static void ThrowIfNegative<T>(T value, [CallerArgumentExpression(nameof(value))] string paramName = null) where T : INumberBase<T>
    {
        if (T.IsNegative(value)) Refuse(paramName, value, "be a non-negative value");
    }

    public static void ThrowIfNegativeOrZero<T>(T value, [CallerArgumentExpression(nameof(value))] string paramName = null)
        where T : INumberBase<T>
    {
        if (T.IsNegative(value) || T.IsZero(value)) Refuse(paramName, value, "be a non-negative and non-zero value");
    }

    public static void ThrowIfEqual<T>(T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null)
    {
        if (EqualityComparer<T>.Default.Equals(value, other)) Refuse(paramName, value, "not be equal to", other);
    }

    public static void ThrowIfNotEqual<T>(T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null)
    {
        if (!EqualityComparer<T>.Default.Equals(value, other)) Refuse(paramName, value, "be equal to", other);
    }

    public static void ThrowIfGreaterThan<T>(T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null)
        where T : IComparable<T>
    {
        if (value.CompareTo(other) > 0) Refuse(paramName, value, "be less than or equal to", other);
    }

    public static void ThrowIfGreaterThanOrEqual<T>(T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null)
        where T : IComparable<T>
    {
        if (value.CompareTo(other) >= 0) Refuse(paramName, value, "be less than", other);
    }

    public static void ThrowIfLessThan<T>(T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null)
        where T : IComparable<T>
    {
        if (value.CompareTo(other) < 0) Refuse(paramName, value, "be greater than or equal to", other);
    }

    public static void ThrowIfLessThanOrEqual<T>(T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null)
        where T : IComparable<T>
    {
        if (value.CompareTo(other) <= 0) Refuse(paramName, value, "be greater than", other);
    }

    private static void Refuse(string paramName, object value, string relation, object other) =>
        Refuse(paramName, value, relation + " '" + (other ?? "null") + "'");

    private static void Refuse(string paramName, object value, string rule) =>
        throw new ArgumentOutOfRangeException(paramName, value, paramName + " ('" + (value ?? "null") + "') must " + rule + ".");

    protected ArgumentOutOfRangeException(SerializationInfo info, StreamingContext context) : base(info, context)
    {
        actualValue = info.GetValue<object>("ActualValue");
    }

    public override void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        base.GetObjectData(info, context);
        info.AddValue("ActualValue", actualValue, typeof(object));
    }
}

[Serializable]
public class DuplicateWaitObjectException : ArgumentException
{
    public DuplicateWaitObjectException() : this(null, null, null) { }
    public DuplicateWaitObjectException(string parameterName) : this(null, parameterName, null) { }
    public DuplicateWaitObjectException(string parameterName, string message) : this(message, parameterName, null) { }

    public DuplicateWaitObjectException(string message, Exception innerException)
        : this(message, null, innerException) { }

    private DuplicateWaitObjectException(string message, string parameterName, Exception inner)
        : base(message ?? "Duplicate objects in argument.", parameterName, inner) =>
        HResult = unchecked((int)0x80131529);

    protected DuplicateWaitObjectException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}
