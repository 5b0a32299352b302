// Seeded random edits of the collections that keep a gap, a shared tree or a view, and edits that must not be
// quadratic.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;
using System.Text;

var random = new Random(1);

var text = new StringBuilder().Insert(0, "0123456789", 300);
for (int i = 1; i <= 600; i++)
{
    int at = random.Next(text.Length - 20);
    switch (random.Next(8))
    {
        case 0: text.Remove(at, random.Next(20)); break;
        case 1: text.Insert(at, new string((char)('a' + i % 26), random.Next(40))); break;
        case 2: text.Append($"{i,6}").Append(i); break;
        case 3: text[at] = text[^1]; break;
        case 4: text.Replace("1", "<1>", at, 20); break;
        case 5: text.Length -= random.Next(9); break;
        case 6: text.Append(text.ToString(at, 15)); break;
        default: text.Remove(0, 3); break;
    }
    if (i % 60 == 0) Console.WriteLine($"{text.Length} {Checksum(text.ToString())}");
}

ImmutableList<int> list = [.. Enumerable.Range(0, 200)];
for (int i = 1; i <= 200; i++)
{
    ImmutableList<int>.Builder builder = list.ToBuilder();
    int at = random.Next(builder.Count - 30);
    builder.Add(i);
    builder[^1] += builder[at];
    builder.InsertRange(at, list.GetRange(at, random.Next(30)));
    builder.RemoveRange(random.Next(at), random.Next(28));
    builder.Reverse(at / 2, 10);
    list = builder.ToImmutable();
    if (i % 20 == 0) Console.WriteLine($"{list.Count} {Checksum(list)} {list.FindLastIndex(n => n % 7 == 0)}");
}

var whole = new ArrayList { 5, 4, 3, 2, 1, 0 };
ArrayList range = whole.GetRange(1, 4);
ArrayList readOnly = ArrayList.ReadOnly(whole);
range.Sort();
range.GetRange(1, 2).Add(9);
Console.WriteLine($"{string.Join(',', readOnly.ToArray())} {range.Count}");
whole.Add(7);
Console.WriteLine(
    $"{Refusal(() => range.Add(1))} {Refusal(readOnly.Reverse)} {Refusal(ArrayList.FixedSize(whole).Clear)}");

var queue = new StringBuilder().Append('x', 2_000_000);
for (int i = 0; i < 30_000; i++) queue.Remove(0, 2).Append('y');
ImmutableList<int> large = [.. new int[50_000]];
for (int i = 0; i < 2_000; i++)
{
    ImmutableList<int>.Builder builder = large.ToBuilder();
    builder.Add(i);
    large = builder.ToImmutable();
}
Console.WriteLine($"{queue.Length} {large.Count}");

// The array behind an immutable one may be of a more derived type.
ImmutableArray<object> covariant = ImmutableArray<object>.CastUp(ImmutableArray.Create("a", "b"));
ImmutableArray<object>.Builder objects = covariant.ToBuilder();
objects.AddRange(covariant);
objects.Add(1);
Console.WriteLine(string.Join(',', objects.ToImmutable().AddRange(covariant, 1).Concat(covariant.ToArray())));

static int Checksum<T>(IEnumerable<T> items) => items.Aggregate(0, (sum, item) => sum * 31 + Convert.ToInt32(item));

static string Refusal(Action edit)
{
    try
    {
        edit();
        return "allowed";
    }
    catch (Exception error)
    {
        return error.GetType().Name;
    }
}
