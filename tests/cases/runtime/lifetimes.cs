// Which objects a collection may free while frames still stand.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

static class Program
{
    static void Collect()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }

    static WeakReference MadeAndDropped()
    {
        var list = new List<int> { 1, 2, 3 };
        return new WeakReference(list);
    }

    static WeakReference PassedByReference()
    {
        object local = new object();
        Touch(ref local);
        return new WeakReference(local);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Touch(ref object value) => GC.KeepAlive(value);

    static void LocalOfTheMethodThatCollects(int count)
    {
        var list = new List<int>();
        for (int i = 0; i < count; i++)
        {
            list.Add(i);
        }
        var weak = new WeakReference(list);
        GC.Collect();
        Console.WriteLine($"a local of the method that collects: {weak.IsAlive}");
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static byte[] NewBytes(out WeakReference weak)
    {
        var bytes = new byte[64];
        weak = new WeakReference(bytes);
        return bytes;
    }

    static unsafe void Pinned()
    {
        fixed (byte* start = NewBytes(out WeakReference weak))
        {
            Collect();
            Console.WriteLine($"pinned: {weak.IsAlive}");
        }
    }

    static void OnlyASpan()
    {
        Span<byte> middle = NewBytes(out WeakReference weak).AsSpan(10, 5);
        Collect();
        middle[0] = 7;
        Console.WriteLine($"under a span: {weak.IsAlive} {middle[0]}");
    }

    static void OnlyAHandler()
    {
        byte[] bytes = NewBytes(out WeakReference weak);
        try
        {
            Collect();
            throw new InvalidOperationException();
        }
        catch (InvalidOperationException) when (CollectsAndAccepts())
        {
            Console.WriteLine($"read by a handler: {weak.IsAlive} {bytes.Length}");
        }
    }

    static bool CollectsAndAccepts()
    {
        Collect();
        return true;
    }

    static void Main()
    {
        WeakReference dropped = MadeAndDropped();
        WeakReference passed = PassedByReference();
        Collect();
        Console.WriteLine($"locals of methods that have returned: {dropped.IsAlive} {passed.IsAlive}");
        LocalOfTheMethodThatCollects(3);
        Pinned();
        OnlyASpan();
        OnlyAHandler();
    }
}
