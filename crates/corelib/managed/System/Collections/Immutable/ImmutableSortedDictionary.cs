// ImmutableSortedDictionary<TKey, TValue>: a PersistentMap ordered by a comparer.
using System.Collections.Generic;
using System.Linq;

namespace System.Collections.Immutable;

public static class ImmutableSortedDictionary
{
    public static ImmutableSortedDictionary<TKey, TValue> Create<TKey, TValue>() => ImmutableSortedDictionary<TKey, TValue>.Empty;
    public static ImmutableSortedDictionary<TKey, TValue> Create<TKey, TValue>(IComparer<TKey> keyComparer) => Create<TKey, TValue>(keyComparer, null);
    public static ImmutableSortedDictionary<TKey, TValue> CreateRange<TKey, TValue>(IEnumerable<KeyValuePair<TKey, TValue>> items) => CreateRange(null, null, items);
    public static ImmutableSortedDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>() => Create<TKey, TValue>().ToBuilder();
    public static ImmutableSortedDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>(IComparer<TKey> keyComparer) => Create<TKey, TValue>(keyComparer).ToBuilder();

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TKey, TValue>(
        this ImmutableSortedDictionary<TKey, TValue>.Builder builder) =>
        Throw.IfNull(builder).ToImmutable();

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TKey, TValue>(this IEnumerable<KeyValuePair<TKey, TValue>> source) => CreateRange(source);

    public static ImmutableSortedDictionary<TKey, TValue> Create<TKey, TValue>(IComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer) =>
        Create<TKey, TValue>().WithComparers(keyComparer, valueComparer);

    public static ImmutableSortedDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>(IComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer) =>
        Create(keyComparer, valueComparer).ToBuilder();

    public static ImmutableSortedDictionary<TKey, TValue> CreateRange<TKey, TValue>(IComparer<TKey> keyComparer, IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        CreateRange(keyComparer, null, items);

    public static ImmutableSortedDictionary<TKey, TValue> CreateRange<TKey, TValue>(IComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer,
        IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        (items as ImmutableSortedDictionary<TKey, TValue>)?.WithComparers(keyComparer, valueComparer)
        ?? Create(keyComparer, valueComparer).AddRange(Throw.IfNull(items));

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TKey, TValue>(this IEnumerable<KeyValuePair<TKey, TValue>> source,
        IComparer<TKey> keyComparer) => CreateRange(keyComparer, source);

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TKey, TValue>(this IEnumerable<KeyValuePair<TKey, TValue>> source,
        IComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer) => CreateRange(keyComparer, valueComparer, source);

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TSource, TKey, TValue>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TSource, TValue> elementSelector) => source.ToImmutableSortedDictionary(keySelector, elementSelector, null, null);

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TSource, TKey, TValue>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TSource, TValue> elementSelector, IComparer<TKey> keyComparer) => source.ToImmutableSortedDictionary(keySelector, elementSelector, keyComparer, null);

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TSource, TKey, TValue>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TSource, TValue> elementSelector, IComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer) =>
        CreateRange(keyComparer, valueComparer, Pairs.Of(source, keySelector, elementSelector));
}

public sealed class ImmutableSortedDictionary<TKey, TValue> : ImmutableDictionaryBase<TKey, TValue>
{
    public static readonly ImmutableSortedDictionary<TKey, TValue> Empty = new(PersistentMap<TKey, TValue>.Sorted(null), null);

    private ImmutableSortedDictionary(PersistentMap<TKey, TValue> map, IEqualityComparer<TValue> valueComparer) : base(map, valueComparer) { }

    public IComparer<TKey> KeyComparer => _map.Order;
    private protected override ImmutableDictionaryBase<TKey, TValue> SharedEmpty => Empty;

    public ImmutableSortedDictionary<TKey, TValue> Add(TKey key, TValue value) => (ImmutableSortedDictionary<TKey, TValue>)Edits.Add(key, value);
    public ImmutableSortedDictionary<TKey, TValue> AddRange(IEnumerable<KeyValuePair<TKey, TValue>> pairs) => (ImmutableSortedDictionary<TKey, TValue>)Edits.AddRange(pairs);
    public ImmutableSortedDictionary<TKey, TValue> Clear() => (ImmutableSortedDictionary<TKey, TValue>)Edits.Clear();
    public ImmutableSortedDictionary<TKey, TValue> Remove(TKey key) => (ImmutableSortedDictionary<TKey, TValue>)Edits.Remove(key);
    public ImmutableSortedDictionary<TKey, TValue> RemoveRange(IEnumerable<TKey> keys) => (ImmutableSortedDictionary<TKey, TValue>)Edits.RemoveRange(keys);
    public ImmutableSortedDictionary<TKey, TValue> SetItem(TKey key, TValue value) => (ImmutableSortedDictionary<TKey, TValue>)Edits.SetItem(key, value);
    public ImmutableSortedDictionary<TKey, TValue> SetItems(IEnumerable<KeyValuePair<TKey, TValue>> items) => (ImmutableSortedDictionary<TKey, TValue>)Edits.SetItems(items);
    public ImmutableSortedDictionary<TKey, TValue> WithComparers(IComparer<TKey> keyComparer) => WithComparers(keyComparer, ValueComparer);
    public Builder ToBuilder() => new(_map, ValueComparer);

    public ImmutableSortedDictionary<TKey, TValue> WithComparers(
        IComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer)
    {
        var map = PersistentMap<TKey, TValue>.Sorted(keyComparer);
        return HasComparers(map, valueComparer)
            ? this
            : new ImmutableSortedDictionary<TKey, TValue>(map, valueComparer).AddRange(this);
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

        public IComparer<TKey> KeyComparer { get => _map.Order; set => _map = ToImmutable().WithComparers(value)._map; }

        public ImmutableSortedDictionary<TKey, TValue> ToImmutable() => new(_map, ValueComparer);
        public Enumerator GetEnumerator() => new(_map.CursorOf(this));
    }
}
