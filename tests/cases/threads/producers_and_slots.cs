// Tasks block on a BlockingCollection or a SemaphoreSlim until a sleeping party lets them go on.
using System;
using System.Collections.Concurrent;
using System.Diagnostics;
using System.Globalization;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
var queue = new BlockingCollection<int>();
var consumer = Task.Run(() => { int sum = 0; foreach (int x in queue.GetConsumingEnumerable()) sum += x; return sum; });
for (int i = 1; i <= 3; i++) { queue.Add(i); Thread.Sleep(10); }
queue.CompleteAdding();
Console.WriteLine("consumed " + consumer.Result);

var slots = new SemaphoreSlim(2); int done = 0;
Task.WaitAll(Enumerable.Range(0, 4).Select(_ => Task.Run(() => { slots.Wait(); Thread.Sleep(10); Interlocked.Increment(ref done); slots.Release(); })).ToArray());
Console.WriteLine($"done {done}, free slots {slots.CurrentCount}");
