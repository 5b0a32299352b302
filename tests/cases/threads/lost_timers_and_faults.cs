// Timers that nothing refers to do not pile up, and a fault that no one saw is reported to a listener who came late.
using System;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

var hour = TimeSpan.FromHours(1);
Lose(hour);
TaskScheduler.UnobservedTaskException += (_, args) => Console.WriteLine(args.Exception.InnerException.Message);
ValueTask<bool> tick = new PeriodicTimer(TimeSpan.FromMilliseconds(50)).WaitForNextTickAsync();
GC.Collect();
GC.WaitForPendingFinalizers();
Console.WriteLine($"few timers are left: {Timer.ActiveCount < 100}");
Console.WriteLine($"one that is awaited ticks: {await tick}");

[MethodImpl(MethodImplOptions.NoInlining)]
static void Lose(TimeSpan period)
{
    for (int count = 0; count < 500; count++)
    {
        _ = new Timer(_ => { }, null, period, period);
        _ = new PeriodicTimer(period);
    }
    Task.FromException(new Exception("unseen"));
    _ = Task.FromException(new Exception("seen")).Exception;
}
