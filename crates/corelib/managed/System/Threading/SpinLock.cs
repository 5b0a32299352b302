// A lock that, like the others, is never contended.
namespace System.Threading;

public struct SpinLock
{
    private int depth;

    public SpinLock(bool enableThreadOwnerTracking) { }

    public readonly bool IsHeld => depth > 0;
    public readonly bool IsHeldByCurrentThread => IsHeld;

    public void Enter(ref bool lockTaken) => lockTaken = ++depth > 0;
    public void TryEnter(ref bool lockTaken) => Enter(ref lockTaken);
    public void Exit() => depth = IsHeld ? depth - 1 : throw new SynchronizationLockException("The calling thread does not hold the lock.");
    public void Exit(bool useMemoryBarrier) => Exit();
}
