// ImmutableHashSet<T>: a PersistentMap without values, ordered by hash code.
using System.Collections.Generic;

namespace System.Collections.Immutable;

public static class ImmutableHashSet
{
    public static ImmutableHashSet<T> Create<T>() => ImmutableHashSet<T>.Empty;
    public static ImmutableHashSet<T> Create<T>(T item) => Create<T>().Add(item);
    public static ImmutableHashSet<T> Create<T>(params T[] items) => CreateRange(items);
    public static ImmutableHashSet<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());
    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> comparer) => Create<T>().WithComparer(comparer);
    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> comparer, T item) => Create(comparer).Add(item);
    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> comparer, params T[] items) => CreateRange(comparer, items);
    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> comparer, params ReadOnlySpan<T> items) => CreateRange(comparer, items.ToArray());
    public static ImmutableHashSet<T> CreateRange<T>(IEnumerable<T> items) => CreateRange(null, items);
    public static ImmutableHashSet<T> CreateRange<T>(IEqualityComparer<T> comparer, IEnumerable<T> items) => (items as ImmutableHashSet<T>)?.WithComparer(comparer) ?? Create(comparer).Union(items);
    public static ImmutableHashSet<T>.Builder CreateBuilder<T>() => Create<T>().ToBuilder();
    public static ImmutableHashSet<T>.Builder CreateBuilder<T>(IEqualityComparer<T> comparer) => Create(comparer).ToBuilder();
    public static ImmutableHashSet<TSource> ToImmutableHashSet<TSource>(this IEnumerable<TSource> source) => CreateRange(source);
    public static ImmutableHashSet<TSource> ToImmutableHashSet<TSource>(this IEnumerable<TSource> source, IEqualityComparer<TSource> comparer) => CreateRange(comparer, source);

    public static ImmutableHashSet<TSource> ToImmutableHashSet<TSource>(
        this ImmutableHashSet<TSource>.Builder builder) =>
        Throw.IfNull(builder).ToImmutable();
}

public sealed class ImmutableHashSet<T> : ImmutableSetBase<T>
{
    public static readonly ImmutableHashSet<T> Empty = new(PersistentMap<T, NoValue>.Hashed(null));

    private ImmutableHashSet(PersistentMap<T, NoValue> map) : base(map) { }

    public IEqualityComparer<T> KeyComparer => _map.Equality;
    private protected override ImmutableSetBase<T> SharedEmpty => KeyComparer == Empty.KeyComparer ? Empty : null;

    public ImmutableHashSet<T> Add(T item) => (ImmutableHashSet<T>)Edits.Add(item);
    public ImmutableHashSet<T> Remove(T item) => (ImmutableHashSet<T>)Edits.Remove(item);
    public ImmutableHashSet<T> Clear() => (ImmutableHashSet<T>)Edits.Clear();
    public ImmutableHashSet<T> Except(IEnumerable<T> other) => (ImmutableHashSet<T>)Edits.Except(other);
    public ImmutableHashSet<T> Intersect(IEnumerable<T> other) => (ImmutableHashSet<T>)Edits.Intersect(other);
    public ImmutableHashSet<T> SymmetricExcept(IEnumerable<T> other) => (ImmutableHashSet<T>)Edits.SymmetricExcept(other);
    public ImmutableHashSet<T> Union(IEnumerable<T> other) => (ImmutableHashSet<T>)Edits.Union(other);
    public Builder ToBuilder() => new(_map);

    public ImmutableHashSet<T> WithComparer(IEqualityComparer<T> comparer) =>
        PersistentMap<T, NoValue>.Hashed(comparer) is var empty && empty.Equality != KeyComparer ? new(empty.WithKeys(this)) : this;

    public Enumerator GetEnumerator() => new(_map.CursorOf(this));

    public struct Enumerator : IEnumerator<T>
    {
        private Tree<PersistentMap<T, NoValue>.Entry>.Cursor _cursor;

        internal Enumerator(Tree<PersistentMap<T, NoValue>.Entry>.Cursor cursor) => _cursor = cursor;

        public T Current => _cursor.Current.Key;
        object IEnumerator.Current => Current;

        public bool MoveNext() => _cursor.MoveNext();
        public void Reset() => _cursor.Reset();
        public void Dispose() { }
    }

    public sealed class Builder : SetBuilder<T>
    {
        internal Builder(PersistentMap<T, NoValue> map) : base(map) { }

        public IEqualityComparer<T> KeyComparer { get => _map.Equality; set => _map = ToImmutable().WithComparer(value)._map; }

        public ImmutableHashSet<T> ToImmutable() => new(_map);
        public Enumerator GetEnumerator() => new(_map.CursorOf(this));
    }
}
