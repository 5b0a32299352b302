// Read-only views of lists, sets and dictionaries.
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Collections.ObjectModel;

public static class ReadOnlyCollection
{
    public static ReadOnlyCollection<T> CreateCollection<T>(params ReadOnlySpan<T> values) => new(values.ToArray());
    public static ReadOnlySet<T> CreateSet<T>(params ReadOnlySpan<T> values) => new(new HashSet<T>(values.ToArray()));

    internal static Exception Refusal() => new NotSupportedException("Collection is read-only.");
}

public class ReadOnlyCollection<T>(IList<T> list) : IReadOnlyListMixin<T>
{
    public static ReadOnlyCollection<T> Empty => field ??= new(Array.Empty<T>());

    protected IList<T> Items { get; } = list ?? throw new ArgumentNullException("list");
    public int Count => Items.Count;
    public T this[int index] => Items[index];

    public bool Contains(T value) => Items.Contains(value);
    public int IndexOf(T value) => Items.IndexOf(value);
    public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);
    public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();
    Exception IReadOnlyMixin<T>.Refusal() => ReadOnlyCollection.Refusal();
}

public class ReadOnlySet<T>(ISet<T> set) : IReadOnlySetMixin<T>
{
    public static ReadOnlySet<T> Empty => field ??= new(new HashSet<T>());

    protected ISet<T> Set { get; } = set ?? throw new ArgumentNullException("set");
    public int Count => Set.Count;

    public bool Contains(T item) => Set.Contains(item);
    public bool IsProperSubsetOf(IEnumerable<T> other) => Set.IsProperSubsetOf(other);
    public bool IsProperSupersetOf(IEnumerable<T> other) => Set.IsProperSupersetOf(other);
    public bool IsSubsetOf(IEnumerable<T> other) => Set.IsSubsetOf(other);
    public bool IsSupersetOf(IEnumerable<T> other) => Set.IsSupersetOf(other);
    public bool Overlaps(IEnumerable<T> other) => Set.Overlaps(other);
    public bool SetEquals(IEnumerable<T> other) => Set.SetEquals(other);
    public IEnumerator<T> GetEnumerator() => Set.GetEnumerator();
    void ICollection<T>.CopyTo(T[] array, int arrayIndex) => Set.CopyTo(array, arrayIndex);
}

public class ReadOnlyDictionary<TKey, TValue>(IDictionary<TKey, TValue> dictionary) : IReadOnlyDictionaryMixin<TKey, TValue>
{
    public static ReadOnlyDictionary<TKey, TValue> Empty => field ??= new(new Dictionary<TKey, TValue>());

    protected IDictionary<TKey, TValue> Dictionary { get; } = dictionary ?? throw new ArgumentNullException("dictionary");
    public int Count => Dictionary.Count;
    public TValue this[TKey key] => Dictionary[key];
    public KeyCollection Keys => field ??= new(Dictionary.Keys);
    public ValueCollection Values => field ??= new(Dictionary.Values);
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;

    public bool ContainsKey(TKey key) => Dictionary.ContainsKey(key);
    public bool TryGetValue(TKey key, out TValue value) => Dictionary.TryGetValue(key, out value);
    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => Dictionary.GetEnumerator();
    Exception IReadOnlyDictionaryMixin<TKey, TValue>.Refusal() => ReadOnlyCollection.Refusal();

    public sealed class KeyCollection : IKeysMixin<TKey>
    {
        private readonly ICollection<TKey> _keys;

        internal KeyCollection(ICollection<TKey> keys) => _keys = keys;

        public int Count => _keys.Count;

        public bool Contains(TKey item) => _keys.Contains(item);
        public void CopyTo(TKey[] array, int arrayIndex) => _keys.CopyTo(array, arrayIndex);
        public IEnumerator<TKey> GetEnumerator() => _keys.GetEnumerator();
    }

    public sealed class ValueCollection : IValuesMixin<TValue>
    {
        private readonly ICollection<TValue> _values;

        internal ValueCollection(ICollection<TValue> values) => _values = values;

        public int Count => _values.Count;

        public void CopyTo(TValue[] array, int arrayIndex) => _values.CopyTo(array, arrayIndex);
        public IEnumerator<TValue> GetEnumerator() => _values.GetEnumerator();
    }
}
