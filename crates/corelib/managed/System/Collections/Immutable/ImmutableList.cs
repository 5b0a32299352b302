// ImmutableList<T>: the public face of a Tree.
using System.Collections.Generic;
using System.Linq;

namespace System.Collections.Immutable;

public static class ImmutableList
{
    public static ImmutableList<T> Create<T>() => ImmutableList<T>.Empty;
    public static ImmutableList<T> Create<T>(T item) => Create<T>().Add(item);
    public static ImmutableList<T> Create<T>(params T[] items) => CreateRange(items);
    public static ImmutableList<T> Create<T>(params ReadOnlySpan<T> items) => ImmutableList<T>.Of(Tree.Of(items));

    public static ImmutableList<T> CreateRange<T>(IEnumerable<T> items) =>
        items as ImmutableList<T> ?? Create(new List<T>(Throw.IfNull(items)).View);

    public static ImmutableList<T>.Builder CreateBuilder<T>() => Create<T>().ToBuilder();
    public static ImmutableList<TSource> ToImmutableList<TSource>(this IEnumerable<TSource> source) => CreateRange(source);

    public static ImmutableList<TSource> ToImmutableList<TSource>(this ImmutableList<TSource>.Builder builder) =>
        Throw.IfNull(builder).ToImmutable();

    public static int IndexOf<T>(this IImmutableList<T> list, T item) =>
        Throw.IfNull(list).IndexOf(item, 0, list.Count, null);

    public static int IndexOf<T>(this IImmutableList<T> list, T item, IEqualityComparer<T> equalityComparer) =>
        Throw.IfNull(list).IndexOf(item, 0, list.Count, equalityComparer);

    public static int IndexOf<T>(this IImmutableList<T> list, T item, int startIndex) =>
        Throw.IfNull(list).IndexOf(item, startIndex, list.Count - startIndex, null);

    public static int IndexOf<T>(this IImmutableList<T> list, T item, int startIndex, int count) =>
        Throw.IfNull(list).IndexOf(item, startIndex, count, null);

    public static int LastIndexOf<T>(this IImmutableList<T> list, T item) => list.LastIndexOf(item, null);

    public static int LastIndexOf<T>(this IImmutableList<T> list, T item, IEqualityComparer<T> equalityComparer) =>
        Throw.IfNull(list).Count == 0 ? -1 : list.LastIndexOf(item, list.Count - 1, list.Count, equalityComparer);

    public static int LastIndexOf<T>(this IImmutableList<T> list, T item, int startIndex) =>
        Throw.IfNull(list).Count == 0 && startIndex == 0
            ? -1
            : list.LastIndexOf(item, startIndex, startIndex + 1, null);

    public static int LastIndexOf<T>(this IImmutableList<T> list, T item, int startIndex, int count) =>
        Throw.IfNull(list).LastIndexOf(item, startIndex, count, null);

    public static IImmutableList<T> Remove<T>(this IImmutableList<T> list, T value) =>
        Throw.IfNull(list).Remove(value, null);

    public static IImmutableList<T> RemoveRange<T>(this IImmutableList<T> list, IEnumerable<T> items) =>
        Throw.IfNull(list).RemoveRange(items, null);

    public static IImmutableList<T> Replace<T>(this IImmutableList<T> list, T oldValue, T newValue) =>
        Throw.IfNull(list).Replace(oldValue, newValue, null);
}

public sealed partial class ImmutableList<T> : IImmutableListMixin<T, ImmutableList<T>>
{
    public static readonly ImmutableList<T> Empty = new(null);

    private readonly Tree<T> _root;

    private ImmutableList(Tree<T> root) => _root = root;

    internal static ImmutableList<T> Of(Tree<T> root) => root == null ? Empty : new(root);

    public int Count => _root.Count;
    public bool IsEmpty => _root == null;
    public T this[int index] => _root.At(index);

    public ref readonly T ItemRef(int index) => ref _root.At(index);
    public ImmutableList<T> Add(T value) => Insert(Count, value);
    public ImmutableList<T> AddRange(IEnumerable<T> items) => InsertRange(Count, items);

    public ImmutableList<T> Insert(int index, T item)
    {
        ListSearch.CheckRange(index, 0, Count);
        return new(_root.Insert(index, item));
    }

    public ImmutableList<T> InsertRange(int index, IEnumerable<T> items)
    {
        ListSearch.CheckRange(index, 0, Count);
        ImmutableList<T> inserted = ImmutableList.CreateRange(items);
        return IsEmpty ? inserted : Splice(index, 0, inserted._root);
    }

    public ImmutableList<T> SetItem(int index, T value)
    {
        ListSearch.CheckRange(index, 1, Count, "index");
        return new(_root.Set(index, value));
    }

    public ImmutableList<T> RemoveAt(int index)
    {
        ListSearch.CheckRange(index, 1, Count, "index");
        return Of(_root.RemoveAt(index));
    }

    public ImmutableList<T> RemoveRange(int index, int count)
    {
        ListSearch.CheckRange(index, count, Count);
        return Splice(index, count, null);
    }

    public ImmutableList<T> GetRange(int index, int count)
    {
        ListSearch.CheckRange(index, count, Count);
        return Of(_root.Skip(index).Take(count));
    }

    public ImmutableList<T> Clear() => Empty;
    public ImmutableList<T> Remove(T value) => Remove(value, null);
    public ImmutableList<T> Remove(T value, IEqualityComparer<T> equalityComparer) => Sequence.IndexOf(this, value, equalityComparer) is >= 0 and var index ? RemoveAt(index) : this;

    public ImmutableList<T> RemoveAll(Predicate<T> match)
    {
        var items = new List<T>(this);
        return items.RemoveAll(match) == 0 ? this : ImmutableList.Create(items.View);
    }

    public ImmutableList<T> RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);

    public ImmutableList<T> RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer) =>
        Throw.IfNull(items).Aggregate(this, (list, item) => list.Remove(item, equalityComparer));

    public ImmutableList<T> Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);
    public ImmutableList<T> Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer) => SetItem(ListSearch.IndexToReplace(this, oldValue, equalityComparer), newValue);
    public ImmutableList<T> Reverse() => Reverse(0, Count);
    public ImmutableList<T> Reverse(int index, int count) => Rearranged(index, count, items => items.Reverse());
    public ImmutableList<T> Sort() => Sort(0, Count, null);
    public ImmutableList<T> Sort(IComparer<T> comparer) => Sort(0, Count, comparer);
    public ImmutableList<T> Sort(Comparison<T> comparison) => Rearranged(0, Count, items => items.Sort(comparison));

    public ImmutableList<T> Sort(int index, int count, IComparer<T> comparer) =>
        Rearranged(index, count, items => items.Sort(comparer));

    public ImmutableList<TOutput> ConvertAll<TOutput>(Func<T, TOutput> converter) =>
        this.Select(Throw.IfNull(converter)).ToImmutableList();

    public ImmutableList<T> FindAll(Predicate<T> match) => this.Where(Throw.IfNull(match).Invoke).ToImmutableList();

    public bool Contains(T value) => IndexOf(value) >= 0;
    public int IndexOf(T value) => Sequence.IndexOf(this, value);

    public int IndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer) =>
        Search(index, count, other => Natural.Equal(item, other, equalityComparer));

    public int LastIndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer) =>
        SearchBack(index, count, other => Natural.Equal(item, other, equalityComparer));

    public int BinarySearch(T item) => BinarySearch(0, Count, item, null);
    public int BinarySearch(T item, IComparer<T> comparer) => BinarySearch(0, Count, item, comparer);

    public int BinarySearch(int index, int count, T item, IComparer<T> comparer)
    {
        ListSearch.CheckRange(index, count, Count);
        return Sorting.Search(index, count, at => Natural.Compare(this[at], item, comparer));
    }

    public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;
    public bool TrueForAll(Predicate<T> match) => this.All(Throw.IfNull(match).Invoke);
    public T Find(Predicate<T> match) => FindIndex(match) is >= 0 and var index ? this[index] : default;
    public T FindLast(Predicate<T> match) => FindLastIndex(match) is >= 0 and var index ? this[index] : default;
    public int FindIndex(Predicate<T> match) => FindIndex(0, match);
    public int FindIndex(int startIndex, Predicate<T> match) => FindIndex(startIndex, Count - startIndex, match);

    public int FindIndex(int startIndex, int count, Predicate<T> match) =>
        Search(startIndex, count, Throw.IfNull(match));

    public int FindLastIndex(Predicate<T> match) => FindLastIndex(Math.Max(Count - 1, 0), Count, match);

    public int FindLastIndex(int startIndex, Predicate<T> match) =>
        FindLastIndex(startIndex, IsEmpty ? 0 : startIndex + 1, match);

    public int FindLastIndex(int startIndex, int count, Predicate<T> match) =>
        SearchBack(startIndex, count, Throw.IfNull(match));

    public void ForEach(Action<T> action)
    {
        ArgumentNullException.ThrowIfNull(action);
        foreach (T item in this) action(item);
    }

    public void CopyTo(T[] array) => CopyTo(array, 0);
    public void CopyTo(T[] array, int arrayIndex) => CopyTo(0, array, arrayIndex, Count);

    public void CopyTo(int index, T[] array, int arrayIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(array);
        ImmutableList<T> range = GetRange(index, count);
        if (arrayIndex < 0 || arrayIndex > array.Length - count) Throw.ArgumentOutOfRange(nameof(arrayIndex));
        foreach (T item in range) array[arrayIndex++] = item;
    }

    public Builder ToBuilder() => new(this);

    private ImmutableList<T> Splice(int index, int removed, Tree<T> inserted) => removed == 0 && inserted == null
        ? this
        : Of(Tree.Concat(Tree.Concat(_root.Take(index), inserted), _root.Skip(index + removed)));

    private ImmutableList<T> Rearranged(int index, int count, Action<List<T>> rearrange)
    {
        var items = new List<T>(GetRange(index, count));
        rearrange(items);
        return Splice(index, count, Tree.Of(items.View));
    }

    private int Search(int index, int count, Predicate<T> match)
    {
        foreach (T item in GetRange(index, count))
        {
            if (match(item)) return index;
            index++;
        }
        return -1;
    }

    private int SearchBack(int index, int count, Predicate<T> match)
    {
        if (index == 0 && count == 0) return -1;
        ListSearch.CheckIndex(index, Count);
        if ((uint)count > (uint)index + 1) Throw.ArgumentOutOfRange(nameof(count));
        foreach (T item in GetRange(index - count + 1, count)._root.Backwards())
        {
            if (match(item)) return index;
            index--;
        }
        return -1;
    }

    public Enumerator GetEnumerator() => new(_root);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        private Tree<T>.Cursor _cursor;

        internal Enumerator(Tree<T> root, Builder builder = null) => _cursor = new(root, builder);

        public T Current => _cursor.Current;
        object IEnumerator.Current => Current;

        public bool MoveNext() => _cursor.MoveNext();
        public void Reset() => _cursor.Reset();
        public void Dispose() { }
    }
}
