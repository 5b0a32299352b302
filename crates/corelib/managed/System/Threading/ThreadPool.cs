// The public face of the pool.
using System.Diagnostics;
using System.Runtime.InteropServices;

namespace System.Threading;

public delegate void WaitCallback(object state);

public interface IThreadPoolWorkItem
{
    void Execute();
}

public static partial class ThreadPool
{
    // No thread ever serves a completion port, so these are only remembered.
    private static int minPortThreads = 1;
    private static int maxPortThreads = 1000;

    public static int ThreadCount => WorkerPool.Workers;
    public static long PendingWorkItemCount => WorkerPool.Pending;
    public static long CompletedWorkItemCount => WorkerPool.Completed;

    public static bool QueueUserWorkItem(WaitCallback callBack) => QueueUserWorkItem(callBack, null);

    public static bool QueueUserWorkItem(WaitCallback callBack, object state) =>
        QueueUserWorkItem(Throw.IfNull(callBack).Invoke, state, false);

    public static bool QueueUserWorkItem<TState>(Action<TState> callBack, TState state, bool preferLocal) =>
        Post(new Callback<TState>(Throw.IfNull(callBack), state, ExecutionContext.Flowing));

    public static bool UnsafeQueueUserWorkItem(WaitCallback callBack, object state) =>
        UnsafeQueueUserWorkItem(Throw.IfNull(callBack).Invoke, state, false);

    public static bool UnsafeQueueUserWorkItem<TState>(Action<TState> callBack, TState state, bool preferLocal) =>
        Post(new Callback<TState>(Throw.IfNull(callBack), state, null));

    public static bool UnsafeQueueUserWorkItem(IThreadPoolWorkItem callBack, bool preferLocal) =>
        Post(Throw.IfNull(callBack));

    public static void GetMinThreads(out int workerThreads, out int completionPortThreads)
    {
        workerThreads = Math.Max(WorkerPool.MinWorkers, Environment.ProcessorCount);
        completionPortThreads = minPortThreads;
    }

    public static void GetMaxThreads(out int workerThreads, out int completionPortThreads)
    {
        workerThreads = WorkerPool.MaxWorkers;
        completionPortThreads = maxPortThreads;
    }

    public static void GetAvailableThreads(out int workerThreads, out int completionPortThreads)
    {
        GetMaxThreads(out workerThreads, out completionPortThreads);
        workerThreads = Math.Max(0, workerThreads - WorkerPool.Busy);
    }

    public static bool SetMinThreads(int workerThreads, int completionPortThreads)
    {
        if ((uint)workerThreads > WorkerPool.MaxWorkers || (uint)completionPortThreads > maxPortThreads)
            return false;
        WorkerPool.MinWorkers = workerThreads;
        minPortThreads = Math.Max(1, completionPortThreads);
        return true;
    }

    public static bool SetMaxThreads(int workerThreads, int completionPortThreads)
    {
        if (workerThreads < Math.Max(1, WorkerPool.MinWorkers) || completionPortThreads < minPortThreads)
            return false;
        WorkerPool.MaxWorkers = Math.Min(workerThreads, short.MaxValue);
        maxPortThreads = completionPortThreads;
        return true;
    }

    public static bool BindHandle(nint osHandle) => throw Overlapped.Unsupported();
    public static bool BindHandle(SafeHandle osHandle) => throw Overlapped.Unsupported();

    public static unsafe bool UnsafeQueueNativeOverlapped(NativeOverlapped* overlapped) =>
        throw Overlapped.Unsupported();

    private static bool Post(IThreadPoolWorkItem work)
    {
        WorkerPool.Post(work);
        return true;
    }

    [StackTraceHidden]
    private sealed class Callback<TState>(
        Action<TState> callback, TState state, ExecutionContext context) : IThreadPoolWorkItem
    {
        public void Execute()
        {
            ExecutionContext.SwitchTo(context);
            callback(state);
        }
    }
}
