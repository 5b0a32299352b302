// The immutable, frozen and concurrent collections.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.Concurrent;
using System.Collections.Frozen;
using System.Collections.Immutable;
using System.Linq;
using System.Runtime.CompilerServices;
using static Report;

var random = new Random(3);
var list = ImmutableList<int>.Empty;
var hashed = ImmutableDictionary<long, int>.Empty;
var sorted = ImmutableSortedSet<int>.Empty;
var queue = ImmutableQueue<int>.Empty;
var versions = new List<object>();
for (int step = 1; step <= 900; step++)
{
    int key = random.Next(-15, 15);
    long colliding = (long)random.Next(2) << 32 | (uint)key;
    if (random.Next(9) < 5 || list.IsEmpty)
        (list, hashed, sorted, queue) = (list.Insert(random.Next(list.Count + 1), step), hashed.SetItem(colliding, step), sorted.Add(key), queue.Enqueue(step));
    else
        (list, hashed, sorted, queue) = (list.RemoveAt(random.Next(list.Count)), hashed.Remove(colliding), sorted.Remove(key), queue.Dequeue());
    if (step % 300 == 0) versions.AddRange([list, hashed.Values.Order(), sorted, queue]);
}
foreach (object version in versions) Show(() => version);

ImmutableArray<int> array = [3, 1, 2];
Show(() => new object[] { array.Add(4), array.Insert(1, 9), array.Remove(1), array.SetItem(0, 7), array.Sort(), array.AddRange(array), array.RemoveAll(n => n > 2), array[1..], array.Select(n => -n), array.Sum() });
Show(() => (array == array.Add(1).RemoveAt(3), array.SequenceEqual([3, 1, 2]), array.IndexOf(2), array.First(), default(ImmutableArray<int>).IsDefault, ((IImmutableList<int>)array).Add(1).Count));
Show(() => array[3]);
Show(() => array.Replace(8, 1));
Show(() => array.RemoveAt(3));
Show(() => default(ImmutableArray<int>));
Try(() => ((IList<int>)array).Add(1));
Show(() => { var builder = ImmutableArray.CreateBuilder<int>(3); builder.Add(2); builder.AddRange(Enumerable.Range(0, 2)); builder.Sort(); builder[0]--; return new object[] { builder.Count, builder.ToImmutable(), builder.MoveToImmutable(), builder }; });
ImmutableList<string> names = ["b", "c", "a"];
Show(() => new object[] { names.Sort(), names.Reverse(), names.Replace("c", "z"), names.RemoveRange(0, 2), names.InsertRange(1, names), names.FindAll(n => n != "c"), names.ConvertAll(n => n + n), names.IndexOf("a"), names.Sort().BinarySearch("bb") });
Show(() => names[3]);
Show(() => { var builder = names.ToBuilder(); builder.Add("d"); builder.Remove("b"); foreach (string name in builder) Console.Write(name); return builder.ToImmutable(); });
ImmutableHashSet<int> set = [30, -2, 7];
Show(() => new object[] { set, set.Union([1]), set.Except([7]), set.Intersect([7, 8]), set.SymmetricExcept([7, 8]), set.Add(7) == set, set.IsSubsetOf([7, 30, -2, 0]), set.Contains(30), set.Count });
Show(() => { var builder = set.ToBuilder(); return new object[] { builder.Add(7), builder.Add(8), builder.Remove(30), builder.ToImmutable() }; });
Show(() => { var words = ImmutableSortedSet.Create(StringComparer.OrdinalIgnoreCase, "b", "A", "a", "C"); return new object[] { words.Count, words.Max, words[1], words.IndexOf("bb"), words.Reverse().First() }; });
var ages = new Dictionary<string, int> { ["bo"] = 3, ["al"] = 5 }.ToImmutableSortedDictionary();
Show(() => new object[] { ages, ages.Add("cy", 1).Keys, ages.Add("al", 5) == ages, ages.SetItem("al", 6).Values, ages.Remove("bo"), ages.GetValueOrDefault("zed"), ages["al"], ages.ContainsValue(3) });
Show(() => ages.Add("al", 6));
Show(() => ages.ToImmutableDictionary().Add("al", 6));
Show(() => ages["x"]);
Show(() => { var builder = ImmutableDictionary.CreateBuilder<int, string>(); builder[9] = "a"; builder.Add(2, "b"); builder[9] += "!"; return builder.ToImmutable(); });
Show(() => new object[] { ImmutableStack.Create(1, 2).Push(3).Pop(out int top), top });
Show(() => ImmutableStack<int>.Empty.Peek());
Show(() => ImmutableQueue<int>.Empty.Dequeue());

var frozen = ages.ToFrozenDictionary(StringComparer.OrdinalIgnoreCase);
Show(() => new object[] { frozen["AL"], frozen.Count, frozen.Keys.Order(), frozen.ContainsKey("x"), frozen.Sum(pair => pair.Value), set.ToFrozenSet().Contains(7) });
var counts = new ConcurrentDictionary<int, int>();
foreach (int n in new[] { 5, 1, 5, 38, 3 }) counts.AddOrUpdate(n, 1, (_, count) => count + 1);
Show(() => new object[] { counts.GetOrAdd(2, n => n * 10), counts.TryRemove(3, out _), counts.TryUpdate(1, 7, 1), counts });
Show(() => { var items = new ConcurrentQueue<int>([1, 2]); items.Enqueue(3); return new object[] { items.TryDequeue(out int first), first, items, items.Count, items.IsEmpty }; });
Show(() => { var items = new ConcurrentBag<int> { 1, 2, 3 }; return new object[] { items.TryTake(out int first), first, items, new ConcurrentStack<int>(items) }; });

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
