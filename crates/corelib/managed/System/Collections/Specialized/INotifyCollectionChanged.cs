// The event that describes an edit of a collection.
using static System.Collections.Specialized.NotifyCollectionChangedAction;

namespace System.Collections.Specialized;

public enum NotifyCollectionChangedAction { Add, Remove, Replace, Move, Reset }

public delegate void NotifyCollectionChangedEventHandler(object sender, NotifyCollectionChangedEventArgs e);

public interface INotifyCollectionChanged
{
    event NotifyCollectionChangedEventHandler CollectionChanged;
}

public class NotifyCollectionChangedEventArgs : EventArgs
{
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action) => Action = Require(action, Reset);
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object changedItem) : this(action, changedItem, -1) { }
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object changedItem, int index)
        : this(action, action == Reset && changedItem == null ? null : One(changedItem), index) { }

    public NotifyCollectionChangedEventArgs(
        NotifyCollectionChangedAction action, object changedItem, int index, int oldIndex)
        : this(action, One(changedItem), index, oldIndex) { }
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object newItem, object oldItem) : this(action, newItem, oldItem, -1) { }

    public NotifyCollectionChangedEventArgs(
        NotifyCollectionChangedAction action, object newItem, object oldItem, int index)
        : this(action, One(newItem), One(oldItem), index) { }
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, IList changedItems) : this(action, changedItems, -1) { }
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, IList newItems, IList oldItems) : this(action, newItems, oldItems, -1) { }

    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, IList changedItems, int startingIndex)
    {
        Action = action;
        if (action == Reset)
        {
            if (changedItems != null)
                Throw.Argument("Reset action must be initialized with no changed items.", nameof(action));
            if (startingIndex != -1) Throw.Argument("Reset action must be initialized with index -1.", nameof(action));
            return;
        }
        if (action is not (Add or Remove))
            Throw.Argument("Constructor only supports either a Reset, Add, or Remove action.", nameof(action));
        IList items = ArrayList.ReadOnly(Throw.IfNull(changedItems));
        ArgumentOutOfRangeException.ThrowIfLessThan(startingIndex, -1);
        if (action == Add) (NewItems, NewStartingIndex) = (items, startingIndex);
        else (OldItems, OldStartingIndex) = (items, startingIndex);
    }

    public NotifyCollectionChangedEventArgs(
        NotifyCollectionChangedAction action, IList newItems, IList oldItems, int startingIndex)
    {
        Action = Require(action, Replace);
        NewItems = ArrayList.ReadOnly(Throw.IfNull(newItems));
        OldItems = ArrayList.ReadOnly(Throw.IfNull(oldItems));
        NewStartingIndex = startingIndex;
        OldStartingIndex = startingIndex;
    }

    public NotifyCollectionChangedEventArgs(
        NotifyCollectionChangedAction action, IList changedItems, int index, int oldIndex)
    {
        Action = Require(action, Move);
        ArgumentOutOfRangeException.ThrowIfNegative(index);
        NewItems = changedItems == null ? null : ArrayList.ReadOnly(changedItems);
        OldItems = NewItems;
        NewStartingIndex = index;
        OldStartingIndex = oldIndex;
    }

    public NotifyCollectionChangedAction Action { get; }
    public IList NewItems { get; }
    public IList OldItems { get; }
    public int NewStartingIndex { get; } = -1;
    public int OldStartingIndex { get; } = -1;

    private static IList One(object item) => new[] { item };

    private static NotifyCollectionChangedAction Require(
        NotifyCollectionChangedAction action, NotifyCollectionChangedAction wanted) =>
        action == wanted
            ? action
            : throw new ArgumentException($"Constructor supports only the '{wanted}' action.", nameof(action));
}
