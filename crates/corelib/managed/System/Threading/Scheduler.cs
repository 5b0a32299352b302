// The one queue of work, and the timers. Work runs only while the program blocks, and when there is none
// the clock skips to the next timer: so delays take no real time, and every run has the same order.
using System.Collections.Generic;

namespace System.Threading;

internal static class Scheduler
{
    // The time skipped so far, in `TimeSpan` ticks. Clocks add it to the host's time.
    public static long SkippedTicks;

    private static Queue<Action> ready;
    private static PriorityQueue<Alarm, Alarm> alarms;
    private static long alarmsSet;

    public static void Post(Action work) => (ready ??= new()).Enqueue(work);

    public static Alarm After(long milliseconds, Action work)
    {
        var alarm = new Alarm(SkippedTicks + milliseconds * TimeSpan.TicksPerMillisecond, alarmsSet++) { Work = work };
        if (milliseconds != Timeout.Infinite) (alarms ??= new()).Enqueue(alarm, alarm);
        return alarm;
    }

    // Runs work until `done`, and gives false if the timeout comes first.
    public static bool Block(Func<bool> done, long milliseconds = Timeout.Infinite, CancellationToken token = default)
    {
        token.ThrowIfCancellationRequested();
        if (done()) return true;
        bool late = false;
        Alarm timeout = After(Timeout.Check(milliseconds, "millisecondsTimeout"), () => late = true);
        try
        {
            while (!late)
            {
                if (!Step()) Throw.InvalidOperation("Deadlock: the program waits for something that no task or timer will do.");
                if (done()) return true;
                token.ThrowIfCancellationRequested();
            }
            return false;
        }
        finally
        {
            timeout.Cancel();
        }
    }

    public static bool RunReady()
    {
        if (ready == null || !ready.TryDequeue(out Action work)) return false;
        Run(work);
        return true;
    }

    private static bool Step()
    {
        if (RunReady()) return true;
        while (alarms != null && alarms.TryDequeue(out Alarm alarm, out _))
        {
            if (alarm.Work == null) continue;
            SkippedTicks = alarm.Due;
            Run(alarm.Work);
            return true;
        }
        return false;
    }

    // Work sees none of the blocked code's context, and the blocked code none of its exceptions.
    private static void Run(Action work)
    {
        using var saved = SavedContext.Capture();
        default(SavedContext).Dispose();
        try
        {
            work();
        }
        catch (Exception thrown)
        {
            Environment.Crash(thrown);
        }
    }

    internal sealed class Alarm(long due, long sequence) : IComparable<Alarm>
    {
        public readonly long Due = due;
        public Action Work;
        private readonly long sequence = sequence;

        public void Cancel() => Work = null;
        public int CompareTo(Alarm other) => Due != other.Due ? Due.CompareTo(other.Due) : sequence.CompareTo(other.sequence);
    }
}

public static class Timeout
{
    public const int Infinite = -1;
    public static readonly TimeSpan InfiniteTimeSpan = new(-TimeSpan.TicksPerMillisecond);

    internal static long Of(TimeSpan span) => (long)span.TotalMilliseconds;

    internal static long Check(long milliseconds, string name) => milliseconds is >= Infinite and < uint.MaxValue
        ? milliseconds
        : throw new ArgumentOutOfRangeException(name, "The value needs to be either -1 (signifying an infinite timeout), 0 or a positive integer.");
}
