// The overloads of `ContinueWith`.
namespace System.Threading.Tasks;

public partial class Task
{
    public Task ContinueWith(Action<Task> continuationAction) =>
        ContinueWith(continuationAction, TaskScheduler.Current);

    public Task ContinueWith(Action<Task> continuationAction, TaskScheduler scheduler) =>
        ContinueWith(continuationAction, default, default, scheduler);

    public Task ContinueWith(Action<Task> continuationAction, CancellationToken cancellationToken) =>
        ContinueWith(continuationAction, cancellationToken, default, TaskScheduler.Current);

    public Task ContinueWith(Action<Task> continuationAction, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, default, continuationOptions, TaskScheduler.Current);

    public Task ContinueWith(
        Action<Task> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        ArgumentNullException.ThrowIfNull(continuationAction);
        return Chain(_ => continuationAction(this), null, new(cancellationToken, continuationOptions, scheduler));
    }

    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction) =>
        ContinueWith(continuationFunction, TaskScheduler.Current);

    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, TaskScheduler scheduler) =>
        ContinueWith(continuationFunction, default, default, scheduler);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, TResult> continuationFunction, CancellationToken cancellationToken) =>
        ContinueWith(continuationFunction, cancellationToken, default, TaskScheduler.Current);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationFunction, default, continuationOptions, TaskScheduler.Current);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        ArgumentNullException.ThrowIfNull(continuationFunction);
        return Chain(_ => continuationFunction(this), null, new(cancellationToken, continuationOptions, scheduler));
    }

    public Task ContinueWith(Action<Task, object> continuationAction, object state) =>
        ContinueWith(continuationAction, state, TaskScheduler.Current);

    public Task ContinueWith(Action<Task, object> continuationAction, object state, TaskScheduler scheduler) =>
        ContinueWith(continuationAction, state, default, default, scheduler);

    public Task ContinueWith(
        Action<Task, object> continuationAction, object state, CancellationToken cancellationToken) =>
        ContinueWith(continuationAction, state, cancellationToken, default, TaskScheduler.Current);

    public Task ContinueWith(
        Action<Task, object> continuationAction, object state, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, state, default, continuationOptions, TaskScheduler.Current);

    public Task ContinueWith(
        Action<Task, object> continuationAction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        ArgumentNullException.ThrowIfNull(continuationAction);
        return Chain(
            _ => continuationAction(this, state), state, new(cancellationToken, continuationOptions, scheduler));
    }

    public Task<TResult> ContinueWith<TResult>(Func<Task, object, TResult> continuationFunction, object state) =>
        ContinueWith(continuationFunction, state, TaskScheduler.Current);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, object, TResult> continuationFunction, object state, TaskScheduler scheduler) =>
        ContinueWith(continuationFunction, state, default, default, scheduler);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, object, TResult> continuationFunction, object state, CancellationToken cancellationToken) =>
        ContinueWith(continuationFunction, state, cancellationToken, default, TaskScheduler.Current);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, object, TResult> continuationFunction, object state, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationFunction, state, default, continuationOptions, TaskScheduler.Current);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, object, TResult> continuationFunction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        ArgumentNullException.ThrowIfNull(continuationFunction);
        return Chain(
            _ => continuationFunction(this, state), state, new(cancellationToken, continuationOptions, scheduler));
    }
}

public partial class Task<TResult>
{
    public Task ContinueWith(Action<Task<TResult>> continuationAction) =>
        ContinueWith(continuationAction, TaskScheduler.Current);

    public Task ContinueWith(Action<Task<TResult>> continuationAction, TaskScheduler scheduler) =>
        ContinueWith(continuationAction, default, default, scheduler);

    public Task ContinueWith(Action<Task<TResult>> continuationAction, CancellationToken cancellationToken) =>
        ContinueWith(continuationAction, cancellationToken, default, TaskScheduler.Current);

    public Task ContinueWith(Action<Task<TResult>> continuationAction, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, default, continuationOptions, TaskScheduler.Current);

    public Task ContinueWith(
        Action<Task<TResult>> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        ArgumentNullException.ThrowIfNull(continuationAction);
        return Chain(_ => continuationAction(this), null, new(cancellationToken, continuationOptions, scheduler));
    }

    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction) =>
        ContinueWith(continuationFunction, TaskScheduler.Current);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, TaskScheduler scheduler) =>
        ContinueWith(continuationFunction, default, default, scheduler);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, CancellationToken cancellationToken) =>
        ContinueWith(continuationFunction, cancellationToken, default, TaskScheduler.Current);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationFunction, default, continuationOptions, TaskScheduler.Current);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        ArgumentNullException.ThrowIfNull(continuationFunction);
        return Chain(_ => continuationFunction(this), null, new(cancellationToken, continuationOptions, scheduler));
    }

    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state) =>
        ContinueWith(continuationAction, state, TaskScheduler.Current);

    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state, TaskScheduler scheduler) =>
        ContinueWith(continuationAction, state, default, default, scheduler);

    public Task ContinueWith(
        Action<Task<TResult>, object> continuationAction, object state, CancellationToken cancellationToken) =>
        ContinueWith(continuationAction, state, cancellationToken, default, TaskScheduler.Current);

    public Task ContinueWith(
        Action<Task<TResult>, object> continuationAction, object state, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, state, default, continuationOptions, TaskScheduler.Current);

    public Task ContinueWith(
        Action<Task<TResult>, object> continuationAction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        ArgumentNullException.ThrowIfNull(continuationAction);
        return Chain(
            _ => continuationAction(this, state), state, new(cancellationToken, continuationOptions, scheduler));
    }

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state) =>
        ContinueWith(continuationFunction, state, TaskScheduler.Current);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state, TaskScheduler scheduler) =>
        ContinueWith(continuationFunction, state, default, default, scheduler);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state,
        CancellationToken cancellationToken) =>
        ContinueWith(continuationFunction, state, cancellationToken, default, TaskScheduler.Current);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state,
        TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationFunction, state, default, continuationOptions, TaskScheduler.Current);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        ArgumentNullException.ThrowIfNull(continuationFunction);
        return Chain(
            _ => continuationFunction(this, state), state, new(cancellationToken, continuationOptions, scheduler));
    }
}
