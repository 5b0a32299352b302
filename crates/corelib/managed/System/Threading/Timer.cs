// Timers that call back on the pool.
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
    // Null for the library's own timers, which ring whether or not anything refers to them.
    private readonly Keeper keeper;

    public Timer(TimerCallback callback) => alarm = CreateAlarm(callback, this, callbacks);

    public Timer(TimerCallback callback, object state, int dueTime, int period)
        : this(callback, state, (long)dueTime, period) { }

    public Timer(TimerCallback callback, object state, uint dueTime, uint period)
        : this(callback, state, Signed(dueTime), Signed(period)) { }

    public Timer(TimerCallback callback, object state, TimeSpan dueTime, TimeSpan period)
        : this(callback, state, Milliseconds.ToTime(dueTime), Milliseconds.ToTime(period)) { }

    public Timer(TimerCallback callback, object state, long dueTime, long period) : this(callback, state)
    {
        Change(dueTime, period);
        keeper = new Keeper(alarm);
    }

    internal Timer(TimerCallback callback, object state) => alarm = CreateAlarm(callback, state, callbacks);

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

    // The alarm must not refer to the timer, or it would keep it alive.
    private static Alarm CreateAlarm(TimerCallback callback, object state, CallbackCount callbacks)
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
        if (keeper != null)
            GC.SuppressFinalize(keeper);
        return wasOpen;
    }

    /// <summary>
    /// Stops a timer that the program has lost, so that such timers do not pile up. The first few are spared: a
    /// variable dies at its last use here, while .NET keeps one of <c>Main</c>'s to the end, and programs rely on that.
    /// </summary>
    private sealed class Keeper(Alarm alarm)
    {
        private const int MostSpared = 64;

        private static int spared;

        ~Keeper()
        {
            if (alarm.IsSet && spared++ >= MostSpared)
                alarm.Cancel();
        }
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
