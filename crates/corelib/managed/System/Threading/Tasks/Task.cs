// A task's life: starting, completing, and telling those who wait.
using System.Collections.Generic;
using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;

namespace System.Threading.Tasks;

public partial class Task : IAsyncResult, IDisposable
{
    // Beyond this, continuations go to the queue, so that a long chain of them cannot overflow the stack.
    private const int MaxInlineDepth = 200;
    private static int inlineDepth, lastId;
    private static Task running;

    internal CancellationToken token;
    private Action body;
    private Action firstContinuation;
    private List<Action> moreContinuations;
    private List<Task> children;

    // The faults, or the exception that canceled the task, if one did.
    private List<ExceptionDispatchInfo> errors;
    private int id;

    public Task(Action action) : this(action, default, default) { }
    public Task(Action action, CancellationToken cancellationToken) : this(action, cancellationToken, default) { }
    public Task(Action action, TaskCreationOptions creationOptions) : this(action, default, creationOptions) { }
    public Task(Action<object> action, object state) : this(action, state, default, default) { }
    public Task(Action<object> action, object state, CancellationToken cancellationToken) : this(action, state, cancellationToken, default) { }
    public Task(Action<object> action, object state, TaskCreationOptions creationOptions) : this(action, state, default, creationOptions) { }

    public Task(Action<object> action, object state, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this(() => action(state), cancellationToken, creationOptions) => AsyncState = state;

    public Task(Action action, CancellationToken cancellationToken, TaskCreationOptions creationOptions) : this(creationOptions) =>
        Prepare(action ?? throw new ArgumentNullException(nameof(action)), cancellationToken);

    // A task that other code completes.
    internal Task(TaskCreationOptions options = default) => CreationOptions = options;

    public static int? CurrentId => running?.Id;
    public int Id => id != 0 ? id : id = ++lastId;
    public object AsyncState { get; internal set; }
    public TaskCreationOptions CreationOptions { get; private set; }
    public TaskStatus Status { get; private set; } = TaskStatus.WaitingForActivation;
    public bool IsCompleted => Status >= TaskStatus.RanToCompletion;
    public bool IsCompletedSuccessfully => Status == TaskStatus.RanToCompletion;
    public bool IsCanceled => Status == TaskStatus.Canceled;
    public bool IsFaulted => Status == TaskStatus.Faulted;
    public AggregateException Exception => IsFaulted ? new AggregateException(Causes()) : null;

    WaitHandle IAsyncResult.AsyncWaitHandle => new ConditionHandle(() => IsCompleted);
    bool IAsyncResult.CompletedSynchronously => false;

    public void Start(TaskScheduler scheduler) => Start();
    public void RunSynchronously(TaskScheduler scheduler) => RunSynchronously();

    public void Start()
    {
        RequireUnstarted(nameof(Start));
        Enqueue();
    }

    public void RunSynchronously()
    {
        RequireUnstarted(nameof(RunSynchronously));
        Execute();
    }

    public TaskAwaiter GetAwaiter() => new(this);
    public ConfiguredTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) => new(this, AwaitOptions(continueOnCapturedContext));
    public ConfiguredTaskAwaitable ConfigureAwait(ConfigureAwaitOptions options) => new(this, options);

    public void Wait() => Wait(Timeout.Infinite, default);
    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);
    public bool Wait(TimeSpan timeout) => Wait(timeout, default);
    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) => Wait((int)Timeout.Of(timeout), cancellationToken);
    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        if (!IsCompleted && !Scheduler.Block(() => IsCompleted, millisecondsTimeout, cancellationToken)) return false;
        if (IsCanceled) cancellationToken.ThrowIfCancellationRequested();
        return IsCompletedSuccessfully ? true : throw new AggregateException(Causes());
    }

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        if (!IsCompleted) Throw.InvalidOperation("A task may only be disposed if it is in a completion state (RanToCompletion, Faulted or Canceled).");
    }

    internal static ConfigureAwaitOptions AwaitOptions(bool captureContext) => captureContext ? ConfigureAwaitOptions.ContinueOnCapturedContext : 0;

    // What `await` does once it resumes.
    [StackTraceHidden]
    internal void Observe(ConfigureAwaitOptions options = default)
    {
        if (!IsCompleted) Scheduler.Block(() => IsCompleted);
        if (IsCompletedSuccessfully || (options & ConfigureAwaitOptions.SuppressThrowing) != 0) return;
        errors?[0].Throw();
        throw new TaskCanceledException(this);
    }

    internal void Await(Action continuation, ConfigureAwaitOptions options)
    {
        if ((options & ConfigureAwaitOptions.ContinueOnCapturedContext) != 0) continuation = SynchronizationContext.Bind(continuation);
        if (IsCompleted) Scheduler.Post(continuation);
        else Then(continuation);
    }

    // Calls `continuation` on completion, or now.
    internal void Then(Action continuation)
    {
        if (IsCompleted) continuation();
        else if (firstContinuation == null) firstContinuation = continuation;
        else (moreContinuations ??= new()).Add(continuation);
    }

    internal bool TrySucceed() => !IsCompleted && Complete(TaskStatus.RanToCompletion);
    internal bool TryFail(Exception exception) => TryFail([ExceptionDispatchInfo.Capture(exception)]);

    internal bool TryFail(List<ExceptionDispatchInfo> faults)
    {
        if (IsCompleted) return false;
        errors = faults;
        return Complete(TaskStatus.Faulted);
    }

    internal bool TryCancel(CancellationToken cause, Exception exception = null)
    {
        if (IsCompleted) return false;
        token = cause;
        if (exception != null) errors = [ExceptionDispatchInfo.Capture(exception)];
        return Complete(TaskStatus.Canceled);
    }

    // Ends this task as an `async` method that threw.
    internal bool TryEndWith(Exception thrown) =>
        thrown is OperationCanceledException canceled ? TryCancel(canceled.CancellationToken, thrown) : TryFail(thrown);

    // Ends this task the way `source` ended.
    internal virtual bool TryMirror(Task source)
    {
        if (IsCompleted) return false;
        (token, errors) = (source.token, source.errors);
        return Complete(source.Status);
    }

    // Calls `expire` if the task has not completed in time.
    internal void Limit(long milliseconds, Action expire) => Then(Scheduler.After(milliseconds, expire).Cancel);

    internal void CancelWith(CancellationToken cause, Func<Exception> exception = null)
    {
        if (!cause.CanBeCanceled) return;
        CancellationTokenRegistration registration = cause.Register(() =>
        {
            if (Status < TaskStatus.Running) TryCancel(cause, exception?.Invoke());
        });
        Then(registration.Dispose);
    }

    private protected void Prepare(Action work, CancellationToken cancellationToken)
    {
        body = ExecutionContext.Flow(work);
        Status = TaskStatus.Created;
        token = cancellationToken;
        CancelWith(cancellationToken);
        if ((CreationOptions & TaskCreationOptions.AttachedToParent) != 0) running?.Adopt(this);
    }

    private void Adopt(Task child)
    {
        if ((CreationOptions & TaskCreationOptions.DenyChildAttach) == 0) (children ??= new()).Add(child);
    }

    internal void Enqueue()
    {
        if (IsCompleted) return;
        Status = TaskStatus.WaitingToRun;
        Scheduler.Post(Execute);
    }

    private void Execute()
    {
        if (IsCompleted) return;
        Status = TaskStatus.Running;
        Task outer = running;
        running = this;
        Exception failure = null;
        try
        {
            body();
        }
        catch (Exception thrown)
        {
            failure = thrown;
        }
        running = outer;
        if (children == null) End(failure);
        else EndAfterChildren(failure);
    }

    private void EndAfterChildren(Exception failure)
    {
        Status = TaskStatus.WaitingForChildrenToComplete;
        WhenAll(children).Then(() =>
        {
            List<Exception> faults = children.FindAll(child => child.IsFaulted).ConvertAll(child => (Exception)child.Exception);
            if (faults.Count == 0) End(failure);
            else if (failure != null) faults.Insert(0, failure);
            TryFail(faults.ConvertAll(ExceptionDispatchInfo.Capture));
        });
    }

    private void End(Exception failure)
    {
        if (failure == null) TrySucceed();
        else if (failure is OperationCanceledException canceled && token.IsCancellationRequested && canceled.CancellationToken == token) TryCancel(token, failure);
        else TryFail(failure);
    }

    private bool Complete(TaskStatus status)
    {
        Status = status;
        (Action first, List<Action> more) = (firstContinuation, moreContinuations);
        (body, firstContinuation, moreContinuations) = (null, null, null);
        if (first != null) Continue(first);
        more?.ForEach(Continue);
        return true;
    }

    private void Continue(Action continuation)
    {
        if (inlineDepth >= MaxInlineDepth || (CreationOptions & TaskCreationOptions.RunContinuationsAsynchronously) != 0)
        {
            Scheduler.Post(continuation);
            return;
        }
        inlineDepth++;
        try
        {
            continuation();
        }
        finally
        {
            inlineDepth--;
        }
    }

    private List<Exception> Causes() =>
        IsFaulted ? errors.ConvertAll(error => error.SourceException) : IsCanceled ? [new TaskCanceledException(this)] : [];

    private void RequireUnstarted(string method)
    {
        if (Status == TaskStatus.Created) return;
        Throw.InvalidOperation(method + " may not be called on a " +
            (IsCompleted ? "task that has completed." : body == null ? "promise-style task." : "task that was already started."));
    }
}
