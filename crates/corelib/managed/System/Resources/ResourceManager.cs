// Finds a resource for a culture: in its satellite assembly, in those of its parents, and last in the main assembly.
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Reflection;

namespace System.Resources;

public class ResourceManager
{
    public static readonly int MagicNumber = unchecked((int)0xBEEFCACE);
    public static readonly int HeaderVersionNumber = 1;

    protected string BaseNameField;
    protected Assembly MainAssembly;

    private const string Extension = ".resources";

    // By the name of a culture. Null for one that has been looked for and has no set of its own.
    private readonly Dictionary<string, ResourceSet> sets = [];
    private readonly Type setType;
    private readonly string folder;
    private readonly string prefix = "";
    private CultureInfo neutralCulture;
    private UltimateResourceFallbackLocation fallback;

    protected ResourceManager() => BaseNameField = "";

    public ResourceManager(string baseName, Assembly assembly) : this(baseName, assembly, null) { }

    public ResourceManager(string baseName, Assembly assembly, Type usingResourceSet)
    {
        BaseNameField = Throw.IfNull(baseName);
        MainAssembly = Throw.IfNull(assembly);
        if (usingResourceSet is not null && !typeof(ResourceSet).IsAssignableFrom(usingResourceSet))
            Throw.Argument("Type parameter must refer to a subclass of ResourceSet.", nameof(usingResourceSet));
        setType = usingResourceSet;
    }

    public ResourceManager(Type resourceSource) : this(Throw.IfNull(resourceSource).Name, resourceSource.Assembly) =>
        prefix = resourceSource.Namespace is { } space ? space + "." : "";

    private ResourceManager(string baseName, string folder, Type setType)
    {
        BaseNameField = baseName;
        this.folder = folder;
        this.setType = setType;
    }

    public virtual string BaseName => BaseNameField;
    public virtual bool IgnoreCase { get; set; }
    public virtual Type ResourceSetType => setType ?? typeof(ResourceSet);

    protected UltimateResourceFallbackLocation FallbackLocation
    {
        get => NeutralCulture is null ? default : fallback;
        set => fallback = NeutralCulture is null ? default : value;
    }

    // The culture whose resources are those of last resort.
    private CultureInfo NeutralCulture
    {
        get
        {
            if (neutralCulture is not null || MainAssembly is null)
                return neutralCulture ?? CultureInfo.InvariantCulture;
            fallback = MainAssembly.GetCustomAttribute<NeutralResourcesLanguageAttribute>()?.Location ?? default;
            return neutralCulture = GetNeutralResourcesLanguage(MainAssembly);
        }
    }

    public static ResourceManager CreateFileBasedResourceManager(
        string baseName, string resourceDir, Type usingResourceSet) =>
        new(Throw.IfNull(baseName), Throw.IfNull(resourceDir), usingResourceSet);

    public virtual string GetString(string name) => GetString(name, null);
    public virtual object GetObject(string name) => GetObject(name, null);
    public UnmanagedMemoryStream GetStream(string name) => GetStream(name, null);

    public virtual string GetString(string name, CultureInfo culture) =>
        (string)Find(name, culture, set => set.GetString(name, IgnoreCase));

    public virtual object GetObject(string name, CultureInfo culture) =>
        Find(name, culture, set => set.GetObject(name, IgnoreCase));

    public UnmanagedMemoryStream GetStream(string name, CultureInfo culture) => GetObject(name, culture) switch
    {
        null => null,
        UnmanagedMemoryStream stream => stream,
        _ => throw new InvalidOperationException($"Resource '{name}' was not a Stream - call GetObject instead."),
    };

    public virtual ResourceSet GetResourceSet(CultureInfo culture, bool createIfNotExists, bool tryParents) =>
        InternalGetResourceSet(Throw.IfNull(culture), createIfNotExists, tryParents);

    public virtual void ReleaseAllResources()
    {
        lock (sets)
        {
            foreach (ResourceSet set in sets.Values)
                set?.Close();
            sets.Clear();
        }
    }

    protected static CultureInfo GetNeutralResourcesLanguage(Assembly a)
    {
        try
        {
            return CultureInfo.GetCultureInfo(
                a.GetCustomAttribute<NeutralResourcesLanguageAttribute>()?.CultureName ?? "");
        }
        catch (CultureNotFoundException)
        {
            // With invariant globalization no culture has a name.
            return CultureInfo.InvariantCulture;
        }
    }

    protected static Version GetSatelliteContractVersion(Assembly a) =>
        Throw.IfNull(a).GetCustomAttribute<SatelliteContractVersionAttribute>() is { } contract
            ? new Version(contract.Version)
            : null;

    protected virtual string GetResourceFileName(CultureInfo culture) =>
        culture.Name.Length == 0 ? BaseNameField + Extension : $"{BaseNameField}.{culture.Name}{Extension}";

    protected virtual ResourceSet InternalGetResourceSet(CultureInfo culture, bool createIfNotExists, bool tryParents)
    {
        foreach (CultureInfo candidate in Fallbacks(culture))
        {
            ResourceSet set = OwnSet(candidate, createIfNotExists);
            if (set is not null || !tryParents)
                return set;
        }
        return createIfNotExists ? throw NoneFound() : null;
    }

    private object Find(string name, CultureInfo culture, Func<ResourceSet, object> read)
    {
        ArgumentNullException.ThrowIfNull(name);
        foreach (CultureInfo candidate in Fallbacks(culture ?? CultureInfo.CurrentUICulture))
        {
            if (InternalGetResourceSet(candidate, true, true) is { } set && read(set) is { } value)
                return value;
        }
        return null;
    }

    private IEnumerable<CultureInfo> Fallbacks(CultureInfo culture)
    {
        for (; culture.Name.Length > 0; culture = culture.Parent)
        {
            yield return culture;
            if (culture.Name == NeutralCulture.Name)
                yield break;
        }
        yield return CultureInfo.InvariantCulture;
    }

    private ResourceSet OwnSet(CultureInfo culture, bool creates)
    {
        lock (sets)
        {
            if (sets.TryGetValue(culture.Name, out ResourceSet known) || !creates)
                return known;
            Stream stream = Open(culture);
            return sets[culture.Name] = stream is null ? null
                : setType is null ? new ResourceSet(stream)
                : (ResourceSet)Activator.CreateInstance(setType, stream);
        }
    }

    private Stream Open(CultureInfo culture)
    {
        if (culture.Name.Length == 0 || culture.Name == NeutralCulture.Name)
            culture = FallbackLocation == UltimateResourceFallbackLocation.Satellite
                ? NeutralCulture
                : CultureInfo.InvariantCulture;
        string name = prefix + GetResourceFileName(culture);
        if (folder is not null)
            return Path.Combine(folder, name) is var path && File.Exists(path)
                ? new MemoryStream(File.ReadAllBytes(path))
                : null;
        Assembly home = culture.Name.Length == 0
            ? MainAssembly
            : (MainAssembly as RuntimeAssembly)?.FindSatellite(culture.Name);
        if (home is null)
            return null;
        string actual =
            Array.Find(home.GetManifestResourceNames(), each => each.Equals(name, StringComparison.OrdinalIgnoreCase));
        return home.GetManifestResourceStream(name) ?? (actual is null ? null : home.GetManifestResourceStream(actual));
    }

    private SystemException NoneFound()
    {
        if (FallbackLocation == UltimateResourceFallbackLocation.Satellite)
        {
            return new MissingSatelliteAssemblyException(
                $"The satellite assembly for fallback culture \"{NeutralCulture.Name}\" could not be found.",
                NeutralCulture.Name);
        }
        string place = folder ?? $"the assembly \"{MainAssembly?.GetName().Name}\"";
        return new MissingManifestResourceException(
            $"Could not find the resource \"{prefix}{BaseNameField}{Extension}\" in {place}.");
    }
}
