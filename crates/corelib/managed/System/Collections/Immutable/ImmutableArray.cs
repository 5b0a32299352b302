// ImmutableArray<T>: an array that nobody else holds.
using System.Collections.Generic;
using System.Linq;

namespace System.Collections.Immutable;

internal interface IImmutableArray
{
    Array Array { get; }
}

public readonly partial struct ImmutableArray<T>
    : IImmutableListMixin<T, ImmutableArray<T>>, IEquatable<ImmutableArray<T>>, IStructuralEquatable,
    IStructuralComparable, IImmutableArray
{
    public static readonly ImmutableArray<T> Empty = new([]);

    internal readonly T[] _items;

    internal ImmutableArray(T[] items) => _items = items;

    /// All empty arrays are one, so that they are equal.
    internal static ImmutableArray<T> Of(T[] items) => items.Length == 0 ? Empty : new(items);

    public bool IsDefault => _items == null;
    public bool IsDefaultOrEmpty => IsDefault || IsEmpty;
    public bool IsEmpty => _items.Length == 0;
    public int Length => _items.Length;
    public T this[int index] => _items[index];
    Array IImmutableArray.Array => _items;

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

    public ImmutableArray<T> Slice(int start, int length)
    {
        if ((uint)start > (uint)Length) Throw.ArgumentOutOfRange(nameof(start));
        ListSearch.CheckRange(start, length, Length, nameof(length));
        return length == Length ? this : ImmutableArray.Create(AsSpan(start, length));
    }

    public ImmutableArray<TOther> As<TOther>() where TOther : class => new(_items as TOther[]);
    public ImmutableArray<TOther> CastArray<TOther>() where TOther : class => new((TOther[])(object)_items);
    public static ImmutableArray<T> CastUp<TDerived>(ImmutableArray<TDerived> items) where TDerived : class, T => new(items._items);
    public IEnumerable<TResult> OfType<TResult>() => (_items ?? []).OfType<TResult>();
    public Builder ToBuilder() => new(AsSpan().ToArray(), Length);

    public bool Contains(T item) => IndexOf(item) >= 0;
    public bool Contains(T item, IEqualityComparer<T> equalityComparer) => AsSpan().Contains(item, equalityComparer);
    public int IndexOf(T item) => AsSpan(0, Length).IndexOf(item);
    public int IndexOf(T item, int startIndex) => IndexOf(item, startIndex, Length - startIndex, null);
    public int IndexOf(T item, int startIndex, IEqualityComparer<T> equalityComparer) => IndexOf(item, startIndex, Length - startIndex, equalityComparer);
    public int IndexOf(T item, int startIndex, int count) => IndexOf(item, startIndex, count, null);

    public int IndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer) =>
        ListSearch.IndexOf(AsSpan(0, Length), item, startIndex, count, equalityComparer);

    public int LastIndexOf(T item) => AsSpan(0, Length).LastIndexOf(item);

    public int LastIndexOf(T item, int startIndex) =>
        IsEmpty && startIndex == 0 ? -1 : LastIndexOf(item, startIndex, startIndex + 1, null);

    public int LastIndexOf(T item, int startIndex, int count) => LastIndexOf(item, startIndex, count, null);

    public int LastIndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer) =>
        ListSearch.LastIndexOf(AsSpan(0, Length), item, startIndex, count, equalityComparer);

    public void CopyTo(T[] destination) => CopyTo(destination, 0);
    public void CopyTo(T[] destination, int destinationIndex) => CopyTo(0, destination, destinationIndex, Length);
    public void CopyTo(int sourceIndex, T[] destination, int destinationIndex, int length) => Array.Copy(_items, sourceIndex, destination, destinationIndex, length);
    public void CopyTo(Span<T> destination) => AsSpan().CopyTo(destination);

    public ImmutableArray<T> Add(T item) => Insert(Length, item);
    public ImmutableArray<T> AddRange(IEnumerable<T> items) => InsertRange(Length, items);
    public ImmutableArray<T> AddRange(params ReadOnlySpan<T> items) => InsertRange(Length, items);
    public ImmutableArray<T> AddRange(params T[] items) => InsertRange(Length, items);
    public ImmutableArray<T> AddRange(ImmutableArray<T> items) => InsertRange(Length, items);

    public ImmutableArray<T> AddRange(T[] items, int length) =>
        AddRange(new ReadOnlySpan<T>(Throw.IfNull(items), 0, length));

    public ImmutableArray<T> AddRange(ImmutableArray<T> items, int length) => AddRange(items._items ?? [], length);

    public ImmutableArray<T> AddRange<TDerived>(TDerived[] items) where TDerived : T =>
        AddRange(Throw.IfNull(items).Cast<T>());

    public ImmutableArray<T> AddRange<TDerived>(ImmutableArray<TDerived> items) where TDerived : T => AddRange(items._items.Cast<T>());
    public ImmutableArray<T> Insert(int index, T item) => Splice(index, 0, new(in item));

    public ImmutableArray<T> InsertRange(int index, IEnumerable<T> items) =>
        Splice(index, 0, Throw.IfNull(items).ToArray());

    public ImmutableArray<T> InsertRange(int index, ImmutableArray<T> items) =>
        Splice(index, 0, items.AsSpan(0, items.Length));

    public ImmutableArray<T> InsertRange(int index, T[] items) => Splice(index, 0, Throw.IfNull(items));
    public ImmutableArray<T> InsertRange(int index, params ReadOnlySpan<T> items) => Splice(index, 0, items);
    public ImmutableArray<T> SetItem(int index, T item) => Splice(index, 1, new(in item), "index");
    public ImmutableArray<T> Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);
    public ImmutableArray<T> Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer) => SetItem(ListSearch.IndexToReplace(_items, oldValue, equalityComparer), newValue);

    public ImmutableArray<T> Clear() => Empty;
    public ImmutableArray<T> Remove(T item) => Remove(item, null);
    public ImmutableArray<T> Remove(T item, IEqualityComparer<T> equalityComparer) => AsSpan().IndexOf(item, equalityComparer) is >= 0 and var index ? RemoveAt(index) : this;
    public ImmutableArray<T> RemoveAt(int index) => Splice(index, 1, default);
    public ImmutableArray<T> RemoveAll(Predicate<T> match) => Reduced(builder => builder.RemoveAll(match));
    public ImmutableArray<T> RemoveRange(int index, int length) => Splice(index, length, default);
    public ImmutableArray<T> RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);

    public ImmutableArray<T> RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer) =>
        Reduced(builder => builder.RemoveRange(items, equalityComparer));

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
        if (length == 0 && inserted.IsEmpty) return this;
        var items = new T[Length - length + inserted.Length];
        Array.Copy(_items, items, index);
        inserted.CopyTo(items.AsSpan(index));
        Array.Copy(_items, index + length, items, index + inserted.Length, Length - index - length);
        return Of(items);
    }

    private ImmutableArray<T> Edited(Action<Builder> edit)
    {
        Builder builder = ToBuilder();
        edit(builder);
        return builder.DrainToImmutable();
    }

    private ImmutableArray<T> Reduced(Action<Builder> remove) =>
        Edited(remove) is var rest && rest.Length < Length ? rest : this;

    public bool Equals(ImmutableArray<T> other) => _items == other._items;
    public override bool Equals(object obj) => obj is IImmutableArray other && _items == other.Array;
    public override int GetHashCode() => _items?.GetHashCode() ?? 0;
    public static bool operator ==(ImmutableArray<T> left, ImmutableArray<T> right) => left.Equals(right);
    public static bool operator !=(ImmutableArray<T> left, ImmutableArray<T> right) => !left.Equals(right);
    public static bool operator ==(ImmutableArray<T>? left, ImmutableArray<T>? right) => left.GetValueOrDefault() == right.GetValueOrDefault();
    public static bool operator !=(ImmutableArray<T>? left, ImmutableArray<T>? right) => left.GetValueOrDefault() != right.GetValueOrDefault();

    private static object Unwrapped(object other) => other is IImmutableArray wrapped ? wrapped.Array : other;

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) =>
        IsDefault
            ? other is IImmutableArray { Array: null }
            : ((IStructuralEquatable)_items).Equals(Unwrapped(other), comparer);

    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) =>
        ((IStructuralEquatable)_items)?.GetHashCode(comparer) ?? 0;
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
}
