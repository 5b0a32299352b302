// A place in a `WaitQueue` that is held by a task rather than by a blocked thread.
using System.Threading.Tasks;

namespace System.Threading;

/// <summary>Its task gives the value that it was made with when it is signaled, and the default on a timeout.</summary>
internal class AsyncWaiter<T>(T whenSignaled, bool allowsInlining = false) : Waiter(null)
{
    private CancellationTokenRegistration registration;
    private Alarm alarm;

    public Task<T> Task { get; } = new(allowsInlining ? default : TaskCreationOptions.RunContinuationsAsynchronously);

    /// <summary>Joins a queue, which it leaves when the time is up or the token is canceled.</summary>
    public Task<T> Enter(WaitQueue waiters, int millisecondsTimeout, CancellationToken token)
    {
        waiters.Add(this);
        if (millisecondsTimeout != Timeout.Infinite)
            alarm = Alarm.After(millisecondsTimeout, Expire);
        if (token.CanBeCanceled)
            registration = token.UnsafeRegister(static (self, cause) => ((AsyncWaiter<T>)self).Cancel(cause), this);
        return Task;
    }

    public override bool Signal() => Succeed(whenSignaled);

    /// <summary>For whoever has taken it from its queue.</summary>
    public bool Succeed(T value)
    {
        Disarm();
        using var section = allowsInlining ? Atomic.Leave() : Atomic.Enter();
        return Task.TrySetResult(value);
    }

    public void Fail(Exception error)
    {
        Disarm();
        using var section = allowsInlining ? Atomic.Leave() : Atomic.Enter();
        Task.TryEndWith(error);
    }

    private void Expire()
    {
        if (TryLeave())
            Succeed(default);
    }

    private void Cancel(CancellationToken cause)
    {
        if (TryLeave())
            Fail(new OperationCanceledException(cause));
    }

    private bool TryLeave()
    {
        using var section = Atomic.Enter();
        bool wasQueued = queue != null;
        queue?.Remove(this);
        return wasQueued;
    }

    private void Disarm()
    {
        alarm?.Cancel();
        registration.Unregister();
    }
}
