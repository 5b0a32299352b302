// The same factory, for tasks of one type of result.
namespace System.Threading.Tasks;

public class TaskFactory<TResult>
{
    private readonly TaskFactory plain;

    public TaskFactory() : this(default, default, default, null) { }
    public TaskFactory(CancellationToken cancellationToken) : this(cancellationToken, default, default, null) { }
    public TaskFactory(TaskScheduler scheduler) : this(default, default, default, scheduler) { }

    public TaskFactory(TaskCreationOptions creationOptions, TaskContinuationOptions continuationOptions)
        : this(default, creationOptions, continuationOptions, null) { }

    public TaskFactory(
        CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        plain = new TaskFactory(cancellationToken, creationOptions, continuationOptions, scheduler);

    public CancellationToken CancellationToken => plain.CancellationToken;
    public TaskCreationOptions CreationOptions => plain.CreationOptions;
    public TaskContinuationOptions ContinuationOptions => plain.ContinuationOptions;
    public TaskScheduler Scheduler => plain.Scheduler;

    public Task<TResult> StartNew(Func<TResult> function) => plain.StartNew(function);

    public Task<TResult> StartNew(Func<TResult> function, CancellationToken cancellationToken) =>
        plain.StartNew(function, cancellationToken);

    public Task<TResult> StartNew(Func<TResult> function, TaskCreationOptions creationOptions) =>
        plain.StartNew(function, creationOptions);

    public Task<TResult> StartNew(
        Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        plain.StartNew(function, cancellationToken, creationOptions, scheduler);

    public Task<TResult> StartNew(Func<object, TResult> function, object state) => plain.StartNew(function, state);

    public Task<TResult> StartNew(Func<object, TResult> function, object state, CancellationToken cancellationToken) =>
        plain.StartNew(function, state, cancellationToken);

    public Task<TResult> StartNew(Func<object, TResult> function, object state, TaskCreationOptions creationOptions) =>
        plain.StartNew(function, state, creationOptions);

    public Task<TResult> StartNew(
        Func<object, TResult> function, object state, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions, TaskScheduler scheduler) =>
        plain.StartNew(function, state, cancellationToken, creationOptions, scheduler);

    public Task<TResult> ContinueWhenAll(Task[] tasks, Func<Task[], TResult> continuationFunction) =>
        plain.ContinueWhenAll(tasks, continuationFunction);

    public Task<TResult> ContinueWhenAll(
        Task[] tasks, Func<Task[], TResult> continuationFunction, CancellationToken cancellationToken) =>
        plain.ContinueWhenAll(tasks, continuationFunction, cancellationToken);

    public Task<TResult> ContinueWhenAll(
        Task[] tasks, Func<Task[], TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        plain.ContinueWhenAll(tasks, continuationFunction, continuationOptions);

    public Task<TResult> ContinueWhenAll(
        Task[] tasks, Func<Task[], TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        plain.ContinueWhenAll(tasks, continuationFunction, cancellationToken, continuationOptions, scheduler);

    public Task<TResult> ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction) =>
        plain.ContinueWhenAll(tasks, continuationFunction);

    public Task<TResult> ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction,
        CancellationToken cancellationToken) =>
        plain.ContinueWhenAll(tasks, continuationFunction, cancellationToken);

    public Task<TResult> ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction,
        TaskContinuationOptions continuationOptions) =>
        plain.ContinueWhenAll(tasks, continuationFunction, continuationOptions);

    public Task<TResult> ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction,
        CancellationToken cancellationToken, TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        plain.ContinueWhenAll(tasks, continuationFunction, cancellationToken, continuationOptions, scheduler);

    public Task<TResult> ContinueWhenAny(Task[] tasks, Func<Task, TResult> continuationFunction) =>
        plain.ContinueWhenAny(tasks, continuationFunction);

    public Task<TResult> ContinueWhenAny(
        Task[] tasks, Func<Task, TResult> continuationFunction, CancellationToken cancellationToken) =>
        plain.ContinueWhenAny(tasks, continuationFunction, cancellationToken);

    public Task<TResult> ContinueWhenAny(
        Task[] tasks, Func<Task, TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        plain.ContinueWhenAny(tasks, continuationFunction, continuationOptions);

    public Task<TResult> ContinueWhenAny(
        Task[] tasks, Func<Task, TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        plain.ContinueWhenAny(tasks, continuationFunction, cancellationToken, continuationOptions, scheduler);

    public Task<TResult> ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction) =>
        plain.ContinueWhenAny(tasks, continuationFunction);

    public Task<TResult> ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction,
        CancellationToken cancellationToken) =>
        plain.ContinueWhenAny(tasks, continuationFunction, cancellationToken);

    public Task<TResult> ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction,
        TaskContinuationOptions continuationOptions) =>
        plain.ContinueWhenAny(tasks, continuationFunction, continuationOptions);

    public Task<TResult> ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction,
        CancellationToken cancellationToken, TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        plain.ContinueWhenAny(tasks, continuationFunction, cancellationToken, continuationOptions, scheduler);

    public Task<TResult> FromAsync(IAsyncResult asyncResult, Func<IAsyncResult, TResult> endMethod) =>
        plain.FromAsync(asyncResult, endMethod);

    public Task<TResult> FromAsync(
        IAsyncResult asyncResult, Func<IAsyncResult, TResult> endMethod, TaskCreationOptions creationOptions) =>
        plain.FromAsync(asyncResult, endMethod, creationOptions);

    public Task<TResult> FromAsync(
        IAsyncResult asyncResult, Func<IAsyncResult, TResult> endMethod, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        plain.FromAsync(asyncResult, endMethod, creationOptions, scheduler);

    public Task<TResult> FromAsync(
        Func<AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod, object state) =>
        plain.FromAsync(beginMethod, endMethod, state);

    public Task<TResult> FromAsync(
        Func<AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod, object state,
        TaskCreationOptions creationOptions) =>
        plain.FromAsync(beginMethod, endMethod, state, creationOptions);

    public Task<TResult> FromAsync<TArg1>(
        Func<TArg1, AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod, TArg1 arg1,
        object state) =>
        plain.FromAsync(beginMethod, endMethod, arg1, state);

    public Task<TResult> FromAsync<TArg1>(
        Func<TArg1, AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod, TArg1 arg1,
        object state, TaskCreationOptions creationOptions) =>
        plain.FromAsync(beginMethod, endMethod, arg1, state, creationOptions);

    public Task<TResult> FromAsync<TArg1, TArg2>(
        Func<TArg1, TArg2, AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod,
        TArg1 arg1, TArg2 arg2, object state) =>
        plain.FromAsync(beginMethod, endMethod, arg1, arg2, state);

    public Task<TResult> FromAsync<TArg1, TArg2>(
        Func<TArg1, TArg2, AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod,
        TArg1 arg1, TArg2 arg2, object state, TaskCreationOptions creationOptions) =>
        plain.FromAsync(beginMethod, endMethod, arg1, arg2, state, creationOptions);

    public Task<TResult> FromAsync<TArg1, TArg2, TArg3>(
        Func<TArg1, TArg2, TArg3, AsyncCallback, object, IAsyncResult> beginMethod,
        Func<IAsyncResult, TResult> endMethod, TArg1 arg1, TArg2 arg2, TArg3 arg3, object state) =>
        plain.FromAsync(beginMethod, endMethod, arg1, arg2, arg3, state);

    public Task<TResult> FromAsync<TArg1, TArg2, TArg3>(
        Func<TArg1, TArg2, TArg3, AsyncCallback, object, IAsyncResult> beginMethod,
        Func<IAsyncResult, TResult> endMethod, TArg1 arg1, TArg2 arg2, TArg3 arg3, object state,
        TaskCreationOptions creationOptions) =>
        plain.FromAsync(beginMethod, endMethod, arg1, arg2, arg3, state, creationOptions);
}
