// Results that are often ready at once, and then need no task.
using System.Collections.Generic;
using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Threading.Tasks.Sources;

namespace System.Threading.Tasks;

[AsyncMethodBuilder(typeof(AsyncValueTaskMethodBuilder))]
public readonly struct ValueTask : IEquatable<ValueTask>
{
    // Null once it has succeeded, a `Task`, or an `IValueTaskSource`.
    private readonly object source;
    private readonly short token;

    public ValueTask(Task task) => source = Throw.IfNull(task);

    public ValueTask(IValueTaskSource source, short token)
    {
        this.source = Throw.IfNull(source);
        this.token = token;
    }

    public static ValueTask CompletedTask => default;

    public bool IsCompleted => source == null || Status != ValueTaskSourceStatus.Pending;
    public bool IsCompletedSuccessfully => source == null || Status == ValueTaskSourceStatus.Succeeded;
    public bool IsFaulted => source != null && Status == ValueTaskSourceStatus.Faulted;
    public bool IsCanceled => source != null && Status == ValueTaskSourceStatus.Canceled;

    private ValueTaskSourceStatus Status =>
        source is Task task ? SourceTask.StatusOf(task) : ((IValueTaskSource)source).GetStatus(token);

    public static bool operator ==(ValueTask left, ValueTask right) => left.Equals(right);
    public static bool operator !=(ValueTask left, ValueTask right) => !left.Equals(right);

    public static ValueTask<TResult> FromResult<TResult>(TResult result) => new(result);
    public static ValueTask FromException(Exception exception) => new(Task.FromException(exception));

    public static ValueTask<TResult> FromException<TResult>(Exception exception) =>
        new(Task.FromException<TResult>(exception));

    public static ValueTask FromCanceled(CancellationToken cancellationToken) =>
        new(Task.FromCanceled(cancellationToken));

    public static ValueTask<TResult> FromCanceled<TResult>(CancellationToken cancellationToken) =>
        new(Task.FromCanceled<TResult>(cancellationToken));

    public Task AsTask() =>
        source == null ? Task.CompletedTask : source as Task ?? SourceTask.Of((IValueTaskSource)source, token);

    public ValueTask Preserve() => source == null ? this : new(AsTask());
    public ValueTaskAwaiter GetAwaiter() => new(this);

    public ConfiguredValueTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) =>
        new(this, continueOnCapturedContext);

    public bool Equals(ValueTask other) => source == other.source && token == other.token;
    public override bool Equals(object obj) => obj is ValueTask other && Equals(other);
    public override int GetHashCode() => source?.GetHashCode() ?? 0;

    [StackTraceHidden]
    internal void Observe()
    {
        if (source is Task task)
            task.Observe();
        else
            ((IValueTaskSource)source)?.GetResult(token);
    }

    internal void Await(Action continuation, bool capturesContext)
    {
        if (source is null or Task)
            AsTask().Await(continuation, capturesContext);
        else
            ((IValueTaskSource)source).OnCompleted(
                SourceTask.Invoker, continuation, token, SourceTask.Flags(capturesContext));
    }
}

[AsyncMethodBuilder(typeof(AsyncValueTaskMethodBuilder<>))]
public readonly struct ValueTask<TResult> : IEquatable<ValueTask<TResult>>
{
    // Null if the result is here, a `Task<TResult>`, or an `IValueTaskSource<TResult>`.
    private readonly object source;
    private readonly TResult result;
    private readonly short token;

    public ValueTask(TResult result) => this.result = result;
    public ValueTask(Task<TResult> task) => source = Throw.IfNull(task);

    public ValueTask(IValueTaskSource<TResult> source, short token)
    {
        this.source = Throw.IfNull(source);
        this.token = token;
    }

    public bool IsCompleted => source == null || Status != ValueTaskSourceStatus.Pending;
    public bool IsCompletedSuccessfully => source == null || Status == ValueTaskSourceStatus.Succeeded;
    public bool IsFaulted => source != null && Status == ValueTaskSourceStatus.Faulted;
    public bool IsCanceled => source != null && Status == ValueTaskSourceStatus.Canceled;

    public TResult Result
    {
        [StackTraceHidden]
        get => source == null ? result : Observe();
    }

    private IValueTaskSource<TResult> Source => (IValueTaskSource<TResult>)source;
    private ValueTaskSourceStatus Status => source is Task task ? SourceTask.StatusOf(task) : Source.GetStatus(token);

    public static bool operator ==(ValueTask<TResult> left, ValueTask<TResult> right) => left.Equals(right);
    public static bool operator !=(ValueTask<TResult> left, ValueTask<TResult> right) => !left.Equals(right);

    public Task<TResult> AsTask() =>
        source == null ? Task.FromResult(result) : source as Task<TResult> ?? SourceTask.Of(Source, token);

    public ValueTask<TResult> Preserve() => source == null ? this : new(AsTask());
    public ValueTaskAwaiter<TResult> GetAwaiter() => new(this);

    public ConfiguredValueTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) =>
        new(this, continueOnCapturedContext);

    public bool Equals(ValueTask<TResult> other) =>
        source == other.source && token == other.token
            && EqualityComparer<TResult>.Default.Equals(result, other.result);

    public override bool Equals(object obj) => obj is ValueTask<TResult> other && Equals(other);
    public override int GetHashCode() => source?.GetHashCode() ?? result?.GetHashCode() ?? 0;
    public override string ToString() => IsCompletedSuccessfully ? Result?.ToString() ?? "" : "";

    internal void Await(Action continuation, bool capturesContext)
    {
        if (source is null or Task)
            AsTask().Await(continuation, capturesContext);
        else
            Source.OnCompleted(SourceTask.Invoker, continuation, token, SourceTask.Flags(capturesContext));
    }

    [StackTraceHidden]
    private TResult Observe() => source is Task<TResult> task ? task.ObserveResult() : Source.GetResult(token);
}
