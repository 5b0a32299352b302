// The guest's view of its process. It sees nothing of the host's: variables start empty, and there is one thread.
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace System;

public static class Environment
{
    internal static Action exitHandler;
    private static Dictionary<string, string> variables;

    public static int ExitCode { get; set; }
    public static string NewLine => "\n";
    public static int CurrentManagedThreadId => 1;
    public static int ProcessorCount => 1;
    public static bool Is64BitProcess => true;
    public static bool Is64BitOperatingSystem => true;
    public static bool HasShutdownStarted => false;
    public static int SystemPageSize => 4096;
    public static Version Version => new(10, 0, 0);
    public static OperatingSystem OSVersion => new();
    public static int TickCount => (int)TickCount64;
    public static long TickCount64 => Stopwatch.GetTimestamp() / (Stopwatch.Frequency / 1000);
    public static bool UserInteractive => true;
    public static string StackTrace => new StackTrace().ToString().TrimEnd('\n');
    public static long WorkingSet => GC.GetTotalMemory(false);
    public static string CommandLine => string.Join(' ', Array.ConvertAll(GetCommandLineArgs(), word => word.Contains(' ') ? '"' + word + '"' : word));

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string[] GetCommandLineArgs();

    public static string GetEnvironmentVariable(string variable)
    {
        ArgumentNullException.ThrowIfNull(variable);
        return variables != null && variables.TryGetValue(variable, out string value) ? value : null;
    }

    public static IDictionary GetEnvironmentVariables() => new Hashtable(variables ?? new());

    public static void SetEnvironmentVariable(string variable, string value)
    {
        ArgumentException.ThrowIfNullOrEmpty(variable);
        if (value == null) variables?.Remove(variable);
        else (variables ??= new())[variable] = value;
    }

    public static void Exit(int exitCode)
    {
        ExitCode = exitCode;
        Terminate(Finish());
    }

    public static void FailFast(string message) => FailFast(message, null);

    public static void FailFast(string message, Exception exception) =>
        Abort(("Process terminated.\n" + message + "\n" + exception).TrimEnd());

    // Ends the program for an exception in work that has no caller to catch it.
    internal static void Crash(Exception unhandled)
    {
        const int UnhandledExceptionCode = 70;
        Console.Error.WriteLine("Unhandled exception. " + Runtime.CompilerServices.Runtime.Describe(unhandled));
        Terminate(UnhandledExceptionCode);
    }

    internal static int Finish()
    {
        Action handler = exitHandler;
        exitHandler = null;
        handler?.Invoke();
        return ExitCode;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Terminate(int exitCode);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Abort(string reason);
}
