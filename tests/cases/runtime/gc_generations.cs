// Generations, counts and regions without collections mean what they do on .NET.
using System;
using System.Runtime;
using System.Runtime.CompilerServices;

static class Program
{
    static object held;

    static void Count(string name, Action action)
    {
        int[] before = [GC.CollectionCount(0), GC.CollectionCount(1), GC.CollectionCount(2)];
        action();
        Console.Write(name);
        for (int generation = 0; generation < 3; generation++)
        {
            Console.Write($" {GC.CollectionCount(generation) - before[generation]}");
        }
        Console.WriteLine();
    }

    static void Refused(Action action)
    {
        try
        {
            action();
            Console.WriteLine("accepted");
        }
        catch (Exception e)
        {
            Console.WriteLine($"{e.GetType().Name}: {e.Message}");
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static WeakReference Hold() => new(held = new object());

    static void Main()
    {
        GC.Collect();
        var aging = new object();
        for (int i = 0; i < 4; i++)
        {
            Console.Write(GC.GetGeneration(aging));
            GC.Collect();
        }
        aging = new object();
        for (int i = 0; i < 3; i++)
        {
            GC.Collect(0);
            Console.Write(GC.GetGeneration(aging));
        }
        GC.Collect(1);
        Console.WriteLine($" {GC.GetGeneration(aging)} {GC.GetGeneration(new byte[100_000])}");

        Count("young", () => GC.Collect(0));
        Count("middle", () => GC.Collect(1));
        Count("full", GC.Collect);
        Count("beyond", () => GC.Collect(7));
        Count("optimised", () => GC.Collect(2, GCCollectionMode.Optimized));

        WeakReference young = Hold();
        held = null;
        GC.Collect(0);
        WeakReference old = Hold();
        GC.Collect(0);
        held = null;
        GC.Collect(0);
        Console.Write($"{young.IsAlive} {old.IsAlive} ");
        GC.Collect(1);
        Console.WriteLine(old.IsAlive);

        long before = GC.GetTotalMemory(true);
        held = new byte[3 << 20];
        Console.WriteLine(Math.Round((GC.GetTotalMemory(true) - before) / (double)(1 << 20)));

        Console.WriteLine(GC.TryStartNoGCRegion(20 << 20));
        Count("region", () =>
        {
            for (int i = 0; i < 10_000; i++) held = new byte[1000];
        });
        Console.WriteLine(GCSettings.LatencyMode);
        Refused(GC.EndNoGCRegion);
        Refused(GC.EndNoGCRegion);
        GC.TryStartNoGCRegion(1 << 20);
        GC.Collect();
        Console.WriteLine(GCSettings.LatencyMode == GCLatencyMode.NoGCRegion);
        Refused(GC.EndNoGCRegion);
        Refused(() => GC.Collect(0, (GCCollectionMode)9));
        Refused(() => GC.Collect(1, GCCollectionMode.Aggressive));
        Refused(() => GC.Collect(2, GCCollectionMode.Aggressive));
        Refused(() => GC.Collect(2, GCCollectionMode.Aggressive, true, false));
    }
}
