// What an optimiser is tempted to get wrong: aliases, loop invariants, bounds, packed fields and short-lived objects.
using System;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;

record struct Packed(byte A, sbyte B, short C, bool D, char E);

record struct Pair(byte Low, byte High);

record struct Wrapped(Pair Inner, byte After, byte Last);

record Key(string Name, int Rank, Pair Pair, double? Weight);

static class Late
{
    public static int Value = 5;

    static Late()
    {
        Program.Shared = 100;
        Console.WriteLine("Late starts");
    }
}

sealed class Point(double x, double y)
{
    public double X = x;
    public double Y = y;
    public byte Tag;

    public Point Plus(Point other) => new(X + other.X, Y + other.Y);
}

sealed class Table
{
    public int[] Items = [1, 2, 3, 4];
    public int Count = 4;
    public volatile int Stop;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public int SumWhileChanging(ref int alias, Table other)
    {
        int sum = 0;
        for (int i = 0; i < Count; i++)
        {
            sum += Items[i];
            alias--;
            other.Items = [10, 20, 30, 40];
        }
        return sum;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public int Shrink(Span<int> counts)
    {
        int turns = 0;
        for (int i = 0; i < Count; i++)
        {
            counts[0]--;
            turns += Items[i];
        }
        return turns;
    }
}

static class Program
{
    public static int Shared = 1;

    static void Try(string name, Action action)
    {
        try
        {
            action();
            Console.WriteLine($"{name}: no exception");
        }
        catch (Exception exception)
        {
            Console.WriteLine($"{name}: {exception.GetType().Name}");
        }
    }

    static void Aliases()
    {
        var table = new Table();
        Console.WriteLine(table.SumWhileChanging(ref table.Count, table));
        table = new Table();
        Console.WriteLine(table.Shrink(new Span<int>(ref table.Count)));
        int[] cells = [3, 0, 0, 0];
        ref int limit = ref cells[0];
        int turns = 0;
        for (int i = 0; i < limit; i++)
        {
            cells[i & 0] -= 1;
            turns++;
        }
        Console.WriteLine(turns);
    }

    static int AroundGuard(int turns)
    {
        int sum = 0;
        for (int i = 0; i < turns; i++)
        {
            sum += Shared;
            sum += Late.Value;
        }
        return sum;
    }

    static void Fill(int[] log, Table table, int turns, int divisor)
    {
        for (int i = 0; i < turns; i++)
        {
            log[i] = 1;
            log[i] += table.Count / divisor;
        }
    }

    static void Order()
    {
        Console.WriteLine(AroundGuard(0));
        Console.WriteLine(AroundGuard(3));
        var log = new int[2];
        Try("no turn", () => Fill(log, null, 0, 0));
        Try("null", () => Fill(log, null, 2, 0));
        Console.WriteLine(string.Join(",", log));
        Try("zero", () => Fill(log, new Table(), 2, 0));
        Try("beyond", () => Fill(log, new Table(), 3, 2));
        Console.WriteLine(string.Join(",", log));
    }

    static void Clear(int[] items, int[] other, int start, int step)
    {
        int length = items.Length;
        for (int i = start; i < length; i += step)
        {
            _ = items[i];
            items = other;
        }
    }

    static void Bounds()
    {
        var items = new int[4];
        Try("in range", () => Clear(items, items, 0, 1));
        Try("negative", () => Clear(items, items, -1, 1));
        Try("wraps", () => Clear(items, items, 1, int.MaxValue));
        Try("swapped", () => Clear(items, new int[2], 0, 1));
        Try("inclusive", () =>
        {
            for (int i = 0; i <= items.Length; i++)
            {
                _ = items[i];
            }
        });
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static Packed Step(Packed packed, int by)
    {
        packed.A += (byte)by;
        packed.B -= (sbyte)by;
        packed.C *= (short)by;
        packed.D = !packed.D;
        return packed with { E = (char)(packed.E + packed.A) };
    }

    static void Fields()
    {
        var packed = new Packed(250, -120, -300, true, 'a');
        for (int i = 5; i < 8; i++)
        {
            packed = Step(packed, i);
            Console.WriteLine($"{packed.A} {packed.B} {packed.C} {packed.D} {(int)packed.E}");
        }
        var wrapped = new Wrapped(new Pair(1, 2), 3, 4);
        wrapped.Inner = new Pair(wrapped.Last, wrapped.After);
        Console.WriteLine($"{wrapped.Inner.Low} {wrapped.Inner.High} {wrapped.After} {wrapped.Last}");
        var keys = new HashSet<Key> { new("a", 1, new(1, 2), null), new("a", 1, new(1, 2), null), new(null, 1, default, 0) };
        Console.WriteLine($"{keys.Count} {Comparer<string>.Default.Compare(null, "a")}");
    }

    static void Objects()
    {
        double sum = 0;
        Point previous = new(0, 0);
        for (int i = 0; i < 4; i++)
        {
            Point moved = new Point(i, 1).Plus(new Point(2, i));
            moved.Tag += 200;
            moved.Tag += 100;
            var kept = new Point(moved.X, moved.Y);
            sum += moved.Tag + previous.X + (int)(object)i;
            previous = kept;
        }
        Console.WriteLine(sum);
    }

    static void Waits()
    {
        var table = new Table();
        using var source = new CancellationTokenSource();
        var signaller = new Thread(() =>
        {
            table.Stop = 1;
            Thread.Sleep(1);
            Volatile.Write(ref table.Count, 0);
            Thread.Sleep(1);
            source.Cancel();
        });
        signaller.Start();
        WaitForField(table);
        WaitForRead(table);
        WaitForToken(source.Token);
        signaller.Join();
        Console.WriteLine("signalled");
    }

    static void WaitForField(Table table)
    {
        while (table.Stop == 0)
        {
        }
    }

    static void WaitForRead(Table table)
    {
        while (Volatile.Read(ref table.Count) != 0)
        {
        }
    }

    static void WaitForToken(CancellationToken token)
    {
        while (!token.IsCancellationRequested)
        {
        }
    }

    static void Intrinsics()
    {
        double[] samples = [double.NaN, -0.0, 0.0, -2.5, 3.5];
        foreach (double a in samples)
        {
            foreach (double b in samples)
            {
                Console.Write($"{Math.Min(a, b)}/{MathF.Max((float)a, (float)b)} ");
            }
            Console.WriteLine($"{Math.Round(a)} {MathF.Round((float)a)} {Math.CopySign(a, -1)} {a / 4}");
        }
        ulong high = Math.BigMul(0xFEDCBA9876543210, 0xF123456789ABCDEF, out ulong low);
        Console.WriteLine($"{high:X} {BinaryPrimitives.ReverseEndianness(low):X}");
        Console.WriteLine($"{BinaryPrimitives.ReverseEndianness((uint)low):X} {Math.Abs((int)low)}");
    }

    static void Main()
    {
        Aliases();
        Order();
        Bounds();
        Fields();
        Objects();
        Waits();
        Intrinsics();
    }
}
