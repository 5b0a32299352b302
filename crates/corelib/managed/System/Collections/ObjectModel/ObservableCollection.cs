// Lists that raise an event after each edit.
using System.Collections.Generic;
using System.Collections.Specialized;
using System.ComponentModel;

namespace System.Collections.ObjectModel;

public class ObservableCollection<T> : Collection<T>, INotifyCollectionChanged, INotifyPropertyChanged
{
    private int _notifying;

    public ObservableCollection() { }
    public ObservableCollection(IEnumerable<T> collection) : base(new List<T>(collection)) { }
    public ObservableCollection(List<T> list) : base(new List<T>(Throw.IfNull(list))) { }

    public virtual event NotifyCollectionChangedEventHandler CollectionChanged;
    protected virtual event PropertyChangedEventHandler PropertyChanged;
    event PropertyChangedEventHandler INotifyPropertyChanged.PropertyChanged { add => PropertyChanged += value; remove => PropertyChanged -= value; }

    public void Move(int oldIndex, int newIndex) => MoveItem(oldIndex, newIndex);

    protected override void ClearItems()
    {
        CheckReentrancy();
        base.ClearItems();
        Notify(new(NotifyCollectionChangedAction.Reset));
    }

    protected override void InsertItem(int index, T item)
    {
        CheckReentrancy();
        base.InsertItem(index, item);
        Notify(new(NotifyCollectionChangedAction.Add, item, index));
    }

    protected override void RemoveItem(int index)
    {
        CheckReentrancy();
        T item = this[index];
        base.RemoveItem(index);
        Notify(new(NotifyCollectionChangedAction.Remove, item, index));
    }

    protected override void SetItem(int index, T item)
    {
        CheckReentrancy();
        T old = this[index];
        base.SetItem(index, item);
        Notify(new(NotifyCollectionChangedAction.Replace, item, old, index));
    }

    protected virtual void MoveItem(int oldIndex, int newIndex)
    {
        CheckReentrancy();
        T item = this[oldIndex];
        base.RemoveItem(oldIndex);
        base.InsertItem(newIndex, item);
        Notify(new(NotifyCollectionChangedAction.Move, item, newIndex, oldIndex));
    }

    protected virtual void OnPropertyChanged(PropertyChangedEventArgs e) => PropertyChanged?.Invoke(this, e);

    protected virtual void OnCollectionChanged(NotifyCollectionChangedEventArgs e)
    {
        using (BlockReentrancy()) CollectionChanged?.Invoke(this, e);
    }

    protected IDisposable BlockReentrancy()
    {
        _notifying++;
        return new Notification(this);
    }

    protected void CheckReentrancy()
    {
        if (_notifying > 0 && CollectionChanged?.GetInvocationList().Length > 1)
            Throw.InvalidOperation("Cannot change ObservableCollection during a CollectionChanged event.");
    }

    private void Notify(NotifyCollectionChangedEventArgs change)
    {
        if (change.Action is not (NotifyCollectionChangedAction.Replace or NotifyCollectionChangedAction.Move)) OnPropertyChanged(new("Count"));
        OnPropertyChanged(new("Item[]"));
        OnCollectionChanged(change);
    }

    private sealed class Notification(ObservableCollection<T> owner) : IDisposable
    {
        public void Dispose() => owner._notifying--;
    }
}

public class ReadOnlyObservableCollection<T> : ReadOnlyCollection<T>, INotifyCollectionChanged, INotifyPropertyChanged
{
    public ReadOnlyObservableCollection(ObservableCollection<T> list) : base(list)
    {
        list.CollectionChanged += (_, change) => OnCollectionChanged(change);
        ((INotifyPropertyChanged)list).PropertyChanged += (_, change) => OnPropertyChanged(change);
    }

    public static new ReadOnlyObservableCollection<T> Empty => field ??= new(new());

    public virtual event NotifyCollectionChangedEventHandler CollectionChanged;
    public virtual event PropertyChangedEventHandler PropertyChanged;

    protected virtual void OnCollectionChanged(NotifyCollectionChangedEventArgs args) => CollectionChanged?.Invoke(this, args);
    protected virtual void OnPropertyChanged(PropertyChangedEventArgs args) => PropertyChanged?.Invoke(this, args);
}
