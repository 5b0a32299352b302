// What `await` calls on tasks.
using System.Diagnostics;
using System.Threading;
using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

public interface INotifyCompletion
{
    void OnCompleted(Action continuation);
}

public interface ICriticalNotifyCompletion : INotifyCompletion
{
    void UnsafeOnCompleted(Action continuation);
}

public readonly struct TaskAwaiter : ICriticalNotifyCompletion
{
    private readonly Task task;

    internal TaskAwaiter(Task task) => this.task = task;

    public bool IsCompleted => task.IsCompleted;

    [StackTraceHidden]
    public void GetResult() => task.Observe();
    public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Bind(continuation));
    public void UnsafeOnCompleted(Action continuation) => task.Await(continuation, capturesContext: true);
}

public readonly struct ConfiguredTaskAwaitable
{
    private readonly ConfiguredTaskAwaiter awaiter;

    internal ConfiguredTaskAwaitable(Task task, ConfigureAwaitOptions options) => awaiter = new(task, options);

    public ConfiguredTaskAwaiter GetAwaiter() => awaiter;

    public readonly struct ConfiguredTaskAwaiter : ICriticalNotifyCompletion
    {
        private readonly Task task;
        private readonly ConfigureAwaitOptions options;

        internal ConfiguredTaskAwaiter(Task task, ConfigureAwaitOptions options) => (this.task, this.options) = (task, options);

        public bool IsCompleted => task.IsCompleted && (options & ConfigureAwaitOptions.ForceYielding) == 0;

        [StackTraceHidden]
        public void GetResult() => task.Observe(options);
        public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Bind(continuation));
        public void UnsafeOnCompleted(Action continuation) => task.Await(continuation, Task.CapturesContext(options));
    }
}

public readonly struct TaskAwaiter<TResult> : ICriticalNotifyCompletion
{
    private readonly Task<TResult> task;

    internal TaskAwaiter(Task<TResult> task) => this.task = task;

    public bool IsCompleted => task.IsCompleted;

    [StackTraceHidden]
    public TResult GetResult() => task.ObserveResult();
    public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Bind(continuation));
    public void UnsafeOnCompleted(Action continuation) => task.Await(continuation, capturesContext: true);
}

public readonly struct ConfiguredTaskAwaitable<TResult>
{
    private readonly ConfiguredTaskAwaiter awaiter;

    internal ConfiguredTaskAwaitable(Task<TResult> task, ConfigureAwaitOptions options) => awaiter = new(task, options);

    public ConfiguredTaskAwaiter GetAwaiter() => awaiter;

    public readonly struct ConfiguredTaskAwaiter : ICriticalNotifyCompletion
    {
        private readonly Task<TResult> task;
        private readonly ConfigureAwaitOptions options;

        internal ConfiguredTaskAwaiter(Task<TResult> task, ConfigureAwaitOptions options) => (this.task, this.options) = (task, options);

        public bool IsCompleted => task.IsCompleted && (options & ConfigureAwaitOptions.ForceYielding) == 0;

        [StackTraceHidden]
        public TResult GetResult() => task.ObserveResult();
        public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Bind(continuation));
        public void UnsafeOnCompleted(Action continuation) => task.Await(continuation, Task.CapturesContext(options));
    }
}

public readonly struct ValueTaskAwaiter : ICriticalNotifyCompletion
{
    private readonly ValueTask task;

    internal ValueTaskAwaiter(ValueTask task) => this.task = task;

    public bool IsCompleted => task.IsCompleted;

    [StackTraceHidden]
    public void GetResult() => task.Observe();
    public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Bind(continuation));
    public void UnsafeOnCompleted(Action continuation) => task.Await(continuation, capturesContext: true);
}

public readonly struct ConfiguredValueTaskAwaitable
{
    private readonly ConfiguredValueTaskAwaiter awaiter;

    internal ConfiguredValueTaskAwaitable(ValueTask task, bool capturesContext) => awaiter = new(task, capturesContext);

    public ConfiguredValueTaskAwaiter GetAwaiter() => awaiter;

    public readonly struct ConfiguredValueTaskAwaiter : ICriticalNotifyCompletion
    {
        private readonly ValueTask task;
        private readonly bool capturesContext;

        internal ConfiguredValueTaskAwaiter(ValueTask task, bool capturesContext) => (this.task, this.capturesContext) = (task, capturesContext);

        public bool IsCompleted => task.IsCompleted;

        [StackTraceHidden]
        public void GetResult() => task.Observe();
        public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Bind(continuation));
        public void UnsafeOnCompleted(Action continuation) => task.Await(continuation, capturesContext);
    }
}

public readonly struct ValueTaskAwaiter<TResult> : ICriticalNotifyCompletion
{
    private readonly ValueTask<TResult> task;

    internal ValueTaskAwaiter(ValueTask<TResult> task) => this.task = task;

    public bool IsCompleted => task.IsCompleted;

    [StackTraceHidden]
    public TResult GetResult() => task.Result;
    public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Bind(continuation));
    public void UnsafeOnCompleted(Action continuation) => task.Await(continuation, capturesContext: true);
}

public readonly struct ConfiguredValueTaskAwaitable<TResult>
{
    private readonly ConfiguredValueTaskAwaiter awaiter;

    internal ConfiguredValueTaskAwaitable(ValueTask<TResult> task, bool capturesContext) => awaiter = new(task, capturesContext);

    public ConfiguredValueTaskAwaiter GetAwaiter() => awaiter;

    public readonly struct ConfiguredValueTaskAwaiter : ICriticalNotifyCompletion
    {
        private readonly ValueTask<TResult> task;
        private readonly bool capturesContext;

        internal ConfiguredValueTaskAwaiter(ValueTask<TResult> task, bool capturesContext) => (this.task, this.capturesContext) = (task, capturesContext);

        public bool IsCompleted => task.IsCompleted;

        [StackTraceHidden]
        public TResult GetResult() => task.Result;
        public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Bind(continuation));
        public void UnsafeOnCompleted(Action continuation) => task.Await(continuation, capturesContext);
    }
}

public readonly struct YieldAwaitable
{
    public YieldAwaiter GetAwaiter() => default;

    public readonly struct YieldAwaiter : ICriticalNotifyCompletion
    {
        public bool IsCompleted => false;

        public void GetResult() { }
        public void OnCompleted(Action continuation) => UnsafeOnCompleted(ExecutionContext.Bind(continuation));

        public void UnsafeOnCompleted(Action continuation)
        {
            if (Continuation.InCurrentContext(Throw.IfNull(continuation)) is { } bound)
                bound.Run(null, mayInline: false);
            else
                WorkerPool.Post(continuation);
        }
    }
}
