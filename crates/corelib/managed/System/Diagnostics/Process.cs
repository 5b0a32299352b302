// The program's own process, for those that report their memory. There are no others.
namespace System.Diagnostics;

public class Process : ComponentModel.Component
{
    private static long mostSeen;

    private Process() { }

    public long WorkingSet64 => Environment.WorkingSet;
    public long PrivateMemorySize64 => WorkingSet64;

    // The most that any reading has found.
    public long PeakWorkingSet64 => mostSeen = Math.Max(mostSeen, WorkingSet64);

    public static Process GetCurrentProcess() => new();
    public void Refresh() { }
}
