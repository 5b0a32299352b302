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
    private int depth;
    private int heir;
    private WaitQueue waiters;

    public bool IsHeldByCurrentThread => Owner == Scheduler.ThreadId;

    /// <summary>A thread's id, or 0.</summary>
    internal int Owner { get; private set; }

    public void Enter() => TryEnter(Timeout.Infinite);
    public bool TryEnter() => TryEnter(0);
    public bool TryEnter(TimeSpan timeout) => TryEnter(Milliseconds.ToWait(timeout));

    public bool TryEnter(int millisecondsTimeout)
    {
        using var section = Atomic.Enter();
        return Take(Milliseconds.ToWait(millisecondsTimeout));
    }

    public void Exit()
    {
        using var section = Atomic.Enter();
        if (!IsHeldByCurrentThread)
            throw new SynchronizationLockException("The calling thread does not hold the lock.");
        Release();
    }

    public Scope EnterScope()
    {
        Enter();
        return new Scope { owner = this };
    }

    // The internal methods are called inside an atomic section.

    [StackTraceHidden]
    internal bool Take(int millisecondsTimeout)
    {
        int self = Scheduler.ThreadId;
        if ((Owner | heir) != 0 && Owner != self && !AwaitTurn(millisecondsTimeout))
            return false;
        Owner = self;
        depth++;
        return true;
    }

    internal void Release()
    {
        if (--depth > 0)
            return;
        Owner = 0;
        waiters?.WakeOne();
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
            while (isWoken && (Owner != 0 || (heir != 0 && heir != self)))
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
            if (!hasTurn && Owner == 0)
                waiters?.WakeOne();
        }
    }

    public ref struct Scope
    {
        internal Lock owner;

        public void Dispose()
        {
            owner?.Exit();
            owner = null;
        }
    }
}
