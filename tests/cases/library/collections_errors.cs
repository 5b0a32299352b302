// What collections do at their edges, and through their non-generic interfaces.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Linq;
using System.Runtime.CompilerServices;
using static Report;

List<int> List() => [1, 2, 3];
Dictionary<string, int> Map() => new() { ["a"] = 1, ["b"] = 2 };
void Modify<T>(IEnumerable<T> items, Action edit, [CallerLineNumber] int line = 0) => Try(() => { foreach (T _ in items) edit(); }, line);

Show(() => List()[3]);
Try(() => List().Insert(4, 0));
Try(() => List().InsertRange(4, List()));
Try(() => List().RemoveAt(-1));
Try(() => List().RemoveRange(2, 2));
Show(() => List().GetRange(-1, 1));
Show(() => List().GetRange(0, -1));
Show(() => new List<int>(-1));
Show(() => List().Capacity = 1);
Show(() => List().IndexOf(1, 4));
Show(() => List().IndexOf(1, -1));
Show(() => List().LastIndexOf(1, 3));
Show(() => List().LastIndexOf(1, 1, 3));
Show(() => List().FindIndex(4, _ => true));
Show(() => List().FindLastIndex(1, 3, _ => true));
Try(() => List().CopyTo(new int[2]));
Show(() => { var list = List(); list.AddRange(list); list.InsertRange(1, list); list.InsertRange(0, [7, 8]); return list.Append(list.Capacity); });
Show(() => { var list = List(); list.RemoveAll(n => n == 2); list.TrimExcess(); return (list.Capacity, list.EnsureCapacity(3), list.BinarySearch(2)); });
Try(() => new List<object> { new(), new() }.Sort());
Try(() => Enumerable.Range(0, 40).ToList().Sort((_, _) => -1));
Try(() => List().Sort((_, _) => throw new FormatException("bad")));
Show(() => ((IList)List()).Add("text"));
Show(() => ((IList)List()).Add(null));
Show(() => { IList list = List(); list.Add(4); list.Remove(1); list.Remove("x"); list[0] = 9; return (list.Contains(9), list.IndexOf(null), list.IsFixedSize, list.Count); });
Show(() => { var target = new object[4]; ((ICollection)List()).CopyTo(target, 1); return target; });

IList<int> array = new[] { 1, 2 };
Show(() => (array.Count, array.IsReadOnly, array.IndexOf(2), array.Contains(3), ((IReadOnlyList<int>)array)[1]));
Show(() => array[2]);
Try(() => array.Add(1));
Try(() => array.Clear());
Try(() => array.RemoveAt(0));
Show(() => array.GetEnumerator().Current);
Try(() => ((IList<int>)List().AsReadOnly()).Add(1));
Try(() => ((IList<int>)List().AsReadOnly())[0] = 1);
Try(() => ((IDictionary<string, int>)Map().AsReadOnly()).Remove("a"));

Show(() => Map()["c"]);
Show(() => Map()[null]);
Try(() => Map().Add("a", 1));
Show(() => new Dictionary<int, int>(-1));
Try(() => ((ICollection<string>)Map().Keys).Add("x"));
Try(() => ((ICollection<int>)Map().Values).Clear());
Try(() => Map().Keys.CopyTo(new string[1], 0));
Show(() => { IDictionary map = Map(); map["c"] = 3; map.Remove("a"); return new object[] { map["z"], map[5], map.Keys, map.Values, map }; });
Show(() => { var seen = new List<object>(); foreach (DictionaryEntry entry in (IDictionary)Map()) seen.Add(entry); return seen; });
Try(() => ((IDictionary)Map()).Add(1, 1));
Show(() => { var map = Map(); foreach (var (key, value) in map) { map[key] = value * 2; map.Remove("b"); } return map; });
Show(() => new Dictionary<string, int>(Map(), StringComparer.OrdinalIgnoreCase)["A"]);
Show(() => { var map = Map(); var lookup = map.GetAlternateLookup<ReadOnlySpan<char>>(); lookup["xay".AsSpan(1, 1)] += 5; lookup["q".AsSpan()] = 0; return map; });
Show(() => { var map = Map(); System.Runtime.InteropServices.CollectionsMarshal.GetValueRefOrAddDefault(map, "c", out _) += 4; return map; });
Show(() => Map().GetAlternateLookup<int>());
Show(() => ((IDictionary)new Dictionary<object, object>())["absent"]);
Show(() => new HashSet<string> { null, "a", null }.Count);
Show(() => HashSet<int>.CreateSetComparer().Equals([1, 2], [2, 1]));
Try(() => new HashSet<int> { 1 }.CopyTo(new int[1], 1));
foreach (int[] other in new int[][] { [], [1], [2, 1, 1], [1, 2, 3], [5] })
    foreach (ISet<int> set in new ISet<int>[] { new HashSet<int> { 1, 2 }, new SortedSet<int> { 1, 2 } })
        Show(() => (set.IsSubsetOf(other), set.IsProperSubsetOf(other), set.IsSupersetOf(other), set.IsProperSupersetOf(other), set.Overlaps(other), set.SetEquals(other)));

Show(() => new Stack<int>().Pop());
Show(() => new Queue<int>().Peek());
Show(() => new Queue<int>(-1));
Show(() => new Stack<int>(new Stack<int>(List())));
Show(() => new PriorityQueue<int, int>().Dequeue());
Show(() => new PriorityQueue<int, int>(-1));
Try(() => new LinkedList<int>().RemoveFirst());
Try(() => new LinkedList<int>().Remove(new LinkedListNode<int>(1)));
Try(() => new LinkedList<int>().AddLast(new LinkedList<int>(List()).First));
Try(() => new SortedDictionary<string, int>(Map()).Add("a", 5));
Show(() => new SortedDictionary<string, int>(Map())["c"]);
Try(() => new SortedList<string, int>(Map()).Add("a", 5));
Show(() => new SortedList<string, int>(Map()).GetKeyAtIndex(2));
Show(() => new SortedList<string, int>(Map()).Keys[2]);
Show(() => new SortedSet<int>(List()).GetViewBetween(2, 1));
Show(() => new SortedSet<int>(List()).GetViewBetween(1, 2).Add(3));
Show(() => new SortedSet<object> { new(), new() });
Show(() => { var map = new OrderedDictionary<string, int>(Map()); map.Insert(0, "z", 0); map.Remove("a"); map["b"]++; return new object[] { map, map.IndexOf("b"), map.Keys, map.Values }; });

{ var c = List(); Modify(c, () => c[0] = 1); }
{ var c = List(); Modify(c.Where(_ => true), () => c.Add(1)); }
{ var c = Map(); Modify(c.Keys, () => c["n" + c.Count] = 1); }
{ var c = new HashSet<int>(List()); Modify(c, () => c.Add(9)); }
{ var c = new HashSet<int>(List()); Modify(c, () => c.Remove(2)); }
{ var c = new Stack<int>(List()); Modify(c, () => c.Pop()); }
{ var c = new Queue<int>(List()); Modify(c, () => c.Dequeue()); }
{ var c = new LinkedList<int>(List()); Modify(c, () => c.RemoveLast()); }
{ var c = new SortedSet<int>(List()); Modify(c, () => c.Remove(3)); }
{ var c = new SortedDictionary<string, int>(Map()); Modify(c, () => c["a"] = 3); }
{ var c = new SortedList<string, int>(Map()); Modify(c, () => c.Remove("b")); }
{ var c = new PriorityQueue<int, int>([(1, 1), (2, 2)]); Modify(c.UnorderedItems, () => c.Dequeue()); }

Show(() => { var list = new ArrayList { 3, 1, 2 }; list.Sort(); list.Insert(1, "x"); list.Remove(2); return new object[] { list, list.IndexOf(3), list.Capacity, list.GetRange(0, 2) }; });
Show(() => new ArrayList { 1, 2 }.ToArray(typeof(int)).GetType());
Try(() => new ArrayList { 1, "a" }.Sort());
Show(() => new ArrayList()[0]);
Show(() => new Hashtable { [1] = "a", [2] = "b", [30] = "c", ['x'] = null });
Try(() => new Hashtable { { 1, 1 }, { 1, 2 } }.Clear());
Show(() => new SortedList { ["b"] = 1, ["a"] = 2 });
Show(() => new object[] { new Stack(List()), new Stack(List()).Clone(), new Queue(List()).Dequeue() });
Show(() => new Stack().Pop());
string Bits(BitArray bits) => string.Concat(bits.Cast<bool>().Select(bit => bit ? '1' : '0'));
Show(() => Bits(new BitArray(new byte[] { 5, 129, 3, 4, 255 }).LeftShift(3).Not().RightShift(33)));
Show(() => Bits(new BitArray(35, true) { Length = 40 }.Xor(new BitArray(new[] { 6, 1 }) { Length = 40 }).LeftShift(1)));
Show(() => (new BitArray(33, true).HasAllSet(), new BitArray(33).HasAnySet()));
Show(() => new BitArray(3)[3]);
Show(() => new BitArray(3).And(new BitArray(4)));
var watched = new ObservableCollection<string>();
watched.CollectionChanged += (_, e) => Show(() => new object[] { e.Action, e.NewItems, e.NewStartingIndex, e.OldItems, e.OldStartingIndex });
Try(() => { watched.Add("a"); watched.Add("b"); watched[0] = "c"; watched.Move(0, 1); watched.Remove("b"); watched.Clear(); });

Show(() => ((1, "a", 2.5, 'c', true, 6, 7, 8, (string)null), Tuple.Create(1, 2, 3, 4, 5, 6, 7, 8), ValueTuple.Create(1)));
Show(() => ((1, "a").CompareTo((1, "b")), (1, "a").Equals((1, "a")), Tuple.Create(1, 2).Equals(Tuple.Create(1, 2)), ((ITuple)(1, 2, 3, 4, 5, 6, 7, 8, 9))[8]));
Show(() => new[] { Tuple.Create(2, "a"), Tuple.Create(1, "z"), Tuple.Create(1, "b") }.Order());
Show(() => ((IComparable)(1, 2)).CompareTo("x"));
Show(() => ((IComparable)Tuple.Create(1, 2)).CompareTo("x"));
Show(() => (StructuralComparisons.StructuralEqualityComparer.Equals((1, new[] { 2 }), (1, new[] { 2 })), HashCode.Combine(1, "a") == HashCode.Combine(1, "a")));
Show(() => (Comparer<string>.Default.Compare(null, "a"), Comparer<int?>.Default.Compare(1, null), Comparer<DayOfWeek>.Default.Compare(DayOfWeek.Friday, 0), EqualityComparer<double>.Default.Equals(double.NaN, double.NaN)));
Show(() => { int[] s = [1, 2, 3, 1, 2, 3, 4, 1]; return (s.IndexOf([2, 3]), s.LastIndexOf([2, 3]), s.IndexOfAny(4, 3), s.LastIndexOfAnyExcept(1, 4), s.AsSpan().Count(1), s.CommonPrefixLength([1, 2, 3, 1, 2, 3, 5]), s.AsSpan().Trim(1).Length); });
Show(() => { var parts = new List<Range>(); foreach (Range part in "a,b,,c,".AsSpan().Split(',')) parts.Add(part); return parts; });
Show(() => ("abc".AsSpan().SequenceCompareTo("abe"), "abc".AsSpan().SequenceCompareTo("a"), new[] { 1, 3, 5 }.AsSpan().BinarySearch(4), "hello world".AsSpan().IndexOfAnyInRange('m', 'z')));
Show(() => { Array keys = new[] { 3, 1, 2 }, items = new[] { "c", "a", "b" }; Array.Sort(keys, items); return new object[] { items, Array.BinarySearch(keys, (object)2) }; });
Show(() => "the Quick fox".AsSpan().IndexOfAny(System.Buffers.SearchValues.Create(["fox", "quick"], StringComparison.OrdinalIgnoreCase)));
Show(() => { var map = new System.Collections.Specialized.OrderedDictionary { ["b"] = 1, ["a"] = 2 }; map.Insert(1, "c", 3); return new object[] { map, map[2], map.Keys }; });
Show(() => new System.Collections.Specialized.StringCollection { "a", "b" });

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
