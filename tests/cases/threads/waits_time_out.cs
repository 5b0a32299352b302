// A wait with a timeout gives up on a task that sleeps for longer, and WaitAny names the first to end.
using System;
using System.Collections.Concurrent;
using System.Diagnostics;
using System.Globalization;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
ThreadPool.SetMinThreads(8, 8);
Console.WriteLine(Task.Run(() => Thread.Sleep(3000)).Wait(50) ? "finished in time" : "timed out");
var slow = Task.Run(() => Thread.Sleep(3000));
Console.WriteLine(Task.WhenAny(slow, Task.Delay(50)).Result == slow ? "finished in time" : "timed out");
Console.WriteLine("first: " + Task.WaitAny(Task.Run(() => Thread.Sleep(3000)), Task.Run(() => Thread.Sleep(100))));
