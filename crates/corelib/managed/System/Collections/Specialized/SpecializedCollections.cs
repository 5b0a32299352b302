// The collections of System.Collections.Specialized that older programs use, over their generic successors.
using System.Collections.Generic;

namespace System.Collections.Specialized;

public class StringCollection : IListMixin<string>
{
    private readonly List<string> _items = new();

    public int Count => _items.Count;
    public bool IsReadOnly => false;
    public string this[int index] { get => _items[index]; set => _items[index] = value; }

    public int Add(string value) => ((IList)_items).Add(value);
    void ICollection<string>.Add(string value) => _items.Add(value);
    public void AddRange(string[] value) => _items.AddRange((IEnumerable<string>)value);
    public void Insert(int index, string value) => _items.Insert(index, value);
    public void Remove(string value) => _items.Remove(value);
    bool ICollection<string>.Remove(string value) => _items.Remove(value);
    public void RemoveAt(int index) => _items.RemoveAt(index);
    public void Clear() => _items.Clear();
    public bool Contains(string value) => _items.Contains(value);
    public int IndexOf(string value) => _items.IndexOf(value);
    public void CopyTo(string[] array, int index) => _items.CopyTo(array, index);
    public StringEnumerator GetEnumerator() => new(_items.GetEnumerator());
    IEnumerator<string> IEnumerable<string>.GetEnumerator() => _items.GetEnumerator();
}

public class StringEnumerator
{
    private readonly IEnumerator<string> _items;

    internal StringEnumerator(IEnumerator<string> items) => _items = items;

    public string Current => _items.Current;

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

public class OrderedDictionary(int capacity, IEqualityComparer comparer) : IOrderedDictionary
{
    private readonly OrderedDictionary<object, object> _pairs = new(capacity, comparer == null ? null : EqualityComparer<object>.Create(comparer.Equals, comparer.GetHashCode));

    public OrderedDictionary() : this(0, null) { }
    public OrderedDictionary(int capacity) : this(capacity, null) { }
    public OrderedDictionary(IEqualityComparer comparer) : this(0, comparer) { }

    public int Count => _pairs.Count;
    public bool IsReadOnly => false;
    bool IDictionary.IsFixedSize => false;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    public ICollection Keys => _pairs.Keys;
    public ICollection Values => _pairs.Values;
    public object this[int index] { get => _pairs.GetAt(index).Value; set => _pairs.SetAt(index, value); }
    public object this[object key] { get => _pairs.GetValueOrDefault(key); set => _pairs[key] = value; }

    public void Add(object key, object value) => _pairs.Add(key, value);
    public void Insert(int index, object key, object value) => _pairs.Insert(index, key, value);
    public void Remove(object key) => _pairs.Remove(key);
    public void RemoveAt(int index) => _pairs.RemoveAt(index);
    public void Clear() => _pairs.Clear();
    public bool Contains(object key) => _pairs.ContainsKey(key);
    public void CopyTo(Array array, int index) => ((ICollection)_pairs).CopyTo(array, index);
    public virtual IDictionaryEnumerator GetEnumerator() => ((IDictionary)_pairs).GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
