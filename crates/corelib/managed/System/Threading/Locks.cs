// Locks. With one thread they are never contended, so they only keep count of being held.
using System.Collections.Generic;

namespace System.Threading;

public static class Monitor
{
    // One entry for each `Enter`, the latest last.
    private static object[] held;
    private static int heldCount;
    private static List<Waiter> waiters;

    public static void Enter(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj, null);
        if (held == null || heldCount == held.Length) Array.Resize(ref held, heldCount * 2 + 4);
        held[heldCount++] = obj;
    }

    public static void Enter(object obj, ref bool lockTaken)
    {
        if (lockTaken) Throw.Argument("Argument must be initialized to false", nameof(lockTaken));
        Enter(obj);
        lockTaken = true;
    }

    public static void Exit(object obj)
    {
        held[RequireHeld(obj)] = held[--heldCount];
        held[heldCount] = null;
    }

    public static bool TryEnter(object obj)
    {
        Enter(obj);
        return true;
    }

    public static bool TryEnter(object obj, int millisecondsTimeout) => TryEnter(obj);
    public static bool TryEnter(object obj, TimeSpan timeout) => TryEnter(obj);
    public static void TryEnter(object obj, ref bool lockTaken) => Enter(obj, ref lockTaken);
    public static void TryEnter(object obj, int millisecondsTimeout, ref bool lockTaken) => Enter(obj, ref lockTaken);
    public static void TryEnter(object obj, TimeSpan timeout, ref bool lockTaken) => Enter(obj, ref lockTaken);
    public static bool IsEntered(object obj) => Find(obj) >= 0;

    public static bool Wait(object obj) => Wait(obj, Timeout.Infinite);
    public static bool Wait(object obj, TimeSpan timeout) => Wait(obj, (int)Timeout.Of(timeout));

    public static bool Wait(object obj, int millisecondsTimeout)
    {
        RequireHeld(obj);
        var waiter = new Waiter(obj);
        (waiters ??= new()).Add(waiter);
        return Scheduler.Block(() => !waiters.Contains(waiter), millisecondsTimeout) || !waiters.Remove(waiter);
    }

    public static void Pulse(object obj)
    {
        RequireHeld(obj);
        waiters?.Remove(waiters.Find(waiter => waiter.Lock == obj));
    }

    public static void PulseAll(object obj)
    {
        RequireHeld(obj);
        waiters?.RemoveAll(waiter => waiter.Lock == obj);
    }

    private static int Find(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj);
        int index = heldCount - 1;
        while (index >= 0 && held[index] != obj) index--;
        return index;
    }

    private static int RequireHeld(object obj) => Find(obj) is >= 0 and int index ? index : throw new SynchronizationLockException();

    private sealed class Waiter(object target)
    {
        public object Lock => target;
    }
}

public sealed class Lock
{
    private int depth;

    public bool IsHeldByCurrentThread => depth > 0;

    public void Enter() => depth++;
    public bool TryEnter() => ++depth > 0;
    public bool TryEnter(int millisecondsTimeout) => TryEnter();
    public bool TryEnter(TimeSpan timeout) => TryEnter();

    public void Exit()
    {
        if (depth == 0) throw new SynchronizationLockException("The calling thread does not hold the lock.");
        depth--;
    }

    public Scope EnterScope()
    {
        Enter();
        return new Scope { owner = this };
    }

    public ref struct Scope
    {
        internal Lock owner;

        public void Dispose()
        {
            owner?.Exit();
            owner = null;
        }
    }
}

public enum LockRecursionPolicy { NoRecursion, SupportsRecursion }

public class ReaderWriterLockSlim(LockRecursionPolicy recursionPolicy) : IDisposable
{
    private readonly Lock read = new(), upgrade = new(), write = new();

    public ReaderWriterLockSlim() : this(LockRecursionPolicy.NoRecursion) { }

    public LockRecursionPolicy RecursionPolicy => recursionPolicy;
    public bool IsReadLockHeld => read.IsHeldByCurrentThread;
    public bool IsUpgradeableReadLockHeld => upgrade.IsHeldByCurrentThread;
    public bool IsWriteLockHeld => write.IsHeldByCurrentThread;

    public void EnterReadLock() => read.Enter();
    public void ExitReadLock() => read.Exit();
    public void EnterUpgradeableReadLock() => upgrade.Enter();
    public void ExitUpgradeableReadLock() => upgrade.Exit();
    public void EnterWriteLock() => write.Enter();
    public void ExitWriteLock() => write.Exit();
    public void Dispose() { }
}
