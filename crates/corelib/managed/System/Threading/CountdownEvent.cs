// An event that is set once it has been signaled often enough.
namespace System.Threading;

public class CountdownEvent : IDisposable
{
    private readonly ManualResetEventSlim done = new();
    private bool isDisposed;

    public CountdownEvent(int initialCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(initialCount);
        Reset(initialCount);
    }

    public int InitialCount { get; private set; }
    public int CurrentCount { get; private set; }
    public bool IsSet => CurrentCount == 0;
    public WaitHandle WaitHandle => Done.WaitHandle;

    private ManualResetEventSlim Done => isDisposed ? throw new ObjectDisposedException(GetType().FullName) : done;

    public void AddCount() => AddCount(1);
    public bool TryAddCount() => TryAddCount(1);
    public bool Signal() => Signal(1);
    public void Reset() => Reset(InitialCount);

    public void AddCount(int signalCount)
    {
        if (!TryAddCount(signalCount))
            Throw.InvalidOperation("The event is already signaled and cannot be incremented.");
    }

    public bool TryAddCount(int signalCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(signalCount);
        using var section = Atomic.Enter();
        if (Done.IsSet)
            return false;
        if (signalCount > int.MaxValue - CurrentCount)
            Throw.InvalidOperation("The increment operation would cause the CurrentCount to overflow.");
        CurrentCount += signalCount;
        return true;
    }

    public bool Signal(int signalCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(signalCount);
        using var section = Atomic.Enter();
        if (Done.IsSet || signalCount > CurrentCount)
            Throw.InvalidOperation("Invalid attempt made to decrement the event's count below zero.");
        CurrentCount -= signalCount;
        if (IsSet)
            done.Set();
        return IsSet;
    }

    public void Reset(int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        using var section = Atomic.Enter();
        Done.Reset();
        InitialCount = count;
        CurrentCount = count;
        if (IsSet)
            done.Set();
    }

    public void Wait() => Done.Wait();
    public void Wait(CancellationToken cancellationToken) => Done.Wait(cancellationToken);
    public bool Wait(TimeSpan timeout) => Done.Wait(timeout);
    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) => Done.Wait(timeout, cancellationToken);
    public bool Wait(int millisecondsTimeout) => Done.Wait(millisecondsTimeout);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken) =>
        Done.Wait(millisecondsTimeout, cancellationToken);

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        isDisposed = true;
        done.Dispose();
    }
}
