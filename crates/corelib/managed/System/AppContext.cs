// Named settings of the program: those in its runtimeconfig.json, and those that it sets itself.
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.Versioning;
using System.Threading;

namespace System;

public static class AppContext
{
    private static Dictionary<string, object> data;

    private static Dictionary<string, object> Data => data ??= ReadSettings();

    private static Dictionary<string, object> ReadSettings()
    {
        Dictionary<string, object> settings = [];
        string[] texts = HostSettings();
        for (int i = 0; i < texts.Length; i += 2)
            settings[texts[i]] = texts[i + 1];
        return settings;
    }

    /// Each name is followed by its value.
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string[] HostSettings();

    public static string BaseDirectory => GetData("APP_CONTEXT_BASE_DIRECTORY") as string ?? ProgramDirectory();

    private static string ProgramDirectory()
    {
        string program = Environment.GetCommandLineArgs() is [[_, ..] path, ..] ? path : "./";
        return IO.Path.GetDirectoryName(IO.Path.GetFullPath(program))?.TrimEnd('/') + "/";
    }

    public static string TargetFrameworkName =>
        Assembly.GetEntryAssembly()?.GetCustomAttribute<TargetFrameworkAttribute>()?.FrameworkName;

    public static object GetData(string name)
    {
        ArgumentNullException.ThrowIfNull(name);
        using (Atomic.Enter()) return Data.GetValueOrDefault(name);
    }

    public static void SetData(string name, object data)
    {
        ArgumentNullException.ThrowIfNull(name);
        using (Atomic.Enter()) Data[name] = data;
    }

    public static void SetSwitch(string switchName, bool isEnabled) => SetData(switchName, isEnabled);

    public static bool TryGetSwitch(string switchName, out bool isEnabled) =>
        bool.TryParse(GetData(switchName)?.ToString(), out isEnabled);
}
