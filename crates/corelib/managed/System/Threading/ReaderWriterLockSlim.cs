// A lock for many readers or one writer, with one reader that may become the writer. Waiting writers keep new readers
// out, so that they do not starve.
using System.Collections.Generic;
using System.Diagnostics;

namespace System.Threading;

public enum LockRecursionPolicy { NoRecursion, SupportsRecursion }

public class ReaderWriterLockSlim : IDisposable
{
    // How often each reading thread has entered.
    private readonly Dictionary<int, int> readers = [];
    private readonly WaitQueue waiters;
    private Hold writer;
    private Hold upgrader;
    private int waitingReaders;
    private int waitingWriters;
    private int waitingUpgraders;
    private bool isDisposed;

    public ReaderWriterLockSlim() : this(LockRecursionPolicy.NoRecursion) { }

    public ReaderWriterLockSlim(LockRecursionPolicy recursionPolicy)
    {
        RecursionPolicy = recursionPolicy;
        waiters = new WaitQueue(this);
    }

    public LockRecursionPolicy RecursionPolicy { get; }
    public int CurrentReadCount => readers.Count;
    public int WaitingReadCount => waitingReaders;
    public int WaitingWriteCount => waitingWriters;
    public int WaitingUpgradeCount => waitingUpgraders;
    public int RecursiveWriteCount => writer.OwnDepth;
    public int RecursiveUpgradeCount => upgrader.OwnDepth;
    public bool IsReadLockHeld => RecursiveReadCount > 0;
    public bool IsWriteLockHeld => RecursiveWriteCount > 0;
    public bool IsUpgradeableReadLockHeld => RecursiveUpgradeCount > 0;

    public int RecursiveReadCount
    {
        get
        {
            using var section = Atomic.Enter();
            readers.TryGetValue(Scheduler.ThreadId, out int depth);
            return depth;
        }
    }

    private bool AdmitsReaders => writer.Depth == 0 && waitingWriters == 0;

    public void EnterReadLock() => TryEnterReadLock(Timeout.Infinite);
    public void EnterWriteLock() => TryEnterWriteLock(Timeout.Infinite);
    public void EnterUpgradeableReadLock() => TryEnterUpgradeableReadLock(Timeout.Infinite);
    public bool TryEnterReadLock(TimeSpan timeout) => TryEnterReadLock(Milliseconds.ToWait(timeout));
    public bool TryEnterWriteLock(TimeSpan timeout) => TryEnterWriteLock(Milliseconds.ToWait(timeout));

    public bool TryEnterUpgradeableReadLock(TimeSpan timeout) =>
        TryEnterUpgradeableReadLock(Milliseconds.ToWait(timeout));

    public bool TryEnterReadLock(int millisecondsTimeout)
    {
        using var section = Atomic.Enter();
        RequireUsable(millisecondsTimeout);
        int depth = RecursiveReadCount;
        RefuseRecursion(IsWriteLockHeld, "A read lock may not be acquired with the write lock held in this mode.");
        RefuseRecursion(depth > 0, "Recursive read lock acquisitions not allowed in this mode.");
        bool isAdmitted = AdmitsReaders || depth > 0 || IsWriteLockHeld || IsUpgradeableReadLockHeld;
        if (!isAdmitted && !Await(() => AdmitsReaders, ref waitingReaders, millisecondsTimeout))
            return false;
        readers[Scheduler.ThreadId] = depth + 1;
        return true;
    }

    public bool TryEnterWriteLock(int millisecondsTimeout)
    {
        using var section = Atomic.Enter();
        RequireUsable(millisecondsTimeout);
        RefuseRecursion(IsWriteLockHeld, "Recursive write lock acquisitions not allowed in this mode.");
        if (IsOnlyReading())
        {
            throw new LockRecursionException("Write lock may not be acquired with read lock held. This pattern is "
                + "prone to deadlocks. Please ensure that read locks are released before taking a write lock. If an "
                + "upgrade is necessary, use an upgrade lock in place of the read lock.");
        }
        bool isAdmitted = IsWriteLockHeld || AdmitsThisWriter();
        if (!isAdmitted && !Await(AdmitsThisWriter, ref waitingWriters, millisecondsTimeout))
            return false;
        writer.Enter();
        return true;
    }

    public bool TryEnterUpgradeableReadLock(int millisecondsTimeout)
    {
        using var section = Atomic.Enter();
        RequireUsable(millisecondsTimeout);
        RefuseRecursion(IsUpgradeableReadLockHeld, "Recursive upgradeable lock acquisitions not allowed in this mode.");
        RefuseRecursion(IsWriteLockHeld, "Upgradeable lock may not be acquired with write lock held in this mode. "
            + "Acquiring Upgradeable lock gives the ability to read along with an option to upgrade to a writer.");
        if (IsOnlyReading())
            throw new LockRecursionException("Upgradeable lock may not be acquired with read lock held.");
        bool isAdmitted = IsUpgradeableReadLockHeld || IsWriteLockHeld;
        if (!isAdmitted
            && !Await(() => AdmitsReaders && upgrader.Depth == 0, ref waitingUpgraders, millisecondsTimeout))
            return false;
        upgrader.Enter();
        return true;
    }

    public void ExitReadLock()
    {
        using var section = Atomic.Enter();
        int depth = RecursiveReadCount;
        if (depth == 0)
            throw NotHeld("read");
        if (depth > 1)
            readers[Scheduler.ThreadId] = depth - 1;
        else
            readers.Remove(Scheduler.ThreadId);
        if (readers.Count <= 1)
            waiters.WakeAll();
    }

    public void ExitWriteLock() => Exit(ref writer, "write");
    public void ExitUpgradeableReadLock() => Exit(ref upgrader, "upgradeable");

    public void Dispose()
    {
        if (waiters.Count > 0 || IsReadLockHeld || IsWriteLockHeld || IsUpgradeableReadLockHeld)
        {
            throw new SynchronizationLockException("The lock is being disposed while still being used. It either is "
                + "being held by a thread and/or has active waiters waiting to acquire the lock.");
        }
        isDisposed = true;
    }

    private static SynchronizationLockException NotHeld(string mode) =>
        new($"The {mode} lock is being released without being held.");

    private bool IsOnlyReading() => IsReadLockHeld && !IsWriteLockHeld && !IsUpgradeableReadLockHeld;

    private bool AdmitsThisWriter() =>
        writer.Depth == 0 && upgrader.Depth == upgrader.OwnDepth && readers.Count == (IsReadLockHeld ? 1 : 0);

    private void RequireUsable(int millisecondsTimeout)
    {
        Milliseconds.ToWait(millisecondsTimeout);
        if (isDisposed)
            throw new ObjectDisposedException(null);
    }

    private void RefuseRecursion(bool isRecursive, string message)
    {
        if (isRecursive && RecursionPolicy == LockRecursionPolicy.NoRecursion)
            throw new LockRecursionException(message);
    }

    [StackTraceHidden]
    private bool Await(Func<bool> isAdmitted, ref int waiting, int millisecondsTimeout)
    {
        var deadline = Deadline.After(millisecondsTimeout);
        waiting++;
        try
        {
            while (!isAdmitted() && waiters.Wait(deadline))
            {
            }
            return isAdmitted();
        }
        finally
        {
            waiting--;
            // A writer that gives up may be all that kept the readers out.
            if (!isAdmitted())
                waiters.WakeAll();
        }
    }

    private void Exit(ref Hold hold, string mode)
    {
        using (Atomic.Enter())
        {
            if (hold.OwnDepth == 0)
                throw NotHeld(mode);
            if (--hold.Depth > 0 || waiters.Count == 0)
                return;
            waiters.WakeAll();
        }
        // Or a thread that enters again at once would keep the others out for ever.
        Thread.Yield();
    }

    private struct Hold
    {
        public int Depth;
        private int owner;

        public readonly int OwnDepth => owner == Scheduler.ThreadId ? Depth : 0;

        public void Enter()
        {
            owner = Scheduler.ThreadId;
            Depth++;
        }
    }
}
