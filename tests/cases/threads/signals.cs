// Events, barriers, timers and cancellation wake the right threads, once.
using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Channels;
using System.Threading.Tasks;

static Thread Start(Action work) { var thread = new Thread(() => work()) { IsBackground = true }; thread.Start(); return thread; }
static void AwaitBlocked(params Thread[] threads) { SpinWait.SpinUntil(() => threads.All(t => t.ThreadState.HasFlag(ThreadState.WaitSleepJoin))); Thread.Sleep(50); }

Show("two sets free two", () =>
{
    AutoResetEvent e = new(false);
    Thread[] waiters = [Start(() => e.WaitOne()), Start(() => e.WaitOne())];
    AwaitBlocked(waiters);
    e.Set();
    e.Set();
    return (waiters.All(t => t.Join(5000)), e.WaitOne(0));
});
Show("any and all", () =>
{
    AutoResetEvent a = new(false), b = new(true);
    ManualResetEvent c = new(true);
    var first = (WaitHandle.WaitAll([a, b, c], 5), WaitHandle.WaitAny([a, b, c]), WaitHandle.WaitAny([a, b], 0));
    Start(() => { a.Set(); b.Set(); });
    return (first, WaitHandle.WaitAll([a, b, c]), a.WaitOne(0), c.WaitOne(0));
});
Show("duplicates", () => { ManualResetEvent e = new(true); return WaitHandle.WaitAll([e, e]); });
Show("disposed", () => { ManualResetEvent e = new(true); e.Dispose(); try { return e.WaitOne(); } catch (ObjectDisposedException) { return "refused"; } });
Show("full", () => new Semaphore(1, 1).Release());
Show("bad timeout", () => new ManualResetEventSlim().Wait(-2));
Show("barrier phases", () =>
{
    var log = new ConcurrentQueue<long>();
    Barrier barrier = new(3, b => log.Enqueue(b.CurrentPhaseNumber));
    Thread[] all = [.. Enumerable.Range(1, 3).Select(n => Start(() => { for (int i = 0; i < n; i++) barrier.SignalAndWait(); barrier.RemoveParticipant(); }))];
    Array.ForEach(all, t => t.Join());
    return log;
});
Show("barrier timeout", () => { Barrier b = new(2); return (b.SignalAndWait(5), b.ParticipantsRemaining); });
Show("barrier failure", () => { new Barrier(1, _ => throw new FormatException()).SignalAndWait(); return 0; });
Show("countdown", () => { CountdownEvent c = new(3); for (int i = 0; i < 3; i++) ThreadPool.QueueUserWorkItem(_ => c.Signal()); c.Wait(); return (c.IsSet, c.TryAddCount()); });
Show("canceled wait", () => { new SemaphoreSlim(0).Wait(new CancellationTokenSource(10).Token); return 0; });
Show("async waiters", () =>
{
    SemaphoreSlim s = new(0);
    CancellationTokenSource source = new();
    Task a = s.WaitAsync(source.Token), b = s.WaitAsync();
    bool timed = s.WaitAsync(5).Result;
    source.Cancel();
    Task.WhenAny(a).Wait();
    s.Release(2);
    b.Wait();
    return (a.Status, timed, s.CurrentCount);
});
Show("token handle", () => new CancellationTokenSource(10).Token.WaitHandle.WaitOne());
Show("callback order", () =>
{
    var log = new List<int>();
    CancellationTokenSource source = new();
    using var linked = CancellationTokenSource.CreateLinkedTokenSource(source.Token);
    linked.Token.Register(() => log.Add(0));
    source.Token.Register(() => log.Add(1));
    source.Token.Register(() => log.Add(2)).Dispose();
    source.Token.Register(() => throw new FormatException("late"));
    try { source.Cancel(); } catch (AggregateException e) { log.Add(e.InnerExceptions.Count * 10); }
    source.Token.Register(() => log.Add(4));
    return log;
});
Show("dispose waits for its callback", () =>
{
    CancellationTokenSource source = new();
    ManualResetEventSlim entered = new();
    bool ended = false;
    var registration = source.Token.Register(() => { entered.Set(); Thread.Sleep(30); ended = true; });
    _ = source.CancelAsync();
    entered.Wait();
    registration.Dispose();
    return ended;
});
Show("computing until canceled", () => { var token = new CancellationTokenSource(3).Token; while (!token.IsCancellationRequested) { } return true; });
Show("a loop of long library calls is pre-empted", () =>
{
    var large = new ConcurrentDictionary<int, int>(Enumerable.Range(0, 3000).ToDictionary(key => key));
    Thread sleeper = Start(() => Thread.Sleep(2));
    while (sleeper.IsAlive) large.ToArray();
    return true;
});
Show("periodic callback", () =>
{
    SemaphoreSlim ticks = new(0);
    using Timer timer = new(_ => ticks.Release(), null, 0, 5);
    for (int i = 0; i < 3; i++) ticks.Wait();
    ManualResetEvent closed = new(false);
    return (timer.Dispose(closed), closed.WaitOne(5000), timer.Change(0, 0));
});
Show("periodic timer", () => Task.Run(async () =>
{
    int ticks = 0;
    PeriodicTimer timer = new(TimeSpan.FromMilliseconds(3));
    while (await timer.WaitForNextTickAsync()) if (++ticks == 3) timer.Dispose();
    return ticks;
}).Result);
Show("timer with an event", () =>
{
    ManualResetEventSlim rung = new();
    using System.Timers.Timer timer = new(5) { AutoReset = false };
    timer.Elapsed += (_, _) => rung.Set();
    timer.Start();
    rung.Wait();
    return timer.Enabled;
});
Show("registered wait", () =>
{
    AutoResetEvent signal = new(false);
    BlockingCollection<bool> calls = new();
    var registered = ThreadPool.RegisterWaitForSingleObject(signal, (_, timedOut) => calls.Add(timedOut), null, -1, false);
    signal.Set();
    bool first = calls.Take();
    registered.Unregister(null);
    ThreadPool.RegisterWaitForSingleObject(signal, (_, timedOut) => calls.Add(timedOut), null, 5, true);
    return (first, calls.Take());
});
Show("tasks that all block", () => { Barrier b = new(5); ThreadPool.SetMinThreads(8, 8); Task.WaitAll(Enumerable.Range(0, 5).Select(_ => Task.Run(b.SignalAndWait))); return b.CurrentPhaseNumber; });
Show("constructors that wait for each other", () => Task.WhenAll(Task.Run(() => Left.Value), Task.Run(() => Right.Value)).Result.Sum());
Show("a constructor fails for all", () => Task.WhenAll(Enumerable.Range(0, 3).Select(_ => Task.Run(() => { try { return "" + Failing.Value; } catch (TypeInitializationException e) { return e.InnerException.Message; } }))).Result);
Show("finalizers have their own thread", () => { Doomed.Make(); GC.Collect(); GC.WaitForPendingFinalizers(); return Doomed.ThreadId is not 0 and not 1; });
new Thread(() => { Thread.Sleep(20); Console.WriteLine("a foreground thread outlives Main"); }).Start();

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

static class Meeting { public static readonly Barrier Both = new(2); }
class Left { public static int Value; static Left() { Meeting.Both.SignalAndWait(); Value = Right.Value + 1; } }
class Right { public static int Value; static Right() { Meeting.Both.SignalAndWait(); Value = Left.Value + 1; } }
class Failing { public static int Value; static int runs; static Failing() { Thread.Sleep(20); throw new Exception("run " + ++runs); } }

class Doomed
{
    public static int ThreadId;
    [MethodImpl(MethodImplOptions.NoInlining)] public static void Make() => new Doomed();
    ~Doomed() => ThreadId = Environment.CurrentManagedThreadId;
}
