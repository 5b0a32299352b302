// Fields, arrays, structs, pointers and stack allocation.
using System;

static unsafe class Storage
{
    static int counter;
    [ThreadStatic] static int perThread;
    static class Constructed { public static int Value; static Constructed() { Value = 1; } }
    static class PerType<T> { public static int[] Values = new int[4]; }
    class Node { public int Value; public Node Next; }
    struct Point { public double X, Y; }
    struct Quad { public Point A, B, C, D; }
    struct Large { public Quad A, B, C, D; }

    static Large Moved(Large large) { large.C.B.X++; return large; }
    static int Scratch(int x) { int* cells = stackalloc int[16]; cells[x & 15] = x; return cells[x & 15]; }

    [Size(1_000_000)]
    public static long Static(int n)
    {
        counter = 0;
        for (int i = 0; i < n; i++) counter += i & 3;
        return counter;
    }

    [Size(1_000_000)]
    public static long StaticConstructor(int n)
    {
        Constructed.Value = 0;
        for (int i = 0; i < n; i++) Constructed.Value += i & 3;
        return Constructed.Value;
    }

    [Size(1_000_000)]
    public static long GenericStatic(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += PerType<string>.Values[i & 3] = i;
        return s;
    }

    [Size(1_000_000)]
    public static long ThreadStatic(int n)
    {
        perThread = 0;
        for (int i = 0; i < n; i++) perThread += i & 3;
        return perThread;
    }

    [Size(1_000_000)]
    public static long Fields(int n)
    {
        var node = new Node();
        node.Next = node;
        for (int i = 0; i < n; i++) node.Next.Value += i & 3;
        return node.Value;
    }

    [Size(1_000_000)]
    public static long Vector(int n)
    {
        long s = 0;
        var bytes = new byte[256];
        var longs = new long[256];
        for (int i = 0; i < n; i++) s += longs[i & 255] += bytes[i & 255]++;
        return s;
    }

    [Size(1_000_000)]
    public static long Jagged(int n)
    {
        long s = 0;
        int[][] rows = { new int[64], new int[64] };
        for (int i = 0; i < n; i++) s += rows[i & 1][i & 63]++;
        return s;
    }

    [Size(500_000)]
    public static long Rank2(int n)
    {
        long s = 0;
        var grid = new int[64, 64];
        for (int i = 0; i < n; i++) s += grid[i & 63, i >> 6 & 63]++;
        return s;
    }

    [Size(500_000)]
    public static long Rank3(int n)
    {
        long s = 0;
        var cube = new int[16, 16, 16];
        for (int i = 0; i < n; i++)
        {
            cube[i & 15, i >> 4 & 15, 3] = i;
            s += cube[3, i & 15, 3];
        }
        return s;
    }

    [Size(500_000)]
    public static long Rank2References(int n)
    {
        var grid = new Node[8, 8];
        var node = new Node();
        for (int i = 0; i < n; i++) grid[i & 7, i >> 3 & 7] = node;
        return grid.Length;
    }

    [Size(500_000)]
    public static long GetLength(int n)
    {
        long s = 0;
        var grid = new int[3, 4];
        var cube = new int[2, 3, 4];
        for (int i = 0; i < n; i++) s += grid.GetLength(0) + grid.GetLength(1) + cube.GetLength(2);
        return s;
    }

    [Size(10_000)]
    public static long GridForeach(int n)
    {
        long s = 0;
        var grid = new int[4, 4];
        for (int i = 0; i < n; i++) foreach (int x in grid) s += x + 1;
        return s;
    }

    [Size(50_000)]
    public static long NewGrid(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += new int[3, 3].Length;
        return s;
    }

    [Size(200_000)]
    public static long ArrayInitializer(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += new[] { 1, 2, 3, 4, 5, 6 }[i & 3];
        return s;
    }

    [Size(100_000)]
    public static long ArrayCopy(int n)
    {
        long s = 0;
        int[] from = new int[32], to = new int[32];
        for (int i = 0; i < n; i++)
        {
            from[3] = i;
            Array.Copy(from, to, 32);
            Array.Clear(from, 0, 32);
            s += to[3];
        }
        return s;
    }

    [Size(100_000)]
    public static long ArrayClone(int n)
    {
        long s = 0;
        var from = new int[16];
        for (int i = 0; i < n; i++) s += ((int[])from.Clone()).Length;
        return s;
    }

    [Size(500_000)]
    public static long StructArray(int n)
    {
        var points = new Point[64];
        for (int i = 0; i < n; i++)
        {
            Point point = points[i & 63];
            point.X += 1;
            points[i & 63] = point;
        }
        return (long)points[0].X;
    }

    [Size(200_000)]
    public static long LargeStruct(int n)
    {
        var all = new Large[4];
        for (int i = 0; i < n; i++) all[i & 3] = Moved(all[i + 1 & 3]);
        return (long)all[0].C.B.X;
    }

    [Size(200_000)]
    public static long Tuples(int n)
    {
        var pair = (1, 2L);
        for (int i = 0; i < n; i++) pair = ((int)pair.Item2 & 255, pair.Item1 + i);
        return pair.Item2;
    }

    [Size(1_000_000)]
    public static long Pointers(int n)
    {
        long s = 0;
        var values = new int[64];
        for (int i = 0; i < n; i++) fixed (int* first = values) s += first[i & 63]++;
        return s;
    }

    [Size(500_000)]
    public static long Stackalloc(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += Scratch(i);
        return s;
    }
}
