// Dictionary<TKey, TValue>: its keys, its values, and lookup by another type of key.
namespace System.Collections.Generic;

public partial class Dictionary<TKey, TValue>
{
    public sealed class KeyCollection(Dictionary<TKey, TValue> dictionary) : IKeysMixin<TKey>
    {
        private readonly Dictionary<TKey, TValue> dictionary = Throw.IfNull(dictionary);

        public int Count => dictionary.Count;

        public bool Contains(TKey item) => dictionary.ContainsKey(item);
        public void CopyTo(TKey[] array, int index) => Sequence.CopyTo(this, array, index);
        public Enumerator GetEnumerator() => new(dictionary);
        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<TKey>
        {
            private readonly Dictionary<TKey, TValue> _owner;
            private HashCursor _cursor;

            internal Enumerator(Dictionary<TKey, TValue> owner) => (_owner, _cursor) = (owner, new(owner._table.Version));

            public TKey Current { get; private set; }
            object IEnumerator.Current => Throw.UnlessOnItem(_cursor.IsOnEntry, Current);

            public bool MoveNext()
            {
                int index = _cursor.Advance(in _owner._table);
                Current = index < 0 ? default : _owner._table.Entries[index].Key;
                return index >= 0;
            }

            public void Dispose() { }
            void IEnumerator.Reset() => _cursor.Reset(_owner._table.Version);
        }
    }

    public sealed class ValueCollection(Dictionary<TKey, TValue> dictionary) : IValuesMixin<TValue>
    {
        private readonly Dictionary<TKey, TValue> dictionary = Throw.IfNull(dictionary);

        public int Count => dictionary.Count;

        public void CopyTo(TValue[] array, int index) => Sequence.CopyTo(this, array, index);
        public Enumerator GetEnumerator() => new(dictionary);
        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<TValue>
        {
            private readonly Dictionary<TKey, TValue> _owner;
            private HashCursor _cursor;

            internal Enumerator(Dictionary<TKey, TValue> owner) => (_owner, _cursor) = (owner, new(owner._table.Version));

            public TValue Current { get; private set; }
            object IEnumerator.Current => Throw.UnlessOnItem(_cursor.IsOnEntry, Current);

            public bool MoveNext()
            {
                int index = _cursor.Advance(in _owner._table);
                Current = index < 0 ? default : _owner._table.Entries[index].Value;
                return index >= 0;
            }

            public void Dispose() { }
            void IEnumerator.Reset() => _cursor.Reset(_owner._table.Version);
        }
    }

    public AlternateLookup<TAlternateKey> GetAlternateLookup<TAlternateKey>() where TAlternateKey : allows ref struct =>
        TryGetAlternateLookup(out AlternateLookup<TAlternateKey> lookup) ? lookup : throw Throw.NoAlternateComparer();

    public bool TryGetAlternateLookup<TAlternateKey>(out AlternateLookup<TAlternateKey> lookup) where TAlternateKey : allows ref struct
    {
        lookup = Comparer is IAlternateEqualityComparer<TAlternateKey, TKey> comparer ? new(this, comparer) : default;
        return lookup.Dictionary != null;
    }

    public readonly struct AlternateLookup<TAlternateKey> where TAlternateKey : allows ref struct
    {
        private readonly IAlternateEqualityComparer<TAlternateKey, TKey> _comparer;

        internal AlternateLookup(Dictionary<TKey, TValue> dictionary, IAlternateEqualityComparer<TAlternateKey, TKey> comparer) =>
            (Dictionary, _comparer) = (dictionary, comparer);

        public Dictionary<TKey, TValue> Dictionary { get; }

        public TValue this[TAlternateKey key]
        {
            get => Dictionary[KeyOf(key)];
            set => Dictionary[KeyOf(key)] = value;
        }

        internal int Find(TAlternateKey key) => Dictionary._table.Find(key, _comparer);

        /// The stored key if there is one, so that only an absent key is allocated.
        internal TKey KeyOf(TAlternateKey key) => TryGetValue(key, out TKey stored, out _) ? stored : _comparer.Create(key);

        public bool ContainsKey(TAlternateKey key) => Find(key) >= 0;
        public bool TryAdd(TAlternateKey key, TValue value) => Dictionary.TryAdd(KeyOf(key), value);
        public bool TryGetValue(TAlternateKey key, out TValue value) => Dictionary.TryGetAt(Find(key), out value);
        public bool Remove(TAlternateKey key) => Dictionary._table.RemoveAt(Find(key));
        public bool Remove(TAlternateKey key, out TKey actualKey, out TValue value) => TryGetValue(key, out actualKey, out value) && Remove(key);

        public bool TryGetValue(TAlternateKey key, out TKey actualKey, out TValue value)
        {
            int index = Find(key);
            actualKey = index < 0 ? default : Dictionary._table.Entries[index].Key;
            return Dictionary.TryGetAt(index, out value);
        }
    }
}
