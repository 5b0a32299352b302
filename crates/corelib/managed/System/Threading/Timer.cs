// Timers that call back on the pool, and timers that are awaited.
using System.Diagnostics;
using System.Threading.Tasks;

namespace System.Threading;

public delegate void TimerCallback(object state);

public interface ITimer : IDisposable, IAsyncDisposable
{
    bool Change(TimeSpan dueTime, TimeSpan period);
}

public sealed class Timer : MarshalByRefObject, ITimer
{
    private readonly CallbackCount callbacks = new();
    private readonly Alarm alarm;

    public Timer(TimerCallback callback) => alarm = CreateAlarm(callback, this);

    public Timer(TimerCallback callback, object state, int dueTime, int period)
        : this(callback, state, (long)dueTime, period) { }

    public Timer(TimerCallback callback, object state, uint dueTime, uint period)
        : this(callback, state, Signed(dueTime), Signed(period)) { }

    public Timer(TimerCallback callback, object state, TimeSpan dueTime, TimeSpan period)
        : this(callback, state, Milliseconds.ToTime(dueTime), Milliseconds.ToTime(period)) { }

    public Timer(TimerCallback callback, object state, long dueTime, long period)
    {
        alarm = CreateAlarm(callback, state);
        Change(dueTime, period);
    }

    public static long ActiveCount => Alarm.ActiveCount;

    public bool Change(int dueTime, int period) => Change((long)dueTime, period);
    public bool Change(uint dueTime, uint period) => Change(Signed(dueTime), Signed(period));

    public bool Change(TimeSpan dueTime, TimeSpan period) =>
        Change(Milliseconds.ToTime(dueTime), Milliseconds.ToTime(period));

    public bool Change(long dueTime, long period)
    {
        Milliseconds.ToTime(dueTime);
        Milliseconds.ToTime(period);
        using var section = Atomic.Enter();
        if (callbacks.IsClosed)
            return false;
        alarm.Set(dueTime, period);
        return true;
    }

    public void Dispose() => Close(null);
    public bool Dispose(WaitHandle notifyObject) => !callbacks.IsClosed && Close(Throw.IfNull(notifyObject).Signal);

    public ValueTask DisposeAsync()
    {
        var ended = new Task();
        Close(() => ended.TrySucceed());
        return new ValueTask(ended);
    }

    private static long Signed(uint milliseconds) => milliseconds == uint.MaxValue ? Timeout.Infinite : milliseconds;

    private Alarm CreateAlarm(TimerCallback callback, object state)
    {
        ArgumentNullException.ThrowIfNull(callback);
        ExecutionContext context = ExecutionContext.Flowing;
        return new Alarm(() =>
        {
            if (callbacks.TryBegin())
                callbacks.Run(context, () => callback(state));
        });
    }

    private bool Close(Action afterCallbacks)
    {
        bool wasOpen = callbacks.Close(afterCallbacks);
        alarm.Cancel();
        return wasOpen;
    }
}

/// <summary>
/// Counts the callbacks that are under way, so that whoever closes their source can learn when all have ended.
/// </summary>
[StackTraceHidden]
internal sealed class CallbackCount
{
    private int running;
    private Action afterLast;

    public bool IsClosed { get; private set; }

    public bool TryBegin()
    {
        using var section = Atomic.Enter();
        if (!IsClosed)
            running++;
        return !IsClosed;
    }

    /// <summary>Runs a callback that has begun, on a worker of the pool.</summary>
    public void Run(ExecutionContext context, Action callback)
    {
        ExecutionContext.SwitchTo(context);
        callback();
        if (Interlocked.Decrement(ref running) == 0)
            Interlocked.Exchange(ref afterLast, null)?.Invoke();
    }

    /// <summary>False if it was closed already.</summary>
    public bool Close(Action afterCallbacks)
    {
        using var section = Atomic.Enter();
        bool wasOpen = !IsClosed;
        IsClosed = true;
        if (running > 0)
            afterLast += afterCallbacks;
        else
            afterCallbacks?.Invoke();
        return wasOpen;
    }
}

public sealed class PeriodicTimer : IDisposable
{
    private readonly ITimer timer;
    private readonly WaitQueue waiters = new(null);
    private TimeSpan period;
    private bool hasTicked;
    private bool isDisposed;

    public PeriodicTimer(TimeSpan period) : this(period, TimeProvider.System) { }

    public PeriodicTimer(TimeSpan period, TimeProvider timeProvider)
    {
        this.period = Checked(period, nameof(period));
        timer = Throw.IfNull(timeProvider).CreateTimer(_ => Tick(), null, period, period);
    }

    public TimeSpan Period
    {
        get => period;
        set
        {
            period = Checked(value, nameof(value));
            ObjectDisposedException.ThrowIf(!timer.Change(value, value), this);
        }
    }

    public ValueTask<bool> WaitForNextTickAsync(CancellationToken cancellationToken = default)
    {
        using var section = Atomic.Enter();
        if (waiters.Count > 0)
            throw new InvalidOperationException();
        if (cancellationToken.IsCancellationRequested)
            return ValueTask.FromCanceled<bool>(cancellationToken);
        if (!hasTicked && !isDisposed)
            return new(
                new AsyncWaiter<bool>(true, allowsInlining: true).Enter(waiters, Timeout.Infinite, cancellationToken));
        hasTicked = false;
        return new(!isDisposed);
    }

    public void Dispose()
    {
        isDisposed = true;
        timer.Dispose();
        Tick();
    }

    private static TimeSpan Checked(TimeSpan period, string name)
    {
        if (Milliseconds.ToTime(period, name) == 0)
            Throw.ArgumentOutOfRange(name);
        return period;
    }

    private void Tick()
    {
        Waiter waiter;
        using (Atomic.Enter())
        {
            waiter = waiters.TakeFirst();
            hasTicked = waiter == null;
        }
        ((AsyncWaiter<bool>)waiter)?.Succeed(!isDisposed);
    }
}
