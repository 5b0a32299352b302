// The non-generic SortedList: the generic one of objects, behind virtual methods.
using System.Collections.Generic;

namespace System.Collections;

public class SortedList(IComparer comparer, int capacity) : IDictionary, ICloneable
{
    private readonly SortedList<object, object> _pairs = new(capacity, Comparer.Typed(comparer));

    public SortedList() : this(null, 0) { }
    public SortedList(int initialCapacity) : this(null, initialCapacity) { }
    public SortedList(IComparer comparer) : this(comparer, 0) { }
    public SortedList(IDictionary d) : this(d, null) { }

    public SortedList(IDictionary d, IComparer comparer) : this(comparer, d?.Count ?? throw new ArgumentNullException("d"))
    {
        foreach (DictionaryEntry entry in d) _pairs.Add(entry.Key, entry.Value);
    }

    public static SortedList Synchronized(SortedList list) => new SynchronizedSortedList(Throw.IfNull(list));

    public virtual int Capacity { get => _pairs.Capacity; set => _pairs.Capacity = value; }
    public virtual int Count => _pairs.Count;
    public virtual bool IsFixedSize => false;
    public virtual bool IsReadOnly => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;
    public virtual ICollection Keys => GetKeyList();
    public virtual ICollection Values => GetValueList();
    public virtual object this[object key] { get => _pairs.GetValueOrDefault(key); set => _pairs[key] = value; }

    public virtual void Add(object key, object value)
    {
        if (IndexOfKey(key) is >= 0 and var index) Hashtable.ThrowRepeated(GetKey(index), key);
        _pairs.Add(key, value);
    }

    public virtual void Clear() => _pairs.Clear();
    public virtual object Clone() => new SortedList(this, comparer);
    public virtual bool Contains(object key) => IndexOfKey(key) >= 0;
    public virtual bool ContainsKey(object key) => IndexOfKey(key) >= 0;
    public virtual bool ContainsValue(object value) => IndexOfValue(value) >= 0;
    public virtual void CopyTo(Array array, int arrayIndex) => Untyped.CopyBoxed(this, array, arrayIndex);
    public virtual object GetByIndex(int index) => _pairs.GetValueAtIndex(index);
    public virtual object GetKey(int index) => _pairs.GetKeyAtIndex(index);
    public virtual IList GetKeyList() => (IList)_pairs.Keys;
    public virtual IList GetValueList() => (IList)_pairs.Values;
    public virtual int IndexOfKey(object key) => _pairs.IndexOfKey(key);
    public virtual int IndexOfValue(object value) => _pairs.IndexOfValue(value);
    public virtual void Remove(object key) => _pairs.Remove(key);
    public virtual void RemoveAt(int index) => _pairs.RemoveAt(index);
    public virtual void SetByIndex(int index, object value) => _pairs.SetValueAtIndex(index, value);
    public virtual void TrimToSize() => Capacity = Count;
    public virtual IDictionaryEnumerator GetEnumerator() =>
        new StrictDictionaryEnumerator(((IDictionary)_pairs).GetEnumerator());
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
