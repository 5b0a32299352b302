// SortedSet<T>: a SearchTree without values, or a live view of a range of one.
namespace System.Collections.Generic;

public partial class SortedSet<T> : ISet<T>, IReadOnlySet<T>, ICollectionMixin<T>
{
    private SearchTree<T, NoValue> _tree;
    private readonly bool _isView;
    private readonly T _lower, _upper;
    private int _viewCount, _countedVersion;

    public SortedSet() : this((IComparer<T>)null) { }
    public SortedSet(IComparer<T> comparer) => _tree = new(comparer);
    public SortedSet(IEnumerable<T> collection) : this(collection, null) { }

    public SortedSet(IEnumerable<T> collection, IComparer<T> comparer) : this(comparer)
    {
        // Of equal items, the one that an unstable sort puts first is kept.
        var items = new List<T>(collection);
        items.Sort(comparer);
        UnionWith(items);
    }

    private SortedSet(SearchTree<T, NoValue> tree, T lower, T upper) => (_tree, _isView, _lower, _upper) = (tree, true, lower, upper);

    public IComparer<T> Comparer => _tree.Comparer;
    public T Min => End(last: false) is { } node ? node.Key : default;
    public T Max => End(last: true) is { } node ? node.Key : default;
    bool ICollection<T>.IsReadOnly => false;

    public int Count
    {
        get
        {
            if (!_isView) return _tree.Count;
            if (_countedVersion == _tree.Version) return _viewCount;
            (_viewCount, _countedVersion) = (0, _tree.Version);
            foreach (T _ in this) _viewCount++;
            return _viewCount;
        }
    }

    public bool Add(T item)
    {
        if (!IsInRange(item)) Throw.ArgumentOutOfRange("item");
        _tree.FindOrAdd(item, out bool added);
        return added;
    }

    void ICollection<T>.Add(T item) => Add(item);
    public virtual bool Contains(T item) => Find(item) != null;
    public bool Remove(T item) => _tree.Remove(Find(item));

    public bool TryGetValue(T equalValue, out T actualValue)
    {
        var node = Find(equalValue);
        actualValue = node == null ? default : node.Key;
        return node != null;
    }

    public int RemoveWhere(Predicate<T> match)
    {
        ArgumentNullException.ThrowIfNull(match);
        int removed = 0;
        foreach (T item in new List<T>(this))
            if (match(item) && Remove(item)) removed++;
        return removed;
    }

    public virtual void Clear()
    {
        if (_isView) RemoveWhere(_ => true);
        else _tree.Clear();
    }

    public virtual SortedSet<T> GetViewBetween(T lowerValue, T upperValue)
    {
        if (_isView && _tree.Compare(_lower, lowerValue) > 0) Throw.ArgumentOutOfRange("lowerValue");
        if (_isView && _tree.Compare(_upper, upperValue) < 0) Throw.ArgumentOutOfRange("upperValue");
        if (_tree.Compare(lowerValue, upperValue) > 0) Throw.Argument("Must be less than or equal to upperValue.", "lowerValue");
        return new SortedSet<T>(_tree, lowerValue, upperValue);
    }

    public void CopyTo(T[] array) => CopyTo(array, 0);
    public void CopyTo(T[] array, int index) => CopyTo(array, index, Count);

    public void CopyTo(T[] array, int index, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        Throw.IfNoRoom(array, Math.Min(index, array?.Length ?? 0), count);
        for (Enumerator items = GetEnumerator(); count-- > 0 && items.MoveNext();) array[index++] = items.Current;
    }

    public void UnionWith(IEnumerable<T> other)
    {
        foreach (T item in Detached(other)) Add(item);
    }

    public void ExceptWith(IEnumerable<T> other)
    {
        foreach (T item in Detached(other)) Remove(item);
    }

    public void SymmetricExceptWith(IEnumerable<T> other)
    {
        foreach (T item in Detached(AsSet(other)))
            if (!Remove(item)) Add(item);
    }

    public virtual void IntersectWith(IEnumerable<T> other)
    {
        SortedSet<T> kept = AsSet(other);
        RemoveWhere(item => !kept.Contains(item));
    }

    public bool IsSubsetOf(IEnumerable<T> other) => Sets.IsSubset(this, AsSet(other));
    public bool IsProperSubsetOf(IEnumerable<T> other) => Sets.IsProperSubset(this, AsSet(other));
    public bool IsSupersetOf(IEnumerable<T> other) => Sets.ContainsAll(this, other);
    public bool IsProperSupersetOf(IEnumerable<T> other) => Sets.IsProperSubset(AsSet(other), this);
    public bool Overlaps(IEnumerable<T> other) => Sets.ContainsAny(this, other);
    public bool SetEquals(IEnumerable<T> other) => Sets.AreEqual(this, AsSet(other));

    public static IEqualityComparer<SortedSet<T>> CreateSetComparer() => CreateSetComparer(null);
    public static IEqualityComparer<SortedSet<T>> CreateSetComparer(IEqualityComparer<T> memberEqualityComparer) => Sets.Comparer<SortedSet<T>, T>(memberEqualityComparer);

    private bool IsInRange(T item) => !_isView || _tree.Compare(_lower, item) <= 0 && _tree.Compare(_upper, item) >= 0;
    private SearchTree<T, NoValue>.Node Find(T item) => IsInRange(item) ? _tree.Find(item) : null;

    private SearchTree<T, NoValue>.Node End(bool last) =>
        !_isView ? _tree.End(last) : _tree.Nearest(last ? _upper : _lower, above: !last) is { } node && IsInRange(node.Key) ? node : null;

    private SortedSet<T> AsSet(IEnumerable<T> other) => other is SortedSet<T> set && set.Comparer.Equals(Comparer) ? set : new(Sets.Operand(other), Comparer);

    /// An operand that stays valid while this set changes.
    private IEnumerable<T> Detached(IEnumerable<T> other) => other is SortedSet<T> set && set._tree == _tree ? new List<T>(set) : Sets.Operand(other);

    public IEnumerable<T> Reverse()
    {
        for (var items = new Enumerator(this, ascending: false); items.MoveNext();) yield return items.Current;
    }

    public Enumerator GetEnumerator() => new(this, ascending: true);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    public partial struct Enumerator : IEnumerator<T>
    {
        private SearchTree<T, NoValue>.Cursor _cursor;

        internal Enumerator(SortedSet<T> set, bool ascending) => _cursor = new(set._tree, set.End(!ascending), set.End(ascending), ascending);

        public T Current => _cursor.Key;
        object IEnumerator.Current => Throw.UnlessOnItem(_cursor.IsOnEntry, Current);

        public bool MoveNext() => _cursor.MoveNext();
        public void Dispose() { }
        void IEnumerator.Reset() => _cursor.Reset();
    }
}
