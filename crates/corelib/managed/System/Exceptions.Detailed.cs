// The exceptions that carry more than a message.
using System.Runtime.Serialization;
using System.Threading;

namespace System;

[Serializable]
public class NotFiniteNumberException : ArithmeticException
{
    public NotFiniteNumberException() : this(null, 0, null) { }
    public NotFiniteNumberException(double offendingNumber) : this(null, offendingNumber, null) { }
    public NotFiniteNumberException(string message) : this(message, 0, null) { }
    public NotFiniteNumberException(string message, double offendingNumber) : this(message, offendingNumber, null) { }
    public NotFiniteNumberException(string message, Exception innerException) : this(message, 0, innerException) { }

    public NotFiniteNumberException(string message, double offendingNumber, Exception innerException)
        : base(message ?? "Number encountered was not a finite quantity.", innerException)
    {
        OffendingNumber = offendingNumber;
        HResult = unchecked((int)0x80131528);
    }

    public double OffendingNumber { get; }

    protected NotFiniteNumberException(SerializationInfo info, StreamingContext context) : base(info, context)
    {
        OffendingNumber = info.GetValue<double>("OffendingNumber");
    }

    public override void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        base.GetObjectData(info, context);
        info.AddValue("OffendingNumber", OffendingNumber, typeof(double));
    }
}

[Serializable]
public class ObjectDisposedException : InvalidOperationException
{
    public ObjectDisposedException(string objectName) : this(objectName, (string)null) { }
    public ObjectDisposedException(string objectName, string message) : this(message, (Exception)null) => ObjectName = objectName ?? "";

    public ObjectDisposedException(string message, Exception innerException)
        : base(message ?? "Cannot access a disposed object.", innerException) => HResult = unchecked((int)0x80131622);

    public string ObjectName { get; } = "";
    public override string Message => ObjectName.Length == 0 ? base.Message : base.Message + "\nObject name: '" + ObjectName + "'.";

    public static void ThrowIf(bool condition, object instance)
    {
        if (condition) throw new ObjectDisposedException(instance?.GetType().FullName);
    }

    public static void ThrowIf(bool condition, Type type)
    {
        if (condition) throw new ObjectDisposedException(type?.FullName);
    }

    protected ObjectDisposedException(SerializationInfo info, StreamingContext context) : base(info, context)
    {
        ObjectName = info.GetString("ObjectName");
    }

    public override void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        base.GetObjectData(info, context);
        info.AddValue("ObjectName", ObjectName, typeof(string));
    }
}

[Serializable]
public class OperationCanceledException : SystemException
{
    public OperationCanceledException() : this(null, null, default) { }
    public OperationCanceledException(string message) : this(message, null, default) { }
    public OperationCanceledException(string message, Exception innerException) : this(message, innerException, default) { }
    public OperationCanceledException(CancellationToken token) : this(null, null, token) { }
    public OperationCanceledException(string message, CancellationToken token) : this(message, null, token) { }

    public OperationCanceledException(string message, Exception innerException, CancellationToken token)
        : base(message ?? "The operation was canceled.", innerException)
    {
        CancellationToken = token;
        HResult = unchecked((int)0x8013153B);
    }

    public CancellationToken CancellationToken { get; }

    protected OperationCanceledException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public sealed class TypeInitializationException : SystemException
{
    public TypeInitializationException(string fullTypeName, Exception innerException)
        : base("The type initializer for '" + fullTypeName + "' threw an exception.", innerException)
    {
        TypeName = fullTypeName ?? "";
        HResult = unchecked((int)0x80131534);
    }

    public string TypeName { get; }

    public override void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        base.GetObjectData(info, context);
        info.AddValue("TypeName", TypeName, typeof(string));
    }
}
