// Waiting for one, any or all of some events, semaphores and mutexes.
using Microsoft.Win32.SafeHandles;

namespace System.Threading;

public abstract class WaitHandle : MarshalByRefObject, IDisposable
{
    public const int WaitTimeout = 258;
    private const int MostHandles = 64;

    protected static readonly nint InvalidHandle = -1;

    private Waitable state;
    private SafeWaitHandle safeHandle;

    protected WaitHandle() { }

    private protected WaitHandle(Waitable state) => this.state = state;

    public virtual nint Handle
    {
        get => SafeWaitHandle.DangerousGetHandle();
        set => SafeWaitHandle = new SafeWaitHandle(value, ownsHandle: true);
    }

    public SafeWaitHandle SafeWaitHandle
    {
        get => safeHandle ??= new SafeWaitHandle(state);
        set
        {
            safeHandle = value;
            state = value?.State;
        }
    }

    internal Waitable State
    {
        get => state != null && safeHandle is not { IsClosed: true }
            ? state
            : throw new ObjectDisposedException(typeof(SafeWaitHandle).FullName);
        init => state = value;
    }

    public static bool WaitAll(WaitHandle[] waitHandles) => WaitAll(waitHandles, Timeout.Infinite);

    public static bool WaitAll(WaitHandle[] waitHandles, TimeSpan timeout) =>
        WaitAll(waitHandles, Milliseconds.ToWait(timeout));

    public static bool WaitAll(WaitHandle[] waitHandles, TimeSpan timeout, bool exitContext) =>
        WaitAll(waitHandles, timeout);

    public static bool WaitAll(WaitHandle[] waitHandles, int millisecondsTimeout, bool exitContext) =>
        WaitAll(waitHandles, millisecondsTimeout);

    public static bool WaitAll(WaitHandle[] waitHandles, int millisecondsTimeout)
    {
        Waitable[] states = StatesOf(waitHandles);
        for (int index = 0; index < states.Length; index++)
        {
            if (Array.IndexOf(states, states[index]) < index)
                throw new DuplicateWaitObjectException();
        }
        return TakeAll(states, millisecondsTimeout);
    }

    public static int WaitAny(WaitHandle[] waitHandles) => WaitAny(waitHandles, Timeout.Infinite);

    public static int WaitAny(WaitHandle[] waitHandles, TimeSpan timeout) =>
        WaitAny(waitHandles, Milliseconds.ToWait(timeout));

    public static int WaitAny(WaitHandle[] waitHandles, TimeSpan timeout, bool exitContext) =>
        WaitAny(waitHandles, timeout);

    public static int WaitAny(WaitHandle[] waitHandles, int millisecondsTimeout, bool exitContext) =>
        WaitAny(waitHandles, millisecondsTimeout);

    public static int WaitAny(WaitHandle[] waitHandles, int millisecondsTimeout)
    {
        int index = Wait(StatesOf(waitHandles), waitsForAll: false, millisecondsTimeout, out bool isAbandoned);
        return isAbandoned ? throw new AbandonedMutexException(index, waitHandles[index]) : index;
    }

    public static bool SignalAndWait(WaitHandle toSignal, WaitHandle toWaitOn) =>
        SignalAndWait(toSignal, toWaitOn, Timeout.Infinite, false);

    public static bool SignalAndWait(WaitHandle toSignal, WaitHandle toWaitOn, TimeSpan timeout, bool exitContext) =>
        SignalAndWait(toSignal, toWaitOn, Milliseconds.ToWait(timeout), exitContext);

    public static bool SignalAndWait(
        WaitHandle toSignal, WaitHandle toWaitOn, int millisecondsTimeout, bool exitContext)
    {
        ArgumentNullException.ThrowIfNull(toSignal);
        ArgumentNullException.ThrowIfNull(toWaitOn);
        Milliseconds.ToWait(millisecondsTimeout);
        using var section = Atomic.Enter();
        toSignal.Signal();
        return toWaitOn.WaitOne(millisecondsTimeout);
    }

    public virtual bool WaitOne() => WaitOne(Timeout.Infinite);
    public virtual bool WaitOne(TimeSpan timeout) => WaitOne(Milliseconds.ToWait(timeout));
    public virtual bool WaitOne(TimeSpan timeout, bool exitContext) => WaitOne(timeout);
    public virtual bool WaitOne(int millisecondsTimeout, bool exitContext) => WaitOne(millisecondsTimeout);

    public virtual bool WaitOne(int millisecondsTimeout) => TakeAll([State], millisecondsTimeout);

    public virtual void Close() => Dispose();
    public void Dispose() => Dispose(true);

    internal void Signal() => State.Signal();

    protected virtual void Dispose(bool explicitDisposing)
    {
        safeHandle?.Dispose();
        state = null;
    }

    private static bool TakeAll(Waitable[] states, int millisecondsTimeout)
    {
        int index = Wait(states, waitsForAll: true, millisecondsTimeout, out bool isAbandoned);
        return isAbandoned ? throw new AbandonedMutexException() : index != WaitTimeout;
    }

    private static int Wait(Waitable[] states, bool waitsForAll, int millisecondsTimeout, out bool isAbandoned)
    {
        var wait = new HandleWait(states, waitsForAll, isIdle: false);
        int index = wait.Await(Deadline.After(Milliseconds.ToWait(millisecondsTimeout)));
        isAbandoned = wait.TookAbandonedMutex;
        return index;
    }

    private static Waitable[] StatesOf(WaitHandle[] waitHandles)
    {
        ArgumentNullException.ThrowIfNull(waitHandles);
        if (waitHandles.Length == 0)
            Throw.Argument("Waithandle array may not be empty.", nameof(waitHandles));
        if (waitHandles.Length > MostHandles)
            Throw.NotSupported("The number of WaitHandles must be less than or equal to 64.");
        if (Array.IndexOf(waitHandles, null) is >= 0 and int missing)
        {
            throw new ArgumentNullException(
                $"waitHandles[{missing}]", "At least one element in the specified array was null.");
        }
        return Array.ConvertAll(waitHandles, handle => handle.State);
    }
}

public static class WaitHandleExtensions
{
    public static SafeWaitHandle GetSafeWaitHandle(this WaitHandle waitHandle) =>
        Throw.IfNull(waitHandle).SafeWaitHandle;

    public static void SetSafeWaitHandle(this WaitHandle waitHandle, SafeWaitHandle value) =>
        Throw.IfNull(waitHandle).SafeWaitHandle = value;
}
