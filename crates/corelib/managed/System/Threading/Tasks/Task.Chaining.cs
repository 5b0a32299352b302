// A task that starts when another has ended.
using System.Diagnostics;

namespace System.Threading.Tasks;

/// <summary>All that <c>ContinueWith</c> is told besides what to run.</summary>
internal readonly struct ChainOptions
{
    internal const TaskContinuationOptions Exclusions =
        TaskContinuationOptions.NotOnRanToCompletion | TaskContinuationOptions.OnlyOnRanToCompletion;

    private const TaskContinuationOptions OwnOptions =
        Exclusions | TaskContinuationOptions.LazyCancellation | TaskContinuationOptions.ExecuteSynchronously;

    public ChainOptions(CancellationToken token, TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        Validate(continuationOptions);
        Token = token;
        Options = continuationOptions;
        Scheduler = Throw.IfNull(scheduler);
    }

    public CancellationToken Token { get; }
    public TaskContinuationOptions Options { get; }
    public TaskScheduler Scheduler { get; }
    public TaskCreationOptions CreationOptions => (TaskCreationOptions)(Options & ~OwnOptions);

    public static void Validate(TaskContinuationOptions continuationOptions)
    {
        const TaskContinuationOptions LongAndInline =
            TaskContinuationOptions.LongRunning | TaskContinuationOptions.ExecuteSynchronously;
        if ((continuationOptions & LongAndInline) == LongAndInline)
        {
            Throw.ArgumentOutOfRange(nameof(continuationOptions), "The specified TaskContinuationOptions combined "
                + "LongRunning and ExecuteSynchronously.  Synchronous continuations should not be long running.");
        }
        if (((TaskCreationOptions)(continuationOptions & ~OwnOptions) & ~Task.AllOptions) != 0)
            Throw.ArgumentOutOfRange(nameof(continuationOptions));
        if ((continuationOptions & Exclusions) == Exclusions)
            Throw.ArgumentOutOfRange(
                nameof(continuationOptions), "The specified TaskContinuationOptions excluded all continuation kinds.");
    }

    public bool Has(TaskContinuationOptions option) => (Options & option) != 0;
}

public partial class Task
{
    internal Task Chain(Action<object> body, object state, ChainOptions options) =>
        Link(new Task(body, state, options.CreationOptions), options);

    internal Task<TResult> Chain<TResult>(Func<object, TResult> body, object state, ChainOptions options) =>
        Link(new Task<TResult>(body, state, options.CreationOptions), options);

    /// <summary>Makes a new task one that only <c>Activate</c> can start.</summary>
    internal void AwaitActivation(TaskScheduler scheduler)
    {
        Status = TaskStatus.WaitingForActivation;
        work.IsContinuation = true;
        work.Scheduler = scheduler;
    }

    [StackTraceHidden]
    internal void Activate(bool runsInline)
    {
        if (!TryAdvance(TaskStatus.WaitingForActivation, TaskStatus.WaitingToRun))
            return;
        try
        {
            if (runsInline)
                RunInlineOrEnqueue();
            else
                Enqueue();
        }
        catch (TaskSchedulerException)
        {
            // The task holds it, and whoever completed the one before has no part in it.
        }
    }

    private TTask Link<TTask>(TTask next, ChainOptions options) where TTask : Task
    {
        new Chained(next, options).Follow(this);
        return next;
    }

    [StackTraceHidden]
    private sealed class Chained(Task next, ChainOptions options) : Continuation
    {
        public override bool IsAwait => false;
        public override bool WantsInline => options.Has(TaskContinuationOptions.ExecuteSynchronously);

        public void Follow(Task antecedent)
        {
            next.AwaitActivation(options.Scheduler);
            next.work.Token = options.Token;
            if (options.Token.CanBeCanceled && !options.Has(TaskContinuationOptions.LazyCancellation))
            {
                next.WatchToken();
                next.Then(_ => antecedent.Remove(this));
            }
            if (!next.IsCompleted && !antecedent.TryAdd(this))
                Run(antecedent, mayInline: true);
        }

        public override void Run(Task completed, bool mayInline)
        {
            TaskContinuationOptions exclusion = completed.Status switch
            {
                TaskStatus.RanToCompletion => TaskContinuationOptions.NotOnRanToCompletion,
                TaskStatus.Faulted => TaskContinuationOptions.NotOnFaulted,
                _ => TaskContinuationOptions.NotOnCanceled,
            };
            if (options.Has(exclusion))
                next.TryCancel(options.Token);
            else
                next.Activate(mayInline && WantsInline);
        }
    }
}
