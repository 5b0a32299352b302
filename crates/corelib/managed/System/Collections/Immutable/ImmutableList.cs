// ImmutableList<T>: the public face of a Tree.
using System.Collections.Generic;

namespace System.Collections.Immutable;

public static class ImmutableList
{
    public static ImmutableList<T> Create<T>() => ImmutableList<T>.Empty;
    public static ImmutableList<T> Create<T>(T item) => Create<T>().Add(item);
    public static ImmutableList<T> Create<T>(params T[] items) => CreateRange(items);
    public static ImmutableList<T> Create<T>(params ReadOnlySpan<T> items) => ImmutableList<T>.Of(Tree.Of(items));
    public static ImmutableList<T> CreateRange<T>(IEnumerable<T> items) => items as ImmutableList<T> ?? Create(new List<T>(items).View);
    public static ImmutableList<T>.Builder CreateBuilder<T>() => new([]);
    public static ImmutableList<TSource> ToImmutableList<TSource>(this IEnumerable<TSource> source) => CreateRange(source);
    public static ImmutableList<TSource> ToImmutableList<TSource>(this ImmutableList<TSource>.Builder builder) => builder.ToImmutable();

    public static int IndexOf<T>(this IImmutableList<T> list, T item) => list.IndexOf(item, 0, list.Count, null);
    public static int IndexOf<T>(this IImmutableList<T> list, T item, IEqualityComparer<T> equalityComparer) => list.IndexOf(item, 0, list.Count, equalityComparer);
    public static int IndexOf<T>(this IImmutableList<T> list, T item, int startIndex) => list.IndexOf(item, startIndex, list.Count - startIndex, null);
    public static int IndexOf<T>(this IImmutableList<T> list, T item, int startIndex, int count) => list.IndexOf(item, startIndex, count, null);
    public static int LastIndexOf<T>(this IImmutableList<T> list, T item) => list.LastIndexOf(item, list.Count - 1, list.Count, null);
    public static int LastIndexOf<T>(this IImmutableList<T> list, T item, IEqualityComparer<T> equalityComparer) => list.LastIndexOf(item, list.Count - 1, list.Count, equalityComparer);
    public static int LastIndexOf<T>(this IImmutableList<T> list, T item, int startIndex) => list.Count == 0 ? -1 : list.LastIndexOf(item, startIndex, startIndex + 1, null);
    public static int LastIndexOf<T>(this IImmutableList<T> list, T item, int startIndex, int count) => list.LastIndexOf(item, startIndex, count, null);
    public static IImmutableList<T> Remove<T>(this IImmutableList<T> list, T value) => list.Remove(value, null);
    public static IImmutableList<T> RemoveRange<T>(this IImmutableList<T> list, IEnumerable<T> items) => list.RemoveRange(items, null);
    public static IImmutableList<T> Replace<T>(this IImmutableList<T> list, T oldValue, T newValue) => list.Replace(oldValue, newValue, null);
}

public sealed class ImmutableList<T> : IImmutableListMixin<T, ImmutableList<T>>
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
        ArgumentNullException.ThrowIfNull(items);
        if (IsEmpty) return ImmutableList.CreateRange(items);
        Tree<T> root = _root;
        foreach (T item in items) root = root.Insert(index++, item);
        return root == _root ? this : new(root);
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
        Tree<T> root = _root;
        for (int i = 0; i < count; i++) root = root.RemoveAt(index);
        return count == 0 ? this : Of(root);
    }

    public ImmutableList<T> GetRange(int index, int count)
    {
        ListSearch.CheckRange(index, count, Count);
        var items = new T[count];
        CopyTo(index, items, 0, count);
        return ImmutableList.Create(new ReadOnlySpan<T>(items));
    }

    public ImmutableList<T> Clear() => Empty;
    public ImmutableList<T> Remove(T value) => Remove(value, null);
    public ImmutableList<T> Remove(T value, IEqualityComparer<T> equalityComparer) => Sequence.IndexOf(this, value, equalityComparer) is >= 0 and var index ? RemoveAt(index) : this;
    public ImmutableList<T> RemoveAll(Predicate<T> match) => Edited(builder => builder.RemoveAll(match));
    public ImmutableList<T> RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);
    public ImmutableList<T> RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer) => Edited(builder => builder.RemoveRange(items, equalityComparer));
    public ImmutableList<T> Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);
    public ImmutableList<T> Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer) => SetItem(ListSearch.IndexToReplace(this, oldValue, equalityComparer), newValue);
    public ImmutableList<T> Reverse() => Reverse(0, Count);
    public ImmutableList<T> Reverse(int index, int count) => Edited(builder => builder.Reverse(index, count));
    public ImmutableList<T> Sort() => Sort(0, Count, null);
    public ImmutableList<T> Sort(IComparer<T> comparer) => Sort(0, Count, comparer);
    public ImmutableList<T> Sort(Comparison<T> comparison) => Edited(builder => builder.Sort(comparison));
    public ImmutableList<T> Sort(int index, int count, IComparer<T> comparer) => Edited(builder => builder.Sort(index, count, comparer));
    public ImmutableList<TOutput> ConvertAll<TOutput>(Func<T, TOutput> converter) => ToBuilder().ConvertAll(converter);
    public ImmutableList<T> FindAll(Predicate<T> match) => ToBuilder().FindAll(match);

    public bool Contains(T value) => IndexOf(value) >= 0;
    public int IndexOf(T value) => Sequence.IndexOf(this, value);
    public int IndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer) => ListSearch.IndexOf(this, item, index, count, equalityComparer);
    public int LastIndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer) => ListSearch.LastIndexOf(this, item, index, count, equalityComparer);
    public int BinarySearch(T item) => BinarySearch(0, Count, item, null);
    public int BinarySearch(T item, IComparer<T> comparer) => BinarySearch(0, Count, item, comparer);

    public int BinarySearch(int index, int count, T item, IComparer<T> comparer)
    {
        ListSearch.CheckRange(index, count, Count);
        return Sorting.Search(index, count, at => Natural.Compare(this[at], item, comparer));
    }

    public bool Exists(Predicate<T> match) => ToBuilder().Exists(match);
    public bool TrueForAll(Predicate<T> match) => ToBuilder().TrueForAll(match);
    public T Find(Predicate<T> match) => ToBuilder().Find(match);
    public T FindLast(Predicate<T> match) => ToBuilder().FindLast(match);
    public int FindIndex(Predicate<T> match) => ToBuilder().FindIndex(match);
    public int FindIndex(int startIndex, Predicate<T> match) => ToBuilder().FindIndex(startIndex, match);
    public int FindIndex(int startIndex, int count, Predicate<T> match) => ToBuilder().FindIndex(startIndex, count, match);
    public int FindLastIndex(Predicate<T> match) => ToBuilder().FindLastIndex(match);
    public int FindLastIndex(int startIndex, Predicate<T> match) => ToBuilder().FindLastIndex(startIndex, match);
    public int FindLastIndex(int startIndex, int count, Predicate<T> match) => ToBuilder().FindLastIndex(startIndex, count, match);
    public void ForEach(Action<T> action) => ToBuilder().ForEach(action);

    public void CopyTo(T[] array) => CopyTo(array, 0);
    public void CopyTo(T[] array, int arrayIndex) => Sequence.CopyTo(this, array, arrayIndex);

    public void CopyTo(int index, T[] array, int arrayIndex, int count)
    {
        Throw.IfNoRoom(array, arrayIndex, count);
        for (int i = 0; i < count; i++) array[arrayIndex + i] = this[index + i];
    }

    public Builder ToBuilder() => new(new List<T>(this)._items);

    private ImmutableList<T> Edited(Action<Builder> edit)
    {
        Builder builder = ToBuilder();
        edit(builder);
        return builder.ToImmutable();
    }

    public Enumerator GetEnumerator() => new(_root);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        private Tree<T>.Cursor _cursor;

        internal Enumerator(Tree<T> root) => _cursor = new(root);

        public T Current => _cursor.Current;
        object IEnumerator.Current => Current;

        public bool MoveNext() => _cursor.MoveNext();
        public void Reset() => _cursor.Reset();
        public void Dispose() { }
    }

    public sealed class Builder : ListBuilder<T>
    {
        internal Builder(T[] items) : base(items, items.Length) { }

        public ImmutableList<T> ToImmutable() => ImmutableList.Create(View);
        public ImmutableList<TOutput> ConvertAll<TOutput>(Func<T, TOutput> converter) => Linq.Enumerable.Select(this, converter).ToImmutableList();
        public new ImmutableList<T> FindAll(Predicate<T> match) => base.FindAll(match).ToImmutableList();
        public new ImmutableList<T> GetRange(int index, int count) => base.GetRange(index, count).ToImmutableList();
        public new ImmutableList<T>.Enumerator GetEnumerator() => ToImmutable().GetEnumerator();
    }
}
