// What lies behind wait handles. Whoever signals one gives it straight to those that wait, so that no signal is lost
// when it is reset or set again before they run.
using System.Collections.Generic;
using System.Diagnostics;

namespace System.Threading;

internal abstract class Waitable
{
    public LinkedList<HandleWait> Waits { get; } = new();

    /// <summary>Whether any thread could take it.</summary>
    public abstract bool IsSignaled { get; }

    public virtual bool IsAvailableTo(Thread thread) => IsSignaled;

    /// <summary>Has the effect of a wait that succeeds. True if it is a mutex that was abandoned.</summary>
    public abstract bool Take(Thread thread);

    /// <summary>Sets an event, or releases a semaphore or mutex once.</summary>
    public abstract void Signal();

    protected void Offer()
    {
        LinkedListNode<HandleWait> node = Waits.First;
        while (node != null && IsSignaled)
        {
            HandleWait wait = node.Value;
            // A wait that ends leaves the list, and may be in it more than once.
            while (node?.Value == wait)
                node = node.Next;
            wait.TryEnd();
        }
    }
}

/// <summary>One thread's wait for any or all of some handles.</summary>
[StackTraceHidden]
internal sealed class HandleWait(Waitable[] handles, bool waitsForAll, bool isIdle) : Waiter(isIdle ? null : handles[0])
{
    private readonly Thread thread = Thread.CurrentThread;
    private LinkedListNode<HandleWait>[] places;
    private int taken = WaitHandle.WaitTimeout;

    public bool TookAbandonedMutex { get; private set; }

    /// <summary>The index of the handle that was taken, or <c>WaitTimeout</c>.</summary>
    public int Await(Deadline deadline)
    {
        using var section = Atomic.Enter();
        TryEnd();
        if (IsSignaled)
            return taken;
        places = new LinkedListNode<HandleWait>[handles.Length];
        try
        {
            for (int index = 0; index < handles.Length; index++)
                places[index] = handles[index].Waits.AddLast(this);
            Block(deadline);
            return taken;
        }
        finally
        {
            Withdraw();
        }
    }

    public void TryEnd()
    {
        // The first handle that decides it: one that is available, or, in a wait for all, one that is not.
        int deciding = 0;
        while (deciding < handles.Length && handles[deciding].IsAvailableTo(thread) == waitsForAll)
            deciding++;
        if (waitsForAll ? deciding < handles.Length : deciding == handles.Length)
            return;
        Withdraw();
        if (!Signal())
            return;
        taken = waitsForAll ? 0 : deciding;
        for (int index = taken; index < (waitsForAll ? handles.Length : taken + 1); index++)
            TookAbandonedMutex |= handles[index].Take(thread);
    }

    private void Withdraw()
    {
        foreach (LinkedListNode<HandleWait> place in places ?? [])
            place?.List.Remove(place);
        places = null;
    }
}

internal sealed class EventState(bool isSet, EventResetMode mode) : Waitable
{
    public override bool IsSignaled => isSet;

    public override void Signal() => Set();
    public void Reset() => isSet = false;

    public void Set()
    {
        using var section = Atomic.Enter();
        isSet = true;
        Offer();
    }

    public override bool Take(Thread thread)
    {
        isSet = mode == EventResetMode.ManualReset;
        return false;
    }
}

internal sealed class SemaphoreState(int count, int maximum) : Waitable
{
    public override bool IsSignaled => count > 0;

    public override void Signal() => Release(1);

    /// <summary>Gives the count as it was.</summary>
    public int Release(int releaseCount)
    {
        using var section = Atomic.Enter();
        int before = count;
        if (releaseCount > maximum - count)
            throw new SemaphoreFullException();
        count += releaseCount;
        Offer();
        return before;
    }

    public override bool Take(Thread thread)
    {
        count--;
        return false;
    }
}

internal sealed class MutexState : Waitable
{
    private int depth;
    private bool isAbandoned;
    // In the list of those that its owner holds.
    private MutexState next;

    public Thread Owner { get; private set; }
    public override bool IsSignaled => Owner == null;

    public override bool IsAvailableTo(Thread thread) => Owner == null || Owner == thread;

    public override bool Take(Thread thread)
    {
        if (depth++ > 0)
            return false;
        Owner = thread;
        next = thread.firstMutex;
        thread.firstMutex = this;
        return isAbandoned;
    }

    public override void Signal()
    {
        using var section = Atomic.Enter();
        if (Owner != Thread.CurrentThread)
            throw new ApplicationException(
                "Object synchronization method was called from an unsynchronized block of code.");
        if (--depth == 0)
            Free(abandons: false);
    }

    public void Abandon() => Free(abandons: true);

    private void Free(bool abandons)
    {
        ref MutexState link = ref Owner.firstMutex;
        while (link != this)
            link = ref link.next;
        link = next;
        next = null;
        Owner = null;
        depth = 0;
        isAbandoned = abandons;
        Offer();
    }
}
