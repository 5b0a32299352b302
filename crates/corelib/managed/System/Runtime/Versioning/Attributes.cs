// The attributes that tell which frameworks and platforms code is meant for.
namespace System.Runtime.Versioning;

[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Module | AttributeTargets.Class | AttributeTargets.Struct
    | AttributeTargets.Enum | AttributeTargets.Constructor | AttributeTargets.Method | AttributeTargets.Property
    | AttributeTargets.Event | AttributeTargets.Interface | AttributeTargets.Delegate, Inherited = false)]
public sealed class ComponentGuaranteesAttribute(ComponentGuaranteesOptions guarantees) : Attribute
{
    public ComponentGuaranteesOptions Guarantees => guarantees;
}

[Flags]
public enum ComponentGuaranteesOptions
{
    None = 0,
    Exchange = 1,
    Stable = 2,
    SideBySide = 4,
}

public abstract class OSPlatformAttribute : Attribute
{
    private protected OSPlatformAttribute(string platformName) => PlatformName = platformName;

    public string PlatformName { get; }
}

[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Module | AttributeTargets.Class | AttributeTargets.Struct
    | AttributeTargets.Enum | AttributeTargets.Constructor | AttributeTargets.Method | AttributeTargets.Property
    | AttributeTargets.Field | AttributeTargets.Event | AttributeTargets.Interface, AllowMultiple = true,
    Inherited = false)]
public sealed class ObsoletedOSPlatformAttribute : OSPlatformAttribute
{
    public ObsoletedOSPlatformAttribute(string platformName) : base(platformName) { }

    public ObsoletedOSPlatformAttribute(string platformName, string message) : base(platformName) => Message = message;

    public string Message { get; }
    public string Url { get; set; }
}

[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Module | AttributeTargets.Class | AttributeTargets.Struct
    | AttributeTargets.Enum | AttributeTargets.Constructor | AttributeTargets.Method | AttributeTargets.Property
    | AttributeTargets.Field | AttributeTargets.Event | AttributeTargets.Interface | AttributeTargets.Delegate,
    Inherited = false)]
public sealed class RequiresPreviewFeaturesAttribute : Attribute
{
    public RequiresPreviewFeaturesAttribute() { }

    public RequiresPreviewFeaturesAttribute(string message) => Message = message;

    public string Message { get; }
    public string Url { get; set; }
}

[AttributeUsage(AttributeTargets.Constructor | AttributeTargets.Method | AttributeTargets.Property, Inherited = false)]
public sealed class ResourceConsumptionAttribute : Attribute
{
    public ResourceConsumptionAttribute(ResourceScope resourceScope) : this(resourceScope, resourceScope) { }

    public ResourceConsumptionAttribute(ResourceScope resourceScope, ResourceScope consumptionScope)
    {
        ResourceScope = resourceScope;
        ConsumptionScope = consumptionScope;
    }

    public ResourceScope ResourceScope { get; }
    public ResourceScope ConsumptionScope { get; }
}

[AttributeUsage(AttributeTargets.Constructor | AttributeTargets.Method | AttributeTargets.Property
    | AttributeTargets.Field, Inherited = false)]
public sealed class ResourceExposureAttribute(ResourceScope exposureLevel) : Attribute
{
    public ResourceScope ResourceExposureLevel => exposureLevel;
}

[Flags]
public enum ResourceScope
{
    None = 0,
    Machine = 1,
    Process = 2,
    AppDomain = 4,
    Library = 8,
    Private = 0x10,
    Assembly = 0x20,
}

[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Module | AttributeTargets.Class | AttributeTargets.Struct
    | AttributeTargets.Enum | AttributeTargets.Constructor | AttributeTargets.Method | AttributeTargets.Property
    | AttributeTargets.Field | AttributeTargets.Event | AttributeTargets.Interface, AllowMultiple = true,
    Inherited = false)]
public sealed class SupportedOSPlatformAttribute(string platformName) : OSPlatformAttribute(platformName);

[AttributeUsage(AttributeTargets.Method | AttributeTargets.Property | AttributeTargets.Field, AllowMultiple = true,
    Inherited = false)]
public sealed class SupportedOSPlatformGuardAttribute(string platformName) : OSPlatformAttribute(platformName);

[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class TargetFrameworkAttribute(string frameworkName) : Attribute
{
    public string FrameworkName => frameworkName;
    public string FrameworkDisplayName { get; set; }
}

[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class TargetPlatformAttribute(string platformName) : OSPlatformAttribute(platformName);

[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Module | AttributeTargets.Class | AttributeTargets.Struct
    | AttributeTargets.Enum | AttributeTargets.Constructor | AttributeTargets.Method | AttributeTargets.Property
    | AttributeTargets.Field | AttributeTargets.Event | AttributeTargets.Interface, AllowMultiple = true,
    Inherited = false)]
public sealed class UnsupportedOSPlatformAttribute : OSPlatformAttribute
{
    public UnsupportedOSPlatformAttribute(string platformName) : base(platformName) { }

    public UnsupportedOSPlatformAttribute(string platformName, string message) : base(platformName) =>
        Message = message;

    public string Message { get; }
}

[AttributeUsage(AttributeTargets.Method | AttributeTargets.Property | AttributeTargets.Field, AllowMultiple = true,
    Inherited = false)]
public sealed class UnsupportedOSPlatformGuardAttribute(string platformName) : OSPlatformAttribute(platformName);
