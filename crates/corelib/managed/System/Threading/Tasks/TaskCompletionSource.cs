// The producer's side of a task that runs no code of its own.
using System.Collections.Generic;

namespace System.Threading.Tasks;

public class TaskCompletionSource(object state, TaskCreationOptions creationOptions)
{
    public TaskCompletionSource() : this(null, default) { }
    public TaskCompletionSource(object state) : this(state, default) { }
    public TaskCompletionSource(TaskCreationOptions creationOptions) : this(null, creationOptions) { }

    public Task Task { get; } = Completion.Prepare(new Task(creationOptions), state);

    public void SetResult() => Completion.Require(TrySetResult());
    public void SetException(Exception exception) => Completion.Require(TrySetException(exception));
    public void SetException(IEnumerable<Exception> exceptions) => Completion.Require(TrySetException(exceptions));
    public void SetCanceled() => SetCanceled(default);
    public void SetCanceled(CancellationToken cancellationToken) => Completion.Require(TrySetCanceled(cancellationToken));
    public void SetFromTask(Task completedTask) => Completion.Require(TrySetFromTask(completedTask));

    public bool TrySetResult() => Task.TrySucceed();
    public bool TrySetException(Exception exception) => Task.TryFail(exception ?? throw new ArgumentNullException(nameof(exception)));
    public bool TrySetException(IEnumerable<Exception> exceptions) => Task.TryFail(TaskFailure.Capture(exceptions));
    public bool TrySetCanceled() => Task.TryCancel(default);
    public bool TrySetCanceled(CancellationToken cancellationToken) => Task.TryCancel(cancellationToken);
    public bool TrySetFromTask(Task completedTask) => Task.TryMirror(Completion.Completed(completedTask));
}

public class TaskCompletionSource<TResult>(object state, TaskCreationOptions creationOptions)
{
    public TaskCompletionSource() : this(null, default) { }
    public TaskCompletionSource(object state) : this(state, default) { }
    public TaskCompletionSource(TaskCreationOptions creationOptions) : this(null, creationOptions) { }

    public Task<TResult> Task { get; } = Completion.Prepare(new Task<TResult>(creationOptions), state);

    public void SetResult(TResult result) => Completion.Require(TrySetResult(result));
    public void SetException(Exception exception) => Completion.Require(TrySetException(exception));
    public void SetException(IEnumerable<Exception> exceptions) => Completion.Require(TrySetException(exceptions));
    public void SetCanceled() => SetCanceled(default);
    public void SetCanceled(CancellationToken cancellationToken) => Completion.Require(TrySetCanceled(cancellationToken));
    public void SetFromTask(Task<TResult> completedTask) => Completion.Require(TrySetFromTask(completedTask));

    public bool TrySetResult(TResult result) => Task.TrySetResult(result);
    public bool TrySetException(Exception exception) => Task.TryFail(exception ?? throw new ArgumentNullException(nameof(exception)));
    public bool TrySetException(IEnumerable<Exception> exceptions) => Task.TryFail(TaskFailure.Capture(exceptions));
    public bool TrySetCanceled() => Task.TryCancel(default);
    public bool TrySetCanceled(CancellationToken cancellationToken) => Task.TryCancel(cancellationToken);
    public bool TrySetFromTask(Task<TResult> completedTask) => Task.TryMirror(Completion.Completed(completedTask));
}

internal static class Completion
{
    public static void Require(bool completed)
    {
        if (!completed) Throw.InvalidOperation("An attempt was made to transition a task to a final state when it had already completed.");
    }

    public static Task Completed(Task completedTask) => Throw.IfNull(completedTask).IsCompleted
        ? completedTask
        : throw new ArgumentException("The provided task must have already completed.", nameof(completedTask));

    public static TTask Prepare<TTask>(TTask promise, object state) where TTask : Task
    {
        if (promise.Has(~(TaskCreationOptions.AttachedToParent | TaskCreationOptions.RunContinuationsAsynchronously)))
            Throw.ArgumentOutOfRange("creationOptions");
        if (promise.Has(TaskCreationOptions.AttachedToParent))
            promise.AttachToRunning();
        promise.AsyncState = state;
        return promise;
    }
}
