// Shapes that overflow the collector's stack or its slice of work, changed while they are being marked.
using System;

class Node
{
    public Node Before;
    public Node Next;
    public Node After;
    public int Value;
}

static class Program
{
    static long Sum(Node list)
    {
        long sum = 0;
        for (Node node = list; node != null; node = node.Next) sum = sum * 31 + node.Before.Value - node.After.Value;
        return sum;
    }

    static void Main()
    {
        // Whichever field is followed first, the other side of each link waits on the stack.
        var links = new Node[120_000];
        Node list = null;
        for (int i = 0; i < links.Length; i++)
        {
            list = new Node { Before = new Node { Value = i }, Next = list, After = new Node { Value = -2 * i } };
            links[i] = list;
        }
        uint state = 1;
        for (int i = 0; i < 150_000; i++)
        {
            state = state * 1664525 + 1013904223;
            Node one = links[(state >> 8) % links.Length];
            Node other = links[i % links.Length];
            (one.Before, other.After) = (other.After, one.Before);
            one.After = new Node { Value = one.After.Value + new int[i & 63].Length };
        }
        Array.Clear(links);
        Console.WriteLine(Sum(list));
        GC.Collect();
        for (int i = 0; i < 100_000; i++) links[i & 7] = new Node { Value = i };
        Console.WriteLine(Sum(list));
    }
}
