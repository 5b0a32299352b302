// ImmutableArray<T>: an array that nobody else holds.
using System.Collections.Generic;
using System.Linq;

namespace System.Collections.Immutable;

public readonly struct ImmutableArray<T> : IImmutableListMixin<T, ImmutableArray<T>>, IEquatable<ImmutableArray<T>>, IStructuralEquatable, IStructuralComparable
{
    public static readonly ImmutableArray<T> Empty = new([]);

    internal readonly T[] _items;

    internal ImmutableArray(T[] items) => _items = items;

    public bool IsDefault => _items == null;
    public bool IsDefaultOrEmpty => IsDefault || IsEmpty;
    public bool IsEmpty => _items.Length == 0;
    public int Length => _items.Length;
    public T this[int index] => _items[index];

    private T[] Initialized => _items ?? throw new InvalidOperationException("This operation cannot be performed on a default instance of ImmutableArray<T>.  "
        + "Consider initializing the array, or checking the ImmutableArray<T>.IsDefault property.");

    int ICollection.Count => Initialized.Length;
    int ICollection<T>.Count => Initialized.Length;
    int IReadOnlyCollection<T>.Count => Initialized.Length;

    public ref readonly T ItemRef(int index) => ref AsSpan()[index];
    public ReadOnlyMemory<T> AsMemory() => _items;
    public ReadOnlySpan<T> AsSpan() => _items;
    public ReadOnlySpan<T> AsSpan(int start, int length) => AsSpan().Slice(start, length);
    public ReadOnlySpan<T> AsSpan(Range range) => AsSpan()[range];
    public ImmutableArray<T> Slice(int start, int length) => ImmutableArray.Create(AsSpan(start, length));
    public ImmutableArray<TOther> As<TOther>() where TOther : class => new(_items as TOther[]);
    public ImmutableArray<TOther> CastArray<TOther>() where TOther : class => new((TOther[])(object)_items);
    public static ImmutableArray<T> CastUp<TDerived>(ImmutableArray<TDerived> items) where TDerived : class, T => new(items._items);
    public IEnumerable<TResult> OfType<TResult>() => (_items ?? []).OfType<TResult>();
    public Builder ToBuilder() => new(AsSpan().ToArray(), Length);

    public bool Contains(T item) => IndexOf(item) >= 0;
    public bool Contains(T item, IEqualityComparer<T> equalityComparer) => AsSpan().Contains(item, equalityComparer);
    public int IndexOf(T item) => AsSpan().IndexOf(item);
    public int IndexOf(T item, int startIndex) => IndexOf(item, startIndex, Length - startIndex, null);
    public int IndexOf(T item, int startIndex, IEqualityComparer<T> equalityComparer) => IndexOf(item, startIndex, Length - startIndex, equalityComparer);
    public int IndexOf(T item, int startIndex, int count) => IndexOf(item, startIndex, count, null);
    public int IndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer) => ListSearch.IndexOf(_items, item, startIndex, count, equalityComparer);
    public int LastIndexOf(T item) => AsSpan().LastIndexOf(item);
    public int LastIndexOf(T item, int startIndex) => IsEmpty ? -1 : LastIndexOf(item, startIndex, startIndex + 1, null);
    public int LastIndexOf(T item, int startIndex, int count) => LastIndexOf(item, startIndex, count, null);
    public int LastIndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer) => ListSearch.LastIndexOf(_items, item, startIndex, count, equalityComparer);

    public void CopyTo(T[] destination) => CopyTo(destination, 0);
    public void CopyTo(T[] destination, int destinationIndex) => CopyTo(0, destination, destinationIndex, Length);
    public void CopyTo(int sourceIndex, T[] destination, int destinationIndex, int length) => Array.Copy(_items, sourceIndex, destination, destinationIndex, length);
    public void CopyTo(Span<T> destination) => AsSpan().CopyTo(destination);

    public ImmutableArray<T> Add(T item) => Insert(Length, item);
    public ImmutableArray<T> AddRange(IEnumerable<T> items) => InsertRange(Length, items);
    public ImmutableArray<T> AddRange(params ReadOnlySpan<T> items) => InsertRange(Length, items);
    public ImmutableArray<T> AddRange(params T[] items) => InsertRange(Length, items);
    public ImmutableArray<T> AddRange(ImmutableArray<T> items) => InsertRange(Length, items);
    public ImmutableArray<T> AddRange(T[] items, int length) => AddRange(new ReadOnlySpan<T>(items, 0, length));
    public ImmutableArray<T> AddRange(ImmutableArray<T> items, int length) => AddRange(items._items, length);
    public ImmutableArray<T> AddRange<TDerived>(TDerived[] items) where TDerived : T => AddRange(items.Cast<T>());
    public ImmutableArray<T> AddRange<TDerived>(ImmutableArray<TDerived> items) where TDerived : T => AddRange(items._items.Cast<T>());
    public ImmutableArray<T> Insert(int index, T item) => Splice(index, 0, new(in item));
    public ImmutableArray<T> InsertRange(int index, IEnumerable<T> items) => Splice(index, 0, items.ToArray());
    public ImmutableArray<T> InsertRange(int index, ImmutableArray<T> items) => Splice(index, 0, items._items);
    public ImmutableArray<T> InsertRange(int index, T[] items) => Splice(index, 0, items);
    public ImmutableArray<T> InsertRange(int index, params ReadOnlySpan<T> items) => Splice(index, 0, items);
    public ImmutableArray<T> SetItem(int index, T item) => Splice(index, 1, new(in item), "index");
    public ImmutableArray<T> Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);
    public ImmutableArray<T> Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer) => SetItem(ListSearch.IndexToReplace(_items, oldValue, equalityComparer), newValue);

    public ImmutableArray<T> Clear() => Empty;
    public ImmutableArray<T> Remove(T item) => Remove(item, null);
    public ImmutableArray<T> Remove(T item, IEqualityComparer<T> equalityComparer) => AsSpan().IndexOf(item, equalityComparer) is >= 0 and var index ? RemoveAt(index) : this;
    public ImmutableArray<T> RemoveAt(int index) => RemoveRange(index, 1);
    public ImmutableArray<T> RemoveAll(Predicate<T> match) => Edited(builder => builder.RemoveAll(match));
    public ImmutableArray<T> RemoveRange(int index, int length) => Splice(index, length, default);
    public ImmutableArray<T> RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);
    public ImmutableArray<T> RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer) => Edited(builder => builder.RemoveRange(items, equalityComparer));
    public ImmutableArray<T> RemoveRange(ImmutableArray<T> items) => RemoveRange(items._items, null);
    public ImmutableArray<T> RemoveRange(ImmutableArray<T> items, IEqualityComparer<T> equalityComparer) => RemoveRange(items._items, equalityComparer);
    public ImmutableArray<T> RemoveRange(ReadOnlySpan<T> items, IEqualityComparer<T> equalityComparer = null) => RemoveRange(items.ToArray(), equalityComparer);
    public ImmutableArray<T> RemoveRange(T[] items, IEqualityComparer<T> equalityComparer = null) => RemoveRange((IEnumerable<T>)items, equalityComparer);

    public ImmutableArray<T> Sort() => Sort(0, Length, null);
    public ImmutableArray<T> Sort(IComparer<T> comparer) => Sort(0, Length, comparer);
    public ImmutableArray<T> Sort(Comparison<T> comparison) => Sort(Comparer<T>.Create(comparison));

    public ImmutableArray<T> Sort(int index, int count, IComparer<T> comparer)
    {
        // What is already in order is left alone, ties included.
        ListSearch.CheckRange(index, count, Length);
        for (int i = index + 1; i < index + count; i++)
            if (Natural.Compare(_items[i - 1], _items[i], comparer) > 0) return Edited(builder => builder.Sort(index, count, comparer));
        return this;
    }

    private ImmutableArray<T> Splice(int index, int length, ReadOnlySpan<T> inserted, string lengthName = "length")
    {
        ListSearch.CheckRange(index, length, Length, lengthName);
        return length == 0 && inserted.IsEmpty ? this : new([.. AsSpan(0, index), .. inserted, .. AsSpan().Slice(index + length)]);
    }

    private ImmutableArray<T> Edited(Action<Builder> edit)
    {
        Builder builder = ToBuilder();
        edit(builder);
        return builder.DrainToImmutable();
    }

    public bool Equals(ImmutableArray<T> other) => _items == other._items;
    public override bool Equals(object obj) => obj is ImmutableArray<T> other && Equals(other);
    public override int GetHashCode() => _items?.GetHashCode() ?? 0;
    public static bool operator ==(ImmutableArray<T> left, ImmutableArray<T> right) => left.Equals(right);
    public static bool operator !=(ImmutableArray<T> left, ImmutableArray<T> right) => !left.Equals(right);
    public static bool operator ==(ImmutableArray<T>? left, ImmutableArray<T>? right) => left.GetValueOrDefault() == right.GetValueOrDefault();
    public static bool operator !=(ImmutableArray<T>? left, ImmutableArray<T>? right) => left.GetValueOrDefault() != right.GetValueOrDefault();

    private static object Unwrapped(object other) => other is ImmutableArray<T> wrapped ? wrapped._items : other;
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => ((IStructuralEquatable)Initialized).Equals(Unwrapped(other), comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => ((IStructuralEquatable)Initialized).GetHashCode(comparer);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => ((IStructuralComparable)Initialized).CompareTo(Unwrapped(other), comparer);

    public Enumerator GetEnumerator() => new(_items);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => ArrayInterfaces<T>.GetEnumerator(Initialized);

    public struct Enumerator
    {
        private readonly T[] _items;
        private int _index;

        internal Enumerator(T[] items) => (_items, _index) = (items, -1);

        public T Current => _items[_index];

        public bool MoveNext() => ++_index < _items.Length;
    }

    public sealed class Builder : ListBuilder<T>
    {
        internal Builder(T[] items, int size) : base(items, size) { }

        public new int Count { get => _size; set => Runtime.InteropServices.CollectionsMarshal.SetCount(this, value); }

        public void AddRange(params ReadOnlySpan<T> items) => InsertSpan(_size, items);
        public void AddRange(params T[] items) => InsertSpan(_size, items);
        public void AddRange(T[] items, int length) => InsertSpan(_size, new(items, 0, length));
        public void AddRange(ImmutableArray<T> items) => InsertSpan(_size, items._items);
        public void AddRange(ImmutableArray<T> items, int length) => AddRange(items._items, length);
        public void AddRange(Builder items) => base.AddRange(items);
        public void AddRange<TDerived>(TDerived[] items) where TDerived : T => base.AddRange(items.Cast<T>());
        public void AddRange<TDerived>(ImmutableArray<TDerived> items) where TDerived : T => AddRange(items._items);
        public void AddRange<TDerived>(ImmutableArray<TDerived>.Builder items) where TDerived : T => AddRange(items.ToArray());
        public void AddRange<TDerived>(params ReadOnlySpan<TDerived> items) where TDerived : T => AddRange(items.ToArray());
        public void InsertRange(int index, ImmutableArray<T> items) => InsertSpan(index, items._items);
        public new void RemoveAll(Predicate<T> match) => base.RemoveAll(match);
        public int IndexOf(T item, int startIndex, IEqualityComparer<T> equalityComparer) => IndexOf(item, startIndex, _size - startIndex, equalityComparer);
        public void CopyTo(Span<T> destination) => View.CopyTo(destination);
        public new IEnumerator<T> GetEnumerator() => base.GetEnumerator();
        public ImmutableArray<T> ToImmutable() => new(ToArray());

        public ImmutableArray<T> MoveToImmutable() =>
            _size == Capacity ? DrainToImmutable() : throw new InvalidOperationException("MoveToImmutable can only be performed when Count equals Capacity.");

        public ImmutableArray<T> DrainToImmutable()
        {
            var drained = new ImmutableArray<T>(_size == Capacity ? _items : ToArray());
            (_items, _size) = ([], 0);
            return drained;
        }
    }
}
