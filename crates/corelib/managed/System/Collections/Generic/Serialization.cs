// How the generic collections describe themselves to a serializer, under the names that .NET gives their parts.
// A key may not be whole until its serializer has finished, so a collection fills itself only in OnDeserialization.
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.Serialization;

namespace System.Collections.Generic;

/// Keeps what a collection was constructed from until it is filled, so that no collection needs a field for it.
internal static class PendingSerialization
{
    private static readonly ConditionalWeakTable<object, SerializationInfo> s_infos = new();

    public static void Put(object collection, SerializationInfo info) => s_infos.Add(collection, info);

    public static bool TryTake(object collection, out SerializationInfo info) =>
        s_infos.TryGetValue(collection, out info) && s_infos.Remove(collection);

    public static T Get<T>(this SerializationInfo info, string name) => (T)info.GetValue(name, typeof(T));

    /// The array of items, which is left out when the number called `sizeName` is zero.
    public static T[] GetItems<T>(this SerializationInfo info, string name, string sizeName) =>
        info.GetInt32(sizeName) == 0 ? [] : info.Get<T[]>(name);

    public static void AddItems<T>(
        this SerializationInfo info, string name, IEnumerable<T> items, string sizeName, int size)
    {
        info.AddValue(sizeName, size);
        if (size != 0) info.AddValue(name, items.ToArray(), typeof(T[]));
    }
}

public partial class Dictionary<TKey, TValue> : ISerializable, IDeserializationCallback
{
    protected Dictionary(SerializationInfo info, StreamingContext context) => PendingSerialization.Put(this, info);

    public virtual void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        Throw.IfNull(info).AddValue("Version", _table.Version);
        info.AddValue("Comparer", Comparer, typeof(IEqualityComparer<TKey>));
        info.AddItems("KeyValuePairs", this, "HashSize", Capacity);
    }

    public virtual void OnDeserialization(object sender)
    {
        if (!PendingSerialization.TryTake(this, out SerializationInfo info)) return;
        _table = new(info.Get<IEqualityComparer<TKey>>("Comparer"));
        foreach (var (key, value) in info.GetItems<KeyValuePair<TKey, TValue>>("KeyValuePairs", "HashSize"))
        {
            Add(key, value);
        }
    }
}

public partial class HashSet<T> : ISerializable, IDeserializationCallback
{
    protected HashSet(SerializationInfo info, StreamingContext context) => PendingSerialization.Put(this, info);

    public virtual void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        Throw.IfNull(info).AddValue("Version", _table.Version);
        info.AddValue("Comparer", Comparer, typeof(IEqualityComparer<T>));
        info.AddItems("Elements", this, "Capacity", Capacity);
    }

    public virtual void OnDeserialization(object sender)
    {
        if (!PendingSerialization.TryTake(this, out SerializationInfo info)) return;
        _table = new(info.Get<IEqualityComparer<T>>("Comparer"));
        UnionWith(info.GetItems<T>("Elements", "Capacity"));
    }
}

public partial class LinkedList<T> : ISerializable, IDeserializationCallback
{
    protected LinkedList(SerializationInfo info, StreamingContext context) => PendingSerialization.Put(this, info);

    public virtual void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        Throw.IfNull(info).AddValue("Version", _version);
        info.AddItems("Data", this, "Count", Count);
    }

    public virtual void OnDeserialization(object sender)
    {
        if (!PendingSerialization.TryTake(this, out SerializationInfo info)) return;
        foreach (T item in info.GetItems<T>("Data", "Count")) AddLast(item);
    }

    public partial struct Enumerator : IUnserializable;
}

public partial class SortedSet<T> : ISerializable, IDeserializationCallback
{
    protected SortedSet(SerializationInfo info, StreamingContext context) : this() =>
        PendingSerialization.Put(this, info);

    void ISerializable.GetObjectData(SerializationInfo info, StreamingContext context) => GetObjectData(info, context);
    void IDeserializationCallback.OnDeserialization(object sender) => OnDeserialization(sender);

    protected virtual void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        Throw.IfNull(info).AddValue("Version", _tree.Version);
        info.AddValue("Comparer", Comparer, typeof(IComparer<T>));
        info.AddItems("Items", this, "Count", Count);
    }

    protected virtual void OnDeserialization(object sender)
    {
        if (!PendingSerialization.TryTake(this, out SerializationInfo info)) return;
        _tree = new(info.Get<IComparer<T>>("Comparer"));
        UnionWith(info.GetItems<T>("Items", "Count"));
    }

    public partial struct Enumerator : IUnserializable;
}

/// For the enumerators that .NET marks as serializable, and then refuses to serialize.
internal interface IUnserializable : ISerializable, IDeserializationCallback
{
    void ISerializable.GetObjectData(SerializationInfo info, StreamingContext context) =>
        throw new PlatformNotSupportedException();

    void IDeserializationCallback.OnDeserialization(object sender) => throw new PlatformNotSupportedException();
}
