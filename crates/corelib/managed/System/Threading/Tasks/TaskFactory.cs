// Makes tasks and starts them.
namespace System.Threading.Tasks;

public class TaskFactory
{
    public Task StartNew(Action action) => Started(new Task(action));
    public Task StartNew(Action<object> action, object state) => Started(new Task(action, state));
    public Task StartNew(Action action, CancellationToken cancellationToken) => Started(new Task(action, cancellationToken));
    public Task StartNew(Action action, TaskCreationOptions creationOptions) => Started(new Task(action, creationOptions));
    public Task StartNew(Action action, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) => Started(new Task(action, cancellationToken, creationOptions));

    public Task<TResult> StartNew<TResult>(Func<TResult> function) => Started(new Task<TResult>(function));
    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state) => Started(new Task<TResult>(function, state));
    public Task<TResult> StartNew<TResult>(Func<TResult> function, CancellationToken cancellationToken) => Started(new Task<TResult>(function, cancellationToken));
    public Task<TResult> StartNew<TResult>(Func<TResult> function, TaskCreationOptions creationOptions) => Started(new Task<TResult>(function, creationOptions));
    public Task<TResult> StartNew<TResult>(Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) => Started(new Task<TResult>(function, cancellationToken, creationOptions));

    private static TTask Started<TTask>(TTask task) where TTask : Task
    {
        task.Enqueue();
        return task;
    }
}
