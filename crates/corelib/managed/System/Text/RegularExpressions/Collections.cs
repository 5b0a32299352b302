// The read-only lists of matches, groups and captures.
using System.Collections;
using System.Collections.Generic;

namespace System.Text.RegularExpressions;

// Not a .NET type: it holds what the three collections share.
public abstract class ResultCollection<T> : IReadOnlyListMixin<T>
{
    private protected ResultCollection(List<T> items) => Items = items;

    internal List<T> Items { get; }

    // Tells whether there is an item at `index`, finding it first if need be.
    private protected virtual bool Reach(int index) => (uint)index < (uint)Items.Count;

    private List<T> All
    {
        get
        {
            Reach(int.MaxValue);
            return Items;
        }
    }

    private protected T At(int i) => Reach(i) ? Items[i] : throw new ArgumentOutOfRangeException(nameof(i));

    public int Count => All.Count;
    public bool IsReadOnly => true;
    public bool IsSynchronized => false;
    public object SyncRoot => this;
    public void CopyTo(Array array, int arrayIndex) => ((ICollection)All).CopyTo(array, arrayIndex);
    public IEnumerator GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();

    IEnumerator<T> IEnumerable<T>.GetEnumerator()
    {
        for (int i = 0; Reach(i); i++) yield return Items[i];
    }

    T IReadOnlyList<T>.this[int index] => At(index);
    int IList<T>.IndexOf(T item) => All.IndexOf(item);
    bool ICollection<T>.Contains(T item) => All.Contains(item);
    void ICollection<T>.CopyTo(T[] array, int arrayIndex) => All.CopyTo(array, arrayIndex);
    Exception IReadOnlyMixin<T>.Refusal() => new NotSupportedException("Collection is read-only.");
}

public class CaptureCollection : ResultCollection<Capture>
{
    internal CaptureCollection(List<Capture> captures) : base(captures) { }

    public Capture this[int i] => At(i);
    public void CopyTo(Capture[] array, int arrayIndex) => base.CopyTo(array, arrayIndex);
}

public class MatchCollection : ResultCollection<Match>
{
    private readonly Regex regex;
    private readonly string input;
    private readonly int start;
    private bool isComplete;

    internal MatchCollection(Regex regex, string input, int start) : base(new())
    {
        this.regex = regex;
        this.input = input;
        this.start = start;
    }

    private protected override bool Reach(int index)
    {
        while (index >= Items.Count && !isComplete)
        {
            Match match = Items.Count == 0 ? regex.Match(input, start) : Items[^1].NextMatch();
            isComplete = !match.Success;
            if (match.Success) Items.Add(match);
        }
        return base.Reach(index);
    }

    public virtual Match this[int i] => At(i);
    public void CopyTo(Match[] array, int arrayIndex) => base.CopyTo(array, arrayIndex);
}

public class GroupCollection : ResultCollection<Group>, IReadOnlyDictionary<string, Group>
{
    // Null for a failed match.
    private readonly GroupTable table;

    internal GroupCollection(List<Group> groups, GroupTable table) : base(groups) => this.table = table;

    private Group InSlot(int slot) => slot >= 0 ? Items[slot] : Group.Unmatched("");

    public Group this[int groupnum] => InSlot(groupnum == 0 ? 0 : table?.SlotOf(groupnum) ?? -1);
    public Group this[string groupname] => InSlot(table?.SlotOf(Throw.IfNull(groupname, "name")) ?? -1);
    public IEnumerable<string> Keys => Items.ConvertAll(group => group.Name);
    public IEnumerable<Group> Values => this;
    public bool ContainsKey(string key) => table?.SlotOf(Throw.IfNull(key, "name")) >= 0;
    public bool TryGetValue(string key, out Group value) => (value = ContainsKey(key) ? this[key] : null) is not null;
    public void CopyTo(Group[] array, int arrayIndex) => base.CopyTo(array, arrayIndex);

    IEnumerator<KeyValuePair<string, Group>> IEnumerable<KeyValuePair<string, Group>>.GetEnumerator()
    {
        foreach (Group group in Items) yield return new(group.Name, group);
    }
}
