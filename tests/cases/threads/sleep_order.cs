// Sleeping threads wake in the order of their deadlines.
using System;
using System.Linq;
using System.Threading;
class Program
{
    static void Main()
    {
        var threads = new[] { 1, 3, 2 }.Select(n => new Thread(() => { Thread.Sleep(n * 400); Console.WriteLine(n); })).ToList();
        threads.ForEach(t => t.Start()); threads.ForEach(t => t.Join());
    }
}
