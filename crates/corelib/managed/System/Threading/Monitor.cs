// The lock and the condition that any object can have. Objects have no room for them, so they are kept in a table by
// address, and only while they are in use.
using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace System.Threading;

public static class Monitor
{
    private const int LeastBuckets = 16;

    private static Entry[] buckets;
    private static int entryCount;
    private static long contentions;

    public static long LockContentionCount => contentions;

    public static void Enter(object obj) => Take(obj, Timeout.Infinite);
    public static bool TryEnter(object obj) => Take(obj, 0);

    public static bool TryEnter(object obj, int millisecondsTimeout) =>
        Take(obj, Milliseconds.ToWait(millisecondsTimeout, name: null));

    public static bool TryEnter(object obj, TimeSpan timeout) => Take(obj, Milliseconds.ToWait(timeout));
    public static void TryEnter(object obj, ref bool lockTaken) => Take(obj, 0, ref lockTaken);

    public static void TryEnter(object obj, int millisecondsTimeout, ref bool lockTaken) =>
        Take(obj, Milliseconds.ToWait(millisecondsTimeout, name: null), ref lockTaken);

    public static void TryEnter(object obj, TimeSpan timeout, ref bool lockTaken) =>
        Take(obj, Milliseconds.ToWait(timeout), ref lockTaken);

    // The next two are what `lock` calls. In the common case the object has a bucket to itself, and no other thread
    // wants it. That case makes no call from when it reads the table until it is done, and so needs no atomic section.
    public static void Enter(object obj, ref bool lockTaken)
    {
        int self = Scheduler.ThreadId;
        int hash = HashOf(obj);
        Entry entry = buckets?[hash & (buckets.Length - 1)];
        if (entry is not { Target: null, Next: null } || obj == null || lockTaken)
        {
            Take(obj, Timeout.Infinite, ref lockTaken);
            return;
        }
        entry.Target = obj;
        entry.Users = 1;
        entry.Lock.owner = self;
        entry.Lock.depth = 1;
        lockTaken = true;
    }

    public static void Exit(object obj)
    {
        int self = Scheduler.ThreadId;
        int hash = HashOf(obj);
        Entry entry = buckets?[hash & (buckets.Length - 1)];
        if (entry is not { Users: 1 } || entry.Target != obj || entry.Lock.owner != self)
        {
            Release(obj);
            return;
        }
        entry.Lock.owner = 0;
        entry.Lock.depth = 0;
        entry.Users = 0;
        entry.Target = null;
    }

    public static bool IsEntered(object obj)
    {
        using var section = Atomic.Enter();
        return Find(Throw.IfNull(obj)) is { Lock.IsHeldByCurrentThread: true };
    }

    public static bool Wait(object obj) => Wait(obj, Timeout.Infinite);
    public static bool Wait(object obj, TimeSpan timeout) => Wait(obj, Milliseconds.ToWait(timeout));
    public static bool Wait(object obj, TimeSpan timeout, bool exitContext) => Wait(obj, timeout);
    public static bool Wait(object obj, int millisecondsTimeout, bool exitContext) => Wait(obj, millisecondsTimeout);

    public static bool Wait(object obj, int millisecondsTimeout)
    {
        var deadline = Deadline.After(Milliseconds.ToWait(millisecondsTimeout));
        using var section = Atomic.Enter();
        Entry entry = RequireHeld(obj);
        return entry.Lock.ReleaseWhileWaiting(entry.Condition ??= new WaitQueue("a pulse"), deadline);
    }

    public static void Pulse(object obj)
    {
        using var section = Atomic.Enter();
        RequireHeld(obj).Condition?.WakeOne();
    }

    public static void PulseAll(object obj)
    {
        using var section = Atomic.Enter();
        RequireHeld(obj).Condition?.WakeAll();
    }

    [StackTraceHidden]
    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void Take(object obj, int millisecondsTimeout, ref bool lockTaken)
    {
        if (lockTaken)
            Throw.Argument("Argument must be initialized to false", nameof(lockTaken));
        lockTaken = Take(obj, millisecondsTimeout);
    }

    [StackTraceHidden]
    private static bool Take(object obj, int millisecondsTimeout)
    {
        if (obj == null)
            Throw.ArgumentNull(null);
        using var section = Atomic.Enter();
        Entry entry = FindOrAdd(obj);
        return entry.Users++ == 0 ? entry.Lock.Take(0) : Contend(entry, millisecondsTimeout);
    }

    [StackTraceHidden]
    private static bool Contend(Entry entry, int millisecondsTimeout)
    {
        bool isTaken = false;
        try
        {
            isTaken = entry.Lock.Take(0);
            if (isTaken || millisecondsTimeout == 0)
                return isTaken;
            contentions++;
            isTaken = entry.Lock.Take(millisecondsTimeout);
            return isTaken;
        }
        finally
        {
            if (!isTaken)
                entry.Leave();
        }
    }

    [StackTraceHidden]
    private static void Release(object obj)
    {
        using var section = Atomic.Enter();
        Entry entry = RequireHeld(obj);
        entry.Lock.Release();
        entry.Leave();
    }

    private static Entry RequireHeld(object obj)
    {
        if (obj == null)
            Throw.ArgumentNull(null);
        return Find(obj) is { Lock.IsHeldByCurrentThread: true } entry
            ? entry
            : throw new SynchronizationLockException();
    }

    // Objects are at least 16 bytes apart, and large ones are aligned to much more.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static int HashOf(object obj)
    {
        nint address = Runtime.CompilerServices.Runtime.AddressOf(obj);
        return (int)((address >> 4) + (address >> 12));
    }

    private static ref Entry BucketOf(object obj) =>
        ref Runtime.CompilerServices.Runtime.ElementRef(buckets, HashOf(obj) & (buckets.Length - 1));

    private static Entry Find(object obj)
    {
        Entry entry = buckets == null ? null : BucketOf(obj);
        while (entry != null && entry.Target != obj)
            entry = entry.Next;
        return entry;
    }

    // An entry that is no longer used stays in its bucket, for the next object that comes there.
    private static Entry FindOrAdd(object obj)
    {
        Entry unused = null;
        for (Entry entry = buckets == null ? null : BucketOf(obj); entry != null; entry = entry.Next)
        {
            if (entry.Target == obj)
                return entry;
            if (entry.Target == null)
                unused = entry;
        }
        if (unused == null)
            return Add(obj);
        unused.Target = obj;
        return unused;
    }

    private static Entry Add(object obj)
    {
        if (buckets == null || entryCount > 2 * buckets.Length)
            Rebuild();
        var entry = new Entry { Target = obj };
        Insert(entry);
        return entry;
    }

    private static void Insert(Entry entry)
    {
        ref Entry bucket = ref BucketOf(entry.Target);
        entry.Next = bucket;
        bucket = entry;
        entryCount++;
    }

    private static void Rebuild()
    {
        var used = new Deque<Entry>();
        foreach (Entry first in buckets ?? [])
        {
            for (Entry entry = first; entry != null; entry = entry.Next)
            {
                if (entry.Target != null)
                    used.AddLast(entry);
            }
        }
        int length = LeastBuckets;
        while (length < used.Count)
            length *= 2;
        buckets = new Entry[length];
        entryCount = 0;
        while (used.Count > 0)
            Insert(used.RemoveFirst());
    }

    private sealed class Entry
    {
        public readonly Lock Lock = new();
        public object Target;
        public Entry Next;
        public WaitQueue Condition;
        // One for each `Enter` that waits or has not been undone.
        public int Users;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Leave()
        {
            if (--Users == 0)
                Target = null;
        }
    }
}
