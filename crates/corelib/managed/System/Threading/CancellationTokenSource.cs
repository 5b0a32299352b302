// The canceler's side of cooperative cancellation.
using System.Collections.Generic;
using System.Threading.Tasks;

namespace System.Threading;

public class CancellationTokenSource : IDisposable
{
    // Callbacks run from the latest to the earliest.
    private CancellationCallback latest;
    private CancellationTokenRegistration[] links;
    private ManualResetEvent handle;
    private ITimer timer;
    private bool isDisposed;

    public CancellationTokenSource() { }

    public CancellationTokenSource(int millisecondsDelay)
        : this(Milliseconds.ToSpan(Milliseconds.ToWait(millisecondsDelay, Wording.Plain))) { }

    public CancellationTokenSource(TimeSpan delay) : this(delay, TimeProvider.System) { }

    public CancellationTokenSource(TimeSpan delay, TimeProvider timeProvider)
    {
        ArgumentNullException.ThrowIfNull(timeProvider);
        IsCancellationRequested = Milliseconds.ToTime(delay, Wording.Plain) == 0;
        if (!IsCancellationRequested)
            timer = CreateTimer(timeProvider, delay);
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
    internal static CancellationTokenSource NeverCanceled => field ??= new();

    internal WaitHandle WaitHandle
    {
        get
        {
            using var section = Atomic.Enter();
            RequireUndisposed();
            return handle ??= new ManualResetEvent(IsCancellationRequested);
        }
    }

    public static CancellationTokenSource CreateLinkedTokenSource(CancellationToken token) =>
        CreateLinkedTokenSource([token]);

    public static CancellationTokenSource CreateLinkedTokenSource(CancellationToken token1, CancellationToken token2) =>
        CreateLinkedTokenSource([token1, token2]);

    public static CancellationTokenSource CreateLinkedTokenSource(params CancellationToken[] tokens) =>
        CreateLinkedTokenSource(new ReadOnlySpan<CancellationToken>(Throw.IfNull(tokens)));

    public static CancellationTokenSource CreateLinkedTokenSource(params ReadOnlySpan<CancellationToken> tokens)
    {
        if (tokens.IsEmpty)
            Throw.Argument("No tokens were supplied.");
        var linked = new CancellationTokenSource { links = new CancellationTokenRegistration[tokens.Length] };
        for (int index = 0; index < tokens.Length; index++)
            linked.links[index] = tokens[index].UnsafeRegister(Notify, linked);
        return linked;
    }

    public void Cancel() => Cancel(false);

    public void Cancel(bool throwOnFirstException)
    {
        RequireUndisposed();
        if (TryMarkCanceled())
            RunCallbacks(throwOnFirstException);
    }

    public Task CancelAsync()
    {
        if (isDisposed)
            return Task.FromException(Disposed());
        return TryMarkCanceled() && latest != null ? Task.Run(() => RunCallbacks(false)) : Task.CompletedTask;
    }

    public void CancelAfter(int millisecondsDelay) =>
        CancelAfter(Milliseconds.ToSpan(Milliseconds.ToWait(millisecondsDelay, Wording.Plain)));

    public void CancelAfter(TimeSpan delay)
    {
        Milliseconds.ToTime(delay, Wording.Plain);
        using var section = Atomic.Enter();
        RequireUndisposed();
        if (IsCancellationRequested)
            return;
        if (timer == null)
            timer = CreateTimer(TimeProvider.System, delay);
        else
            timer.Change(delay, Timeout.InfiniteTimeSpan);
    }

    public bool TryReset()
    {
        using var section = Atomic.Enter();
        RequireUndisposed();
        if (IsCancellationRequested)
            return false;
        StopTimer();
        while (latest != null)
            Unregister(latest);
        return true;
    }

    public void Dispose() => Dispose(true);

    internal CancellationTokenRegistration Register(CancellationCallback callback)
    {
        using (Atomic.Enter())
        {
            if (!IsCancellationRequested)
                return isDisposed ? default : Append(callback);
        }
        callback.Invoke();
        return default;
    }

    internal bool Unregister(CancellationCallback callback)
    {
        using var section = Atomic.Enter();
        if (callback.Later == null && callback != latest)
            return false;
        callback.Earlier?.Later = callback.Later;
        if (callback.Later == null)
            latest = callback.Earlier;
        else
            callback.Later.Earlier = callback.Earlier;
        callback.Earlier = null;
        callback.Later = null;
        return true;
    }

    protected virtual void Dispose(bool disposing)
    {
        foreach (CancellationTokenRegistration link in links ?? [])
            link.Dispose();
        using var section = Atomic.Enter();
        isDisposed = true;
        StopTimer();
        // Callbacks that are running go on to the last.
        while (!IsCancellationRequested && latest != null)
            Unregister(latest);
    }

    private static ObjectDisposedException Disposed() => new(null, "The CancellationTokenSource has been disposed.");

    // For timers and linked tokens, to which it is no error that the source has been disposed.
    private static void Notify(object state)
    {
        var source = (CancellationTokenSource)state;
        if (source.TryMarkCanceled())
            source.RunCallbacks(false);
    }

    private ITimer CreateTimer(TimeProvider timeProvider, TimeSpan delay)
    {
        using var saved = SavedContexts.Enter(null);
        return timeProvider.CreateTimer(Notify, this, delay, Timeout.InfiniteTimeSpan);
    }

    private void StopTimer() => Interlocked.Exchange(ref timer, null)?.Dispose();

    private CancellationTokenRegistration Append(CancellationCallback callback)
    {
        callback.Earlier = latest;
        latest?.Later = callback;
        latest = callback;
        return new CancellationTokenRegistration(callback);
    }

    private bool TryMarkCanceled()
    {
        using var section = Atomic.Enter();
        if (IsCancellationRequested)
            return false;
        IsCancellationRequested = true;
        StopTimer();
        handle?.Set();
        return true;
    }

    private void RunCallbacks(bool throwOnFirstException)
    {
        List<Exception> failures = null;
        while (TakeLatest() is { } callback)
        {
            try
            {
                callback.Run();
            }
            catch (Exception thrown) when (!throwOnFirstException)
            {
                (failures ??= []).Add(thrown);
            }
        }
        if (failures != null)
            throw new AggregateException(failures);
    }

    private CancellationCallback TakeLatest()
    {
        using var section = Atomic.Enter();
        CancellationCallback callback = latest;
        if (callback != null && Unregister(callback))
            callback.Runner = Scheduler.ThreadId;
        return callback;
    }

    private void RequireUndisposed()
    {
        if (isDisposed)
            throw Disposed();
    }
}
