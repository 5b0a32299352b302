// The exceptions of reflection.
namespace System.Reflection;

public sealed class AmbiguousMatchException : SystemException
{
    public AmbiguousMatchException() : this(null, null) { }
    public AmbiguousMatchException(string message) : this(message, null) { }
    public AmbiguousMatchException(string message, Exception innerException)
        : base(message ?? "Ambiguous match found.", innerException) => HResult = unchecked((int)0x8000211D);
}

public class TargetException : ApplicationException
{
    public TargetException() : this(null, null) { }
    public TargetException(string message) : this(message, null) { }
    public TargetException(string message, Exception innerException)
        : base(message ?? "Error in the application.", innerException) => HResult = unchecked((int)0x80131603);
}

public sealed class TargetParameterCountException : ApplicationException
{
    public TargetParameterCountException() : this(null, null) { }
    public TargetParameterCountException(string message) : this(message, null) { }
    public TargetParameterCountException(string message, Exception innerException)
        : base(message ?? "Number of parameters specified does not match the expected number.", innerException) => HResult = unchecked((int)0x8002000E);
}

public sealed class TargetInvocationException : ApplicationException
{
    public TargetInvocationException(Exception inner) : this("Exception has been thrown by the target of an invocation.", inner) { }
    public TargetInvocationException(string message, Exception inner) : base(message, inner) => HResult = unchecked((int)0x80131604);
}
