// A task that has code of its own: making it, starting it and running it.
using System.Collections.Generic;
using System.Diagnostics;

namespace System.Threading.Tasks;

public partial class Task : IAsyncResult, IDisposable
{
    internal const TaskCreationOptions AllOptions = (TaskCreationOptions)0x5F;

    [ThreadStatic]
    private static Task running;
    private static int lastId;

    // Null for a task that other code completes.
    private Work work;
    private int id;

    public Task(Action action) : this(action, default, default) { }
    public Task(Action action, CancellationToken cancellationToken) : this(action, cancellationToken, default) { }
    public Task(Action action, TaskCreationOptions creationOptions) : this(action, default, creationOptions) { }

    public Task(Action action, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this((Delegate)Throw.IfNull(action), null, cancellationToken, creationOptions) { }

    public Task(Action<object> action, object state) : this(action, state, default, default) { }

    public Task(Action<object> action, object state, CancellationToken cancellationToken)
        : this(action, state, cancellationToken, default) { }

    public Task(Action<object> action, object state, TaskCreationOptions creationOptions)
        : this(action, state, default, creationOptions) { }

    public Task(
        Action<object> action, object state, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this((Delegate)Throw.IfNull(action), state, cancellationToken, creationOptions) { }

    /// <summary>A task that other code completes.</summary>
    internal Task(TaskCreationOptions options = default) => CreationOptions = options;

    private protected Task(
        Delegate body, object state, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
    {
        Validate(creationOptions);
        AsyncState = state;
        CreationOptions = creationOptions;
        Status = TaskStatus.Created;
        work = new Work { Body = body, Context = ExecutionContext.Flowing, Token = cancellationToken };
        if ((creationOptions & TaskCreationOptions.AttachedToParent) != 0)
            AttachToRunning();
        if (cancellationToken.CanBeCanceled)
            WatchToken();
    }

    public static int? CurrentId => running?.Id;

    public object AsyncState { get; internal set; }
    public TaskCreationOptions CreationOptions { get; private set; }
    public TaskStatus Status { get; private set; } = TaskStatus.WaitingForActivation;
    public bool IsCompleted => Status >= TaskStatus.RanToCompletion;
    public bool IsCompletedSuccessfully => Status == TaskStatus.RanToCompletion;
    public bool IsCanceled => Status == TaskStatus.Canceled;
    public bool IsFaulted => Status == TaskStatus.Faulted;

    public int Id
    {
        get
        {
            if (id == 0)
                Interlocked.CompareExchange(ref id, Interlocked.Increment(ref lastId), 0);
            return id;
        }
    }

    bool IAsyncResult.CompletedSynchronously => false;

    WaitHandle IAsyncResult.AsyncWaitHandle
    {
        get
        {
            var handle = new ManualResetEventSlim();
            WaitHandle exposed = handle.WaitHandle;
            Then(_ => handle.Set());
            return exposed;
        }
    }

    /// <summary>The scheduler of the running task, unless that is the default one or is hidden.</summary>
    internal static TaskScheduler CustomScheduler =>
        running == null || running.Has(TaskCreationOptions.HideScheduler)
            || running.work.Scheduler is ThreadPoolTaskScheduler
            ? null
            : running.work.Scheduler;

    internal TaskScheduler Scheduler => work?.Scheduler;

    public void Start() => Start(TaskScheduler.Current);
    public void RunSynchronously() => RunSynchronously(TaskScheduler.Current);

    public void Start(TaskScheduler scheduler)
    {
        ClaimFor(scheduler, nameof(Start));
        Enqueue();
    }

    public void RunSynchronously(TaskScheduler scheduler)
    {
        ClaimFor(scheduler, nameof(RunSynchronously));
        RunInlineOrEnqueue();
        Block(Deadline.Never, default);
    }

    public void Dispose() => Dispose(true);

    internal static void Validate(TaskCreationOptions creationOptions)
    {
        if ((creationOptions & ~AllOptions) != 0)
            Throw.ArgumentOutOfRange(nameof(creationOptions));
    }

    internal bool Has(TaskCreationOptions option) => (CreationOptions & option) != 0;

    /// <summary>Starts a new task, unless its token has canceled it.</summary>
    internal void Launch(TaskScheduler scheduler)
    {
        work.Scheduler = scheduler;
        if (TryAdvance(TaskStatus.Created, TaskStatus.WaitingToRun))
            Enqueue();
    }

    /// <summary>False if the task has been run already, or canceled.</summary>
    [StackTraceHidden]
    internal bool TryExecute()
    {
        if (!TryAdvance(TaskStatus.WaitingToRun, TaskStatus.Running))
            return false;
        if (work.Token.IsCancellationRequested)
            return TryCancel(work.Token);
        Exception failure = null;
        Task outer = running;
        running = this;
        try
        {
            using var saved = SavedContexts.Enter(work.Context);
            Invoke(work.Body);
        }
        catch (Exception thrown)
        {
            failure = thrown;
        }
        running = outer;
        if (work.Children == null)
            End(failure);
        else
            EndAfterChildren(failure);
        return true;
    }

    protected virtual void Dispose(bool disposing)
    {
        if (disposing && !IsCompleted)
            Throw.InvalidOperation(
                "A task may only be disposed if it is in a completion state (RanToCompletion, Faulted or Canceled).");
    }

    [StackTraceHidden]
    private protected virtual void Invoke(Delegate body)
    {
        if (body is Action action)
            action();
        else
            ((Action<object>)body)(AsyncState);
    }

    private bool TryAdvance(TaskStatus from, TaskStatus to)
    {
        using var section = Atomic.Enter();
        if (Status != from)
            return false;
        Status = to;
        return true;
    }

    private void ClaimFor(TaskScheduler scheduler, string method)
    {
        ArgumentNullException.ThrowIfNull(scheduler);
        if (!TryAdvance(TaskStatus.Created, TaskStatus.WaitingToRun))
            Throw.InvalidOperation($"{method} may not be called on a {WhyNotStartable(method == nameof(Start))}.");
        work.Scheduler = scheduler;
    }

    private string WhyNotStartable(bool isStart) => this switch
    {
        { IsCompleted: true } when isStart => "task that has completed",
        { work.IsContinuation: true } => "continuation task",
        { work: null } when isStart => "promise-style task",
        { work: null } => "task not bound to a delegate, such as the task returned from an asynchronous method",
        { IsCompleted: true } => "task that has already completed",
        _ => "task that was already started",
    };

    private void Enqueue()
    {
        work.QueuedBy = Threading.Scheduler.ThreadId;
        try
        {
            work.Scheduler.QueueTask(this);
        }
        catch (Exception thrown)
        {
            throw FailForScheduler(thrown);
        }
    }

    private void RunInlineOrEnqueue()
    {
        bool hasRun;
        try
        {
            hasRun = work.Scheduler.TryRunInline(this, wasQueued: false);
        }
        catch (Exception thrown)
        {
            throw FailForScheduler(thrown);
        }
        if (!hasRun)
            Enqueue();
    }

    private TaskSchedulerException FailForScheduler(Exception cause)
    {
        var failure = new TaskSchedulerException(cause);
        TryFail(failure);
        return failure;
    }

    private void WatchToken() =>
        work.Registration = work.Token.UnsafeRegister(static task => ((Task)task).CancelUnlessRunning(), this);

    // A task that its scheduler will not give back is canceled when its turn comes.
    private void CancelUnlessRunning()
    {
        TaskStatus status = Status;
        bool isIdle = status < TaskStatus.WaitingToRun
            || (status == TaskStatus.WaitingToRun && work.Scheduler?.TryDequeue(this) == true);
        if (isIdle && TryAdvance(status, TaskStatus.Running))
            TryCancel(work.Token);
    }

    private void End(Exception failure)
    {
        if (failure == null)
            TrySucceed();
        else if (IsOwnCancellation(failure))
            TryCancel(work.Token, failure);
        else
            TryFail(failure);
    }

    private bool IsOwnCancellation(Exception thrown) =>
        thrown is OperationCanceledException canceled && work.Token.IsCancellationRequested
            && canceled.CancellationToken == work.Token;

    internal void AttachToRunning()
    {
        if (running == null || running.Has(TaskCreationOptions.DenyChildAttach))
            return;
        (running.work.Children ??= []).Add(this);
    }

    private void EndAfterChildren(Exception failure)
    {
        // The parent answers for the faults that it has not already seen for itself.
        List<Task> children = work.Children.FindAll(child => child.failure is not { IsObserved: true });
        work.Children = null;
        Status = TaskStatus.WaitingForChildrenToComplete;
        AfterAll([.. children], _ =>
        {
            List<Exception> faults = failure == null || IsOwnCancellation(failure) ? [] : [failure];
            int ownFaults = faults.Count;
            faults.AddRange(children.FindAll(child => child.IsFaulted).ConvertAll(child => child.Exception));
            if (faults.Count == ownFaults)
                End(failure);
            else
                TryFail(TaskFailure.Capture(faults));
        });
    }

    /// <summary>What only a task with code needs.</summary>
    private sealed class Work
    {
        public Delegate Body;
        public ExecutionContext Context;
        public TaskScheduler Scheduler;
        public CancellationToken Token;
        public CancellationTokenRegistration Registration;
        public List<Task> Children;
        public int QueuedBy;
        public bool IsContinuation;

        public void Release()
        {
            Body = null;
            Context = null;
            Registration.Unregister();
        }
    }
}
