// Parallel loops, queries, channels and concurrent collections give exact results while threads are pre-empted.
using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Channels;
using System.Threading.Tasks;

ThreadPool.SetMinThreads(8, 8);
Show("locals", () => { long sum = 0; Parallel.For(0, 100_000, () => 0L, (i, _, own) => own + i, own => Interlocked.Add(ref sum, own)); return sum; });
Show("break", () => { int below = 0; var result = Parallel.For(0, 1000, (i, state) => { if (i >= 50) state.Break(); else Interlocked.Increment(ref below); }); return (result.IsCompleted, result.LowestBreakIteration, below); });
Show("stop", () => { var result = Parallel.ForEach(Endless(), (i, state) => { if (i > 20) state.Stop(); }); return (result.IsCompleted, result.LowestBreakIteration); });
Show("failure", () => Parallel.For(0L, 100L, i => { if (i == 7) throw new FormatException("seven"); }));
Show("canceled", () => { CancellationTokenSource source = new(); return Parallel.ForEach(Endless(), new ParallelOptions { CancellationToken = source.Token }, i => { if (i == 9) source.Cancel(); }); });
Show("invoke overlaps", () => { Barrier b = new(3); Parallel.Invoke(b.SignalAndWait, b.SignalAndWait, b.SignalAndWait); return b.CurrentPhaseNumber; });
Show("degree", () =>
{
    int inside = 0, most = 0;
    Parallel.For(0, 12, new ParallelOptions { MaxDegreeOfParallelism = 3 }, _ => { int now = Interlocked.Increment(ref inside); lock ("most") most = Math.Max(most, now); Thread.Sleep(30); Interlocked.Decrement(ref inside); });
    return most;
});
Show("ranges", () => { ConcurrentBag<string> seen = []; Parallel.ForEach(Partitioner.Create(0, 10, 4), (range, _, index) => seen.Add(index + ":" + range)); return seen.Order(); });
Show("slices", () => Partitioner.Create(new[] { 1, 2, 3, 4, 5 }, false).GetPartitions(2).Select(part => { int sum = 0; while (part.MoveNext()) sum += part.Current; return sum; }));
Show("async failure", () => { Parallel.ForEachAsync(Endless(), async (i, _) => { await Task.Yield(); if (i == 5) throw new FormatException("five"); }).Wait(); return 0; });
Show("query", () => Enumerable.Range(0, 20).AsParallel().AsOrdered().WithDegreeOfParallelism(3).Where(i => i % 3 == 0).Select(i => i * i).Skip(1).ToArray());
Show("grouped", () => ParallelEnumerable.Range(0, 100).GroupBy(i => i % 3, (key, all) => (key, all.Sum())).OrderByDescending(pair => pair.key).ThenBy(pair => 0));
Show("empty", () => ParallelEnumerable.Empty<int>().Max());
Show("overflow", () => new[] { int.MaxValue, 1 }.AsParallel().WithDegreeOfParallelism(1).Sum());
Show("query canceled", () => ParallelEnumerable.Range(0, 9).WithCancellation(new(true)).Count(i => i > 0));
Show("for all", () => { ParallelEnumerable.Range(0, 9).WithDegreeOfParallelism(2).ForAll(i => { if (i == 4) throw new FormatException("four"); }); return 0; });
Show("dictionary", () =>
{
    ConcurrentDictionary<string, int> counts = new();
    Task.WaitAll(Enumerable.Range(0, 4).Select(worker => Task.Run(() =>
    {
        for (int i = 0; i < 4000; i++)
        {
            counts.AddOrUpdate("k" + i % 500, 1, (_, old) => old + 1);
            if (!counts.TryAdd($"{worker}/{i}", 0) || !counts.TryRemove($"{worker}/{i}", out _)) throw new Exception();
        }
    })));
    return (counts.Count, counts.Values.Min(), counts.Values.Max(), counts.GetAlternateLookup<ReadOnlySpan<char>>()["k7".AsSpan()]);
});
Show("order", () => new ConcurrentDictionary<int, int>(new[] { 40, 3, 77, 5 }.Select(i => KeyValuePair.Create(i, 0))).Keys);
Show("queue to stack", () =>
{
    ConcurrentQueue<int> queue = new(Enumerable.Range(0, 20_000));
    ConcurrentStack<int> stack = new();
    var snapshot = queue.GetEnumerator();
    Parallel.For(0, 4, _ => { while (queue.TryDequeue(out int item)) stack.Push(item); });
    return (stack.Count, stack.Distinct().Count(), snapshot.MoveNext() && snapshot.MoveNext() ? snapshot.Current : -1, queue.TryPeek(out _));
});
Show("take from any", () =>
{
    BlockingCollection<int>[] both = [new(1), new(1)];
    Task.Run(() => { for (int i = 1; i <= 6; i++) BlockingCollection<int>.AddToAny(both, i); Array.ForEach(both, one => one.CompleteAdding()); });
    int sum = 0;
    while (BlockingCollection<int>.TryTakeFromAny(both, out int item, -1) >= 0) sum += item;
    return sum;
});
Show("take when done", () => { BlockingCollection<int> done = []; done.CompleteAdding(); return done.Take(); });
foreach (int capacity in new[] { 0, 1, 16 })
{
    Show("channel of " + capacity, () =>
    {
        var channel = Channel.CreateBounded<int>(capacity);
        Task.WhenAll(Enumerable.Range(0, 3).Select(_ => Task.Run(async () => { for (int i = 0; i < 300; i++) await channel.Writer.WriteAsync(i); }))).ContinueWith(_ => channel.Writer.Complete());
        return Task.WhenAll(Enumerable.Range(0, 2).Select(async _ => { int sum = 0; await foreach (int item in channel.Reader.ReadAllAsync()) sum += item; return sum; })).Result.Sum();
    });
}
Show("dropping", () => Enum.GetValues<BoundedChannelFullMode>().Select(mode =>
{
    List<int> dropped = [];
    var channel = Channel.CreateBounded<int>(new BoundedChannelOptions(2) { FullMode = mode }, dropped.Add);
    for (int i = 1; i <= 4; i++) channel.Writer.TryWrite(i);
    channel.Writer.Complete();
    return Text(channel.Reader.ReadAllAsync().ToBlockingEnumerable()) + Text(dropped);
}));
Show("prioritized", () => { var c = Channel.CreateUnboundedPrioritized<int>(); foreach (int i in new[] { 3, 1, 2 }) c.Writer.TryWrite(i); c.Writer.Complete(); return c.Reader.ReadAllAsync().ToBlockingEnumerable(); });
Show("failed channel", () => { var c = Channel.CreateUnbounded<int>(); var read = c.Reader.ReadAsync().AsTask(); c.Writer.Complete(new FormatException("why")); Task.WaitAll(read, c.Reader.WaitToReadAsync().AsTask(), c.Reader.Completion); return 0; });
Show("the library's own state", () =>
{
    var shared = new System.Text.RegularExpressions.Regex(@"(\d+)-(\w+)");
    int wrong = 0;
    Parallel.For(0, 3000, i =>
    {
        string text = $"{i}-{(DayOfWeek)(i % 7)}";
        bool isRight = shared.Match(text).Groups[1].Value == i.ToString()
            && System.Text.RegularExpressions.Regex.IsMatch(text, "^" + i % 9 + "?\\d*-")
            && typeof(Uri).GetProperty("Host").Name == "Host"
            && Random.Shared.Next(5) < 5;
        if (!isRight) Interlocked.Increment(ref wrong);
    });
    return wrong;
});

static IEnumerable<int> Endless() { for (int i = 0; ; i++) yield return i; }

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
