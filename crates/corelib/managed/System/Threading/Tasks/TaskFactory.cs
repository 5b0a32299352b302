// Makes tasks and starts them.
namespace System.Threading.Tasks;

public class TaskFactory(CancellationToken cancellationToken, TaskCreationOptions creationOptions, TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
{
    public TaskFactory() : this(default, default, default, null) { }
    public TaskFactory(CancellationToken cancellationToken) : this(cancellationToken, default, default, null) { }
    public TaskFactory(TaskScheduler scheduler) : this(default, default, default, scheduler) { }
    public TaskFactory(TaskCreationOptions creationOptions, TaskContinuationOptions continuationOptions) : this(default, creationOptions, continuationOptions, null) { }

    public CancellationToken CancellationToken { get; } = cancellationToken;
    public TaskCreationOptions CreationOptions { get; } = creationOptions;
    public TaskContinuationOptions ContinuationOptions { get; } = continuationOptions;
    public TaskScheduler Scheduler { get; } = scheduler;

    public Task StartNew(Action action) => new Task(action, CancellationToken, CreationOptions).Started();
    public Task StartNew(Action action, CancellationToken cancellationToken) => new Task(action, cancellationToken, CreationOptions).Started();
    public Task StartNew(Action action, TaskCreationOptions creationOptions) => new Task(action, CancellationToken, creationOptions).Started();
    public Task StartNew(Action action, CancellationToken cancellationToken, TaskCreationOptions creationOptions, TaskScheduler scheduler) =>
        new Task(action, cancellationToken, creationOptions).Started();

    public Task StartNew(Action<object> action, object state) => new Task(action, state, CancellationToken, CreationOptions).Started();
    public Task StartNew(Action<object> action, object state, CancellationToken cancellationToken) =>
        new Task(action, state, cancellationToken, CreationOptions).Started();
    public Task StartNew(Action<object> action, object state, TaskCreationOptions creationOptions) =>
        new Task(action, state, CancellationToken, creationOptions).Started();
    public Task StartNew(Action<object> action, object state, CancellationToken cancellationToken, TaskCreationOptions creationOptions, TaskScheduler scheduler) =>
        new Task(action, state, cancellationToken, creationOptions).Started();

    public Task<TResult> StartNew<TResult>(Func<TResult> function) => new Task<TResult>(function, CancellationToken, CreationOptions).Started();
    public Task<TResult> StartNew<TResult>(Func<TResult> function, CancellationToken cancellationToken) =>
        new Task<TResult>(function, cancellationToken, CreationOptions).Started();
    public Task<TResult> StartNew<TResult>(Func<TResult> function, TaskCreationOptions creationOptions) =>
        new Task<TResult>(function, CancellationToken, creationOptions).Started();
    public Task<TResult> StartNew<TResult>(Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions, TaskScheduler scheduler) =>
        new Task<TResult>(function, cancellationToken, creationOptions).Started();

    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state) =>
        new Task<TResult>(function, state, CancellationToken, CreationOptions).Started();
    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state, CancellationToken cancellationToken) =>
        new Task<TResult>(function, state, cancellationToken, CreationOptions).Started();
    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state, TaskCreationOptions creationOptions) =>
        new Task<TResult>(function, state, CancellationToken, creationOptions).Started();
    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state, CancellationToken cancellationToken, TaskCreationOptions creationOptions, TaskScheduler scheduler) =>
        new Task<TResult>(function, state, cancellationToken, creationOptions).Started();

    public Task ContinueWhenAll(Task[] tasks, Action<Task[]> continuation) => ContinueWhenAll(tasks, continuation, CancellationToken);
    public Task ContinueWhenAll(Task[] tasks, Action<Task[]> continuation, CancellationToken cancellationToken) =>
        Task.WhenAll((Task[])tasks).ContinueWith(_ => continuation(tasks), cancellationToken);
    public Task<TResult> ContinueWhenAll<TResult>(Task[] tasks, Func<Task[], TResult> continuation) =>
        ContinueWhenAll(tasks, continuation, CancellationToken);
    public Task<TResult> ContinueWhenAll<TResult>(Task[] tasks, Func<Task[], TResult> continuation, CancellationToken cancellationToken) =>
        Task.WhenAll((Task[])tasks).ContinueWith(_ => continuation(tasks), cancellationToken);

    public Task ContinueWhenAll<TAntecedent>(Task<TAntecedent>[] tasks, Action<Task<TAntecedent>[]> continuation) =>
        ContinueWhenAll(tasks, continuation, CancellationToken);
    public Task ContinueWhenAll<TAntecedent>(Task<TAntecedent>[] tasks, Action<Task<TAntecedent>[]> continuation, CancellationToken cancellationToken) =>
        Task.WhenAll((Task[])tasks).ContinueWith(_ => continuation(tasks), cancellationToken);
    public Task<TResult> ContinueWhenAll<TAntecedent, TResult>(Task<TAntecedent>[] tasks, Func<Task<TAntecedent>[], TResult> continuation) =>
        ContinueWhenAll(tasks, continuation, CancellationToken);
    public Task<TResult> ContinueWhenAll<TAntecedent, TResult>(Task<TAntecedent>[] tasks, Func<Task<TAntecedent>[], TResult> continuation, CancellationToken cancellationToken) =>
        Task.WhenAll((Task[])tasks).ContinueWith(_ => continuation(tasks), cancellationToken);

    public Task ContinueWhenAny(Task[] tasks, Action<Task> continuation) => ContinueWhenAny(tasks, continuation, CancellationToken);
    public Task ContinueWhenAny(Task[] tasks, Action<Task> continuation, CancellationToken cancellationToken) =>
        Task.WhenAny(tasks).ContinueWith(any => continuation(any.Result), cancellationToken);
    public Task<TResult> ContinueWhenAny<TResult>(Task[] tasks, Func<Task, TResult> continuation) =>
        ContinueWhenAny(tasks, continuation, CancellationToken);
    public Task<TResult> ContinueWhenAny<TResult>(Task[] tasks, Func<Task, TResult> continuation, CancellationToken cancellationToken) =>
        Task.WhenAny(tasks).ContinueWith(any => continuation(any.Result), cancellationToken);

    public Task ContinueWhenAny<TAntecedent>(Task<TAntecedent>[] tasks, Action<Task<TAntecedent>> continuation) =>
        ContinueWhenAny(tasks, continuation, CancellationToken);
    public Task ContinueWhenAny<TAntecedent>(Task<TAntecedent>[] tasks, Action<Task<TAntecedent>> continuation, CancellationToken cancellationToken) =>
        Task.WhenAny(tasks).ContinueWith(any => continuation(any.Result), cancellationToken);
    public Task<TResult> ContinueWhenAny<TAntecedent, TResult>(Task<TAntecedent>[] tasks, Func<Task<TAntecedent>, TResult> continuation) =>
        ContinueWhenAny(tasks, continuation, CancellationToken);
    public Task<TResult> ContinueWhenAny<TAntecedent, TResult>(Task<TAntecedent>[] tasks, Func<Task<TAntecedent>, TResult> continuation, CancellationToken cancellationToken) =>
        Task.WhenAny(tasks).ContinueWith(any => continuation(any.Result), cancellationToken);
}

public class TaskFactory<TResult>
{
    public Task<TResult> StartNew(Func<TResult> function) => Task.Factory.StartNew(function);
    public Task<TResult> StartNew(Func<TResult> function, CancellationToken cancellationToken) => Task.Factory.StartNew(function, cancellationToken);
    public Task<TResult> StartNew(Func<TResult> function, TaskCreationOptions creationOptions) => Task.Factory.StartNew(function, creationOptions);
    public Task<TResult> StartNew(Func<object, TResult> function, object state) => Task.Factory.StartNew(function, state);
}
