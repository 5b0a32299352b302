// Finalizers run on a thread of their own, so that the locks of the code that they interrupt keep them out. It lasts
// only while some are due.
using System.Collections.Generic;
using System.Diagnostics;
using System.Runtime.ConstrainedExecution;

namespace System.Threading;

[StackTraceHidden]
internal static class FinalizerThread
{
    private static Thread thread;
    private static long finalized;
    // Handles go last, so that the finalizers of their owners can still use them.
    private static Queue<(object Dead, nint Finalizer)> critical;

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
        while (GC.NextFinalizable(out finalizer) is { } dead)
        {
            if (dead is not CriticalFinalizerObject)
                return dead;
            (critical ??= new()).Enqueue((dead, finalizer));
        }
        if (critical is not null && critical.TryDequeue(out var next))
        {
            finalizer = next.Finalizer;
            return next.Dead;
        }
        thread = null;
        return null;
    }
}
