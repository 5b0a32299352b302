// How a model tells a view that its data has become valid or invalid.
using System.Collections;

namespace System.ComponentModel;

public interface INotifyDataErrorInfo
{
    bool HasErrors { get; }

    event EventHandler<DataErrorsChangedEventArgs> ErrorsChanged;

    IEnumerable GetErrors(string propertyName);
}

public class DataErrorsChangedEventArgs(string propertyName) : EventArgs
{
    public virtual string PropertyName => propertyName;
}
