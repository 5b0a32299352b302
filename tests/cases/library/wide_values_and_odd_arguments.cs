// The alignment of vectors in structs, and arguments that .NET treats unlike their neighbours.
using System;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using System.Threading;
using System.Threading.Tasks;

Console.WriteLine($"{Size<Vector64<int>>()} {Size<Vector128<int>>()}");
Console.WriteLine($"{Size<Vector256<int>>()} {Size<Vector512<int>>()}");
Show(() => Convert.ToInt32("", 2));
Show(() => 0.0 / new Complex(1, 2));
Show(() => new SemaphoreSlim(1).Wait(-2));
Show(() => new SemaphoreSlim(0).Wait(-2));
Show(() => new SemaphoreSlim(1).Wait(-2, default));
Show(() => new Barrier(1).SignalAndWait(TimeSpan.FromDays(100)));
Show(() => Task.Delay(TimeSpan.FromDays(100)));
Show(() => new CancellationTokenSource(-2));
Show(() => Task.CompletedTask.Wait(TimeSpan.Zero, new CancellationToken(true)));

static int Size<T>() => Unsafe.SizeOf<Tagged<T>>();

static void Show(Func<object> probe)
{
    try
    {
        Console.WriteLine(probe());
    }
    catch (Exception thrown)
    {
        Console.WriteLine($"{thrown.GetType().Name}: {thrown.Message}");
    }
}

struct Tagged<T>
{
    public byte Tag { get; set; }
    public T Value { get; set; }
}
