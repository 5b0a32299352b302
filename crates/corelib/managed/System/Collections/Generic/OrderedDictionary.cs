// OrderedDictionary<TKey, TValue>: a list of pairs, and a dictionary of their positions.
using System.Linq;

namespace System.Collections.Generic;

public class OrderedDictionary<TKey, TValue>(int capacity, IEqualityComparer<TKey> comparer) : IDictionaryMixin<TKey, TValue>, IListMixin<KeyValuePair<TKey, TValue>>
{
    private readonly List<KeyValuePair<TKey, TValue>> _pairs = new(capacity);
    private readonly Dictionary<TKey, int> _positions = new(capacity, comparer);

    public OrderedDictionary() : this(0, null) { }
    public OrderedDictionary(int capacity) : this(capacity, null) { }
    public OrderedDictionary(IEqualityComparer<TKey> comparer) : this(0, comparer) { }
    public OrderedDictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public OrderedDictionary(IDictionary<TKey, TValue> dictionary, IEqualityComparer<TKey> comparer)
        : this(Throw.IfNull(dictionary).AsEnumerable(), comparer) { }

    public OrderedDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    public OrderedDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer) : this(0, comparer)
    {
        foreach (var (key, value) in Iterator.Of(collection, "collection")) Add(key, value);
    }

    public int Count => _pairs.Count;
    public int Capacity => _positions.Capacity;
    public IEqualityComparer<TKey> Comparer => _positions.Comparer;
    public KeyCollection Keys => field ??= new(this);
    public ValueCollection Values => field ??= new(this);
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
    KeyValuePair<TKey, TValue> IReadOnlyList<KeyValuePair<TKey, TValue>>.this[int index] => GetAt(index);
    KeyValuePair<TKey, TValue> IList<KeyValuePair<TKey, TValue>>.this[int index] { get => GetAt(index); set => SetAt(index, value.Key, value.Value); }

    public TValue this[TKey key]
    {
        get => _pairs[_positions[key]].Value;
        set
        {
            if (!TryAdd(key, value, out int index)) SetAt(index, value);
        }
    }

    public bool ContainsKey(TKey key) => _positions.ContainsKey(key);
    public bool ContainsValue(TValue value) => Sequence.IndexOf(Values, value) >= 0;
    public int IndexOf(TKey key) => _positions.GetValueOrDefault(key, -1);
    int IList<KeyValuePair<TKey, TValue>>.IndexOf(KeyValuePair<TKey, TValue> item) => TryGetValue(item.Key, out TValue value, out int index) && Natural.Equal(value, item.Value) ? index : -1;
    public KeyValuePair<TKey, TValue> GetAt(int index) => _pairs[index];
    public bool TryGetValue(TKey key, out TValue value) => TryGetValue(key, out value, out _);

    public bool TryGetValue(TKey key, out TValue value, out int index)
    {
        index = IndexOf(key);
        value = index < 0 ? default : _pairs[index].Value;
        return index >= 0;
    }

    public void Add(TKey key, TValue value) => Insert(Count, key, value);
    public bool TryAdd(TKey key, TValue value) => TryAdd(key, value, out _);

    public bool TryAdd(TKey key, TValue value, out int index)
    {
        if (_positions.TryGetValue(key, out index)) return false;
        Insert(index = Count, key, value);
        return true;
    }

    void IList<KeyValuePair<TKey, TValue>>.Insert(int index, KeyValuePair<TKey, TValue> item) => Insert(index, item.Key, item.Value);

    public void Insert(int index, TKey key, TValue value)
    {
        if ((uint)index > (uint)Count) Throw.ArgumentOutOfRange("index");
        AddPosition(key, index);
        _pairs.Insert(index, new(key, value));
        Renumber(index + 1);
    }

    /// Replacing a value leaves enumerators valid.
    public void SetAt(int index, TValue value) => _pairs._items[index] = new(_pairs[index].Key, value);

    public void SetAt(int index, TKey key, TValue value)
    {
        if (_pairs[index].Key is var old && IndexOf(key) != index)
        {
            AddPosition(key, index);
            _positions.Remove(old);
        }
        _pairs[index] = new(key, value);
    }

    public bool Remove(TKey key) => Remove(key, out _);

    public bool Remove(TKey key, out TValue value)
    {
        if (TryGetValue(key, out value, out int index)) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        _positions.Remove(_pairs[index].Key);
        _pairs.RemoveAt(index);
        Renumber(index);
    }

    public void Clear()
    {
        _pairs.Clear();
        _positions.Clear();
    }

    public int EnsureCapacity(int capacity) => _positions.EnsureCapacity(capacity);
    public void TrimExcess() => TrimExcess(Count);
    public void TrimExcess(int capacity) => _positions.TrimExcess(capacity);

    private void Renumber(int index)
    {
        for (; index < Count; index++) _positions[_pairs[index].Key] = index;
    }

    private void AddPosition(TKey key, int index)
    {
        if (!_positions.TryAdd(key, index)) Throw.KeyRepeated(key, nameof(key));
    }

    public Enumerator GetEnumerator() => new(_pairs);
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>, IDictionaryEnumerator
    {
        private readonly IEnumerator<KeyValuePair<TKey, TValue>> _pairs;

        internal Enumerator(IEnumerable<KeyValuePair<TKey, TValue>> pairs) => _pairs = pairs.GetEnumerator();

        public KeyValuePair<TKey, TValue> Current => _pairs.Current;
        object IEnumerator.Current => Current;
        DictionaryEntry IDictionaryEnumerator.Entry => new(Current.Key, Current.Value);
        object IDictionaryEnumerator.Key => Current.Key;
        object IDictionaryEnumerator.Value => Current.Value;

        public bool MoveNext() => _pairs.MoveNext();
        public void Dispose() { }
        void IEnumerator.Reset() => _pairs.Reset();
    }

    public sealed class KeyCollection : IReadOnlyListMixin<TKey>
    {
        private readonly OrderedDictionary<TKey, TValue> _owner;

        internal KeyCollection(OrderedDictionary<TKey, TValue> owner) => _owner = owner;

        public int Count => _owner.Count;
        TKey IReadOnlyList<TKey>.this[int index] => _owner.GetAt(index).Key;

        public bool Contains(TKey item) => _owner.ContainsKey(item);
        int IList<TKey>.IndexOf(TKey item) => _owner.IndexOf(item);
        public void CopyTo(TKey[] array, int arrayIndex) => Sequence.CopyTo(this, array, arrayIndex);
        public Enumerator GetEnumerator() => new(_owner);
        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<TKey>
        {
            private readonly IEnumerator<KeyValuePair<TKey, TValue>> _pairs;

            internal Enumerator(OrderedDictionary<TKey, TValue> owner) => _pairs = owner._pairs.GetEnumerator();

            public TKey Current => _pairs.Current.Key;
            object IEnumerator.Current => Current;

            public bool MoveNext() => _pairs.MoveNext();
            public void Dispose() { }
            void IEnumerator.Reset() => _pairs.Reset();
        }
    }

    public sealed class ValueCollection : IReadOnlyListMixin<TValue>
    {
        private readonly OrderedDictionary<TKey, TValue> _owner;

        internal ValueCollection(OrderedDictionary<TKey, TValue> owner) => _owner = owner;

        public int Count => _owner.Count;
        TValue IReadOnlyList<TValue>.this[int index] => _owner.GetAt(index).Value;

        public bool Contains(TValue item) => _owner.ContainsValue(item);
        int IList<TValue>.IndexOf(TValue item) => Sequence.IndexOf(this, item);
        public void CopyTo(TValue[] array, int arrayIndex) => Sequence.CopyTo(this, array, arrayIndex);
        public Enumerator GetEnumerator() => new(_owner);
        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<TValue>
        {
            private readonly IEnumerator<KeyValuePair<TKey, TValue>> _pairs;

            internal Enumerator(OrderedDictionary<TKey, TValue> owner) => _pairs = owner._pairs.GetEnumerator();

            public TValue Current => _pairs.Current.Value;
            object IEnumerator.Current => Current;

            public bool MoveNext() => _pairs.MoveNext();
            public void Dispose() { }
            void IEnumerator.Reset() => _pairs.Reset();
        }
    }
}
