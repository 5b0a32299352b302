// Tasks, cancellation, timers and locks. Delays are far enough apart that real threads give the same order.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using System.Threading.Channels;
using System.Threading.Tasks;

var watch = Stopwatch.StartNew();
Show(string.Join(",", await Task.WhenAll(After(300, "slow"), After(100, "quick"))), watch.ElapsedMilliseconds >= 290);
await foreach (Task<string> done in Task.WhenEach(After(300, "c"), After(100, "a"), After(200, "b"))) Show(done.Status);
Show(Task.Run(() => 20).ContinueWith(t => t.Result + 1).Result, await Task.Run(async () => { await Task.Yield(); return "unwrapped"; }));

Task failing = Task.WhenAll(Task.FromException(new FormatException("one")), Task.FromException(new TimeoutException("two")));
Try(failing.Wait);
Try(failing.GetAwaiter().GetResult);
Show(failing.Status, new AggregateException(failing.Exception, new Exception("three")).Flatten().Message);
Try(failing.ContinueWith(_ => Show("skipped"), TaskContinuationOptions.OnlyOnRanToCompletion).Wait);
await failing.ConfigureAwait(ConfigureAwaitOptions.SuppressThrowing);
Try(Task.Delay(5000).WaitAsync(TimeSpan.FromMilliseconds(50)).GetAwaiter().GetResult);
Show(Task.Delay(5000).Wait(20), Task.WaitAny(Task.Delay(5000), Task.Delay(10)));

using (var source = new CancellationTokenSource(100))
using (var linked = CancellationTokenSource.CreateLinkedTokenSource(source.Token))
{
    Task delay = Task.Delay(Timeout.Infinite, linked.Token);
    Try(delay.GetAwaiter().GetResult);
    Try(Task.Run(() => Show("never"), source.Token).Wait);
    Try(source.Token.ThrowIfCancellationRequested);
    Show(delay.Status);
}
var stop = new CancellationTokenSource();
stop.Token.Register(() => Show("registered first"));
stop.Token.Register(() => Show("removed")).Dispose();
stop.Token.Register(() => Show("registered last"));
stop.Cancel();
stop.Dispose();
Try(stop.Cancel);

var promise = new TaskCompletionSource<int>();
promise.SetResult(1);
Try(() => promise.SetResult(2));
Try(promise.Task.Start);

var gate = new SemaphoreSlim(2);
int inside = 0, most = 0;
await Task.WhenAll(Enumerable.Range(0, 6).Select(async _ =>
{
    await gate.WaitAsync();
    most = Math.Max(most, Interlocked.Increment(ref inside));
    await Task.Delay(30);
    Interlocked.Decrement(ref inside);
    gate.Release();
}));
Show(most, gate.CurrentCount);

var local = new AsyncLocal<string> { Value = "outer" };
await Change();
Show(local.Value, await Task.Run(() => local.Value));

Channel<int> channel = Channel.CreateBounded<int>(2);
Task producer = Task.Run(async () =>
{
    for (int i = 1; i <= 5; i++) await channel.Writer.WriteAsync(i * i);
    channel.Writer.Complete();
});
await foreach (int item in channel.Reader.ReadAllAsync()) Console.Write(item + " ");
await Task.WhenAll(producer, channel.Reader.Completion);
Try(() => channel.Writer.WriteAsync(0).AsTask().GetAwaiter().GetResult());

using (var ticker = new PeriodicTimer(TimeSpan.FromMilliseconds(20)))
    for (int i = 0; i < 2 && await ticker.WaitForNextTickAsync(); i++) Show("tick");
var fired = new ManualResetEventSlim();
using (new Timer(_ => fired.Set(), null, 20, Timeout.Infinite)) fired.Wait();
long total = 0;
Parallel.For(0, 100, i => Interlocked.Add(ref total, i));
var thread = new Thread(() => { lock (gate) total++; });
thread.Start();
thread.Join();
Show(total, Monitor.IsEntered(gate), await Deep(20000));
Try(() => Monitor.Exit(gate));

int attempts = 0;
var lazy = new Lazy<int>(() => throw new InvalidOperationException("attempt " + ++attempts));
Try(() => _ = lazy.Value);
Try(() => _ = lazy.Value);
Show(lazy, new Lazy<List<int>>().Value.Count);

async Task Change()
{
    local.Value = "inner";
    await Task.Delay(1);
    Show(local.Value);
}

static async Task<string> After(int milliseconds, string name)
{
    await Task.Delay(milliseconds);
    Show(name);
    return name;
}

static async ValueTask<int> Deep(int levels)
{
    await Task.Yield();
    return levels == 0 ? 0 : 1 + await Deep(levels - 1);
}

static void Show(params object[] values) => Console.WriteLine(string.Join(" / ", values));

static void Try(Action action)
{
    try { action(); Show("no exception"); }
    catch (Exception e) { Show(e.GetType().Name, e.Message); }
}
