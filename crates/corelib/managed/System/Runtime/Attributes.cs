// The attributes that guided ahead-of-time compilers of the .NET Framework.
namespace System.Runtime;

[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class AssemblyTargetedPatchBandAttribute(string targetedPatchBand) : Attribute
{
    public string TargetedPatchBand => targetedPatchBand;
}

[AttributeUsage(AttributeTargets.Constructor | AttributeTargets.Method, Inherited = false)]
public sealed class TargetedPatchingOptOutAttribute(string reason) : Attribute
{
    public string Reason => reason;
}
