// The collections of System.Collections.Specialized that older programs use, over their generic successors.
using System.Collections.Generic;

namespace System.Collections.Specialized;

public class StringCollection : IList
{
    private readonly ArrayList _items = [];

    public int Count => _items.Count;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => _items.SyncRoot;
    bool IList.IsFixedSize => false;
    public string this[int index] { get => (string)_items[index]; set => _items[index] = value; }
    object IList.this[int index] { get => this[index]; set => this[index] = (string)value; }

    public int Add(string value) => _items.Add(value);
    public void AddRange(string[] value) => _items.AddRange(Throw.IfNull(value));
    public void Insert(int index, string value) => _items.Insert(index, value);
    public void Remove(string value) => _items.Remove(value);
    public void RemoveAt(int index) => _items.RemoveAt(index);
    public void Clear() => _items.Clear();
    public bool Contains(string value) => _items.Contains(value);
    public int IndexOf(string value) => _items.IndexOf(value);
    public void CopyTo(string[] array, int index) => _items.CopyTo(array, index);
    public StringEnumerator GetEnumerator() => new(_items.GetEnumerator());

    int IList.Add(object value) => Add((string)value);
    void IList.Insert(int index, object value) => Insert(index, (string)value);
    void IList.Remove(object value) => Remove((string)value);
    bool IList.Contains(object value) => Contains((string)value);
    int IList.IndexOf(object value) => IndexOf((string)value);
    void ICollection.CopyTo(Array array, int index) => _items.CopyTo(array, index);
    IEnumerator IEnumerable.GetEnumerator() => _items.GetEnumerator();
}

public class StringEnumerator
{
    private readonly IEnumerator _items;

    internal StringEnumerator(IEnumerator items) => _items = items;

    public string Current => (string)_items.Current;

    public bool MoveNext() => _items.MoveNext();
    public void Reset() => _items.Reset();
}

public interface IOrderedDictionary : IDictionary
{
    object this[int index] { get; set; }
    new IDictionaryEnumerator GetEnumerator();
    void Insert(int index, object key, object value);
    void RemoveAt(int index);
}

public partial class OrderedDictionary : IOrderedDictionary
{
    private OrderedDictionary<object, object> _pairs;
    private IEqualityComparer _comparer;

    public OrderedDictionary() : this(0, null) { }
    public OrderedDictionary(int capacity) : this(capacity, null) { }
    public OrderedDictionary(IEqualityComparer comparer) : this(0, comparer) { }
    public OrderedDictionary(int capacity, IEqualityComparer comparer) => Create(capacity, comparer);

    public int Count => _pairs.Count;
    public bool IsReadOnly { get; private set; }
    bool IDictionary.IsFixedSize => IsReadOnly;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    public ICollection Keys => _pairs.Keys;
    public ICollection Values => _pairs.Values;
    public object this[int index] { get => _pairs.GetAt(index).Value; set => Writable.SetAt(index, value); }
    public object this[object key] { get => _pairs.GetValueOrDefault(key); set => Writable[key] = value; }

    private OrderedDictionary<object, object> Writable =>
        IsReadOnly
            ? throw new NotSupportedException("The OrderedDictionary is readonly and cannot be modified.")
            : _pairs;

    public OrderedDictionary AsReadOnly() => new(_comparer) { _pairs = _pairs, IsReadOnly = true };
    public void Add(object key, object value) => Insert(Count, key, value);
    public void Remove(object key) => Writable.Remove(key);
    public void RemoveAt(int index) => Writable.RemoveAt(index);
    public void Clear() => Writable.Clear();
    public bool Contains(object key) => _pairs.ContainsKey(key);
    public void CopyTo(Array array, int index) => Untyped.CopyBoxed(this, array, index);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public virtual IDictionaryEnumerator GetEnumerator() =>
        new StrictDictionaryEnumerator(((IDictionary)_pairs).GetEnumerator());

    public void Insert(int index, object key, object value)
    {
        if (Writable.IndexOf(key) is >= 0 and var found) Hashtable.ThrowRepeated(_pairs.GetAt(found).Key, key);
        _pairs.Insert(index, key, value);
    }

    private void Create(int capacity, IEqualityComparer comparer)
    {
        _comparer = comparer;
        _pairs = new(
            capacity, comparer == null ? null : EqualityComparer<object>.Create(comparer.Equals, comparer.GetHashCode));
    }
}
