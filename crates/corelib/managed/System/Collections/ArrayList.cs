// ArrayList: a List<object> behind virtual methods.
using System.Collections.Generic;
using System.Linq;

namespace System.Collections;

public class ArrayList : IList, ICloneable
{
    private readonly List<object> _items;

    public ArrayList() => _items = new();
    public ArrayList(int capacity) => _items = new(capacity);
    public ArrayList(ICollection c) => _items = new(Items(c));

    public static ArrayList Repeat(object value, int count) => new(Enumerable.Repeat(value, count).ToArray());
    public static ArrayList Synchronized(ArrayList list) => list;
    public static IList Synchronized(IList list) => list;
    public static ArrayList ReadOnly(ArrayList list) => new ReadOnlyCopy(list);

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
    public virtual void InsertRange(int index, ICollection c) => _items.InsertRange(index, Items(c));
    public virtual void SetRange(int index, ICollection c) => Items(c).ToArray().CopyTo(_items.Span.Slice(index));
    public virtual void Clear() => _items.Clear();
    public virtual void Remove(object obj) => _items.Remove(obj);
    public virtual void RemoveAt(int index) => _items.RemoveAt(index);
    public virtual void RemoveRange(int index, int count) => _items.RemoveRange(index, count);
    public virtual void Reverse() => _items.Reverse();
    public virtual void Reverse(int index, int count) => _items.Reverse(index, count);
    public virtual void Sort() => Sort(null);
    public virtual void Sort(IComparer comparer) => Sort(0, Count, comparer);
    public virtual void Sort(int index, int count, IComparer comparer) => _items.Sort(index, count, Comparer.Typed(comparer));
    public virtual void TrimToSize() => Capacity = _items.Count;

    public virtual bool Contains(object item) => _items.Contains(item);
    public virtual int IndexOf(object value) => _items.IndexOf(value);
    public virtual int IndexOf(object value, int startIndex) => _items.IndexOf(value, startIndex);
    public virtual int IndexOf(object value, int startIndex, int count) => _items.IndexOf(value, startIndex, count);
    public virtual int LastIndexOf(object value) => _items.LastIndexOf(value);
    public virtual int LastIndexOf(object value, int startIndex) => _items.LastIndexOf(value, startIndex);
    public virtual int LastIndexOf(object value, int startIndex, int count) => _items.LastIndexOf(value, startIndex, count);
    public virtual int BinarySearch(object value) => BinarySearch(value, null);
    public virtual int BinarySearch(object value, IComparer comparer) => BinarySearch(0, Count, value, comparer);
    public virtual int BinarySearch(int index, int count, object value, IComparer comparer) => _items.BinarySearch(index, count, value, Comparer.Typed(comparer));

    public virtual object Clone() => new ArrayList(_items);
    public virtual void CopyTo(Array array) => CopyTo(array, 0);
    public virtual void CopyTo(Array array, int arrayIndex) => CopyTo(0, array, arrayIndex, _items.Count);
    public virtual void CopyTo(int index, Array array, int arrayIndex, int count) => Array.Copy(_items.GetRange(index, count)._items, 0, array, arrayIndex, count);
    public virtual IEnumerator GetEnumerator() => _items.GetEnumerator();
    public virtual IEnumerator GetEnumerator(int index, int count) => _items.GetRange(index, count).GetEnumerator();
    public virtual object[] ToArray() => _items.ToArray();

    /// A copy, where .NET gives a view.
    public virtual ArrayList GetRange(int index, int count) => new(_items.GetRange(index, count));

    public virtual Array ToArray(Type type)
    {
        Array array = Array.CreateInstance(type, _items.Count);
        CopyTo(array);
        return array;
    }

    internal static IEnumerable<object> Items(ICollection c) => (c ?? throw new ArgumentNullException("c")).Cast<object>();

    private sealed class ReadOnlyCopy(ArrayList list) : ArrayList(list)
    {
        public override bool IsFixedSize => true;
        public override bool IsReadOnly => true;
        public override object this[int index] { get => base[index]; set => throw Refusal(); }

        public override int Add(object value) => throw Refusal();
        public override void AddRange(ICollection c) => throw Refusal();
        public override void Insert(int index, object value) => throw Refusal();
        public override void InsertRange(int index, ICollection c) => throw Refusal();
        public override void SetRange(int index, ICollection c) => throw Refusal();
        public override void Clear() => throw Refusal();
        public override void Remove(object obj) => throw Refusal();
        public override void RemoveAt(int index) => throw Refusal();
        public override void RemoveRange(int index, int count) => throw Refusal();
        public override void Reverse() => throw Refusal();
        public override void Reverse(int index, int count) => throw Refusal();
        public override void Sort() => throw Refusal();
        public override void Sort(IComparer comparer) => throw Refusal();
        public override void Sort(int index, int count, IComparer comparer) => throw Refusal();

        private static NotSupportedException Refusal() => new("Collection is read-only.");
    }
}
