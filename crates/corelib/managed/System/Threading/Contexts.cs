// State that follows the flow of control through `await`s and queued work.
namespace System.Threading;

public delegate void ContextCallback(object state);
public delegate void SendOrPostCallback(object state);

// An immutable list of the values of `AsyncLocal`s; null when none is set.
public sealed class ExecutionContext
{
    internal static ExecutionContext current;
    private object key, value;
    private ExecutionContext next;

    private ExecutionContext() { }

    // The cultures that the program has chosen for this flow of control, or null.
    internal static Globalization.CultureInfo Culture
    {
        get => current == null ? null : (Globalization.CultureInfo)Get(nameof(Culture));
        set => Set(nameof(Culture), value);
    }

    internal static Globalization.CultureInfo UICulture
    {
        get => current == null ? null : (Globalization.CultureInfo)Get(nameof(UICulture));
        set => Set(nameof(UICulture), value);
    }

    public static ExecutionContext Capture() => current ?? new ExecutionContext();

    public static void Run(ExecutionContext executionContext, ContextCallback callback, object state)
    {
        using var saved = SavedContext.Capture();
        current = executionContext;
        callback(state);
    }

    internal static Action Flow(Action work)
    {
        if (current is not { } captured) return work;
        return () => Run(captured, _ => work(), null);
    }

    internal static object Get(object key)
    {
        ExecutionContext entry = current;
        while (entry != null && entry.key != key) entry = entry.next;
        return entry?.value;
    }

    internal static void Set(object key, object value)
    {
        var updated = new ExecutionContext { key = key, value = value };
        for (ExecutionContext entry = current; entry != null; entry = entry.next)
        {
            if (entry.key != key) updated = new ExecutionContext { key = entry.key, value = entry.value, next = updated };
        }
        current = updated;
    }
}

public sealed class AsyncLocal<T>
{
    public T Value
    {
        get => ExecutionContext.Get(this) is T value ? value : default;
        set => ExecutionContext.Set(this, value);
    }
}

public class SynchronizationContext
{
    public static SynchronizationContext Current { get; private set; }

    public static void SetSynchronizationContext(SynchronizationContext syncContext) => Current = syncContext;
    public virtual SynchronizationContext CreateCopy() => new();
    public virtual void OperationStarted() { }
    public virtual void OperationCompleted() { }
    public virtual void Post(SendOrPostCallback d, object state) => ThreadPool.QueueUserWorkItem(d.Invoke, state);
    public virtual void Send(SendOrPostCallback d, object state) => d(state);

    // Makes `work` come back to the current context, from wherever it is called.
    internal static Action Bind(Action work)
    {
        if (Current is not { } home) return work;
        return () =>
        {
            if (Current == home) work();
            else home.Post(_ => work(), null);
        };
    }
}

// Both contexts as they were, put back by `Dispose`.
internal readonly struct SavedContext(ExecutionContext execution, SynchronizationContext synchronization) : IDisposable
{
    public static SavedContext Capture() => new(ExecutionContext.current, SynchronizationContext.Current);

    public void Dispose()
    {
        ExecutionContext.current = execution;
        SynchronizationContext.SetSynchronizationContext(synchronization);
    }
}
