// FrozenSet<T>: a HashSet that cannot change.
using System.Collections.Generic;
using System.Collections.Immutable;

namespace System.Collections.Frozen;

public static class FrozenSet
{
    public static FrozenSet<T> Create<T>(params ReadOnlySpan<T> source) => Create(null, source);
    public static FrozenSet<T> Create<T>(IEqualityComparer<T> equalityComparer, params ReadOnlySpan<T> source) => source.ToArray().ToFrozenSet(equalityComparer);
    public static FrozenSet<T> ToFrozenSet<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer = null) => new(Linq.Enumerable.ToHashSet(source, comparer));
}

public class FrozenSet<T> : IReadOnlySetMixin<T>
{
    private readonly HashSet<T> _set;

    internal FrozenSet(HashSet<T> set) => (_set, Items) = (set, ItemsOf(set));

    public static FrozenSet<T> Empty => field ??= new(new());
    public IEqualityComparer<T> Comparer => _set.Comparer;
    public int Count => _set.Count;
    public ImmutableArray<T> Items { get; }

    public bool Contains(T item) => _set.Contains(item);
    public bool TryGetValue(T equalValue, out T actualValue) => _set.TryGetValue(equalValue, out actualValue);
    public void CopyTo(Span<T> destination) => Items.CopyTo(destination);
    public void CopyTo(T[] destination, int destinationIndex) => Items.CopyTo(destination, destinationIndex);
    public bool IsProperSubsetOf(IEnumerable<T> other) => _set.IsProperSubsetOf(other);
    public bool IsProperSupersetOf(IEnumerable<T> other) => _set.IsProperSupersetOf(other);
    public bool IsSubsetOf(IEnumerable<T> other) => _set.IsSubsetOf(other);
    public bool IsSupersetOf(IEnumerable<T> other) => _set.IsSupersetOf(other);
    public bool Overlaps(IEnumerable<T> other) => _set.Overlaps(other);
    public bool SetEquals(IEnumerable<T> other) => _set.SetEquals(other);
    public AlternateLookup<TAlternate> GetAlternateLookup<TAlternate>() where TAlternate : allows ref struct => new(this);

    public bool TryGetAlternateLookup<TAlternate>(out AlternateLookup<TAlternate> lookup)
        where TAlternate : allows ref struct
    {
        lookup = _set.TryGetAlternateLookup<TAlternate>(out _) ? new(this) : default;
        return lookup.Set != null;
    }

    public Enumerator GetEnumerator() => new(Items);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    // .NET keeps a small set of numbers in order.
    private static ImmutableArray<T> ItemsOf(HashSet<T> set)
    {
        const int MostSorted = 10;
        bool isNumber = typeof(T).IsPrimitive || typeof(T).IsEnum || typeof(T) == typeof(decimal);
        bool isSorted = isNumber && set.Count <= MostSorted && set.Comparer == EqualityComparer<T>.Default;
        return isSorted ? set.ToImmutableArray().Sort() : set.ToImmutableArray();
    }

    public struct Enumerator : IEnumerator<T>
    {
        private ImmutableArray<T>.Enumerator _items;

        internal Enumerator(ImmutableArray<T> items) => _items = items.GetEnumerator();

        public T Current => _items.Current;
        object IEnumerator.Current => Current;

        public bool MoveNext() => _items.MoveNext();
        void IDisposable.Dispose() { }
        void IEnumerator.Reset() => Throw.NotSupported();
    }

    public readonly struct AlternateLookup<TAlternate> where TAlternate : allows ref struct
    {
        private readonly HashSet<T>.AlternateLookup<TAlternate> _lookup;

        internal AlternateLookup(FrozenSet<T> set) => (Set, _lookup) = (set, set._set.GetAlternateLookup<TAlternate>());

        public FrozenSet<T> Set { get; }

        public bool Contains(TAlternate item) => _lookup.Contains(item);
        public bool TryGetValue(TAlternate equalValue, out T actualValue) => _lookup.TryGetValue(equalValue, out actualValue);
    }
}
