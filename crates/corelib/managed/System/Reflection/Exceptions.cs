// The exceptions of reflection.
using System.Runtime.Serialization;

namespace System.Reflection;

[Serializable]
public sealed class AmbiguousMatchException : SystemException
{
    public AmbiguousMatchException() : this(null, null) { }
    public AmbiguousMatchException(string message) : this(message, null) { }

    public AmbiguousMatchException(string message, Exception inner)
        : base(message ?? "Ambiguous match found.", inner) => HResult = unchecked((int)0x8000211D);
}

[Serializable]
public class CustomAttributeFormatException : FormatException
{
    public CustomAttributeFormatException() : this(null, null) { }
    public CustomAttributeFormatException(string message) : this(message, null) { }

    public CustomAttributeFormatException(string message, Exception inner)
        : base(message ?? "Binary format of the specified custom attribute was invalid.", inner) =>
        HResult = unchecked((int)0x80131605);

    protected CustomAttributeFormatException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class InvalidFilterCriteriaException : ApplicationException
{
    public InvalidFilterCriteriaException() : this(null, null) { }
    public InvalidFilterCriteriaException(string message) : this(message, null) { }

    public InvalidFilterCriteriaException(string message, Exception inner)
        : base(message ?? "Specified filter criteria was invalid.", inner) => HResult = unchecked((int)0x80131601);

    protected InvalidFilterCriteriaException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class TargetException : ApplicationException
{
    public TargetException() : this(null, null) { }
    public TargetException(string message) : this(message, null) { }

    public TargetException(string message, Exception inner) : base(message, inner) =>
        HResult = unchecked((int)0x80131603);

    protected TargetException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public sealed class TargetParameterCountException : ApplicationException
{
    public TargetParameterCountException() : this(null, null) { }
    public TargetParameterCountException(string message) : this(message, null) { }

    public TargetParameterCountException(string message, Exception inner)
        : base(message ?? "Number of parameters specified does not match the expected number.", inner) =>
        HResult = unchecked((int)0x8002000E);
}

[Serializable]
public sealed class TargetInvocationException : ApplicationException
{
    public TargetInvocationException(Exception inner) : this(null, inner) { }

    public TargetInvocationException(string message, Exception inner)
        : base(message ?? "Exception has been thrown by the target of an invocation.", inner) =>
        HResult = unchecked((int)0x80131604);
}

[Serializable]
public sealed class ReflectionTypeLoadException : SystemException
{
    public ReflectionTypeLoadException(Type[] classes, Exception[] exceptions) : this(classes, exceptions, null) { }

    public ReflectionTypeLoadException(Type[] classes, Exception[] exceptions, string message) : base(message)
    {
        Types = classes ?? [];
        LoaderExceptions = exceptions ?? [];
        HResult = unchecked((int)0x80131602);
    }

    public Type[] Types { get; }
    public Exception[] LoaderExceptions { get; }
    public override string Message => base.Message + Causes(cause => cause.Message);

    public override string ToString() => base.ToString() + Causes(cause => cause.ToString());

    private string Causes(Func<Exception, string> describe) =>
        string.Concat(Array.ConvertAll(LoaderExceptions, cause => cause is null ? "" : "\n" + describe(cause)));
}
