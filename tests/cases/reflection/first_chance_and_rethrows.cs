// A listener hears of each throw before any filter or handler does.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using System.Threading.Tasks;

EventHandler<FirstChanceExceptionEventArgs> listener = (sender, args) =>
{
    GC.Collect();
    Console.WriteLine($"first chance: {args.Exception.Message} {args.Exception.StackTrace != null}");
};
AppDomain.CurrentDomain.FirstChanceException += listener;
try
{
    Work.PassOn();
}
catch (Exception thrown) when (Work.Judge())
{
    Console.WriteLine(thrown.StackTrace);
}
try
{
    await Work.FailLater();
}
catch (TimeoutException)
{
    Console.WriteLine("awaited");
}
AppDomain.CurrentDomain.FirstChanceException -= listener;
Work.Judge();

static class Work
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Divide(int by) => 1 / by;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void PassOn()
    {
        try
        {
            Divide(0);
        }
        catch (DivideByZeroException)
        {
            Console.WriteLine("passing it on");
            throw;
        }
    }

    public static bool Judge()
    {
        try
        {
            throw new FormatException("in a filter");
        }
        catch (FormatException)
        {
            return true;
        }
    }

    public static async Task FailLater()
    {
        await Task.Yield();
        throw new TimeoutException("late");
    }
}
