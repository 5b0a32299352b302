// The one source of timeouts and timers: a heap of alarms, and a thread that hands those that are due to the pool.
using System.Collections.Generic;

namespace System.Threading;

/// <summary>Each alarm knows its place in the heap, so that one that is canceled leaves at once.</summary>
internal sealed class Alarm(Action ring)
{
    private const int NotSet = -1;

    private static List<Alarm> heap;
    private static WaitQueue timerThread;
    private static long alarmsSet;

    private int place = NotSet;
    private long due;
    // Alarms that are due together ring in the order in which they were set.
    private long sequence;
    private long period;

    public static int ActiveCount => heap?.Count ?? 0;

    public bool IsSet => place != NotSet;

    public static Alarm After(long milliseconds, Action ring)
    {
        var alarm = new Alarm(ring);
        alarm.Set(milliseconds);
        return alarm;
    }

    /// <summary>
    /// Rings after a delay, which may be infinite, and then again and again if the period is positive.
    /// </summary>
    public void Set(long milliseconds, long periodMilliseconds = 0)
    {
        using var section = Atomic.Enter();
        Cancel();
        if (milliseconds == Timeout.Infinite)
            return;
        if (heap == null)
            StartTimerThread();
        due = Deadline.After(milliseconds).Due;
        period = periodMilliseconds;
        sequence = alarmsSet++;
        heap.Add(this);
        Settle(heap.Count - 1);
        if (place == 0)
            timerThread.WakeOne();
    }

    /// <summary>An alarm that has been handed to the pool still rings.</summary>
    public void Cancel()
    {
        using var section = Atomic.Enter();
        if (place == NotSet)
            return;
        // The host is told when the first alarm is due, and a deadlock is found only when none is.
        if (place == 0)
            timerThread.WakeOne();
        Alarm last = heap[^1];
        heap.RemoveAt(heap.Count - 1);
        if (last != this)
            last.Settle(place);
        place = NotSet;
    }

    private static void StartTimerThread()
    {
        Thread.StartService(".NET Timer", RingWhenDue);
        timerThread = new WaitQueue(null);
        heap = [];
    }

    private static void RingWhenDue()
    {
        while (true)
        {
            using var section = Atomic.Enter();
            Deadline next = heap.Count == 0 ? Deadline.Never : new Deadline(heap[0].due);
            if (next.HasPassed)
                heap[0].HandToPool();
            else
                timerThread.Wait(next);
        }
    }

    private void HandToPool()
    {
        long wasDue = due;
        Set(period > 0 ? period : Timeout.Infinite, period);
        if (period > 0)
            KeepInStep(wasDue);
        WorkerPool.Post(ring, isUrgent: true);
    }

    // A period counts from when the alarm was due, unless that is more than a period ago.
    private void KeepInStep(long wasDue)
    {
        long inStep = wasDue + period * Deadline.NanosecondsPerMillisecond;
        if (wasDue == 0 || inStep <= Scheduler.Now())
            return;
        due = inStep;
        Settle(place);
    }

    private bool Precedes(Alarm other) => due != other.due ? due < other.due : sequence < other.sequence;

    /// <summary>Takes a vacant place, and moves up or down from there to where it belongs.</summary>
    private void Settle(int vacant)
    {
        while (vacant > 0 && Precedes(heap[(vacant - 1) / 2]))
            vacant = heap[(vacant - 1) / 2].MoveTo(vacant);
        for (int child = 2 * vacant + 1; child < heap.Count; child = 2 * vacant + 1)
        {
            if (child + 1 < heap.Count && heap[child + 1].Precedes(heap[child]))
                child++;
            if (!heap[child].Precedes(this))
                break;
            vacant = heap[child].MoveTo(vacant);
        }
        MoveTo(vacant);
    }

    /// <summary>Gives the place that it has left.</summary>
    private int MoveTo(int vacant)
    {
        int left = place;
        heap[vacant] = this;
        place = vacant;
        return left;
    }
}
