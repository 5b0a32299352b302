// A background thread that sleeps in an endless loop holds up neither Main nor the end of the program.
using System;
using System.Threading;
using System.Threading.Tasks;
class Program
{
    static void Main()
    {
        new Thread(() => { while (true) Thread.Sleep(1000); }) { IsBackground = true }.Start();
        Console.WriteLine(Task.Run(() => 42).Result);
    }
}
