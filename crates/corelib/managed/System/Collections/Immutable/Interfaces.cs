// The interfaces of immutable collections.
using System.Collections.Generic;

namespace System.Collections.Immutable;

public interface IImmutableList<T> : IReadOnlyList<T>
{
    IImmutableList<T> Add(T value);
    IImmutableList<T> AddRange(IEnumerable<T> items);
    IImmutableList<T> Clear();
    int IndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer);
    IImmutableList<T> Insert(int index, T element);
    IImmutableList<T> InsertRange(int index, IEnumerable<T> items);
    int LastIndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer);
    IImmutableList<T> Remove(T value, IEqualityComparer<T> equalityComparer);
    IImmutableList<T> RemoveAll(Predicate<T> match);
    IImmutableList<T> RemoveAt(int index);
    IImmutableList<T> RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer);
    IImmutableList<T> RemoveRange(int index, int count);
    IImmutableList<T> Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer);
    IImmutableList<T> SetItem(int index, T value);
}

public interface IImmutableSet<T> : IReadOnlyCollection<T>
{
    IImmutableSet<T> Add(T value);
    IImmutableSet<T> Clear();
    IImmutableSet<T> Except(IEnumerable<T> other);
    IImmutableSet<T> Intersect(IEnumerable<T> other);
    IImmutableSet<T> Remove(T value);
    IImmutableSet<T> SymmetricExcept(IEnumerable<T> other);
    IImmutableSet<T> Union(IEnumerable<T> other);
    bool Contains(T value);
    bool TryGetValue(T equalValue, out T actualValue);
    bool IsProperSubsetOf(IEnumerable<T> other);
    bool IsProperSupersetOf(IEnumerable<T> other);
    bool IsSubsetOf(IEnumerable<T> other);
    bool IsSupersetOf(IEnumerable<T> other);
    bool Overlaps(IEnumerable<T> other);
    bool SetEquals(IEnumerable<T> other);
}

public interface IImmutableDictionary<TKey, TValue> : IReadOnlyDictionary<TKey, TValue>
{
    IImmutableDictionary<TKey, TValue> Add(TKey key, TValue value);
    IImmutableDictionary<TKey, TValue> AddRange(IEnumerable<KeyValuePair<TKey, TValue>> pairs);
    IImmutableDictionary<TKey, TValue> Clear();
    IImmutableDictionary<TKey, TValue> Remove(TKey key);
    IImmutableDictionary<TKey, TValue> RemoveRange(IEnumerable<TKey> keys);
    IImmutableDictionary<TKey, TValue> SetItem(TKey key, TValue value);
    IImmutableDictionary<TKey, TValue> SetItems(IEnumerable<KeyValuePair<TKey, TValue>> items);
    bool Contains(KeyValuePair<TKey, TValue> pair);
    bool TryGetKey(TKey equalKey, out TKey actualKey);
}

public interface IImmutableStack<T> : IEnumerable<T>
{
    bool IsEmpty { get; }
    IImmutableStack<T> Clear();
    T Peek();
    IImmutableStack<T> Pop();
    IImmutableStack<T> Push(T value);
}

public interface IImmutableQueue<T> : IEnumerable<T>
{
    bool IsEmpty { get; }
    IImmutableQueue<T> Clear();
    IImmutableQueue<T> Dequeue();
    IImmutableQueue<T> Enqueue(T value);
    T Peek();
}

/// The members of IImmutableList<T> that return it, in terms of those that return the list's own type.
internal interface IImmutableListMixin<T, TSelf> : IImmutableList<T>, IReadOnlyListMixin<T> where TSelf : IImmutableList<T>
{
    new TSelf Insert(int index, T element);
    new TSelf InsertRange(int index, IEnumerable<T> items);
    new TSelf RemoveAll(Predicate<T> match);
    new TSelf RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer);
    new TSelf RemoveRange(int index, int count);
    new TSelf Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer);
    new TSelf SetItem(int index, T value);

    private int Length => ((IReadOnlyList<T>)this).Count;

    IImmutableList<T> IImmutableList<T>.Add(T value) => Insert(Length, value);
    IImmutableList<T> IImmutableList<T>.AddRange(IEnumerable<T> items) => InsertRange(Length, items);
    IImmutableList<T> IImmutableList<T>.Clear() => RemoveRange(0, Length);
    IImmutableList<T> IImmutableList<T>.Insert(int index, T element) => Insert(index, element);
    IImmutableList<T> IImmutableList<T>.InsertRange(int index, IEnumerable<T> items) => InsertRange(index, items);
    IImmutableList<T> IImmutableList<T>.Remove(T value, IEqualityComparer<T> equalityComparer) => RemoveRange(new[] { value }, equalityComparer);
    IImmutableList<T> IImmutableList<T>.RemoveAll(Predicate<T> match) => RemoveAll(match);
    IImmutableList<T> IImmutableList<T>.RemoveAt(int index) => RemoveRange(index, 1);
    IImmutableList<T> IImmutableList<T>.RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer) => RemoveRange(items, equalityComparer);
    IImmutableList<T> IImmutableList<T>.RemoveRange(int index, int count) => RemoveRange(index, count);
    IImmutableList<T> IImmutableList<T>.Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer) => Replace(oldValue, newValue, equalityComparer);
    IImmutableList<T> IImmutableList<T>.SetItem(int index, T value) => SetItem(index, value);
}
