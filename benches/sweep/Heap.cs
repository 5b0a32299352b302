// Allocation and collection, with small and large live heaps.
using System;

static class Heap
{
    class Node { public Node Next; public int Value; }
    class Finalizable { public static int Finalized; ~Finalizable() { Finalized++; } }

    [Size(1_000_000)]
    public static long ShortLived(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += new Node { Value = i }.Value;
        return s;
    }

    [Size(500_000)]
    public static long SmallArrays(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += new int[i & 31].Length;
        return s;
    }

    [Size(2_000)]
    public static long LargeArrays(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += new byte[100_000 + (i & 7)].Length;
        return s;
    }

    [Size(2_000_000)]
    public static long LiveList(int n)
    {
        Node head = null;
        for (int i = 0; i < n; i++) head = new Node { Next = head, Value = i };
        return head.Value;
    }

    [Size(2_000_000)]
    public static long LiveArray(int n)
    {
        var all = new Node[n];
        for (int i = 0; i < n; i++) all[i] = new Node { Value = i };
        return all[n / 2].Value;
    }

    [Size(2_000_000)]
    public static long Churn(int n)
    {
        var all = new Node[n / 4];
        for (int i = 0; i < n; i++) all[i * 7L % all.Length] = new Node { Next = new Node() };
        return all.Length;
    }

    [Size(500_000)]
    public static long Finalizers(int n)
    {
        for (int i = 0; i < n; i++) new Finalizable();
        return n;
    }

    [Size(50_000)]
    public static long WeakReferences(int n)
    {
        var all = new WeakReference[n];
        for (int i = 0; i < n; i++) all[i] = new WeakReference(all);
        return all.Length;
    }
}
