// Seeded edits of each collection: the orders of enumeration, of unstable sorts and of ties are .NET's.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using static Report;

var random = new Random(7);
int Digest<T>(IEnumerable<T> items) => items.Aggregate(17, (hash, item) => item.ToString().Aggregate(hash, (h, c) => h * 31 + c));
int[] Numbers(int count, int bound) => Enumerable.Range(0, count).Select(_ => random.Next(bound)).ToArray();

var map = new Dictionary<int, int>();
var set = new HashSet<string>();
var sorted = new SortedSet<int>();
var tree = new SortedDictionary<int, int>();
var pairs = new SortedList<int, int>();
var table = new Hashtable();
var heap = new PriorityQueue<int, int>();
var queue = new Queue<int>();
var chain = new LinkedList<int>();
var left = new List<int>();
for (int step = 1; step <= 3000; step++)
{
    int key = random.Next(-40, 60);
    if (random.Next(5) < 3)
    {
        map[key] = tree[key] = pairs[key] = step;
        table[key * 7] = step;
        set.Add("k" + key);
        sorted.Add(key);
        queue.Enqueue(key);
        if (key < 0) chain.AddFirst(key); else chain.AddLast(key);
        if (step % 7 == 0) left.Add(heap.EnqueueDequeue(step, key / 20));
        else if (step % 11 == 0 && heap.Count > 0) left.Add(heap.DequeueEnqueue(step, key / 20));
        else heap.Enqueue(step, key / 20);
    }
    else
    {
        left.Add((map.Remove(key), tree.Remove(key), pairs.Remove(key), set.Remove("k" + key), sorted.Remove(key)).ToString().Length);
        table.Remove(key * 7);
        chain.Remove(key);
        if (queue.TryDequeue(out int oldest)) left.Add(oldest);
        if (step % 5 == 0) heap.Remove(step - 3, out _, out _);
        else if (heap.TryDequeue(out int next, out _)) left.Add(next);
    }
    if (step % 500 != 0) continue;
    Console.WriteLine($"{Digest(map)} {Digest(set)} {Digest(sorted)} {Digest(tree)} {Digest(pairs)} {Digest(table.Keys.Cast<int>())}");
    Console.WriteLine($"{Digest(heap.UnorderedItems)} {Digest(left)} {Digest(queue)} {Digest(chain)} {map.Capacity} {set.Capacity} {queue.Capacity} {heap.Capacity}");
    var view = sorted.GetViewBetween(key - 9, key + 9);
    Show(() => new object[] { view, view.Reverse(), view.Count, view.Min, view.Max });
    var copy = new HashSet<string>(set) { "new", "newer" };
    Console.WriteLine($"{Digest(copy)} {Digest(new Dictionary<int, int>(map) { [100] = 1 })}");
}

for (int round = 0; round < 40; round++)
{
    var numbers = new HashSet<int>(Numbers(20, 30));
    IEnumerable<int> other = round % 2 == 0 ? Numbers(round, 30) : new HashSet<int>(Numbers(round, 30));
    switch (round / 2 % 4)
    {
        case 0: numbers.IntersectWith(other); break;
        case 1: numbers.ExceptWith(other); break;
        case 2: numbers.SymmetricExceptWith(other); break;
        default: numbers.RemoveWhere(n => n % 3 == 0); break;
    }
    numbers.UnionWith(Numbers(8, 99));
    Show(() => numbers);
}

foreach (int count in new[] { 0, 1, 2, 3, 4, 15, 16, 17, 18, 33, 100, 1000 })
{
    int[] keys = Numbers(count, 9), items = Enumerable.Range(0, count).ToArray(), byComparison = [.. items];
    int comparisons = 0;
    Array.Sort(byComparison, (x, y) => { comparisons++; return keys[x] - keys[y]; });
    Array.Sort(keys, items);
    double[] floats = Numbers(count, 6).Select(n => new[] { 0.0, -0.0, double.NaN, -1.5, 2, double.NegativeInfinity }[n]).ToArray();
    Array.Sort(floats);
    var built = new PriorityQueue<int, int>(Numbers(count, 4).Select((priority, index) => (index, priority)));
    Console.WriteLine($"{count} {comparisons} {Digest(byComparison)} {Digest(items)} {Digest(floats)} {Array.BinarySearch(keys, 4)} {Digest(built.UnorderedItems)}");
}

// An adversary that fixes values as late as it can drives quicksort deep enough to turn to heapsort.
int[] values = Enumerable.Repeat(int.MaxValue, 400).ToArray(), order = Enumerable.Range(0, 400).ToArray();
int settled = 0, candidate = 0, calls = 0;
Array.Sort(order, (x, y) =>
{
    calls++;
    if (values[x] == int.MaxValue && values[y] == int.MaxValue) values[x == candidate ? x : y] = settled++ / 2;
    if (values[x] == int.MaxValue) candidate = x;
    else if (values[y] == int.MaxValue) candidate = y;
    return values[x].CompareTo(values[y]);
});
Console.WriteLine($"{calls} {Digest(order)}");

void Sorts<T>(Func<int, T> make)
{
    T[] items = Numbers(12, 400).Select(n => make(n - 200)).ToArray();
    Show(() => new object[] { items.Min(), items.Max(), items.OrderDescending(), Array.IndexOf(items, items[9]), items.AsSpan().LastIndexOf(items[2]) });
    Array.Sort(items);
    items.AsSpan().Reverse();
    Show(() => items);
}
Sorts(n => (sbyte)n);
Sorts(n => (byte)n);
Sorts(n => (short)n);
Sorts(n => (ushort)n);
Sorts(n => (uint)n);
Sorts(n => (long)n << 40);
Sorts(n => (ulong)n);
Sorts(n => n / 8f);
Sorts(n => n / 8.0);
Sorts(n => n / 8m);
Sorts(n => (DayOfWeek)(n % 7));
Sorts(n => n % 5 == 0 ? null : (int?)n);
Sorts(n => n % 5 == 0 ? null : "s" + n);
Sorts(n => (n % 2, "t" + n % 3));

static class Report
{
    static string Text(object value) => value switch
    {
        null => "null",
        string text => text,
        IEnumerable items => "[" + string.Join(" ", items.Cast<object>().Select(Text)) + "]",
        _ => value.ToString(),
    };

    public static void Show(Func<object> action, [CallerLineNumber] int line = 0)
    {
        try { Console.WriteLine($"{line}: {Text(action())}"); }
        catch (Exception e) { Console.WriteLine($"{line}: {e.GetType().Name}: {e.Message} {e.InnerException?.Message}"); }
    }

    public static void Try(Action action, [CallerLineNumber] int line = 0) => Show(() => { action(); return "done"; }, line);
}
