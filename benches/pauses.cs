// Allocates 50 million short-lived objects over a live heap, and prints the longest pause in milliseconds.
// The argument is the number of objects that stay alive. tools/pauses.py runs it beside .NET.
using System;
using System.Diagnostics;

sealed class Node
{
    public Node Next;
    public long Value;
}

static class Program
{
    const int ShortLived = 50_000_000;
    const int ChainLength = 100;
    const int StepsPerReading = 256;

    static long lastReading;
    static long longestPause;

    static void ReadClock()
    {
        long now = Stopwatch.GetTimestamp();
        longestPause = Math.Max(longestPause, now - lastReading);
        lastReading = now;
    }

    static void Main(string[] args)
    {
        var chains = new Node[(args.Length > 0 ? int.Parse(args[0]) : 1_000_000) / ChainLength];
        lastReading = Stopwatch.GetTimestamp();
        for (int i = 0; i < chains.Length * ChainLength; i++)
        {
            chains[i / ChainLength] = new Node { Next = chains[i / ChainLength], Value = i };
            if (i % StepsPerReading == 0) ReadClock();
        }

        // One in 16 replaces an object of the live heap, so that old objects are written to and die.
        var recent = new Node[1024];
        for (int i = 0; i < ShortLived; i++)
        {
            var node = new Node { Value = i };
            recent[i % recent.Length] = node;
            if (i % 16 == 0)
            {
                ref Node head = ref chains[i * 7919L / 16 % chains.Length];
                node.Next = head.Next;
                head = node;
            }
            if (i % StepsPerReading == 0) ReadClock();
        }
        Console.WriteLine(longestPause * 1000.0 / Stopwatch.Frequency);
        GC.KeepAlive(chains);
    }
}
