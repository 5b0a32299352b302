// What the hashed and the sorted immutable sets share, and what their builders share.
using System.Collections.Generic;
using System.Linq;

namespace System.Collections.Immutable;

public abstract class PersistentSet<T> : IReadOnlySet<T>, ICollectionMixin<T>
{
    internal PersistentMap<T, NoValue> _map;

    internal PersistentSet(PersistentMap<T, NoValue> map) => _map = map;

    public int Count => _map.Count;
    public bool IsEmpty => Count == 0;

    public bool Contains(T item) => _map.TryFind(item, out _);
    public void CopyTo(T[] array, int arrayIndex) => Sequence.CopyTo(this, array, arrayIndex);

    public bool TryGetValue(T equalValue, out T actualValue)
    {
        bool found = _map.TryFind(equalValue, out var entry);
        actualValue = found ? entry.Key : equalValue;
        return found;
    }

    public bool IsSubsetOf(IEnumerable<T> other) => Sets.IsSubset(this, AsSet(other));
    public bool IsProperSubsetOf(IEnumerable<T> other) => Sets.IsProperSubset(this, AsSet(other));
    public bool IsSupersetOf(IEnumerable<T> other) => Sets.ContainsAll(this, other);
    public bool IsProperSupersetOf(IEnumerable<T> other) => Sets.IsProperSubset(AsSet(other), this);
    public bool Overlaps(IEnumerable<T> other) => Sets.ContainsAny(this, other);
    public bool SetEquals(IEnumerable<T> other) => Sets.AreEqual(this, AsSet(other));

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => _map.ViewOf(this).Select(pair => pair.Key).GetEnumerator();

    internal PersistentMap<T, NoValue> Intersection(IEnumerable<T> other) => _map.Cleared.WithKeys(Sets.Operand(other).Where(Contains));

    internal PersistentMap<T, NoValue> SymmetricDifference(IEnumerable<T> other)
    {
        IReadOnlySet<T> set = AsSet(other);
        return _map.WithKeys(set).WithoutKeys(set.Where(Contains));
    }

    private IReadOnlySet<T> AsSet(IEnumerable<T> other) =>
        _map.Order == null ? new HashSet<T>(Sets.Operand(other), _map.Equality) : new SortedSet<T>(Sets.Operand(other), _map.Order);
}

public abstract class ImmutableSetBase<T> : PersistentSet<T>, IImmutableSet<T>, IReadOnlySetMixin<T>
{
    internal ImmutableSetBase(PersistentMap<T, NoValue> map) : base(map) { }

    IImmutableSet<T> IImmutableSet<T>.Add(T value) => With(_map.With(value, default, overwrite: false));
    IImmutableSet<T> IImmutableSet<T>.Clear() => With(_map.Cleared);
    IImmutableSet<T> IImmutableSet<T>.Except(IEnumerable<T> other) => With(_map.WithoutKeys(other));
    IImmutableSet<T> IImmutableSet<T>.Intersect(IEnumerable<T> other) => With(Intersection(other));
    IImmutableSet<T> IImmutableSet<T>.Remove(T value) => With(_map.Without(value));
    IImmutableSet<T> IImmutableSet<T>.SymmetricExcept(IEnumerable<T> other) => With(SymmetricDifference(other));
    IImmutableSet<T> IImmutableSet<T>.Union(IEnumerable<T> other) => With(_map.WithKeys(other));

    internal IImmutableSet<T> Edits => this;

    /// The static empty set, if it has this one's comparer. Programs test for it by reference.
    private protected abstract ImmutableSetBase<T> SharedEmpty { get; }

    /// An edit that changes nothing gives back the same set.
    private ImmutableSetBase<T> With(PersistentMap<T, NoValue> map)
    {
        if (map.Root == _map.Root) return this;
        if (map.Root == null && SharedEmpty is { } empty) return empty;
        var copy = (ImmutableSetBase<T>)MemberwiseClone();
        copy._map = map;
        return copy;
    }
}

public abstract class SetBuilder<T> : PersistentSet<T>, ISet<T>, ITreeBuilder<PersistentMap<T, NoValue>.Entry>
{
    internal SetBuilder(PersistentMap<T, NoValue> map) : base(map) { }

    bool ICollection<T>.IsReadOnly => false;
    Tree<PersistentMap<T, NoValue>.Entry> ITreeBuilder<PersistentMap<T, NoValue>.Entry>.Root => _map.Root;

    public bool Add(T item) => Count != (_map = _map.With(item, default, overwrite: false)).Count;
    void ICollection<T>.Add(T item) => Add(item);
    public bool Remove(T item) => Count != (_map = _map.Without(item)).Count;
    public void Clear() => _map = _map.Cleared;
    public void ExceptWith(IEnumerable<T> other) => _map = _map.WithoutKeys(other);
    public void IntersectWith(IEnumerable<T> other) => _map = Intersection(other);
    public void SymmetricExceptWith(IEnumerable<T> other) => _map = SymmetricDifference(other);
    public void UnionWith(IEnumerable<T> other) => _map = _map.WithKeys(other);
}
