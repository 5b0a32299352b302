// The guest of coroutines.rs and interrupt.rs.
using System.Collections.Generic;
using System.Runtime.InteropServices;

public static class Workers
{
    [DllImport("host")] static extern bool Prefers(string one, string other);

    // The comparer waits for an answer, deep inside the library's sort.
    public static string Rank(string[] dishes)
    {
        var ranked = new List<string>(dishes);
        ranked.Sort((one, other) => one == other ? 0 : Prefers(one, other) ? -1 : 1);
        return string.Join(" > ", ranked);
    }

    public static int CountPrimes(int limit)
    {
        int count = 0;
        for (int candidate = 2; candidate < limit; candidate++)
        {
            int divisor = 2;
            while (divisor * divisor <= candidate && candidate % divisor != 0) divisor++;
            if (divisor * divisor > candidate) count++;
        }
        return count;
    }

    static volatile int signals;

    public static int Serve(int wanted)
    {
        while (signals < wanted) { }
        return signals;
    }

    public static void OnSignal() => signals++;
}
