// The interface members that every collection would implement alike, written once as default interface methods:
// the non-generic interfaces in terms of the generic ones, and the refusals of read-only collections.
namespace System.Collections.Generic;

internal interface ICollectionMixin<T> : IReadOnlyCollection<T>, ICollection
{
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
    void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, array, index);
}

internal interface IListMixin<T> : IList<T>, IList, IReadOnlyList<T>, ICollectionMixin<T>
{
    private IList<T> Typed => this;

    // A read-only list refuses an edit before it looks at the type of the item.
    private IList<T> Writable => this is IReadOnlyMixin<T> readOnly ? throw readOnly.Refusal() : this;

    bool IList.IsFixedSize => Typed.IsReadOnly;
    bool IList.IsReadOnly => Typed.IsReadOnly;
    object IList.this[int index] { get => Typed[index]; set => Writable[index] = Untyped.Element<T>(value, "value"); }

    int IList.Add(object value)
    {
        Writable.Add(Untyped.Element<T>(value, "item"));
        return Typed.Count - 1;
    }

    void IList.Clear() => Typed.Clear();
    bool IList.Contains(object value) => Untyped.Fits<T>(value) && Typed.Contains((T)value);
    int IList.IndexOf(object value) => Untyped.Fits<T>(value) ? Typed.IndexOf((T)value) : -1;
    void IList.Insert(int index, object value) => Writable.Insert(index, Untyped.Element<T>(value, "item"));
    void IList.Remove(object value) => _ = Writable is var list && Untyped.Fits<T>(value) && list.Remove((T)value);
    void IList.RemoveAt(int index) => Typed.RemoveAt(index);
}

internal interface IDictionaryMixin<TKey, TValue> : IDictionary<TKey, TValue>, IDictionary, IReadOnlyDictionary<TKey, TValue>,
    ICollectionMixin<KeyValuePair<TKey, TValue>>
{
    private IDictionary<TKey, TValue> Typed => this;

    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Typed.Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Typed.Values;

    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) =>
        Typed.TryGetValue(item.Key, out TValue value) && Natural.Equal(value, item.Value);

    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> item) => Typed.Add(item.Key, item.Value);
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) => (Typed.IsReadOnly || Typed.Contains(item)) && Typed.Remove(item.Key);
    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index) => Sequence.CopyTo(this, array, index);

    bool IDictionary.IsFixedSize => Typed.IsReadOnly;
    bool IDictionary.IsReadOnly => Typed.IsReadOnly;
    ICollection IDictionary.Keys => Typed.Keys as ICollection ?? new List<TKey>(Typed.Keys);
    ICollection IDictionary.Values => Typed.Values as ICollection ?? new List<TValue>(Typed.Values);

    object IDictionary.this[object key]
    {
        get => IsKey(key) && Typed.TryGetValue((TKey)key, out TValue value) ? value : null;
        set =>
            Typed[Untyped.Element<TKey>(Throw.IfNullKey(key), "key", "key")] = Untyped.Element<TValue>(value, "value");
    }

    void IDictionary.Add(object key, object value) =>
        Typed.Add(Untyped.Element<TKey>(Throw.IfNullKey(key), "key", "key"), Untyped.Element<TValue>(value, "value"));
    void IDictionary.Clear() => Typed.Clear();
    bool IDictionary.Contains(object key) => IsKey(key) && Typed.ContainsKey((TKey)key);
    void IDictionary.Remove(object key) => _ = IsKey(key) && Typed.Remove((TKey)key);
    IDictionaryEnumerator IDictionary.GetEnumerator() => new EntryEnumerator<TKey, TValue>(Typed.GetEnumerator());

    private static bool IsKey(object key) => (key ?? throw new ArgumentNullException("key")) is TKey;
}

internal interface IReadOnlyMixin<T> : ICollection<T>
{
    bool ICollection<T>.IsReadOnly => true;
    void ICollection<T>.Add(T item) => throw Refusal();
    void ICollection<T>.Clear() => throw Refusal();
    bool ICollection<T>.Remove(T item) => throw Refusal();

    Exception Refusal() => new NotSupportedException();
}

internal interface IReadOnlyListMixin<T> : IListMixin<T>, IReadOnlyMixin<T>
{
    T IList<T>.this[int index] { get => ((IReadOnlyList<T>)this)[index]; set => throw Refusal(); }
    void IList<T>.Insert(int index, T item) => throw Refusal();
    void IList<T>.RemoveAt(int index) => throw Refusal();
}

internal interface IReadOnlySetMixin<T> : ISet<T>, IReadOnlySet<T>, ICollectionMixin<T>, IReadOnlyMixin<T>
{
    bool ISet<T>.Add(T item) => throw Refusal();
    void ISet<T>.ExceptWith(IEnumerable<T> other) => throw Refusal();
    void ISet<T>.IntersectWith(IEnumerable<T> other) => throw Refusal();
    void ISet<T>.SymmetricExceptWith(IEnumerable<T> other) => throw Refusal();
    void ISet<T>.UnionWith(IEnumerable<T> other) => throw Refusal();
}

internal interface IReadOnlyDictionaryMixin<TKey, TValue> : IDictionaryMixin<TKey, TValue>
{
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => true;
    TValue IDictionary<TKey, TValue>.this[TKey key] { get => ((IReadOnlyDictionary<TKey, TValue>)this)[key]; set => throw Refusal(); }
    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => throw Refusal();
    bool IDictionary<TKey, TValue>.Remove(TKey key) => throw Refusal();
    void ICollection<KeyValuePair<TKey, TValue>>.Clear() => throw Refusal();

    Exception Refusal() => new NotSupportedException();
}

internal interface IKeysMixin<T> : ICollectionMixin<T>, IReadOnlyMixin<T>
{
    Exception IReadOnlyMixin<T>.Refusal() => new NotSupportedException("Mutating a key collection derived from a dictionary is not allowed.");
}

internal interface IValuesMixin<T> : ICollectionMixin<T>, IReadOnlyMixin<T>
{
    bool ICollection<T>.Contains(T item) => Sequence.IndexOf(this, item) >= 0;
    Exception IReadOnlyMixin<T>.Refusal() => new NotSupportedException("Mutating a value collection derived from a dictionary is not allowed.");
}

internal sealed class EntryEnumerator<TKey, TValue>(IEnumerator<KeyValuePair<TKey, TValue>> pairs) : IDictionaryEnumerator
{
    public DictionaryEntry Entry => new(Key, Value);
    public object Key => Pair.Key;
    public object Value => Pair.Value;
    public object Current => Entry;

    // The untyped `Current` is the one that refuses when there is none.
    private KeyValuePair<TKey, TValue> Pair => (KeyValuePair<TKey, TValue>)((IEnumerator)pairs).Current;

    public bool MoveNext() => pairs.MoveNext();
    public void Reset() => pairs.Reset();
}

/// Checks on what enters a generic collection through a non-generic interface.
internal static class Untyped
{
    private const string WrongArrayType =
        "Target array type is not compatible with the type of items in the collection.";

    public static bool Fits<T>(object value) => value is T || value == null && default(T) is null;

    public static T Element<T>(object value, string nameIfNull, string name = "value")
    {
        if (Fits<T>(value)) return (T)value;
        if (value == null) Throw.ArgumentNull(nameIfNull);
        Throw.WrongElementType(value, typeof(T), name);
        return default;
    }

    public static T Operand<T>(object value) =>
        value is T typed ? typed : throw new ArgumentException("Type of argument is not compatible with the generic comparer.");

    public static void CopyTo<T>(IReadOnlyCollection<T> items, Array array, int index)
    {
        if (array?.Rank > 1) Throw.NotOneDimension(null);
        Throw.IfNoRoom(array, index, items.Count);
        if (array is DictionaryEntry[] entries && items is IDictionary dictionary)
            foreach (DictionaryEntry entry in dictionary) entries[index++] = entry;
        else if (array is T[] typed)
            foreach (T item in items) typed[index++] = item;
        else if (array is object[] objects)
            CopyChecked(items, objects, index);
        else
            Throw.Argument(WrongArrayType);
    }

    private static void CopyChecked<T>(IReadOnlyCollection<T> items, object[] objects, int index)
    {
        try
        {
            foreach (T item in items) objects[index++] = item;
        }
        catch (ArrayTypeMismatchException)
        {
            Throw.Argument(WrongArrayType);
        }
    }

    /// Copies an untyped collection into an array of any type that can hold its items.
    public static void CopyBoxed(ICollection items, Array array, int index)
    {
        if (Throw.IfNull(array).Rank > 1) Throw.NotOneDimension(nameof(array));
        ArgumentOutOfRangeException.ThrowIfNegative(index);
        Throw.IfNoRoom(array, Math.Min(index, array.Length), items.Count);
        foreach (object item in items) array.SetValue(item, index++);
    }
}

/// What any collection can do by enumerating itself.
internal static class Sequence
{
    public static void CopyTo<T>(IReadOnlyCollection<T> items, T[] array, int index, string indexName = "index")
    {
        Throw.IfNoRoom(array, index, items.Count, indexName);
        foreach (T item in items) array[index++] = item;
    }

    public static int IndexOf<T>(IEnumerable<T> items, T wanted, IEqualityComparer<T> comparer = null)
    {
        int index = 0;
        foreach (T item in items)
        {
            if (Natural.Equal(item, wanted, comparer)) return index;
            index++;
        }
        return -1;
    }

    /// The capacity that a full array-backed collection grows to.
    public static int Grown(int capacity, int needed) =>
        Math.Max(needed, capacity == 0 ? 4 : (int)Math.Min(2L * capacity, Array.MaxLength));

    public static bool IsWorthTrimming(int count, int capacity) => count < (int)(capacity * 0.9);
}
