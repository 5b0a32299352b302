// The events that announce a change of a property.
namespace System.ComponentModel;

public delegate void PropertyChangedEventHandler(object sender, PropertyChangedEventArgs e);
public delegate void PropertyChangingEventHandler(object sender, PropertyChangingEventArgs e);

public interface INotifyPropertyChanged
{
    event PropertyChangedEventHandler PropertyChanged;
}

public interface INotifyPropertyChanging
{
    event PropertyChangingEventHandler PropertyChanging;
}

public class PropertyChangedEventArgs(string propertyName) : EventArgs
{
    public virtual string PropertyName => propertyName;
}

public class PropertyChangingEventArgs(string propertyName) : EventArgs
{
    public virtual string PropertyName => propertyName;
}
