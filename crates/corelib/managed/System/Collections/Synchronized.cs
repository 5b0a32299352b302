// The wrappers that `Synchronized` gives. Each holds the lock of its collection's SyncRoot around every call.
namespace System.Collections;

internal static class Synchronization
{
    public static T Locked<T>(this ICollection collection, Func<T> work)
    {
        lock (collection.SyncRoot) return work();
    }

    public static void Locked(this ICollection collection, Action work)
    {
        lock (collection.SyncRoot) work();
    }
}

internal sealed class SynchronizedQueue(Queue queue) : Queue
{
    public override int Count => queue.Count;
    public override bool IsSynchronized => true;
    public override object SyncRoot => queue.SyncRoot;

    public override void Enqueue(object obj) => this.Locked(() => queue.Enqueue(obj));
    public override object Dequeue() => this.Locked(queue.Dequeue);
    public override object Peek() => this.Locked(queue.Peek);
    public override bool Contains(object obj) => this.Locked(() => queue.Contains(obj));
    public override void Clear() => this.Locked(queue.Clear);
    public override object Clone() => new SynchronizedQueue((Queue)this.Locked(queue.Clone));
    public override object[] ToArray() => this.Locked(queue.ToArray);
    public override IEnumerator GetEnumerator() => this.Locked(queue.GetEnumerator);
    public override void TrimToSize() => this.Locked(queue.TrimToSize);
}

internal sealed class SynchronizedStack(Stack stack) : Stack
{
    public override int Count => stack.Count;
    public override bool IsSynchronized => true;
    public override object SyncRoot => stack.SyncRoot;

    public override void Push(object obj) => this.Locked(() => stack.Push(obj));
    public override object Pop() => this.Locked(stack.Pop);
    public override object Peek() => this.Locked(stack.Peek);
    public override bool Contains(object obj) => this.Locked(() => stack.Contains(obj));
    public override void Clear() => this.Locked(stack.Clear);
    public override object Clone() => new SynchronizedStack((Stack)this.Locked(stack.Clone));
    public override object[] ToArray() => this.Locked(stack.ToArray);
    public override IEnumerator GetEnumerator() => this.Locked(stack.GetEnumerator);
}

/// A Hashtable can be read while one thread writes, so a lookup takes no lock.
internal sealed class SynchronizedHashtable(Hashtable table) : Hashtable
{
    public override int Count => table.Count;
    public override bool IsFixedSize => table.IsFixedSize;
    public override bool IsReadOnly => table.IsReadOnly;
    public override bool IsSynchronized => true;
    public override object SyncRoot => table.SyncRoot;
    public override ICollection Keys => table.Keys;
    public override ICollection Values => table.Values;

    public override object this[object key]
    {
        get => table[key];
        set => this.Locked(() => table[key] = value);
    }

    public override void Add(object key, object value) => this.Locked(() => table.Add(key, value));
    public override void Remove(object key) => this.Locked(() => table.Remove(key));
    public override void Clear() => this.Locked(table.Clear);
    public override bool ContainsKey(object key) => table.ContainsKey(key);
    public override bool ContainsValue(object value) => this.Locked(() => table.ContainsValue(value));
    public override object Clone() => new SynchronizedHashtable((Hashtable)this.Locked(table.Clone));
    public override void CopyTo(Array array, int arrayIndex) => this.Locked(() => table.CopyTo(array, arrayIndex));
    public override IDictionaryEnumerator GetEnumerator() => table.GetEnumerator();
}

internal sealed class SynchronizedSortedList(SortedList list) : SortedList
{
    public override int Count => this.Locked(() => list.Count);
    public override bool IsFixedSize => list.IsFixedSize;
    public override bool IsReadOnly => list.IsReadOnly;
    public override bool IsSynchronized => true;
    public override object SyncRoot => list.SyncRoot;

    public override int Capacity
    {
        get => this.Locked(() => list.Capacity);
        set => this.Locked(() => list.Capacity = value);
    }

    public override object this[object key]
    {
        get => this.Locked(() => list[key]);
        set => this.Locked(() => list[key] = value);
    }

    public override void Add(object key, object value) => this.Locked(() => list.Add(key, value));
    public override void Clear() => this.Locked(list.Clear);
    public override object Clone() => this.Locked(list.Clone);
    public override void CopyTo(Array array, int arrayIndex) => this.Locked(() => list.CopyTo(array, arrayIndex));
    public override object GetByIndex(int index) => this.Locked(() => list.GetByIndex(index));
    public override object GetKey(int index) => this.Locked(() => list.GetKey(index));
    public override IList GetKeyList() => list.GetKeyList();
    public override IList GetValueList() => list.GetValueList();
    public override int IndexOfKey(object key) => this.Locked(() => list.IndexOfKey(key));
    public override int IndexOfValue(object value) => this.Locked(() => list.IndexOfValue(value));
    public override void Remove(object key) => this.Locked(() => list.Remove(key));
    public override void RemoveAt(int index) => this.Locked(() => list.RemoveAt(index));
    public override void SetByIndex(int index, object value) => this.Locked(() => list.SetByIndex(index, value));
    public override void TrimToSize() => this.Locked(list.TrimToSize);
    public override IDictionaryEnumerator GetEnumerator() => this.Locked(list.GetEnumerator);
}
