// What a `BlockingCollection` keeps its items in.
using System.Collections.Generic;

namespace System.Collections.Concurrent;

public interface IProducerConsumerCollection<T> : IEnumerable<T>, ICollection
{
    void CopyTo(T[] array, int index);
    T[] ToArray();
    bool TryAdd(T item);
    bool TryTake(out T item);
}

/// <summary>The non-generic members of a collection that is copied by way of a snapshot.</summary>
internal interface IConcurrentMixin<T> : IReadOnlyCollection<T>, ICollection
{
    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot =>
        throw new NotSupportedException(
            "The SyncRoot property may not be used for the synchronization of concurrent collections.");

    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
    void ICollection.CopyTo(Array array, int index) => ToArray().CopyTo(Throw.IfNull(array), index);

    T[] ToArray();
}

internal static class Snapshot
{
    public static T[] ToArray<T>(IEnumerator<T> items)
    {
        List<T> all = [];
        while (items.MoveNext())
            all.Add(items.Current);
        return all.ToArray();
    }

    public static void CopyTo<T>(T[] items, T[] array, int index)
    {
        ArgumentNullException.ThrowIfNull(array);
        ArgumentOutOfRangeException.ThrowIfNegative(index);
        items.CopyTo(array, index);
    }
}
