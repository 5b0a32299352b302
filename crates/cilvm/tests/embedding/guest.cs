// The guest of the embedding tests.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

public static class Host
{
    [DllImport("host")] public static extern int Call(int number);
    [DllImport("host")] public static extern int Wait(int number);
    [DllImport("host", EntryPoint = "wait_for_box")] public static extern Box WaitForBox();
    [DllImport("host")] public static extern object Make();
    [DllImport("host")] public static extern int Count(string[] texts);
    [DllImport("host")] public static extern int Total(ReadOnlySpan<int> numbers);
}

public enum Colour : byte { Red, Green }
public struct Point { public short X; public double Y; }
public struct Box { public Point Corner; public bool IsOpen; public long Id; }

public static class Values
{
    public static string Describe(bool a, sbyte b, byte c, short d, char e, uint f, long g, ulong h, float i, double j, Colour k) =>
        $"{a} {b} {c} {d} {e} {f} {g} {h} {i} {j} {k}";
    public static sbyte Narrow(int number) => (sbyte)number;
    public static float Half(float number) => number / 2;
    public static string Same(string text) => text;
    public static int Pick(int number) => 1;
    public static int Pick(string text) => 2;
    public static Box Flip(int before, Box box, int after) => box with { IsOpen = !box.IsOpen, Id = before + after };
    public static Point[] Reverse(Point[] points) { Array.Reverse(points); return points; }
    public static string[][] Pair(string[] texts) => [texts, texts];
    public static int Total(ReadOnlySpan<int> numbers) => Host.Total(numbers[1..]);
    public static object Boxed(int number) => number;
    public static Func<int, int> Adder(int amount) => number => number + amount;
    public static List<int> List() => [1, 2, 3];
    public static void ByReference(ref int number) { }
}

public interface INamed { string Name(); }
public class Animal(int legs) : INamed
{
    public int Legs { get; set; } = legs;
    public virtual string Name() => "animal";
}
public class Bird() : Animal(2) { public override string Name() => "bird"; }
public struct Tally { public int Count; public int Bump() => ++Count; }

public static class State
{
    public static int Number = 7;
    public static object Kept;
    public static int Cleanups;

    public static void MakeMany(int count) { for (int i = 0; i < count; i++) Kept = Host.Make(); }
    public static void Hoard() { for (var all = new List<object>(); ; ) all.Add(Host.Make()); }
    public static object Imitation() => new object();
    public static void Churn() { for (int i = 0; i < 100; i++) Kept = new byte[100_000]; }
    public static unsafe long Peek(long address) => *(long*)address;
    public static unsafe void Poke(long address) => *(long*)address = 1;
    public static unsafe long AddressOfKept() => Unsafe.As<object, long>(ref Kept);

    public static void FreeHandles()
    {
        for (nint number = 1; number < 20; number++)
        {
            try { GCHandle.FromIntPtr(number).Free(); } catch (Exception) { }
        }
        GC.Collect();
    }

    public static string World() => $"{DateTime.UtcNow.Year} {Console.ReadLine() ?? "silence"}";
    public static int Dice() => new Random().Next();
}

public class Sly(int mode) : Exception("stored")
{
    public override string Message
    {
        get
        {
            while (mode == 0) { }
            return mode == 1 ? throw new Sly(1) : mode == 2 ? new string('x', 1_000_000) : Host.Call(0) + "" + Host.Call(0);
        }
    }
}

public static class Faults
{
    public static int Call(int number) => Host.Call(number);
    public static int Spin() { while (true) { } }
    public static int Throw() => throw new InvalidOperationException("outer", new FormatException("inner"));
    public static int ThrowSly(int mode) => throw new Sly(mode);
    public static void Exit() => Environment.Exit(3);
    public static void CallForever() { while (true) Host.Call(0); }
    public static int Recurse(int depth) => Recurse(depth + 1) + 1;

    public static string Guarded(int number)
    {
        try { return Host.Call(number).ToString(); }
        catch (Exception error) { return error.GetType().Name + ": " + error.Message; }
    }

    public static int Amplify()
    {
        var texts = new string[100_000];
        Array.Fill(texts, new string('x', 100_000));
        return Host.Count(texts);
    }
}

public static class Slow
{
    public static readonly int Value;
    static Slow() => Value = Host.Wait(1);
}

public static class Waits
{
    public static int Plain(int number) => Host.Wait(number) + number;
    public static int Deep(int depth) => depth == 0 ? Host.Wait(0) : Deep(depth - 1) + 1;
    public static int InConstructor() => Slow.Value;
    public static long ForBox() => Host.WaitForBox() is var box ? box.Id + box.Corner.X : 0;
    public static int Through(int number) => Host.Call(number) + Host.Wait(0);

    public static int InFinally()
    {
        int result = 0;
        try
        {
            try { throw new Exception(); }
            finally { result = Host.Wait(0); }
        }
        catch (Exception) { }
        return result;
    }

    public static int InFilter()
    {
        int result = 0;
        try { throw new Exception(); }
        catch (Exception) when ((result = Host.Wait(0)) != 0) { return result; }
    }

    public static int InComparer()
    {
        int result = 0;
        Array.Sort(new[] { "a", "b" }, (a, b) => result = Host.Wait(0));
        return result;
    }

    public static int Holding(int length)
    {
        var numbers = new int[length];
        numbers[^1] = 5;
        try { return Host.Wait(0) + numbers[^1]; }
        finally { State.Cleanups++; }
    }
}
