// The one application domain: its assemblies, and the events of loading and of the program's end.
using System.Reflection;
using System.Runtime.ExceptionServices;
using System.Runtime.Loader;

namespace System;

public sealed partial class AppDomain : MarshalByRefObject
{
    private static AppDomain current;

    private ResolveEventHandler assemblyResolve;
    private Exception lastUnhandled;

    private AppDomain() => Environment.exitHandler += () => ProcessExit?.Invoke(this, EventArgs.Empty);

    public event EventHandler ProcessExit;
    public event UnhandledExceptionEventHandler UnhandledException;

    public event EventHandler<FirstChanceExceptionEventArgs> FirstChanceException
    {
        add => FirstChance.Thrown += value;
        remove => FirstChance.Thrown -= value;
    }

    public event AssemblyLoadEventHandler AssemblyLoad;
    public event ResolveEventHandler TypeResolve;
    public event ResolveEventHandler ResourceResolve;

    public event ResolveEventHandler AssemblyResolve
    {
        add
        {
            assemblyResolve += value;
            AssemblyLoadContext.BindReferences();
        }
        remove => assemblyResolve -= value;
    }

    public static AppDomain CurrentDomain => current ??= new AppDomain();
    public string FriendlyName => Assembly.GetEntryAssembly()?.GetName().Name ?? "DefaultDomain";
    public string BaseDirectory => AppContext.BaseDirectory;
    public int Id => 1;

    public Assembly[] GetAssemblies() =>
        [.. Linq.Enumerable.SelectMany(AssemblyLoadContext.All, context => context.Assemblies)];

    public Assembly Load(AssemblyName assemblyRef) => Assembly.Load(assemblyRef);
    public Assembly Load(string assemblyString) => Assembly.Load(assemblyString);
    public object GetData(string name) => AppContext.GetData(name);
    public void SetData(string name, object data) => AppContext.SetData(name, data);
    public bool? IsCompatibilitySwitchSet(string value) => AppContext.TryGetSwitch(value, out bool isOn) ? isOn : null;
    public override string ToString() => $"Name: {FriendlyName}\nThere are no context policies.";

    // A thread reports its own exception, and then the end of the program comes to the same one. Gives false, for a
    // filter that catches nothing.
    internal static bool ReportUnhandled(Exception exception)
    {
        if (current?.UnhandledException is { } handlers && current.lastUnhandled != exception)
        {
            current.lastUnhandled = exception;
            handlers(current, new UnhandledExceptionEventArgs(exception, true));
        }
        return false;
    }

    internal static void ReportLoad(Assembly assembly) =>
        current?.AssemblyLoad?.Invoke(current, new AssemblyLoadEventArgs(assembly));

    internal Assembly ResolveAssembly(AssemblyName name, Assembly requester) =>
        Ask(assemblyResolve, name.FullName, requester);

    internal Assembly ResolveType(string name, Assembly requester) => Ask(TypeResolve, name, requester);

    internal Assembly ResolveResource(string name, Assembly requester) =>
        Ask(ResourceResolve, name, requester) is { } found && found.GetManifestResourceInfo(name) is not null
            ? found
            : null;

    private Assembly Ask(ResolveEventHandler handlers, string name, Assembly requester)
    {
        foreach (ResolveEventHandler handler in Delegate.EnumerateInvocationList(handlers))
        {
            if (handler(this, new ResolveEventArgs(name, requester)) is { } found)
                return found;
        }
        return null;
    }
}

public delegate void UnhandledExceptionEventHandler(object sender, UnhandledExceptionEventArgs e);
public delegate void AssemblyLoadEventHandler(object sender, AssemblyLoadEventArgs args);
public delegate Assembly ResolveEventHandler(object sender, ResolveEventArgs args);

public class UnhandledExceptionEventArgs(object exception, bool isTerminating) : EventArgs
{
    public object ExceptionObject => exception;
    public bool IsTerminating => isTerminating;
}

public class AssemblyLoadEventArgs(Assembly loadedAssembly) : EventArgs
{
    public Assembly LoadedAssembly => loadedAssembly;
}

public class ResolveEventArgs(string name, Assembly requestingAssembly) : EventArgs
{
    public ResolveEventArgs(string name) : this(name, null) { }

    public string Name => name;
    public Assembly RequestingAssembly => requestingAssembly;
}
