// The builder of an ImmutableList<T>. It shares the list's tree, so going from one to the other copies nothing.
// Items that are added at the end wait in a plain list, and join the tree together.
using System.Collections.Generic;

namespace System.Collections.Immutable;

public sealed partial class ImmutableList<T>
{
    public sealed class Builder : IListMixin<T>, ITreeBuilder<T>
    {
        private readonly List<T> _added = [];
        private ImmutableList<T> _built;

        internal Builder(ImmutableList<T> list) => _built = list;

        public int Count => _built.Count + _added.Count;
        bool ICollection<T>.IsReadOnly => false;
        Tree<T> ITreeBuilder<T>.Root => ToImmutable()._root;

        public T this[int index]
        {
            get => IsAdded(index) ? _added[index - _built.Count] : _built[index];
            set
            {
                if (IsAdded(index)) _added[index - _built.Count] = value;
                else _built = _built.SetItem(index, value);
            }
        }

        public ImmutableList<T> ToImmutable()
        {
            if (_added.Count > 0)
            {
                _built = Of(Tree.Concat(_built._root, Tree.Of(_added.View)));
                _added.Clear();
            }
            return _built;
        }

        public ref readonly T ItemRef(int index) => ref ToImmutable().ItemRef(index);

        public void Add(T item) => _added.Add(item);
        public void AddRange(IEnumerable<T> items) => InsertRange(Count, items);
        public void Insert(int index, T item) => _built = ToImmutable().Insert(index, item);
        public void InsertRange(int index, IEnumerable<T> items) => _built = ToImmutable().InsertRange(index, items);
        public bool Remove(T item) => Remove(item, null);
        public void RemoveAt(int index) => _built = ToImmutable().RemoveAt(index);
        public int RemoveAll(Predicate<T> match) => Shrink(ToImmutable().RemoveAll(match));
        public void RemoveRange(int index, int count) => _built = ToImmutable().RemoveRange(index, count);
        public void RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);
        public void Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);
        public void Reverse() => _built = ToImmutable().Reverse();
        public void Reverse(int index, int count) => _built = ToImmutable().Reverse(index, count);
        public void Sort() => _built = ToImmutable().Sort();
        public void Sort(IComparer<T> comparer) => _built = ToImmutable().Sort(comparer);
        public void Sort(Comparison<T> comparison) => _built = ToImmutable().Sort(comparison);

        public void Sort(int index, int count, IComparer<T> comparer) =>
            _built = ToImmutable().Sort(index, count, comparer);

        public bool Remove(T item, IEqualityComparer<T> equalityComparer) =>
            Shrink(ToImmutable().Remove(item, equalityComparer)) > 0;

        public void RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer) =>
            _built = ToImmutable().RemoveRange(items, equalityComparer);

        public void Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer) =>
            _built = ToImmutable().Replace(oldValue, newValue, equalityComparer);

        public void Clear()
        {
            _built = Empty;
            _added.Clear();
        }

        public bool Contains(T item) => ToImmutable().Contains(item);
        public int IndexOf(T item) => ToImmutable().IndexOf(item);
        public int IndexOf(T item, int index) => IndexOf(item, index, Count - index, null);
        public int IndexOf(T item, int index, int count) => IndexOf(item, index, count, null);
        public int LastIndexOf(T item) => ToImmutable().LastIndexOf(item);
        public int LastIndexOf(T item, int startIndex) => ToImmutable().LastIndexOf(item, startIndex);
        public int LastIndexOf(T item, int startIndex, int count) => LastIndexOf(item, startIndex, count, null);
        public int BinarySearch(T item) => ToImmutable().BinarySearch(item);
        public int BinarySearch(T item, IComparer<T> comparer) => ToImmutable().BinarySearch(item, comparer);

        public int IndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer) =>
            ToImmutable().IndexOf(item, index, count, equalityComparer);

        public int LastIndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer) =>
            ToImmutable().LastIndexOf(item, startIndex, count, equalityComparer);

        public int BinarySearch(int index, int count, T item, IComparer<T> comparer) =>
            ToImmutable().BinarySearch(index, count, item, comparer);

        public bool Exists(Predicate<T> match) => ToImmutable().Exists(match);
        public bool TrueForAll(Predicate<T> match) => ToImmutable().TrueForAll(match);
        public T Find(Predicate<T> match) => ToImmutable().Find(match);
        public T FindLast(Predicate<T> match) => ToImmutable().FindLast(match);
        public ImmutableList<T> FindAll(Predicate<T> match) => ToImmutable().FindAll(match);
        public int FindIndex(Predicate<T> match) => ToImmutable().FindIndex(match);
        public int FindIndex(int startIndex, Predicate<T> match) => ToImmutable().FindIndex(startIndex, match);
        public int FindLastIndex(Predicate<T> match) => ToImmutable().FindLastIndex(match);
        public int FindLastIndex(int startIndex, Predicate<T> match) => ToImmutable().FindLastIndex(startIndex, match);

        public int FindIndex(int startIndex, int count, Predicate<T> match) =>
            ToImmutable().FindIndex(startIndex, count, match);

        public int FindLastIndex(int startIndex, int count, Predicate<T> match) =>
            ToImmutable().FindLastIndex(startIndex, count, match);

        public void ForEach(Action<T> action)
        {
            ArgumentNullException.ThrowIfNull(action);
            foreach (T item in this) action(item);
        }

        public ImmutableList<T> GetRange(int index, int count) => ToImmutable().GetRange(index, count);

        public ImmutableList<TOutput> ConvertAll<TOutput>(Func<T, TOutput> converter) =>
            ToImmutable().ConvertAll(converter);

        public void CopyTo(T[] array) => ToImmutable().CopyTo(array);
        public void CopyTo(T[] array, int arrayIndex) => ToImmutable().CopyTo(array, arrayIndex);

        public void CopyTo(int index, T[] array, int arrayIndex, int count) =>
            ToImmutable().CopyTo(index, array, arrayIndex, count);

        public Enumerator GetEnumerator() => new(ToImmutable()._root, this);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

        private bool IsAdded(int index) => (uint)(index - _built.Count) < (uint)_added.Count;

        /// Gives the number of items lost.
        private int Shrink(ImmutableList<T> smaller)
        {
            int lost = _built.Count - smaller.Count;
            _built = smaller;
            return lost;
        }
    }
}
