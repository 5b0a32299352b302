// Which elements a selector sees, for each pair of an operator and a question about its result.
using System;
using System.Collections.Generic;
using System.Linq;

string seen = "";
int[] numbers = [3, 1, 4, 2];
IEnumerable<int>[] sources = [numbers.Select(See), numbers.ToHashSet().Select(See)];
Dictionary<string, Func<IEnumerable<int>, IEnumerable<int>>> operators = new()
{
    ["Select"] = items => items.Select(See),
    ["Concat"] = items => items.Concat(numbers),
    ["Append"] = items => items.Append(7),
    ["Prepend"] = items => items.Prepend(7),
    ["both"] = items => items.Prepend(7).Append(8),
    ["GroupBy"] = items => items.GroupBy(item => item % 2, (key, _) => See(key)),
};
Dictionary<string, Func<IEnumerable<int>, object>> questions = new()
{
    ["Count"] = items => items.Count(),
    ["Last"] = items => items.Last(),
    ["ElementAt"] = items => items.ElementAt(1),
    ["Contains"] = items => items.Contains(7),
};
foreach (var (name, apply) in operators)
{
    foreach (var (question, ask) in questions)
    {
        Console.Write($"{name}.{question}:");
        foreach (IEnumerable<int> source in sources)
        {
            seen = "";
            Console.Write($" {ask(apply(source))} after [{seen}]");
        }
        Console.WriteLine();
    }
}

int See(int item)
{
    seen += item;
    return item;
}
