// Elements grouped by key, with groups in order of first appearance. Keys may be null.
using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

public interface IGrouping<out TKey, out TElement> : IEnumerable<TElement>
{
    TKey Key { get; }
}

public interface ILookup<TKey, TElement> : IEnumerable<IGrouping<TKey, TElement>>
{
    int Count { get; }
    IEnumerable<TElement> this[TKey key] { get; }
    bool Contains(TKey key);
}

/// A list, so that queries over a group take their fast paths. To the program it is read-only.
internal sealed class Grouping<TKey, TElement>(TKey key) : List<TElement>, IGrouping<TKey, TElement>, IList<TElement>
{
    public TKey Key => key;
    bool ICollection<TElement>.IsReadOnly => true;
    TElement IList<TElement>.this[int index] { get => this[index]; set => Throw.NotSupported(); }

    void ICollection<TElement>.Add(TElement item) => Throw.NotSupported();
    void ICollection<TElement>.Clear() => Throw.NotSupported();
    bool ICollection<TElement>.Remove(TElement item) => throw new NotSupportedException();
    void IList<TElement>.Insert(int index, TElement item) => Throw.NotSupported();
    void IList<TElement>.RemoveAt(int index) => Throw.NotSupported();
}

public class Lookup<TKey, TElement> : ILookup<TKey, TElement>
{
    private HashTable<TKey, Grouping<TKey, TElement>> _groups;

    private Lookup(IEqualityComparer<TKey> comparer) => _groups = new(comparer);

    /// Without `elementOf`, the elements are the items themselves.
    internal static Lookup<TKey, TElement> Of<TSource>(Iterator<TSource> source, Func<TSource, TKey> keyOf, Func<TSource, TElement> elementOf, IEqualityComparer<TKey> comparer)
    {
        var lookup = new Lookup<TKey, TElement>(comparer);
        foreach (TSource item in source)
        {
            TKey key = keyOf(item);
            Grouping<TKey, TElement> group = lookup._groups.Slot(key) ??= new(key);
            group.Add(typeof(TSource) == typeof(TElement) && elementOf == null ? (TElement)(object)item : elementOf(item));
        }
        return lookup;
    }

    public int Count => _groups.Count;
    public IEnumerable<TElement> this[TKey key] => _groups.Find(key) is >= 0 and var index ? _groups.Entries[index].Value : Array.Empty<TElement>();

    public bool Contains(TKey key) => _groups.Find(key) >= 0;
    public IEnumerable<TResult> ApplyResultSelector<TResult>(Func<TKey, IEnumerable<TElement>, TResult> resultSelector) => Enumerable.Results(this, resultSelector);

    public IEnumerator<IGrouping<TKey, TElement>> GetEnumerator()
    {
        for (int i = 0; i < _groups.Count; i++) yield return _groups.Entries[i].Value;
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
