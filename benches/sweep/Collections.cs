// Each collection, filled and read.
using System;
using System.Collections;
using System.Collections.Generic;

static class Collections
{
    static int Scatter(int i) => (int)(i * 2654435761u >> 8);

    [Size(300_000)]
    public static long List(int n)
    {
        long s = 0;
        var list = new List<int>();
        for (int i = 0; i < n; i++) list.Add(i);
        foreach (int x in list) s += x + list[x];
        return s;
    }

    [Size(20_000)]
    public static long ListSearch(int n)
    {
        long s = 0;
        var list = new List<int>(new int[64]) { 1 };
        for (int i = 0; i < n; i++) s += list.IndexOf(i & 1);
        return s;
    }

    [Size(50_000)]
    public static long ListInsert(int n)
    {
        var list = new List<int>(new int[64]);
        for (int i = 0; i < n; i++)
        {
            list.Insert(i & 31, i);
            list.RemoveAt(40);
        }
        return list[5];
    }

    [Size(200_000)]
    public static long ListAsInterface(int n)
    {
        long s = 0;
        IList<int> list = new int[n];
        for (int i = 0; i < n; i++) s += list[i] + list.Count;
        foreach (int x in list) s += x;
        return s;
    }

    [Size(50_000)]
    public static long SortIntegers(int n)
    {
        var all = new int[n];
        for (int i = 0; i < n; i++) all[i] = Scatter(i);
        Array.Sort(all);
        return all[n / 2] + Array.BinarySearch(all, all[7]);
    }

    [Size(20_000)]
    public static long SortByComparison(int n)
    {
        var list = new List<int>();
        for (int i = 0; i < n; i++) list.Add(Scatter(i));
        list.Sort((a, b) => b.CompareTo(a));
        return list[n / 2];
    }

    [Size(10_000)]
    public static long SortStrings(int n)
    {
        var all = new string[n];
        for (int i = 0; i < n; i++) all[i] = Scatter(i).ToString();
        Array.Sort(all, StringComparer.Ordinal);
        return all[n / 2].Length;
    }

    [Size(100_000)]
    public static long Dictionary(int n)
    {
        long s = 0;
        var map = new Dictionary<int, int>();
        for (int i = 0; i < n; i++) map[Scatter(i)] = i;
        foreach (var entry in map) s += map[entry.Key];
        return s;
    }

    [Size(50_000)]
    public static long StringKeys(int n)
    {
        var map = new Dictionary<string, int>();
        for (int i = 0; i < n; i++) map["key" + (i >> 1)] = i;
        return map.Count;
    }

    [Size(30_000)]
    public static long TupleKeys(int n)
    {
        var map = new Dictionary<(int, int), int>();
        for (int i = 0; i < n; i++) map[(i & 255, i >> 8)] = i;
        return map.Count;
    }

    [Size(100_000)]
    public static long HashSet(int n)
    {
        var set = new HashSet<long>();
        for (int i = 0; i < n; i++) if (!set.Add(Scatter(i >> 1))) set.Remove(i);
        return set.Count;
    }

    [Size(200_000)]
    public static long Queue(int n)
    {
        long s = 0;
        var queue = new Queue<int>();
        for (int i = 0; i < n; i++) queue.Enqueue(i);
        while (queue.Count > 0) s += queue.Dequeue();
        return s;
    }

    [Size(200_000)]
    public static long Stack(int n)
    {
        long s = 0;
        var stack = new Stack<int>();
        for (int i = 0; i < n; i++) stack.Push(i);
        while (stack.Count > 0) s += stack.Pop();
        return s;
    }

    [Size(100_000)]
    public static long LinkedList(int n)
    {
        long s = 0;
        var list = new LinkedList<int>();
        for (int i = 0; i < n; i++) list.AddLast(i);
        for (; list.Count > 0; list.RemoveFirst()) s += list.First.Value;
        return s;
    }

    [Size(10_000)]
    public static long SortedDictionary(int n)
    {
        long s = 0;
        var map = new SortedDictionary<int, int>();
        for (int i = 0; i < n; i++) map[Scatter(i)] = i;
        foreach (var entry in map) s += entry.Value;
        return s;
    }

    [Size(10_000)]
    public static long SortedSet(int n)
    {
        long s = 0;
        var set = new SortedSet<int>();
        for (int i = 0; i < n; i++) set.Add(Scatter(i));
        for (; set.Count > 0; set.Remove(set.Min)) s += set.Min;
        return s;
    }

    [Size(20_000)]
    public static long SortedList(int n)
    {
        long s = 0;
        var map = new SortedList<int, int>();
        for (int i = 0; i < n; i++)
        {
            map[i] = i;
            s += map[i / 2];
        }
        return s;
    }

    [Size(50_000)]
    public static long Concurrent(int n)
    {
        long s = 0;
        var map = new System.Collections.Concurrent.ConcurrentDictionary<int, int>();
        for (int i = 0; i < n; i++) s += map.GetOrAdd(i >> 1, i);
        return s;
    }

    [Size(50_000)]
    public static long Untyped(int n)
    {
        long s = 0;
        var list = new ArrayList();
        var table = new Hashtable();
        for (int i = 0; i < n; i++) table[i] = list.Add(i);
        foreach (object key in list) s += (int)table[key];
        return s;
    }

    [Size(300_000)]
    public static long BitArray(int n)
    {
        var bits = new BitArray(n);
        for (int i = 0; i < n; i++) bits[i] = !bits[i / 2];
        return bits[n - 1] ? 1 : 0;
    }
}
