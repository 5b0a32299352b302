// All that the library asks of the VM's scheduler. Every lock, wait and timer is built on these natives.
using System.Runtime.CompilerServices;

namespace System.Threading;

/// <summary>A ticket names a stack that the VM can switch to: a thread, or a call from the host that waits.</summary>
internal static class Scheduler
{
    private const int InputPollMilliseconds = 5;

    // The host's calls all run as thread 1, whose statics start as zero.
    [ThreadStatic]
    private static int threadIdLessOne;

    public static int ThreadId
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get => threadIdLessOne + 1;
        set => threadIdLessOne = value - 1;
    }

    /// <summary>Whether there has been more than one thread.</summary>
    public static bool HasSpawned { get; set; }

    /// <summary>The monotonic clock, in nanoseconds.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Now();

    /// <summary>Makes a stack that is ready to call <c>Runtime.RunThread</c>, and gives its ticket.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Spawn(Thread thread);

    /// <summary>Stores the caller's ticket, and runs other threads until it is woken or the time has come.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Park(out long ticket, long due);

    /// <summary>Makes a parked stack ready. False if it is gone, as when the host has abandoned its call.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool Wake(long ticket);

    /// <summary>Lets every thread that is ready have a turn. False if there was none.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool Yield();

    /// <summary>Comes before a read of the standard input, which would block every thread.</summary>
    public static void AwaitInput()
    {
        while (WouldInputHoldUpOthers())
            SleepBriefly();
    }

    /// <summary>The frames of a parked stack, or of the caller's if the ticket is 0.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Backtrace(long ticket);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void StopForDeadlock(string report);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern bool WouldInputHoldUpOthers();

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void SleepBriefly() => Thread.Sleep(InputPollMilliseconds);
}
