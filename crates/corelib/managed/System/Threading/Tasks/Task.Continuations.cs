// Tasks that follow another: `ContinueWith`, `WaitAsync` and `Unwrap`.
namespace System.Threading.Tasks;

public partial class Task
{
    public Task ContinueWith(Action<Task> continuationAction) => ContinueWith(continuationAction, default, default, null);
    public Task ContinueWith(Action<Task> continuationAction, TaskScheduler scheduler) => ContinueWith(continuationAction);
    public Task ContinueWith(Action<Task> continuationAction, CancellationToken cancellationToken) =>
        ContinueWith(continuationAction, cancellationToken, default, null);
    public Task ContinueWith(Action<Task> continuationAction, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, default, continuationOptions, null);
    public Task ContinueWith(Action<Task> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Chain(new Task(() => continuationAction(this), cancellationToken), continuationOptions);

    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction) => ContinueWith(continuationFunction, default, default, null);
    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, TaskScheduler scheduler) => ContinueWith(continuationFunction);
    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, CancellationToken cancellationToken) =>
        ContinueWith(continuationFunction, cancellationToken, default, null);
    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationFunction, default, continuationOptions, null);
    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Chain(new Task<TResult>(() => continuationFunction(this), cancellationToken), continuationOptions);

    public Task ContinueWith(Action<Task, object> continuationAction, object state) =>
        ContinueWith(continuationAction, state, default, default, null);
    public Task ContinueWith(Action<Task, object> continuationAction, object state, TaskScheduler scheduler) =>
        ContinueWith(continuationAction, state, default, default, null);
    public Task ContinueWith(Action<Task, object> continuationAction, object state, CancellationToken cancellationToken) =>
        ContinueWith(continuationAction, state, cancellationToken, default, null);
    public Task ContinueWith(Action<Task, object> continuationAction, object state, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, state, default, continuationOptions, null);
    public Task ContinueWith(Action<Task, object> continuationAction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Chain(new Task(_ => continuationAction(this, state), state, cancellationToken), continuationOptions);

    public Task<TResult> ContinueWith<TResult>(Func<Task, object, TResult> continuationFunction, object state) =>
        ContinueWith(continuationFunction, state, default, default, null);
    public Task<TResult> ContinueWith<TResult>(Func<Task, object, TResult> continuationFunction, object state, TaskScheduler scheduler) =>
        ContinueWith(continuationFunction, state, default, default, null);
    public Task<TResult> ContinueWith<TResult>(Func<Task, object, TResult> continuationFunction, object state, CancellationToken cancellationToken) =>
        ContinueWith(continuationFunction, state, cancellationToken, default, null);
    public Task<TResult> ContinueWith<TResult>(Func<Task, object, TResult> continuationFunction, object state, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationFunction, state, default, continuationOptions, null);
    public Task<TResult> ContinueWith<TResult>(Func<Task, object, TResult> continuationFunction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Chain(new Task<TResult>(_ => continuationFunction(this, state), state, cancellationToken), continuationOptions);

    public Task WaitAsync(CancellationToken cancellationToken) => WaitAsync(Timeout.InfiniteTimeSpan, cancellationToken);
    public Task WaitAsync(TimeSpan timeout) => WaitAsync(timeout, default);
    public Task WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) => IsCompleted ? this : Watch(new Task(), timeout, cancellationToken);

    private protected TTask Chain<TTask>(TTask next, TaskContinuationOptions options) where TTask : Task
    {
        if ((options & TaskContinuationOptions.AttachedToParent) != 0) running?.Adopt(next);
        if (!next.IsCompleted) next.Status = TaskStatus.WaitingForActivation;
        Then(() =>
        {
            TaskContinuationOptions excluded = IsCompletedSuccessfully ? TaskContinuationOptions.NotOnRanToCompletion
                : IsFaulted ? TaskContinuationOptions.NotOnFaulted
                : TaskContinuationOptions.NotOnCanceled;
            if ((options & excluded) != 0) next.TryCancel(default);
            else if ((options & TaskContinuationOptions.ExecuteSynchronously) != 0) next.Execute();
            else next.Enqueue();
        });
        return next;
    }

    private protected TTask Watch<TTask>(TTask proxy, TimeSpan timeout, CancellationToken cancellationToken) where TTask : Task
    {
        proxy.CancelWith(cancellationToken);
        proxy.Limit(Timeout.Check(Timeout.Of(timeout), nameof(timeout)), () => proxy.TryFail(new TimeoutException()));
        Then(() => proxy.TryMirror(this));
        return proxy;
    }
}

public partial class Task<TResult>
{
    public Task ContinueWith(Action<Task<TResult>> continuationAction) => ContinueWith(continuationAction, default, default, null);
    public Task ContinueWith(Action<Task<TResult>> continuationAction, TaskScheduler scheduler) => ContinueWith(continuationAction);
    public Task ContinueWith(Action<Task<TResult>> continuationAction, CancellationToken cancellationToken) =>
        ContinueWith(continuationAction, cancellationToken, default, null);
    public Task ContinueWith(Action<Task<TResult>> continuationAction, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, default, continuationOptions, null);
    public Task ContinueWith(Action<Task<TResult>> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Chain(new Task(() => continuationAction(this), cancellationToken), continuationOptions);

    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction) => ContinueWith(continuationFunction, default, default, null);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction, TaskScheduler scheduler) => ContinueWith(continuationFunction);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction, CancellationToken cancellationToken) =>
        ContinueWith(continuationFunction, cancellationToken, default, null);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationFunction, default, continuationOptions, null);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Chain(new Task<TNewResult>(() => continuationFunction(this), cancellationToken), continuationOptions);

    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state) =>
        ContinueWith(continuationAction, state, default, default, null);
    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state, TaskScheduler scheduler) =>
        ContinueWith(continuationAction, state, default, default, null);
    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state, CancellationToken cancellationToken) =>
        ContinueWith(continuationAction, state, cancellationToken, default, null);
    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, state, default, continuationOptions, null);
    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Chain(new Task(_ => continuationAction(this, state), state, cancellationToken), continuationOptions);

    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, object, TNewResult> continuationFunction, object state) =>
        ContinueWith(continuationFunction, state, default, default, null);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, object, TNewResult> continuationFunction, object state, TaskScheduler scheduler) =>
        ContinueWith(continuationFunction, state, default, default, null);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, object, TNewResult> continuationFunction, object state, CancellationToken cancellationToken) =>
        ContinueWith(continuationFunction, state, cancellationToken, default, null);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, object, TNewResult> continuationFunction, object state, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationFunction, state, default, continuationOptions, null);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, object, TNewResult> continuationFunction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Chain(new Task<TNewResult>(_ => continuationFunction(this, state), state, cancellationToken), continuationOptions);

    public new Task<TResult> WaitAsync(CancellationToken cancellationToken) => WaitAsync(Timeout.InfiniteTimeSpan, cancellationToken);
    public new Task<TResult> WaitAsync(TimeSpan timeout) => WaitAsync(timeout, default);

    public new Task<TResult> WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        IsCompleted ? this : Watch(new Task<TResult>(), timeout, cancellationToken);
}

public static class TaskExtensions
{
    public static Task Unwrap(this Task<Task> task) => Follow(task, new Task());
    public static Task<TResult> Unwrap<TResult>(this Task<Task<TResult>> task) => Follow(task, new Task<TResult>());

    internal static TTask Started<TTask>(this TTask task) where TTask : Task
    {
        task.Enqueue();
        return task;
    }

    private static TTask Follow<TTask>(Task<TTask> outer, TTask proxy) where TTask : Task
    {
        outer.Then(() =>
        {
            if (outer.IsFaulted && outer.Exception.InnerException is OperationCanceledException canceled) proxy.TryCancel(canceled.CancellationToken, canceled);
            else if (!outer.IsCompletedSuccessfully) proxy.TryMirror(outer);
            else if (outer.Result is { } inner) inner.Then(() => proxy.TryMirror(inner));
            else proxy.TryCancel(default);
        });
        return proxy;
    }
}
