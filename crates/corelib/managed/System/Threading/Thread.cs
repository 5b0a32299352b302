// A thread's life: starting, sleeping, being interrupted, ending and being joined.
using System.Diagnostics;
using System.Globalization;
using System.Runtime.ConstrainedExecution;
using System.Security.Principal;

namespace System.Threading;

public delegate void ParameterizedThreadStart(object obj);

public delegate void ThreadStart();

public enum ThreadPriority { Lowest, BelowNormal, Normal, AboveNormal, Highest }

[Flags]
public enum ThreadState
{
    Running = 0,
    StopRequested = 1,
    SuspendRequested = 2,
    Background = 4,
    Unstarted = 8,
    Stopped = 16,
    WaitSleepJoin = 32,
    Suspended = 64,
    AbortRequested = 128,
    Aborted = 256,
}

public sealed partial class Thread : CriticalFinalizerObject
{
    [ThreadStatic]
    private static Thread current;
    private static int created;
    private static AsyncLocal<IPrincipal> principal;

    // The wait that it is in, if any.
    internal Waiter waiter;
    internal long ticket;
    // The mutexes that it holds, which its end abandons.
    internal MutexState firstMutex;

    private Delegate start;
    private object argument;
    private ExecutionContext context;
    private CultureInfo startCulture;
    private CultureInfo startUICulture;
    private WaitQueue joiners;
    private bool isStarted;
    private bool isBackground;
    private bool isInterrupted;

    public Thread(ThreadStart start) : this((Delegate)start, 0) { }
    public Thread(ThreadStart start, int maxStackSize) : this((Delegate)start, maxStackSize) { }
    public Thread(ParameterizedThreadStart start) : this((Delegate)start, 0) { }
    public Thread(ParameterizedThreadStart start, int maxStackSize) : this((Delegate)start, maxStackSize) { }

    // Stacks grow as they are used, up to the host's limit, so the size is only checked.
    private Thread(Delegate start, int maxStackSize)
    {
        // Its base class has a finalizer, for which it has no use.
        GC.SuppressFinalize(this);
        ArgumentNullException.ThrowIfNull(start);
        ArgumentOutOfRangeException.ThrowIfNegative(maxStackSize);
        this.start = start;
        ManagedThreadId = Interlocked.Increment(ref created) + 1;
    }

    private Thread()
    {
        GC.SuppressFinalize(this);
        ManagedThreadId = 1;
        isStarted = true;
        IsAlive = true;
    }

    public static Thread CurrentThread => current ?? CreateMain();

    public static IPrincipal CurrentPrincipal
    {
        get => principal?.Value;
        set => LazyInitializer.EnsureInitialized(ref principal, () => new()).Value = value;
    }

    public int ManagedThreadId { get; }
    public string Name { get; set; }
    public bool IsAlive { get; private set; }
    public bool IsThreadPoolThread { get; internal init; }

    public bool IsBackground
    {
        get
        {
            RequireNotDead("state");
            return isBackground;
        }
        set
        {
            using var section = Atomic.Enter();
            RequireNotDead("state");
            if (IsAlive && value != isBackground && ManagedThreadId != 1)
                LiveThreads.CountForeground(value ? -1 : 1);
            isBackground = value;
        }
    }

    // A hint, which the scheduler does not take.
    public ThreadPriority Priority
    {
        get
        {
            RequireNotDead("priority");
            return field;
        }
        set
        {
            RequireNotDead("priority");
            if (value is < ThreadPriority.Lowest or > ThreadPriority.Highest)
                Throw.ArgumentOutOfRange(nameof(value));
            field = value;
        }
    } = ThreadPriority.Normal;

    public ThreadState ThreadState
    {
        get
        {
            if (isStarted && !IsAlive)
                return ThreadState.Stopped;
            ThreadState state = isBackground ? ThreadState.Background : ThreadState.Running;
            if (!isStarted)
                return state | ThreadState.Unstarted;
            return waiter is { IsSignaled: false } ? state | ThreadState.WaitSleepJoin : state;
        }
    }

    public CultureInfo CurrentCulture
    {
        get
        {
            RequireCurrent();
            return CultureInfo.CurrentCulture;
        }
        set
        {
            if (IsSetAtStart(ref startCulture, value))
                return;
            CultureInfo.CurrentCulture = value;
        }
    }

    public CultureInfo CurrentUICulture
    {
        get
        {
            RequireCurrent();
            return CultureInfo.CurrentUICulture;
        }
        set
        {
            if (IsSetAtStart(ref startUICulture, value))
                return;
            CultureInfo.CurrentUICulture = value;
        }
    }

    public static void Sleep(TimeSpan timeout) => Sleep(Milliseconds.ToWait(timeout));

    public static void Sleep(int millisecondsTimeout)
    {
        var deadline = Deadline.After(Milliseconds.ToWait(millisecondsTimeout));
        if (millisecondsTimeout == 0)
            Scheduler.Yield();
        using var section = Atomic.Enter();
        new Waiter("a sleep to end").Block(deadline);
    }

    public static bool Yield() => Scheduler.Yield();

    // Only another thread can change what a spinning one waits for.
    public static void SpinWait(int iterations) => Scheduler.Yield();

    public void Start() => Launch(null, ExecutionContext.Flowing);
    public void Start(object parameter) => Launch(Accepted(parameter), ExecutionContext.Flowing);
    public void UnsafeStart() => Launch(null, null);
    public void UnsafeStart(object parameter) => Launch(Accepted(parameter), null);

    public void Join() => Join(Timeout.Infinite);
    public bool Join(TimeSpan timeout) => Join(Milliseconds.ToWait(timeout));

    public bool Join(int millisecondsTimeout)
    {
        var deadline = Deadline.After(Milliseconds.ToWait(millisecondsTimeout, Wording.Join));
        if (!isStarted)
            throw new ThreadStateException("Thread has not been started.");
        using var section = Atomic.Enter();
        return !IsAlive || (joiners ??= new WaitQueue(this)).Wait(deadline);
    }

    public void Interrupt()
    {
        using var section = Atomic.Enter();
        isInterrupted = true;
        waiter?.Rouse();
    }

    public override int GetHashCode() => ManagedThreadId;

    /// <summary>
    /// Starts one of the library's own threads, which takes no context and does not keep the program alive.
    /// </summary>
    internal static Thread StartService(string name, ThreadStart body)
    {
        var thread = new Thread(body) { Name = name, isBackground = true };
        thread.UnsafeStart();
        return thread;
    }

    internal void ThrowIfInterrupted()
    {
        if (!isInterrupted)
            return;
        isInterrupted = false;
        throw new ThreadInterruptedException();
    }

    /// <summary>The bottom of the thread's stack.</summary>
    [StackTraceHidden]
    internal void Run()
    {
        current = this;
        Scheduler.ThreadId = ManagedThreadId;
        try
        {
            ExecutionContext.SwitchTo(context);
            if (startCulture != null)
                CultureInfo.CurrentCulture = startCulture;
            if (startUICulture != null)
                CultureInfo.CurrentUICulture = startUICulture;
            if (start is ThreadStart plain)
                plain();
            else
                ((ParameterizedThreadStart)start)(argument);
        }
        // Listeners run here, with this thread's locks and statics, while the other threads go on.
        catch (Exception thrown) when (AppDomain.ReportUnhandled(thrown))
        {
        }
        finally
        {
            End();
        }
    }

    private static Thread CreateMain() => current = new Thread();

    private object Accepted(object parameter)
    {
        if (start is ThreadStart && !isStarted)
            Throw.InvalidOperation(
                "The thread was created with a ThreadStart delegate that does not accept a parameter.");
        return parameter;
    }

    private void Launch(object parameter, ExecutionContext flowing)
    {
        using var section = Atomic.Enter();
        if (isStarted)
            throw new ThreadStateException("Thread is running or terminated; it cannot restart.");
        argument = parameter;
        context = flowing;
        ticket = Scheduler.Spawn(this);
        Scheduler.HasSpawned = true;
        isStarted = true;
        IsAlive = true;
        LiveThreads.Add(this);
    }

    private void End()
    {
        using var section = Atomic.Enter();
        LiveThreads.Remove(this);
        IsAlive = false;
        start = null;
        argument = null;
        context = null;
        while (firstMutex != null)
            firstMutex.Abandon();
        joiners?.WakeAll();
    }

    private bool IsSetAtStart(ref CultureInfo culture, CultureInfo value)
    {
        if (isStarted)
        {
            RequireCurrent();
            return false;
        }
        culture = Throw.IfNull(value);
        return true;
    }

    private void RequireCurrent()
    {
        if (this != current)
            Throw.InvalidOperation(
                "This operation must be performed on the same thread as that represented by the Thread instance.");
    }

    private void RequireNotDead(string property)
    {
        if (isStarted && !IsAlive)
            throw new ThreadStateException($"Thread is dead; {property} cannot be accessed.");
    }
}
