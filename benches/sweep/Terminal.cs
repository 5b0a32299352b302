// Console input and output. Standard input must hold four million equal lines.
using System;

static class Terminal
{
    [Size(1_000_000)]
    public static long ReadLine(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += Console.ReadLine().Length;
        return s;
    }

    [Size(1_000_000)]
    public static long WriteLine(int n)
    {
        for (int i = 0; i < n; i++) Console.WriteLine("line");
        return n;
    }

    [Size(100_000)]
    public static long WriteNumbers(int n)
    {
        for (int i = 0; i < n; i++)
        {
            Console.Write(i);
            Console.Write(' ');
        }
        return n;
    }
}
