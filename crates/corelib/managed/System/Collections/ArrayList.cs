// ArrayList: a List<object> behind virtual methods. Its wrappers are in ArrayListAdapter.cs.
using System.Collections.Generic;
using System.Linq;

namespace System.Collections;

public class ArrayList : IList, ICloneable
{
    private readonly List<object> _items;

    public ArrayList() => _items = new();

    public ArrayList(int capacity)
    {
        if (capacity < 0) Throw.ArgumentOutOfRange(nameof(capacity), "'capacity' must be non-negative.");
        _items = new(capacity);
    }

    public ArrayList(ICollection c) : this(Throw.IfNull(c).Count) => AddRange(c);

    public static ArrayList Repeat(object value, int count) => new(Enumerable.Repeat(value, count).ToArray());

    public static ArrayList Adapter(IList list) => new ArrayListAdapter(Throw.IfNull(list));
    public static IList FixedSize(IList list) => new FixedSizeList(Throw.IfNull(list));
    public static IList ReadOnly(IList list) => new ReadOnlyList(Throw.IfNull(list));
    public static IList Synchronized(IList list) => new SynchronizedList(Throw.IfNull(list));
    public static ArrayList FixedSize(ArrayList list) => new ArrayListAdapter(FixedSize((IList)list), list);
    public static ArrayList ReadOnly(ArrayList list) => new ArrayListAdapter(ReadOnly((IList)list), list);
    public static ArrayList Synchronized(ArrayList list) => new ArrayListAdapter(Synchronized((IList)list), list);

    /// Changes with each edit made through this object.
    internal virtual int Version => _items._version;

    public virtual int Capacity { get => _items.Capacity; set => _items.Capacity = value; }
    public virtual int Count => _items.Count;
    public virtual bool IsFixedSize => false;
    public virtual bool IsReadOnly => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;
    public virtual object this[int index] { get => _items[index]; set => _items[index] = value; }

    public virtual int Add(object value)
    {
        _items.Add(value);
        return _items.Count - 1;
    }

    public virtual void AddRange(ICollection c) => InsertRange(_items.Count, c);
    public virtual void Insert(int index, object value) => _items.InsertSpan(index, new(in value));
    public virtual void InsertRange(int index, ICollection c) => _items.InsertSpan(index, Snapshot(c));

    public virtual void SetRange(int index, ICollection c)
    {
        object[] values = Snapshot(c);
        if (index < 0 || index > _items.Count - values.Length) Throw.IndexMustBeLessOrEqual(nameof(index));
        values.CopyTo(_items.Span.Slice(index));
        _items._version++;
    }

    public virtual void Clear() => _items.Clear();

    public virtual void Remove(object obj)
    {
        int index = IndexOf(obj);
        if (index >= 0) RemoveAt(index);
    }

    public virtual void RemoveAt(int index) => _items.RemoveAt(index);
    public virtual void RemoveRange(int index, int count) => _items.RemoveRange(CheckRange(index, count), count);
    public virtual void Reverse() => Reverse(0, Count);
    public virtual void Reverse(int index, int count) => _items.Reverse(CheckRange(index, count), count);
    public virtual void Sort() => Sort(null);
    public virtual void Sort(IComparer comparer) => Sort(0, Count, comparer);
    public virtual void Sort(int index, int count, IComparer comparer) =>
        _items.Sort(CheckRange(index, count), count, Comparer.Typed(comparer));
    public virtual void TrimToSize() => Capacity = _items.Count;

    public virtual bool Contains(object item) => _items.Contains(item);
    public virtual int IndexOf(object value) => _items.IndexOf(value);
    public virtual int IndexOf(object value, int startIndex) => IndexOf(value, startIndex, Count - startIndex);

    public virtual int IndexOf(object value, int startIndex, int count)
    {
        if (startIndex > _items.Count) Throw.IndexMustBeLessOrEqual(nameof(startIndex));
        return _items.IndexOf(value, startIndex, count);
    }

    public virtual int LastIndexOf(object value) => LastIndexOf(value, Count - 1, Count);

    public virtual int LastIndexOf(object value, int startIndex)
    {
        if (startIndex >= Count) Throw.IndexMustBeLess(nameof(startIndex));
        return LastIndexOf(value, startIndex, startIndex + 1);
    }

    public virtual int LastIndexOf(object value, int startIndex, int count)
    {
        if (_items.Count == 0) return -1;
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        if (startIndex >= _items.Count) Throw.ArgumentOutOfRange(nameof(startIndex), Throw.LargerThanCollection);
        return _items.LastIndexOf(value, startIndex, count);
    }

    public virtual int BinarySearch(object value) => BinarySearch(value, null);
    public virtual int BinarySearch(object value, IComparer comparer) => BinarySearch(0, Count, value, comparer);

    public virtual int BinarySearch(int index, int count, object value, IComparer comparer) =>
        _items.BinarySearch(CheckRange(index, count), count, value, Comparer.Typed(comparer));

    public virtual object Clone() => new ArrayList(_items);
    public virtual void CopyTo(Array array) => CopyTo(array, 0);
    public virtual void CopyTo(Array array, int arrayIndex) => CopyTo(0, array, arrayIndex, _items.Count);

    public virtual void CopyTo(int index, Array array, int arrayIndex, int count)
    {
        if (_items.Count - index < count) Throw.InvalidOffsetOrLength();
        if (array?.Rank > 1) Throw.NotOneDimension(nameof(array));
        Array.Copy(_items._items, index, array, arrayIndex, count);
    }

    public virtual IEnumerator GetEnumerator() => _items.GetEnumerator();

    public virtual IEnumerator GetEnumerator(int index, int count)
    {
        CheckRange(index, count);
        return new StrictEnumerator(new IndexEnumerator<object>(count, at => this[index + at], () => Version));
    }

    public virtual object[] ToArray() => _items.ToArray();

    public virtual ArrayList GetRange(int index, int count) =>
        new ArrayListAdapter(new ListRange(this, CheckRange(index, count), count));

    public virtual Array ToArray(Type type)
    {
        Array array = Array.CreateInstance(Throw.IfNull(type), Count);
        CopyTo(array);
        return array;
    }

    private protected static object[] Snapshot(ICollection c)
    {
        var values = new object[Throw.IfNull(c).Count];
        if (values.Length > 0) c.CopyTo(values, 0);
        return values;
    }

    /// Gives `index`.
    private protected int CheckRange(int index, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(index);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        if (Count - index < count) Throw.InvalidOffsetOrLength();
        return index;
    }
}
