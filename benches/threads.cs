// Times a hand-off between two threads by each kind of signal, and measures the memory of sleeping threads.
// Run threads.dll on cilvm and on .NET; `tools/record-case` compiles it.
using System;
using System.Diagnostics;
using System.Linq;
using System.Threading;

const int Rounds = 50_000;
const int Sleepers = 10_000;

SemaphoreSlim[] semaphores = [new(1), new(0)];
Time("SemaphoreSlim", side =>
{
    semaphores[side].Wait();
    semaphores[1 - side].Release();
});

AutoResetEvent[] events = [new(true), new(false)];
Time("AutoResetEvent", side =>
{
    events[side].WaitOne();
    events[1 - side].Set();
});

object gate = new();
int turn = 0;
Time("Monitor", side =>
{
    lock (gate)
    {
        while (turn != side)
        {
            Monitor.Wait(gate);
        }
        turn = 1 - side;
        Monitor.Pulse(gate);
    }
});

long before = Environment.WorkingSet;
var sleepers = Enumerable.Range(0, Sleepers).Select(_ => new Thread(() => Thread.Sleep(Timeout.Infinite))).ToList();
foreach (Thread sleeper in sleepers)
{
    sleeper.IsBackground = true;
    sleeper.Start();
}
Thread.Sleep(500);
Console.WriteLine($"{Sleepers} sleeping threads: {(Environment.WorkingSet - before) >> 20} MiB");

static void Time(string name, Action<int> takeTurn)
{
    void Play(int side)
    {
        for (int round = 0; round < Rounds; round++)
        {
            takeTurn(side);
        }
    }

    var watch = Stopwatch.StartNew();
    var other = new Thread(() => Play(1));
    other.Start();
    Play(0);
    other.Join();
    Console.WriteLine($"{name}: {watch.Elapsed.TotalNanoseconds / (2 * Rounds):F0} ns a hand-off");
}
