// The general-purpose exceptions that carry only a message.
using System.Runtime.Serialization;

namespace System;

[Serializable]
public class ApplicationException : Exception
{
    public ApplicationException() : this(null, null) { }
    public ApplicationException(string message) : this(message, null) { }
    public ApplicationException(string message, Exception innerException)
        : base(message ?? "Error in the application.", innerException) => HResult = unchecked((int)0x80131600);

    protected ApplicationException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class FormatException : SystemException
{
    public FormatException() : this(null, null) { }
    public FormatException(string message) : this(message, null) { }
    public FormatException(string message, Exception innerException)
        : base(message ?? "One of the identified items was in an invalid format.", innerException) => HResult = unchecked((int)0x80131537);

    protected FormatException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class InvalidOperationException : SystemException
{
    public InvalidOperationException() : this(null, null) { }
    public InvalidOperationException(string message) : this(message, null) { }
    public InvalidOperationException(string message, Exception innerException)
        : base(message ?? "Operation is not valid due to the current state of the object.", innerException) => HResult = unchecked((int)0x80131509);

    protected InvalidOperationException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public sealed class MulticastNotSupportedException : SystemException
{
    public MulticastNotSupportedException() : this(null, null) { }
    public MulticastNotSupportedException(string message) : this(message, null) { }
    public MulticastNotSupportedException(string message, Exception innerException)
        : base(message ?? "Attempted to add multiple callbacks to a delegate that does not support multicast.", innerException) => HResult = unchecked((int)0x80131514);
}

[Serializable]
public class NotImplementedException : SystemException
{
    public NotImplementedException() : this(null, null) { }
    public NotImplementedException(string message) : this(message, null) { }
    public NotImplementedException(string message, Exception innerException)
        : base(message ?? "The method or operation is not implemented.", innerException) => HResult = unchecked((int)0x80004001);

    protected NotImplementedException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class NotSupportedException : SystemException
{
    public NotSupportedException() : this(null, null) { }
    public NotSupportedException(string message) : this(message, null) { }
    public NotSupportedException(string message, Exception innerException)
        : base(message ?? "Specified method is not supported.", innerException) => HResult = unchecked((int)0x80131515);

    protected NotSupportedException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class PlatformNotSupportedException : NotSupportedException
{
    public PlatformNotSupportedException() : this(null, null) { }
    public PlatformNotSupportedException(string message) : this(message, null) { }
    public PlatformNotSupportedException(string message, Exception innerException)
        : base(message ?? "Operation is not supported on this platform.", innerException) => HResult = unchecked((int)0x80131539);

    protected PlatformNotSupportedException(SerializationInfo info, StreamingContext context)
        : base(info, context) { }
}

[Serializable]
public class RankException : SystemException
{
    public RankException() : this(null, null) { }
    public RankException(string message) : this(message, null) { }
    public RankException(string message, Exception innerException)
        : base(message ?? "Attempted to operate on an array with the incorrect number of dimensions.", innerException) => HResult = unchecked((int)0x80131517);

    protected RankException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class TimeoutException : SystemException
{
    public TimeoutException() : this(null, null) { }
    public TimeoutException(string message) : this(message, null) { }
    public TimeoutException(string message, Exception innerException)
        : base(message ?? "The operation has timed out.", innerException) => HResult = unchecked((int)0x80131505);

    protected TimeoutException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class UnauthorizedAccessException : SystemException
{
    public UnauthorizedAccessException() : this(null, null) { }
    public UnauthorizedAccessException(string message) : this(message, null) { }
    public UnauthorizedAccessException(string message, Exception innerException)
        : base(message ?? "Attempted to perform an unauthorized operation.", innerException) => HResult = unchecked((int)0x80070005);

    protected UnauthorizedAccessException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}
