// A task that gives a value.
using System.Runtime.CompilerServices;

namespace System.Threading.Tasks;

public partial class Task<TResult> : Task
{
    internal TResult result;

    public Task(Func<TResult> function) : this(function, default, default) { }
    public Task(Func<TResult> function, CancellationToken cancellationToken) : this(function, cancellationToken, default) { }
    public Task(Func<TResult> function, TaskCreationOptions creationOptions) : this(function, default, creationOptions) { }
    public Task(Func<object, TResult> function, object state) : this(function, state, default, default) { }
    public Task(Func<object, TResult> function, object state, CancellationToken cancellationToken) : this(function, state, cancellationToken, default) { }
    public Task(Func<object, TResult> function, object state, TaskCreationOptions creationOptions) : this(function, state, default, creationOptions) { }

    public Task(Func<object, TResult> function, object state, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this(() => function(state), cancellationToken, creationOptions) => AsyncState = state;

    public Task(Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions) : base(creationOptions)
    {
        ArgumentNullException.ThrowIfNull(function);
        Prepare(() => result = function(), cancellationToken);
    }

    internal Task(TaskCreationOptions options = default) : base(options) { }

    public static new TaskFactory<TResult> Factory => field ??= new();

    public TResult Result
    {
        get
        {
            if (!IsCompletedSuccessfully) Wait();
            return result;
        }
    }

    public new TaskAwaiter<TResult> GetAwaiter() => new(this);
    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) => new(this, AwaitOptions(continueOnCapturedContext));
    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(ConfigureAwaitOptions options) => new(this, options);

    [Diagnostics.StackTraceHidden]
    internal TResult ObserveResult()
    {
        if (!IsCompletedSuccessfully) Observe();
        return result;
    }

    internal bool TrySetResult(TResult value)
    {
        if (IsCompleted) return false;
        result = value;
        return TrySucceed();
    }

    internal override bool TryMirror(Task source) =>
        source.IsCompletedSuccessfully ? TrySetResult(((Task<TResult>)source).result) : base.TryMirror(source);
}
