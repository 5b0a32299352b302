// The exceptions for operations that are refused.
using System.Reflection;
using System.Runtime.Serialization;

namespace System.Security;

[Serializable]
public class SecurityException : SystemException
{
    public SecurityException() : this(null, innerException: null) { }
    public SecurityException(string message) : this(message, innerException: null) { }
    public SecurityException(string message, Exception innerException)
        : base(message ?? "Security error.", innerException) => HResult = unchecked((int)0x8013150A);
    public SecurityException(string message, Type type) : this(message) => PermissionType = type;
    public SecurityException(string message, Type type, string state) : this(message, type) => PermissionState = state;
    protected SecurityException(SerializationInfo info, StreamingContext context) : base(info, context) { }

    public object Demanded { get; set; }
    public object DenySetInstance { get; set; }
    public AssemblyName FailedAssemblyInfo { get; set; }
    public string GrantedSet { get; set; }
    public MethodInfo Method { get; set; }
    public string PermissionState { get; set; }
    public Type PermissionType { get; set; }
    public object PermitOnlySetInstance { get; set; }
    public string RefusedSet { get; set; }
    public string Url { get; set; }
}

[Serializable]
public class VerificationException : SystemException
{
    public VerificationException() : this(null, null) { }
    public VerificationException(string message) : this(message, null) { }
    public VerificationException(string message, Exception innerException)
        : base(message ?? "Operation could destabilize the runtime.", innerException) => HResult = unchecked((int)0x8013150D);
    protected VerificationException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}
