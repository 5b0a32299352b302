// Keys and values in a Tree, ordered by a comparer or else by hash code, which is also .NET's order of enumeration.
using System.Collections.Generic;

namespace System.Collections.Immutable;

internal readonly struct PersistentMap<TKey, TValue>
{
    public readonly struct Entry(int hash, TKey key, TValue value)
    {
        public readonly int Hash = hash;
        public readonly TKey Key = key;
        public readonly TValue Value = value;

        public KeyValuePair<TKey, TValue> Pair => new(Key, Value);
    }

    // Exactly one of the two comparers is set.
    public IComparer<TKey> Order { get; private init; }
    public IEqualityComparer<TKey> Equality { get; private init; }
    public Tree<Entry> Root { get; private init; }

    public static PersistentMap<TKey, TValue> Sorted(IComparer<TKey> order) => new() { Order = order ?? Comparer<TKey>.Default };
    public static PersistentMap<TKey, TValue> Hashed(IEqualityComparer<TKey> equality) => new() { Equality = equality ?? EqualityComparer<TKey>.Default };

    public int Count => Root.Count;
    public PersistentMap<TKey, TValue> Cleared => this with { Root = null };


    /// The position of the key, or the complement of where it would go.
    public int IndexOf(TKey key) => IndexOf(key, HashOf(key));

    public bool TryFind(TKey key, out Entry entry)
    {
        Tree<Entry> node = Order == null ? FindHashed(Root, key, HashOf(key)) : FindSorted(key);
        entry = node == null ? default : node.Item;
        return node != null;
    }

    public PersistentMap<TKey, TValue> With(TKey key, TValue value, bool overwrite)
    {
        var entry = new Entry(HashOf(key), key, value);
        int index = IndexOf(key, entry.Hash);
        return this with { Root = index < 0 ? Root.Insert(~index, entry) : overwrite ? Root.Set(index, entry) : Root };
    }

    public PersistentMap<TKey, TValue> Without(TKey key) => IndexOf(key) is >= 0 and var index ? this with { Root = Root.RemoveAt(index) } : this;

    public PersistentMap<TKey, TValue> WithKeys(IEnumerable<TKey> other)
    {
        PersistentMap<TKey, TValue> map = this;
        foreach (TKey key in Sets.Operand(other)) map = map.With(key, default, overwrite: false);
        return map;
    }

    public PersistentMap<TKey, TValue> WithoutKeys(IEnumerable<TKey> other)
    {
        PersistentMap<TKey, TValue> map = this;
        foreach (TKey key in Sets.Operand(other)) map = map.Without(key);
        return map;
    }

    private int HashOf(TKey key) => Order == null ? Natural.Hash(key, Equality) : 0;

    private Tree<Entry> FindSorted(TKey key)
    {
        Tree<Entry> node = Root;
        while (node != null && Order.Compare(key, node.Item.Key) is not 0 and var order)
            node = order < 0 ? node.Left : node.Right;
        return node;
    }

    private Tree<Entry> FindHashed(Tree<Entry> node, TKey key, int hash)
    {
        while (node != null && node.Item.Hash != hash) node = hash < node.Item.Hash ? node.Left : node.Right;
        if (node == null || Equality.Equals(node.Item.Key, key)) return node;
        return FindHashed(node.Left, key, hash) ?? FindHashed(node.Right, key, hash);
    }

    private int IndexOf(TKey key, int hash)
    {
        int before = 0;
        for (Tree<Entry> node = Root; node != null;)
        {
            int order = Order?.Compare(key, node.Item.Key) ?? hash.CompareTo(node.Item.Hash);
            if (order == 0 && Order != null) return before + node.Left.Count;
            if (order <= 0) node = node.Left;
            else (before, node) = (before + node.Left.Count + 1, node.Right);
        }
        // Keys with one hash code lie together, oldest first.
        for (; Order == null && before < Count && Root.At(before) is var entry && entry.Hash == hash; before++)
            if (Equality.Equals(entry.Key, key)) return before;
        return ~before;
    }

    /// `owner` is the collection that has this map. If it is a builder, its contents are read as they are by then.
    public IEnumerable<KeyValuePair<TKey, TValue>> PairsOf(object owner)
    {
        for (Tree<Entry>.Cursor cursor = CursorOf(owner); cursor.MoveNext();) yield return cursor.Current.Pair;
    }

    /// For a view of the keys or values. As on .NET, a sorted builder may change while one is read.
    public IEnumerable<KeyValuePair<TKey, TValue>> ViewOf(object owner) => PairsOf(Order == null ? owner : null);

    public Tree<Entry>.Cursor CursorOf(object owner) =>
        owner is ITreeBuilder<Entry> builder ? new(builder.Root, builder) : new(Root);
}
