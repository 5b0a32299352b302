// Dictionary<TKey, TValue>: the public face of a HashTable.
using System.Runtime.CompilerServices;

namespace System.Collections.Generic;

public partial class Dictionary<TKey, TValue> : IDictionaryMixin<TKey, TValue>
{
    internal HashTable<TKey, TValue> _table;

    public Dictionary() { }
    public Dictionary(int capacity) => _table.EnsureCapacity(capacity);
    public Dictionary(IEqualityComparer<TKey> comparer) => _table = new(comparer);
    public Dictionary(int capacity, IEqualityComparer<TKey> comparer) : this(comparer) => _table.EnsureCapacity(capacity);
    public Dictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }
    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    public Dictionary(IDictionary<TKey, TValue> dictionary, IEqualityComparer<TKey> comparer)
        : this((IEnumerable<KeyValuePair<TKey, TValue>>)dictionary ?? throw new ArgumentNullException("dictionary"), comparer) { }

    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer) : this(comparer)
    {
        if (collection == null) Throw.ArgumentNull("collection");
        if (collection is Dictionary<TKey, TValue> { Count: > 0 } other && other._table.Comparer == _table.Comparer)
        {
            _table.CopyCompacted(other._table, Primes.AtLeast(other.Count));
            return;
        }
        if (collection is ICollection<KeyValuePair<TKey, TValue>> sized) _table.EnsureCapacity(sized.Count);
        foreach (KeyValuePair<TKey, TValue> pair in collection) Add(pair.Key, pair.Value);
    }

    public int Count => _table.Count;
    public int Capacity => _table.Capacity;
    public IEqualityComparer<TKey> Comparer => _table.Comparer ?? EqualityComparer<TKey>.Default;
    public KeyCollection Keys => field ??= new KeyCollection(this);
    public ValueCollection Values => field ??= new ValueCollection(this);
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;

    public TValue this[TKey key]
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            int index = Find(key);
            if (index < 0) Throw.KeyAbsent(key);
            return _table.Entries[index].Value;
        }
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        set
        {
            if (key is null) Throw.ArgumentNull("key");
            _table.Slot(key) = value;
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal int Find(TKey key)
    {
        if (key is null) Throw.ArgumentNull("key");
        return _table.Find(key);
    }

    public bool ContainsKey(TKey key) => Find(key) >= 0;
    public bool ContainsValue(TValue value) => Sequence.IndexOf(Values, value) >= 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool TryGetValue(TKey key, out TValue value) => TryGetAt(Find(key), out value);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private bool TryGetAt(int index, out TValue value)
    {
        if (index >= 0)
        {
            value = _table.Entries[index].Value;
            return true;
        }
        value = default;
        return false;
    }

    public void Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value)) Throw.KeyRepeated(key);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool TryAdd(TKey key, TValue value)
    {
        if (key is null) Throw.ArgumentNull("key");
        int index = _table.FindOrAdd(key);
        if (index >= 0) return false;
        _table.Entries[~index].Value = value;
        return true;
    }

    public bool Remove(TKey key) => _table.RemoveAt(Find(key));

    public bool Remove(TKey key, out TValue value)
    {
        int index = Find(key);
        return TryGetAt(index, out value) && _table.RemoveAt(index);
    }

    public void Clear() => _table.Clear();
    public int EnsureCapacity(int capacity) => _table.EnsureCapacity(capacity);
    public void TrimExcess() => _table.Trim(Count);
    public void TrimExcess(int capacity) => _table.Trim(capacity);

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => new Enumerator(this);

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>, IDictionaryEnumerator
    {
        private readonly Dictionary<TKey, TValue> _owner;
        private HashCursor _cursor;
        private KeyValuePair<TKey, TValue> _current;

        internal Enumerator(Dictionary<TKey, TValue> owner) => (_owner, _cursor) = (owner, new(owner._table.Version));

        public KeyValuePair<TKey, TValue> Current => _current;
        object IEnumerator.Current => Throw.UnlessOnItem(_cursor.IsOnEntry, _current);
        DictionaryEntry IDictionaryEnumerator.Entry => new(_current.Key, _current.Value);
        object IDictionaryEnumerator.Key => _current.Key;
        object IDictionaryEnumerator.Value => _current.Value;

        public bool MoveNext()
        {
            int index = _cursor.Advance(in _owner._table);
            if (index < 0)
            {
                _current = default;
                return false;
            }
            ref var entry = ref _owner._table.Entries[index];
            _current = new(entry.Key, entry.Value);
            return true;
        }

        public void Dispose() { }
        void IEnumerator.Reset() => _cursor.Reset(_owner._table.Version);
    }
}
