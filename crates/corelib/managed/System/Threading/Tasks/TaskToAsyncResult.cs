// A task as the result of a Begin method, for its End method.
namespace System.Threading.Tasks;

public static class TaskToAsyncResult
{
    public static IAsyncResult Begin(Task task, AsyncCallback callback, object state)
    {
        var result = new Result(Throw.IfNull(task), state, task.IsCompleted);
        if (result.CompletedSynchronously)
            callback?.Invoke(result);
        else if (callback is not null)
            task.ConfigureAwait(false).GetAwaiter().OnCompleted(() => callback(result));
        return result;
    }

    public static void End(IAsyncResult asyncResult) => Unwrap(asyncResult).GetAwaiter().GetResult();

    public static TResult End<TResult>(IAsyncResult asyncResult) =>
        Unwrap<TResult>(asyncResult).GetAwaiter().GetResult();

    public static Task Unwrap(IAsyncResult asyncResult) =>
        (Throw.IfNull(asyncResult) as Result)?.Task ?? throw new ArgumentException(null, nameof(asyncResult));

    public static Task<TResult> Unwrap<TResult>(IAsyncResult asyncResult) =>
        Unwrap(asyncResult) as Task<TResult> ?? throw new ArgumentException(null, nameof(asyncResult));

    private sealed class Result(Task task, object state, bool completedSynchronously) : IAsyncResult
    {
        public Task Task => task;
        public object AsyncState => state;
        public bool CompletedSynchronously => completedSynchronously;
        public bool IsCompleted => task.IsCompleted;
        public WaitHandle AsyncWaitHandle => ((IAsyncResult)task).AsyncWaitHandle;
    }
}
