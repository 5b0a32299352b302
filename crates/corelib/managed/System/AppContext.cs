// Named settings of the program. The guest sees none of the host's, so there are only those that it sets itself.
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.Versioning;
using System.Threading;

namespace System;

public static class AppContext
{
    private static Dictionary<string, object> data;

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
        using (Atomic.Enter()) return data?.GetValueOrDefault(name);
    }

    public static void SetData(string name, object data)
    {
        ArgumentNullException.ThrowIfNull(name);
        using (Atomic.Enter()) (AppContext.data ??= new())[name] = data;
    }

    public static void SetSwitch(string switchName, bool isEnabled) => SetData(switchName, isEnabled);

    public static bool TryGetSwitch(string switchName, out bool isEnabled) =>
        bool.TryParse(GetData(switchName)?.ToString(), out isEnabled);
}
