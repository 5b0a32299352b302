// Declarative security, which compilers write for unsafe code. As on .NET, nothing acts on it.
namespace System.Security.Permissions;

public enum PermissionState { None, Unrestricted }

public enum SecurityAction
{
    Demand = 2, Assert, Deny, PermitOnly, LinkDemand, InheritanceDemand, RequestMinimum, RequestOptional, RequestRefuse,
}

[Flags]
public enum SecurityPermissionFlag
{
    NoFlags = 0,
    Assertion = 0x1,
    UnmanagedCode = 0x2,
    SkipVerification = 0x4,
    Execution = 0x8,
    ControlThread = 0x10,
    ControlEvidence = 0x20,
    ControlPolicy = 0x40,
    SerializationFormatter = 0x80,
    ControlDomainPolicy = 0x100,
    ControlPrincipal = 0x200,
    ControlAppDomain = 0x400,
    RemotingConfiguration = 0x800,
    Infrastructure = 0x1000,
    BindingRedirects = 0x2000,
    AllFlags = 0x3FFF,
}

[AttributeUsage(AttributeTargets.All, AllowMultiple = true, Inherited = false)]
public abstract class SecurityAttribute(SecurityAction action) : Attribute
{
    public SecurityAction Action { get; set; } = action;
    public bool Unrestricted { get; set; }

    public abstract IPermission CreatePermission();
}

[AttributeUsage(AttributeTargets.All, AllowMultiple = true, Inherited = false)]
public abstract class CodeAccessSecurityAttribute(SecurityAction action) : SecurityAttribute(action);

[AttributeUsage(AttributeTargets.All, AllowMultiple = true, Inherited = false)]
public sealed class SecurityPermissionAttribute(SecurityAction action) : CodeAccessSecurityAttribute(action)
{
    public SecurityPermissionFlag Flags { get; set; }
    public bool Assertion { get; set; }
    public bool UnmanagedCode { get; set; }
    public bool SkipVerification { get; set; }
    public bool Execution { get; set; }
    public bool ControlThread { get; set; }
    public bool ControlEvidence { get; set; }
    public bool ControlPolicy { get; set; }
    public bool SerializationFormatter { get; set; }
    public bool ControlDomainPolicy { get; set; }
    public bool ControlPrincipal { get; set; }
    public bool ControlAppDomain { get; set; }
    public bool RemotingConfiguration { get; set; }
    public bool Infrastructure { get; set; }
    public bool BindingRedirects { get; set; }

    public override IPermission CreatePermission() => null;
}
