// The common LINQ operators.
using System.Linq;

static class Queries
{
    [Size(300_000)]
    public static long WhereSelect(int n)
    {
        return Enumerable.Range(0, n).Where(x => x % 3 == 0).Select(x => (long)x * 2).Sum();
    }

    [Size(100_000)]
    public static long Aggregates(int n)
    {
        int[] all = Enumerable.Range(0, n).ToArray();
        return all.Max() + all.Min() + all.Count(x => x > 5) + all.Aggregate((a, b) => a ^ b);
    }

    [Size(20_000)]
    public static long OrderBy(int n)
    {
        return Enumerable.Range(0, n).OrderBy(x => x * 7919 % 1009).ThenByDescending(x => x).ToList()[n / 2];
    }

    [Size(50_000)]
    public static long GroupBy(int n)
    {
        return Enumerable.Range(0, n).GroupBy(x => x % (n / 10)).ToDictionary(g => g.Key, g => g.Count()).Count;
    }

    [Size(30_000)]
    public static long Join(int n)
    {
        return Enumerable.Range(0, n).Join(Enumerable.Range(0, n), x => x, y => y / 2, (x, y) => y).Count();
    }

    [Size(50_000)]
    public static long Sets(int n)
    {
        return Enumerable.Range(0, n).Select(x => x / 2).Distinct().Except(new[] { 1, 2 }).Count();
    }

    [Size(50_000)]
    public static long Flatten(int n)
    {
        return Enumerable.Range(0, n).SelectMany(x => new[] { x, 1 }).Skip(3).Zip(Enumerable.Range(0, n), (a, b) => a ^ b).Last();
    }

    [Size(20_000)]
    public static long ShortQueries(int n)
    {
        long s = 0;
        int[] few = { 3, 1, 4, 1, 5 };
        for (int i = 0; i < n; i++)
        {
            if (few.Any(x => x > 4)) s += few.Where(x => x > 1).Take(2).ToArray().Length + few.First();
        }
        return s;
    }
}
