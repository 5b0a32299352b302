// The exceptions of cryptography.
using System.Runtime.Serialization;

namespace System.Security.Cryptography;

[Serializable]
public class CryptographicException : SystemException
{
    public CryptographicException() : this(null, inner: null) { }
    public CryptographicException(int hr) : this() => HResult = hr;
    public CryptographicException(string message) : this(message, inner: null) { }
    public CryptographicException(string format, string insert) : this(string.Format(format, insert)) { }
    protected CryptographicException(SerializationInfo info, StreamingContext context) : base(info, context) { }

    public CryptographicException(string message, Exception inner)
        : base(message ?? "Error occurred during a cryptographic operation.", inner) { }
}

public class CryptographicUnexpectedOperationException : CryptographicException
{
    public CryptographicUnexpectedOperationException() { }
    public CryptographicUnexpectedOperationException(string message) : base(message) { }
    public CryptographicUnexpectedOperationException(string message, Exception inner) : base(message, inner) { }
    public CryptographicUnexpectedOperationException(string format, string insert) : base(format, insert) { }

    protected CryptographicUnexpectedOperationException(SerializationInfo info, StreamingContext context)
        : base(info, context) { }
}

public sealed class AuthenticationTagMismatchException : CryptographicException
{
    private const string DefaultMessage = "The computed authentication tag did not match the input authentication tag.";

    public AuthenticationTagMismatchException() : this(null, null) { }
    public AuthenticationTagMismatchException(string message) : this(message, null) { }

    public AuthenticationTagMismatchException(string message, Exception innerException)
        : base(message ?? DefaultMessage, innerException) { }
}
