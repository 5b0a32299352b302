// HashSet<T>: a HashTable without values.
namespace System.Collections.Generic;

public partial class HashSet<T> : ISet<T>, IReadOnlySet<T>
{
    private HashTable<T, NoValue> _table;

    public HashSet() { }
    public HashSet(int capacity) => _table.EnsureCapacity(capacity);
    public HashSet(IEqualityComparer<T> comparer) => _table = new(comparer);
    public HashSet(int capacity, IEqualityComparer<T> comparer) : this(comparer) => _table.EnsureCapacity(capacity);
    public HashSet(IEnumerable<T> collection) : this(collection, null) { }

    public HashSet(IEnumerable<T> collection, IEqualityComparer<T> comparer) : this(comparer)
    {
        if (collection == null) Throw.ArgumentNull("collection");
        if (Alike(collection) is not { Count: > 0 } other)
        {
            if (collection is ICollection<T> sized) _table.EnsureCapacity(sized.Count);
            UnionWith(collection);
            if (Count > 0 && Capacity / Count > 3) TrimExcess();
        }
        // Unless it is oversized, a copy keeps the free entries, which decide where later items go.
        else if (Primes.AtLeast(2 * (other.Count + 1)) >= other.Capacity) _table.CopyExactly(in other._table);
        else _table.CopyCompacted(other._table, Primes.AtLeast(other.Count));
    }

    public int Count => _table.Count;
    public int Capacity => _table.Capacity;
    public IEqualityComparer<T> Comparer => _table.Comparer ?? EqualityComparer<T>.Default;
    bool ICollection<T>.IsReadOnly => false;

    public bool Add(T item) => _table.FindOrAdd(item) < 0;
    void ICollection<T>.Add(T item) => Add(item);
    public bool Contains(T item) => _table.Find(item) >= 0;
    public bool TryGetValue(T equalValue, out T actualValue) => TryGetAt(_table.Find(equalValue), out actualValue);
    public bool Remove(T item) => _table.RemoveAt(_table.Find(item));
    public void Clear() => _table.Clear();
    public int EnsureCapacity(int capacity) => _table.EnsureCapacity(capacity);
    public void TrimExcess() => _table.Trim(Count);
    public void TrimExcess(int capacity) => _table.Trim(capacity);

    public int RemoveWhere(Predicate<T> match)
    {
        if (match == null) Throw.ArgumentNull("match");
        int removed = 0;
        for (int i = _table.NextInUse(0); i >= 0; i = _table.NextInUse(i + 1))
        {
            T item = _table.Entries[i].Key;
            if (match(item) && Remove(item)) removed++;
        }
        return removed;
    }

    public void CopyTo(T[] array) => CopyTo(array, 0, Count);
    public void CopyTo(T[] array, int arrayIndex) => CopyTo(array, arrayIndex, Count);

    public void CopyTo(T[] array, int arrayIndex, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(arrayIndex);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        Throw.IfNoRoom(array, Math.Min(arrayIndex, array?.Length ?? 0), count);
        for (int i = _table.NextInUse(0); i >= 0 && count-- > 0; i = _table.NextInUse(i + 1)) array[arrayIndex++] = _table.Entries[i].Key;
    }

    public void UnionWith(IEnumerable<T> other)
    {
        foreach (T item in Sets.Operand(other)) Add(item);
    }

    public void ExceptWith(IEnumerable<T> other)
    {
        if (other == this) Clear();
        foreach (T item in Sets.Operand(other)) Remove(item);
    }

    public void IntersectWith(IEnumerable<T> other)
    {
        if (other is ICollection<T> { Count: 0 }) Clear();
        HashSet<T> kept = AsSet(other);
        RemoveWhere(item => !kept.Contains(item));
    }

    public void SymmetricExceptWith(IEnumerable<T> other)
    {
        if (other == this) Clear();
        else if (Alike(other) is { } set)
        {
            foreach (T item in set)
                if (!Remove(item)) Add(item);
        }
        else
        {
            // All additions come before the removals, so that none of them reuses a freed entry.
            var common = new HashSet<T>(_table.Comparer);
            foreach (T item in AsSet(other))
                if (!Add(item)) common.Add(item);
            RemoveWhere(common.Contains);
        }
    }

    public bool IsSubsetOf(IEnumerable<T> other) => Sets.IsSubset(this, AsSet(other));
    public bool IsProperSubsetOf(IEnumerable<T> other) => Sets.IsProperSubset(this, AsSet(other));
    public bool IsSupersetOf(IEnumerable<T> other) => Sets.ContainsAll(this, other);
    public bool IsProperSupersetOf(IEnumerable<T> other) => Sets.IsProperSubset(AsSet(other), this);
    public bool Overlaps(IEnumerable<T> other) => Sets.ContainsAny(this, other);
    public bool SetEquals(IEnumerable<T> other) => Sets.AreEqual(this, AsSet(other));

    public static IEqualityComparer<HashSet<T>> CreateSetComparer() => Sets.Comparer<HashSet<T>, T>(null);

    private HashSet<T> Alike(IEnumerable<T> items) => items is HashSet<T> set && Equals(set._table.Comparer, _table.Comparer) ? set : null;
    private HashSet<T> AsSet(IEnumerable<T> other) => Alike(other) ?? new HashSet<T>(Sets.Operand(other), _table.Comparer);

    private bool TryGetAt(int index, out T item)
    {
        item = index < 0 ? default : _table.Entries[index].Key;
        return index >= 0;
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        private readonly HashSet<T> _owner;
        private HashCursor _cursor;
        private T _current;

        internal Enumerator(HashSet<T> owner) => (_owner, _cursor) = (owner, new(owner._table.Version));

        public T Current => _current;
        object IEnumerator.Current => Throw.UnlessOnItem(_cursor.IsOnEntry, _current);

        public bool MoveNext() => _owner.TryGetAt(_cursor.Advance(in _owner._table), out _current);
        public void Dispose() { }
        void IEnumerator.Reset() => _cursor.Reset(_owner._table.Version);
    }

    public AlternateLookup<TAlternate> GetAlternateLookup<TAlternate>() where TAlternate : allows ref struct =>
        TryGetAlternateLookup(out AlternateLookup<TAlternate> lookup) ? lookup : throw Throw.NoAlternateComparer();

    public bool TryGetAlternateLookup<TAlternate>(out AlternateLookup<TAlternate> lookup) where TAlternate : allows ref struct
    {
        lookup = Comparer is IAlternateEqualityComparer<TAlternate, T> comparer ? new(this, comparer) : default;
        return lookup.Set != null;
    }

    public readonly struct AlternateLookup<TAlternate> where TAlternate : allows ref struct
    {
        private readonly IAlternateEqualityComparer<TAlternate, T> _comparer;

        internal AlternateLookup(HashSet<T> set, IAlternateEqualityComparer<TAlternate, T> comparer) => (Set, _comparer) = (set, comparer);

        public HashSet<T> Set { get; }

        public bool Add(TAlternate item) => !Contains(item) && Set.Add(_comparer.Create(item));
        public bool Contains(TAlternate item) => Set._table.Find(item, _comparer) >= 0;
        public bool Remove(TAlternate item) => Set._table.RemoveAt(Set._table.Find(item, _comparer));
        public bool TryGetValue(TAlternate equalValue, out T actualValue) => Set.TryGetAt(Set._table.Find(equalValue, _comparer), out actualValue);
    }
}
