// The attributes that the tools for code contracts read.
namespace System.Diagnostics.Contracts;

[AttributeUsage(AttributeTargets.Method)]
public sealed class ContractAbbreviatorAttribute : Attribute;

[AttributeUsage(AttributeTargets.Method)]
public sealed class ContractArgumentValidatorAttribute : Attribute;

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Interface | AttributeTargets.Delegate, Inherited = false)]
public sealed class ContractClassAttribute(Type typeContainingContracts) : Attribute
{
    public Type TypeContainingContracts => typeContainingContracts;
}

[AttributeUsage(AttributeTargets.Class, Inherited = false)]
public sealed class ContractClassForAttribute(Type typeContractsAreFor) : Attribute
{
    public Type TypeContractsAreFor => typeContractsAreFor;
}

[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class ContractInvariantMethodAttribute : Attribute;

[AttributeUsage(AttributeTargets.All, AllowMultiple = true, Inherited = false)]
public sealed class ContractOptionAttribute : Attribute
{
    public ContractOptionAttribute(string category, string setting, bool enabled)
    {
        Category = category;
        Setting = setting;
        Enabled = enabled;
    }

    public ContractOptionAttribute(string category, string setting, string value)
    {
        Category = category;
        Setting = setting;
        Value = value;
    }

    public string Category { get; }
    public string Setting { get; }
    public bool Enabled { get; }
    public string Value { get; }
}

[AttributeUsage(AttributeTargets.Field)]
public sealed class ContractPublicPropertyNameAttribute(string name) : Attribute
{
    public string Name => name;
}

[AttributeUsage(AttributeTargets.Assembly)]
public sealed class ContractReferenceAssemblyAttribute : Attribute;

[AttributeUsage(AttributeTargets.Method | AttributeTargets.Property)]
public sealed class ContractRuntimeIgnoredAttribute : Attribute;

[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Class | AttributeTargets.Struct
    | AttributeTargets.Constructor | AttributeTargets.Method | AttributeTargets.Property)]
public sealed class ContractVerificationAttribute(bool value) : Attribute
{
    public bool Value => value;
}

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Constructor | AttributeTargets.Method
    | AttributeTargets.Property | AttributeTargets.Event | AttributeTargets.Parameter | AttributeTargets.Delegate)]
public sealed class PureAttribute : Attribute;
