// Reusable sources of `ValueTask`s, which is how async iterators hand over each item.
using System.Runtime.ExceptionServices;

namespace System.Threading.Tasks.Sources;

public enum ValueTaskSourceStatus { Pending, Succeeded, Faulted, Canceled }

[Flags]
public enum ValueTaskSourceOnCompletedFlags { None = 0, UseSchedulingContext = 1, FlowExecutionContext = 2 }

public interface IValueTaskSource
{
    ValueTaskSourceStatus GetStatus(short token);
    void OnCompleted(Action<object> continuation, object state, short token, ValueTaskSourceOnCompletedFlags flags);
    void GetResult(short token);
}

public interface IValueTaskSource<out TResult>
{
    ValueTaskSourceStatus GetStatus(short token);
    void OnCompleted(Action<object> continuation, object state, short token, ValueTaskSourceOnCompletedFlags flags);
    TResult GetResult(short token);
}

public struct ManualResetValueTaskSourceCore<TResult>
{
    private Action continuation;
    private ExceptionDispatchInfo error;
    private TResult result;
    private bool completed;

    public bool RunContinuationsAsynchronously { get; set; }
    public short Version { get; private set; }

    public void Reset() => this = new() { Version = (short)(Version + 1), RunContinuationsAsynchronously = RunContinuationsAsynchronously };
    public void SetResult(TResult result) => Complete(result, null);
    public void SetException(Exception error) => Complete(default, ExceptionDispatchInfo.Capture(error));

    public ValueTaskSourceStatus GetStatus(short token)
    {
        if (token != Version) throw new InvalidOperationException();
        return !completed ? ValueTaskSourceStatus.Pending
            : error == null ? ValueTaskSourceStatus.Succeeded
            : error.SourceException is OperationCanceledException ? ValueTaskSourceStatus.Canceled
            : ValueTaskSourceStatus.Faulted;
    }

    [Diagnostics.StackTraceHidden]
    public TResult GetResult(short token)
    {
        if (GetStatus(token) == ValueTaskSourceStatus.Pending) throw new InvalidOperationException();
        error?.Throw();
        return result;
    }

    public void OnCompleted(Action<object> continuation, object state, short token, ValueTaskSourceOnCompletedFlags flags)
    {
        this.continuation = () => continuation(state);
        if (GetStatus(token) != ValueTaskSourceStatus.Pending) Scheduler.Post(this.continuation);
    }

    private void Complete(TResult value, ExceptionDispatchInfo failure)
    {
        if (completed) throw new InvalidOperationException();
        (completed, result, error) = (true, value, failure);
        if (continuation == null) return;
        if (RunContinuationsAsynchronously) Scheduler.Post(continuation);
        else continuation();
    }
}

// A `ValueTask` turns its source into a task straight away, so that everything else deals only with tasks.
internal static class SourceTask
{
    public static Task<T> Create<T>(ValueTaskSourceStatus status, Action<Action<object>, object, short, ValueTaskSourceOnCompletedFlags> onCompleted,
        short token, Func<short, T> getResult)
    {
        var task = new Task<T>();
        if (status == ValueTaskSourceStatus.Pending) onCompleted(Finish, null, token, default);
        else Finish(null);
        return task;

        void Finish(object state)
        {
            T result;
            try
            {
                result = getResult(token);
            }
            catch (Exception thrown)
            {
                task.TryEndWith(thrown);
                return;
            }
            task.TrySetResult(result);
        }
    }
}
