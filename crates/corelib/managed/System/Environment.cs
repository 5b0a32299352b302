// The guest's view of its process. Nothing here names the host.
using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace System;

public static partial class Environment
{
    internal static Action exitHandler;
    private static long? firstCpuReading;

    public static int ExitCode { get; set; }
    public static string NewLine => "\n";
    public static int CurrentManagedThreadId => Threading.Scheduler.ThreadId;
    public static int ProcessorCount => 1;
    public static bool Is64BitProcess => true;
    public static bool Is64BitOperatingSystem => true;
    public static bool HasShutdownStarted => false;
    public static int SystemPageSize => 4096;
    public static Version Version => new(10, 0, 0);
    public static OperatingSystem OSVersion => new(PlatformID.Unix, new Version(0, 0, 0, 0));
    public static int TickCount => (int)TickCount64;
    public static long TickCount64 => Stopwatch.GetTimestamp() / (Stopwatch.Frequency / 1000);
    public static bool UserInteractive => true;
    public static string StackTrace => new StackTrace().ToString().TrimEnd('\n');
    public static long WorkingSet => GC.GetTotalMemory(false);
    public static string CommandLine => string.Join(' ', Array.ConvertAll(GetCommandLineArgs(), word => word.Contains(' ') ? '"' + word + '"' : word));

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string[] GetCommandLineArgs();

    public static int ProcessId => 1;
    public static string ProcessPath => null;
    public static bool IsPrivilegedProcess => false;
    public static string MachineName => "localhost";
    public static string UserDomainName => MachineName;
    public static string UserName => GetEnvironmentVariable("USER") ?? "guest";

    // The host's processor is out of sight, so this is the time that has passed since it was first asked for.
    public static ProcessCpuUsage CpuUsage =>
        new() { UserTime = Stopwatch.GetElapsedTime(firstCpuReading ??= Stopwatch.GetTimestamp()) };

    public readonly struct ProcessCpuUsage
    {
        public TimeSpan UserTime { get; internal init; }
        public TimeSpan PrivilegedTime => TimeSpan.Zero;
        public TimeSpan TotalTime => UserTime + PrivilegedTime;
    }

    public static void Exit(int exitCode)
    {
        ExitCode = exitCode;
        Terminate(Finish());
    }

    public static void FailFast(string message) => FailFast(message, null);

    public static void FailFast(string message, Exception exception) =>
        Abort(("Process terminated.\n" + message + "\n" + exception).TrimEnd());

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
