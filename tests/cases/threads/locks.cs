// Each kind of lock keeps other threads out, times out, and refuses misuse as on .NET.
using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Channels;
using System.Threading.Tasks;

static T OnThread<T>(Func<T> work) => Task.Factory.StartNew(work, TaskCreationOptions.LongRunning).GetAwaiter().GetResult();
static void Race(int threads, Action work)
{
    var all = Enumerable.Range(0, threads).Select(_ => new Thread(() => work())).ToList();
    all.ForEach(thread => thread.Start());
    all.ForEach(thread => thread.Join());
}
static int Count(Action<Action> guarded)
{
    int count = 0;
    Race(4, () => { for (int i = 0; i < 300; i++) guarded(() => { int seen = count; Thread.Yield(); count = seen + 1; }); });
    return count;
}

object gate = new();
Show("monitor", () => Count(work => { lock (gate) lock (gate) work(); }));
Show("Lock", () => { Lock own = new(); return Count(work => { lock (own) work(); }); });
Show("mutex", () => { Mutex m = new(); return Count(work => { m.WaitOne(); work(); m.ReleaseMutex(); }); });
Show("semaphore", () => { Semaphore s = new(1, 1); return Count(work => { s.WaitOne(); work(); s.Release(); }); });
Show("slim", () => { SemaphoreSlim s = new(1); return Count(work => { s.Wait(); work(); s.Release(); }); });
Show("spin", () => { SpinLock s = new(); return Count(work => { bool taken = false; s.Enter(ref taken); work(); s.Exit(); }); });
Show("writer", () => { ReaderWriterLockSlim l = new(); return Count(work => { l.EnterWriteLock(); work(); l.ExitWriteLock(); }); });
Show("old writer", () => { ReaderWriterLock l = new(); return Count(work => { l.AcquireWriterLock(-1); work(); l.ReleaseWriterLock(); }); });
Show("synchronized", () => Count(new Guarded().Run) + " " + Count(Guarded.RunStatic));
Show("synchronized lets go on a throw", () =>
{
    var guarded = new Guarded();
    try { guarded.Run(() => throw new Exception("held " + Monitor.IsEntered(guarded))); }
    catch (Exception e) { return e.Message + ", then " + Monitor.IsEntered(guarded) + ", " + Guarded.HoldsType(); }
    return null;
});
Show("many monitors", () =>
{
    object[] all = [.. Enumerable.Range(0, 500).Select(_ => new object())];
    Array.ForEach(all, Monitor.Enter);
    var seen = (all.Count(Monitor.IsEntered), OnThread(() => all.Count(Monitor.TryEnter)));
    Array.ForEach(all, Monitor.Exit);
    return (seen, all.Count(Monitor.IsEntered));
});
Show("timeout", () => { lock (gate) return OnThread(() => Monitor.TryEnter(gate, 20)); });
Show("wait times out, holding", () => { lock (gate) lock (gate) return (Monitor.Wait(gate, 5), Monitor.IsEntered(gate)); });
Show("foreign exit", () => { lock (gate) return OnThread(() => { Monitor.Exit(gate); return 0; }); });
Show("pulse unheld", () => { Monitor.Pulse(gate); return 0; });
Show("a hog does not starve others", () =>
{
    bool stop = false;
    var hog = new Thread(() => { while (true) lock (gate) { if (stop) return; Thread.Sleep(1); } });
    hog.Start();
    Thread.Sleep(5);
    lock (gate) stop = true;
    return hog.Join(10_000);
});
Show("readers share", () =>
{
    ReaderWriterLockSlim l = new();
    l.EnterUpgradeableReadLock();
    var others = OnThread(() => { bool read = l.TryEnterReadLock(0); l.ExitReadLock(); return (read, l.TryEnterWriteLock(5), l.TryEnterUpgradeableReadLock(5)); });
    l.EnterWriteLock();
    return (others, OnThread(() => l.TryEnterReadLock(5)), l.IsWriteLockHeld, l.CurrentReadCount);
});
Show("read twice", () => { ReaderWriterLockSlim l = new(); l.EnterReadLock(); l.EnterReadLock(); return 0; });
Show("write while reading", () => { ReaderWriterLockSlim l = new(LockRecursionPolicy.SupportsRecursion); l.EnterReadLock(); l.EnterWriteLock(); return 0; });
Show("spin twice", () => { SpinLock s = new(); bool a = false, b = false; s.Enter(ref a); s.Enter(ref b); return 0; });
Show("named mutex", () =>
{
    using Mutex first = new(true, "cilvm-locks-case", out bool made), second = new(false, "cilvm-locks-case", out bool again);
    return (made, again, OnThread(() => second.WaitOne(5)));
});
Show("interrupted", () =>
{
    var log = new List<string>();
    void Try(Action wait) { try { wait(); } catch (ThreadInterruptedException) { log.Add("held " + Monitor.IsEntered(gate)); } }
    var sleeper = new Thread(() => { Try(() => Thread.Sleep(-1)); Thread.CurrentThread.Interrupt(); lock (gate) Try(() => Monitor.Wait(gate)); });
    sleeper.Start();
    SpinWait.SpinUntil(() => sleeper.ThreadState == ThreadState.WaitSleepJoin);
    sleeper.Interrupt();
    sleeper.Join();
    return log.Append(sleeper.ThreadState.ToString());
});
Show("interlocked", () =>
{
    long sum = 0, swapped = 0;
    Race(4, () =>
    {
        for (int i = 0; i < 30_000; i++)
        {
            Interlocked.Increment(ref sum);
            for (long seen = swapped; Interlocked.CompareExchange(ref swapped, seen + 1, seen) != seen;) seen = swapped;
        }
    });
    return (sum, swapped);
});

static void Show(string label, Func<object> probe)
{
    string result;
    try { result = Text(probe()); }
    catch (Exception e) { result = "throws " + Describe(e); }
    Console.WriteLine(label + ": " + result);
}

static string Text(object value) =>
    value is IEnumerable items and not string ? "[" + string.Join(", ", items.Cast<object>().Select(Text)) + "]" : $"{value}";

static string Describe(Exception e) => e is AggregateException several
    ? "Aggregate" + Text(several.InnerExceptions.Select(Describe))
    : $"{e.GetType().Name}({(e is ArgumentException argument ? argument.ParamName : e.Message)})";

class Guarded
{
    [MethodImpl(MethodImplOptions.Synchronized)] public void Run(Action work) => work();
    [MethodImpl(MethodImplOptions.Synchronized)] public static void RunStatic(Action work) => work();
    [MethodImpl(MethodImplOptions.Synchronized)] public static bool HoldsType() => Monitor.IsEntered(typeof(Guarded));
}
