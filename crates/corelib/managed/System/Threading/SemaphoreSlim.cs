// A semaphore that threads and tasks wait for in one queue. A release goes straight to the first of them.
using System.Threading.Tasks;

namespace System.Threading;

public class SemaphoreSlim : IDisposable
{
    private readonly WaitQueue waiters;
    private readonly int maxCount;
    private ManualResetEvent handle;
    private bool isDisposed;

    public SemaphoreSlim(int initialCount) : this(initialCount, int.MaxValue) { }

    public SemaphoreSlim(int initialCount, int maxCount)
    {
        if (initialCount < 0 || initialCount > maxCount)
        {
            throw new ArgumentOutOfRangeException(nameof(initialCount), initialCount,
                "The initialCount argument must be non-negative and less than or equal to the maximumCount.");
        }
        if (maxCount == 0)
        {
            throw new ArgumentOutOfRangeException(nameof(maxCount), maxCount,
                "The maximumCount argument must be a positive number. If a maximum is not required, use the "
                + "constructor without a maxCount parameter.");
        }
        waiters = new WaitQueue(this);
        CurrentCount = initialCount;
        this.maxCount = maxCount;
    }

    public int CurrentCount { get; private set; }

    public WaitHandle AvailableWaitHandle
    {
        get
        {
            using var section = Atomic.Enter();
            RequireUndisposed();
            return handle ??= new ManualResetEvent(CurrentCount > 0);
        }
    }

    public void Wait() => Wait(Timeout.Infinite, default);
    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);
    public bool Wait(TimeSpan timeout) => Wait(timeout, default);
    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) => Wait(Capped(timeout), cancellationToken);

    // .NET 10 does not check a timeout that comes without a token. One that is negative has run out.
    public bool Wait(int millisecondsTimeout) =>
        Wait(millisecondsTimeout < Timeout.Infinite ? 0 : millisecondsTimeout, default);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        RequireUndisposed();
        Milliseconds.ToWait(millisecondsTimeout, Wording.Semaphore);
        cancellationToken.ThrowIfCancellationRequested();
        using var section = Atomic.Enter();
        return TryTake() || waiters.Wait(Deadline.After(millisecondsTimeout), cancellationToken);
    }

    public Task WaitAsync() => WaitAsync(Timeout.Infinite, default);
    public Task WaitAsync(CancellationToken cancellationToken) => WaitAsync(Timeout.Infinite, cancellationToken);
    public Task<bool> WaitAsync(TimeSpan timeout) => WaitAsync(timeout, default);

    public Task<bool> WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        WaitAsync(Capped(timeout), cancellationToken);

    public Task<bool> WaitAsync(int millisecondsTimeout) =>
        WaitAsync(millisecondsTimeout < Timeout.Infinite && CurrentCount > 0 ? 0 : millisecondsTimeout, default);

    public Task<bool> WaitAsync(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        RequireUndisposed();
        Milliseconds.ToWait(millisecondsTimeout, Wording.Semaphore);
        if (cancellationToken.IsCancellationRequested)
            return Task.FromCanceled<bool>(cancellationToken);
        using var section = Atomic.Enter();
        bool isTaken = TryTake();
        if (isTaken || millisecondsTimeout == 0)
            return Task.FromResult(isTaken);
        return new AsyncWaiter<bool>(true).Enter(waiters, millisecondsTimeout, cancellationToken);
    }

    public int Release() => Release(1);

    public int Release(int releaseCount)
    {
        RequireUndisposed();
        if (releaseCount < 1)
            throw new ArgumentOutOfRangeException(
                nameof(releaseCount), releaseCount, "The releaseCount argument must be greater than zero.");
        using var section = Atomic.Enter();
        int before = CurrentCount;
        if (maxCount - before < releaseCount)
            throw new SemaphoreFullException();
        while (releaseCount > 0 && waiters.WakeOne())
            releaseCount--;
        CurrentCount += releaseCount;
        if (CurrentCount > 0)
            handle?.Set();
        return before;
    }

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        isDisposed = true;
        Interlocked.Exchange(ref handle, null)?.Dispose();
    }

    // Unlike other waits, this one takes any length of time.
    private static int Capped(TimeSpan timeout) =>
        timeout.TotalMilliseconds > int.MaxValue
            ? Timeout.Infinite
            : Milliseconds.ToWait(timeout, Wording.LongSemaphore);

    private bool TryTake()
    {
        if (CurrentCount == 0)
            return false;
        if (--CurrentCount == 0)
            handle?.Reset();
        return true;
    }

    private void RequireUndisposed()
    {
        if (isDisposed)
            throw new ObjectDisposedException(GetType().FullName);
    }
}
