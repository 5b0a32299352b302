// The pool's queue and its workers.
//
// While work waits, one more worker is always on its way. It gets to run only when the others block or are pre-empted,
// so short work needs one thread, and work that blocks gets as many as it needs.
using System.Diagnostics;
using System.Threading.Tasks;

namespace System.Threading;

[StackTraceHidden]
internal static class WorkerPool
{
    private const string WorkerName = ".NET TP Worker";
    // More threads that compute would finish no sooner, and would hold more memory at once.
    private const int LeastWidth = 4;
    // This many blocked workers are replaced at once. Beyond that the pool grows only when it starves.
    private const int MostReplaced = 256;
    private const int StarvationMilliseconds = 250;
    private const int MostIdle = 16;

    // Each item is an `Action`, a `Task` or an `IThreadPoolWorkItem`.
    private static Deque<object> queue;
    // Timers that are due. They go first, and do not wait for workers that compute.
    private static Deque<object> urgent;
    private static WaitQueue idle;
    private static int workers;
    private static int busy;
    private static int blocked;
    private static int addedForStarvation;
    private static long taken;
    private static long urgentTaken;
    private static bool isWorkerSummoned;
    private static bool isWatched;

    public static int MinWorkers { get; set; }
    public static int MaxWorkers { get => field == 0 ? short.MaxValue : field; set; }
    public static int Workers => workers;
    public static int Busy => busy;
    public static long Completed => taken + urgentTaken - Busy;
    public static int Pending => queue == null ? 0 : queue.Count + urgent.Count;

    private static int Width => Math.Max(MinWorkers, LeastWidth) + addedForStarvation;
    private static bool CanGiveUrgent => urgent.Count > 0 && Busy < Math.Min(MaxWorkers, Width + 2 * MostReplaced);

    private static bool CanGive =>
        queue.Count > 0 && Busy < MaxWorkers && Busy - Math.Min(blocked, MostReplaced) < Width;

    public static void Post(object work, bool isUrgent = false)
    {
        using var section = Atomic.Enter();
        if (queue == null)
            CreateQueues();
        (isUrgent ? urgent : queue).AddLast(work);
        if (!isWorkerSummoned)
            Summon();
    }

    /// <summary>
    /// Takes back a task that is about to be run another way, if that is quick. Otherwise it is skipped later.
    /// </summary>
    public static void Withdraw(Task task)
    {
        using var section = Atomic.Enter();
        if (queue.Count > 0 && queue.Last == task)
            queue.RemoveLast();
    }

    public static void BeginBlocking()
    {
        blocked++;
        if (Pending > 0 && !isWorkerSummoned)
            Summon();
    }

    public static void EndBlocking() => blocked--;

    private static void CreateQueues()
    {
        idle = new WaitQueue(null);
        urgent = new Deque<object>();
        queue = new Deque<object>();
    }

    // A worker that finds the pool full stays to watch for starvation, and one such is enough.
    private static void Summon()
    {
        if (!CanGive && !CanGiveUrgent && (isWatched || Busy >= MaxWorkers))
            return;
        if (!idle.WakeOne())
        {
            new Thread(Work) { Name = WorkerName, IsBackground = true, IsThreadPoolThread = true }.UnsafeStart();
            workers++;
        }
        isWorkerSummoned = true;
    }

    private static void Work()
    {
        isWorkerSummoned = false;
        try
        {
            while (RunNext())
            {
            }
        }
        finally
        {
            Interlocked.Decrement(ref workers);
        }
    }

    private static bool RunNext()
    {
        object work = Take();
        if (work == null)
            return false;
        try
        {
            if (work is Action action)
                action();
            else if (work is Task task)
                task.TryExecute();
            else
                ((IThreadPoolWorkItem)work).Execute();
        }
        finally
        {
            Interlocked.Decrement(ref busy);
        }
        // The next item must see nothing of this one.
        ExecutionContext.SwitchTo(null);
        SynchronizationContext.SetSynchronizationContext(null);
        Thread worker = Thread.CurrentThread;
        worker.Name = WorkerName;
        if (!worker.IsBackground)
            worker.IsBackground = true;
        return true;
    }

    /// <summary>Waits for work. Null if the worker is not needed.</summary>
    private static object Take()
    {
        using var section = Atomic.Enter();
        while (!CanGiveUrgent && !CanGive)
        {
            if (Busy == 0)
                addedForStarvation = 0;
            if (Pending > 0 && !isWatched && Busy < MaxWorkers)
                Watch();
            else if (idle.Count < MostIdle)
                Rest(Deadline.Never);
            else
                return null;
        }
        bool isUrgent = urgent.Count > 0;
        object work = (isUrgent ? urgent : queue).RemoveFirst();
        (isUrgent ? ref urgentTaken : ref taken)++;
        busy++;
        if (!isWorkerSummoned && Pending > 0)
            Summon();
        return work;
    }

    private static void Watch()
    {
        long takenBefore = taken;
        isWatched = true;
        bool wasSummoned = Rest(Deadline.After(StarvationMilliseconds));
        isWatched = false;
        if (!wasSummoned && taken == takenBefore)
            addedForStarvation++;
    }

    // The worker that rested last is woken first, since its stack is the likeliest to be in the cache.
    private static bool Rest(Deadline deadline)
    {
        bool wasSummoned = idle.WaitInFront(deadline);
        if (wasSummoned)
            isWorkerSummoned = false;
        return wasSummoned;
    }
}
