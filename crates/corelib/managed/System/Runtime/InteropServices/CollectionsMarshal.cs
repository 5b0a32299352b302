// Direct access to the storage of lists and dictionaries. Compilers use it for collection expressions.
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Runtime.InteropServices;

public static class CollectionsMarshal
{
    public static Span<T> AsSpan<T>(List<T> list) => list == null ? default : list.Span;
    public static Span<byte> AsBytes(BitArray array) => array == null ? default : array.Bytes;

    public static void SetCount<T>(List<T> list, int count)
    {
        if (count < 0) Throw.NeedNonNegative("count");
        list.EnsureCapacity(count);
        list._size = Math.Max(list._size, count);
        list.Truncate(count);
    }

    public static ref TValue GetValueRefOrNullRef<TKey, TValue>(Dictionary<TKey, TValue> dictionary, TKey key) => ref ValueAt(dictionary, dictionary.Find(key));

    public static ref TValue GetValueRefOrAddDefault<TKey, TValue>(Dictionary<TKey, TValue> dictionary, TKey key, out bool exists)
    {
        if (key is null) Throw.ArgumentNull("key");
        int index = dictionary._table.FindOrAdd(key);
        exists = index >= 0;
        return ref dictionary._table.Entries[exists ? index : ~index].Value;
    }

    public static ref TValue GetValueRefOrNullRef<TKey, TValue, TAlternateKey>(Dictionary<TKey, TValue>.AlternateLookup<TAlternateKey> dictionary, TAlternateKey key)
        where TAlternateKey : allows ref struct => ref ValueAt(dictionary.Dictionary, dictionary.Find(key));

    public static ref TValue GetValueRefOrAddDefault<TKey, TValue, TAlternateKey>(Dictionary<TKey, TValue>.AlternateLookup<TAlternateKey> dictionary, TAlternateKey key, out bool exists)
        where TAlternateKey : allows ref struct => ref GetValueRefOrAddDefault(dictionary.Dictionary, dictionary.KeyOf(key), out exists);

    private static ref TValue ValueAt<TKey, TValue>(Dictionary<TKey, TValue> dictionary, int index) =>
        ref index < 0 ? ref Unsafe.NullRef<TValue>() : ref dictionary._table.Entries[index].Value;
}
