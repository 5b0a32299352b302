// The exception for a failure outside the guest, in a host function.
using System.Runtime.Serialization;

namespace System.Runtime.InteropServices;

[Serializable]
public class ExternalException : SystemException
{
    public ExternalException() : this(null, null) { }
    public ExternalException(string message) : this(message, null) { }
    public ExternalException(string message, int errorCode) : this(message) => HResult = errorCode;

    public ExternalException(string message, Exception inner)
        : base(message ?? "External component has thrown an exception.", inner) => HResult = unchecked((int)0x80004005);

    public virtual int ErrorCode => HResult;

    protected ExternalException(SerializationInfo info, StreamingContext context) : base(info, context) { }

    // The code follows the name of the type.
    public override string ToString() => base.ToString().Insert(GetType().ToString().Length, $" (0x{HResult:X8})");
}
