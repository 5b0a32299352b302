// The listener's side of cooperative cancellation.
using System.Threading.Tasks;

namespace System.Threading;

public readonly struct CancellationToken : IEquatable<CancellationToken>
{
    private readonly CancellationTokenSource source;

    public CancellationToken(bool canceled) => source = canceled ? CancellationTokenSource.AlreadyCanceled : null;

    internal CancellationToken(CancellationTokenSource source) => this.source = source;

    public static CancellationToken None => default;

    public bool CanBeCanceled => source != null;
    public bool IsCancellationRequested => source != null && source.IsCancellationRequested;
    public WaitHandle WaitHandle => (source ?? CancellationTokenSource.NeverCanceled).WaitHandle;

    public static bool operator ==(CancellationToken left, CancellationToken right) => left.Equals(right);
    public static bool operator !=(CancellationToken left, CancellationToken right) => !left.Equals(right);

    public void ThrowIfCancellationRequested()
    {
        if (IsCancellationRequested)
            ThrowCanceled();
    }

    public CancellationTokenRegistration Register(Action callback) => Register(callback, false);

    public CancellationTokenRegistration Register(Action callback, bool useSynchronizationContext) =>
        Register(static action => ((Action)action)(), Throw.IfNull(callback), useSynchronizationContext);

    public CancellationTokenRegistration Register(Action<object> callback, object state) =>
        Register(callback, state, false);

    public CancellationTokenRegistration Register(
        Action<object> callback, object state, bool useSynchronizationContext) =>
        Add(
            callback, state, ExecutionContext.Capture(),
            useSynchronizationContext ? SynchronizationContext.Current : null);

    public CancellationTokenRegistration Register(Action<object, CancellationToken> callback, object state) =>
        Add(callback, state, ExecutionContext.Capture(), null);

    public CancellationTokenRegistration UnsafeRegister(Action<object> callback, object state) =>
        Add(callback, state, null, null);

    public CancellationTokenRegistration UnsafeRegister(Action<object, CancellationToken> callback, object state) =>
        Add(callback, state, null, null);

    public bool Equals(CancellationToken other) => source == other.source;
    public override bool Equals(object other) => other is CancellationToken token && Equals(token);
    public override int GetHashCode() => source?.GetHashCode() ?? 0;

    private void ThrowCanceled() => throw new OperationCanceledException(this);

    private CancellationTokenRegistration Add(
        Delegate callback, object state, ExecutionContext execution, SynchronizationContext synchronization)
    {
        ArgumentNullException.ThrowIfNull(callback);
        if (source == null)
            return default;
        return source.Register(new CancellationCallback(source, callback, state, execution, synchronization));
    }
}

public readonly struct CancellationTokenRegistration
    : IEquatable<CancellationTokenRegistration>, IDisposable, IAsyncDisposable
{
    private readonly CancellationCallback callback;

    internal CancellationTokenRegistration(CancellationCallback callback) => this.callback = callback;

    public CancellationToken Token => new(callback?.Source);

    public static bool operator ==(CancellationTokenRegistration left, CancellationTokenRegistration right) =>
        left.Equals(right);

    public static bool operator !=(CancellationTokenRegistration left, CancellationTokenRegistration right) =>
        !left.Equals(right);

    public bool Unregister() => callback != null && callback.Source.Unregister(callback);

    // Disposing waits for the callback if another thread is running it.
    public void Dispose()
    {
        if (callback != null && !Unregister())
            callback.EndElsewhere()?.Wait();
    }

    public ValueTask DisposeAsync() =>
        callback != null && !Unregister() && callback.EndElsewhere() is { } end ? new ValueTask(end) : default;

    public bool Equals(CancellationTokenRegistration other) => callback == other.callback;
    public override bool Equals(object obj) => obj is CancellationTokenRegistration other && Equals(other);
    public override int GetHashCode() => callback?.GetHashCode() ?? 0;
}

/// <summary>A node in its source's list.</summary>
internal sealed class CancellationCallback(
    CancellationTokenSource source, Delegate callback, object state, ExecutionContext execution,
    SynchronizationContext synchronization)
{
    private Task end;

    public CancellationTokenSource Source => source;
    public CancellationCallback Earlier { get; set; }
    public CancellationCallback Later { get; set; }

    /// <summary>The thread that has taken it from the list to run it, or 0.</summary>
    public int Runner { get; set; }

    /// <summary>A task for the end of the callback, if another thread is running it.</summary>
    public Task EndElsewhere()
    {
        using var section = Atomic.Enter();
        if (Runner == 0 || Runner == Scheduler.ThreadId)
            return null;
        return end ??= new Task(TaskCreationOptions.RunContinuationsAsynchronously);
    }

    public void Run()
    {
        try
        {
            if (synchronization == null)
                RunInContext(null);
            else
                synchronization.Send(RunInContext, null);
        }
        finally
        {
            Runner = 0;
            end?.TrySucceed();
        }
    }

    public void Invoke()
    {
        if (callback is Action<object> plain)
            plain(state);
        else
            ((Action<object, CancellationToken>)callback)(state, new CancellationToken(source));
    }

    private void RunInContext(object _)
    {
        Runner = Scheduler.ThreadId;
        using var saved = SavedContexts.Enter(execution ?? ExecutionContext.Current);
        Invoke();
    }
}
