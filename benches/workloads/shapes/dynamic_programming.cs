// Stresses tables filled from their neighbours: edit distance on a rectangular array, and a knapsack on a vector.
using System;

static class Program
{
    static uint seed = 1;

    static int Next(int limit)
    {
        seed = seed * 1664525 + 1013904223;
        return (int)(seed >> 8) % limit;
    }

    static string Word(int length)
    {
        char[] letters = new char[length];
        for (int i = 0; i < length; i++) letters[i] = (char)('a' + Next(4));
        return new string(letters);
    }

    static int EditDistance(string a, string b)
    {
        int[,] cost = new int[a.Length + 1, b.Length + 1];
        for (int i = 0; i < cost.GetLength(0); i++)
            for (int j = 0; j < cost.GetLength(1); j++)
            {
                if (i == 0 || j == 0) cost[i, j] = i + j;
                else if (a[i - 1] == b[j - 1]) cost[i, j] = cost[i - 1, j - 1];
                else cost[i, j] = 1 + Math.Min(cost[i - 1, j - 1], Math.Min(cost[i - 1, j], cost[i, j - 1]));
            }
        return cost[a.Length, b.Length];
    }

    static long Knapsack(int items, int capacity)
    {
        long[] best = new long[capacity + 1];
        for (int item = 0; item < items; item++)
        {
            int weight = 1 + Next(100), value = Next(1000);
            for (int room = capacity; room >= weight; room--) best[room] = Math.Max(best[room], best[room - weight] + value);
        }
        return best[capacity];
    }

    static void Main()
    {
        for (int round = 0; round < 8; round++) Console.WriteLine(EditDistance(Word(600), Word(600)));
        Console.WriteLine(Knapsack(600, 10000));
    }
}
