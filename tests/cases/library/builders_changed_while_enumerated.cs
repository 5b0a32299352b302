// The builder of an immutable collection may not change under its enumerators, but what it has built is its own.
using System;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;

var list = ImmutableList.Create(1, 2).ToBuilder();
var set = ImmutableHashSet.Create(1, 2).ToBuilder();
var sorted = ImmutableSortedSet.Create(1, 2).ToBuilder();
var map = new[] { 1, 2 }.ToImmutableDictionary(key => key).ToBuilder();
Try("list", list, item => list.Add(item));
Try("built list", list.ToImmutable(), item => list.Add(item));
Try("list that is only read", list, item => list.ToImmutable());
Try("set", set, item => set.Add(item + 10));
Try("sorted set", sorted, item => sorted.Add(item + 10));
Try("keys", map.Keys, key => map[key + 10] = 0);
Try("pairs", map, pair => map.Remove(pair.Key));

static void Try<T>(string name, IEnumerable<T> items, Action<T> visit)
{
    try
    {
        foreach (T item in items)
        {
            visit(item);
        }
        Console.WriteLine($"{name}: ends");
    }
    catch (InvalidOperationException refusal)
    {
        Console.WriteLine($"{name}: {refusal.Message}");
    }
}
