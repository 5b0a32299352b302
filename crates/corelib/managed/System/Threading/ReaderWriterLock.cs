// The older lock for readers and writers, in terms of the newer one.
namespace System.Threading;

public sealed class ReaderWriterLock : Runtime.ConstrainedExecution.CriticalFinalizerObject
{
    private readonly ReaderWriterLockSlim inner = new(LockRecursionPolicy.SupportsRecursion);

    public bool IsReaderLockHeld => inner.IsReadLockHeld;
    public bool IsWriterLockHeld => inner.IsWriteLockHeld;
    public int WriterSeqNum { get; private set; } = 1;

    public void AcquireReaderLock(TimeSpan timeout) => AcquireReaderLock(Milliseconds.ToWait(timeout));
    public void AcquireWriterLock(TimeSpan timeout) => AcquireWriterLock(Milliseconds.ToWait(timeout));
    public LockCookie UpgradeToWriterLock(TimeSpan timeout) => UpgradeToWriterLock(Milliseconds.ToWait(timeout));

    // A writer that reads only deepens its hold.
    public void AcquireReaderLock(int millisecondsTimeout)
    {
        if (IsWriterLockHeld)
            inner.EnterWriteLock();
        else if (!inner.TryEnterReadLock(millisecondsTimeout))
            throw TimedOut();
    }

    public void AcquireWriterLock(int millisecondsTimeout)
    {
        // A reader waits for itself.
        if (IsReaderLockHeld)
            Thread.Sleep(millisecondsTimeout);
        if (IsReaderLockHeld || !inner.TryEnterWriteLock(millisecondsTimeout))
            throw TimedOut();
        if (inner.RecursiveWriteCount == 1)
            WriterSeqNum++;
    }

    public void ReleaseReaderLock()
    {
        if (IsReaderLockHeld)
            inner.ExitReadLock();
        else
            ReleaseWriterLock();
    }

    public void ReleaseWriterLock()
    {
        if (!IsWriterLockHeld)
            throw NotOwner();
        inner.ExitWriteLock();
    }

    public bool AnyWritersSince(int seqNum) => (uint)WriterSeqNum > (uint)(IsWriterLockHeld ? seqNum + 1 : seqNum);

    public LockCookie UpgradeToWriterLock(int millisecondsTimeout)
    {
        LockCookie cookie = IsWriterLockHeld ? new LockCookie(0, inner.RecursiveWriteCount) : ReleaseLock();
        try
        {
            AcquireWriterLock(millisecondsTimeout);
            return cookie;
        }
        catch (ApplicationException)
        {
            RestoreLock(ref cookie);
            throw;
        }
    }

    public void DowngradeFromWriterLock(ref LockCookie lockCookie)
    {
        if (!IsWriterLockHeld)
            throw NotOwner();
        (int reads, int writes) = lockCookie.Redeem();
        for (int read = 0; read < reads; read++)
            inner.EnterReadLock();
        while (inner.RecursiveWriteCount > writes)
            inner.ExitWriteLock();
    }

    public LockCookie ReleaseLock()
    {
        var cookie = new LockCookie(inner.RecursiveReadCount, inner.RecursiveWriteCount);
        while (IsReaderLockHeld || IsWriterLockHeld)
            ReleaseReaderLock();
        return cookie;
    }

    public void RestoreLock(ref LockCookie lockCookie)
    {
        if (IsReaderLockHeld || IsWriterLockHeld)
        {
            throw new SynchronizationLockException("ReaderWriterLock.RestoreLock was called without releasing all "
                + "locks acquired since the call to ReleaseLock.");
        }
        (int reads, int writes) = lockCookie.Redeem();
        for (int write = 0; write < writes; write++)
            AcquireWriterLock(Timeout.Infinite);
        for (int read = 0; read < reads; read++)
            AcquireReaderLock(Timeout.Infinite);
    }

    private static ApplicationException TimedOut() =>
        new("The operation has timed out. (Exception from HRESULT: 0x800705B4)");

    private static ApplicationException NotOwner() =>
        new("Attempt to release a lock that is not owned by the calling thread. (Exception from HRESULT: 0x120)");
}

/// <summary>How a thread held a <c>ReaderWriterLock</c>.</summary>
public struct LockCookie : IEquatable<LockCookie>
{
    private readonly int reads;
    private readonly int writes;
    private int threadId;

    internal LockCookie(int reads, int writes)
    {
        this.reads = reads;
        this.writes = writes;
        threadId = Scheduler.ThreadId;
    }

    public static bool operator ==(LockCookie a, LockCookie b) => a.Equals(b);
    public static bool operator !=(LockCookie a, LockCookie b) => !a.Equals(b);

    public readonly bool Equals(LockCookie obj) =>
        reads == obj.reads && writes == obj.writes && threadId == obj.threadId;

    public override readonly bool Equals(object obj) => obj is LockCookie other && Equals(other);
    public override readonly int GetHashCode() => reads + writes + threadId;

    internal (int Reads, int Writes) Redeem()
    {
        if (threadId != Scheduler.ThreadId)
            throw new ApplicationException("The specified lock cookie is invalid for this operation.");
        threadId = 0;
        return (reads, writes);
    }
}
