// A lock stays held while its owner sleeps, so no update is lost.
using System;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
class Program
{
    static void Main()
    {
        object gate = new(); int count = 0;
        var threads = Enumerable.Range(0, 5).Select(_ => new Thread(() => { lock (gate) { int seen = count; Thread.Sleep(10); count = seen + 1; } })).ToList();
        threads.ForEach(t => t.Start()); threads.ForEach(t => t.Join());
        Console.WriteLine("count " + count);
        int balance = 100;
        Task.WaitAll(Enumerable.Range(0, 3).Select(_ => Task.Run(() => { lock (gate) if (balance >= 100) { Thread.Sleep(10); balance -= 100; } })).ToArray());
        Console.WriteLine("balance " + balance);
    }
}
