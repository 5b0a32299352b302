// Callbacks that the pool runs when a handle is signaled. Threads are cheap, so each has one that waits for it.
namespace System.Threading;

public delegate void WaitOrTimerCallback(object state, bool timedOut);

public sealed class RegisteredWaitHandle : MarshalByRefObject
{
    private readonly EventState unregistered = new(false, EventResetMode.ManualReset);
    private readonly CallbackCount callbacks = new();

    internal RegisteredWaitHandle(
        WaitHandle waitObject, WaitOrTimerCallback callBack, object state, long timeout, bool executeOnlyOnce,
        ExecutionContext context)
    {
        Waitable[] handles = [unregistered, Throw.IfNull(waitObject).State];
        ArgumentNullException.ThrowIfNull(callBack);
        ArgumentOutOfRangeException.ThrowIfLessThan(timeout, Timeout.Infinite, "millisecondsTimeOutInterval");
        ArgumentOutOfRangeException.ThrowIfGreaterThan(timeout, int.MaxValue, "millisecondsTimeOutInterval");
        Thread.StartService(".NET TP Wait", () =>
        {
            do
            {
                int signaled = new HandleWait(handles, waitsForAll: false, isIdle: true).Await(Deadline.After(timeout));
                if (!callbacks.TryBegin())
                    return;
                WorkerPool.Post(
                    () => callbacks.Run(context, () => callBack(state, signaled == WaitHandle.WaitTimeout)));
            }
            while (!executeOnlyOnce);
        });
    }

    public bool Unregister(WaitHandle waitObject)
    {
        bool wasRegistered = callbacks.Close(waitObject == null ? null : waitObject.Signal);
        unregistered.Set();
        return wasRegistered;
    }
}

public static partial class ThreadPool
{
    public static RegisteredWaitHandle RegisterWaitForSingleObject(
        WaitHandle waitObject, WaitOrTimerCallback callBack, object state, int millisecondsTimeOutInterval,
        bool executeOnlyOnce) =>
        new(waitObject, callBack, state, millisecondsTimeOutInterval, executeOnlyOnce, ExecutionContext.Flowing);

    public static RegisteredWaitHandle RegisterWaitForSingleObject(
        WaitHandle waitObject, WaitOrTimerCallback callBack, object state, uint millisecondsTimeOutInterval,
        bool executeOnlyOnce) =>
        new(waitObject, callBack, state, (int)millisecondsTimeOutInterval, executeOnlyOnce, ExecutionContext.Flowing);

    public static RegisteredWaitHandle RegisterWaitForSingleObject(
        WaitHandle waitObject, WaitOrTimerCallback callBack, object state, long millisecondsTimeOutInterval,
        bool executeOnlyOnce) =>
        new(waitObject, callBack, state, millisecondsTimeOutInterval, executeOnlyOnce, ExecutionContext.Flowing);

    public static RegisteredWaitHandle RegisterWaitForSingleObject(
        WaitHandle waitObject, WaitOrTimerCallback callBack, object state, TimeSpan timeout, bool executeOnlyOnce) =>
        new(waitObject, callBack, state, Milliseconds.ToWait(timeout), executeOnlyOnce, ExecutionContext.Flowing);

    public static RegisteredWaitHandle UnsafeRegisterWaitForSingleObject(
        WaitHandle waitObject, WaitOrTimerCallback callBack, object state, int millisecondsTimeOutInterval,
        bool executeOnlyOnce) =>
        new(waitObject, callBack, state, millisecondsTimeOutInterval, executeOnlyOnce, null);

    public static RegisteredWaitHandle UnsafeRegisterWaitForSingleObject(
        WaitHandle waitObject, WaitOrTimerCallback callBack, object state, uint millisecondsTimeOutInterval,
        bool executeOnlyOnce) =>
        new(waitObject, callBack, state, (int)millisecondsTimeOutInterval, executeOnlyOnce, null);

    public static RegisteredWaitHandle UnsafeRegisterWaitForSingleObject(
        WaitHandle waitObject, WaitOrTimerCallback callBack, object state, long millisecondsTimeOutInterval,
        bool executeOnlyOnce) =>
        new(waitObject, callBack, state, millisecondsTimeOutInterval, executeOnlyOnce, null);

    public static RegisteredWaitHandle UnsafeRegisterWaitForSingleObject(
        WaitHandle waitObject, WaitOrTimerCallback callBack, object state, TimeSpan timeout, bool executeOnlyOnce) =>
        new(waitObject, callBack, state, Milliseconds.ToWait(timeout), executeOnlyOnce, null);
}
