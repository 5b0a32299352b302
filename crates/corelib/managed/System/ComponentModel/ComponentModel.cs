// The descriptive attributes and event types that console programs use.
namespace System.ComponentModel;

public class CategoryAttribute(string category) : Attribute
{
    public string Category => category;
}

public class DescriptionAttribute(string description) : Attribute
{
    public DescriptionAttribute() : this("") { }

    public virtual string Description => description;
}

public class DisplayNameAttribute(string displayName) : Attribute
{
    public virtual string DisplayName => displayName;
}

public class CancelEventArgs(bool cancel) : EventArgs
{
    public CancelEventArgs() : this(false) { }

    public bool Cancel { get; set; } = cancel;
}

public delegate void CancelEventHandler(object sender, CancelEventArgs e);

[Serializable]
public class InvalidEnumArgumentException : ArgumentException
{
    public InvalidEnumArgumentException() { }
    public InvalidEnumArgumentException(string message) : base(message) { }

    public InvalidEnumArgumentException(string argumentName, int invalidValue, Type enumClass)
        : base("The value of argument '" + argumentName + "' (" + invalidValue + ") is invalid for Enum type '" + enumClass.Name + "'.", argumentName) { }
}

public sealed class BrowsableAttribute(bool browsable) : Attribute
{
    public bool Browsable => browsable;
}

public sealed class ReadOnlyAttribute(bool isReadOnly) : Attribute
{
    public bool IsReadOnly => isReadOnly;
}

public class HandledEventArgs(bool defaultHandledValue) : EventArgs
{
    public HandledEventArgs() : this(false) { }

    public bool Handled { get; set; } = defaultHandledValue;
}

public class ProgressChangedEventArgs(int progressPercentage, object userState) : EventArgs
{
    public int ProgressPercentage => progressPercentage;
    public object UserState => userState;
}

public delegate void ProgressChangedEventHandler(object sender, ProgressChangedEventArgs e);

public interface IChangeTracking
{
    bool IsChanged { get; }
    void AcceptChanges();
}

public interface IRevertibleChangeTracking : IChangeTracking
{
    void RejectChanges();
}

public interface IDataErrorInfo
{
    string Error { get; }
    string this[string columnName] { get; }
}

public interface IEditableObject
{
    void BeginEdit();
    void CancelEdit();
    void EndEdit();
}

public interface ISupportInitialize
{
    void BeginInit();
    void EndInit();
}
