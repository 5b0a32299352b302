// SortedList<TKey, TValue>: a sorted list of keys, and a list of their values.
namespace System.Collections.Generic;

public class SortedList<TKey, TValue> : IDictionaryMixin<TKey, TValue>
{
    private readonly List<TKey> _keys;
    private readonly List<TValue> _values;

    public SortedList() : this(0, null) { }
    public SortedList(int capacity) : this(capacity, null) { }
    public SortedList(IComparer<TKey> comparer) : this(0, comparer) { }
    public SortedList(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public SortedList(int capacity, IComparer<TKey> comparer)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        (_keys, _values, Comparer) = (new(capacity), new(capacity), comparer ?? Comparer<TKey>.Default);
    }

    public SortedList(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer) : this(dictionary?.Count ?? 0, comparer)
    {
        foreach (var (key, value) in new SortedDictionary<TKey, TValue>(dictionary, comparer)) Add(key, value);
    }

    public int Count => _keys.Count;
    public int Capacity { get => _keys.Capacity; set => _keys.Capacity = _values.Capacity = value; }
    public IComparer<TKey> Comparer { get; }
    public IList<TKey> Keys => field ??= new Column<TKey>(this, _keys, IndexOfKey);
    public IList<TValue> Values => field ??= new Column<TValue>(this, _values, IndexOfValue);
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;

    public TValue this[TKey key]
    {
        get
        {
            if (!TryGetValue(key, out TValue value)) Throw.KeyAbsent(key);
            return value;
        }
        set
        {
            int index = Search(key);
            if (index >= 0) _values[index] = value;
            else Insert(~index, key, value);
        }
    }

    public void Add(TKey key, TValue value)
    {
        int index = Search(key);
        if (index >= 0) Throw.KeyRepeated(key, nameof(key));
        Insert(~index, key, value);
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        int index = Search(key);
        value = index < 0 ? default : _values[index];
        return index >= 0;
    }

    public bool ContainsKey(TKey key) => Search(key) >= 0;
    public bool ContainsValue(TValue value) => _values.Contains(value);
    public int IndexOfKey(TKey key) => Math.Max(Search(key), -1);
    public int IndexOfValue(TValue value) => _values.IndexOf(value);
    public TKey GetKeyAtIndex(int index) => _keys[Existing(index)];
    public TValue GetValueAtIndex(int index) => _values[Existing(index)];
    public void SetValueAtIndex(int index, TValue value) => _values[Existing(index)] = value;

    public bool Remove(TKey key)
    {
        int index = Search(key);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        _keys.RemoveAt(Existing(index));
        _values.RemoveAt(index);
    }

    public void Clear()
    {
        _keys.Clear();
        _values.Clear();
    }

    public void TrimExcess()
    {
        if (Sequence.IsWorthTrimming(Count, Capacity)) Capacity = Count;
    }

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() =>
        Enumerate(index => KeyValuePair.Create(_keys[index], _values[index]));

    // Every edit changes the version of the values.
    private IndexEnumerator<T> Enumerate<T>(Func<int, T> itemAt) => new(Count, itemAt, () => _values._version);

    private int Search(TKey key) => Sorting.Search(_keys._items, 0, Count, Throw.IfNullKey(key), Natural.NullIfDefault(Comparer));

    private void Insert(int index, TKey key, TValue value)
    {
        _keys.Insert(index, key);
        _values.Insert(index, value);
    }

    private int Existing(int index)
    {
        if ((uint)index >= (uint)Count) Throw.IndexOutside(index);
        return index;
    }

    private sealed class Column<T>(SortedList<TKey, TValue> owner, List<T> items, Func<T, int> indexOf) : IReadOnlyListMixin<T>
    {
        public int Count => items.Count;
        public T this[int index] => items[owner.Existing(index)];

        public bool Contains(T item) => indexOf(item) >= 0;
        public int IndexOf(T item) => indexOf(item);
        public void CopyTo(T[] array, int arrayIndex) => items.CopyTo(array, arrayIndex);
        public IEnumerator<T> GetEnumerator() => owner.Enumerate(index => items[index]);

        Exception IReadOnlyMixin<T>.Refusal() => new NotSupportedException(
            "This operation is not supported on SortedList nested types because they require modifying the original "
            + "SortedList.");
    }
}
