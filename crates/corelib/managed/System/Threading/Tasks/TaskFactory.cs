// Makes tasks and starts them.
namespace System.Threading.Tasks;

public partial class TaskFactory
{
    public TaskFactory() : this(default, default, default, null) { }
    public TaskFactory(CancellationToken cancellationToken) : this(cancellationToken, default, default, null) { }
    public TaskFactory(TaskScheduler scheduler) : this(default, default, default, scheduler) { }

    public TaskFactory(TaskCreationOptions creationOptions, TaskContinuationOptions continuationOptions)
        : this(default, creationOptions, continuationOptions, null) { }

    public TaskFactory(
        CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        Task.Validate(creationOptions);
        CancellationToken = cancellationToken;
        CreationOptions = creationOptions;
        ContinuationOptions = ForSeveral(continuationOptions);
        Scheduler = scheduler;
    }

    public CancellationToken CancellationToken { get; }
    public TaskCreationOptions CreationOptions { get; }
    public TaskContinuationOptions ContinuationOptions { get; }
    public TaskScheduler Scheduler { get; }

    private TaskScheduler Chosen => Scheduler ?? TaskScheduler.Current;

    public Task StartNew(Action action) => StartNew(action, CancellationToken);

    public Task StartNew(Action action, CancellationToken cancellationToken) =>
        StartNew(action, cancellationToken, CreationOptions, Chosen);

    public Task StartNew(Action action, TaskCreationOptions creationOptions) =>
        StartNew(action, CancellationToken, creationOptions, Chosen);

    public Task StartNew(
        Action action, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        new Task(action, cancellationToken, creationOptions).LaunchedOn(scheduler);

    public Task StartNew(Action<object> action, object state) => StartNew(action, state, CancellationToken);

    public Task StartNew(Action<object> action, object state, CancellationToken cancellationToken) =>
        StartNew(action, state, cancellationToken, CreationOptions, Chosen);

    public Task StartNew(Action<object> action, object state, TaskCreationOptions creationOptions) =>
        StartNew(action, state, CancellationToken, creationOptions, Chosen);

    public Task StartNew(
        Action<object> action, object state, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        new Task(action, state, cancellationToken, creationOptions).LaunchedOn(scheduler);

    public Task<TResult> StartNew<TResult>(Func<TResult> function) => StartNew(function, CancellationToken);

    public Task<TResult> StartNew<TResult>(Func<TResult> function, CancellationToken cancellationToken) =>
        StartNew(function, cancellationToken, CreationOptions, Chosen);

    public Task<TResult> StartNew<TResult>(Func<TResult> function, TaskCreationOptions creationOptions) =>
        StartNew(function, CancellationToken, creationOptions, Chosen);

    public Task<TResult> StartNew<TResult>(
        Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        new Task<TResult>(function, cancellationToken, creationOptions).LaunchedOn(scheduler);

    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state) =>
        StartNew(function, state, CancellationToken);

    public Task<TResult> StartNew<TResult>(
        Func<object, TResult> function, object state, CancellationToken cancellationToken) =>
        StartNew(function, state, cancellationToken, CreationOptions, Chosen);

    public Task<TResult> StartNew<TResult>(
        Func<object, TResult> function, object state, TaskCreationOptions creationOptions) =>
        StartNew(function, state, CancellationToken, creationOptions, Chosen);

    public Task<TResult> StartNew<TResult>(
        Func<object, TResult> function, object state, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions, TaskScheduler scheduler) =>
        new Task<TResult>(function, state, cancellationToken, creationOptions).LaunchedOn(scheduler);

    public Task ContinueWhenAll(Task[] tasks, Action<Task[]> continuationAction) =>
        ContinueWhenAll(tasks, continuationAction, CancellationToken);

    public Task ContinueWhenAll(Task[] tasks, Action<Task[]> continuationAction, CancellationToken cancellationToken) =>
        ContinueWhenAll(tasks, continuationAction, cancellationToken, ContinuationOptions, Chosen);

    public Task ContinueWhenAll(
        Task[] tasks, Action<Task[]> continuationAction, TaskContinuationOptions continuationOptions) =>
        ContinueWhenAll(tasks, continuationAction, CancellationToken, continuationOptions, Chosen);

    public Task ContinueWhenAll(
        Task[] tasks, Action<Task[]> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Follow(AllOf(tasks), continuationAction, new(cancellationToken, continuationOptions, scheduler));

    public Task ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>[]> continuationAction) =>
        ContinueWhenAll(tasks, continuationAction, CancellationToken);

    public Task ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>[]> continuationAction,
        CancellationToken cancellationToken) =>
        ContinueWhenAll(tasks, continuationAction, cancellationToken, ContinuationOptions, Chosen);

    public Task ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>[]> continuationAction,
        TaskContinuationOptions continuationOptions) =>
        ContinueWhenAll(tasks, continuationAction, CancellationToken, continuationOptions, Chosen);

    public Task ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>[]> continuationAction,
        CancellationToken cancellationToken, TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Follow(AllOf(tasks), continuationAction, new(cancellationToken, continuationOptions, scheduler));

    public Task<TResult> ContinueWhenAll<TResult>(Task[] tasks, Func<Task[], TResult> continuationFunction) =>
        ContinueWhenAll(tasks, continuationFunction, CancellationToken);

    public Task<TResult> ContinueWhenAll<TResult>(
        Task[] tasks, Func<Task[], TResult> continuationFunction, CancellationToken cancellationToken) =>
        ContinueWhenAll(tasks, continuationFunction, cancellationToken, ContinuationOptions, Chosen);

    public Task<TResult> ContinueWhenAll<TResult>(
        Task[] tasks, Func<Task[], TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        ContinueWhenAll(tasks, continuationFunction, CancellationToken, continuationOptions, Chosen);

    public Task<TResult> ContinueWhenAll<TResult>(
        Task[] tasks, Func<Task[], TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Follow(AllOf(tasks), continuationFunction, new(cancellationToken, continuationOptions, scheduler));

    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction) =>
        ContinueWhenAll(tasks, continuationFunction, CancellationToken);

    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction,
        CancellationToken cancellationToken) =>
        ContinueWhenAll(tasks, continuationFunction, cancellationToken, ContinuationOptions, Chosen);

    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction,
        TaskContinuationOptions continuationOptions) =>
        ContinueWhenAll(tasks, continuationFunction, CancellationToken, continuationOptions, Chosen);

    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction,
        CancellationToken cancellationToken, TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Follow(AllOf(tasks), continuationFunction, new(cancellationToken, continuationOptions, scheduler));

    public Task ContinueWhenAny(Task[] tasks, Action<Task> continuationAction) =>
        ContinueWhenAny(tasks, continuationAction, CancellationToken);

    public Task ContinueWhenAny(Task[] tasks, Action<Task> continuationAction, CancellationToken cancellationToken) =>
        ContinueWhenAny(tasks, continuationAction, cancellationToken, ContinuationOptions, Chosen);

    public Task ContinueWhenAny(
        Task[] tasks, Action<Task> continuationAction, TaskContinuationOptions continuationOptions) =>
        ContinueWhenAny(tasks, continuationAction, CancellationToken, continuationOptions, Chosen);

    public Task ContinueWhenAny(
        Task[] tasks, Action<Task> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Follow(Task.WhenAny(tasks), continuationAction, new(cancellationToken, continuationOptions, scheduler));

    public Task ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>> continuationAction) =>
        ContinueWhenAny(tasks, continuationAction, CancellationToken);

    public Task ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>> continuationAction,
        CancellationToken cancellationToken) =>
        ContinueWhenAny(tasks, continuationAction, cancellationToken, ContinuationOptions, Chosen);

    public Task ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>> continuationAction,
        TaskContinuationOptions continuationOptions) =>
        ContinueWhenAny(tasks, continuationAction, CancellationToken, continuationOptions, Chosen);

    public Task ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>> continuationAction,
        CancellationToken cancellationToken, TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Follow(Task.WhenAny(tasks), continuationAction, new(cancellationToken, continuationOptions, scheduler));

    public Task<TResult> ContinueWhenAny<TResult>(Task[] tasks, Func<Task, TResult> continuationFunction) =>
        ContinueWhenAny(tasks, continuationFunction, CancellationToken);

    public Task<TResult> ContinueWhenAny<TResult>(
        Task[] tasks, Func<Task, TResult> continuationFunction, CancellationToken cancellationToken) =>
        ContinueWhenAny(tasks, continuationFunction, cancellationToken, ContinuationOptions, Chosen);

    public Task<TResult> ContinueWhenAny<TResult>(
        Task[] tasks, Func<Task, TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        ContinueWhenAny(tasks, continuationFunction, CancellationToken, continuationOptions, Chosen);

    public Task<TResult> ContinueWhenAny<TResult>(
        Task[] tasks, Func<Task, TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Follow(Task.WhenAny(tasks), continuationFunction, new(cancellationToken, continuationOptions, scheduler));

    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction) =>
        ContinueWhenAny(tasks, continuationFunction, CancellationToken);

    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction,
        CancellationToken cancellationToken) =>
        ContinueWhenAny(tasks, continuationFunction, cancellationToken, ContinuationOptions, Chosen);

    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction,
        TaskContinuationOptions continuationOptions) =>
        ContinueWhenAny(tasks, continuationFunction, CancellationToken, continuationOptions, Chosen);

    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction,
        CancellationToken cancellationToken, TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Follow(Task.WhenAny(tasks), continuationFunction, new(cancellationToken, continuationOptions, scheduler));

    private static TaskContinuationOptions ForSeveral(TaskContinuationOptions continuationOptions)
    {
        ChainOptions.Validate(continuationOptions);
        if ((continuationOptions & ChainOptions.Exclusions) != 0)
            Throw.ArgumentOutOfRange(
                nameof(continuationOptions),
                "It is invalid to exclude specific continuation kinds for continuations off of multiple tasks.");
        return continuationOptions;
    }

    // Unlike `WhenAll`, it succeeds however they end, and observes none of their faults.
    private static Task<TTask[]> AllOf<TTask>(TTask[] tasks) where TTask : Task
    {
        TTask[] all = Task.Listed(tasks);
        Task.RequireSome(all);
        var ended = new Task<TTask[]>();
        Task.AfterAll(all, _ => ended.TrySetResult(all));
        return ended;
    }

    private static Task Follow<T>(Task<T> before, Action<T> continuationAction, ChainOptions options)
    {
        ArgumentNullException.ThrowIfNull(continuationAction);
        ForSeveral(options.Options);
        return before.Chain(_ => continuationAction(before.Result), null, options);
    }

    private static Task<TResult> Follow<T, TResult>(
        Task<T> before, Func<T, TResult> continuationFunction, ChainOptions options)
    {
        ArgumentNullException.ThrowIfNull(continuationFunction);
        ForSeveral(options.Options);
        return before.Chain(_ => continuationFunction(before.Result), null, options);
    }
}
