// What the hashed and the sorted immutable dictionaries share, and what their builders share.
using System.Collections.Generic;
using System.Linq;

namespace System.Collections.Immutable;

internal static class Pairs
{
    public static IEnumerable<KeyValuePair<TKey, TValue>> Of<TSource, TKey, TValue>(
        IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector)
    {
        ArgumentNullException.ThrowIfNull(source);
        ArgumentNullException.ThrowIfNull(keySelector);
        ArgumentNullException.ThrowIfNull(elementSelector);
        return source.Select(item => KeyValuePair.Create(keySelector(item), elementSelector(item)));
    }
}

public abstract class PersistentDictionary<TKey, TValue> : IEnumerable<KeyValuePair<TKey, TValue>>
{
    internal PersistentMap<TKey, TValue> _map;

    internal PersistentDictionary(PersistentMap<TKey, TValue> map, IEqualityComparer<TValue> valueComparer) =>
        (_map, ValueComparer) = (map, valueComparer ?? EqualityComparer<TValue>.Default);

    public int Count => _map.Count;
    public bool IsEmpty => Count == 0;
    public IEqualityComparer<TValue> ValueComparer { get; set; }
    public IEnumerable<TKey> Keys => _map.ViewOf(this).Select(pair => pair.Key);
    public IEnumerable<TValue> Values => _map.ViewOf(this).Select(pair => pair.Value);
    public TValue this[TKey key] => ValueRef(key);

    public ref readonly TValue ValueRef(TKey key)
    {
        int index = _map.IndexOf(Throw.IfNullKey(key));
        if (index < 0) Throw.KeyAbsent(key);
        return ref _map.Root.At(index).Value;
    }

    public bool Contains(KeyValuePair<TKey, TValue> pair) => TryGetValue(pair.Key, out TValue value) && ValueComparer.Equals(value, pair.Value);
    public bool ContainsKey(TKey key) => _map.TryFind(Throw.IfNullKey(key), out _);
    public bool ContainsValue(TValue value) => Values.Contains(value, ValueComparer);

    public bool TryGetValue(TKey key, out TValue value)
    {
        bool found = _map.TryFind(Throw.IfNullKey(key), out var entry);
        value = entry.Value;
        return found;
    }

    public bool TryGetKey(TKey equalKey, out TKey actualKey)
    {
        bool found = _map.TryFind(Throw.IfNullKey(equalKey), out var entry);
        actualKey = found ? entry.Key : equalKey;
        return found;
    }

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
        _map.PairsOf(this).GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => _map.PairsOf(this).GetEnumerator();

    /// Adding a pair that is already there is no error.
    internal PersistentMap<TKey, TValue> Added(PersistentMap<TKey, TValue> map, KeyValuePair<TKey, TValue> pair)
    {
        PersistentMap<TKey, TValue> added = map.With(Throw.IfNullKey(pair.Key), pair.Value, overwrite: false);
        if (added.Root == map.Root && map.TryFind(pair.Key, out var entry) && !ValueComparer.Equals(entry.Value, pair.Value))
            Throw.Argument($"An element with the same key but a different value already exists. Key: '{pair.Key}'");
        return added;
    }

    internal PersistentMap<TKey, TValue> Assigned(PersistentMap<TKey, TValue> map, KeyValuePair<TKey, TValue> pair) =>
        map.TryFind(Throw.IfNullKey(pair.Key), out var entry) && ValueComparer.Equals(entry.Value, pair.Value) ? map : map.With(pair.Key, pair.Value, overwrite: true);
}

public abstract class ImmutableDictionaryBase<TKey, TValue> : PersistentDictionary<TKey, TValue>, IImmutableDictionary<TKey, TValue>, IReadOnlyDictionaryMixin<TKey, TValue>
{
    internal ImmutableDictionaryBase(PersistentMap<TKey, TValue> map, IEqualityComparer<TValue> valueComparer) : base(map, valueComparer) { }

    internal IImmutableDictionary<TKey, TValue> Edits => this;

    /// The static empty dictionary of this kind. Programs test for it by reference.
    private protected abstract ImmutableDictionaryBase<TKey, TValue> SharedEmpty { get; }

    private protected bool HasComparers(PersistentMap<TKey, TValue> map, IEqualityComparer<TValue> valueComparer) =>
        map.Order == _map.Order && map.Equality == _map.Equality
        && (valueComparer ?? EqualityComparer<TValue>.Default) == ValueComparer;

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys.ToArray();
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values.ToArray();

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Add(TKey key, TValue value) => With(Added(_map, new(key, value)));

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.AddRange(
        IEnumerable<KeyValuePair<TKey, TValue>> pairs) =>
        With(Throw.IfNull(pairs).Aggregate(_map, Added));

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Clear() => With(_map.Cleared);
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Remove(TKey key) => With(_map.Without(Throw.IfNullKey(key)));

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.RemoveRange(IEnumerable<TKey> keys) =>
        With(_map.WithoutKeys(Throw.IfNull(keys)));

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.SetItem(TKey key, TValue value) => With(Assigned(_map, new(key, value)));

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.SetItems(
        IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        With(Throw.IfNull(items).Aggregate(_map, Assigned));

    /// An edit that changes nothing gives back the same dictionary.
    private ImmutableDictionaryBase<TKey, TValue> With(PersistentMap<TKey, TValue> map)
    {
        if (map.Root == _map.Root) return this;
        if (map.Root == null && SharedEmpty.HasComparers(map, ValueComparer)) return SharedEmpty;
        var copy = (ImmutableDictionaryBase<TKey, TValue>)MemberwiseClone();
        copy._map = map;
        return copy;
    }
}

public abstract class DictionaryBuilder<TKey, TValue>
    : PersistentDictionary<TKey, TValue>, IDictionaryMixin<TKey, TValue>,
    ITreeBuilder<PersistentMap<TKey, TValue>.Entry>
{
    internal DictionaryBuilder(PersistentMap<TKey, TValue> map, IEqualityComparer<TValue> valueComparer) : base(map, valueComparer) { }

    public new TValue this[TKey key] { get => ValueRef(key); set => _map = Assigned(_map, new(key, value)); }
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys.ToArray();
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values.ToArray();
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
    Tree<PersistentMap<TKey, TValue>.Entry> ITreeBuilder<PersistentMap<TKey, TValue>.Entry>.Root => _map.Root;

    public void Add(TKey key, TValue value) => Add(new(key, value));
    public void Add(KeyValuePair<TKey, TValue> item) => _map = Added(_map, item);

    public void AddRange(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        _map = Throw.IfNull(items).Aggregate(_map, Added);

    public void Clear() => _map = _map.Cleared;
    public bool Remove(TKey key) => Count != (_map = _map.Without(Throw.IfNullKey(key))).Count;
    public bool Remove(KeyValuePair<TKey, TValue> item) => Contains(item) && Remove(item.Key);
    public void RemoveRange(IEnumerable<TKey> keys) => _map = _map.WithoutKeys(Throw.IfNull(keys));
    public TValue GetValueOrDefault(TKey key) => GetValueOrDefault(key, default);
    public TValue GetValueOrDefault(TKey key, TValue defaultValue) => TryGetValue(key, out TValue value) ? value : defaultValue;
}
