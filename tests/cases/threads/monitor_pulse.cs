// Two threads take turns with Monitor.Wait and PulseAll.
using System;
using System.Threading;
class Program
{
    static void Main()
    {
        object g = new(); int turn = 0;
        void Play(int me) { for (int i = 0; i < 2; i++) lock (g) { while (turn != me) Monitor.Wait(g); Console.WriteLine(me); turn = 1 - me; Monitor.PulseAll(g); } }
        var a = new Thread(() => Play(0)); var b = new Thread(() => Play(1)); a.Start(); b.Start(); a.Join(); b.Join();
    }
}
