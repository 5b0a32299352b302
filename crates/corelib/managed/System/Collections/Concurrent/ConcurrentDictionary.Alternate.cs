// Looking keys up in another form, such as a span for a string.
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Collections.Concurrent;

public partial class ConcurrentDictionary<TKey, TValue>
{
    public AlternateLookup<TAlternateKey> GetAlternateLookup<TAlternateKey>() where TAlternateKey : allows ref struct =>
        TryGetAlternateLookup(out AlternateLookup<TAlternateKey> lookup)
            ? lookup
            : throw new InvalidOperationException(
                "The collection's comparer does not support the requested operation.");

    public bool TryGetAlternateLookup<TAlternateKey>(out AlternateLookup<TAlternateKey> lookup)
        where TAlternateKey : allows ref struct
    {
        object effective = HashesAsDotNet ? StringComparer.Ordinal : Comparer;
        var alternate = effective as IAlternateEqualityComparer<TAlternateKey, TKey>;
        lookup = alternate == null ? default : new(this, alternate);
        return alternate != null;
    }

    public readonly struct AlternateLookup<TAlternateKey> where TAlternateKey : allows ref struct
    {
        private readonly IAlternateEqualityComparer<TAlternateKey, TKey> comparer;

        internal AlternateLookup(
            ConcurrentDictionary<TKey, TValue> dictionary, IAlternateEqualityComparer<TAlternateKey, TKey> comparer)
        {
            Dictionary = dictionary;
            this.comparer = comparer;
        }

        public ConcurrentDictionary<TKey, TValue> Dictionary { get; }

        public TValue this[TAlternateKey key]
        {
            get => TryGetValue(key, out TValue value) ? value : throw new KeyNotFoundException();
            set => Dictionary[Find(key) is { } node ? node.Key : comparer.Create(key)] = value;
        }

        public bool ContainsKey(TAlternateKey key) => Find(key) != null;

        public bool TryAdd(TAlternateKey key, TValue value) =>
            !ContainsKey(key) && Dictionary.TryAdd(comparer.Create(key), value);

        public bool TryGetValue(TAlternateKey key, out TValue value) => ValueOf(Find(key), out value);
        public bool TryRemove(TAlternateKey key, out TValue value) => TryRemove(key, out _, out value);

        public bool TryGetValue(TAlternateKey key, out TKey actualKey, out TValue value)
        {
            Node node = Find(key);
            actualKey = node == null ? default : node.Key;
            return ValueOf(node, out value);
        }

        public bool TryRemove(TAlternateKey key, out TKey actualKey, out TValue value) =>
            TryGetValue(key, out actualKey, out value) && Dictionary.TryRemove(actualKey, out value);

        private Node Find(TAlternateKey key)
        {
            // The default comparer of strings takes no other form of key than a span.
            int hash = Dictionary.HashesAsDotNet
                ? StringBuckets.Hash(Unsafe.As<TAlternateKey, ReadOnlySpan<char>>(ref key))
                : comparer.GetHashCode(key);
            Node node = BucketOf(Dictionary.buckets, hash);
            while (node != null && (node.Hash != hash || !comparer.Equals(key, node.Key)))
                node = node.Next;
            return node;
        }
    }
}
