// Waiting by trying again. Only another thread can end such a wait, so every spin gives up its turn.
namespace System.Threading;

public struct SpinWait
{
    private const int SpinsBeforeSleeping = 20;

    public int Count { get; private set; }
    public readonly bool NextSpinWillYield => true;

    public static void SpinUntil(Func<bool> condition) => SpinUntil(condition, Timeout.Infinite);

    public static bool SpinUntil(Func<bool> condition, TimeSpan timeout) =>
        SpinUntil(condition, Milliseconds.ToWait(timeout, Wording.Semaphore));

    public static bool SpinUntil(Func<bool> condition, int millisecondsTimeout)
    {
        var deadline = Deadline.After(Milliseconds.ToWait(millisecondsTimeout));
        ArgumentNullException.ThrowIfNull(condition);
        SpinWait spinner = default;
        while (!condition())
        {
            if (deadline.HasPassed)
                return false;
            spinner.SpinOnce();
        }
        return true;
    }

    public void Reset() => Count = 0;
    public void SpinOnce() => SpinOnce(SpinsBeforeSleeping);

    public void SpinOnce(int sleep1Threshold)
    {
        Milliseconds.ToWait(sleep1Threshold);
        if (!Thread.Yield() && sleep1Threshold >= 0 && Count >= sleep1Threshold)
            Thread.Sleep(1);
        Count = Count == int.MaxValue ? SpinsBeforeSleeping : Count + 1;
    }
}

public struct SpinLock(bool enableThreadOwnerTracking)
{
    // Negated, so that a lock that is all zeros tracks its owner.
    private readonly bool isAnonymous = !enableThreadOwnerTracking;
    private int owner;

    public readonly bool IsHeld => owner != 0;
    public readonly bool IsThreadOwnerTrackingEnabled => !isAnonymous;

    public readonly bool IsHeldByCurrentThread =>
        isAnonymous ? throw new InvalidOperationException("Thread tracking is disabled.") : owner == Scheduler.ThreadId;

    public void Enter(ref bool lockTaken) => TryEnter(Timeout.Infinite, ref lockTaken);
    public void TryEnter(ref bool lockTaken) => TryEnter(0, ref lockTaken);

    public void TryEnter(TimeSpan timeout, ref bool lockTaken) =>
        TryEnter(Milliseconds.ToWait(timeout, Wording.SpinLock), ref lockTaken);

    public void TryEnter(int millisecondsTimeout, ref bool lockTaken)
    {
        if (lockTaken)
        {
            lockTaken = false;
            Throw.Argument("The tookLock argument must be set to false before calling this method.");
        }
        var deadline = Deadline.After(Milliseconds.ToWait(millisecondsTimeout, Wording.SpinLock));
        if (!isAnonymous && IsHeldByCurrentThread)
            throw new LockRecursionException("The calling thread already holds the lock.");
        SpinWait spinner = default;
        while (Interlocked.CompareExchange(ref owner, Scheduler.ThreadId, 0) != 0)
        {
            if (deadline.HasPassed)
                return;
            spinner.SpinOnce();
        }
        lockTaken = true;
    }

    public void Exit(bool useMemoryBarrier) => Exit();

    public void Exit()
    {
        if (!isAnonymous && !IsHeldByCurrentThread)
            throw new SynchronizationLockException("The calling thread does not hold the lock.");
        owner = 0;
    }
}
