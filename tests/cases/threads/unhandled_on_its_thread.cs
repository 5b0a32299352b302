// The listener for an unhandled exception runs once, on the thread that threw, which still holds its locks.
using System;
using System.Threading;

object log = new();
AppDomain.CurrentDomain.UnhandledException += (_, args) =>
{
    lock (log)
    {
        Thread.Sleep(1);
        Console.WriteLine($"{Thread.CurrentThread.Name}: {((Exception)args.ExceptionObject).Message}");
    }
    Environment.Exit(3);
};
var worker = new Thread(() =>
{
    lock (log)
    {
        throw new InvalidOperationException("boom");
    }
});
worker.Name = "worker";
worker.Start();
worker.Join();
