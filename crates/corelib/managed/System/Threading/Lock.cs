// A lock that its owner may enter again. Monitors are made of it too.
using System.Diagnostics;

// A lock is the subject of its waiters, as an object, and no one takes its monitor.
#pragma warning disable CS9216

namespace System.Threading;

/// <summary>
/// A thread that finds the lock free takes it even if others wait, which saves a switch at each use. So that none
/// starves, a waiter that is woken and finds it taken again becomes the heir, for whom it is then kept.
/// </summary>
public sealed class Lock
{
    // A thread's id, or 0. These two are fields, since to call a property would be a chance for another thread to run.
    internal int owner;
    internal int depth;
    private int heir;
    private WaitQueue waiters;

    public bool IsHeldByCurrentThread => owner == Scheduler.ThreadId;

    // With no call between the test and the stores, the common case needs no atomic section.
    public void Enter()
    {
        int self = Scheduler.ThreadId;
        if ((owner | heir) != 0)
        {
            TryEnter(Timeout.Infinite);
            return;
        }
        owner = self;
        depth = 1;
    }

    public bool TryEnter() => TryEnter(0);
    public bool TryEnter(TimeSpan timeout) => TryEnter(Milliseconds.ToWait(timeout));

    public bool TryEnter(int millisecondsTimeout)
    {
        using var section = Atomic.Enter();
        return Take(Milliseconds.ToWait(millisecondsTimeout));
    }

    public void Exit()
    {
        if (!IsHeldByCurrentThread)
            ThrowNotHeld();
        Release();
    }

    public Scope EnterScope()
    {
        Enter();
        return new Scope { held = this };
    }

    // The internal methods are called inside an atomic section.

    [StackTraceHidden]
    internal bool Take(int millisecondsTimeout)
    {
        int self = Scheduler.ThreadId;
        if ((owner | heir) != 0 && owner != self && !AwaitTurn(millisecondsTimeout))
            return false;
        owner = self;
        depth++;
        return true;
    }

    internal void Release()
    {
        if (--depth > 0)
            return;
        owner = 0;
        if (waiters != null)
            WakeOne();
    }

    /// <summary>Lets go however often it was entered, for as long as a wait on a condition lasts.</summary>
    [StackTraceHidden]
    internal bool ReleaseWhileWaiting(WaitQueue condition, Deadline deadline)
    {
        int heldDepth = depth;
        depth = 1;
        Release();
        try
        {
            return condition.Wait(deadline);
        }
        finally
        {
            TakeDespiteInterrupts();
            depth = heldDepth;
        }
    }

    private static void ThrowNotHeld() =>
        throw new SynchronizationLockException("The calling thread does not hold the lock.");

    private void WakeOne()
    {
        using var section = Atomic.Enter();
        waiters.WakeOne();
    }

    [StackTraceHidden]
    private void TakeDespiteInterrupts()
    {
        try
        {
            Take(Timeout.Infinite);
        }
        catch (ThreadInterruptedException)
        {
            TakeDespiteInterrupts();
            Thread.CurrentThread.Interrupt();
        }
    }

    [StackTraceHidden]
    private bool AwaitTurn(int millisecondsTimeout)
    {
        if (millisecondsTimeout == 0)
            return false;
        int self = Scheduler.ThreadId;
        var deadline = Deadline.After(millisecondsTimeout);
        bool hasTurn = false;
        try
        {
            bool isWoken = (waiters ??= new WaitQueue(this)).Wait(deadline);
            while (isWoken && (owner != 0 || (heir != 0 && heir != self)))
            {
                if (heir == 0)
                    heir = self;
                isWoken = heir == self ? waiters.WaitInFront(deadline) : waiters.Wait(deadline);
            }
            hasTurn = isWoken;
            return hasTurn;
        }
        finally
        {
            if (heir == self)
                heir = 0;
            if (!hasTurn && owner == 0)
                waiters?.WakeOne();
        }
    }

    public ref struct Scope
    {
        internal Lock held;

        public void Dispose()
        {
            held?.Exit();
            held = null;
        }
    }
}
