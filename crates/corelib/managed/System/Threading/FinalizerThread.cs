// Finalizers run on a thread of their own, so that the locks of the code that they interrupt keep them out. It lasts
// only while some are due.
using System.Diagnostics;

namespace System.Threading;

[StackTraceHidden]
internal static class FinalizerThread
{
    private static Thread thread;
    private static long finalized;

    /// <summary>
    /// Stands back for as long as finalizers get on, so that they keep up with the making of garbage.
    /// </summary>
    public static void GiveWay()
    {
        try
        {
            if (Start() == Thread.CurrentThread)
                return;
        }
        catch (OutOfMemoryException)
        {
            // They may be all that can free some memory.
            RunAll();
        }
        long before;
        do
        {
            before = finalized;
            Thread.Yield();
        }
        while (thread != null && finalized != before);
    }

    public static void Await()
    {
        if (thread != Thread.CurrentThread)
            Start().Join();
    }

    private static Thread Start()
    {
        using var section = Atomic.Enter();
        return thread is { IsAlive: true } ? thread : thread = Thread.StartService(".NET Finalizer", RunAll);
    }

    private static unsafe void RunAll()
    {
        while (Next(out nint finalizer) is { } dead)
        {
            ((delegate*<object, void>)finalizer)(dead);
            finalized++;
        }
    }

    private static object Next(out nint finalizer)
    {
        using var section = Atomic.Enter();
        object dead = GC.NextFinalizable(out finalizer);
        if (dead == null)
            thread = null;
        return dead;
    }
}
