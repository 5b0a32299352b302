// Where a thread wants its continuations to run.
namespace System.Threading;

public delegate void SendOrPostCallback(object state);

public class SynchronizationContext
{
    [ThreadStatic]
    private static SynchronizationContext current;

    private bool wantsWaitNotification;

    public static SynchronizationContext Current => current;

    /// <summary>The current context, unless it is of this very class, which only stands for the pool.</summary>
    internal static SynchronizationContext Custom =>
        current == null || current.GetType() == typeof(SynchronizationContext) ? null : current;

    public static void SetSynchronizationContext(SynchronizationContext syncContext) => current = syncContext;

    public bool IsWaitNotificationRequired() => wantsWaitNotification;
    public virtual SynchronizationContext CreateCopy() => new();
    public virtual void OperationStarted() { }
    public virtual void OperationCompleted() { }

    public virtual void Post(SendOrPostCallback d, object state) =>
        ThreadPool.QueueUserWorkItem(d.Invoke, state, false);

    public virtual void Send(SendOrPostCallback d, object state) => d(state);

    public virtual int Wait(nint[] waitHandles, bool waitAll, int millisecondsTimeout) =>
        WaitHelper(waitHandles, waitAll, millisecondsTimeout);

    protected static int WaitHelper(nint[] waitHandles, bool waitAll, int millisecondsTimeout) =>
        throw new PlatformNotSupportedException("Handles of the operating system are not available in the sandbox.");

    protected void SetWaitNotificationRequired() => wantsWaitNotification = true;
}
