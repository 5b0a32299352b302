// Finding the first or the last element of an ordering without sorting: each element challenges the best so far.
using System.Collections.Generic;

namespace System.Linq;

/// The keys of the best element so far. A later key is computed for a challenger only if the earlier ones tie.
internal abstract class Leader<T>
{
    public abstract void Set(T item);

    /// Tells whether `item` is better, and if so makes it the leader. Of equal elements, the later one is the last.
    public abstract bool YieldsTo(T item, bool wantsLast);
}

internal sealed class Leader<T, TKey>(
    Func<T, TKey> keyOf, IComparer<TKey> comparer, bool descending, Leader<T> tieBreaker)
    : Leader<T>
{
    private TKey _key;

    public override void Set(T item)
    {
        _key = keyOf(item);
        tieBreaker?.Set(item);
    }

    public override bool YieldsTo(T item, bool wantsLast)
    {
        TKey key = keyOf(item);
        int order = descending ? Natural.Compare(_key, key, comparer) : Natural.Compare(key, _key, comparer);
        if (order == 0) return tieBreaker?.YieldsTo(item, wantsLast) ?? wantsLast;
        if (order > 0 != wantsLast) return false;
        _key = key;
        tieBreaker?.Set(item);
        return true;
    }
}
