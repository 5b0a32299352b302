// The program's own process. No other can be started or seen from the sandbox.
using System.Collections.Generic;
using System.IO;
using System.Security;
using System.Threading;
using System.Threading.Tasks;

namespace System.Diagnostics;

public class Process : ComponentModel.Component
{
    private static long mostSeen;

    private bool isCurrent;

    public Process() { }

    public event DataReceivedEventHandler OutputDataReceived { add { } remove { } }
    public event DataReceivedEventHandler ErrorDataReceived { add { } remove { } }
    public event EventHandler Exited { add { } remove { } }

    public ProcessStartInfo StartInfo { get => field ??= new(); set => field = Throw.IfNull(value); }
    public bool EnableRaisingEvents { get; set; }
    public ProcessPriorityClass PriorityClass { get => Own(ProcessPriorityClass.Normal); set => throw Unavailable(); }
    public nint ProcessorAffinity { get => Own(1); set => throw Unavailable(); }

    public int Id => Own(Environment.ProcessId);
    public int SessionId => Id;
    public string MachineName => Own(".");
    public string ProcessName => Own("cilvm");
    public ProcessModule MainModule => Own(new ProcessModule());
    public bool HasExited => Own(false);
    public bool Responding => Own(true);
    public nint MainWindowHandle => Own(0);
    public string MainWindowTitle => Own("");
    public int ExitCode => throw NotExited();
    public DateTime ExitTime => throw NotExited();
    public DateTime StartTime => DateTime.Now - TotalProcessorTime;
    public TimeSpan TotalProcessorTime => Own(Environment.CpuUsage.TotalTime);
    public TimeSpan UserProcessorTime => TotalProcessorTime;
    public TimeSpan PrivilegedProcessorTime => Own(TimeSpan.Zero);

    public long WorkingSet64 => Own(Environment.WorkingSet);
    public long PrivateMemorySize64 => WorkingSet64;
    public long VirtualMemorySize64 => WorkingSet64;
    public long PagedMemorySize64 => Own(0);

    // The most that any reading has found.
    public long PeakWorkingSet64 => mostSeen = Math.Max(mostSeen, WorkingSet64);
    public long PeakVirtualMemorySize64 => PeakWorkingSet64;
    public long PeakPagedMemorySize64 => Own(0);

    public nint Handle => throw Unavailable();
    public int HandleCount => throw Unavailable();
    public StreamWriter StandardInput => throw Unavailable();
    public StreamReader StandardOutput => throw Unavailable();
    public StreamReader StandardError => throw Unavailable();

    public static Process GetCurrentProcess() => new() { isCurrent = true };

    public static Process GetProcessById(int processId) =>
        processId == Environment.ProcessId ? GetCurrentProcess() : throw Unavailable();

    public void Refresh() { }
    public void Close() => isCurrent = false;

    public static Process[] GetProcesses() => throw Unavailable();
    public static Process[] GetProcesses(string machineName) => throw Unavailable();
    public static Process[] GetProcessesByName(string processName) => throw Unavailable();
    public static Process[] GetProcessesByName(string processName, string machineName) => throw Unavailable();
    public static Process GetProcessById(int processId, string machineName) => throw Unavailable();
    public static Process Start(ProcessStartInfo startInfo) => throw Unavailable();
    public static Process Start(string fileName) => throw Unavailable();
    public static Process Start(string fileName, string arguments) => throw Unavailable();
    public static Process Start(string fileName, IEnumerable<string> arguments) => throw Unavailable();

    public static Process Start(string fileName, string userName, SecureString password, string domain) =>
        throw Unavailable();

    public bool Start() => throw Unavailable();
    public void Kill() => throw Unavailable();
    public void Kill(bool entireProcessTree) => throw Unavailable();
    public bool CloseMainWindow() => throw Unavailable();
    public void WaitForExit() => throw Unavailable();
    public bool WaitForExit(int milliseconds) => throw Unavailable();
    public bool WaitForExit(TimeSpan timeout) => throw Unavailable();
    public Task WaitForExitAsync(CancellationToken cancellationToken = default) => throw Unavailable();
    public void BeginOutputReadLine() => throw Unavailable();
    public void BeginErrorReadLine() => throw Unavailable();
    public void CancelOutputRead() => throw Unavailable();
    public void CancelErrorRead() => throw Unavailable();

    private static PlatformNotSupportedException Unavailable() =>
        new("Starting, finding and controlling processes is not available in the sandbox.");

    private InvalidOperationException NotExited() =>
        Own(new InvalidOperationException("Process must exit before requested information can be determined."));

    private T Own<T>(T value) =>
        isCurrent ? value : throw new InvalidOperationException("No process is associated with this object.");
}

public class ProcessModule : ComponentModel.Component
{
    internal ProcessModule() { }

    public string FileName => Path.Join(AppContext.BaseDirectory, ModuleName);

    public string ModuleName =>
        Environment.GetCommandLineArgs() is [string path, ..] ? Path.GetFileName(path) : "cilvm";
}

public enum ProcessPriorityClass
{
    Normal = 0x20, Idle = 0x40, High = 0x80, RealTime = 0x100, BelowNormal = 0x4000, AboveNormal = 0x8000,
}

public delegate void DataReceivedEventHandler(object sender, DataReceivedEventArgs e);

public class DataReceivedEventArgs : EventArgs
{
    internal DataReceivedEventArgs() { }

    public string Data { get; }
}
