// ImmutableSortedSet<T>: a PersistentMap without values, ordered by a comparer.
using System.Collections.Generic;
using System.Linq;

namespace System.Collections.Immutable;

public static class ImmutableSortedSet
{
    public static ImmutableSortedSet<T> Create<T>() => ImmutableSortedSet<T>.Empty;
    public static ImmutableSortedSet<T> Create<T>(T item) => Create<T>().Add(item);
    public static ImmutableSortedSet<T> Create<T>(params T[] items) => CreateRange(items);
    public static ImmutableSortedSet<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());
    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer) => Create<T>().WithComparer(comparer);
    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer, T item) => Create(comparer).Add(item);
    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer, params T[] items) => CreateRange(comparer, items);
    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer, params ReadOnlySpan<T> items) => CreateRange(comparer, items.ToArray());
    public static ImmutableSortedSet<T> CreateRange<T>(IEnumerable<T> items) => CreateRange(null, items);
    public static ImmutableSortedSet<T> CreateRange<T>(IComparer<T> comparer, IEnumerable<T> items) => (items as ImmutableSortedSet<T>)?.WithComparer(comparer) ?? Create(comparer).Union(items);
    public static ImmutableSortedSet<T>.Builder CreateBuilder<T>() => Create<T>().ToBuilder();
    public static ImmutableSortedSet<T>.Builder CreateBuilder<T>(IComparer<T> comparer) => Create(comparer).ToBuilder();
    public static ImmutableSortedSet<TSource> ToImmutableSortedSet<TSource>(this IEnumerable<TSource> source) => CreateRange(source);
    public static ImmutableSortedSet<TSource> ToImmutableSortedSet<TSource>(this IEnumerable<TSource> source, IComparer<TSource> comparer) => CreateRange(comparer, source);

    public static ImmutableSortedSet<TSource> ToImmutableSortedSet<TSource>(
        this ImmutableSortedSet<TSource>.Builder builder) =>
        Throw.IfNull(builder).ToImmutable();
}

public sealed class ImmutableSortedSet<T> : ImmutableSetBase<T>, IReadOnlyListMixin<T>
{
    public static readonly ImmutableSortedSet<T> Empty = new(PersistentMap<T, NoValue>.Sorted(null));

    private ImmutableSortedSet(PersistentMap<T, NoValue> map) : base(map) { }
    private protected override ImmutableSetBase<T> SharedEmpty => KeyComparer == Empty.KeyComparer ? Empty : null;

    public IComparer<T> KeyComparer => _map.Order;
    public T this[int index] => ItemRef(index);
    public T Min => IsEmpty ? default : this[0];
    public T Max => IsEmpty ? default : this[Count - 1];

    public ref readonly T ItemRef(int index) => ref _map.Root.At(index).Key;
    public int IndexOf(T item) => _map.IndexOf(item);
    public IEnumerable<T> Reverse() => _map.Root.Backwards().Select(entry => entry.Key);
    public ImmutableSortedSet<T> Add(T item) => (ImmutableSortedSet<T>)Edits.Add(item);
    public ImmutableSortedSet<T> Remove(T item) => (ImmutableSortedSet<T>)Edits.Remove(item);
    public ImmutableSortedSet<T> Clear() => (ImmutableSortedSet<T>)Edits.Clear();
    public ImmutableSortedSet<T> Except(IEnumerable<T> other) => (ImmutableSortedSet<T>)Edits.Except(other);
    public ImmutableSortedSet<T> Intersect(IEnumerable<T> other) => (ImmutableSortedSet<T>)Edits.Intersect(other);
    public ImmutableSortedSet<T> SymmetricExcept(IEnumerable<T> other) => (ImmutableSortedSet<T>)Edits.SymmetricExcept(other);
    public ImmutableSortedSet<T> Union(IEnumerable<T> other) => (ImmutableSortedSet<T>)Edits.Union(other);
    public Builder ToBuilder() => new(_map);

    public ImmutableSortedSet<T> WithComparer(IComparer<T> comparer) =>
        PersistentMap<T, NoValue>.Sorted(comparer) is var empty && empty.Order != KeyComparer ? new(empty.WithKeys(this)) : this;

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

        public IComparer<T> KeyComparer { get => _map.Order; set => _map = ToImmutable().WithComparer(value)._map; }
        public T this[int index] => ItemRef(index);
        public T Min => IsEmpty ? default : this[0];
        public T Max => IsEmpty ? default : this[Count - 1];

        public ref readonly T ItemRef(int index) => ref _map.Root.At(index).Key;
        public int IndexOf(T item) => _map.IndexOf(item);
        public IEnumerable<T> Reverse() => ToImmutable().Reverse();
        public ImmutableSortedSet<T> ToImmutable() => new(_map);
        public Enumerator GetEnumerator() => new(_map.CursorOf(this));
    }
}
