// A task that gives a value.
using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace System.Threading.Tasks;

public partial class Task<TResult> : Task
{
    private const int LargestSharedResult = 8;

    private static Task<TResult>[] shared;

    private TResult result;

    public Task(Func<TResult> function) : this(function, default, default) { }

    public Task(Func<TResult> function, CancellationToken cancellationToken)
        : this(function, cancellationToken, default) { }

    public Task(Func<TResult> function, TaskCreationOptions creationOptions)
        : this(function, default, creationOptions) { }

    public Task(Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : base(Throw.IfNull(function), null, cancellationToken, creationOptions) { }

    public Task(Func<object, TResult> function, object state) : this(function, state, default, default) { }

    public Task(Func<object, TResult> function, object state, CancellationToken cancellationToken)
        : this(function, state, cancellationToken, default) { }

    public Task(Func<object, TResult> function, object state, TaskCreationOptions creationOptions)
        : this(function, state, default, creationOptions) { }

    public Task(
        Func<object, TResult> function, object state, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions)
        : base(Throw.IfNull(function), state, cancellationToken, creationOptions) { }

    internal Task(TaskCreationOptions options = default) : base(options) { }

    public static new TaskFactory<TResult> Factory => field ??= new();

    public TResult Result
    {
        get
        {
            if (!IsCompletedSuccessfully)
                Wait();
            return result;
        }
    }

    public new Task<TResult> WaitAsync(CancellationToken cancellationToken) =>
        (Task<TResult>)base.WaitAsync(cancellationToken);

    public new Task<TResult> WaitAsync(TimeSpan timeout) => (Task<TResult>)base.WaitAsync(timeout);

    public new Task<TResult> WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        (Task<TResult>)base.WaitAsync(timeout, cancellationToken);

    public new Task<TResult> WaitAsync(TimeSpan timeout, TimeProvider timeProvider) =>
        (Task<TResult>)base.WaitAsync(timeout, timeProvider);

    public new Task<TResult> WaitAsync(
        TimeSpan timeout, TimeProvider timeProvider, CancellationToken cancellationToken) =>
        (Task<TResult>)base.WaitAsync(timeout, timeProvider, cancellationToken);

    public new TaskAwaiter<TResult> GetAwaiter() => new(this);

    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) =>
        new(this, AwaitOptions(continueOnCapturedContext));

    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(ConfigureAwaitOptions options)
    {
        if ((Checked(options) & ConfigureAwaitOptions.SuppressThrowing) != 0)
        {
            Throw.ArgumentOutOfRange(nameof(options), "Task<TResult>.ConfigureAwait does not support "
                + "ConfigureAwaitOptions.SuppressThrowing. To suppress throwing, instead cast the Task<TResult> to its "
                + "base class Task and await that with SuppressThrowing.");
        }
        return new(this, options);
    }

    /// <summary>As on .NET, the commonest results share their tasks.</summary>
    internal static Task<TResult> Of(TResult value)
    {
        int number = typeof(TResult) == typeof(int) ? (int)(object)value
            : typeof(TResult) == typeof(bool) ? ((bool)(object)value ? 1 : 0)
            : value is null ? 0
            : int.MinValue;
        if (number is < -1 or > LargestSharedResult)
            return Succeeded(value);
        return (shared ??= new Task<TResult>[LargestSharedResult + 2])[number + 1] ??= Succeeded(value);
    }

    internal static Task<TResult> Succeeded(TResult value)
    {
        var task = new Task<TResult> { result = value };
        task.MarkSucceeded();
        return task;
    }

    [StackTraceHidden]
    internal TResult ObserveResult()
    {
        Observe();
        return result;
    }

    [StackTraceHidden]
    internal bool TrySetResult(TResult value)
    {
        using (Atomic.Enter())
        {
            if (IsCompleted)
                return false;
            result = value;
            MarkSucceeded();
        }
        Announce();
        return true;
    }

    internal override bool TryMirror(Task source) =>
        source.IsCompletedSuccessfully ? TrySetResult(((Task<TResult>)source).result) : base.TryMirror(source);

    [StackTraceHidden]
    private protected override void Invoke(Delegate body) =>
        result = body is Func<TResult> function ? function() : ((Func<object, TResult>)body)(AsyncState);

    private protected override Task CreateProxy() => new Task<TResult>();
}
