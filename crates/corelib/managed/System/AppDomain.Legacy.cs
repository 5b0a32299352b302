// What is left of the days of several domains: ways to load and run code, and settings that have no effect.
using System.Configuration.Assemblies;
using System.Globalization;
using System.Reflection;
using System.Runtime.Remoting;
using System.Security;
using System.Security.Permissions;
using System.Security.Principal;

namespace System;

public sealed partial class AppDomain
{
    // Neither can happen, since the one domain is never unloaded and nothing is loaded only to be looked at.
    public event EventHandler DomainUnload
    {
        add { }
        remove { }
    }

    public event ResolveEventHandler ReflectionOnlyAssemblyResolve
    {
        add { }
        remove { }
    }

    public static bool MonitoringIsEnabled
    {
        get => true;
        set => _ = value ? value : throw new ArgumentException("Argument must be true.");
    }

    public static long MonitoringSurvivedProcessMemorySize => GC.GetTotalMemory(false);
    public long MonitoringSurvivedMemorySize => MonitoringSurvivedProcessMemorySize;
    public long MonitoringTotalAllocatedMemorySize => GC.GetTotalAllocatedBytes();
    public TimeSpan MonitoringTotalProcessorTime => Environment.CpuUsage.TotalTime;
    public AppDomainSetup SetupInformation => new();
    public PermissionSet PermissionSet => new(PermissionState.Unrestricted);
    public string RelativeSearchPath => null;
    public string DynamicDirectory => null;
    public bool IsFullyTrusted => true;
    public bool IsHomogenous => true;
    public bool ShadowCopyFiles => false;

    public static AppDomain CreateDomain(string friendlyName) => throw NoOtherDomains();
    public static void Unload(AppDomain domain) => throw new CannotUnloadAppDomainException(NoOtherDomains().Message);
    public static int GetCurrentThreadId() => Environment.CurrentManagedThreadId;

    public bool IsDefaultAppDomain() => true;
    public bool IsFinalizingForUnload() => false;
    public string ApplyPolicy(string assemblyName) => Reflection.Emit.Names.Require(assemblyName);
    public Assembly[] ReflectionOnlyGetAssemblies() => [];
    public void AppendPrivatePath(string path) { }
    public void ClearPrivatePath() { }
    public void ClearShadowCopyPath() { }
    public void SetCachePath(string path) { }
    public void SetDynamicBase(string path) { }
    public void SetShadowCopyFiles() { }
    public void SetShadowCopyPath(string path) { }

    public void SetPrincipalPolicy(PrincipalPolicy policy) =>
        _ = policy == PrincipalPolicy.NoPrincipal ? policy : throw NoPrincipals();

    public void SetThreadPrincipal(IPrincipal principal) => throw NoPrincipals();

    public Assembly Load(byte[] rawAssembly) => Assembly.Load(rawAssembly);
    public Assembly Load(byte[] rawAssembly, byte[] rawSymbolStore) => Assembly.Load(rawAssembly, rawSymbolStore);
    public int ExecuteAssembly(string assemblyFile) => ExecuteAssembly(assemblyFile, null);
    public int ExecuteAssembly(string assemblyFile, string[] args) => Execute(Assembly.LoadFrom(assemblyFile), args);
    public int ExecuteAssemblyByName(string assemblyName) => ExecuteAssemblyByName(assemblyName, null);
    public int ExecuteAssemblyByName(string assemblyName, params string[] args) => Execute(Load(assemblyName), args);

    public int ExecuteAssemblyByName(AssemblyName assemblyName, params string[] args) =>
        Execute(Load(assemblyName), args);

    public int ExecuteAssembly(
        string assemblyFile, string[] args, byte[] hashValue, AssemblyHashAlgorithm hashAlgorithm) =>
        throw new PlatformNotSupportedException("Code Access Security is not supported on this platform.");

    public ObjectHandle CreateInstance(string assemblyName, string typeName) =>
        Activator.CreateInstance(assemblyName, typeName);

    public ObjectHandle CreateInstance(string assemblyName, string typeName, object[] activationAttributes) =>
        Activator.CreateInstance(assemblyName, typeName, activationAttributes);

    public ObjectHandle CreateInstance(
        string assemblyName, string typeName, bool ignoreCase, BindingFlags bindingAttr, Binder binder, object[] args,
        CultureInfo culture, object[] activationAttributes) =>
        Activator.CreateInstance(
            assemblyName, typeName, ignoreCase, bindingAttr, binder, args, culture, activationAttributes);

    public object CreateInstanceAndUnwrap(string assemblyName, string typeName) =>
        Activator.CreateInstance(assemblyName, typeName)?.Unwrap();

    public object CreateInstanceAndUnwrap(string assemblyName, string typeName, object[] activationAttributes) =>
        Activator.CreateInstance(assemblyName, typeName, activationAttributes)?.Unwrap();

    public object CreateInstanceAndUnwrap(
        string assemblyName, string typeName, bool ignoreCase, BindingFlags bindingAttr, Binder binder, object[] args,
        CultureInfo culture, object[] activationAttributes) =>
        Activator.CreateInstance(
            assemblyName, typeName, ignoreCase, bindingAttr, binder, args, culture, activationAttributes)?.Unwrap();

    public ObjectHandle CreateInstanceFrom(string assemblyFile, string typeName) =>
        Activator.CreateInstanceFrom(assemblyFile, typeName);

    public ObjectHandle CreateInstanceFrom(string assemblyFile, string typeName, object[] activationAttributes) =>
        Activator.CreateInstanceFrom(assemblyFile, typeName, activationAttributes);

    public ObjectHandle CreateInstanceFrom(
        string assemblyFile, string typeName, bool ignoreCase, BindingFlags bindingAttr, Binder binder, object[] args,
        CultureInfo culture, object[] activationAttributes) =>
        Activator.CreateInstanceFrom(
            assemblyFile, typeName, ignoreCase, bindingAttr, binder, args, culture, activationAttributes);

    public object CreateInstanceFromAndUnwrap(string assemblyFile, string typeName) =>
        Activator.CreateInstanceFrom(assemblyFile, typeName)?.Unwrap();

    public object CreateInstanceFromAndUnwrap(string assemblyFile, string typeName, object[] activationAttributes) =>
        Activator.CreateInstanceFrom(assemblyFile, typeName, activationAttributes)?.Unwrap();

    public object CreateInstanceFromAndUnwrap(
        string assemblyFile, string typeName, bool ignoreCase, BindingFlags bindingAttr, Binder binder, object[] args,
        CultureInfo culture, object[] activationAttributes) =>
        Activator.CreateInstanceFrom(
            assemblyFile, typeName, ignoreCase, bindingAttr, binder, args, culture, activationAttributes)?.Unwrap();

    private static int Execute(Assembly assembly, string[] args)
    {
        MethodInfo main = assembly.EntryPoint
            ?? throw new MissingMethodException($"Entry point not found in assembly '{assembly}'.");
        object[] arguments = main.GetParameters().Length > 0 ? [args ?? []] : null;
        return main.Invoke(null, BindingFlags.DoNotWrapExceptions, null, arguments, null) as int? ?? 0;
    }

    private static PlatformNotSupportedException NoOtherDomains() =>
        new("Secondary AppDomains are not supported on this platform.");

    private static PlatformNotSupportedException NoPrincipals() =>
        new("Default principals are not available in the sandbox.");
}

public sealed class AppDomainSetup
{
    internal AppDomainSetup() { }

    public string ApplicationBase => AppContext.BaseDirectory;
    public string TargetFrameworkName => AppContext.TargetFrameworkName;
}
