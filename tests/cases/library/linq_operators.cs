// Every LINQ operator over each kind of source, and when each one runs the code that it is given.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using static Report;

IEnumerable<int> Lazy(params int[] items) { foreach (int item in items) yield return item; }
int[] numbers = [5, 3, 8, 3, 1, 9, 4];
foreach (IEnumerable<int> s in new[] { numbers, numbers.ToList(), Lazy(numbers), numbers.AsReadOnly(), Enumerable.Range(2, 4).Select(n => n * n), Lazy() })
{
    Show(() => new object[] { s.Where(n => n > 3).Select(n => -n), s.Where((n, i) => i % 2 == 0), s.Select((n, i) => n * i), s.Index(), s.SelectMany(n => new[] { n, 0 }), s.SelectMany((n, i) => Lazy(i), (n, m) => n + m) });
    Show(() => new object[] { s.Skip(2).Take(3).Skip(1), s.Take(-1), s.Skip(-1).Take(99), s.SkipLast(2), s.TakeLast(2), s.Take(1..^1), s.Take(^4..^2), s.Take(^4..5), s.Take(3..1), s.SkipWhile(n => n > 3), s.TakeWhile(n => n > 2), s.Chunk(3) });
    Show(() => new object[] { s.Distinct(), s.DistinctBy(n => n % 3), s.Union([7, 5]), s.Except([3]), s.Intersect([9, 3, 3]), s.ExceptBy([0], n => n % 2), s.IntersectBy([1], n => n % 2), s.Concat(s).Append(0).Prepend(-1), s.Reverse(), s.DefaultIfEmpty(7) });
    Show(() => new object[] { s.Order(), s.OrderByDescending(n => n % 3), s.OrderBy(n => n % 2).ThenByDescending(n => n), s.OrderBy(n => "k" + n % 2).ThenBy(n => n > 4).ThenByDescending(n => n / 3m), s.OrderBy(n => n, Comparer<int>.Create((x, y) => y / 4 - x / 4)) });
    Show(() => new object[] { s.GroupBy(n => n % 3), s.GroupBy(n => n > 4, n => -n, (key, group) => (key, group.Sum())), s.ToLookup(n => n % 2)[1], s.CountBy(n => n % 2), s.AggregateBy(n => n % 2, "", (text, n) => text + n), s.Zip(s.Skip(1)), s.Zip(s, s) });
    Show(() => new object[] { s.Join(s, n => n + 1, n => n, (x, y) => (x, y)), s.LeftJoin(s, n => n + 1, n => n, (x, y) => (x, y)), s.RightJoin(s, n => n + 1, n => n, (x, y) => (x, y)), s.GroupJoin(s, n => n, n => n, (_, same) => same.Count()) });
    Show(() => (s.Any(), s.Any(n => n > 8), s.All(n => n > 1), s.Contains(9), s.Count(), s.Count(n => n > 3), s.Sum(), s.Sum(n => n / 2.0), s.Sum(n => (long?)n), s.SequenceEqual(numbers), s.TryGetNonEnumeratedCount(out _)));
    Show(() => (s.FirstOrDefault(), s.LastOrDefault(-1), s.LastOrDefault(n => n > 4), s.ElementAtOrDefault(2), s.ElementAtOrDefault(^2), s.ElementAtOrDefault(-1), s.ElementAtOrDefault(^0), s.ElementAtOrDefault(^9), s.ElementAtOrDefault(int.MaxValue), s.Max(n => (int?)n), s.Average(n => (int?)n)));
    Show(() => (s.First(), s.Last(), s.Min(), s.Max(), s.Average(), s.Average(n => n / 3f), s.Average(n => (decimal)n), s.MinBy(n => n % 3), s.MaxBy(n => n % 3), s.Aggregate((x, y) => x * y), s.OrderBy(n => n % 2).First(), s.OrderBy(n => n % 2).Last()));
    Show(() => s.Single());
    Show(() => s.Single(n => n == 3));
    Show(() => s.First(n => n > 99));
    Show(() => s.ElementAt(50));
    Show(() => s.ToDictionary(n => n, n => n + 1));
    Show(() => new object[] { s.ToArray(), s.ToList(), s.ToHashSet(), s.Cast<object>().OfType<int>(), s.Shuffle().Order() });
}

Show(() => new[] { int.MaxValue, 1 }.Sum());
Show(() => new[] { int.MaxValue, int.MaxValue }.Average());
Show(() => (new[] { 1, double.NaN, 2 }.Min(), new[] { double.NaN, 1 }.Max(), new[] { null, "b", "a" }.Min(), new string[0].Max(), new int?[] { null }.Sum()));
Show(() => new[] { "a", null, "b", null }.GroupBy(text => text).Select(group => (group.Key, group.Count())));
Show(() => new[] { "a", null }.Join(new[] { null, "A" }, x => x, y => y, (x, y) => x + y, StringComparer.OrdinalIgnoreCase));
Show(() => new object[] { 1, "a" }.Cast<int>());
Show(() => new object[] { new(), new() }.Order());
Show(() => ((int[])null).Where(n => true));
Show(() => numbers.Select((Func<int, int>)null));
Show(() => Enumerable.Range(0, -1));
Show(() => numbers.Chunk(0));
Show(() => (Enumerable.Range(-5, int.MaxValue).Contains(2_000_000_000), Enumerable.Range(3, 2).Contains(5), Enumerable.Range(0, int.MaxValue).Skip(7).Count()));
Show(() => new[] { "b", null, "B", "", "ab", "a" }.Select((text, index) => (text, index)).OrderByDescending(pair => pair.text, StringComparer.Ordinal));
Show(() => new object[] { Enumerable.Sequence(1, 10, 4), Enumerable.Sequence((byte)250, (byte)255, (byte)4), Enumerable.Sequence(1.0, 0, -0.5), Enumerable.InfiniteSequence(3, 2).Take(3), Enumerable.Repeat("a", 2) });
Show(() => Enumerable.Sequence(1, 0, 1));
Show(() => Enumerable.Range(0, 5000).Aggregate(Enumerable.Empty<int>(), (items, n) => items.Append(n)).Sum());
Show(() => Enumerable.Range(0, 5000).Aggregate(Enumerable.Range(0, 5002), (items, _) => items.Skip(1)));
Show(() => { var query = numbers.Where(n => n > 4); return from x in query from y in query select x * y; });

var log = new List<string>();
int Note(int n) { log.Add("f" + n); return n; }
IEnumerable<int> Traced()
{
    try { for (int n = 1; n <= 4; n++) { log.Add("y" + n); yield return n; } }
    finally { log.Add("end"); }
}
void Trace(Func<object> query, [CallerLineNumber] int line = 0) { Show(query, line); Show(() => log, line); log.Clear(); }
Trace(() => Traced().Select(Note).Where(n => n > 1).Take(2));
Trace(() => Traced().Select(Note).First());
Trace(() => Traced().Select(Note).Last());
Trace(() => Traced().Select(Note).Any());
Trace(() => Traced().Take(0));
Trace(() => Traced().Skip(1).ElementAt(1));
Trace(() => Traced().Zip(Lazy(1)));
Trace(() => Traced().OrderBy(n => Note(n) % 2).ThenBy(n => Note(-n)));
Trace(() => Traced().GroupBy(Note).First().Key);
Trace(() => Traced().SkipLast(1).Select(Note));
Trace(() => numbers.Select(Note).Count());
Trace(() => numbers.Select(Note).Any());
Trace(() => numbers.Select(Note).Last());
Trace(() => numbers.Select(Note).Skip(5));
Trace(() => numbers.Select(Note).ElementAt(3));
Trace(() => numbers.Where(n => Note(n) > 5).First());
Trace(() => numbers.OrderBy(Note).Count());
Trace(() => numbers.Last(n => Note(n) > 5));
Trace(() => Traced().ToAsyncEnumerable().Where(n => n > 1).Select(Note).Take(2).ToListAsync().Result);
Trace(() => (AsyncEnumerable.Range(1, 4).Skip(1).SumAsync().Result, Traced().ToAsyncEnumerable().FirstAsync().Result));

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
