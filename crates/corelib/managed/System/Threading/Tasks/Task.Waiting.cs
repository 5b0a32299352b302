// Waiting for tasks, by blocking or by `await`.
using System.Collections.Generic;
using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace System.Threading.Tasks;

public partial class Task
{
    private const ConfigureAwaitOptions AllAwaitOptions = (ConfigureAwaitOptions)7;

    /// <summary>Whether the pool would have this task in the running worker's own queue.</summary>
    internal bool WasQueuedByThisWorker =>
        work.QueuedBy == Threading.Scheduler.ThreadId && Thread.CurrentThread.IsThreadPoolThread
            && !Has(TaskCreationOptions.PreferFairness | TaskCreationOptions.LongRunning);

    public static void WaitAll(params Task[] tasks) => WaitAll(tasks, Timeout.Infinite, default);
    public static void WaitAll(params ReadOnlySpan<Task> tasks) => WaitAll(tasks.ToArray());

    public static void WaitAll(IEnumerable<Task> tasks, CancellationToken cancellationToken = default) =>
        WaitAll(Listed(tasks), cancellationToken);

    public static void WaitAll(Task[] tasks, CancellationToken cancellationToken) =>
        WaitAll(tasks, Timeout.Infinite, cancellationToken);

    public static bool WaitAll(Task[] tasks, TimeSpan timeout) =>
        WaitAll(tasks, Milliseconds.ToWait(timeout, Wording.Plain));

    public static bool WaitAll(Task[] tasks, int millisecondsTimeout) => WaitAll(tasks, millisecondsTimeout, default);

    public static bool WaitAll(Task[] tasks, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Deadline deadline = BeginWait(tasks, millisecondsTimeout, cancellationToken);
        // From the last, which is the likeliest to be still queued, and the last to end.
        for (int index = tasks.Length - 1; index >= 0; index--)
        {
            if (!tasks[index].Block(deadline, cancellationToken))
                return false;
        }
        List<Exception> causes = [];
        foreach (Task task in tasks)
        {
            if (!task.IsCompletedSuccessfully)
                causes.AddRange(task.Causes());
        }
        if (causes.Count == 0)
            return true;
        if (!Array.Exists(tasks, task => task.IsFaulted))
            cancellationToken.ThrowIfCancellationRequested();
        throw new AggregateException(causes);
    }

    public static int WaitAny(params Task[] tasks) => WaitAny(tasks, Timeout.Infinite, default);

    public static int WaitAny(Task[] tasks, CancellationToken cancellationToken) =>
        WaitAny(tasks, Timeout.Infinite, cancellationToken);

    public static int WaitAny(Task[] tasks, TimeSpan timeout) =>
        WaitAny(tasks, Milliseconds.ToWait(timeout, Wording.Plain));

    public static int WaitAny(Task[] tasks, int millisecondsTimeout) => WaitAny(tasks, millisecondsTimeout, default);

    public static int WaitAny(Task[] tasks, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Deadline deadline = BeginWait(tasks, millisecondsTimeout, cancellationToken);
        if (tasks.Length == 0)
            return -1;
        Task<Task> first = Any(tasks);
        try
        {
            return first.Block(deadline, cancellationToken) ? Array.IndexOf(tasks, first.Result) : -1;
        }
        finally
        {
            first.TrySetResult(null);
        }
    }

    public void Wait() => Wait(Timeout.Infinite, default);
    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);
    public bool Wait(TimeSpan timeout) => Wait(timeout, default);

    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken)
    {
        int milliseconds = Milliseconds.ToWait(timeout, Wording.Plain);
        // Unlike the other forms, this one heeds the token even if the task is complete.
        cancellationToken.ThrowIfCancellationRequested();
        return Wait(milliseconds, cancellationToken);
    }

    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Milliseconds.ToWait(millisecondsTimeout, Wording.Plain);
        if (!IsCompleted && !Block(Deadline.After(millisecondsTimeout), cancellationToken))
            return false;
        if (IsCompletedSuccessfully)
            return true;
        if (IsCanceled)
            cancellationToken.ThrowIfCancellationRequested();
        throw new AggregateException(Causes());
    }

    public Task WaitAsync(CancellationToken cancellationToken) =>
        WaitAsync(Timeout.InfiniteTimeSpan, cancellationToken);

    public Task WaitAsync(TimeSpan timeout) => WaitAsync(timeout, CancellationToken.None);

    public Task WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        WaitAsync(timeout, TimeProvider.System, cancellationToken);

    public Task WaitAsync(TimeSpan timeout, TimeProvider timeProvider) => WaitAsync(timeout, timeProvider, default);

    public Task WaitAsync(TimeSpan timeout, TimeProvider timeProvider, CancellationToken cancellationToken)
    {
        long milliseconds = Milliseconds.ToTime(timeout, Wording.Timer);
        ArgumentNullException.ThrowIfNull(timeProvider);
        if (IsCompleted || (milliseconds == Timeout.Infinite && !cancellationToken.CanBeCanceled))
            return this;
        var limited = new Limited(CreateProxy(), this);
        limited.Start(milliseconds, timeProvider, cancellationToken);
        return limited.Proxy;
    }

    public TaskAwaiter GetAwaiter() => new(this);

    public ConfiguredTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) =>
        new(this, AwaitOptions(continueOnCapturedContext));

    public ConfiguredTaskAwaitable ConfigureAwait(ConfigureAwaitOptions options) => new(this, Checked(options));

    internal static ConfigureAwaitOptions AwaitOptions(bool captureContext) =>
        captureContext ? ConfigureAwaitOptions.ContinueOnCapturedContext : 0;

    internal static bool CapturesContext(ConfigureAwaitOptions options) =>
        (options & ConfigureAwaitOptions.ContinueOnCapturedContext) != 0;

    /// <summary>What <c>await</c> does once it resumes.</summary>
    [StackTraceHidden]
    internal void Observe(ConfigureAwaitOptions options = default)
    {
        if (!IsCompletedSuccessfully)
            ObserveSlowly(options);
    }

    private protected static ConfigureAwaitOptions Checked(ConfigureAwaitOptions options) =>
        (options & ~AllAwaitOptions) == 0 ? options : throw new ArgumentOutOfRangeException(nameof(options));

    /// <summary>An incomplete task that can mirror this one.</summary>
    private protected virtual Task CreateProxy() => new();

    private static Deadline BeginWait(Task[] tasks, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        ArgumentNullException.ThrowIfNull(tasks);
        Milliseconds.ToWait(millisecondsTimeout, Wording.Plain);
        cancellationToken.ThrowIfCancellationRequested();
        if (Array.IndexOf(tasks, null) >= 0)
            Throw.Argument("The tasks array included at least one null element.", nameof(tasks));
        return Deadline.After(millisecondsTimeout);
    }

    [StackTraceHidden]
    [MethodImpl(MethodImplOptions.NoInlining)]
    private void ObserveSlowly(ConfigureAwaitOptions options)
    {
        Block(Deadline.Never, default);
        if (IsCompletedSuccessfully)
            return;
        var errors = failure.Observe();
        if ((options & ConfigureAwaitOptions.SuppressThrowing) != 0)
            return;
        errors?[0].Throw();
        throw new TaskCanceledException(this);
    }

    /// <summary>False if the deadline comes first. A wait that nothing can cut short may run the task itself.</summary>
    [StackTraceHidden]
    private bool Block(Deadline deadline, CancellationToken cancellationToken)
    {
        if (Status == TaskStatus.WaitingToRun && deadline.IsNever && !cancellationToken.CanBeCanceled)
            work.Scheduler?.TryRunInline(this, wasQueued: true);
        if (IsCompleted)
            return true;
        var waiter = new Waiter(this);
        using var section = Atomic.Enter();
        try
        {
            return !TryAdd(waiter) || waiter.Block(deadline, cancellationToken);
        }
        finally
        {
            Remove(waiter);
        }
    }

    /// <summary>
    /// Ends a proxy when its source ends, when its time is up, or when a token is canceled, and then lets go of all
    /// three. A delay has no source.
    /// </summary>
    private sealed class Limited(Task proxy, Task source)
    {
        private Action<Task> mirror;
        private Alarm alarm;
        private ITimer timer;
        private CancellationTokenRegistration registration;

        public Task Proxy => proxy;

        public void Start(long milliseconds, TimeProvider timeProvider, CancellationToken token)
        {
            if (token.CanBeCanceled)
                registration = token.UnsafeRegister(static (self, cause) => ((Limited)self).Cancel(cause), this);
            if (source != null)
                source.Then(mirror = Mirror);
            if (milliseconds == 0)
                Expire();
            else if (timeProvider == TimeProvider.System)
                alarm = Alarm.After(milliseconds, Expire);
            else if (milliseconds != Timeout.Infinite)
                timer = CreateTimer(timeProvider, milliseconds);
            if (proxy.IsCompleted)
                Release();
        }

        private ITimer CreateTimer(TimeProvider timeProvider, long milliseconds) =>
            timeProvider.CreateTimer(_ => Expire(), null, Milliseconds.ToSpan(milliseconds), Timeout.InfiniteTimeSpan);

        private void Mirror(Task completed)
        {
            Release();
            proxy.TryMirror(completed);
        }

        private void Expire()
        {
            Release();
            if (source == null)
                proxy.TrySucceed();
            else
                proxy.TryFail(new TimeoutException());
        }

        private void Cancel(CancellationToken cause)
        {
            Release();
            // As on .NET, a canceled delay resumes its awaiters after `Cancel` has returned.
            if (source == null)
                proxy.CreationOptions = TaskCreationOptions.RunContinuationsAsynchronously;
            proxy.TryCancel(cause);
        }

        private void Release()
        {
            alarm?.Cancel();
            timer?.Dispose();
            registration.Unregister();
            if (mirror != null)
                source.Remove(mirror);
        }
    }
}
