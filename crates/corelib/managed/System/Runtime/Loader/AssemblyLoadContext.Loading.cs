// Loads assemblies from bytes and files, and binds their references.
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using System.Threading;

namespace System.Runtime.Loader;

public partial class AssemblyLoadContext
{
    // The `AssemblyRef` rows of loaded assemblies that nothing has been found for yet, by the name that they ask for.
    private static Dictionary<string, List<MetadataRow>> Unbound => field ??= new(StringComparer.OrdinalIgnoreCase);

    public static AssemblyName GetAssemblyName(string assemblyPath) => NameIn(File.ReadAllBytes(assemblyPath));

    public Assembly LoadFromStream(Stream assembly) => LoadFromStream(assembly, null);

    public Assembly LoadFromNativeImagePath(string nativeImagePath, string assemblyPath) =>
        LoadFromAssemblyPath(assemblyPath ?? nativeImagePath);

    public Assembly LoadFromStream(Stream assembly, Stream assemblySymbols)
    {
        var bytes = new MemoryStream();
        Throw.IfNull(assembly).CopyTo(bytes);
        return LoadImage(bytes.ToArray(), "");
    }

    public Assembly LoadFromAssemblyPath(string assemblyPath)
    {
        if (!Path.IsPathFullyQualified(Throw.IfNull(assemblyPath)))
            Throw.Argument($"Path \"{assemblyPath}\" is not an absolute path.", nameof(assemblyPath));
        return Array.Find(loaded, assembly => assembly.Location == assemblyPath)
            ?? LoadImage(File.ReadAllBytes(assemblyPath), assemblyPath);
    }

    internal Assembly LoadImage(byte[] bytes, string location)
    {
        if (isUnloaded)
            Throw.InvalidOperation("AssemblyLoadContext is unloading or was already unloaded.");
        RuntimeAssembly assembly = OpenImage(bytes, location);
        if (FindNamesake(assembly.GetName()) is { } earlier)
        {
            bool isSame = earlier.ManifestModule.ModuleVersionId == assembly.ManifestModule.ModuleVersionId;
            return isSame
                ? earlier
                : throw new FileLoadException("Assembly with same name is already loaded", assembly.FullName);
        }
        Add(assembly);
        BindWaiting(assembly.GetName().Name, asksHandlers: false);
        foreach (MetadataRow reference in MetadataRow.AllOf(assembly.Image, MetadataTable.AssemblyRef))
            BindOrKeep(reference, asksHandlers: true);
        CompilerServices.RuntimeHelpers.RunModuleConstructor(assembly.ManifestModule.ModuleHandle);
        return assembly;
    }

    internal void Add(Assembly assembly)
    {
        using (Atomic.Enter())
            loaded = [.. loaded, assembly];
        AppDomain.ReportLoad(assembly);
    }

    // The VM cannot call handlers when it meets a reference, so they are asked beforehand: when its assembly is loaded,
    // and again when a handler is added.
    internal static void BindReferences()
    {
        string[] names;
        using (Atomic.Enter())
            names = [.. Unbound.Keys];
        foreach (string name in names)
            BindWaiting(name, asksHandlers: true);
    }

    private static void BindWaiting(string name, bool asksHandlers)
    {
        List<MetadataRow> waiting;
        using (Atomic.Enter())
            Unbound.Remove(name, out waiting);
        waiting?.ForEach(reference => BindOrKeep(reference, asksHandlers));
    }

    private static void BindOrKeep(MetadataRow reference, bool asksHandlers)
    {
        if (TryBind(reference, asksHandlers))
            return;
        string name = AssemblyName.Read(reference).Name;
        using (Atomic.Enter())
        {
            Unbound.TryAdd(name, []);
            Unbound[name].Add(reference);
        }
    }

    private static bool TryBind(MetadataRow reference, bool asksHandlers)
    {
        var requester = (RuntimeAssembly)Images.ModuleOf(reference.Image).Assembly;
        AssemblyName name = AssemblyName.Read(reference);
        Assembly found;
        try
        {
            found = asksHandlers ? requester.Context.Resolve(name, requester) : requester.Context.Find(name);
        }
        catch (IOException)
        {
            // Only the code that uses the assembly fails.
            return false;
        }
        // The loader finds the program's own assemblies and the framework by their names.
        return found is RuntimeAssembly target
            && ((target.IsOfProgram && AssemblyName.ReferenceMatchesDefinition(name, target.GetName()))
                || target.Image == Images.LibraryId
                || Images.Bind(reference.Image, reference.Number, target.Image));
    }

    private static AssemblyName NameIn(byte[] bytes) => Default.OpenImage(bytes, "").GetName();

    private RuntimeAssembly OpenImage(byte[] bytes, string location)
    {
        var assembly = new RuntimeAssembly(Images.Reserve(), this, location);
        Images.Open(assembly.Image, bytes, assembly.ManifestModule);
        return assembly;
    }

    private Assembly FindNamesake(AssemblyName name) =>
        Find(new AssemblyName { Name = name.Name, CultureName = name.CultureName }) is RuntimeAssembly found
        && found.Image != Images.LibraryId ? found : null;
}

// Finds the dependencies of a plugin, which its build has copied beside it.
public sealed class AssemblyDependencyResolver(string componentAssemblyPath)
{
    private readonly string folder = File.Exists(Throw.IfNull(componentAssemblyPath))
        ? Path.GetDirectoryName(Path.GetFullPath(componentAssemblyPath))
        : throw new InvalidOperationException(
            $"Dependency resolution failed for component {componentAssemblyPath}: it was not found.");

    public string ResolveAssemblyToPath(AssemblyName assemblyName) =>
        Existing(Path.Combine(folder, Throw.IfNull(assemblyName).CultureName ?? "", assemblyName.Name + ".dll"));

    public string ResolveUnmanagedDllToPath(string unmanagedDllName) =>
        Existing(Path.Combine(folder, unmanagedDllName));

    private static string Existing(string path) => File.Exists(path) ? path : null;
}
