// Where tasks run: on the pool, in a synchronization context, or wherever a subclass puts them.
using System.Collections.Generic;
using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace System.Threading.Tasks;

public abstract class TaskScheduler
{
    private static TaskScheduler pool;
    private static int lastId;

    protected TaskScheduler() => Id = Interlocked.Increment(ref lastId);

    public static event EventHandler<UnobservedTaskExceptionEventArgs> UnobservedTaskException;

    public static TaskScheduler Default => pool ?? CreateDefault();
    public static TaskScheduler Current => Task.CustomScheduler ?? Default;

    public int Id { get; }
    public virtual int MaximumConcurrencyLevel => int.MaxValue;

    public static TaskScheduler FromCurrentSynchronizationContext() =>
        new ContextScheduler(
            SynchronizationContext.Current
                ?? throw new InvalidOperationException(
                    "The current SynchronizationContext may not be used as a TaskScheduler."));

    internal static void ReportUnobserved(Task task, List<Exception> faults)
    {
        if (UnobservedTaskException == null)
            return;
        var unobserved = new AggregateException("A Task's exception(s) were not observed either by Waiting on the Task "
            + "or accessing its Exception property. As a result, the unobserved exception was rethrown by the "
            + "finalizer thread.", faults);
        UnobservedTaskException?.Invoke(task, new UnobservedTaskExceptionEventArgs(unobserved));
    }

    [StackTraceHidden]
    internal bool TryRunInline(Task task, bool wasQueued)
    {
        if (!RuntimeHelpers.TryEnsureSufficientExecutionStack() || !TryExecuteTaskInline(task, wasQueued))
            return false;
        if (task.Status == TaskStatus.WaitingToRun)
        {
            Throw.InvalidOperation("The TryExecuteTaskInline call to the underlying scheduler succeeded, but the task "
                + "body was not invoked.");
        }
        return true;
    }

    protected internal abstract void QueueTask(Task task);
    protected internal virtual bool TryDequeue(Task task) => false;
    protected abstract bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued);
    protected abstract IEnumerable<Task> GetScheduledTasks();

    [StackTraceHidden]
    protected bool TryExecuteTask(Task task)
    {
        if (task.Scheduler != this)
            Throw.InvalidOperation(
                "ExecuteTask may not be called for a task which was previously queued to a different TaskScheduler.");
        return task.TryExecute();
    }

    private static TaskScheduler CreateDefault()
    {
        using var section = Atomic.Enter();
        return pool ??= new ThreadPoolTaskScheduler();
    }

    [StackTraceHidden]
    private sealed class ContextScheduler(SynchronizationContext context) : TaskScheduler
    {
        public override int MaximumConcurrencyLevel => 1;

        protected internal override void QueueTask(Task task) =>
            context.Post(static task => ((Task)task).TryExecute(), task);

        protected override bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued) =>
            SynchronizationContext.Current == context && task.TryExecute();

        protected override IEnumerable<Task> GetScheduledTasks() => null;
    }
}

[StackTraceHidden]
internal sealed class ThreadPoolTaskScheduler : TaskScheduler
{
    protected internal override void QueueTask(Task task)
    {
        if (task.Has(TaskCreationOptions.LongRunning))
            StartThread(task);
        else
            WorkerPool.Post(task);
    }

    // The pool skips a task that has been run or canceled, so any of its tasks can be taken back.
    protected internal override bool TryDequeue(Task task) => true;

    protected override bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued)
    {
        if (taskWasPreviouslyQueued && !task.WasQueuedByThisWorker)
            return false;
        if (taskWasPreviouslyQueued)
            WorkerPool.Withdraw(task);
        return task.TryExecute();
    }

    protected override IEnumerable<Task> GetScheduledTasks() => null;

    private static void StartThread(Task task) =>
        Thread.StartService(".NET Long Running Task", () => task.TryExecute());
}

public class UnobservedTaskExceptionEventArgs(AggregateException exception) : EventArgs
{
    public AggregateException Exception => exception;
    public bool Observed { get; private set; }

    public void SetObserved() => Observed = true;
}
