// Hashtable: open addressing with double hashing, enumerated from the last slot to the first. Its sizes and probe
// steps are .NET's, because they decide the order in which a program sees numeric keys.
using System.Collections.Generic;
using System.Linq;

namespace System.Collections;

public class Hashtable : IDictionary, ICloneable
{
    private const float MaxLoad = 0.72f;
    private const int StepMultiplier = 101;

    /// A removed entry leaves its slot used but keyless, so that probes go on past it.
    private struct Slot
    {
        public object Key, Value;
        public int Hash;
        public bool WasUsed;
    }

    private readonly float _load;
    private Slot[] _slots;
    private int _count, _used, _version;

    public Hashtable() : this(0, 1f, null) { }
    public Hashtable(int capacity) : this(capacity, 1f, null) { }
    public Hashtable(int capacity, float loadFactor) : this(capacity, loadFactor, null) { }
    public Hashtable(IEqualityComparer equalityComparer) : this(0, 1f, equalityComparer) { }
    public Hashtable(int capacity, IEqualityComparer equalityComparer) : this(capacity, 1f, equalityComparer) { }
    public Hashtable(IDictionary d) : this(d, 1f, null) { }
    public Hashtable(IDictionary d, float loadFactor) : this(d, loadFactor, null) { }
    public Hashtable(IDictionary d, IEqualityComparer equalityComparer) : this(d, 1f, equalityComparer) { }

    public Hashtable(int capacity, float loadFactor, IEqualityComparer equalityComparer)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        if (loadFactor is not (>= 0.1f and <= 1f)) Throw.ArgumentOutOfRange("loadFactor", "Load factor needs to be between 0.1 and 1.0.");
        (_load, EqualityComparer) = (MaxLoad * loadFactor, equalityComparer);
        _slots = new Slot[Primes.AtLeast((int)(capacity / _load))];
    }

    public Hashtable(IDictionary d, float loadFactor, IEqualityComparer equalityComparer)
        : this(d?.Count ?? throw new ArgumentNullException("d"), loadFactor, equalityComparer)
    {
        foreach (DictionaryEntry entry in d) Add(entry.Key, entry.Value);
    }

    public static Hashtable Synchronized(Hashtable table) => table;

    protected IEqualityComparer EqualityComparer { get; }
    public virtual int Count => _count;
    public virtual bool IsFixedSize => false;
    public virtual bool IsReadOnly => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;
    public virtual ICollection Keys => new View(this, pair => pair.Key);
    public virtual ICollection Values => new View(this, pair => pair.Value);

    public virtual object this[object key]
    {
        get => Find(key) is >= 0 and var index ? _slots[index].Value : null;
        set => Store(key, value, overwrite: true);
    }

    public virtual void Add(object key, object value) => Store(key, value, overwrite: false);
    public virtual bool Contains(object key) => ContainsKey(key);
    public virtual bool ContainsKey(object key) => Find(key) >= 0;
    public virtual bool ContainsValue(object value) => Pairs().Any(pair => Equals(pair.Value, value));
    public virtual object Clone() => new Hashtable(this, _load / MaxLoad, EqualityComparer);
    public virtual void CopyTo(Array array, int arrayIndex) => new View(this, pair => new DictionaryEntry(pair.Key, pair.Value)).CopyTo(array, arrayIndex);
    public virtual void OnDeserialization(object sender) { }
    public virtual IDictionaryEnumerator GetEnumerator() => new EntryEnumerator<object, object>(Pairs().GetEnumerator());
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public virtual void Remove(object key)
    {
        int index = Find(key);
        if (index < 0) return;
        _slots[index] = new Slot { WasUsed = true };
        _count--;
        _version++;
    }

    public virtual void Clear()
    {
        Array.Clear(_slots);
        _count = _used = 0;
        _version++;
    }

    protected virtual int GetHash(object key) => EqualityComparer?.GetHashCode(key) ?? key.GetHashCode();
    protected virtual bool KeyEquals(object item, object key) => item == key || (EqualityComparer?.Equals(item, key) ?? item.Equals(key));

    internal static void ThrowRepeated(object stored, object added) =>
        Throw.Argument($"Item has already been added. Key in dictionary: '{stored}'  Key being added: '{added}'");

    private int HashOf(object key) => GetHash(Throw.IfNullKey(key)) & int.MaxValue;
    private int NextProbe(int index, int hash) => (int)((index + 1L + (uint)(hash * StepMultiplier) % (uint)(_slots.Length - 1)) % _slots.Length);

    private int Find(object key)
    {
        int hash = HashOf(key);
        for (int index = hash % _slots.Length, tries = _slots.Length; tries > 0 && _slots[index].WasUsed; index = NextProbe(index, hash), tries--)
            if (_slots[index].Key is { } stored && _slots[index].Hash == hash && KeyEquals(stored, key)) return index;
        return -1;
    }

    private void Store(object key, object value, bool overwrite)
    {
        // A small table tolerates its removed entries, since clearing them would reorder it.
        if (_count >= (int)(_load * _slots.Length)) Rehash(Primes.AtLeast(checked(2 * _slots.Length)));
        else if (_slots.Length > 200 && _used > _slots.Length * 0.9) Rehash(_slots.Length);

        int index = Find(key);
        if (index < 0) Place(new Slot { Key = key, Value = value, Hash = HashOf(key), WasUsed = true });
        else if (overwrite) _slots[index].Value = value;
        else ThrowRepeated(_slots[index].Key, key);
        _version++;
    }

    private void Place(Slot slot)
    {
        int index = slot.Hash % _slots.Length;
        while (_slots[index].Key != null) index = NextProbe(index, slot.Hash);
        if (!_slots[index].WasUsed) _used++;
        _slots[index] = slot;
        _count++;
    }

    private void Rehash(int size)
    {
        Slot[] old = _slots;
        (_slots, _count, _used) = (new Slot[size], 0, 0);
        foreach (Slot slot in old)
            if (slot.Key != null) Place(slot);
    }

    private IEnumerable<KeyValuePair<object, object>> Pairs()
    {
        for (int index = _slots.Length - 1, version = _version; index >= 0; index--)
        {
            if (_slots[index].Key == null) continue;
            yield return new(_slots[index].Key, _slots[index].Value);
            if (version != _version) Throw.CollectionModified();
        }
    }

    private sealed class View(Hashtable table, Func<KeyValuePair<object, object>, object> part) : ICollection
    {
        public int Count => table.Count;
        public bool IsSynchronized => false;
        public object SyncRoot => table;

        public void CopyTo(Array array, int index) => table.Pairs().Select(part).ToArray().CopyTo(array, index);
        public IEnumerator GetEnumerator() => table.Pairs().Select(part).GetEnumerator();
    }
}
