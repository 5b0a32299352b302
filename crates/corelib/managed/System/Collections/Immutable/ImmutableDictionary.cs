// ImmutableDictionary<TKey, TValue>: a PersistentMap ordered by hash code.
using System.Collections.Generic;
using System.Linq;

namespace System.Collections.Immutable;

public static class ImmutableDictionary
{
    public static ImmutableDictionary<TKey, TValue> Create<TKey, TValue>() => ImmutableDictionary<TKey, TValue>.Empty;
    public static ImmutableDictionary<TKey, TValue> Create<TKey, TValue>(IEqualityComparer<TKey> keyComparer) => Create<TKey, TValue>(keyComparer, null);
    public static ImmutableDictionary<TKey, TValue> CreateRange<TKey, TValue>(IEnumerable<KeyValuePair<TKey, TValue>> items) => CreateRange(null, null, items);
    public static ImmutableDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>() => Create<TKey, TValue>().ToBuilder();
    public static ImmutableDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>(IEqualityComparer<TKey> keyComparer) => Create<TKey, TValue>(keyComparer).ToBuilder();

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TKey, TValue>(
        this ImmutableDictionary<TKey, TValue>.Builder builder) =>
        Throw.IfNull(builder).ToImmutable();

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TKey, TValue>(this IEnumerable<KeyValuePair<TKey, TValue>> source) => CreateRange(source);

    public static ImmutableDictionary<TKey, TValue> Create<TKey, TValue>(IEqualityComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer) =>
        Create<TKey, TValue>().WithComparers(keyComparer, valueComparer);

    public static ImmutableDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>(IEqualityComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer) =>
        Create(keyComparer, valueComparer).ToBuilder();

    public static ImmutableDictionary<TKey, TValue> CreateRange<TKey, TValue>(IEqualityComparer<TKey> keyComparer, IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        CreateRange(keyComparer, null, items);

    public static ImmutableDictionary<TKey, TValue> CreateRange<TKey, TValue>(IEqualityComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer,
        IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        (items as ImmutableDictionary<TKey, TValue>)?.WithComparers(keyComparer, valueComparer)
        ?? Create(keyComparer, valueComparer).AddRange(Throw.IfNull(items));

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TKey, TValue>(this IEnumerable<KeyValuePair<TKey, TValue>> source,
        IEqualityComparer<TKey> keyComparer) => CreateRange(keyComparer, source);

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TKey, TValue>(this IEnumerable<KeyValuePair<TKey, TValue>> source,
        IEqualityComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer) => CreateRange(keyComparer, valueComparer, source);

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TSource, TKey, TValue>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TSource, TValue> elementSelector) => source.ToImmutableDictionary(keySelector, elementSelector, null, null);

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TSource, TKey, TValue>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TSource, TValue> elementSelector, IEqualityComparer<TKey> keyComparer) => source.ToImmutableDictionary(keySelector, elementSelector, keyComparer, null);

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TSource, TKey, TValue>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TSource, TValue> elementSelector, IEqualityComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer) =>
        CreateRange(keyComparer, valueComparer, Pairs.Of(source, keySelector, elementSelector));

    public static ImmutableDictionary<TKey, TSource> ToImmutableDictionary<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        source.ToImmutableDictionary(keySelector, item => item);

    public static ImmutableDictionary<TKey, TSource> ToImmutableDictionary<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> keyComparer) => source.ToImmutableDictionary(keySelector, item => item, keyComparer);

    public static ImmutableDictionary<TKey, TValue> CreateRangeWithOverwrite<TKey, TValue>(params ReadOnlySpan<KeyValuePair<TKey, TValue>> items) => CreateRangeWithOverwrite(null, items);

    public static ImmutableDictionary<TKey, TValue> CreateRangeWithOverwrite<TKey, TValue>(IEqualityComparer<TKey> keyComparer, params ReadOnlySpan<KeyValuePair<TKey, TValue>> items) =>
        Create<TKey, TValue>(keyComparer).SetItems(items.ToArray());

    public static bool Contains<TKey, TValue>(this IImmutableDictionary<TKey, TValue> map, TKey key, TValue value) => map.Contains(new(key, value));
    public static TValue GetValueOrDefault<TKey, TValue>(this IImmutableDictionary<TKey, TValue> dictionary, TKey key) => dictionary.GetValueOrDefault(key, default);

    public static TValue GetValueOrDefault<TKey, TValue>(this IImmutableDictionary<TKey, TValue> dictionary, TKey key, TValue defaultValue) =>
        CollectionExtensions.GetValueOrDefault(dictionary, key, defaultValue);
}

public sealed class ImmutableDictionary<TKey, TValue> : ImmutableDictionaryBase<TKey, TValue>
{
    public static readonly ImmutableDictionary<TKey, TValue> Empty = new(PersistentMap<TKey, TValue>.Hashed(null), null);

    private ImmutableDictionary(PersistentMap<TKey, TValue> map, IEqualityComparer<TValue> valueComparer) : base(map, valueComparer) { }

    public IEqualityComparer<TKey> KeyComparer => _map.Equality;
    private protected override ImmutableDictionaryBase<TKey, TValue> SharedEmpty => Empty;

    public ImmutableDictionary<TKey, TValue> Add(TKey key, TValue value) => (ImmutableDictionary<TKey, TValue>)Edits.Add(key, value);
    public ImmutableDictionary<TKey, TValue> AddRange(IEnumerable<KeyValuePair<TKey, TValue>> pairs) => (ImmutableDictionary<TKey, TValue>)Edits.AddRange(pairs);
    public ImmutableDictionary<TKey, TValue> Clear() => (ImmutableDictionary<TKey, TValue>)Edits.Clear();
    public ImmutableDictionary<TKey, TValue> Remove(TKey key) => (ImmutableDictionary<TKey, TValue>)Edits.Remove(key);
    public ImmutableDictionary<TKey, TValue> RemoveRange(IEnumerable<TKey> keys) => (ImmutableDictionary<TKey, TValue>)Edits.RemoveRange(keys);
    public ImmutableDictionary<TKey, TValue> SetItem(TKey key, TValue value) => (ImmutableDictionary<TKey, TValue>)Edits.SetItem(key, value);
    public ImmutableDictionary<TKey, TValue> SetItems(IEnumerable<KeyValuePair<TKey, TValue>> items) => (ImmutableDictionary<TKey, TValue>)Edits.SetItems(items);
    public ImmutableDictionary<TKey, TValue> WithComparers(IEqualityComparer<TKey> keyComparer) => WithComparers(keyComparer, ValueComparer);
    public Builder ToBuilder() => new(_map, ValueComparer);

    public ImmutableDictionary<TKey, TValue> WithComparers(
        IEqualityComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer)
    {
        var map = PersistentMap<TKey, TValue>.Hashed(keyComparer);
        return HasComparers(map, valueComparer)
            ? this
            : new ImmutableDictionary<TKey, TValue>(map, valueComparer).AddRange(this);
    }

    public Enumerator GetEnumerator() => new(_map.CursorOf(this));

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private Tree<PersistentMap<TKey, TValue>.Entry>.Cursor _cursor;

        internal Enumerator(Tree<PersistentMap<TKey, TValue>.Entry>.Cursor cursor) => _cursor = cursor;

        public KeyValuePair<TKey, TValue> Current => _cursor.Current.Pair;
        object IEnumerator.Current => Current;

        public bool MoveNext() => _cursor.MoveNext();
        public void Reset() => _cursor.Reset();
        public void Dispose() { }
    }

    public sealed class Builder : DictionaryBuilder<TKey, TValue>
    {
        internal Builder(PersistentMap<TKey, TValue> map, IEqualityComparer<TValue> valueComparer) : base(map, valueComparer) { }

        public IEqualityComparer<TKey> KeyComparer { get => _map.Equality; set => _map = ToImmutable().WithComparers(value)._map; }

        public ImmutableDictionary<TKey, TValue> ToImmutable() => new(_map, ValueComparer);
        public Enumerator GetEnumerator() => new(_map.CursorOf(this));
    }
}
