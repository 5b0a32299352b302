// FrozenDictionary<TKey, TValue>: a Dictionary that cannot change.
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;
using System.Runtime.InteropServices;

namespace System.Collections.Frozen;

public static class FrozenDictionary
{
    public static FrozenDictionary<TKey, TValue> Create<TKey, TValue>(params ReadOnlySpan<KeyValuePair<TKey, TValue>> source) => Create(null, source);

    public static FrozenDictionary<TKey, TValue> Create<TKey, TValue>(IEqualityComparer<TKey> comparer, params ReadOnlySpan<KeyValuePair<TKey, TValue>> source) =>
        source.ToArray().ToFrozenDictionary(comparer);

    public static FrozenDictionary<TKey, TValue> ToFrozenDictionary<TKey, TValue>(this IEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey> comparer = null)
    {
        var dictionary = new Dictionary<TKey, TValue>(comparer);
        foreach (var (key, value) in Iterator.Of(source)) dictionary[key] = value;
        return new(dictionary);
    }

    public static FrozenDictionary<TKey, TSource> ToFrozenDictionary<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> comparer = null) => new(source.ToDictionary(keySelector, comparer));

    public static FrozenDictionary<TKey, TElement> ToFrozenDictionary<TSource, TKey, TElement>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector, IEqualityComparer<TKey> comparer = null) => new(source.ToDictionary(keySelector, elementSelector, comparer));
}

public class FrozenDictionary<TKey, TValue> : IReadOnlyDictionaryMixin<TKey, TValue>
{
    private readonly Dictionary<TKey, TValue> _pairs;

    internal FrozenDictionary(Dictionary<TKey, TValue> pairs) => (_pairs, Keys, Values) = (pairs, pairs.Keys.ToImmutableArray(), pairs.Values.ToImmutableArray());

    public static FrozenDictionary<TKey, TValue> Empty => field ??= new(new());
    public IEqualityComparer<TKey> Comparer => _pairs.Comparer;
    public int Count => _pairs.Count;
    public ImmutableArray<TKey> Keys { get; }
    public ImmutableArray<TValue> Values { get; }
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => _pairs.Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => _pairs.Values;
    TValue IReadOnlyDictionary<TKey, TValue>.this[TKey key] => _pairs[key];

    public ref readonly TValue this[TKey key]
    {
        get
        {
            int index = _pairs.Find(key);
            if (index < 0) Throw.KeyAbsent(key);
            return ref _pairs._table.Entries[index].Value;
        }
    }

    public bool ContainsKey(TKey key) => _pairs.ContainsKey(key);
    public bool TryGetValue(TKey key, out TValue value) => _pairs.TryGetValue(key, out value);
    public ref readonly TValue GetValueRefOrNullRef(TKey key) => ref CollectionsMarshal.GetValueRefOrNullRef(_pairs, key);
    public void CopyTo(KeyValuePair<TKey, TValue>[] destination, int destinationIndex) => Sequence.CopyTo(this, destination, destinationIndex);
    public void CopyTo(Span<KeyValuePair<TKey, TValue>> destination) => _pairs.ToArray().CopyTo(destination);
    public AlternateLookup<TAlternateKey> GetAlternateLookup<TAlternateKey>() where TAlternateKey : allows ref struct => new(this);

    public bool TryGetAlternateLookup<TAlternateKey>(out AlternateLookup<TAlternateKey> lookup)
        where TAlternateKey : allows ref struct
    {
        lookup = _pairs.TryGetAlternateLookup<TAlternateKey>(out _) ? new(this) : default;
        return lookup.Dictionary != null;
    }

    public Enumerator GetEnumerator() => new(_pairs);
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => _pairs.GetEnumerator();

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private Dictionary<TKey, TValue>.Enumerator _pairs;

        internal Enumerator(Dictionary<TKey, TValue> pairs) => _pairs = pairs.GetEnumerator();

        public KeyValuePair<TKey, TValue> Current => _pairs.Current;
        object IEnumerator.Current => Current;

        public bool MoveNext() => _pairs.MoveNext();
        void IDisposable.Dispose() { }
        void IEnumerator.Reset() => Throw.NotSupported();
    }

    public readonly struct AlternateLookup<TAlternateKey> where TAlternateKey : allows ref struct
    {
        private readonly Dictionary<TKey, TValue>.AlternateLookup<TAlternateKey> _lookup;

        internal AlternateLookup(FrozenDictionary<TKey, TValue> dictionary) => (Dictionary, _lookup) = (dictionary, dictionary._pairs.GetAlternateLookup<TAlternateKey>());

        public FrozenDictionary<TKey, TValue> Dictionary { get; }
        public TValue this[TAlternateKey key] => _lookup[key];

        public bool ContainsKey(TAlternateKey key) => _lookup.ContainsKey(key);
        public bool TryGetValue(TAlternateKey key, out TValue value) => _lookup.TryGetValue(key, out value);
    }
}
