// Attributes that tell tools and compilers about members.
namespace System.Reflection;

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Interface)]
public sealed class DefaultMemberAttribute(string memberName) : Attribute
{
    public string MemberName => memberName;
}

[AttributeUsage(
    AttributeTargets.All & ~(AttributeTargets.Module | AttributeTargets.Constructor | AttributeTargets.ReturnValue
        | AttributeTargets.GenericParameter),
    AllowMultiple = true,
    Inherited = false)]
public sealed class ObfuscationAttribute : Attribute
{
    public bool ApplyToMembers { get; set; } = true;
    public bool Exclude { get; set; } = true;
    public string Feature { get; set; } = "all";
    public bool StripAfterObfuscation { get; set; } = true;
}
