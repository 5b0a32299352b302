// Programs that derive from the collections, implement their interfaces, or reach them through variance.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Linq;
using System.Runtime.CompilerServices;
using static Report;

IReadOnlyList<int> fixedList = [1, 2, 3];
IEnumerable<int> single = [4];
IList<int> growing = [.. fixedList, .. single];
HashSet<string> words = ["b", "a"];
Show(() => new object[] { fixedList.Reverse(), single.ToList(), growing, words, fixedList.Last(), new List<int>(fixedList), single.Contains(4) });

IEnumerable<object> objects = new List<string> { "b", "a" }.Select(text => text + "!");
object[] covariant = new[] { "z", "y", "x" };
Show(() => new object[] { objects.Concat(covariant).Skip(1).ToArray(), covariant.ToList(), covariant.Order(), covariant.Contains("y"), covariant.ToArray().GetType() });
Show(() => { Array.Sort(covariant); var list = covariant.ToList(); list.Add(1); list[0] = 2; return list; });
Show(() => ((IOrderedEnumerable<object>)words.OrderBy(word => word.Length)).ThenBy(word => word));
Show(() => new[,] { { 1, 2 }, { 3, 4 } }.Cast<int>().Sum());
Show(() => "hello".GroupBy(c => c).OrderByDescending(group => group.Count()).ThenBy(group => group.Key).Select(group => $"{group.Key}{group.Count()}"));

Show(() => { var deck = new Deck { 3, 1, 2 }; deck.Sort(); return new object[] { deck, deck.Where(n => n > 1), ((IList)deck).Add(5), ((IList)deck).IsFixedSize, ((ICollection)deck).Count }; });
Show(() => { var tally = new Tally { ["a"] = 1 }; tally.Bump("a"); tally.Bump("b"); return new object[] { tally, ((IReadOnlyDictionary<string, int>)tally).Keys, tally.MaxBy(pair => pair.Value) }; });
Show(() => { var people = new People { new("al", 3), new("bo", 2) }; people[0] = new("cy", 9); people.Remove("bo"); return new object[] { people, people["cy"], people.Contains("al") }; });
Show(() => new People { new("al", 3), new("al", 2) });
Show(() => { var names = new Names(); names.Add("a"); names.Add("b"); names.RemoveAt(0); return names; });

Show(() => new[] { new Person("b", 1), new Person("a", 1), new Person("b", 1) }.Distinct().Order(new ByName()));
Show(() => new HashSet<int[]>(new SameItems()) { new[] { 1, 2 }, new[] { 1, 2 }, new[] { 2 } });
Show(() => new List<OldVersion> { new(3), new(1), null, new(2) }.Order());
Show(() => new Cell?[] { new(2), null, new(1) }.Order());
Show(() => (new List<Cell?> { null, new Cell(1) }.IndexOf(new Cell(11)), new HashSet<Cell> { new(1), new(11), new(2) }.Count));
Show(() => new SortedDictionary<Shade, int> { [Shade.Light] = 1, [Shade.Dark] = 2, [Shade.Middle] = 3 });
Show(() => new Dictionary<(Shade, double), int> { [(Shade.Dark, double.NaN)] = 1, [(Shade.Dark, double.NaN)] = 2, [(Shade.Light, 0.0)] = 3, [(Shade.Light, -0.0)] = 4 });
Show(() => { var queue = new PriorityQueue<string, (int, string)>(Comparer<(int, string)>.Create((x, y) => y.CompareTo(x))); queue.EnqueueRange(["a", "b"], (1, "x")); queue.Enqueue("c", (1, "y")); return queue.Dequeue() + queue.Dequeue(); });
Show(() => { IEnumerator items = new List<int> { 1, 2 }.GetEnumerator(); items.MoveNext(); items.MoveNext(); items.Reset(); items.MoveNext(); return items.Current; });
Show(() => new object[] { new List<int>(), new Dictionary<string, int>().Keys, new[] { 1 }.GroupBy(n => n).First(), KeyValuePair.Create(1, "a") }.Select(item => item.ToString()));

enum Shade : byte { Dark, Middle = 100, Light = 200 }
record Person(string Name, int Age);
record OldVersion(int Number) : IComparable { public int CompareTo(object other) => Number - ((OldVersion)other).Number; }
class Deck : List<int>, IList { bool IList.IsFixedSize => true; }
class Tally : Dictionary<string, int> { public void Bump(string key) => this[key] = this.GetValueOrDefault(key) + 1; }
class People : KeyedCollection<string, Person> { protected override string GetKeyForItem(Person item) => item.Name; }
class ByName : Comparer<Person> { public override int Compare(Person x, Person y) => string.CompareOrdinal(x.Name, y.Name); }

class Names : CollectionBase
{
    public void Add(string name) => List.Add(name);
    protected override void OnRemoveComplete(int index, object value) => Console.WriteLine($"removed {value}");
}

class SameItems : EqualityComparer<int[]>
{
    public override bool Equals(int[] x, int[] y) => x.SequenceEqual(y);
    public override int GetHashCode(int[] items) => items.Aggregate(0, HashCode.Combine);
}

// Only the generic interfaces say how cells compare.
readonly struct Cell(int number) : IComparable<Cell>, IEquatable<Cell>
{
    int Digit => number % 10;
    public int CompareTo(Cell other) => Digit - other.Digit;
    public bool Equals(Cell other) => Digit == other.Digit;
    public override int GetHashCode() => Digit;
    public override string ToString() => "cell" + number;
}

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
