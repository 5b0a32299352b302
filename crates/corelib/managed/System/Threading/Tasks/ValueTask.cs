// Results that are often ready at once, and then need no task.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading.Tasks.Sources;

namespace System.Threading.Tasks;

[AsyncMethodBuilder(typeof(AsyncValueTaskMethodBuilder))]
public readonly struct ValueTask : IEquatable<ValueTask>
{
    private readonly Task task;

    public ValueTask(Task task) => this.task = task ?? throw new ArgumentNullException(nameof(task));

    public ValueTask(IValueTaskSource source, short token) => task = SourceTask.Create<object>(source.GetStatus(token), source.OnCompleted, token, _ =>
    {
        source.GetResult(token);
        return null;
    });

    public static ValueTask CompletedTask => default;
    public bool IsCompleted => AsTask().IsCompleted;
    public bool IsCompletedSuccessfully => AsTask().IsCompletedSuccessfully;
    public bool IsFaulted => AsTask().IsFaulted;
    public bool IsCanceled => AsTask().IsCanceled;

    public static ValueTask<TResult> FromResult<TResult>(TResult result) => new(result);
    public static ValueTask FromException(Exception exception) => new(Task.FromException(exception));
    public static ValueTask<TResult> FromException<TResult>(Exception exception) => new(Task.FromException<TResult>(exception));
    public static ValueTask FromCanceled(CancellationToken cancellationToken) => new(Task.FromCanceled(cancellationToken));
    public static ValueTask<TResult> FromCanceled<TResult>(CancellationToken cancellationToken) => new(Task.FromCanceled<TResult>(cancellationToken));

    public Task AsTask() => task ?? Task.CompletedTask;
    public ValueTask Preserve() => this;
    public ValueTaskAwaiter GetAwaiter() => new(AsTask());
    public ConfiguredValueTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) => new(AsTask(), Task.AwaitOptions(continueOnCapturedContext));

    public bool Equals(ValueTask other) => task == other.task;
    public override bool Equals(object obj) => obj is ValueTask other && Equals(other);
    public override int GetHashCode() => task?.GetHashCode() ?? 0;

    public static bool operator ==(ValueTask left, ValueTask right) => left.Equals(right);
    public static bool operator !=(ValueTask left, ValueTask right) => !left.Equals(right);
}

[AsyncMethodBuilder(typeof(AsyncValueTaskMethodBuilder<>))]
public readonly struct ValueTask<TResult> : IEquatable<ValueTask<TResult>>
{
    private readonly Task<TResult> task;
    private readonly TResult result;

    public ValueTask(TResult result) => this.result = result;
    public ValueTask(Task<TResult> task) => this.task = task ?? throw new ArgumentNullException(nameof(task));
    public ValueTask(IValueTaskSource<TResult> source, short token) => task = SourceTask.Create(source.GetStatus(token), source.OnCompleted, token, source.GetResult);

    public bool IsCompleted => task == null || task.IsCompleted;
    public bool IsCompletedSuccessfully => task == null || task.IsCompletedSuccessfully;
    public bool IsFaulted => task != null && task.IsFaulted;
    public bool IsCanceled => task != null && task.IsCanceled;
    public TResult Result => task == null ? result : task.ObserveResult();

    public Task<TResult> AsTask() => task ?? Task.FromResult(result);
    public ValueTask<TResult> Preserve() => this;
    public ValueTaskAwaiter<TResult> GetAwaiter() => new(this);
    public ConfiguredValueTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) => new(this, Task.AwaitOptions(continueOnCapturedContext));

    public bool Equals(ValueTask<TResult> other) => task == other.task && EqualityComparer<TResult>.Default.Equals(result, other.result);
    public override bool Equals(object obj) => obj is ValueTask<TResult> other && Equals(other);
    public override int GetHashCode() => task?.GetHashCode() ?? result?.GetHashCode() ?? 0;
    public override string ToString() => IsCompletedSuccessfully ? Result?.ToString() ?? "" : "";

    public static bool operator ==(ValueTask<TResult> left, ValueTask<TResult> right) => left.Equals(right);
    public static bool operator !=(ValueTask<TResult> left, ValueTask<TResult> right) => !left.Equals(right);
}
