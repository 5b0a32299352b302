// The exceptions for types and members that cannot be found or used.
using System.Runtime.Serialization;

namespace System;

[Serializable]
public class BadImageFormatException : SystemException
{
    public BadImageFormatException() : this("Format of the executable (.exe) or library (.dll) is invalid.") { }
    public BadImageFormatException(string message) : this(message, null, null) { }
    public BadImageFormatException(string message, Exception inner) : this(message, null, inner) { }
    public BadImageFormatException(string message, string fileName) : this(message, fileName, null) { }

    public BadImageFormatException(string message, string fileName, Exception inner)
        : base(message ?? $"Could not load file or assembly '{fileName}'. "
            + "An attempt was made to load a program with an incorrect format.\n", inner)
    {
        FileName = fileName;
        HResult = unchecked((int)0x8007000B);
    }

    public string FileName { get; }
    public string FusionLog { get; }

    public override string ToString()
    {
        string text = GetType() + ": " + Message;
        if (!string.IsNullOrEmpty(FileName)) text += "\nFile name: '" + FileName + "'";
        if (InnerException != null) text += " ---> " + InnerException;
        return StackTrace is { } frames ? text + "\n" + frames : text;
    }

    protected BadImageFormatException(SerializationInfo info, StreamingContext context) : base(info, context)
    {
        FileName = info.GetString("BadImageFormat_FileName");
        FusionLog = info.GetString("BadImageFormat_FusionLog");
    }

    public override void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        base.GetObjectData(info, context);
        info.AddValue("BadImageFormat_FileName", FileName, typeof(string));
        info.AddValue("BadImageFormat_FusionLog", FusionLog, typeof(string));
    }
}

[Serializable]
public class TypeLoadException : SystemException
{
    public TypeLoadException() : this(null) { }
    public TypeLoadException(string message) : this(message, (Exception)null) { }
    public TypeLoadException(string message, Exception innerException)
        : base(message ?? "Failure has occurred while loading a type.", innerException) => HResult = unchecked((int)0x80131522);

    internal TypeLoadException(string message, string typeName) : this(message) => TypeName = typeName;

    public string TypeName => field ?? "";

    protected TypeLoadException(SerializationInfo info, StreamingContext context) : base(info, context)
    {
        TypeName = info.GetString("TypeLoadClassName");
    }

    public override void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        base.GetObjectData(info, context);
        info.AddValue("TypeLoadClassName", TypeName, typeof(string));
    }
}

[Serializable]
public class DllNotFoundException : TypeLoadException
{
    public DllNotFoundException() : this(null, null) { }
    public DllNotFoundException(string message) : this(message, null) { }
    public DllNotFoundException(string message, Exception innerException)
        : base(message ?? "Dll was not found.", innerException) => HResult = unchecked((int)0x80131524);

    protected DllNotFoundException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class EntryPointNotFoundException : TypeLoadException
{
    public EntryPointNotFoundException() : this(null, null) { }
    public EntryPointNotFoundException(string message) : this(message, null) { }
    public EntryPointNotFoundException(string message, Exception innerException)
        : base(message ?? "Entry point was not found.", innerException) => HResult = unchecked((int)0x80131523);

    protected EntryPointNotFoundException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class TypeAccessException : TypeLoadException
{
    public TypeAccessException() : this(null, null) { }
    public TypeAccessException(string message) : this(message, null) { }
    public TypeAccessException(string message, Exception innerException)
        : base(message ?? "Attempt to access the type failed.", innerException) => HResult = unchecked((int)0x80131543);

    protected TypeAccessException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class MemberAccessException : SystemException
{
    public MemberAccessException() : this(null, null) { }
    public MemberAccessException(string message) : this(message, null) { }
    public MemberAccessException(string message, Exception innerException)
        : base(message ?? "Cannot access member.", innerException) => HResult = unchecked((int)0x8013151A);

    protected MemberAccessException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class FieldAccessException : MemberAccessException
{
    public FieldAccessException() : this(null, null) { }
    public FieldAccessException(string message) : this(message, null) { }
    public FieldAccessException(string message, Exception innerException)
        : base(message ?? "Attempted to access a field that is not accessible by the caller.", innerException) => HResult = unchecked((int)0x80131507);

    protected FieldAccessException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class MethodAccessException : MemberAccessException
{
    public MethodAccessException() : this(null, null) { }
    public MethodAccessException(string message) : this(message, null) { }
    public MethodAccessException(string message, Exception innerException)
        : base(message ?? "Attempt to access the method failed.", innerException) => HResult = unchecked((int)0x80131510);

    protected MethodAccessException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class MissingMemberException : MemberAccessException
{
    protected string ClassName;
    protected string MemberName;
    protected byte[] Signature;

    public MissingMemberException() : this(null) { }
    public MissingMemberException(string message) : this(message, (Exception)null) { }
    public MissingMemberException(string message, Exception innerException)
        : base(message ?? "Attempted to access a missing member.", innerException) => HResult = unchecked((int)0x80131512);

    public MissingMemberException(string className, string memberName) : this()
    {
        ClassName = className;
        MemberName = memberName;
    }

    public override string Message => ClassName == null ? base.Message : $"Member '{ClassName}.{MemberName}' not found.";

    protected MissingMemberException(SerializationInfo info, StreamingContext context) : base(info, context)
    {
        ClassName = info.GetString("MMClassName");
        MemberName = info.GetString("MMMemberName");
        Signature = info.GetValue<byte[]>("MMSignature");
    }

    public override void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        base.GetObjectData(info, context);
        info.AddValue("MMClassName", ClassName, typeof(string));
        info.AddValue("MMMemberName", MemberName, typeof(string));
        info.AddValue("MMSignature", Signature, typeof(byte[]));
    }
}

[Serializable]
public class MissingFieldException : MissingMemberException
{
    public MissingFieldException() : this(null) { }
    public MissingFieldException(string message) : this(message, (Exception)null) { }
    public MissingFieldException(string message, Exception innerException)
        : base(message ?? "Attempted to access a non-existing field.", innerException) => HResult = unchecked((int)0x80131511);

    public MissingFieldException(string className, string fieldName) : this()
    {
        ClassName = className;
        MemberName = fieldName;
    }

    public override string Message => ClassName == null ? base.Message : $"Field '{ClassName}.{MemberName}' not found.";

    protected MissingFieldException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class MissingMethodException : MissingMemberException
{
    public MissingMethodException() : this(null) { }
    public MissingMethodException(string message) : this(message, (Exception)null) { }
    public MissingMethodException(string message, Exception innerException)
        : base(message ?? "Attempted to access a missing method.", innerException) => HResult = unchecked((int)0x80131513);

    public MissingMethodException(string className, string methodName) : this()
    {
        ClassName = className;
        MemberName = methodName;
    }

    public override string Message => ClassName == null ? base.Message : $"Method '{ClassName}.{MemberName}' not found.";

    protected MissingMethodException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class AppDomainUnloadedException : SystemException
{
    public AppDomainUnloadedException() : this(null, null) { }
    public AppDomainUnloadedException(string message) : this(message, null) { }
    public AppDomainUnloadedException(string message, Exception innerException)
        : base(message ?? "Attempted to access an unloaded AppDomain.", innerException) => HResult = unchecked((int)0x80131014);

    protected AppDomainUnloadedException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class ContextMarshalException : SystemException
{
    public ContextMarshalException() : this(null, null) { }
    public ContextMarshalException(string message) : this(message, null) { }
    public ContextMarshalException(string message, Exception innerException)
        : base(message ?? "Attempted to marshal an object across a context boundary.", innerException) => HResult = unchecked((int)0x80131504);

    protected ContextMarshalException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class TypeUnloadedException : SystemException
{
    public TypeUnloadedException() : this(null, null) { }
    public TypeUnloadedException(string message) : this(message, null) { }
    public TypeUnloadedException(string message, Exception innerException)
        : base(message ?? "Type had been unloaded.", innerException) => HResult = unchecked((int)0x80131013);

    protected TypeUnloadedException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class CannotUnloadAppDomainException : SystemException
{
    public CannotUnloadAppDomainException() : this(null, null) { }
    public CannotUnloadAppDomainException(string message) : this(message, null) { }

    public CannotUnloadAppDomainException(string message, Exception innerException)
        : base(message ?? "Attempt to unload the AppDomain failed.", innerException) =>
        HResult = unchecked((int)0x80131015);

    protected CannotUnloadAppDomainException(SerializationInfo info, StreamingContext context)
        : base(info, context) { }
}
