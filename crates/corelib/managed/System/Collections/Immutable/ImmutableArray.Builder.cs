// The builder of an ImmutableArray<T>: a list whose array can be handed over without a copy.
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace System.Collections.Immutable;

public readonly partial struct ImmutableArray<T>
{
    public sealed class Builder : IList<T>, IReadOnlyList<T>
    {
        internal readonly List<T> _list;

        internal Builder(T[] items, int size) => _list = new List<T>(items, size);

        bool ICollection<T>.IsReadOnly => false;

        public int Capacity
        {
            get => _list.Capacity;
            set
            {
                if (value < Count)
                {
                    Throw.Argument("Capacity was less than the current Count of elements.", nameof(value));
                }
                _list.Capacity = value;
            }
        }

        public int Count
        {
            get => _list._size;
            set
            {
                if (value < 0) Throw.ArgumentOutOfRange(nameof(value));
                if (value < Count) _list.Span.Slice(value).Clear();
                CollectionsMarshal.SetCount(WithRoomFor(value - Count), value);
            }
        }

        public T this[int index]
        {
            get => _list._items[Existing(index)];
            set => _list._items[Existing(index)] = value;
        }

        public ref readonly T ItemRef(int index) => ref _list.View[index];

        public void Add(T item) => WithRoomFor(1).Add(item);
        public void AddRange(IEnumerable<T> items) => InsertRange(Count, items);
        public void AddRange(params ReadOnlySpan<T> items) => Insert(Count, items);
        public void AddRange(params T[] items) => Insert(Count, Throw.IfNull(items));
        public void AddRange(ImmutableArray<T> items) => AddRange(items, items.Length);
        public void AddRange(Builder items) => AddRange(Throw.IfNull(items).ToArray());
        public void AddRange<TDerived>(TDerived[] items) where TDerived : T => AddRange(Throw.IfNull(items).Cast<T>());
        public void AddRange<TDerived>(ImmutableArray<TDerived> items) where TDerived : T => AddRange(items.AsSpan());

        public void AddRange<TDerived>(params ReadOnlySpan<TDerived> items) where TDerived : T =>
            AddRange(items.ToArray());

        public void AddRange<TDerived>(ImmutableArray<TDerived>.Builder items) where TDerived : T =>
            AddRange(Throw.IfNull(items).ToArray());

        public void AddRange(T[] items, int length)
        {
            ListSearch.CheckRange(0, length, Throw.IfNull(items).Length, nameof(length));
            Insert(Count, new ReadOnlySpan<T>(items, 0, length));
        }

        public void AddRange(ImmutableArray<T> items, int length)
        {
            if (length < 0) Throw.ArgumentOutOfRange(nameof(length));
            if (!items.IsDefault) AddRange(items._items, length);
        }

        public void Insert(int index, T item) => Insert(index, new ReadOnlySpan<T>(in item));
        public void InsertRange(int index, IEnumerable<T> items) => Insert(index, Throw.IfNull(items).ToArray());
        public void InsertRange(int index, ImmutableArray<T> items) => Insert(index, items.AsSpan(0, items.Length));

        public void Clear() => Count = 0;
        public bool Remove(T element) => Remove(element, null);
        public void RemoveAll(Predicate<T> match) => _list.RemoveAll(match);
        public void RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);

        public bool Remove(T element, IEqualityComparer<T> equalityComparer)
        {
            int index = IndexOf(element, 0, equalityComparer);
            if (index >= 0) RemoveAt(index);
            return index >= 0;
        }

        public void RemoveAt(int index)
        {
            ListSearch.CheckIndex(index, Count);
            _list.RemoveAt(index);
        }

        public void RemoveRange(int index, int length)
        {
            ListSearch.CheckRange(index, length, Count, nameof(length));
            _list.RemoveRange(index, length);
        }

        public void RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer)
        {
            foreach (T item in Throw.IfNull(items).ToArray()) Remove(item, equalityComparer);
        }

        public void Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);

        public void Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer)
        {
            int index = IndexOf(oldValue, 0, equalityComparer);
            if (index >= 0) this[index] = newValue;
        }

        public void Reverse() => _list.Reverse();
        public void Sort() => _list.Sort();
        public void Sort(IComparer<T> comparer) => _list.Sort(comparer);
        public void Sort(Comparison<T> comparison) => _list.Sort(comparison);

        public void Sort(int index, int count, IComparer<T> comparer)
        {
            ListSearch.CheckRange(index, count, Count);
            _list.Sort(index, count, comparer);
        }

        public bool Contains(T item) => _list.Contains(item);
        public int IndexOf(T item) => _list.IndexOf(item);
        public int IndexOf(T item, int startIndex) => IndexOf(item, startIndex, Count - startIndex, null);
        public int IndexOf(T item, int startIndex, int count) => IndexOf(item, startIndex, count, null);
        public int LastIndexOf(T item) => _list.LastIndexOf(item);
        public int LastIndexOf(T item, int startIndex, int count) => LastIndexOf(item, startIndex, count, null);

        public int IndexOf(T item, int startIndex, IEqualityComparer<T> equalityComparer) =>
            IndexOf(item, startIndex, Count - startIndex, equalityComparer);

        public int IndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer) =>
            ListSearch.IndexOf(_list.View, item, startIndex, count, equalityComparer);

        public int LastIndexOf(T item, int startIndex) =>
            Count == 0 && startIndex == 0 ? -1 : LastIndexOf(item, startIndex, startIndex + 1, null);

        public int LastIndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer) =>
            ListSearch.LastIndexOf(_list.View, item, startIndex, count, equalityComparer);

        public T[] ToArray() => _list.ToArray();
        public void CopyTo(T[] destination) => _list.CopyTo(Throw.IfNull(destination));

        public void CopyTo(T[] array, int index)
        {
            ListSearch.CheckRange(index, Count, Throw.IfNull(array).Length, nameof(index));
            _list.CopyTo(array, index);
        }

        public void CopyTo(Span<T> destination)
        {
            if (destination.Length < Count) Throw.ArgumentOutOfRange(nameof(destination));
            _list.View.CopyTo(destination);
        }

        public void CopyTo(int sourceIndex, T[] destination, int destinationIndex, int length)
        {
            ArgumentNullException.ThrowIfNull(destination);
            ArgumentOutOfRangeException.ThrowIfNegative(length);
            if (sourceIndex < 0 || sourceIndex > Count - length) Throw.ArgumentOutOfRange(nameof(sourceIndex));
            if (destinationIndex < 0 || destinationIndex > destination.Length - length)
            {
                Throw.ArgumentOutOfRange(nameof(destinationIndex));
            }
            _list.CopyTo(sourceIndex, destination, destinationIndex, length);
        }

        public ImmutableArray<T> ToImmutable() => Of(ToArray());

        public ImmutableArray<T> MoveToImmutable() => Count == Capacity
            ? DrainToImmutable()
            : throw new InvalidOperationException("MoveToImmutable can only be performed when Count equals Capacity.");

        public ImmutableArray<T> DrainToImmutable()
        {
            T[] items = Count == Capacity ? _list._items : ToArray();
            _list._items = [];
            _list._size = 0;
            return Of(items);
        }

        /// Unlike a list's, this enumerator lets the builder change, and sees what is added.
        public IEnumerator<T> GetEnumerator()
        {
            for (int i = 0; i < Count; i++) yield return this[i];
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        private int Existing(int index) => index < _list._size ? index : -1;

        private void Insert(int index, ReadOnlySpan<T> items)
        {
            ListSearch.CheckRange(index, 0, Count);
            WithRoomFor(items.Length).InsertSpan(index, items);
        }

        // Programs count on these capacities when they call MoveToImmutable, and a list's start at four.
        private List<T> WithRoomFor(int extra)
        {
            List<T> list = _list;
            if (extra > list.Capacity - list._size) list.Capacity = Math.Max(2 * list.Capacity, list._size + extra);
            return list;
        }
    }
}
