// Reusable sources of `ValueTask`s, which is how async iterators hand over each item.
using System.Diagnostics;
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
    // Takes the continuation to its context, if it has one.
    private Continuation bound;
    private ExceptionDispatchInfo error;
    private TResult result;
    private bool completed;

    public bool RunContinuationsAsynchronously { get; set; }
    public short Version { get; private set; }

    public void Reset() =>
        this = new() { Version = (short)(
            Version + 1), RunContinuationsAsynchronously = RunContinuationsAsynchronously };

    public void SetResult(TResult result) => Complete(result, null);
    public void SetException(Exception error) => Complete(default, ExceptionDispatchInfo.Capture(error));

    public ValueTaskSourceStatus GetStatus(short token)
    {
        if (token != Version)
            throw new InvalidOperationException();
        return !completed ? ValueTaskSourceStatus.Pending
            : error == null ? ValueTaskSourceStatus.Succeeded
            : error.SourceException is OperationCanceledException ? ValueTaskSourceStatus.Canceled
            : ValueTaskSourceStatus.Faulted;
    }

    [StackTraceHidden]
    public TResult GetResult(short token)
    {
        if (token != Version || !completed)
            throw new InvalidOperationException();
        error?.Throw();
        return result;
    }

    public void OnCompleted(
        Action<object> continuation, object state, short token, ValueTaskSourceOnCompletedFlags flags)
    {
        Action action = SourceTask.ToAction(Throw.IfNull(continuation), state);
        if ((flags & ValueTaskSourceOnCompletedFlags.FlowExecutionContext) != 0)
            action = ExecutionContext.Bind(action);
        using (Atomic.Enter())
        {
            if (token != Version || this.continuation != null)
                throw new InvalidOperationException();
            bool capturesContext = (flags & ValueTaskSourceOnCompletedFlags.UseSchedulingContext) != 0;
            bound = capturesContext ? Continuation.InCurrentContext(action) : null;
            this.continuation = action;
            if (!completed)
                return;
        }
        Continue(mayInline: false);
    }

    [StackTraceHidden]
    private void Complete(TResult value, ExceptionDispatchInfo failure)
    {
        using (Atomic.Enter())
        {
            if (completed)
                throw new InvalidOperationException();
            result = value;
            error = failure;
            completed = true;
            if (continuation == null)
                return;
        }
        Continue(!RunContinuationsAsynchronously);
    }

    [StackTraceHidden]
    private readonly void Continue(bool mayInline)
    {
        if (bound != null)
            bound.Run(null, mayInline: false);
        else if (mayInline)
            continuation();
        else
            WorkerPool.Post(continuation);
    }
}

/// <summary>Goes between the ways of sources and those of tasks.</summary>
[StackTraceHidden]
internal static class SourceTask
{
    private static Action<object> invoker;

    /// <summary>Calls its state, an <c>Action</c>.</summary>
    public static Action<object> Invoker => invoker ??= [StackTraceHidden] static (action) => ((Action)action)();

    public static Action ToAction(Action<object> continuation, object state) =>
        (object)continuation == invoker ? (Action)state : Bind(continuation, state);

    public static ValueTaskSourceOnCompletedFlags Flags(bool capturesContext) =>
        capturesContext ? ValueTaskSourceOnCompletedFlags.UseSchedulingContext : default;

    public static ValueTaskSourceStatus StatusOf(Task task) => task.Status switch
    {
        TaskStatus.RanToCompletion => ValueTaskSourceStatus.Succeeded,
        TaskStatus.Faulted => ValueTaskSourceStatus.Faulted,
        TaskStatus.Canceled => ValueTaskSourceStatus.Canceled,
        _ => ValueTaskSourceStatus.Pending,
    };

    public static Task Of(IValueTaskSource source, short token) => Of(new Untyped(source), token);

    public static Task<T> Of<T>(IValueTaskSource<T> source, short token)
    {
        var task = new Task<T>();
        if (source.GetStatus(token) == ValueTaskSourceStatus.Pending)
            source.OnCompleted(Finish, null, token, default);
        else
            Finish(null);
        return task;

        void Finish(object state)
        {
            bool isCanceled = source.GetStatus(token) == ValueTaskSourceStatus.Canceled;
            T result;
            try
            {
                result = source.GetResult(token);
            }
            catch (Exception thrown)
            {
                _ = isCanceled ? task.TryEndWith(thrown) : task.TryFail(thrown);
                return;
            }
            task.TrySetResult(result);
        }
    }

    private static Action Bind(Action<object> continuation, object state) => () => continuation(state);

    private sealed class Untyped(IValueTaskSource source) : IValueTaskSource<object>
    {
        public ValueTaskSourceStatus GetStatus(short token) => source.GetStatus(token);

        public void OnCompleted(
            Action<object> continuation, object state, short token, ValueTaskSourceOnCompletedFlags flags) =>
            source.OnCompleted(continuation, state, token, flags);

        public object GetResult(short token)
        {
            source.GetResult(token);
            return null;
        }
    }
}
