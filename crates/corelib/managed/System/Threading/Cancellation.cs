// Cooperative cancellation.
using System.Collections.Generic;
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

    public WaitHandle WaitHandle
    {
        get
        {
            CancellationToken token = this;
            return new ConditionHandle(() => token.IsCancellationRequested);
        }
    }

    public void ThrowIfCancellationRequested()
    {
        if (IsCancellationRequested) throw new OperationCanceledException(this);
    }

    public CancellationTokenRegistration Register(Action callback)
    {
        ArgumentNullException.ThrowIfNull(callback);
        return source?.Register(callback) ?? default;
    }

    public CancellationTokenRegistration Register(Action callback, bool useSynchronizationContext) => Register(callback);
    public CancellationTokenRegistration Register(Action<object> callback, object state) => Register(() => callback(state));
    public CancellationTokenRegistration UnsafeRegister(Action<object> callback, object state) => Register(callback, state);

    public CancellationTokenRegistration Register(Action<object, CancellationToken> callback, object state)
    {
        CancellationToken token = this;
        return Register(() => callback(state, token));
    }

    public bool Equals(CancellationToken other) => source == other.source;
    public override bool Equals(object other) => other is CancellationToken token && Equals(token);
    public override int GetHashCode() => source?.GetHashCode() ?? 0;

    public static bool operator ==(CancellationToken left, CancellationToken right) => left.Equals(right);
    public static bool operator !=(CancellationToken left, CancellationToken right) => !left.Equals(right);
}

public readonly struct CancellationTokenRegistration : IDisposable, IAsyncDisposable
{
    private readonly LinkedListNode<Action> node;

    internal CancellationTokenRegistration(CancellationToken token, LinkedListNode<Action> node)
    {
        Token = token;
        this.node = node;
    }

    public CancellationToken Token { get; }

    public bool Unregister()
    {
        if (node?.List is not { } list) return false;
        list.Remove(node);
        return true;
    }

    public void Dispose() => Unregister();

    public ValueTask DisposeAsync()
    {
        Unregister();
        return default;
    }
}

public class CancellationTokenSource : IDisposable
{
    private LinkedList<Action> callbacks;
    private Scheduler.Alarm alarm;
    private CancellationTokenRegistration[] links;
    private bool disposed;

    public CancellationTokenSource() { }
    public CancellationTokenSource(int millisecondsDelay) : this(TimeSpan.FromMilliseconds(millisecondsDelay)) { }

    public CancellationTokenSource(TimeSpan delay)
    {
        IsCancellationRequested = delay == TimeSpan.Zero;
        CancelAfter(delay);
    }

    public bool IsCancellationRequested { get; private set; }

    public CancellationToken Token
    {
        get
        {
            RequireUndisposed();
            return new CancellationToken(this);
        }
    }

    internal static CancellationTokenSource AlreadyCanceled => field ??= new() { IsCancellationRequested = true };

    public static CancellationTokenSource CreateLinkedTokenSource(CancellationToken token) => CreateLinkedTokenSource([token]);
    public static CancellationTokenSource CreateLinkedTokenSource(CancellationToken token1, CancellationToken token2) => CreateLinkedTokenSource([token1, token2]);
    public static CancellationTokenSource CreateLinkedTokenSource(params CancellationToken[] tokens) => CreateLinkedTokenSource(new ReadOnlySpan<CancellationToken>(tokens));

    public static CancellationTokenSource CreateLinkedTokenSource(params ReadOnlySpan<CancellationToken> tokens)
    {
        if (tokens.IsEmpty) Throw.Argument("No tokens were supplied.");
        var linked = new CancellationTokenSource();
        linked.links = Array.ConvertAll(tokens.ToArray(), token => token.Register(linked.Cancel));
        return linked;
    }

    public void Cancel() => Cancel(false);

    public void Cancel(bool throwOnFirstException)
    {
        RequireUndisposed();
        if (IsCancellationRequested) return;
        IsCancellationRequested = true;
        alarm?.Cancel();
        List<Exception> failures = null;
        while (callbacks?.Last is { } latest)
        {
            callbacks.Remove(latest);
            try
            {
                latest.Value();
            }
            catch (Exception thrown) when (!throwOnFirstException)
            {
                (failures ??= new()).Add(thrown);
            }
        }
        if (failures != null) throw new AggregateException(failures);
    }

    public async Task CancelAsync() => Cancel();
    public void CancelAfter(int millisecondsDelay) => CancelAfter(TimeSpan.FromMilliseconds(millisecondsDelay));

    public void CancelAfter(TimeSpan delay)
    {
        RequireUndisposed();
        alarm?.Cancel();
        if (!IsCancellationRequested) alarm = Scheduler.After(Timeout.Check(Timeout.Of(delay), nameof(delay)), Cancel);
    }

    public bool TryReset()
    {
        RequireUndisposed();
        alarm?.Cancel();
        callbacks = null;
        return !IsCancellationRequested;
    }

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        disposed = true;
        alarm?.Cancel();
        foreach (CancellationTokenRegistration link in links ?? []) link.Dispose();
    }

    internal CancellationTokenRegistration Register(Action callback)
    {
        if (!IsCancellationRequested) return new(new CancellationToken(this), (callbacks ??= new()).AddLast(ExecutionContext.Flow(callback)));
        callback();
        return default;
    }

    private void RequireUndisposed()
    {
        if (disposed) throw new ObjectDisposedException(null, "The CancellationTokenSource has been disposed.");
    }
}
