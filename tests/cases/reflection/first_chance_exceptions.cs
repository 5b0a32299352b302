// A listener hears of each throw before any filter or handler runs, and changes nothing about it.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;

EventHandler<FirstChanceExceptionEventArgs> listener = (_, e) => Console.WriteLine("heard " + e.Exception.GetType());
AppDomain.CurrentDomain.FirstChanceException += listener;
Try(() => throw new FormatException());
Try(() => Console.WriteLine(args[0]));
Try(() => ExceptionDispatchInfo.Throw(new TimeoutException()));
Try(Rethrow);
AppDomain.CurrentDomain.FirstChanceException -= listener;
Try(Rethrow);

[MethodImpl(MethodImplOptions.NoInlining)]
static void Rethrow()
{
    try
    {
        throw new InvalidOperationException();
    }
    catch (InvalidOperationException)
    {
        throw;
    }
    finally
    {
        Console.WriteLine("finally");
    }
}

static void Try(Action action)
{
    try
    {
        action();
    }
    catch (Exception error) when (Filter())
    {
        Console.WriteLine($"caught {error.GetType()}, traced: {error.StackTrace.Contains("Try")}");
    }
}

static bool Filter()
{
    Console.WriteLine("filter");
    return true;
}
