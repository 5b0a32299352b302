// Tasks for operations in the older style, with a method that begins them and one that ends them.
namespace System.Threading.Tasks;

public partial class TaskFactory
{
    public Task FromAsync(IAsyncResult asyncResult, Action<IAsyncResult> endMethod) =>
        FromAsync(asyncResult, endMethod, CreationOptions);

    public Task FromAsync(
        IAsyncResult asyncResult, Action<IAsyncResult> endMethod, TaskCreationOptions creationOptions) =>
        FromAsync(asyncResult, endMethod, creationOptions, Chosen);

    public Task FromAsync(
        IAsyncResult asyncResult, Action<IAsyncResult> endMethod, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        FromAsync(asyncResult, Valued(endMethod), creationOptions, scheduler);

    public Task FromAsync(
        Func<AsyncCallback, object, IAsyncResult> beginMethod, Action<IAsyncResult> endMethod, object state) =>
        FromAsync(beginMethod, endMethod, state, CreationOptions);

    public Task FromAsync(
        Func<AsyncCallback, object, IAsyncResult> beginMethod, Action<IAsyncResult> endMethod, object state,
        TaskCreationOptions creationOptions) =>
        FromAsync(beginMethod, Valued(endMethod), state, creationOptions);

    public Task FromAsync<TArg1>(
        Func<TArg1, AsyncCallback, object, IAsyncResult> beginMethod, Action<IAsyncResult> endMethod, TArg1 arg1,
        object state) =>
        FromAsync(beginMethod, endMethod, arg1, state, CreationOptions);

    public Task FromAsync<TArg1>(
        Func<TArg1, AsyncCallback, object, IAsyncResult> beginMethod, Action<IAsyncResult> endMethod, TArg1 arg1,
        object state, TaskCreationOptions creationOptions) =>
        FromAsync(beginMethod, Valued(endMethod), arg1, state, creationOptions);

    public Task FromAsync<TArg1, TArg2>(
        Func<TArg1, TArg2, AsyncCallback, object, IAsyncResult> beginMethod, Action<IAsyncResult> endMethod, TArg1 arg1,
        TArg2 arg2, object state) =>
        FromAsync(beginMethod, endMethod, arg1, arg2, state, CreationOptions);

    public Task FromAsync<TArg1, TArg2>(
        Func<TArg1, TArg2, AsyncCallback, object, IAsyncResult> beginMethod, Action<IAsyncResult> endMethod, TArg1 arg1,
        TArg2 arg2, object state, TaskCreationOptions creationOptions) =>
        FromAsync(beginMethod, Valued(endMethod), arg1, arg2, state, creationOptions);

    public Task FromAsync<TArg1, TArg2, TArg3>(
        Func<TArg1, TArg2, TArg3, AsyncCallback, object, IAsyncResult> beginMethod, Action<IAsyncResult> endMethod,
        TArg1 arg1, TArg2 arg2, TArg3 arg3, object state) =>
        FromAsync(beginMethod, endMethod, arg1, arg2, arg3, state, CreationOptions);

    public Task FromAsync<TArg1, TArg2, TArg3>(
        Func<TArg1, TArg2, TArg3, AsyncCallback, object, IAsyncResult> beginMethod, Action<IAsyncResult> endMethod,
        TArg1 arg1, TArg2 arg2, TArg3 arg3, object state, TaskCreationOptions creationOptions) =>
        FromAsync(beginMethod, Valued(endMethod), arg1, arg2, arg3, state, creationOptions);

    public Task<TResult> FromAsync<TResult>(IAsyncResult asyncResult, Func<IAsyncResult, TResult> endMethod) =>
        FromAsync(asyncResult, endMethod, CreationOptions);

    public Task<TResult> FromAsync<TResult>(
        IAsyncResult asyncResult, Func<IAsyncResult, TResult> endMethod, TaskCreationOptions creationOptions) =>
        FromAsync(asyncResult, endMethod, creationOptions, Chosen);

    public Task<TResult> FromAsync<TResult>(
        IAsyncResult asyncResult, Func<IAsyncResult, TResult> endMethod, TaskCreationOptions creationOptions,
        TaskScheduler scheduler)
    {
        ArgumentNullException.ThrowIfNull(asyncResult);
        Task<TResult> promise = Promise<TResult>(endMethod, null, creationOptions);
        Task ending = new(() => End(promise, endMethod, asyncResult));
        if (asyncResult.IsCompleted)
        {
            ending.RunSynchronously(scheduler);
            return promise;
        }
        ThreadPool.RegisterWaitForSingleObject(
            asyncResult.AsyncWaitHandle, (_, _) => ending.RunSynchronously(scheduler), null, Timeout.Infinite, true);
        return promise;
    }

    public Task<TResult> FromAsync<TResult>(
        Func<AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod, object state) =>
        FromAsync(beginMethod, endMethod, state, CreationOptions);

    public Task<TResult> FromAsync<TResult>(
        Func<AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod, object state,
        TaskCreationOptions creationOptions)
    {
        ArgumentNullException.ThrowIfNull(beginMethod);
        Task<TResult> promise = Promise<TResult>(endMethod, state, creationOptions);
        IAsyncResult begun = beginMethod(EndIfLate, state);
        if (begun.CompletedSynchronously)
            End(promise, endMethod, begun);
        return promise;

        void EndIfLate(IAsyncResult result)
        {
            if (!result.CompletedSynchronously)
                End(promise, endMethod, result);
        }
    }

    public Task<TResult> FromAsync<TArg1, TResult>(
        Func<TArg1, AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod, TArg1 arg1,
        object state) =>
        FromAsync(beginMethod, endMethod, arg1, state, CreationOptions);

    public Task<TResult> FromAsync<TArg1, TResult>(
        Func<TArg1, AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod, TArg1 arg1,
        object state, TaskCreationOptions creationOptions)
    {
        ArgumentNullException.ThrowIfNull(beginMethod);
        return FromAsync((callback, _) => beginMethod(arg1, callback, state), endMethod, state, creationOptions);
    }

    public Task<TResult> FromAsync<TArg1, TArg2, TResult>(
        Func<TArg1, TArg2, AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod,
        TArg1 arg1, TArg2 arg2, object state) =>
        FromAsync(beginMethod, endMethod, arg1, arg2, state, CreationOptions);

    public Task<TResult> FromAsync<TArg1, TArg2, TResult>(
        Func<TArg1, TArg2, AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod,
        TArg1 arg1, TArg2 arg2, object state, TaskCreationOptions creationOptions)
    {
        ArgumentNullException.ThrowIfNull(beginMethod);
        return FromAsync((callback, _) => beginMethod(arg1, arg2, callback, state), endMethod, state, creationOptions);
    }

    public Task<TResult> FromAsync<TArg1, TArg2, TArg3, TResult>(
        Func<TArg1, TArg2, TArg3, AsyncCallback, object, IAsyncResult> beginMethod,
        Func<IAsyncResult, TResult> endMethod, TArg1 arg1, TArg2 arg2, TArg3 arg3, object state) =>
        FromAsync(beginMethod, endMethod, arg1, arg2, arg3, state, CreationOptions);

    public Task<TResult> FromAsync<TArg1, TArg2, TArg3, TResult>(
        Func<TArg1, TArg2, TArg3, AsyncCallback, object, IAsyncResult> beginMethod,
        Func<IAsyncResult, TResult> endMethod, TArg1 arg1, TArg2 arg2, TArg3 arg3, object state,
        TaskCreationOptions creationOptions)
    {
        ArgumentNullException.ThrowIfNull(beginMethod);
        return FromAsync(
            (callback, _) => beginMethod(arg1, arg2, arg3, callback, state), endMethod, state, creationOptions);
    }

    private static Func<IAsyncResult, object> Valued(Action<IAsyncResult> endMethod)
    {
        ArgumentNullException.ThrowIfNull(endMethod);
        return result =>
        {
            endMethod(result);
            return null;
        };
    }

    private static Task<TResult> Promise<TResult>(Delegate endMethod, object state, TaskCreationOptions creationOptions)
    {
        ArgumentNullException.ThrowIfNull(endMethod);
        return Completion.Prepare(new Task<TResult>(creationOptions), state);
    }

    private static void End<TResult>(Task<TResult> promise, Func<IAsyncResult, TResult> endMethod, IAsyncResult result)
    {
        try
        {
            promise.TrySetResult(endMethod(result));
        }
        catch (Exception thrown)
        {
            promise.TryEndWith(thrown);
        }
    }
}
