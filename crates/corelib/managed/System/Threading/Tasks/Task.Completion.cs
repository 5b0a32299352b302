// How a task ends, and tells those who wait.
using System.Collections.Generic;
using System.Diagnostics;
using System.Runtime.ExceptionServices;

namespace System.Threading.Tasks;

public partial class Task
{
    // Beyond this, continuations go to the pool, so that a long chain of them cannot overflow the stack.
    private const int MaxInlineDepth = 200;

    [ThreadStatic]
    private static int inlineDepth;

    // Null, one continuation, or a list of them. A continuation is one of these:
    //   Waiter         a blocked thread
    //   Action<Task>   the library's own reaction, such as that of `WhenAll`
    //   Action         an `await` that may go on anywhere
    //   Continuation   an `await` that must go back to a context, or a `ContinueWith`
    private object continuations;
    private TaskFailure failure;

    public AggregateException Exception => IsFaulted ? new AggregateException(Causes()) : null;

    /// <summary>The token that canceled the task, or else the one that it was made with.</summary>
    internal CancellationToken Token => IsCanceled ? failure.Token : work?.Token ?? default;

    /// <summary>Whether an <c>await</c> that asks for no context may go on in the running thread.</summary>
    private static bool IsInPlainContext => SynchronizationContext.Custom == null && CustomScheduler == null;

    internal bool TrySucceed() => TryComplete(TaskStatus.RanToCompletion, null);
    internal bool TryFail(Exception exception) => TryFail([ExceptionDispatchInfo.Capture(exception)]);

    internal bool TryFail(List<ExceptionDispatchInfo> faults) =>
        !IsCompleted && TryComplete(TaskStatus.Faulted, TaskFailure.Of(this, faults));

    internal bool TryCancel(CancellationToken cause, Exception exception = null) =>
        TryComplete(
            TaskStatus.Canceled,
            new TaskFailure(exception == null ? null : [ExceptionDispatchInfo.Capture(exception)], cause));

    /// <summary>Ends this task as an <c>async</c> method that threw.</summary>
    internal bool TryEndWith(Exception thrown) =>
        thrown is OperationCanceledException canceled ? TryCancel(canceled.CancellationToken, thrown) : TryFail(thrown);

    /// <summary>Ends this task the way that another has ended.</summary>
    internal virtual bool TryMirror(Task source) =>
        source.IsFaulted ? TryFail(source.failure.Observe()) : TryComplete(source.Status, source.failure);

    /// <summary>Calls a reaction on completion, or now.</summary>
    internal void Then(Action<Task> reaction)
    {
        if (!TryAdd(reaction))
            reaction(this);
    }

    internal void Await(Action continuation, bool capturesContext)
    {
        ArgumentNullException.ThrowIfNull(continuation);
        Continuation bound = capturesContext ? Continuation.InCurrentContext(continuation) : null;
        if (TryAdd((object)bound ?? continuation))
            return;
        if (bound == null)
            WorkerPool.Post(continuation);
        else
            bound.Run(this, mayInline: false);
    }

    /// <summary>Runs the rest of an <c>async</c> method, which is not part of whatever task is running.</summary>
    [StackTraceHidden]
    internal static void RunInline(Action continuation)
    {
        Task outer = running;
        running = null;
        try
        {
            continuation();
        }
        catch (Exception thrown)
        {
            ThrowOnPool(thrown);
        }
        running = outer;
    }

    /// <summary>For an exception that no task can hold. It ends the program.</summary>
    internal static void ThrowOnPool(Exception thrown) =>
        WorkerPool.Post(new Action(ExceptionDispatchInfo.Capture(thrown).Throw));

    /// <summary>Sets the status. Called inside an atomic section, after which <c>Announce</c> is due.</summary>
    private protected void MarkSucceeded() => Status = TaskStatus.RanToCompletion;

    [StackTraceHidden]
    private protected void Announce()
    {
        work?.Release();
        object due = continuations;
        if (due == null)
            return;
        continuations = null;
        bool mayInline = inlineDepth < MaxInlineDepth && !Has(TaskCreationOptions.RunContinuationsAsynchronously);
        inlineDepth++;
        try
        {
            if (due is List<object> all)
                RunAll(all, mayInline);
            else
                Run(due, mayInline);
        }
        finally
        {
            inlineDepth--;
        }
    }

    [StackTraceHidden]
    private bool TryComplete(TaskStatus status, TaskFailure cause)
    {
        using (Atomic.Enter())
        {
            if (IsCompleted)
                return false;
            failure = cause;
            Status = status;
        }
        Announce();
        return true;
    }

    /// <summary>False if the task is complete.</summary>
    private bool TryAdd(object continuation)
    {
        using var section = Atomic.Enter();
        if (IsCompleted)
            return false;
        if (continuations == null)
            continuations = continuation;
        else if (continuations is List<object> all)
            all.Add(continuation);
        else
            continuations = new List<object> { continuations, continuation };
        return true;
    }

    private void Remove(object continuation)
    {
        using var section = Atomic.Enter();
        if (IsCompleted)
            return;
        if (continuations == continuation)
            continuations = null;
        if (continuations is not List<object> all)
            return;
        // Waits tend to end in the order in which they began, or in the opposite one.
        for (int front = 0, back = all.Count - 1; front <= back; front++, back--)
        {
            if (all[back] != continuation && all[front] != continuation)
                continue;
            all.RemoveAt(all[back] == continuation ? back : front);
            return;
        }
    }

    // What runs inline may take long, so all else is sent on its way first. As on .NET, only one `await` runs inline.
    [StackTraceHidden]
    private void RunAll(List<object> all, bool mayInline)
    {
        List<object> inline = [];
        bool hasAwait = false;
        foreach (object continuation in all)
        {
            bool isAwait = continuation is Action or Continuation { IsAwait: true };
            bool wantsInline = isAwait ? !hasAwait : continuation is Action<Task> or Continuation { WantsInline: true };
            hasAwait |= isAwait;
            if (mayInline && wantsInline)
                inline.Add(continuation);
            else
                Run(continuation, mayInline: false);
        }
        foreach (object continuation in inline)
            Run(continuation, mayInline: true);
    }

    [StackTraceHidden]
    private void Run(object continuation, bool mayInline)
    {
        switch (continuation)
        {
            case Action awaiting when mayInline && IsInPlainContext:
                RunInline(awaiting);
                break;
            case Action awaiting:
                WorkerPool.Post(awaiting);
                break;
            case Action<Task> reaction when mayInline:
                reaction(this);
                break;
            case Action<Task> reaction:
                PostReaction(reaction);
                break;
            case Continuation bound:
                bound.Run(this, mayInline);
                break;
            default:
                ((Waiter)continuation).Signal();
                break;
        }
    }

    private void PostReaction(Action<Task> reaction) => WorkerPool.Post(() => reaction(this));

    private List<Exception> Causes() =>
        IsFaulted
            ? failure.Observe().ConvertAll(error => error.SourceException)
            : IsCanceled ? [new TaskCanceledException(this)] : [];
}

/// <summary>
/// Why a task did not succeed: its faults, or its token and the exception that canceled it, if one did.
/// </summary>
internal class TaskFailure(List<ExceptionDispatchInfo> errors, CancellationToken token)
{
    public CancellationToken Token => token;
    public bool IsObserved { get; private set; }

    public static TaskFailure Of(Task task, List<ExceptionDispatchInfo> faults) => new Watched(task, faults);

    public static List<ExceptionDispatchInfo> Capture(IEnumerable<Exception> exceptions)
    {
        List<Exception> all = [.. Throw.IfNull(exceptions)];
        if (all.Count == 0)
            Throw.Argument("The exceptions collection was empty.", nameof(exceptions));
        if (all.Exists(exception => exception == null))
            Throw.Argument("The exceptions collection included at least one null element.", nameof(exceptions));
        return all.ConvertAll(ExceptionDispatchInfo.Capture);
    }

    public List<ExceptionDispatchInfo> Observe()
    {
        IsObserved = true;
        GC.SuppressFinalize(this);
        return errors;
    }

    private sealed class Watched(Task task, List<ExceptionDispatchInfo> faults) : TaskFailure(faults, default)
    {
        ~Watched() => TaskScheduler.ReportUnobserved(task, Observe().ConvertAll(error => error.SourceException));
    }
}
