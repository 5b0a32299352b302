// Events without a handle, unless one is asked for.
namespace System.Threading;

public class ManualResetEventSlim : IDisposable
{
    private const int MostSpins = 2047;

    private readonly WaitQueue waiters;
    private ManualResetEvent handle;
    private bool isDisposed;

    public ManualResetEventSlim() : this(false) { }
    public ManualResetEventSlim(bool initialState) : this(initialState, 1) { }

    // Spinning cannot help where one thread runs at a time, and .NET spins once on one processor too.
    public ManualResetEventSlim(bool initialState, int spinCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(spinCount);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(spinCount, MostSpins);
        waiters = new WaitQueue(this);
        IsSet = initialState;
    }

    public bool IsSet { get; private set; }
    public int SpinCount => 1;

    public WaitHandle WaitHandle
    {
        get
        {
            using var section = Atomic.Enter();
            ObjectDisposedException.ThrowIf(isDisposed, this);
            return handle ??= new ManualResetEvent(IsSet);
        }
    }

    public void Set()
    {
        using var section = Atomic.Enter();
        IsSet = true;
        waiters.WakeAll();
        handle?.Set();
    }

    public void Reset()
    {
        using var section = Atomic.Enter();
        ObjectDisposedException.ThrowIf(isDisposed, this);
        IsSet = false;
        handle?.Reset();
    }

    public void Wait() => Wait(Timeout.Infinite, default);
    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);
    public bool Wait(TimeSpan timeout) => Wait(timeout, default);

    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        Wait(Milliseconds.ToWait(timeout), cancellationToken);

    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
        cancellationToken.ThrowIfCancellationRequested();
        Milliseconds.ToWait(millisecondsTimeout);
        using var section = Atomic.Enter();
        return IsSet || waiters.Wait(Deadline.After(millisecondsTimeout), cancellationToken);
    }

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        isDisposed = true;
        Interlocked.Exchange(ref handle, null)?.Dispose();
    }
}
