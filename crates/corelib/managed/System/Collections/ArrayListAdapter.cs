// All of ArrayList's members over any IList. With the views in ListViews.cs, it makes every wrapper of an ArrayList.
using System.Collections.Generic;

namespace System.Collections;

/// `storage` is the ArrayList that `list` shows in full, if it shows one.
internal sealed class ArrayListAdapter(IList list, ArrayList storage = null) : ArrayList
{
    private int _edits;

    internal override int Version => _edits;
    public override int Count => list.Count;
    public override bool IsFixedSize => list.IsFixedSize;
    public override bool IsReadOnly => list.IsReadOnly;
    public override bool IsSynchronized => list.IsSynchronized;
    public override object SyncRoot => list.SyncRoot;

    public override int Capacity
    {
        get => storage?.Capacity ?? Count;
        set => Resizing(() =>
        {
            if (value < Count) Throw.CapacityTooSmall(nameof(value));
            storage?.Capacity = value;
        });
    }

    public override object this[int index]
    {
        get => list[index];
        set
        {
            list[index] = value;
            _edits++;
        }
    }

    public override int Add(object value)
    {
        int index = list.Add(value);
        _edits++;
        return index;
    }

    public override void Insert(int index, object value) => Resizing(() => list.Insert(index, value));
    public override void Remove(object obj) => Resizing(() => list.Remove(obj));
    public override void RemoveAt(int index) => Resizing(() => list.RemoveAt(index));
    public override void Clear() => Resizing(list.Clear);
    public override void TrimToSize() => Resizing(() => storage?.TrimToSize());
    public override void AddRange(ICollection c) => Resizing(() => InsertRange(Count, c));

    public override void InsertRange(int index, ICollection c) => Resizing(() =>
    {
        object[] values = Snapshot(c);
        if ((uint)index > (uint)Count) Throw.IndexMustBeLessOrEqual(nameof(index));
        if (list is ListRange range) range.InsertRange(index, values);
        else if (storage != null) storage.InsertRange(index, values);
        else Array.ForEach(values, value => list.Insert(index++, value));
    });

    public override void RemoveRange(int index, int count) => Resizing(() =>
    {
        CheckRange(index, count);
        if (list is ListRange range) range.RemoveRange(index, count);
        else if (storage != null) storage.RemoveRange(index, count);
        else RemoveEach(index, count);
    });

    public override void SetRange(int index, ICollection c) => Writing(() =>
    {
        object[] values = Snapshot(c);
        if (index < 0 || index > Count - values.Length) Throw.IndexMustBeLessOrEqual(nameof(index));
        Overwrite(index, values);
    });

    public override void Reverse(int index, int count) => Rearrange(index, count, Array.Reverse);

    public override void Sort(int index, int count, IComparer comparer) =>
        Rearrange(index, count, items => Array.Sort(items, comparer));

    public override bool Contains(object item) => list.Contains(item);
    public override int IndexOf(object value) => list.IndexOf(value);
    public override int IndexOf(object value, int startIndex) => IndexOf(value, startIndex, Count - startIndex);

    public override int IndexOf(object value, int startIndex, int count) => Atomically(() =>
    {
        if ((uint)startIndex > (uint)Count) Throw.IndexMustBeLessOrEqual(nameof(startIndex));
        if (count < 0 || startIndex > Count - count) Throw.CountOutOfRange(nameof(count));
        return Scan(value, startIndex, count, step: 1);
    });

    public override int LastIndexOf(object value, int startIndex, int count) => Atomically(() =>
    {
        if (Count == 0) return -1;
        if ((uint)startIndex >= (uint)Count) Throw.IndexMustBeLess(nameof(startIndex));
        if (count < 0 || count > startIndex + 1) Throw.CountOutOfRange(nameof(count));
        return Scan(value, startIndex, count, step: -1);
    });

    public override int BinarySearch(int index, int count, object value, IComparer comparer) => Atomically(() =>
    {
        CheckRange(index, count);
        comparer ??= Comparer.Default;
        return Sorting.Search(index, count, at => comparer.Compare(list[at], value));
    });

    public override object Clone() => list switch
    {
        ReadOnlyList => ReadOnly((ArrayList)storage?.Clone() ?? new ArrayList(list)),
        FixedSizeList => FixedSize((ArrayList)storage?.Clone() ?? new ArrayList(list)),
        SynchronizedList => Synchronized(new ArrayList(ToArray())),
        ListRange => new ArrayList(list),
        _ => new ArrayListAdapter(list),
    };

    public override void CopyTo(Array array, int arrayIndex) => list.CopyTo(array, arrayIndex);

    public override void CopyTo(int index, Array array, int arrayIndex, int count) =>
        Atomically(() => Slice(index, count)).CopyTo(array, arrayIndex);

    public override object[] ToArray() => Atomically(() => Slice(0, Count));
    public override IEnumerator GetEnumerator() => list.GetEnumerator();

    private int Scan(object value, int index, int count, int step)
    {
        for (; count > 0; count--, index += step)
        {
            if (Equals(list[index], value)) return index;
        }
        return -1;
    }

    private object[] Slice(int index, int count)
    {
        CheckRange(index, count);
        var items = new object[count];
        for (int i = 0; i < count; i++) items[i] = list[index + i];
        return items;
    }

    private void Overwrite(int index, object[] values)
    {
        foreach (object value in values) list[index++] = value;
    }

    private void RemoveEach(int index, int count)
    {
        while (count-- > 0) list.RemoveAt(index);
    }

    private void Rearrange(int index, int count, Action<object[]> rearrange) => Writing(() =>
    {
        object[] items = Slice(index, count);
        rearrange(items);
        Overwrite(index, items);
    });

    // A restricted list refuses an edit before it looks at the arguments, even one that would change nothing.
    private void Resizing(Action edit)
    {
        if (list is FixedSizeList restricted) throw restricted.Refusal();
        Writing(edit);
    }

    private void Writing(Action edit)
    {
        if (list is ReadOnlyList restricted) throw restricted.Refusal();
        if (list is SynchronizedList) list.Locked(edit);
        else edit();
        _edits++;
    }

    private T Atomically<T>(Func<T> read) => list is SynchronizedList ? list.Locked(read) : read();
}
