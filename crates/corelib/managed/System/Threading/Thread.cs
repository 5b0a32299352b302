// Threads, the pool and timers, as work on the scheduler's queue. Each piece runs until it ends or blocks.
using System.Globalization;
using System.Threading.Tasks;

namespace System.Threading;

public delegate void ParameterizedThreadStart(object obj);
public delegate void ThreadStart();
public delegate void TimerCallback(object state);
public delegate void WaitCallback(object state);

public enum ThreadPriority { Lowest, BelowNormal, Normal, AboveNormal, Highest }

[Flags]
public enum ThreadState
{
    Running = 0, StopRequested = 1, SuspendRequested = 2, Background = 4, Unstarted = 8, Stopped = 16, WaitSleepJoin = 32, Suspended = 64,
    AbortRequested = 128, Aborted = 256,
}

public sealed class Thread
{
    private static Thread running;
    private static int created;
    private readonly ParameterizedThreadStart start;
    private bool started, finished;

    public Thread(ThreadStart start) : this(start == null ? null : _ => start()) { }
    public Thread(ThreadStart start, int maxStackSize) : this(start) { }
    public Thread(ParameterizedThreadStart start, int maxStackSize) : this(start) { }

    public Thread(ParameterizedThreadStart start)
    {
        this.start = start ?? throw new ArgumentNullException(nameof(start));
        ManagedThreadId = ++created + 1;
    }

    private Thread() => started = true;

    public static Thread CurrentThread => running ??= new Thread();
    public int ManagedThreadId { get; } = 1;
    public string Name { get; set; }
    public bool IsBackground { get; set; }
    public bool IsAlive => started && !finished;
    public bool IsThreadPoolThread => false;
    public ThreadPriority Priority { get; set; } = ThreadPriority.Normal;
    public ThreadState ThreadState => finished ? ThreadState.Stopped : (started ? 0 : ThreadState.Unstarted) | (IsBackground ? ThreadState.Background : 0);

    public CultureInfo CurrentCulture
    {
        get => CultureInfo.CurrentCulture;
        set => CultureInfo.CurrentCulture = value;
    }

    public CultureInfo CurrentUICulture
    {
        get => CultureInfo.CurrentUICulture;
        set => CultureInfo.CurrentUICulture = value;
    }

    public static void Sleep(int millisecondsTimeout) => Scheduler.Block(() => false, millisecondsTimeout);
    public static void Sleep(TimeSpan timeout) => Scheduler.Block(() => false, Timeout.Of(timeout));
    public static bool Yield() => Scheduler.RunReady();
    public static void SpinWait(int iterations) => Yield();
    public static void MemoryBarrier() { }

    public void Start() => Start(null);

    public void Start(object parameter)
    {
        if (started) throw new ThreadStateException("Thread is running or terminated; it cannot restart.");
        started = true;
        ThreadPool.QueueUserWorkItem(Run, parameter);
        // A process lasts until its foreground threads have ended.
        if (!IsBackground) Environment.exitHandler = Join + Environment.exitHandler;
    }

    public void Join() => Join(Timeout.Infinite);
    public bool Join(TimeSpan timeout) => Join((int)Timeout.Of(timeout));

    public bool Join(int millisecondsTimeout) =>
        started ? Scheduler.Block(() => finished, millisecondsTimeout) : throw new ThreadStateException("Thread has not been started.");

    private void Run(object parameter)
    {
        Thread outer = running;
        running = this;
        start(parameter);
        running = outer;
        finished = true;
    }
}

public static class ThreadPool
{
    public static bool QueueUserWorkItem(WaitCallback callBack) => QueueUserWorkItem(callBack, null);
    public static bool QueueUserWorkItem(WaitCallback callBack, object state) => QueueUserWorkItem(callBack.Invoke, state, false);

    public static bool QueueUserWorkItem<TState>(Action<TState> callBack, TState state, bool preferLocal)
    {
        Scheduler.Post(ExecutionContext.Flow(() => callBack(state)));
        return true;
    }
}

public interface ITimer : IDisposable, IAsyncDisposable
{
    bool Change(TimeSpan dueTime, TimeSpan period);
}

public sealed class Timer : ITimer
{
    private readonly Action callback;
    private Scheduler.Alarm alarm;
    private bool disposed;

    public Timer(TimerCallback callback) => this.callback = () => callback(this);
    public Timer(TimerCallback callback, object state, int dueTime, int period) : this(callback, state, (long)dueTime, period) { }
    public Timer(TimerCallback callback, object state, TimeSpan dueTime, TimeSpan period) : this(callback, state, Timeout.Of(dueTime), Timeout.Of(period)) { }

    public Timer(TimerCallback callback, object state, long dueTime, long period)
    {
        ArgumentNullException.ThrowIfNull(callback);
        this.callback = ExecutionContext.Flow(() => callback(state));
        Change(dueTime, period);
    }

    public bool Change(int dueTime, int period) => Change((long)dueTime, period);
    public bool Change(TimeSpan dueTime, TimeSpan period) => Change(Timeout.Of(dueTime), Timeout.Of(period));

    public bool Change(long dueTime, long period)
    {
        Timeout.Check(period, nameof(period));
        if (disposed) return false;
        alarm?.Cancel();
        alarm = Scheduler.After(Timeout.Check(dueTime, nameof(dueTime)), () =>
        {
            if (period > 0) Change(period, period);
            callback();
        });
        return true;
    }

    public void Dispose()
    {
        disposed = true;
        alarm?.Cancel();
    }

    public ValueTask DisposeAsync()
    {
        Dispose();
        return default;
    }
}

public sealed class PeriodicTimer : IDisposable
{
    private readonly SemaphoreSlim ticks = new(0);
    private readonly Timer timer;
    private bool disposed;

    public PeriodicTimer(TimeSpan period)
    {
        Period = period;
        timer = new Timer(_ => Signal(), null, period, period);
    }

    public TimeSpan Period { get; }

    public async ValueTask<bool> WaitForNextTickAsync(CancellationToken cancellationToken = default)
    {
        if (!disposed) await ticks.WaitAsync(cancellationToken);
        return !disposed;
    }

    public void Dispose()
    {
        disposed = true;
        timer.Dispose();
        Signal();
    }

    private void Signal()
    {
        if (ticks.CurrentCount == 0) ticks.Release();
    }
}

public struct SpinWait
{
    public static void SpinUntil(Func<bool> condition) => Scheduler.Block(condition);
    public static bool SpinUntil(Func<bool> condition, int millisecondsTimeout) => Scheduler.Block(condition, millisecondsTimeout);
    public static bool SpinUntil(Func<bool> condition, TimeSpan timeout) => Scheduler.Block(condition, Timeout.Of(timeout));
    public void SpinOnce() => Thread.Sleep(1);
}
