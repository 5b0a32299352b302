// The base of typed collections from before generics: an ArrayList with hooks around each edit.
namespace System.Collections;

public abstract class CollectionBase : IList
{
    protected CollectionBase() => InnerList = new();
    protected CollectionBase(int capacity) => InnerList = new(capacity);

    protected ArrayList InnerList { get; }
    protected IList List => this;
    public int Capacity { get => InnerList.Capacity; set => InnerList.Capacity = value; }
    public int Count => InnerList.Count;
    bool IList.IsFixedSize => false;
    bool IList.IsReadOnly => false;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => InnerList;

    object IList.this[int index]
    {
        get => InnerList[index];
        set
        {
            object old = InnerList[index];
            OnValidate(value);
            OnSet(index, old, value);
            InnerList[index] = value;
            UndoIfThrows(() => OnSetComplete(index, old, value), () => InnerList[index] = old);
        }
    }

    int IList.Add(object value)
    {
        List.Insert(Count, value);
        return Count - 1;
    }

    void IList.Insert(int index, object value)
    {
        if ((uint)index > (uint)Count) Throw.IndexMustBeLessOrEqual("index");
        OnValidate(value);
        OnInsert(index, value);
        InnerList.Insert(index, value);
        UndoIfThrows(() => OnInsertComplete(index, value), () => InnerList.RemoveAt(index));
    }

    void IList.Remove(object value) => RemoveAt(InnerList.IndexOf(value) is >= 0 and var index ? index
        : throw new ArgumentException("Cannot remove the specified item because it was not found in the specified Collection."));

    public void RemoveAt(int index)
    {
        object value = InnerList[index];
        OnValidate(value);
        OnRemove(index, value);
        InnerList.RemoveAt(index);
        UndoIfThrows(() => OnRemoveComplete(index, value), () => InnerList.Insert(index, value));
    }

    public void Clear()
    {
        OnClear();
        InnerList.Clear();
        OnClearComplete();
    }

    bool IList.Contains(object value) => InnerList.Contains(value);
    int IList.IndexOf(object value) => InnerList.IndexOf(value);
    void ICollection.CopyTo(Array array, int index) => InnerList.CopyTo(array, index);
    public IEnumerator GetEnumerator() => InnerList.GetEnumerator();

    protected virtual void OnValidate(object value) => ArgumentNullException.ThrowIfNull(value);
    protected virtual void OnClear() { }
    protected virtual void OnClearComplete() { }
    protected virtual void OnInsert(int index, object value) { }
    protected virtual void OnInsertComplete(int index, object value) { }
    protected virtual void OnRemove(int index, object value) { }
    protected virtual void OnRemoveComplete(int index, object value) { }
    protected virtual void OnSet(int index, object oldValue, object newValue) { }
    protected virtual void OnSetComplete(int index, object oldValue, object newValue) { }

    internal static void UndoIfThrows(Action hook, Action undo)
    {
        try
        {
            hook();
        }
        catch
        {
            undo();
            throw;
        }
    }
}

public abstract class ReadOnlyCollectionBase : ICollection
{
    protected ArrayList InnerList { get; } = new();
    public virtual int Count => InnerList.Count;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => InnerList;

    void ICollection.CopyTo(Array array, int index) => InnerList.CopyTo(array, index);
    public virtual IEnumerator GetEnumerator() => InnerList.GetEnumerator();
}
