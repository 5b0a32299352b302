// Live views of an untyped list: of a fixed size, read-only, locked, or of a range of it.
namespace System.Collections;

/// Passes everything on to another list. A subclass overrides what it restricts.
internal abstract class ListView(IList list) : IList
{
    public int Count => list.Count;
    public virtual bool IsFixedSize => list.IsFixedSize;
    public virtual bool IsReadOnly => list.IsReadOnly;
    public virtual bool IsSynchronized => list.IsSynchronized;
    public object SyncRoot => list.SyncRoot;

    public virtual object this[int index]
    {
        get => list[index];
        set => list[index] = value;
    }

    public virtual int Add(object value) => list.Add(value);
    public virtual void Insert(int index, object value) => list.Insert(index, value);
    public virtual void Remove(object value) => list.Remove(value);
    public virtual void RemoveAt(int index) => list.RemoveAt(index);
    public virtual void Clear() => list.Clear();
    public virtual bool Contains(object value) => list.Contains(value);
    public virtual int IndexOf(object value) => list.IndexOf(value);
    public virtual void CopyTo(Array array, int index) => list.CopyTo(array, index);
    public IEnumerator GetEnumerator() => list.GetEnumerator();
}

internal class FixedSizeList(IList list) : ListView(list)
{
    public override bool IsFixedSize => true;

    public override int Add(object value) => throw Refusal();
    public override void Insert(int index, object value) => throw Refusal();
    public override void Remove(object value) => throw Refusal();
    public override void RemoveAt(int index) => throw Refusal();
    public override void Clear() => throw Refusal();

    public virtual NotSupportedException Refusal() => new("Collection was of a fixed size.");
}

internal sealed class ReadOnlyList(IList list) : FixedSizeList(list)
{
    public override bool IsReadOnly => true;

    public override object this[int index]
    {
        set => throw Refusal();
    }

    public override NotSupportedException Refusal() => new("Collection is read-only.");
}

internal sealed class SynchronizedList(IList list) : ListView(list)
{
    public override bool IsSynchronized => true;

    public override object this[int index]
    {
        get => this.Locked(() => base[index]);
        set => this.Locked(() => base[index] = value);
    }

    public override int Add(object value) => this.Locked(() => base.Add(value));
    public override void Insert(int index, object value) => this.Locked(() => base.Insert(index, value));
    public override void Remove(object value) => this.Locked(() => base.Remove(value));
    public override void RemoveAt(int index) => this.Locked(() => base.RemoveAt(index));
    public override void Clear() => this.Locked(base.Clear);
    public override bool Contains(object value) => this.Locked(() => base.Contains(value));
    public override int IndexOf(object value) => this.Locked(() => base.IndexOf(value));
    public override void CopyTo(Array array, int index) => this.Locked(() => base.CopyTo(array, index));
}

/// A part of an ArrayList, which stays valid as long as every edit is made through it.
internal sealed class ListRange(ArrayList whole, int start, int count) : IList
{
    private int _expectedVersion = whole.Version;

    public int Count => Valid()._count;
    public bool IsFixedSize => whole.IsFixedSize;
    public bool IsReadOnly => whole.IsReadOnly;
    public bool IsSynchronized => whole.IsSynchronized;
    public object SyncRoot => whole.SyncRoot;

    private int _count = count;

    public object this[int index]
    {
        get => whole[Position(index)];
        set
        {
            whole[Position(index)] = value;
            Edited(0);
        }
    }

    public int Add(object value)
    {
        Insert(Count, value);
        return _count - 1;
    }

    public void Insert(int index, object value) => InsertRange(index, new[] { value });

    public void InsertRange(int index, object[] values)
    {
        if ((uint)index > (uint)Count) Throw.IndexMustBeLessOrEqual(nameof(index));
        whole.InsertRange(start + index, values);
        Edited(values.Length);
    }

    public void Remove(object value)
    {
        int index = IndexOf(value);
        if (index >= 0) RemoveAt(index);
    }

    public void RemoveAt(int index)
    {
        whole.RemoveAt(Position(index));
        Edited(-1);
    }

    public void RemoveRange(int index, int length)
    {
        Valid();
        whole.RemoveRange(start + index, length);
        Edited(-length);
    }

    public void Clear() => RemoveRange(0, _count);
    public bool Contains(object value) => IndexOf(value) >= 0;
    public int IndexOf(object value) => Math.Max(whole.IndexOf(value, start, Count) - start, -1);
    public void CopyTo(Array array, int index) => whole.CopyTo(start, array, index, Count);
    public IEnumerator GetEnumerator() => whole.GetEnumerator(start, Count);

    private int Position(int index)
    {
        if ((uint)index >= (uint)Count) Throw.IndexMustBeLess(nameof(index));
        return start + index;
    }

    private ListRange Valid()
    {
        if (_expectedVersion != whole.Version)
        {
            Throw.InvalidOperation(
                "This range in the underlying list is invalid. A possible cause is that elements were removed.");
        }
        return this;
    }

    private void Edited(int growth)
    {
        _count += growth;
        _expectedVersion = whole.Version;
    }
}
