// The base of lists of named values. A name may repeat or be null, and a lookup finds its first entry.
using System.Collections.Generic;
using System.Runtime.Serialization;

namespace System.Collections.Specialized;

public abstract class NameObjectCollectionBase : ICollection, ISerializable, IDeserializationCallback
{
    private sealed class Entry(string name, object value)
    {
        public readonly string Name = name;
        public object Value = value;
    }

    private readonly List<Entry> _entries;
    private readonly Hashtable _firstByName;
    private Entry _firstUnnamed;

    protected NameObjectCollectionBase() : this(0, null) { }
    protected NameObjectCollectionBase(int capacity) : this(capacity, null) { }
    protected NameObjectCollectionBase(IEqualityComparer equalityComparer) : this(0, equalityComparer) { }

    protected NameObjectCollectionBase(IHashCodeProvider hashProvider, IComparer comparer)
        : this(0, hashProvider, comparer) { }

    protected NameObjectCollectionBase(int capacity, IHashCodeProvider hashProvider, IComparer comparer)
        : this(capacity, new SplitComparer(hashProvider, comparer)) { }

    protected NameObjectCollectionBase(int capacity, IEqualityComparer equalityComparer)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        Comparer = equalityComparer ?? StringComparer.InvariantCultureIgnoreCase;
        _entries = new(capacity);
        _firstByName = new(capacity, Comparer);
    }

    // .NET no longer serializes these collections either.
    protected NameObjectCollectionBase(SerializationInfo info, StreamingContext context) =>
        throw new PlatformNotSupportedException();

    public virtual void GetObjectData(SerializationInfo info, StreamingContext context) =>
        throw new PlatformNotSupportedException();

    public virtual void OnDeserialization(object sender) => throw new PlatformNotSupportedException();

    public virtual int Count => _entries.Count;
    public virtual KeysCollection Keys => field ??= new(this);
    protected bool IsReadOnly { get; set; }
    internal IEqualityComparer Comparer { get; }
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;

    public virtual IEnumerator GetEnumerator() => Names();
    void ICollection.CopyTo(Array array, int index) => Untyped.CopyBoxed(this, array, index);

    protected bool BaseHasKeys() => _firstByName.Count > 0;
    protected object BaseGet(string name) => Find(name)?.Value;
    protected object BaseGet(int index) => _entries[index].Value;
    protected string BaseGetKey(int index) => _entries[index].Name;
    protected string[] BaseGetAllKeys() => _entries.ConvertAll(entry => entry.Name).ToArray();
    protected object[] BaseGetAllValues() => _entries.ConvertAll(entry => entry.Value).ToArray();

    protected object[] BaseGetAllValues(Type type)
    {
        ArgumentNullException.ThrowIfNull(type);
        var values = (object[])Array.CreateInstance(type, _entries.Count);
        for (int i = 0; i < values.Length; i++) values[i] = _entries[i].Value;
        return values;
    }

    protected void BaseAdd(string name, object value)
    {
        RequireWritable();
        var entry = new Entry(name, value);
        if (name == null) _firstUnnamed ??= entry;
        else _firstByName[name] ??= entry;
        _entries.Add(entry);
    }

    protected void BaseSet(string name, object value)
    {
        if (Find(name) is { } entry) Overwrite(entry, value);
        else BaseAdd(name, value);
    }

    protected void BaseSet(int index, object value) => Overwrite(_entries[index], value);

    protected void BaseRemove(string name)
    {
        RequireWritable();
        if (Find(name) == null) return;
        Forget(name);
        _entries.RemoveAll(entry => Comparer.Equals(name, entry.Name));
    }

    protected void BaseRemoveAt(int index)
    {
        RequireWritable();
        Forget(_entries[index].Name);
        _entries.RemoveAt(index);
    }

    protected void BaseClear()
    {
        RequireWritable();
        _entries.Clear();
        _firstByName.Clear();
        _firstUnnamed = null;
    }

    private protected void RequireWritable()
    {
        if (IsReadOnly) Throw.CollectionReadOnly();
    }

    private Entry Find(string name) => name == null ? _firstUnnamed : (Entry)_firstByName[name];

    private void Forget(string name)
    {
        if (name == null) _firstUnnamed = null;
        else _firstByName.Remove(name);
    }

    private void Overwrite(Entry entry, object value)
    {
        RequireWritable();
        entry.Value = value;
        _entries._version++;
    }

    private StrictEnumerator Names() =>
        new(new IndexEnumerator<string>(_entries.Count, BaseGetKey, () => _entries._version));

    public class KeysCollection : ICollection
    {
        private readonly NameObjectCollectionBase _owner;

        internal KeysCollection(NameObjectCollectionBase owner) => _owner = owner;

        public int Count => _owner.Count;
        public string this[int index] => Get(index);
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => _owner;

        public virtual string Get(int index) => _owner.BaseGetKey(index);
        public IEnumerator GetEnumerator() => _owner.Names();
        void ICollection.CopyTo(Array array, int index) => Untyped.CopyBoxed(this, array, index);
    }
}
