// Attaches values to objects without keeping those alive. A value lives as long as its key.
using System.Collections;
using System.Collections.Generic;
using System.Threading;

namespace System.Runtime.CompilerServices;

public sealed class ConditionalWeakTable<TKey, TValue> : IEnumerable<KeyValuePair<TKey, TValue>> where TKey : class where TValue : class
{
    public delegate TValue CreateValueCallback(TKey key);

    // By address. An entry whose key has died is stale, even if a new object lives there.
    private readonly Dictionary<nint, Entry> entries = new();
    private int sweepAt = 8;

    public bool TryGetValue(TKey key, out TValue value)
    {
        ArgumentNullException.ThrowIfNull(key);
        using var section = Atomic.Enter();
        bool found = entries.TryGetValue(Runtime.AddressOf(key), out Entry entry) && entry.Key != null;
        value = found ? entry.Value : null;
        return found;
    }

    public void Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value)) Throw.Argument("An item with the same key has already been added.");
    }

    public bool TryAdd(TKey key, TValue value)
    {
        using var section = Atomic.Enter();
        if (TryGetValue(key, out _)) return false;
        AddOrUpdate(key, value);
        return true;
    }

    public void AddOrUpdate(TKey key, TValue value)
    {
        ArgumentNullException.ThrowIfNull(key);
        using var section = Atomic.Enter();
        if (entries.Count >= sweepAt) Sweep();
        entries[Runtime.AddressOf(key)] = new Entry(key, value);
    }

    public TValue GetOrAdd(TKey key, TValue value)
    {
        using var section = Atomic.Enter();
        if (TryGetValue(key, out TValue existing)) return existing;
        AddOrUpdate(key, value);
        return value;
    }

    public TValue GetOrAdd<TArg>(TKey key, Func<TKey, TArg, TValue> valueFactory, TArg factoryArgument)
        where TArg : allows ref struct
    {
        ArgumentNullException.ThrowIfNull(valueFactory);
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key, factoryArgument));
    }

    public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory) =>
        GetOrAdd(key, (key, create) => create(key), Throw.IfNull(valueFactory));

    public TValue GetValue(TKey key, CreateValueCallback createValueCallback) =>
        GetOrAdd(key, (key, create) => create(key), Throw.IfNull(createValueCallback));

    public TValue GetOrCreateValue(TKey key) => GetValue(key, _ => Activator.CreateInstance<TValue>());
    public bool Remove(TKey key) => Remove(key, out _);

    public bool Remove(TKey key, out TValue value)
    {
        using var section = Atomic.Enter();
        return TryGetValue(key, out value) && entries.Remove(Runtime.AddressOf(key));
    }

    public void Clear()
    {
        using var section = Atomic.Enter();
        entries.Clear();
    }

    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<KeyValuePair<TKey, TValue>>)this).GetEnumerator();

    // The table may be changed meanwhile.
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator()
    {
        List<Entry> snapshot;
        using (Atomic.Enter()) snapshot = new(entries.Values);
        foreach (Entry entry in snapshot)
        {
            if (entry.Key is { } key && TryGetValue(key, out TValue value)) yield return new(key, value);
        }
    }

    private void Sweep()
    {
        foreach (var (address, entry) in entries)
        {
            if (entry.Key == null) entries.Remove(address);
        }
        sweepAt = entries.Count * 2 + 8;
    }

    // Plain addresses, which the collector clears when the key dies.
    internal sealed class Entry
    {
        private readonly nint key, value;

        public Entry(TKey key, TValue value)
        {
            GC.TrackDependent(this);
            (this.key, this.value) = (Runtime.AddressOf(key), Runtime.AddressOf(value));
        }

        public TKey Key => Unsafe.As<TKey>(Runtime.ObjectAt(key));
        public TValue Value => Unsafe.As<TValue>(Runtime.ObjectAt(value));
    }
}
