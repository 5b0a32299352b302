// Hashtable: open addressing with double hashing, enumerated from the last slot to the first. Its sizes and probe
// steps are .NET's, because they decide the order in which a program sees numeric keys.
// Threads may read it while one writes: a slot is read and written whole, and a new array is filled before it is shown.
using System.Collections.Generic;

namespace System.Collections;

public partial class Hashtable : IDictionary, ICloneable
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

    private float _load;
    private IEqualityComparer _comparer;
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

    public Hashtable(IHashCodeProvider hcp, IComparer comparer) : this(0, 1f, hcp, comparer) { }
    public Hashtable(int capacity, IHashCodeProvider hcp, IComparer comparer) : this(capacity, 1f, hcp, comparer) { }
    public Hashtable(IDictionary d, IHashCodeProvider hcp, IComparer comparer) : this(d, 1f, hcp, comparer) { }

    public Hashtable(int capacity, float loadFactor, IHashCodeProvider hcp, IComparer comparer)
        : this(capacity, loadFactor, SplitComparer.Of(hcp, comparer)) { }

    public Hashtable(IDictionary d, float loadFactor, IHashCodeProvider hcp, IComparer comparer)
        : this(d, loadFactor, SplitComparer.Of(hcp, comparer)) { }

    public Hashtable(int capacity, float loadFactor, IEqualityComparer equalityComparer)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        if (loadFactor is not (>= 0.1f and <= 1f)) Throw.ArgumentOutOfRange("loadFactor", "Load factor needs to be between 0.1 and 1.0.");
        _load = MaxLoad * loadFactor;
        _comparer = equalityComparer;
        _slots = new Slot[Primes.AtLeast((int)(capacity / _load))];
    }

    public Hashtable(IDictionary d, float loadFactor, IEqualityComparer equalityComparer)
        : this(d?.Count ?? throw new ArgumentNullException("d"), loadFactor, equalityComparer)
    {
        foreach (DictionaryEntry entry in d) Add(entry.Key, entry.Value);
    }

    public static Hashtable Synchronized(Hashtable table) => new SynchronizedHashtable(Throw.IfNull(table));

    protected IHashCodeProvider hcp
    {
        get => Split?.Hashes;
        set => _comparer = new SplitComparer(value, comparer);
    }

    protected IComparer comparer
    {
        get => Split?.Order;
        set => _comparer = new SplitComparer(hcp, value);
    }

    private SplitComparer Split => _comparer is null or SplitComparer
        ? (SplitComparer)_comparer
        : throw new ArgumentException(
            "The usage of IKeyComparer and IHashCodeProvider/IComparer interfaces cannot be mixed; "
            + "use one or the other.");

    protected IEqualityComparer EqualityComparer => _comparer;

    public virtual int Count => _count;
    public virtual bool IsFixedSize => false;
    public virtual bool IsReadOnly => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;
    public virtual ICollection Keys => field ??= new DictionaryColumn(this, isKeys: true);
    public virtual ICollection Values => field ??= new DictionaryColumn(this, isKeys: false);

    public virtual object this[object key]
    {
        get => Find(key, out object value) >= 0 ? value : null;
        set => Store(key, value, overwrite: true);
    }

    public virtual void Add(object key, object value) => Store(key, value, overwrite: false);
    public virtual bool Contains(object key) => ContainsKey(key);
    public virtual bool ContainsKey(object key) => Find(key, out _) >= 0;

    public virtual bool ContainsValue(object value) =>
        Array.Exists(_slots, slot => slot.Key != null && Equals(slot.Value, value));

    public virtual object Clone() => new Hashtable(this, _load / MaxLoad, EqualityComparer);
    public virtual void CopyTo(Array array, int arrayIndex) => Untyped.CopyBoxed(this, array, arrayIndex);
    public virtual IDictionaryEnumerator GetEnumerator() => new StrictDictionaryEnumerator(new Enumerator(this));
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public virtual void Remove(object key)
    {
        int index = Find(key, out _);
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

    private static int NextProbe(int index, int hash, int size) =>
        (int)((index + 1L + (uint)(hash * StepMultiplier) % (uint)(size - 1)) % size);

    private int Find(object key, out object value)
    {
        int hash = HashOf(key);
        Slot[] slots = _slots;
        int index = hash % slots.Length;
        for (int tries = slots.Length; tries > 0; tries--)
        {
            Slot slot = slots[index];
            if (!slot.WasUsed) break;
            value = slot.Value;
            if (slot.Key != null && slot.Hash == hash && KeyEquals(slot.Key, key)) return index;
            index = NextProbe(index, hash, slots.Length);
        }
        value = null;
        return -1;
    }

    private void Store(object key, object value, bool overwrite)
    {
        // A small table tolerates its removed entries, since clearing them would reorder it.
        if (_count >= (int)(_load * _slots.Length)) Rehash(Primes.AtLeast(checked(2 * _slots.Length)));
        else if (_slots.Length > 200 && _used > _slots.Length * 0.9) Rehash(_slots.Length);

        int index = Find(key, out _);
        if (index < 0) AddNew(key, value);
        else if (overwrite) _slots[index].Value = value;
        else ThrowRepeated(_slots[index].Key, key);
        _version++;
    }

    private void AddNew(object key, object value)
    {
        var slot = new Slot { Key = key, Value = value, Hash = HashOf(key), WasUsed = true };
        ref Slot place = ref FreeSlot(_slots, slot.Hash);
        if (!place.WasUsed) _used++;
        place = slot;
        _count++;
    }

    private static ref Slot FreeSlot(Slot[] slots, int hash)
    {
        int index = hash % slots.Length;
        while (slots[index].Key != null) index = NextProbe(index, hash, slots.Length);
        return ref slots[index];
    }

    private void Rehash(int size)
    {
        var slots = new Slot[size];
        foreach (Slot slot in _slots)
            if (slot.Key != null) FreeSlot(slots, slot.Hash) = slot;
        _slots = slots;
        _used = _count;
    }

    private sealed class Enumerator(Hashtable table) : IEnumerator
    {
        private readonly int _version = table._version;
        private int _index = table._slots.Length;

        public object Current { get; private set; }

        public bool MoveNext()
        {
            if (_version != table._version) Throw.CollectionModified();
            while (_index > 0)
            {
                Slot slot = table._slots[--_index];
                if (slot.Key == null) continue;
                Current = new DictionaryEntry(slot.Key, slot.Value);
                return true;
            }
            return false;
        }

        public void Reset()
        {
            if (_version != table._version) Throw.CollectionModified();
            _index = table._slots.Length;
        }
    }
}
