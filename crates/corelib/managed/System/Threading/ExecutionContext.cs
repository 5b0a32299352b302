// State that follows the flow of control through `await`s, new threads and queued work.
using System.Diagnostics;
using System.Globalization;
using System.Runtime.Serialization;

namespace System.Threading;

public delegate void ContextCallback(object state);

/// <summary>An immutable set of values. Inside the library, null stands for the empty one.</summary>
public sealed class ExecutionContext : IDisposable, ISerializable
{
    [ThreadStatic]
    private static ExecutionContext current;

    private Entry[] entries = [];
    private CultureInfo culture;
    private CultureInfo uiCulture;
    private bool isFlowSuppressed;
    private bool hasWatchers;

    private ExecutionContext() { }

    internal static ExecutionContext Current => current;

    /// <summary>The context that work which starts now is to run in.</summary>
    internal static ExecutionContext Flowing => current is { isFlowSuppressed: false } flowing ? flowing : null;

    // The cultures that the program has chosen for this flow of control, or null.
    internal static CultureInfo Culture
    {
        get => current?.culture;
        set => Fork().culture = value;
    }

    internal static CultureInfo UICulture
    {
        get => current?.uiCulture;
        set => Fork().uiCulture = value;
    }

    private static ExecutionContext Empty => field ??= new();

    public static ExecutionContext Capture() => IsFlowSuppressed() ? null : current ?? Empty;
    public static bool IsFlowSuppressed() => current is { isFlowSuppressed: true };
    public static void Restore(ExecutionContext executionContext) => SwitchTo(Required(executionContext));

    public static AsyncFlowControl SuppressFlow()
    {
        if (IsFlowSuppressed())
            return default;
        Fork().isFlowSuppressed = true;
        return new AsyncFlowControl(Thread.CurrentThread);
    }

    public static void RestoreFlow()
    {
        if (!IsFlowSuppressed())
            Throw.InvalidOperation("Cannot restore context flow when it is not suppressed.");
        Fork().isFlowSuppressed = false;
    }

    public static void Run(ExecutionContext executionContext, ContextCallback callback, object state)
    {
        using var saved = SavedContexts.Enter(Required(executionContext));
        callback(state);
    }

    public ExecutionContext CreateCopy() => this;
    public void Dispose() { }

    public void GetObjectData(SerializationInfo info, StreamingContext context) =>
        throw new PlatformNotSupportedException();

    /// <summary>Makes work run in the present context, wherever it is called.</summary>
    internal static Action Bind(Action work)
    {
        ArgumentNullException.ThrowIfNull(work, "continuation");
        ExecutionContext captured = Flowing;
        return [StackTraceHidden] () =>
        {
            using var saved = SavedContexts.Enter(captured);
            work();
        };
    }

    internal static void SwitchTo(ExecutionContext next)
    {
        if (next != current)
            Change(next);
    }

    internal static object Get(IAsyncLocal local) => current?.Find(local);

    internal static void Set(IAsyncLocal local, object value)
    {
        object previous = Get(local);
        if (previous == value)
            return;
        ExecutionContext changed = Fork();
        Entry[] others = Array.FindAll(changed.entries, entry => entry.Local != local);
        changed.entries = value == null ? others : [.. others, new Entry(local, value)];
        changed.hasWatchers |= local.IsWatched;
        local.OnChanged(previous, value, isByContext: false);
    }

    private static ExecutionContext Required(ExecutionContext context) =>
        context ?? throw new InvalidOperationException("Cannot call Set on a null context");

    /// <summary>Makes a copy the current context, to be changed before anything else has seen it.</summary>
    private static ExecutionContext Fork() => current = (ExecutionContext)(current ?? Empty).MemberwiseClone();

    private static void Change(ExecutionContext next)
    {
        ExecutionContext previous = current;
        current = next;
        if (previous is { hasWatchers: true } || next is { hasWatchers: true })
            TellWatchers(previous ?? Empty, next ?? Empty);
    }

    private static void TellWatchers(ExecutionContext previous, ExecutionContext next)
    {
        foreach (Entry entry in previous.entries)
        {
            object value = next.Find(entry.Local);
            if (value != entry.Value)
                entry.Local.OnChanged(entry.Value, value, isByContext: true);
        }
        foreach (Entry entry in next.entries)
        {
            if (previous.Find(entry.Local) == null)
                entry.Local.OnChanged(null, entry.Value, isByContext: true);
        }
    }

    private object Find(IAsyncLocal local)
    {
        foreach (Entry entry in entries)
        {
            if (entry.Local == local)
                return entry.Value;
        }
        return null;
    }

    private readonly struct Entry(IAsyncLocal local, object value)
    {
        public readonly IAsyncLocal Local = local;
        public readonly object Value = value;
    }
}

/// <summary>Both of a thread's contexts as they were, which <c>Dispose</c> puts back.</summary>
internal readonly struct SavedContexts(ExecutionContext execution, SynchronizationContext synchronization) : IDisposable
{
    public static SavedContexts Capture() => new(ExecutionContext.Current, SynchronizationContext.Current);

    public static SavedContexts Enter(ExecutionContext context)
    {
        SavedContexts saved = Capture();
        ExecutionContext.SwitchTo(context);
        return saved;
    }

    public void Dispose()
    {
        SynchronizationContext.SetSynchronizationContext(synchronization);
        ExecutionContext.SwitchTo(execution);
    }
}

public struct AsyncFlowControl : IEquatable<AsyncFlowControl>, IDisposable
{
    private Thread thread;

    internal AsyncFlowControl(Thread thread) => this.thread = thread;

    public static bool operator ==(AsyncFlowControl a, AsyncFlowControl b) => a.Equals(b);
    public static bool operator !=(AsyncFlowControl a, AsyncFlowControl b) => !a.Equals(b);

    public void Dispose() => Undo();

    public void Undo()
    {
        if (thread == null)
            return;
        if (thread != Thread.CurrentThread)
            Throw.InvalidOperation("AsyncFlowControl object must be used on the thread where it was created.");
        if (!ExecutionContext.IsFlowSuppressed())
            Throw.InvalidOperation(
                "AsyncFlowControl objects can be used to restore flow only on a Context that had its flow suppressed.");
        thread = null;
        ExecutionContext.RestoreFlow();
    }

    public readonly bool Equals(AsyncFlowControl obj) => thread == obj.thread;
    public override readonly bool Equals(object obj) => obj is AsyncFlowControl other && Equals(other);
    public override readonly int GetHashCode() => thread?.GetHashCode() ?? 0;
}
