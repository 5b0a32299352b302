// Tasks run where their scheduler or context puts them, and carry their execution context there.
using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Channels;
using System.Threading.Tasks;

var local = new AsyncLocal<string>();
Show("pump", () =>
{
    var log = new List<bool>();
    int home = Environment.CurrentManagedThreadId;
    Pump.Run(async () =>
    {
        await Task.Delay(2);
        log.Add(Environment.CurrentManagedThreadId == home);
        await Task.Yield();
        log.Add(SynchronizationContext.Current is Pump);
        await foreach (int _ in Slowly()) log.Add(Environment.CurrentManagedThreadId == home);
        await Task.Run(() => 0).ContinueWith(_ => log.Add(Environment.CurrentManagedThreadId == home), TaskScheduler.FromCurrentSynchronizationContext());
        await Task.Delay(20).ConfigureAwait(false);
        log.Add(Thread.CurrentThread.IsThreadPoolThread && SynchronizationContext.Current == null);
    });
    return log;
});
Show("manual scheduler", () =>
{
    var log = new List<string>();
    var manual = new Manual();
    var source = new CancellationTokenSource();
    Task first = Task.Factory.StartNew(async () => { log.Add("a " + (TaskScheduler.Current == manual)); await Task.Yield(); log.Add("c"); }, default, 0, manual).Unwrap();
    Task hidden = Task.Factory.StartNew(() => log.Add("b " + (TaskScheduler.Current == manual)), default, TaskCreationOptions.HideScheduler, manual);
    Task canceled = Task.Factory.StartNew(() => log.Add("never"), source.Token, 0, manual);
    source.Cancel();
    log.Add($"{first.Status} {hidden.Status} {canceled.Status}");
    manual.Drain();
    return log.Append($"{first.Status} {hidden.Status} {canceled.Status}");
});
Show("exclusive", () =>
{
    var pair = new ConcurrentExclusiveSchedulerPair();
    int count = 0;
    var writers = new TaskFactory(pair.ExclusiveScheduler);
    for (int i = 0; i < 10; i++) writers.StartNew(() => { int seen = count; Thread.Sleep(1); count = seen + 1; });
    int read = new TaskFactory(pair.ConcurrentScheduler).StartNew(() => count).Result;
    pair.Complete();
    pair.Completion.Wait();
    return (read, count);
});
Show("flow", () =>
{
    local.Value = "outer";
    string onThread = null;
    var thread = new Thread(() => onThread = local.Value);
    thread.Start();
    thread.Join();
    Task<string> suppressed;
    using (ExecutionContext.SuppressFlow()) suppressed = Task.Run(() => local.Value ?? "none");
    Change().Wait();
    return (onThread, Task.Run(() => local.Value).Result, suppressed.Result, local.Value);
    async Task Change() { local.Value = "inner"; await Task.Yield(); }
});
Show("notifications", () =>
{
    var log = new List<string>();
    var empty = ExecutionContext.Capture();
    var watched = new AsyncLocal<int>(change => log.Add($"{change.PreviousValue}>{change.CurrentValue} {change.ThreadContextChanged}")) { Value = 1 };
    ExecutionContext.Run(empty, _ => watched.Value = 2, null);
    ExecutionContext.Restore(empty);
    return log;
});
Show("children", () =>
{
    Task.Factory.StartNew(() => { Task.Factory.StartNew(() => { Thread.Sleep(10); throw new FormatException("child"); }, TaskCreationOptions.AttachedToParent); }).Wait();
    return 0;
});
Show("fork and join", () => { static int Fib(int n) { if (n < 2) return n; var half = Task.Run(() => Fib(n - 1)); return Fib(n - 2) + half.Result; } return Task.Run(() => Fib(15)).Result; });
Show("continuations", () =>
{
    var source = new TaskCompletionSource<int>();
    Task skipped = source.Task.ContinueWith(_ => { }, TaskContinuationOptions.OnlyOnFaulted);
    Task<int> inline = source.Task.ContinueWith(_ => Environment.CurrentManagedThreadId, TaskContinuationOptions.ExecuteSynchronously);
    Task eager = source.Task.ContinueWith(_ => { }, new CancellationToken(true));
    Task lazy = source.Task.ContinueWith(_ => { }, new CancellationToken(true), TaskContinuationOptions.LazyCancellation, TaskScheduler.Default);
    var before = (eager.Status, lazy.Status);
    source.SetResult(1);
    Task.WhenAny(lazy).Wait();
    return (before, skipped.Status, inline.Result == Environment.CurrentManagedThreadId, lazy.Status);
});
Show("start twice", () => { var task = new Task(() => { }); task.RunSynchronously(); task.Start(); return 0; });
Show("start a promise", () => { new TaskCompletionSource().Task.Start(); return 0; });
Show("start a continuation", () => { new Task(() => { }).ContinueWith(_ => { }).Start(); return 0; });
Show("unwrap", () => (Task.WhenAny(Task.Run(Cancel)).Result.Status, Task.WhenAny(Task.Factory.StartNew(Cancel).Unwrap()).Result.Status));
Show("when all", () => Task.WhenAll(Task.FromCanceled<int>(new(true)), Task.FromException<int>(new FormatException("a")), Task.FromException<int>(new FormatException("b"))).Result);
Show("continue when all", () => Task.Factory.ContinueWhenAll([Task.FromResult(1), Task.FromException<int>(new Exception())], all => all.Count(task => task.IsFaulted)).Result);
Show("when each", () => { Task<int>[] all = [After(200), After(1), After(100)]; return Task.WhenEach(all).ToBlockingEnumerable().Select(task => task.Result); });
Show("timeout", () => new TaskCompletionSource<int>().Task.WaitAsync(TimeSpan.FromMilliseconds(5)).Result);
Show("from async", () => Task.Factory.FromAsync((int n, AsyncCallback callback, object state) => TaskToAsyncResult.Begin(After(n), callback, state), TaskToAsyncResult.End<int>, 3, null).Result);
Show("long chain", () => { var first = new TaskCompletionSource<int>(); Task<int> last = first.Task; for (int i = 0; i < 5000; i++) last = Next(last); first.SetResult(0); return last.Result; });
Show("unobserved", () =>
{
    var log = new List<string>();
    TaskScheduler.UnobservedTaskException += (_, e) => { if (e.Exception.InnerException is TimeoutException) log.Add(e.Exception.InnerException.Message); };
    Abandon();
    GC.Collect();
    GC.WaitForPendingFinalizers();
    return log;
});
Show("thread local", () =>
{
    using var counts = new ThreadLocal<int>(trackAllValues: true);
    Parallel.For(0, 1000, _ => counts.Value++);
    return counts.Values.Sum();
});

[MethodImpl(MethodImplOptions.NoInlining)]
static void Abandon()
{ _ = Task.FromException(new TimeoutException("seen")).Exception; _ = Task.FromException(new TimeoutException("unseen")); }
static Task Cancel() => throw new OperationCanceledException();
static async Task<int> After(int milliseconds) { await Task.Delay(milliseconds); return milliseconds; }
static async Task<int> Next(Task<int> before) => await before + 1;
static async IAsyncEnumerable<int> Slowly() { await Task.Delay(2).ConfigureAwait(false); yield return 1; }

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

class Pump : SynchronizationContext
{
    readonly BlockingCollection<Action> work = new();

    public override void Post(SendOrPostCallback callback, object state) => work.Add(() => callback(state));

    public static void Run(Func<Task> main)
    {
        var pump = new Pump();
        SetSynchronizationContext(pump);
        main().ContinueWith(_ => pump.work.CompleteAdding());
        foreach (Action action in pump.work.GetConsumingEnumerable()) action();
        SetSynchronizationContext(null);
    }
}

class Manual : TaskScheduler
{
    readonly Queue<Task> queue = new();

    public void Drain() { while (queue.TryDequeue(out Task task)) TryExecuteTask(task); }
    protected override void QueueTask(Task task) => queue.Enqueue(task);
    protected override bool TryExecuteTaskInline(Task task, bool wasQueued) => false;
    protected override IEnumerable<Task> GetScheduledTasks() => queue;
}
