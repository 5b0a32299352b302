// The event that describes an edit of a collection.
namespace System.Collections.Specialized;

public enum NotifyCollectionChangedAction { Add, Remove, Replace, Move, Reset }

public delegate void NotifyCollectionChangedEventHandler(object sender, NotifyCollectionChangedEventArgs e);

public interface INotifyCollectionChanged
{
    event NotifyCollectionChangedEventHandler CollectionChanged;
}

public class NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action) : EventArgs
{
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object changedItem) : this(action, changedItem, -1) { }
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object changedItem, int index) : this(action, One(changedItem), index) { }
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object changedItem, int index, int oldIndex) : this(action, One(changedItem), index, oldIndex) { }
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object newItem, object oldItem) : this(action, newItem, oldItem, -1) { }
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object newItem, object oldItem, int index) : this(action, One(newItem), One(oldItem), index) { }
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, IList changedItems) : this(action, changedItems, -1) { }
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, IList newItems, IList oldItems) : this(action, newItems, oldItems, -1) { }

    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, IList changedItems, int startingIndex) : this(action)
    {
        if (action == NotifyCollectionChangedAction.Add) (NewItems, NewStartingIndex) = (changedItems, startingIndex);
        if (action == NotifyCollectionChangedAction.Remove) (OldItems, OldStartingIndex) = (changedItems, startingIndex);
    }

    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, IList newItems, IList oldItems, int startingIndex) : this(action) =>
        (NewItems, OldItems, NewStartingIndex, OldStartingIndex) = (newItems, oldItems, startingIndex, startingIndex);

    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, IList changedItems, int index, int oldIndex) : this(action) =>
        (NewItems, OldItems, NewStartingIndex, OldStartingIndex) = (changedItems, changedItems, index, oldIndex);

    public NotifyCollectionChangedAction Action => action;
    public IList NewItems { get; }
    public IList OldItems { get; }
    public int NewStartingIndex { get; } = -1;
    public int OldStartingIndex { get; } = -1;

    private static IList One(object item) => new[] { item };
}
