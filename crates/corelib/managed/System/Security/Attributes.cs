// The attributes of .NET Framework's code access security. Compilers still write them, and nothing acts on them.
namespace System.Security;

public enum PartialTrustVisibilityLevel { VisibleToAllHosts, NotVisibleByDefault }

public enum SecurityCriticalScope { Explicit, Everything }

public enum SecurityRuleSet : byte { None, Level1, Level2 }

[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class AllowPartiallyTrustedCallersAttribute : Attribute
{
    public PartialTrustVisibilityLevel PartialTrustVisibilityLevel { get; set; }
}

[AttributeUsage(AttributeTargets.All, Inherited = false)]
public sealed class SecurityCriticalAttribute(SecurityCriticalScope scope) : Attribute
{
    public SecurityCriticalAttribute() : this(SecurityCriticalScope.Explicit) { }

    public SecurityCriticalScope Scope => scope;
}

[AttributeUsage(AttributeTargets.Assembly)]
public sealed class SecurityRulesAttribute(SecurityRuleSet ruleSet) : Attribute
{
    public SecurityRuleSet RuleSet => ruleSet;
    public bool SkipVerificationInFullTrust { get; set; }
}

[AttributeUsage(AttributeTargets.All, Inherited = false)]
public sealed class SecuritySafeCriticalAttribute : Attribute;

[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class SecurityTransparentAttribute : Attribute;

[AttributeUsage(AttributeTargets.All, Inherited = false)]
public sealed class SecurityTreatAsSafeAttribute : Attribute;

[AttributeUsage(AttributeTargets.All, AllowMultiple = true, Inherited = false)]
public sealed class SuppressUnmanagedCodeSecurityAttribute : Attribute;

[AttributeUsage(AttributeTargets.Module, AllowMultiple = true, Inherited = false)]
public sealed class UnverifiableCodeAttribute : Attribute;
