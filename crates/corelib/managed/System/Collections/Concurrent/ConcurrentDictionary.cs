// ConcurrentDictionary<TKey, TValue>. A guest has one thread, so this is a Dictionary that enumerates a snapshot.
using System.Collections.Generic;
using System.Linq;

namespace System.Collections.Concurrent;

public class ConcurrentDictionary<TKey, TValue>(IEqualityComparer<TKey> comparer) : IDictionaryMixin<TKey, TValue>
{
    private const int InitialBuckets = 37;

    private readonly Dictionary<TKey, TValue> _pairs = new(comparer);

    public ConcurrentDictionary() : this(comparer: null) { }
    public ConcurrentDictionary(int concurrencyLevel, int capacity) : this(concurrencyLevel, capacity, null) { }
    public ConcurrentDictionary(int concurrencyLevel, int capacity, IEqualityComparer<TKey> comparer) : this(comparer) => _pairs.EnsureCapacity(capacity);
    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }
    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer) : this(comparer) => _pairs = new(collection, comparer);
    public ConcurrentDictionary(int concurrencyLevel, IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer) : this(collection, comparer) { }

    public IEqualityComparer<TKey> Comparer => _pairs.Comparer;
    public int Count => _pairs.Count;
    public bool IsEmpty => Count == 0;
    public TValue this[TKey key] { get => _pairs[key]; set => _pairs[key] = value; }
    public ICollection<TKey> Keys => ToArray().Select(pair => pair.Key).ToList().AsReadOnly();
    public ICollection<TValue> Values => ToArray().Select(pair => pair.Value).ToList().AsReadOnly();
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;

    public bool ContainsKey(TKey key) => _pairs.ContainsKey(key);
    public bool TryGetValue(TKey key, out TValue value) => _pairs.TryGetValue(key, out value);
    public bool TryAdd(TKey key, TValue value) => _pairs.TryAdd(key, value);
    public bool TryRemove(TKey key, out TValue value) => _pairs.Remove(key, out value);
    public bool TryRemove(KeyValuePair<TKey, TValue> item) => ((ICollection<KeyValuePair<TKey, TValue>>)_pairs).Remove(item);
    public void Clear() => _pairs.Clear();
    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => _pairs.Add(key, value);
    bool IDictionary<TKey, TValue>.Remove(TKey key) => _pairs.Remove(key);

    public bool TryUpdate(TKey key, TValue newValue, TValue comparisonValue)
    {
        bool matches = TryGetValue(key, out TValue value) && Natural.Equal(value, comparisonValue);
        if (matches) this[key] = newValue;
        return matches;
    }

    public TValue GetOrAdd(TKey key, TValue value) => TryAdd(key, value) ? value : this[key];
    public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory) => TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key));
    public TValue GetOrAdd<TArg>(TKey key, Func<TKey, TArg, TValue> valueFactory, TArg factoryArgument) => GetOrAdd(key, _ => valueFactory(key, factoryArgument));

    public TValue AddOrUpdate(TKey key, TValue addValue, Func<TKey, TValue, TValue> updateValueFactory) =>
        this[key] = TryGetValue(key, out TValue old) ? updateValueFactory(key, old) : addValue;

    public TValue AddOrUpdate(TKey key, Func<TKey, TValue> addValueFactory, Func<TKey, TValue, TValue> updateValueFactory) =>
        this[key] = TryGetValue(key, out TValue old) ? updateValueFactory(key, old) : addValueFactory(key);

    public TValue AddOrUpdate<TArg>(TKey key, Func<TKey, TArg, TValue> addValueFactory, Func<TKey, TValue, TArg, TValue> updateValueFactory, TArg factoryArgument) =>
        this[key] = TryGetValue(key, out TValue old) ? updateValueFactory(key, old, factoryArgument) : addValueFactory(key, factoryArgument);

    /// By bucket, newest first, which for a small table is .NET's order.
    public KeyValuePair<TKey, TValue>[] ToArray()
    {
        uint buckets = (uint)Math.Max(InitialBuckets, _pairs.Capacity);
        return _pairs.Reverse().OrderBy(pair => (uint)Comparer.GetHashCode(pair.Key) % buckets).ToArray();
    }

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => ToArray().AsEnumerable().GetEnumerator();
}
