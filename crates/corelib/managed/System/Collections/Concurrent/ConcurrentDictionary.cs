// A hash table that any number of threads may use. It has .NET's buckets, so a small one enumerates in the same order.
//
// A search calls the program's comparer, so it cannot be atomic. It needs no lock, since a node that is removed keeps
// its link and a table that grows gets new nodes. A change counts itself in `version`, and is made, atomically, only if
// no other came between its search and itself.
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Runtime.CompilerServices;
using System.Threading;

namespace System.Collections.Concurrent;

public partial class ConcurrentDictionary<TKey, TValue> : IDictionaryMixin<TKey, TValue>
{
    private const int DefaultCapacity = 31;

    // Null for the default one.
    private readonly IEqualityComparer<TKey> comparer;
    private readonly int firstCapacity;
    private Node[] buckets;
    private int version;

    public ConcurrentDictionary() : this(comparer: null) { }
    public ConcurrentDictionary(IEqualityComparer<TKey> comparer) : this(-1, DefaultCapacity, comparer) { }
    public ConcurrentDictionary(int concurrencyLevel, int capacity) : this(concurrencyLevel, capacity, null) { }
    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
        : this(-1, collection, comparer) { }

    public ConcurrentDictionary(
        int concurrencyLevel, IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
        : this(concurrencyLevel, CapacityFor(collection), comparer)
    {
        foreach (KeyValuePair<TKey, TValue> pair in Throw.IfNull(collection))
        {
            if (!TryAdd(pair.Key, pair.Value))
                Throw.Argument("The source argument contains duplicate keys.");
        }
    }

    public ConcurrentDictionary(int concurrencyLevel, int capacity, IEqualityComparer<TKey> comparer)
    {
        if (concurrencyLevel is < -1 or 0)
            Throw.ArgumentOutOfRange(
                nameof(concurrencyLevel),
                "The concurrencyLevel argument must be positive, or -1 to indicate a default level.");
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        this.comparer = Natural.NullIfDefault(comparer);
        firstCapacity = Primes.AtLeast(Math.Max(capacity, concurrencyLevel));
        buckets = new Node[firstCapacity];
    }

    public IEqualityComparer<TKey> Comparer => comparer ?? EqualityComparer<TKey>.Default;
    public int Count { get; private set; }
    public bool IsEmpty => Count == 0;
    public ICollection<TKey> Keys => new ReadOnlyCollection<TKey>(Array.ConvertAll(ToArray(), pair => pair.Key));

    public ICollection<TValue> Values =>
        new ReadOnlyCollection<TValue>(Array.ConvertAll(ToArray(), pair => pair.Value));

    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;

    private bool HashesAsDotNet => typeof(TKey) == typeof(string) && comparer == null;

    public TValue this[TKey key]
    {
        get =>
            TryGetValue(key, out TValue value)
                ? value
                : throw new KeyNotFoundException($"The given key '{key}' was not present in the dictionary.");
        set
        {
            int hash = HashOf(key);
            while (!TryPut(Search(key, hash), key, value))
            {
            }
        }
    }

    public bool ContainsKey(TKey key) => Find(key, HashOf(key)) != null;
    public bool TryGetValue(TKey key, out TValue value) => ValueOf(Find(key, HashOf(key)), out value);

    public bool TryAdd(TKey key, TValue value)
    {
        int hash = HashOf(key);
        while (Search(key, hash) is { Node: null } place)
        {
            if (TryPut(place, key, value))
                return true;
        }
        return false;
    }

    public bool TryUpdate(TKey key, TValue newValue, TValue comparisonValue)
    {
        int hash = HashOf(key);
        while (Search(key, hash) is { Node: not null } place && Natural.Equal(place.Node.Value, comparisonValue))
        {
            if (TryPut(place, key, newValue))
                return true;
        }
        return false;
    }

    public bool TryRemove(TKey key, out TValue value)
    {
        int hash = HashOf(key);
        Place place;
        do
        {
            place = Search(key, hash);
        }
        while (place.Node != null && !TryUnlink(place));
        return ValueOf(place.Node, out value);
    }

    public bool TryRemove(KeyValuePair<TKey, TValue> item)
    {
        if (item.Key is null)
            throw new ArgumentNullException(nameof(item), "TKey is a reference type and item.Key is null.");
        int hash = HashOf(item.Key);
        while (Search(item.Key, hash) is { Node: not null } place && Natural.Equal(place.Node.Value, item.Value))
        {
            if (TryUnlink(place))
                return true;
        }
        return false;
    }

    public TValue GetOrAdd(TKey key, TValue value)
    {
        int hash = HashOf(key);
        while (true)
        {
            Place place = Search(key, hash);
            if (place.Node != null)
                return place.Node.Value;
            if (TryPut(place, key, value))
                return value;
        }
    }

    public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory)
    {
        ArgumentNullException.ThrowIfNull(valueFactory);
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key));
    }

    public TValue GetOrAdd<TArg>(TKey key, Func<TKey, TArg, TValue> valueFactory, TArg factoryArgument)
        where TArg : allows ref struct
    {
        ArgumentNullException.ThrowIfNull(valueFactory);
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key, factoryArgument));
    }

    public TValue AddOrUpdate(TKey key, TValue addValue, Func<TKey, TValue, TValue> updateValueFactory) =>
        AddOrUpdate(
            key, static (_, given) => given.Value, static (key, old, given) => given.Update(key, old),
            (Value: addValue, Update: Throw.IfNull(updateValueFactory)));

    public TValue AddOrUpdate(
        TKey key, Func<TKey, TValue> addValueFactory, Func<TKey, TValue, TValue> updateValueFactory) =>
        AddOrUpdate(
            key, static (key, given) => given.Add(key), static (key, old, given) => given.Update(key, old),
            (Add: Throw.IfNull(addValueFactory), Update: Throw.IfNull(updateValueFactory)));

    public TValue AddOrUpdate<TArg>(
        TKey key, Func<TKey, TArg, TValue> addValueFactory, Func<TKey, TValue, TArg, TValue> updateValueFactory,
        TArg factoryArgument)
        where TArg : allows ref struct
    {
        int hash = HashOf(key);
        ArgumentNullException.ThrowIfNull(addValueFactory);
        ArgumentNullException.ThrowIfNull(updateValueFactory);
        while (true)
        {
            Place place = Search(key, hash);
            bool exists = ValueOf(place.Node, out TValue old);
            TValue value = exists
                ? updateValueFactory(key, old, factoryArgument)
                : addValueFactory(key, factoryArgument);
            // A change to some other key is no reason to call the factory again.
            if (TryPut(place, key, value) || (exists ? TryUpdate(key, value, old) : TryAdd(key, value)))
                return value;
        }
    }

    public void Clear()
    {
        using var section = Atomic.Enter();
        buckets = new Node[firstCapacity];
        Count = 0;
        version++;
    }

    public KeyValuePair<TKey, TValue>[] ToArray()
    {
        using var section = Atomic.Enter();
        return Snapshot.ToArray(GetEnumerator());
    }

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => new Enumerator(this);

    void IDictionary<TKey, TValue>.Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value))
            Throw.Argument("The key already existed in the dictionary.");
    }

    bool IDictionary<TKey, TValue>.Remove(TKey key) => TryRemove(key, out _);
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) => TryRemove(item);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index) =>
        Snapshot.CopyTo(ToArray(), array, index);

    private static int CapacityFor(IEnumerable<KeyValuePair<TKey, TValue>> collection) =>
        Math.Max(DefaultCapacity, (collection as IReadOnlyCollection<KeyValuePair<TKey, TValue>>)?.Count ?? 0);

    private static ref Node BucketOf(Node[] table, int hash) => ref table[(uint)hash % (uint)table.Length];

    private static bool ValueOf(Node node, out TValue value)
    {
        value = node == null ? default : node.Value;
        return node != null;
    }

    private int HashOf(TKey key)
    {
        if (key is null)
            Throw.ArgumentNull(nameof(key));
        return HashesAsDotNet ? StringBuckets.Hash((string)(object)key) : Natural.Hash(key, comparer);
    }

    private Node Find(TKey key, int hash)
    {
        Node node = BucketOf(buckets, hash);
        while (node != null && (node.Hash != hash || !Natural.Equal(node.Key, key, comparer)))
            node = node.Next;
        return node;
    }

    private Place Search(TKey key, int hash) => new(version, hash, Find(key, hash));

    private bool TryPut(Place place, TKey key, TValue value)
    {
        using var section = Atomic.Enter();
        if (place.Version != version)
            return false;
        version++;
        if (place.Node != null)
        {
            place.Node.Value = value;
            return true;
        }
        Link(buckets, key, value, place.Hash);
        if (++Count > buckets.Length)
            Grow();
        return true;
    }

    private bool TryUnlink(Place place)
    {
        using var section = Atomic.Enter();
        if (place.Version != version)
            return false;
        version++;
        ref Node link = ref BucketOf(buckets, place.Hash);
        while (link != place.Node)
            link = ref link.Next;
        link = link.Next;
        Count--;
        return true;
    }

    private static void Link(Node[] table, TKey key, TValue value, int hash)
    {
        ref Node bucket = ref BucketOf(table, hash);
        bucket = new Node { Key = key, Value = value, Hash = hash, Next = bucket };
    }

    private void Grow()
    {
        var grown = new Node[Primes.AtLeast(checked(2 * buckets.Length))];
        foreach (Node first in buckets)
        {
            for (Node node = first; node != null; node = node.Next)
                Link(grown, node.Key, node.Value, node.Hash);
        }
        buckets = grown;
    }

    /// <summary>What a search found, and the version that it started from.</summary>
    private readonly struct Place(int version, int hash, Node node)
    {
        public readonly int Version = version;
        public readonly int Hash = hash;
        public readonly Node Node = node;
    }

    private sealed class Node
    {
        public TKey Key;
        public TValue Value;
        public int Hash;
        public Node Next;
    }

    private sealed class Enumerator(
        ConcurrentDictionary<TKey, TValue> dictionary) : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private Node[] table;
        private Node next;
        private int nextBucket;

        public KeyValuePair<TKey, TValue> Current { get; private set; }

        object IEnumerator.Current => Current;

        public bool MoveNext()
        {
            table ??= dictionary.buckets;
            while (next == null && nextBucket < table.Length)
                next = table[nextBucket++];
            if (next == null)
                return false;
            Current = new(next.Key, next.Value);
            next = next.Next;
            return true;
        }

        public void Reset()
        {
            table = null;
            next = null;
            nextBucket = 0;
        }

        public void Dispose() { }
    }
}

/// <summary>.NET's hash for string keys. Unlike <c>GetHashCode</c>, it is the same on every run.</summary>
internal static class StringBuckets
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Hash(ReadOnlySpan<char> text);
}
