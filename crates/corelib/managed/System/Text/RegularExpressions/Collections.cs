// The read-only lists of matches, groups and captures.
using System.Collections;
using System.Collections.Generic;

namespace System.Text.RegularExpressions;

// Not a .NET type: it holds what the three collections share.
public abstract class ResultCollection<T> : IList<T>, IReadOnlyList<T>, ICollection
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

    private static NotSupportedException ReadOnly() => new("Collection is read-only.");

    T IReadOnlyList<T>.this[int index] => At(index);
    T IList<T>.this[int index] { get => At(index); set => throw ReadOnly(); }
    int IList<T>.IndexOf(T item) => All.IndexOf(item);
    bool ICollection<T>.Contains(T item) => All.Contains(item);
    void ICollection<T>.CopyTo(T[] array, int arrayIndex) => All.CopyTo(array, arrayIndex);
    void IList<T>.Insert(int index, T item) => throw ReadOnly();
    void IList<T>.RemoveAt(int index) => throw ReadOnly();
    void ICollection<T>.Add(T item) => throw ReadOnly();
    void ICollection<T>.Clear() => throw ReadOnly();
    bool ICollection<T>.Remove(T item) => throw ReadOnly();
}

public class CaptureCollection : ResultCollection<Capture>
{
    internal CaptureCollection(List<Capture> captures) : base(captures) { }

    public Capture this[int i] => At(i);
    public void CopyTo(Capture[] array, int arrayIndex) => base.CopyTo(array, arrayIndex);
}

public class MatchCollection : ResultCollection<Match>
{
    private Func<Match> findNext;

    internal MatchCollection(Func<Match> findFirst) : base(new()) => findNext = findFirst;

    private protected override bool Reach(int index)
    {
        while (index >= Items.Count && findNext is not null)
        {
            Match match = findNext();
            findNext = match.Success ? match.NextMatch : null;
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

    private Group InSlot(int? slot) => slot >= 0 ? Items[slot.Value] : Group.Unmatched("");

    public Group this[int groupnum] => InSlot(groupnum == 0 ? 0 : table?.SlotOf(groupnum));
    public Group this[string groupname] => InSlot(table?.SlotOf(groupname));
    public IEnumerable<string> Keys => Items.ConvertAll(group => group.Name);
    public IEnumerable<Group> Values => this;
    public bool ContainsKey(string key) => table?.SlotOf(key) >= 0;
    public bool TryGetValue(string key, out Group value) => (value = ContainsKey(key) ? this[key] : null) is not null;
    public void CopyTo(Group[] array, int arrayIndex) => base.CopyTo(array, arrayIndex);

    IEnumerator<KeyValuePair<string, Group>> IEnumerable<KeyValuePair<string, Group>>.GetEnumerator()
    {
        foreach (Group group in Items) yield return new(group.Name, group);
    }
}
