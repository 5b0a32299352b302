// A thread that locks the console's writer keeps other threads from writing into its line.
using System;
using System.Threading;

var outsider = new Thread(() => Console.WriteLine("outsider"));
lock (Console.Out)
{
    Console.Write("begin ");
    outsider.Start();
    Thread.Sleep(50);
    Console.WriteLine("end");
}
