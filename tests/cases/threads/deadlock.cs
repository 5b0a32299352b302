// Two threads take two locks in opposite orders. .NET hangs; cilvm stops the program and tells who waits for whom.
using System.Threading;

class Program
{
    static readonly object Savings = new(), Current = new();

    static void Transfer(object from, object to)
    {
        lock (from)
        {
            Thread.Sleep(50);
            lock (to) { }
        }
    }

    static void Main()
    {
        new Thread(() => Transfer(Current, Savings)) { Name = "refunds" }.Start();
        Transfer(Savings, Current);
    }
}
