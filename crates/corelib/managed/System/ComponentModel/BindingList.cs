// A list that tells of its own changes and of its items'.
using System.Collections.Generic;
using System.Collections.ObjectModel;

namespace System.ComponentModel;

public enum ListChangedType { Reset, ItemAdded, ItemDeleted, ItemMoved, ItemChanged }

public class ListChangedEventArgs(ListChangedType listChangedType, int newIndex) : EventArgs
{
    public ListChangedType ListChangedType => listChangedType;
    public int NewIndex => newIndex;
}

public delegate void ListChangedEventHandler(object sender, ListChangedEventArgs e);

public class BindingList<T> : Collection<T>
{
    public BindingList() { }

    public BindingList(IList<T> list) : base(list)
    {
        foreach (T item in list) Watch(item);
    }

    public event ListChangedEventHandler ListChanged;
    public bool RaiseListChangedEvents { get; set; } = true;

    public void ResetBindings() => Tell(ListChangedType.Reset, -1);
    public void ResetItem(int position) => Tell(ListChangedType.ItemChanged, position);
    protected virtual void OnListChanged(ListChangedEventArgs e) => ListChanged?.Invoke(this, e);

    protected override void InsertItem(int index, T item)
    {
        base.InsertItem(index, item);
        Watch(item);
        Tell(ListChangedType.ItemAdded, index);
    }

    protected override void SetItem(int index, T item)
    {
        Forget(this[index]);
        base.SetItem(index, item);
        Watch(item);
        ResetItem(index);
    }

    protected override void RemoveItem(int index)
    {
        Forget(this[index]);
        base.RemoveItem(index);
        Tell(ListChangedType.ItemDeleted, index);
    }

    protected override void ClearItems()
    {
        foreach (T item in this) Forget(item);
        base.ClearItems();
        ResetBindings();
    }

    private void Watch(T item) => (item as INotifyPropertyChanged)?.PropertyChanged += OnItemChanged;
    private void Forget(T item) => (item as INotifyPropertyChanged)?.PropertyChanged -= OnItemChanged;
    private void OnItemChanged(object sender, PropertyChangedEventArgs e) => ResetItem(IndexOf((T)sender));

    private void Tell(ListChangedType change, int index)
    {
        if (RaiseListChangedEvents) OnListChanged(new(change, index));
    }
}
