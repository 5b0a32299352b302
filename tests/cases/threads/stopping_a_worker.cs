// A worker that sleeps in a loop sees a flag or a cancellation that Main sets after its own sleep.
using System;
using System.Collections.Concurrent;
using System.Diagnostics;
using System.Globalization;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
var worker = new Thread(() => { while (!Flags.Stop) Thread.Sleep(10); });
worker.Start();
Thread.Sleep(100);
Flags.Stop = true;
worker.Join();
Console.WriteLine("thread stopped");

var source = new CancellationTokenSource();
var task = Task.Run(() => { while (!source.IsCancellationRequested) Thread.Sleep(10); });
Thread.Sleep(100);
source.Cancel();
task.Wait();
Console.WriteLine("task stopped");
class Flags { public static volatile bool Stop; }
