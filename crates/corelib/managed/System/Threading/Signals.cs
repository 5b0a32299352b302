// Events and semaphores. Waiting on one runs the scheduler's queue.
using System.Collections.Generic;
using System.Threading.Tasks;

namespace System.Threading;

public abstract class WaitHandle : MarshalByRefObject, IDisposable
{
    public virtual bool WaitOne() => WaitOne(Timeout.Infinite);
    public virtual bool WaitOne(int millisecondsTimeout) => Scheduler.Block(TryTake, millisecondsTimeout);
    public virtual bool WaitOne(int millisecondsTimeout, bool exitContext) => WaitOne(millisecondsTimeout);
    public virtual bool WaitOne(TimeSpan timeout) => Scheduler.Block(TryTake, Timeout.Of(timeout));
    public static bool WaitAll(WaitHandle[] waitHandles) => Array.TrueForAll(waitHandles, handle => handle.WaitOne());

    public static int WaitAny(WaitHandle[] waitHandles)
    {
        int index = -1;
        Scheduler.Block(() => (index = Array.FindIndex(waitHandles, handle => handle.TryTake())) >= 0);
        return index;
    }

    public virtual void Close() { }
    public void Dispose() => Close();

    private protected abstract bool TryTake();
}

internal sealed class ConditionHandle(Func<bool> signalled) : WaitHandle
{
    private protected override bool TryTake() => signalled();
}

// Like a lock, it is never contended.
public sealed class Mutex(bool initiallyOwned) : WaitHandle
{
    private int held = initiallyOwned ? 1 : 0;

    public Mutex() : this(false) { }

    public void ReleaseMutex() =>
        held = held > 0 ? held - 1 : throw new ApplicationException("Object synchronization method was called from an unsynchronized block of code.");

    private protected override bool TryTake() => ++held > 0;
}

public sealed class Semaphore(int initialCount, int maximumCount) : WaitHandle
{
    private readonly SemaphoreSlim slots = new(initialCount, maximumCount);

    public int Release() => slots.Release();
    public int Release(int releaseCount) => slots.Release(releaseCount);

    private protected override bool TryTake() => slots.CurrentCount > 0 && slots.Wait(0);
}

public enum EventResetMode { AutoReset, ManualReset }

public class EventWaitHandle(bool initialState, EventResetMode mode) : WaitHandle
{
    private bool signalled = initialState;

    public bool Set() => signalled = true;
    public bool Reset() => !(signalled = false);

    private protected override bool TryTake() => signalled && (mode == EventResetMode.ManualReset || Reset());
}

public sealed class AutoResetEvent(bool initialState) : EventWaitHandle(initialState, EventResetMode.AutoReset);
public sealed class ManualResetEvent(bool initialState) : EventWaitHandle(initialState, EventResetMode.ManualReset);

public class ManualResetEventSlim(bool initialState) : IDisposable
{
    public ManualResetEventSlim() : this(false) { }

    public bool IsSet { get; private set; } = initialState;
    public WaitHandle WaitHandle => new ConditionHandle(() => IsSet);

    public void Set() => IsSet = true;
    public void Reset() => IsSet = false;
    public void Wait() => Wait(Timeout.Infinite);
    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);
    public bool Wait(TimeSpan timeout) => Wait((int)Timeout.Of(timeout));
    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);
    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken) => Scheduler.Block(() => IsSet, millisecondsTimeout, cancellationToken);
    public void Dispose() { }
}

public class CountdownEvent(int initialCount) : IDisposable
{
    public int InitialCount { get; } = initialCount;
    public int CurrentCount { get; private set; } = initialCount;
    public bool IsSet => CurrentCount == 0;

    public void AddCount() => AddCount(1);
    public void AddCount(int signalCount) => CurrentCount += IsSet ? throw new InvalidOperationException("The event is already signaled and cannot be incremented.") : signalCount;
    public void Reset() => CurrentCount = InitialCount;
    public bool Signal() => Signal(1);

    public bool Signal(int signalCount)
    {
        if (signalCount > CurrentCount) Throw.InvalidOperation("Invalid attempt made to decrement the event's count below zero.");
        CurrentCount -= signalCount;
        return IsSet;
    }

    public void Wait() => Wait(Timeout.Infinite);
    public bool Wait(TimeSpan timeout) => Wait((int)Timeout.Of(timeout));
    public bool Wait(int millisecondsTimeout) => Scheduler.Block(() => IsSet, millisecondsTimeout);
    public void Dispose() { }
}

public class SemaphoreSlim : IDisposable
{
    private readonly Queue<Task<bool>> waiting = new();
    private readonly int maxCount;

    public SemaphoreSlim(int initialCount) : this(initialCount, int.MaxValue) { }

    public SemaphoreSlim(int initialCount, int maxCount)
    {
        if (initialCount < 0 || initialCount > maxCount)
        {
            throw new ArgumentOutOfRangeException(nameof(initialCount), initialCount,
                "The initialCount argument must be non-negative and less than or equal to the maximumCount.");
        }
        CurrentCount = initialCount;
        this.maxCount = maxCount;
    }

    public int CurrentCount { get; private set; }

    public void Wait() => Wait(Timeout.Infinite, default);
    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);
    public bool Wait(TimeSpan timeout) => Wait(timeout, default);
    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) => Wait((int)Timeout.Of(timeout), cancellationToken);
    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);
    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken) => WaitAsync(millisecondsTimeout, cancellationToken).GetAwaiter().GetResult();

    public Task WaitAsync() => WaitAsync(Timeout.Infinite, default);
    public Task WaitAsync(CancellationToken cancellationToken) => WaitAsync(Timeout.Infinite, cancellationToken);
    public Task<bool> WaitAsync(TimeSpan timeout) => WaitAsync(timeout, default);
    public Task<bool> WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) => WaitAsync((int)Timeout.Of(timeout), cancellationToken);
    public Task<bool> WaitAsync(int millisecondsTimeout) => WaitAsync(millisecondsTimeout, default);

    public Task<bool> WaitAsync(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        if (cancellationToken.IsCancellationRequested) return Task.FromCanceled<bool>(cancellationToken);
        bool free = CurrentCount > 0;
        if (free) CurrentCount--;
        if (free || millisecondsTimeout == 0) return Task.FromResult(free);
        var turn = new Task<bool>(TaskCreationOptions.RunContinuationsAsynchronously);
        turn.Limit(millisecondsTimeout, () => turn.TrySetResult(false));
        turn.CancelWith(cancellationToken, () => new OperationCanceledException(cancellationToken));
        waiting.Enqueue(turn);
        return turn;
    }

    public int Release() => Release(1);

    public int Release(int releaseCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(releaseCount);
        int before = CurrentCount;
        if (maxCount - before < releaseCount) throw new SemaphoreFullException();
        CurrentCount += releaseCount;
        while (CurrentCount > 0 && waiting.TryDequeue(out Task<bool> turn))
        {
            if (turn.TrySetResult(true)) CurrentCount--;
        }
        return before;
    }

    public void Dispose() { }
}
