// A scope in which each assembly's name means one assembly, and the order in which a name is looked for.
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using System.Threading;

namespace System.Runtime.Loader;

public partial class AssemblyLoadContext
{
    private static AssemblyLoadContext defaultContext;
    private static AsyncLocal<AssemblyLoadContext> contextual;
    private static AssemblyLoadContext[] others = [];
    private static int made;

    private readonly int number;
    private Assembly[] loaded = [];
    private Func<AssemblyLoadContext, AssemblyName, Assembly> resolving;
    private bool isUnloaded;
    // In the stand-in of an unloaded context: that context, for as long as the program keeps it.
    private WeakReference original;

    public AssemblyLoadContext(string name, bool isCollectible = false)
    {
        Name = name;
        IsCollectible = isCollectible;
        using (Atomic.Enter())
        {
            number = ++made;
            others = [.. others, this];
        }
    }

    protected AssemblyLoadContext() : this(null, false) { }
    protected AssemblyLoadContext(bool isCollectible) : this(null, isCollectible) { }

    private AssemblyLoadContext(int number)
    {
        this.number = number;
        Name = "Default";
    }

    private AssemblyLoadContext(AssemblyLoadContext unloaded)
    {
        number = unloaded.number;
        loaded = unloaded.loaded;
        isUnloaded = true;
        original = new WeakReference(unloaded);
        Name = unloaded.Name;
        IsCollectible = true;
    }

    public event Action<AssemblyLoadContext> Unloading;

    public event Func<AssemblyLoadContext, AssemblyName, Assembly> Resolving
    {
        add
        {
            resolving += value;
            BindReferences();
        }
        remove => resolving -= value;
    }

    // Imports are linked by the host, so no native library is ever looked for.
    public event Func<Assembly, string, nint> ResolvingUnmanagedDll
    {
        add { }
        remove { }
    }

    public static AssemblyLoadContext Default
    {
        get
        {
            using (Atomic.Enter())
                return defaultContext ??= new AssemblyLoadContext(number: 0);
        }
    }

    public static IEnumerable<AssemblyLoadContext> All => [Default, .. others];
    public static AssemblyLoadContext CurrentContextualReflectionContext => contextual?.Value;

    public string Name { get; }
    public bool IsCollectible { get; }
    public IEnumerable<Assembly> Assemblies => IsDefault ? [.. Images.InDefaultContext(), .. loaded] : [.. loaded];

    internal AssemblyLoadContext Original => original?.Target as AssemblyLoadContext ?? this;

    private bool IsDefault => number == 0;

    public static AssemblyLoadContext GetLoadContext(Assembly assembly) => Throw.IfNull(assembly) switch
    {
        RuntimeAssembly loaded => loaded.Context,
        Reflection.Emit.RuntimeAssemblyBuilder built => built.Context,
        _ => null,
    };

    public static ContextualReflectionScope EnterContextualReflection(Assembly activating) => new(activating is null
        ? null
        : GetLoadContext(activating)
        ?? throw new ArgumentException("Object must be of type RuntimeAssembly.", nameof(activating)));

    public ContextualReflectionScope EnterContextualReflection() => new(this);
    public Assembly LoadFromAssemblyName(AssemblyName assemblyName) => Require(Throw.IfNull(assemblyName), null);

    public void Unload()
    {
        if (!IsCollectible)
            Throw.InvalidOperation("Cannot unload non-collectible AssemblyLoadContext.");
        if (isUnloaded)
            return;
        Unloading?.Invoke(this);
        using (Atomic.Enter())
        {
            isUnloaded = true;
            others = Array.FindAll(others, other => other != this);
        }
        // Programs wait for a weak reference to the context to die, so its assemblies, which stay, must let go of it.
        var standIn = new AssemblyLoadContext(this);
        foreach (Assembly assembly in loaded)
        {
            if (assembly is RuntimeAssembly read)
                read.Context = standIn;
            else if (assembly is Reflection.Emit.RuntimeAssemblyBuilder built)
                built.Context = standIn;
        }
    }

    // Code is translated when it is first called, so there is no profile to keep.
    public void SetProfileOptimizationRoot(string directoryPath) { }
    public void StartProfileOptimization(string profile) { }

    public override string ToString() =>
        $"\"{Name}\" {(IsDefault ? "System.Runtime.Loader.DefaultAssemblyLoadContext" : GetType())} #{number}";

    protected virtual Assembly Load(AssemblyName assemblyName) => null;
    protected virtual nint LoadUnmanagedDll(string unmanagedDllName) => 0;

    protected nint LoadUnmanagedDllFromPath(string unmanagedDllPath) =>
        InteropServices.NativeLibrary.Load(unmanagedDllPath);

    internal static AssemblyLoadContext For(Assembly requester) =>
        CurrentContextualReflectionContext ?? GetLoadContext(requester) ?? Default;

    internal static FileNotFoundException NotFound(AssemblyName name) => new(
        $"Could not load file or assembly '{name.FullName}'. The system cannot find the file specified.\n",
        name.FullName);

    internal Assembly Require(AssemblyName name, Assembly requester) =>
        Resolve(name, requester) ?? throw NotFound(name);

    internal Assembly Resolve(AssemblyName name, Assembly requester)
    {
        ArgumentException.ThrowIfNullOrEmpty(name.Name, "assemblyName.Name");
        return Find(name)
            ?? Load(name)
            ?? (IsDefault ? null : Default.Find(name) ?? Default.AskHandlers(name))
            ?? AskHandlers(name)
            ?? AppDomain.CurrentDomain.ResolveAssembly(name, requester)
            ?? LoadBeside(requester, name);
    }

    // For an assembly that `Assembly.LoadFrom` loaded, and for the satellites of any that came from a file.
    private Assembly LoadBeside(Assembly requester, AssemblyName name)
    {
        bool mayProbe = IsDefault || name.CultureName is [_, ..];
        if (!mayProbe || requester is not RuntimeAssembly { IsOfProgram: false, Location: [_, ..] location })
            return null;
        string path = Path.Combine(Path.GetDirectoryName(location), name.CultureName ?? "", name.Name + ".dll");
        return File.Exists(path) ? LoadFromAssemblyPath(path) : null;
    }

    private static bool Satisfies(AssemblyName found, AssemblyName wanted) =>
        AssemblyName.ReferenceMatchesDefinition(wanted, found)
        && string.Equals(found.CultureName, wanted.CultureName ?? "", StringComparison.OrdinalIgnoreCase)
        && !(wanted.Version > found.Version);

    private Assembly Find(AssemblyName name)
    {
        if (Array.Find(loaded, assembly => !assembly.IsDynamic && Satisfies(assembly.GetName(), name)) is { } own)
            return own;
        if (!IsDefault)
            return null;
        RuntimeAssembly found =
            Images.Open(name.CultureName is null or "" ? name.Name : name.CultureName + "/" + name.Name);
        return found is null || found.Image == Images.LibraryId || !(name.Version > found.GetName().Version)
            ? found
            : null;
    }

    private Assembly AskHandlers(AssemblyName name)
    {
        foreach (Func<AssemblyLoadContext, AssemblyName, Assembly> handler in
            Delegate.EnumerateInvocationList(resolving))
        {
            if (handler(this, name) is { } found)
                return found;
        }
        return null;
    }

    public struct ContextualReflectionScope : IDisposable
    {
        private readonly AssemblyLoadContext previous;
        private readonly bool isEntered;

        internal ContextualReflectionScope(AssemblyLoadContext entered)
        {
            previous = CurrentContextualReflectionContext;
            isEntered = true;
            (contextual ??= new()).Value = entered;
        }

        public readonly void Dispose()
        {
            if (isEntered)
                contextual.Value = previous;
        }
    }
}
