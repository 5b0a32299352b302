// The attributes of constrained execution regions, which .NET no longer acts on.
namespace System.Runtime.ConstrainedExecution;

public enum Cer
{
    None,
    MayFail,
    Success,
}

public enum Consistency
{
    MayCorruptProcess,
    MayCorruptAppDomain,
    MayCorruptInstance,
    WillNotCorruptState,
}

[AttributeUsage(AttributeTargets.Constructor | AttributeTargets.Method, Inherited = false)]
public sealed class PrePrepareMethodAttribute : Attribute;

[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Class | AttributeTargets.Struct
    | AttributeTargets.Constructor | AttributeTargets.Method | AttributeTargets.Interface, Inherited = false)]
public sealed class ReliabilityContractAttribute(Consistency consistencyGuarantee, Cer cer) : Attribute
{
    public Consistency ConsistencyGuarantee => consistencyGuarantee;
    public Cer Cer => cer;
}
