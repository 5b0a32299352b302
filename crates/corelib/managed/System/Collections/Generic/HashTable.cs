// The hash table inside Dictionary, HashSet and LINQ.
// Entries lie in order of insertion, and the most recently freed one is reused first: that fixes the order of
// enumeration, which programs observe and which must be .NET's.
using System.Runtime.CompilerServices;

namespace System.Collections.Generic;

/// The value type of a table or a sort that has only keys.
internal struct NoValue;

internal struct HashTable<TKey, TValue>(IEqualityComparer<TKey> comparer)
{
    public struct Entry
    {
        public int Hash;
        /// The next entry of the bucket, counted from 1, or 0. A free entry holds the complement of the next free one.
        public int Next;
        public TKey Key;
        public TValue Value;
    }

    /// Null for the default comparer.
    public readonly IEqualityComparer<TKey> Comparer = comparer == null ? null : Natural.NullIfDefault(comparer);
    public Entry[] Entries;
    /// How many entries have ever been in use, the free ones included.
    public int Used;
    public int Count;
    /// Changes on insertion only: removal during enumeration is allowed.
    public int Version;
    private int[] _buckets;
    private int _firstFree;

    public readonly int Capacity => Entries?.Length ?? 0;

    /// The index of the key's entry, or -1.
    public readonly int Find(TKey key)
    {
        int[] buckets = _buckets;
        if (buckets == null) return -1;
        int hash = Natural.Hash(key, Comparer);
        int index = buckets[(int)((uint)hash % (uint)buckets.Length)] - 1;
        while (index >= 0)
        {
            ref Entry entry = ref Entries[index];
            if (entry.Hash == hash && Natural.Equal(entry.Key, key, Comparer)) break;
            index = entry.Next - 1;
        }
        return index;
    }

    public readonly int Find<TAlternate>(TAlternate key, IAlternateEqualityComparer<TAlternate, TKey> alternate) where TAlternate : allows ref struct
    {
        if (_buckets == null) return -1;
        int hash = alternate.GetHashCode(key);
        int index = Bucket(hash) - 1;
        while (index >= 0 && !(Entries[index].Hash == hash && alternate.Equals(key, Entries[index].Key))) index = Entries[index].Next - 1;
        return index;
    }

    /// The index of the key's entry; or, if one had to be added, the complement of its index.
    public int FindOrAdd(TKey key)
    {
        if (_buckets == null) Grow();
        int hash = Natural.Hash(key, Comparer);
        int index = Bucket(hash) - 1;
        while (index >= 0)
        {
            ref Entry entry = ref Entries[index];
            if (entry.Hash == hash && Natural.Equal(entry.Key, key, Comparer)) return index;
            index = entry.Next - 1;
        }

        if (_firstFree != 0)
        {
            index = _firstFree - 1;
            _firstFree = ~Entries[index].Next;
        }
        else
        {
            index = Used;
            if (index == Entries.Length) Grow();
            Used = index + 1;
        }
        ref int bucket = ref Bucket(hash);
        ref Entry added = ref Entries[index];
        added.Hash = hash;
        added.Next = bucket;
        added.Key = key;
        bucket = index + 1;
        Count++;
        Version++;
        return ~index;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public ref TValue Slot(TKey key)
    {
        int index = FindOrAdd(key);
        return ref Entries[index ^ (index >> 31)].Value;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void Grow()
    {
        if (Used > 0)
        {
            Resize(Primes.AtLeast(checked(2 * Used)));
            return;
        }
        // Many tables stay this small, so that making one is most of their cost.
        Entries = new Entry[Primes.Least];
        _buckets = new int[Primes.Least];
    }

    /// Takes what `Find` returned, and tells whether that was an entry.
    public bool RemoveAt(int index)
    {
        if (index < 0) return false;
        ref Entry entry = ref Entries[index];
        ref int link = ref Bucket(entry.Hash);
        while (link != index + 1) link = ref Entries[link - 1].Next;
        link = entry.Next;
        entry = default;
        entry.Next = ~_firstFree;
        _firstFree = index + 1;
        Count--;
        return true;
    }

    /// The first entry in use at or after `index`, or -1.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly int NextInUse(int index) => index < Used && Entries[index].Next >= 0 ? index : SkipFree(index);

    private readonly int SkipFree(int index)
    {
        for (; index < Used; index++)
            if (Entries[index].Next >= 0) return index;
        return -1;
    }

    public void Clear()
    {
        if (Used == 0) return;
        Array.ClearPart(_buckets, 0, _buckets.Length);
        Array.ClearPart(Entries, 0, Used);
        Used = Count = _firstFree = 0;
    }

    public int EnsureCapacity(int capacity)
    {
        if (capacity < 0) Throw.ArgumentOutOfRange("capacity");
        if (capacity > Capacity)
        {
            Resize(Primes.AtLeast(capacity));
            Version++;
        }
        return Capacity;
    }

    public void Trim(int capacity)
    {
        if (capacity < Count) Throw.ArgumentOutOfRange("capacity");
        if (Primes.AtLeast(capacity) >= Capacity) return;
        CopyCompacted(this, Primes.AtLeast(capacity));
        Version++;
    }

    /// Becomes a copy of a table with the same comparer, free entries included.
    public void CopyExactly(in HashTable<TKey, TValue> other)
    {
        this = other;
        Entries = (Entry[])other.Entries.Clone();
        _buckets = (int[])other._buckets.Clone();
    }

    public void CopyCompacted(HashTable<TKey, TValue> other, int capacity)
    {
        Entries = new Entry[capacity];
        Used = _firstFree = 0;
        for (int i = 0; i < other.Used; i++)
            if (other.Entries[i].Next >= 0) Entries[Used++] = other.Entries[i];
        Count = Used;
        Relink();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private readonly ref int Bucket(int hash) => ref _buckets[(int)((uint)hash % (uint)_buckets.Length)];

    private void Resize(int capacity)
    {
        var entries = new Entry[capacity];
        if (Used > 0) Array.Copy(Entries, entries, Used);
        Entries = entries;
        Relink();
    }

    private void Relink()
    {
        Entry[] entries = Entries;
        int[] buckets = new int[entries.Length];
        for (int i = 0, used = Used; i < used; i++)
        {
            ref Entry entry = ref entries[i];
            if (entry.Next < 0) continue;
            ref int bucket = ref buckets[(int)((uint)entry.Hash % (uint)buckets.Length)];
            entry.Next = bucket;
            bucket = i + 1;
        }
        _buckets = buckets;
    }
}

/// A position in a table, for the enumerators of its owner.
internal struct HashCursor(int version)
{
    private int _next;

    public readonly bool IsOnEntry => _next is not (0 or int.MaxValue);

    /// The index of the next entry, or -1.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public int Advance<TKey, TValue>(in HashTable<TKey, TValue> table)
    {
        if (version != table.Version) Throw.CollectionModified();
        int index = table.NextInUse(_next);
        _next = index >= 0 ? index + 1 : int.MaxValue;
        return index;
    }

    public void Reset(int tableVersion)
    {
        if (version != tableVersion) Throw.CollectionModified();
        _next = 0;
    }
}

internal static class Primes
{
    public const int Least = 3;

    /// The size of a table that holds `count` entries. Programs see it as the capacity.
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int AtLeast(int count);
}
