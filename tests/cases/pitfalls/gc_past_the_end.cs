// A pointer just past the last element is all that keeps each of these objects alive.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

[InlineArray(4)]
struct Four
{
    private long first;
}

class Holder
{
    public Four Numbers;
}

static class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static ref long EndOf(Func<object> make, out WeakReference weak)
    {
        object owner = make();
        weak = new WeakReference(owner);
        Span<long> numbers = owner is Holder holder ? holder.Numbers : (long[])owner;
        numbers[^1] = numbers.Length;
        return ref Unsafe.Add(ref MemoryMarshal.GetReference(numbers), numbers.Length);
    }

    static void Check(Func<object> make)
    {
        ref long end = ref EndOf(make, out WeakReference weak);
        GC.Collect(0);
        GC.Collect();
        Console.WriteLine($"{weak.IsAlive} {Unsafe.Add(ref end, -1)}");
    }

    static void Main()
    {
        foreach (int length in new[] { 1, 2, 15, 16, 1023, 4094, 4095, 4096, 20_479 }) Check(() => new long[length]);
        Check(() => new Holder());
    }
}
