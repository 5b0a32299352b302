// A loaded assembly, which is one image.
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Runtime.Loader;
using System.Security;

namespace System.Reflection;

// Without a `context`, it is one of the program's own or of the framework.
internal sealed class RuntimeAssembly(nint image, AssemblyLoadContext context = null, string location = null)
    : Assembly, IAttributeOwner
{
    // What .NET calls the assembly of its core types. Programs see it in the names of types.
    private const string LibraryName =
        "System.Private.CoreLib, Version=10.0.0.0, Culture=neutral, PublicKeyToken=7cec85d7bea7798e";

    // The names of the framework's assemblies that the library has been asked for by.
    private string[] aliases = [];

    // An assembly has one module, so there is never another to resolve.
    public override event ModuleResolveEventHandler ModuleResolve
    {
        add { }
        remove { }
    }

    public nint Image => image;
    public bool IsOfProgram => context is null;

    public AssemblyLoadContext Context
    {
        get => context?.Original ?? AssemblyLoadContext.Default;
        set => context = value;
    }

    public AttributeSet OwnAttributes => field ??= new AttributeSet(Row);
    public IAttributeOwner Ancestor => null;
    public override string FullName => field ??= image == Images.LibraryId ? LibraryName : GetName().FullName;
    public override string Location => location ?? Path.Combine(AppContext.BaseDirectory, GetName().Name + ".dll");
    public override string CodeBase => "file://" + Location;
    public override string ImageRuntimeVersion => "v4.0.30319";
    public override Module ManifestModule => field ??= new RuntimeModule(image, this);
    public override bool IsCollectible => context is { IsCollectible: true };
    public override bool ReflectionOnly => false;
    public override bool GlobalAssemblyCache => false;
    public override long HostContext => 0;
    public override SecurityRuleSet SecurityRuleSet => SecurityRuleSet.None;

    public override MethodInfo EntryPoint =>
        new MetadataRow(image, Images.EntryPoint(image)) is { Table: MetadataTable.MethodDef } row
            ? (MethodInfo)row.Resolve()
            : null;

    private MetadataRow Row => new(image, MetadataTable.Assembly, 1);

    public void AnswerTo(string alias)
    {
        if (Array.IndexOf(aliases, alias) < 0)
            aliases = [.. aliases, alias];
    }

    public override AssemblyName GetName(bool copiedName)
    {
        if (image == Images.LibraryId)
            return new AssemblyName(LibraryName);
        return Row.Exists ? AssemblyName.Read(Row) : new AssemblyName { Name = ManifestModule.ScopeName };
    }

    public override AssemblyName[] GetReferencedAssemblies() =>
        Array.ConvertAll(MetadataRow.AllOf(image, MetadataTable.AssemblyRef), AssemblyName.Read);

    public override Assembly GetSatelliteAssembly(CultureInfo culture) => GetSatelliteAssembly(culture, null);

    public override Assembly GetSatelliteAssembly(CultureInfo culture, Version version) =>
        FindSatellite(Throw.IfNull(culture).Name) ?? throw AssemblyLoadContext.NotFound(SatelliteName(culture.Name));

    public Assembly FindSatellite(string culture) =>
        (IsOfProgram ? Images.OpenSatellite(image, culture) : null) ?? Context.Resolve(SatelliteName(culture), this);

    public override Type[] GetTypes() => ManifestModule.GetTypes();
    public override Type[] GetExportedTypes() => ((RuntimeModule)ManifestModule).LoadTypes(type => type.IsVisible);

    public override Type GetType(string name, bool throwOnError, bool ignoreCase) =>
        TypeNameResolver.ResolveIn(this, name, throwOnError, ignoreCase);

    public override Type[] GetForwardedTypes()
    {
        var found = new List<Type>();
        foreach (MetadataRow row in MetadataRow.AllOf(image, MetadataTable.ExportedType))
        {
            if (row.Follow(Column.ExportHome).Table == MetadataTable.AssemblyRef)
                Add(GetType(row.Text(Column.ExportNamespace) + "." + row.Text(Column.ExportName), true));
        }
        return found.ToArray();

        void Add(Type type)
        {
            found.Add(type);
            Array.ForEach(type.GetNestedTypes(), Add);
        }
    }

    public override Module[] GetModules(bool getResourceModules) => [ManifestModule];
    public override Module[] GetLoadedModules(bool getResourceModules) => [ManifestModule];

    public override Module GetModule(string name) =>
        ManifestModule.ScopeName.Equals(Throw.IfNull(name), StringComparison.OrdinalIgnoreCase) ? ManifestModule : null;

    public override FileStream GetFile(string name) => GetModule(name) is null ? null : File.OpenRead(Location);
    public override FileStream[] GetFiles(bool getResourceModules) => [File.OpenRead(Location)];

    public override string[] GetManifestResourceNames() =>
        Array.ConvertAll(
            MetadataRow.AllOf(image, MetadataTable.ManifestResource), row => row.Text(Column.ResourceName));

    public override ManifestResourceInfo GetManifestResourceInfo(string resourceName) =>
        FindResource(resourceName).IsNull
            ? null
            : new ManifestResourceInfo(
                null, null, ResourceLocation.Embedded | ResourceLocation.ContainedInManifestFile);

    public override Stream GetManifestResourceStream(string name) => FindResource(name) is { IsNull: false } row
        ? new Resources.ArrayStream(Images.Resource(image, row.Value(Column.ResourceOffset)))
        : AppDomain.CurrentDomain.ResolveResource(name, this)?.GetManifestResourceStream(name);

    public override Stream GetManifestResourceStream(Type type, string name) =>
        GetManifestResourceStream(type?.Namespace is { } space ? space + "." + name : name);

    public override object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);
    public override bool IsDefined(Type attributeType, bool inherit) => this.HasAttribute(attributeType, false);
    public override IList<CustomAttributeData> GetCustomAttributesData() => OwnAttributes.Data();

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        this.CreateAttributes(attributeType, false);

    internal override Type FindType(string fullName, bool ignoreCase)
    {
        Type found = Images.TopLevelType(image, fullName);
        foreach (string alias in aliases)
            found ??= Images.FrameworkType(alias, fullName);
        return found is null && ignoreCase ? FindInAnyCase(fullName) : found;
    }

    private RuntimeType FindInAnyCase(string fullName)
    {
        foreach (MetadataRow row in MetadataRow.AllOf(image, MetadataTable.TypeDef))
        {
            string name = (row.Text(Column.TypeNamespace) + "." + row.Text(Column.TypeName)).TrimStart('.');
            if (name.Equals(fullName, StringComparison.OrdinalIgnoreCase)
                && Images.TopLevelType(image, name) is { } type)
                return type;
        }
        return null;
    }

    private MetadataRow FindResource(string name)
    {
        ArgumentException.ThrowIfNullOrEmpty(name);
        return Array.Find(MetadataRow.AllOf(image, MetadataTable.ManifestResource), row =>
            row.Text(Column.ResourceName) == name && row.Follow(Column.ResourceHome).IsNull);
    }

    private AssemblyName SatelliteName(string culture)
    {
        AssemblyName name = GetName();
        name.Name += ".resources";
        name.CultureName = culture;
        return name;
    }
}
