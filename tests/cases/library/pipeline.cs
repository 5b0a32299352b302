// Modern asynchronous code: channels, async streams and retries.
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Channels;
using System.Threading.Tasks;

var channel = Channel.CreateBounded<Reading>(2);
var totals = new ConcurrentDictionary<string, double>();
var producer = Task.Run(async () =>
{
    await foreach (var reading in Sensor(9)) await channel.Writer.WriteAsync(reading);
    channel.Writer.Complete();
});
await foreach (var reading in channel.Reader.ReadAllAsync())
    totals.AddOrUpdate(reading.Name, reading.Value, (_, sum) => sum + reading.Value);
await producer;
foreach (var (name, sum) in totals.OrderBy(p => p.Key)) Console.WriteLine($"{name} {sum}");

var high = await Sensor(9).Where(r => r.Value > 3).OrderByDescending(r => r.Value).Select(r => r.Name).ToListAsync();
Console.WriteLine(string.Join(",", high));

int attempts = 0;
Console.WriteLine(await Retry(() => ++attempts < 3 ? ValueTask.FromException<string>(new TimeoutException()) : new("done")));

var squares = new ConcurrentBag<int>();
await Parallel.ForEachAsync(Enumerable.Range(1, 5), new ParallelOptions { MaxDegreeOfParallelism = 2 }, async (n, token) =>
{
    await Task.Delay(1, token);
    squares.Add(n * n);
});
Console.WriteLine(squares.Sum());

try { await new TaskCompletionSource().Task.WaitAsync(TimeSpan.FromMilliseconds(10)); }
catch (TimeoutException e) { Console.WriteLine(e.Message); }
await using (var session = new Session())
{
    using var deadline = new CancellationTokenSource(20);
    try { await foreach (var _ in Sensor(int.MaxValue).WithCancellation(deadline.Token)) { } }
    catch (OperationCanceledException) { Console.WriteLine("stopped"); }
}

static async IAsyncEnumerable<Reading> Sensor(int count, [EnumeratorCancellation] CancellationToken token = default)
{
    for (int i = 0; i < count; i++)
    {
        await Task.Delay(1, token);
        yield return new($"s{i % 3}", i * 0.75);
    }
}

static async Task<T> Retry<T>(Func<ValueTask<T>> action)
{
    for (var pause = TimeSpan.FromMilliseconds(1); ; pause *= 2)
    {
        try { return await action(); }
        catch (TimeoutException)
        {
            Console.WriteLine($"retry in {pause}");
            await Task.Delay(pause);
        }
    }
}

record Reading(string Name, double Value);

sealed class Session : IAsyncDisposable
{
    public async ValueTask DisposeAsync()
    {
        await Task.Yield();
        Console.WriteLine("closed");
        GC.SuppressFinalize(this);
    }
}
