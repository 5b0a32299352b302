// A query runs the selectors and predicates that .NET's runs, and no others.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using Stage = System.Func<System.Collections.Generic.IEnumerable<int>, System.Collections.Generic.IEnumerable<int>>;

var calls = new StringBuilder();
int[] numbers = [3, 1, 4, 1, 5, 2];
(string, Stage)[] stages =
[
    ("Where", items => items.Where(Logged('w', n => n != 2))),
    ("Skip", items => items.Skip(2)),
    ("SkipLast", items => items.SkipLast(2)),
    ("TakeLast", items => items.TakeLast(2)),
    ("Reverse", items => items.Reverse()),
    ("Prepend", items => items.Prepend(7)),
    ("DefaultIfEmpty", items => items.DefaultIfEmpty()),
    ("Distinct", items => items.Distinct()),
    ("ThenBy", items => items.OrderBy(Logged('o', n => n % 3)).ThenBy(Logged('t', n => -n))),
    ("SelectMany", items => items.SelectMany(n => new[] { n, 0 })),
];
(string, Func<IEnumerable<int>, object>)[] questions =
[
    ("First", items => items.First()),
    ("Last", items => items.Last()),
    ("Count", items => items.Count()),
    ("Any", items => items.Any()),
    ("Contains", items => items.Contains(5)),
    ("ToList", items => string.Join(',', items.ToList())),
];
foreach (IEnumerable<int> source in new[] { numbers, Lazily(numbers) })
{
    foreach (var (stageName, stage) in stages)
    {
        foreach (var (questionName, question) in questions)
        {
            object answer = question(stage(source.Select(Logged('s', n => n + 1))));
            Console.WriteLine($"Select.{stageName}.{questionName}: {answer} after{calls}");
            calls.Clear();
        }
    }
}

Func<int, T> Logged<T>(char name, Func<int, T> function) => n =>
{
    calls.Append($" {name}{n}");
    return function(n);
};

static IEnumerable<int> Lazily(int[] items)
{
    foreach (int item in items) yield return item;
}
