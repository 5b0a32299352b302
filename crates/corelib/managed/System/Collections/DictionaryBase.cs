// The base of typed dictionaries from before generics: a Hashtable with hooks around each edit.
namespace System.Collections;

public abstract class DictionaryBase : IDictionary
{
    protected Hashtable InnerHashtable { get; } = new();
    protected IDictionary Dictionary => this;
    public int Count => InnerHashtable.Count;
    bool IDictionary.IsFixedSize => false;
    bool IDictionary.IsReadOnly => false;
    ICollection IDictionary.Keys => InnerHashtable.Keys;
    ICollection IDictionary.Values => InnerHashtable.Values;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => InnerHashtable;

    object IDictionary.this[object key]
    {
        get
        {
            object value = InnerHashtable[key];
            OnGet(key, value);
            return value;
        }
        set
        {
            object old = InnerHashtable[key];
            Action undo = InnerHashtable.Contains(key) ? () => InnerHashtable[key] = old : () => InnerHashtable.Remove(key);
            OnValidate(key, value);
            OnSet(key, old, value);
            InnerHashtable[key] = value;
            CollectionBase.UndoIfThrows(() => OnSetComplete(key, old, value), undo);
        }
    }

    void IDictionary.Add(object key, object value)
    {
        OnValidate(key, value);
        OnInsert(key, value);
        InnerHashtable.Add(key, value);
        CollectionBase.UndoIfThrows(() => OnInsertComplete(key, value), () => InnerHashtable.Remove(key));
    }

    void IDictionary.Remove(object key)
    {
        if (!InnerHashtable.Contains(key)) return;
        object value = InnerHashtable[key];
        OnValidate(key, value);
        OnRemove(key, value);
        InnerHashtable.Remove(key);
        CollectionBase.UndoIfThrows(() => OnRemoveComplete(key, value), () => InnerHashtable.Add(key, value));
    }

    public void Clear()
    {
        OnClear();
        InnerHashtable.Clear();
        OnClearComplete();
    }

    bool IDictionary.Contains(object key) => InnerHashtable.Contains(key);
    public void CopyTo(Array array, int index) => InnerHashtable.CopyTo(array, index);
    public IDictionaryEnumerator GetEnumerator() => InnerHashtable.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    protected virtual object OnGet(object key, object currentValue) => currentValue;
    protected virtual void OnValidate(object key, object value) { }
    protected virtual void OnClear() { }
    protected virtual void OnClearComplete() { }
    protected virtual void OnInsert(object key, object value) { }
    protected virtual void OnInsertComplete(object key, object value) { }
    protected virtual void OnRemove(object key, object value) { }
    protected virtual void OnRemoveComplete(object key, object value) { }
    protected virtual void OnSet(object key, object oldValue, object newValue) { }
    protected virtual void OnSetComplete(object key, object oldValue, object newValue) { }
}
