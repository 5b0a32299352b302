// Lists made to be derived from: every edit goes through a virtual method.
using System.Collections.Generic;

namespace System.Collections.ObjectModel;

public class Collection<T>(IList<T> list) : IListMixin<T>
{
    public Collection() : this(new List<T>()) { }

    protected IList<T> Items { get; } = list ?? throw new ArgumentNullException("list");
    public int Count => Items.Count;
    public T this[int index] { get => Items[index]; set => Writable.SetItem(Existing(index), value); }
    bool ICollection<T>.IsReadOnly => Items.IsReadOnly;
    private Collection<T> Writable => Items.IsReadOnly ? throw ReadOnlyCollection.Refusal() : this;

    public void Add(T item) => Writable.InsertItem(Count, item);
    public void Clear() => Writable.ClearItems();
    public void RemoveAt(int index) => Writable.RemoveItem(Existing(index));

    public void Insert(int index, T item)
    {
        if ((uint)index > (uint)Writable.Count) Throw.IndexMustBeLessOrEqual("index");
        InsertItem(index, item);
    }

    public bool Remove(T item)
    {
        int index = Writable.IndexOf(item);
        if (index >= 0) RemoveItem(index);
        return index >= 0;
    }

    public bool Contains(T item) => Items.Contains(item);
    public int IndexOf(T item) => Items.IndexOf(item);
    public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);
    public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();

    protected virtual void ClearItems() => Items.Clear();
    protected virtual void InsertItem(int index, T item) => Items.Insert(index, item);
    protected virtual void RemoveItem(int index) => Items.RemoveAt(index);
    protected virtual void SetItem(int index, T item) => Items[index] = item;

    private int Existing(int index)
    {
        if ((uint)index >= (uint)Count) Throw.IndexMustBeLess("index");
        return index;
    }
}

/// Until it has more items than its threshold it searches them, and so follows a key that changes by itself.
public abstract class KeyedCollection<TKey, TItem> : Collection<TItem>
{
    private readonly int _threshold;
    private Dictionary<TKey, TItem> _byKey;

    protected KeyedCollection() : this(null, 0) { }
    protected KeyedCollection(IEqualityComparer<TKey> comparer) : this(comparer, 0) { }

    protected KeyedCollection(IEqualityComparer<TKey> comparer, int dictionaryCreationThreshold)
    {
        if (dictionaryCreationThreshold < -1)
        {
            Throw.ArgumentOutOfRange(
                nameof(dictionaryCreationThreshold),
                "The specified threshold for creating dictionary is out of range.");
        }
        Comparer = comparer ?? EqualityComparer<TKey>.Default;
        _threshold = dictionaryCreationThreshold == -1 ? int.MaxValue : dictionaryCreationThreshold;
    }

    public IEqualityComparer<TKey> Comparer { get; }
    protected IDictionary<TKey, TItem> Dictionary => _byKey;

    public TItem this[TKey key]
    {
        get
        {
            if (!TryGetValue(key, out TItem item)) Throw.KeyAbsent(key);
            return item;
        }
    }

    public bool Contains(TKey key) => TryGetValue(key, out _);
    public bool Remove(TKey key) => TryGetValue(key, out TItem item) && Remove(item);

    public bool TryGetValue(TKey key, out TItem item)
    {
        Throw.IfNullKey(key);
        if (_byKey != null) return _byKey.TryGetValue(key, out item);
        int index =
            ((List<TItem>)Items).FindIndex(other => GetKeyForItem(other) is { } own && Comparer.Equals(key, own));
        item = index < 0 ? default : Items[index];
        return index >= 0;
    }

    protected abstract TKey GetKeyForItem(TItem item);

    protected void ChangeItemKey(TItem item, TKey newKey)
    {
        TKey oldKey = GetKeyForItem(item);
        bool isMember = _byKey != null && oldKey is not null
            ? _byKey.TryGetValue(oldKey, out TItem stored) && Natural.Equal(stored, item)
            : Items.Contains(item);
        if (!isMember) Throw.Argument("The specified item does not exist in this KeyedCollection.", nameof(item));
        Rekey(oldKey, newKey, item);
    }

    protected override void ClearItems()
    {
        base.ClearItems();
        _byKey?.Clear();
    }

    protected override void InsertItem(int index, TItem item)
    {
        AddKey(GetKeyForItem(item), item);
        base.InsertItem(index, item);
    }

    protected override void RemoveItem(int index)
    {
        if (GetKeyForItem(Items[index]) is { } key) _byKey?.Remove(key);
        base.RemoveItem(index);
    }

    protected override void SetItem(int index, TItem item)
    {
        Rekey(GetKeyForItem(Items[index]), GetKeyForItem(item), item);
        base.SetItem(index, item);
    }

    private void AddKey(TKey key, TItem item)
    {
        if (key is null) return;
        if (_byKey == null && Count >= _threshold)
        {
            _byKey = new(Comparer);
            foreach (TItem other in Items) AddKey(GetKeyForItem(other), other);
        }
        if (_byKey != null) _byKey.Add(key, item);
        else if (Contains(key)) Throw.KeyRepeated(key, nameof(key));
    }

    private void Rekey(TKey oldKey, TKey newKey, TItem item)
    {
        if (!Comparer.Equals(oldKey, newKey))
        {
            AddKey(newKey, item);
            if (oldKey is not null) _byKey?.Remove(oldKey);
        }
        else if (newKey is not null) _byKey?[newKey] = item;
    }
}
