// The small and string-keyed dictionaries of older programs.
using System.Collections.Generic;
using System.Linq;

namespace System.Collections.Specialized;

public class ListDictionary() : OrderedDictionary;

public class HybridDictionary(int initialSize, bool caseInsensitive) : OrderedDictionary(initialSize, caseInsensitive ? StringComparer.OrdinalIgnoreCase : null)
{
    public HybridDictionary() : this(0, false) { }
    public HybridDictionary(int initialSize) : this(initialSize, false) { }
    public HybridDictionary(bool caseInsensitive) : this(0, caseInsensitive) { }
}

public class StringDictionary : IEnumerable
{
    private readonly Hashtable _pairs = new();

    public virtual int Count => _pairs.Count;
    public virtual ICollection Keys => _pairs.Keys;
    public virtual ICollection Values => _pairs.Values;
    public virtual string this[string key] { get => (string)_pairs[Fold(key)]; set => _pairs[Fold(key)] = value; }

    public virtual void Add(string key, string value) => _pairs.Add(Fold(key), value);
    public virtual void Remove(string key) => _pairs.Remove(Fold(key));
    public virtual void Clear() => _pairs.Clear();
    public virtual bool ContainsKey(string key) => _pairs.ContainsKey(Fold(key));
    public virtual bool ContainsValue(string value) => _pairs.ContainsValue(value);
    public virtual void CopyTo(Array array, int index) => _pairs.CopyTo(array, index);
    public virtual IEnumerator GetEnumerator() => _pairs.GetEnumerator();

    private static string Fold(string key) => key?.ToLowerInvariant();
}

public abstract class NameObjectCollectionBase : ICollection
{
    // A name is in a tuple so that it may be null.
    private protected readonly OrderedDictionary<ValueTuple<string>, List<string>> _pairs;

    private protected NameObjectCollectionBase(IEqualityComparer names) => _pairs = new(EqualityComparer<ValueTuple<string>>.Create(
        (a, b) => names.Equals(a.Item1, b.Item1), key => key.Item1 == null ? 0 : names.GetHashCode(key.Item1)));

    public virtual int Count => _pairs.Count;
    public virtual KeysCollection Keys => new(this);
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    private protected IEnumerable<string> Names => _pairs.Keys.Select(key => key.Item1);

    public virtual IEnumerator GetEnumerator() => Names.GetEnumerator();
    void ICollection.CopyTo(Array array, int index) => Names.ToArray().CopyTo(array, index);

    public class KeysCollection : IEnumerable
    {
        private readonly NameObjectCollectionBase _owner;

        internal KeysCollection(NameObjectCollectionBase owner) => _owner = owner;

        public int Count => _owner.Count;
        public string this[int index] => Get(index);

        public virtual string Get(int index) => _owner._pairs.GetAt(index).Key.Item1;
        public IEnumerator GetEnumerator() => _owner.GetEnumerator();
    }
}

public class NameValueCollection(IEqualityComparer equalityComparer) : NameObjectCollectionBase(equalityComparer ?? StringComparer.OrdinalIgnoreCase)
{
    public NameValueCollection() : this((IEqualityComparer)null) { }
    public NameValueCollection(int capacity) : this() { }
    public NameValueCollection(NameValueCollection col) : this() => Add(col);

    public virtual string[] AllKeys => Names.ToArray();
    public string this[int index] => Get(index);
    public string this[string name] { get => Get(name); set => Set(name, value); }

    public virtual void Add(string name, string value)
    {
        _pairs.TryAdd(new(name), []);
        if (value != null) _pairs[new(name)].Add(value);
    }

    public void Add(NameValueCollection c)
    {
        foreach (string name in c.AllKeys)
        {
            foreach (string value in c.GetValues(name) ?? [null]) Add(name, value);
        }
    }

    public virtual void Set(string name, string value) => _pairs[new(name)] = [value];
    public virtual void Remove(string name) => _pairs.Remove(new(name));
    public virtual void Clear() => _pairs.Clear();
    public bool HasKeys() => Names.Any(name => name != null);
    public virtual string GetKey(int index) => Keys[index];
    public virtual string Get(int index) => Get(GetKey(index));
    public virtual string Get(string name) => GetValues(name) is { } values ? values.Length == 1 ? values[0] : string.Join(',', values) : null;
    public virtual string[] GetValues(int index) => GetValues(GetKey(index));
    public virtual string[] GetValues(string name) => _pairs.GetValueOrDefault(new(name)) is { Count: > 0 } values ? values.ToArray() : null;
}
