// What an assembly says of its satellites, and what is thrown when resources are missing.
using System.Runtime.Serialization;

namespace System.Resources;

public enum UltimateResourceFallbackLocation { MainAssembly, Satellite }

[AttributeUsage(AttributeTargets.Assembly)]
public sealed class NeutralResourcesLanguageAttribute(string cultureName, UltimateResourceFallbackLocation location)
    : Attribute
{
    public NeutralResourcesLanguageAttribute(string cultureName) : this(cultureName, default) { }

    public string CultureName { get; } = Throw.IfNull(cultureName);
    public UltimateResourceFallbackLocation Location => location;
}

[AttributeUsage(AttributeTargets.Assembly)]
public sealed class SatelliteContractVersionAttribute(string version) : Attribute
{
    public string Version { get; } = Throw.IfNull(version);
}

[Serializable]
public class MissingManifestResourceException : SystemException
{
    public MissingManifestResourceException() : this(null, null) { }
    public MissingManifestResourceException(string message) : this(message, null) { }

    public MissingManifestResourceException(string message, Exception inner)
        : base(message ?? "Unable to find manifest resource.", inner) => HResult = unchecked((int)0x80131532);

    protected MissingManifestResourceException(SerializationInfo info, StreamingContext context)
        : base(info, context) { }
}

[Serializable]
public class MissingSatelliteAssemblyException : SystemException
{
    public MissingSatelliteAssemblyException() : this(null, (Exception)null) { }
    public MissingSatelliteAssemblyException(string message) : this(message, (Exception)null) { }

    public MissingSatelliteAssemblyException(string message, string cultureName) : this(message) =>
        CultureName = cultureName;

    public MissingSatelliteAssemblyException(string message, Exception inner)
        : base(
            message ?? "Resource lookup fell back to the ultimate fallback resources in a satellite assembly, but that "
            + "satellite either was not found or could not be loaded.", inner) => HResult = unchecked((int)0x80131536);

    protected MissingSatelliteAssemblyException(SerializationInfo info, StreamingContext context)
        : base(info, context) { }

    public string CultureName { get; }
}
