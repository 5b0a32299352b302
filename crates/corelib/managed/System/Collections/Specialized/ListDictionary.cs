// Dictionaries for a few keys: one that searches a list, and one that turns into a Hashtable when it grows.
using System.Collections.Generic;

namespace System.Collections.Specialized;

public class ListDictionary(IComparer comparer) : IDictionary
{
    private readonly List<DictionaryEntry> _entries = [];

    public ListDictionary() : this(null) { }

    public int Count => _entries.Count;
    public bool IsFixedSize => false;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;
    public ICollection Keys => new DictionaryColumn(this, isKeys: true);
    public ICollection Values => new DictionaryColumn(this, isKeys: false);

    public object this[object key]
    {
        get
        {
            int index = IndexOf(key);
            return index < 0 ? null : _entries[index].Value;
        }
        set
        {
            int index = IndexOf(key);
            if (index < 0) _entries.Add(new(key, value));
            else _entries[index] = new(_entries[index].Key, value);
        }
    }

    public void Add(object key, object value)
    {
        if (Contains(key)) Throw.KeyRepeated(key);
        _entries.Add(new(key, value));
    }

    public void Remove(object key)
    {
        int index = IndexOf(key);
        if (index >= 0) _entries.RemoveAt(index);
    }

    public void Clear() => _entries.Clear();
    public bool Contains(object key) => IndexOf(key) >= 0;
    public void CopyTo(Array array, int index) => Untyped.CopyBoxed(this, array, index);
    public IDictionaryEnumerator GetEnumerator() => new StrictDictionaryEnumerator(_entries.GetEnumerator());
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private int IndexOf(object key)
    {
        ArgumentNullException.ThrowIfNull(key);
        for (int i = 0; i < _entries.Count; i++)
        {
            object stored = _entries[i].Key;
            if (comparer == null ? stored.Equals(key) : comparer.Compare(stored, key) == 0) return i;
        }
        return -1;
    }
}

public class HybridDictionary : IDictionary
{
    // These decide the order of enumeration, so they are .NET's.
    private const int MostInList = 8;
    private const int LeastCapacityForTable = 6;
    private const int FirstTableCapacity = 13;

    private readonly StringComparer _comparer;
    private IDictionary _entries;

    public HybridDictionary() : this(0, false) { }
    public HybridDictionary(int initialSize) : this(initialSize, false) { }
    public HybridDictionary(bool caseInsensitive) : this(0, caseInsensitive) { }

    public HybridDictionary(int initialSize, bool caseInsensitive)
    {
        _comparer = caseInsensitive ? StringComparer.OrdinalIgnoreCase : null;
        if (initialSize >= LeastCapacityForTable) _entries = new Hashtable(initialSize, _comparer);
        else _entries = new ListDictionary(_comparer);
    }

    public int Count => _entries.Count;
    public bool IsFixedSize => false;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;
    public ICollection Keys => _entries.Keys;
    public ICollection Values => _entries.Values;

    public object this[object key]
    {
        get => _entries[key];
        set => WithRoom()[key] = value;
    }

    public void Add(object key, object value) => WithRoom().Add(key, value);
    public void Remove(object key) => _entries.Remove(key);
    public bool Contains(object key) => _entries.Contains(key);
    public void CopyTo(Array array, int index) => _entries.CopyTo(array, index);
    public IDictionaryEnumerator GetEnumerator() => _entries.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public void Clear()
    {
        _entries.Clear();
        _entries = new ListDictionary(_comparer);
    }

    private IDictionary WithRoom()
    {
        if (_entries is ListDictionary { Count: >= MostInList })
        {
            var table = new Hashtable(FirstTableCapacity, _comparer);
            foreach (DictionaryEntry entry in _entries) table.Add(entry.Key, entry.Value);
            _entries = table;
        }
        return _entries;
    }
}
