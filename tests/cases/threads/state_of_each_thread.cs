// Each thread has its own id, thread statics, culture and mutexes, and an async method keeps its culture to itself.
using System;
using System.Collections.Concurrent;
using System.Diagnostics;
using System.Globalization;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
State.Mine = 1; var local = new ThreadLocal<int>(() => 0) { Value = 1 }; int id = Environment.CurrentManagedThreadId;
var mutex = new Mutex();
var thread = new Thread(() =>
{
    Console.WriteLine($"worker sees {State.Mine} {local.Value}, same id as main {id == Environment.CurrentManagedThreadId}");
    Console.WriteLine("ids agree " + (Thread.CurrentThread.ManagedThreadId == Environment.CurrentManagedThreadId));
    State.Mine = 2; local.Value = 2; UseComma(); mutex.WaitOne();
});
thread.Start(); thread.Join();
Console.WriteLine($"main sees {State.Mine} {local.Value} {1.5}");
try { Console.WriteLine(mutex.WaitOne(3000)); } catch (AbandonedMutexException) { Console.WriteLine("mutex abandoned"); }
await Change();
Console.WriteLine(1.5);
static void UseComma() { var c = (CultureInfo)CultureInfo.InvariantCulture.Clone(); c.NumberFormat.NumberDecimalSeparator = ","; CultureInfo.CurrentCulture = c; }
static async Task Change() { UseComma(); await Task.Yield(); Console.WriteLine(1.5); }
class State { [ThreadStatic] public static int Mine; }
