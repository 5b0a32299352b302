// SortedDictionary<TKey, TValue>: the public face of a SearchTree.
namespace System.Collections.Generic;

public class SortedDictionary<TKey, TValue>(IComparer<TKey> comparer) : IDictionaryMixin<TKey, TValue>
{
    private readonly SearchTree<TKey, TValue> _tree = new(comparer);

    public SortedDictionary() : this((IComparer<TKey>)null) { }
    public SortedDictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public SortedDictionary(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer) : this(comparer)
    {
        ArgumentNullException.ThrowIfNull(dictionary);
        foreach (var (key, value) in dictionary) Add(key, value);
    }

    public int Count => _tree.Count;
    public IComparer<TKey> Comparer => _tree.Comparer;
    public KeyCollection Keys => field ??= new(this);
    public ValueCollection Values => field ??= new(this);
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
        set => _tree.FindOrAdd(Throw.IfNullKey(key), out _).Value = value;
    }

    public void Add(TKey key, TValue value)
    {
        var node = _tree.FindOrAdd(Throw.IfNullKey(key), out bool added);
        if (!added) Throw.KeyRepeated(KeyValuePair.Create(key, value));
        node.Value = value;
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        var node = _tree.Find(Throw.IfNullKey(key));
        value = node == null ? default : node.Value;
        return node != null;
    }

    public bool ContainsKey(TKey key) => _tree.Find(Throw.IfNullKey(key)) != null;
    public bool ContainsValue(TValue value) => Sequence.IndexOf(Values, value) >= 0;
    public bool Remove(TKey key) => _tree.Remove(_tree.Find(Throw.IfNullKey(key)));
    public void Clear() => _tree.Clear();
    public void CopyTo(KeyValuePair<TKey, TValue>[] array, int index) => Sequence.CopyTo(this, array, index);

    public Enumerator GetEnumerator() => new(_tree);
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>, IDictionaryEnumerator
    {
        private SearchTree<TKey, TValue>.Cursor _cursor;

        internal Enumerator(SearchTree<TKey, TValue> tree) => _cursor = new(tree);

        public KeyValuePair<TKey, TValue> Current => new(_cursor.Key, _cursor.Value);
        object IEnumerator.Current => Throw.UnlessOnItem(_cursor.IsOnEntry, Current);
        DictionaryEntry IDictionaryEnumerator.Entry => new(_cursor.Key, _cursor.Value);
        object IDictionaryEnumerator.Key => _cursor.Key;
        object IDictionaryEnumerator.Value => _cursor.Value;

        public bool MoveNext() => _cursor.MoveNext();
        public void Dispose() { }
        void IEnumerator.Reset() => _cursor.Reset();
    }

    public sealed class KeyCollection(SortedDictionary<TKey, TValue> dictionary) : IKeysMixin<TKey>
    {
        public int Count => dictionary.Count;

        public bool Contains(TKey item) => dictionary.ContainsKey(item);
        public void CopyTo(TKey[] array, int index) => Sequence.CopyTo(this, array, index);
        public Enumerator GetEnumerator() => new(dictionary._tree);
        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<TKey>
        {
            private SearchTree<TKey, TValue>.Cursor _cursor;

            internal Enumerator(SearchTree<TKey, TValue> tree) => _cursor = new(tree);

            public TKey Current => _cursor.Key;
            object IEnumerator.Current => Throw.UnlessOnItem(_cursor.IsOnEntry, Current);

            public bool MoveNext() => _cursor.MoveNext();
            public void Dispose() { }
            void IEnumerator.Reset() => _cursor.Reset();
        }
    }

    public sealed class ValueCollection(SortedDictionary<TKey, TValue> dictionary) : IValuesMixin<TValue>
    {
        public int Count => dictionary.Count;

        public void CopyTo(TValue[] array, int index) => Sequence.CopyTo(this, array, index);
        public Enumerator GetEnumerator() => new(dictionary._tree);
        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<TValue>
        {
            private SearchTree<TKey, TValue>.Cursor _cursor;

            internal Enumerator(SearchTree<TKey, TValue> tree) => _cursor = new(tree);

            public TValue Current => _cursor.Value;
            object IEnumerator.Current => Throw.UnlessOnItem(_cursor.IsOnEntry, Current);

            public bool MoveNext() => _cursor.MoveNext();
            public void Dispose() { }
            void IEnumerator.Reset() => _cursor.Reset();
        }
    }
}
