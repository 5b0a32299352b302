// Each thread's copy of a thread static has an address of its own, which another thread can use.
using System;
using System.Runtime.CompilerServices;
using System.Threading;

unsafe class Program
{
    [ThreadStatic]
    static int counter;
    [ThreadStatic]
    static (string Name, long Total) record;
    [ThreadStatic]
    static int* pointer;

    [UnsafeAccessor(UnsafeAccessorKind.StaticField, Name = "counter")]
    static extern ref int CounterOf(Program program);

    static void Main()
    {
        counter = 1;
        record = (new string('m', 3), 10);
        fixed (int* mine = &counter)
        {
            pointer = mine;
            nint shared = (nint)mine;
            var other = new Thread(() => Visit((int*)shared));
            other.Start();
            other.Join();
        }
        GC.Collect();
        Console.WriteLine($"main: {counter} {record} {*pointer} {CounterOf(null)}");
    }

    static void Visit(int* ofMain)
    {
        var field = typeof(Program).GetField("counter", (System.Reflection.BindingFlags)~0);
        Console.WriteLine($"fresh: {field.GetValue(null)} {record} {pointer == null}");
        field.SetValue(null, 50);
        CounterOf(null)++;
        record.Total += 7;
        *ofMain += 100;
        Console.WriteLine($"other: {counter} {record} {Unsafe.AreSame(ref counter, ref *ofMain)}");
    }
}
