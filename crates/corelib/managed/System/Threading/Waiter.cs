// Blocking: one wait of one thread, and a queue of such waits. Both are used only inside an `Atomic` section, so a test
// of some condition and the wait that follows it are one step.
using System.Diagnostics;

namespace System.Threading;

/// <param name="subject">What a deadlock report says is waited for. Null for the library's own idle threads.</param>
[StackTraceHidden]
internal class Waiter(object subject)
{
    internal WaitQueue queue;
    internal Waiter previous;
    internal Waiter next;
    private long ticket;

    public object Subject => subject;
    public bool IsSignaled { get; private set; }

    /// <summary>Ends the wait. False if no one is there to take what it was for.</summary>
    public virtual bool Signal()
    {
        IsSignaled = true;
        return ticket == 0 || Scheduler.Wake(ticket);
    }

    /// <summary>Makes the thread look again whether it is interrupted or canceled.</summary>
    public void Rouse() => Scheduler.Wake(ticket);

    /// <summary>False if the deadline comes before the signal. A signal wins over every other ending.</summary>
    public bool Block(Deadline deadline, CancellationToken token = default)
    {
        Thread thread = Thread.CurrentThread;
        bool stallsPool = subject != null && thread.IsThreadPoolThread;
        CancellationTokenRegistration registration = token.CanBeCanceled ? RouseOn(token) : default;
        thread.waiter = this;
        try
        {
            if (stallsPool)
                WorkerPool.BeginBlocking();
            while (!IsSignaled)
            {
                if (subject != null)
                    thread.ThrowIfInterrupted();
                token.ThrowIfCancellationRequested();
                if (deadline.HasPassed)
                    return false;
                Scheduler.Park(out ticket, deadline.Due);
            }
            return true;
        }
        finally
        {
            ticket = 0;
            thread.waiter = null;
            queue?.Remove(this);
            if (token.CanBeCanceled)
                registration.Unregister();
            if (stallsPool)
                WorkerPool.EndBlocking();
        }
    }

    private CancellationTokenRegistration RouseOn(CancellationToken token) =>
        token.UnsafeRegister(static waiter => ((Waiter)waiter).Rouse(), this);
}

/// <summary>A condition variable.</summary>
[StackTraceHidden]
internal sealed class WaitQueue(object subject)
{
    private Waiter last;

    public Waiter First { get; private set; }
    public int Count { get; private set; }

    /// <summary>True if the thread was woken, and false if the deadline came first.</summary>
    public bool Wait(Deadline deadline, CancellationToken token = default)
    {
        var waiter = new Waiter(subject);
        Add(waiter);
        return waiter.Block(deadline, token);
    }

    /// <summary>Waits ahead of all others.</summary>
    public bool WaitInFront(Deadline deadline)
    {
        var waiter = new Waiter(subject);
        Link(null, waiter, First);
        return waiter.Block(deadline);
    }

    public void Add(Waiter waiter) => Link(last, waiter, null);

    public Waiter TakeFirst()
    {
        Waiter waiter = First;
        if (waiter != null)
            Remove(waiter);
        return waiter;
    }

    /// <summary>False if no one was waiting.</summary>
    public bool WakeOne()
    {
        while (TakeFirst() is { } waiter)
        {
            if (waiter.Signal())
                return true;
        }
        return false;
    }

    public void WakeAll()
    {
        // One that runs inline may wait again at once.
        for (int left = Count; left > 0; left--)
            TakeFirst()?.Signal();
    }

    public void Remove(Waiter waiter)
    {
        Join(waiter.previous, waiter.next);
        waiter.previous = null;
        waiter.next = null;
        waiter.queue = null;
        Count--;
    }

    private void Link(Waiter before, Waiter waiter, Waiter after)
    {
        Join(before, waiter);
        Join(waiter, after);
        waiter.queue = this;
        Count++;
    }

    private void Join(Waiter before, Waiter after)
    {
        if (before == null)
            First = after;
        else
            before.next = after;
        if (after == null)
            last = before;
        else
            after.previous = before;
    }
}
