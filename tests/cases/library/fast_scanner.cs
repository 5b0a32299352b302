// A contest solution: range sums, an ordered set and modular powers, with buffered input and output.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Text;
using System.Threading;
using static System.Math;

class Scanner
{
    readonly Stream stream = Console.OpenStandardInput();
    readonly byte[] buffer = new byte[1 << 16];
    int length, at;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    int Read()
    {
        if (at == length) { length = stream.Read(buffer, 0, buffer.Length); at = 0; }
        return length == 0 ? -1 : buffer[at++];
    }

    public string Word()
    {
        int c;
        while ((c = Read()) != -1 && c <= ' ') { }
        var word = new StringBuilder();
        for (; c > ' '; c = Read()) word.Append((char)c);
        return word.ToString();
    }

    public T Next<T>() => (T)Convert.ChangeType(Word(), typeof(T));
    public T[] Many<T>(int n) => Enumerable.Repeat(0, n).Select(_ => Next<T>()).ToArray();
}

static class Program
{
    static bool ChMax<T>(ref T a, T b) where T : IComparable<T>
    {
        if (a.CompareTo(b) >= 0) return false;
        a = b;
        return true;
    }

    static void Solve()
    {
        Thread.CurrentThread.CurrentCulture = CultureInfo.InvariantCulture;
        var input = new Scanner();
        int n = input.Next<int>(), queries = input.Next<int>();
        long[] values = input.Many<long>(n), tree = new long[n + 1];
        void Add(int i, long x) { for (i++; i <= n; i += i & -i) tree[i] += x; }
        long Sum(int i) => i == 0 ? 0 : tree[i] + Sum(i & (i - 1));
        foreach (var (value, i) in values.Select((v, i) => (v, i))) Add(i, value);
        var set = new SortedSet<(long, int)>(values.Select((v, i) => (v, i)));
        long best = long.MinValue;
        while (queries-- > 0)
        {
            char kind = input.Next<char>();
            int a = input.Next<int>(), b = input.Next<int>();
            if (kind == 's') { ChMax(ref best, Sum(b) - Sum(a)); Console.WriteLine(Sum(b) - Sum(a)); }
            else if (kind == 'l') Console.WriteLine(set.GetViewBetween((a, 0), (b, n)).Min);
            else if (kind == 'p') Console.WriteLine(BigInteger.ModPow(a, b, 998244353));
            else Console.WriteLine("{0:F10}", Atan2(a, b) * 180 / PI);
        }
        Console.WriteLine(Convert.ToString(best, 2).PadLeft(16, '0') + " " + BitOperations.Log2((ulong)Abs(best)));
        long[] sorted = values.Distinct().OrderBy(x => x).ToArray();
        Console.WriteLine(string.Join(" ", Array.ConvertAll(values, v => Array.BinarySearch(sorted, v))));
    }

    static void Main()
    {
        Console.SetOut(new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = false });
        var thread = new Thread(Solve, 64 << 20);
        thread.Start();
        thread.Join();
        Console.Out.Flush();
    }
}
