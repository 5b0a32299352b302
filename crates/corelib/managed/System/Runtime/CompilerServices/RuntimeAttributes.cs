// The attributes that are addressed to the runtime.
namespace System.Runtime.CompilerServices;

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct)]
public sealed class CreateNewOnMetadataUpdateAttribute : Attribute;

public enum LoadHint
{
    Default,
    Always,
    Sometimes,
}

[AttributeUsage(AttributeTargets.Assembly)]
public sealed class DefaultDependencyAttribute(LoadHint loadHintArgument) : Attribute
{
    public LoadHint LoadHint => loadHintArgument;
}

[AttributeUsage(AttributeTargets.Assembly, AllowMultiple = true)]
public sealed class DependencyAttribute(string dependentAssemblyArgument, LoadHint loadHintArgument) : Attribute
{
    public string DependentAssembly => dependentAssemblyArgument;
    public LoadHint LoadHint => loadHintArgument;
}

[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class DisablePrivateReflectionAttribute : Attribute;

[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class DisableRuntimeMarshallingAttribute : Attribute;

[AttributeUsage(AttributeTargets.All)]
public class DiscardableAttribute : Attribute;

[AttributeUsage(AttributeTargets.Field)]
public sealed class FixedAddressValueTypeAttribute : Attribute;

[AttributeUsage(AttributeTargets.Struct)]
public sealed class InlineArrayAttribute(int length) : Attribute
{
    public int Length => length;
}

[AttributeUsage(AttributeTargets.Assembly, AllowMultiple = true, Inherited = false)]
public sealed class InternalsVisibleToAttribute(string assemblyName) : Attribute
{
    public string AssemblyName => assemblyName;
    public bool AllInternalsVisible { get; set; } = true;
}

[AttributeUsage(AttributeTargets.All, Inherited = false)]
public sealed class MetadataUpdateDeletedAttribute : Attribute;

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct, Inherited = false)]
public class MetadataUpdateOriginalTypeAttribute(Type originalType) : Attribute
{
    public Type OriginalType => originalType;
}

[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class PreserveBaseOverridesAttribute : Attribute;

[AttributeUsage(AttributeTargets.Assembly)]
public sealed class ReferenceAssemblyAttribute : Attribute
{
    public ReferenceAssemblyAttribute() { }

    public ReferenceAssemblyAttribute(string description) => Description = description;

    public string Description { get; }
}

[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class RuntimeCompatibilityAttribute : Attribute
{
    public bool WrapNonExceptionThrows { get; set; }
}

[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class StringFreezingAttribute : Attribute;

[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Module)]
public sealed class SuppressIldasmAttribute : Attribute;

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Enum | AttributeTargets.Interface
    | AttributeTargets.Delegate, Inherited = false)]
public sealed class TypeForwardedFromAttribute(string assemblyFullName) : Attribute
{
    public string AssemblyFullName => assemblyFullName;
}

[AttributeUsage(AttributeTargets.Assembly, AllowMultiple = true, Inherited = false)]
public sealed class TypeForwardedToAttribute(Type destination) : Attribute
{
    public Type Destination => destination;
}

public enum UnsafeAccessorKind
{
    Constructor,
    Method,
    StaticMethod,
    Field,
    StaticField,
}

[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class UnsafeAccessorAttribute(UnsafeAccessorKind kind) : Attribute
{
    public UnsafeAccessorKind Kind => kind;
    public string Name { get; set; }
}

[AttributeUsage(AttributeTargets.Parameter | AttributeTargets.ReturnValue, Inherited = false)]
public sealed class UnsafeAccessorTypeAttribute(string typeName) : Attribute
{
    public string TypeName => typeName;
}

[AttributeUsage(AttributeTargets.Struct)]
public sealed class UnsafeValueTypeAttribute : Attribute;
