// The exceptions of streams and files.
using System.Runtime.Serialization;

namespace System.IO;

[Serializable]
public class IOException : SystemException
{
    protected IOException(SerializationInfo info, StreamingContext context) : base(info, context) { }
    public IOException() : this(null, null) { }
    public IOException(string message) : this(message, null) { }
    public IOException(string message, Exception innerException)
        : base(message ?? "I/O error occurred.", innerException) => HResult = unchecked((int)0x80131620);
    public IOException(string message, int hresult) : this(message) => HResult = hresult;
}

[Serializable]
public class DirectoryNotFoundException : IOException
{
    protected DirectoryNotFoundException(SerializationInfo info, StreamingContext context) : base(info, context) { }
    public DirectoryNotFoundException() : this(null, null) { }
    public DirectoryNotFoundException(string message) : this(message, null) { }
    public DirectoryNotFoundException(string message, Exception innerException)
        : base(message ?? "Attempted to access a path that is not on the disk.", innerException) => HResult = unchecked((int)0x80070003);
}

[Serializable]
public class EndOfStreamException : IOException
{
    protected EndOfStreamException(SerializationInfo info, StreamingContext context) : base(info, context) { }
    public EndOfStreamException() : this(null, null) { }
    public EndOfStreamException(string message) : this(message, null) { }
    public EndOfStreamException(string message, Exception innerException)
        : base(message ?? "Attempted to read past the end of the stream.", innerException) => HResult = unchecked((int)0x80070026);
}

[Serializable]
public sealed class InvalidDataException : SystemException
{
    public InvalidDataException() : this(null, null) { }
    public InvalidDataException(string message) : this(message, null) { }
    public InvalidDataException(string message, Exception innerException)
        : base(message ?? "Found invalid data while decoding.", innerException) { }
}

[Serializable]
public class PathTooLongException : IOException
{
    protected PathTooLongException(SerializationInfo info, StreamingContext context) : base(info, context) { }
    public PathTooLongException() : this(null, null) { }
    public PathTooLongException(string message) : this(message, null) { }
    public PathTooLongException(string message, Exception innerException)
        : base(
            message ?? "The specified file name or path is too long, or a component of the specified path is too long.",
            innerException) => HResult = unchecked((int)0x800700CE);
}

[Serializable]
public class FileNotFoundException : IOException
{
    protected FileNotFoundException(SerializationInfo info, StreamingContext context) : base(info, context) { }
    public FileNotFoundException() : this(null) { }
    public FileNotFoundException(string message) : this(message, null, null) { }
    public FileNotFoundException(string message, Exception innerException) : this(message, null, innerException) { }
    public FileNotFoundException(string message, string fileName) : this(message, fileName, null) { }
    public FileNotFoundException(string message, string fileName, Exception innerException)
        : base(message ?? MessageFor(fileName), innerException)
    {
        HResult = unchecked((int)0x80070002);
        FileName = fileName;
    }

    public string FileName { get; }
    public string FusionLog => null;

    public override string ToString() => Describe(this, FileName);

    private static string MessageFor(string fileName) => fileName == null
        ? "Unable to find the specified file."
        : $"Could not load file or assembly '{fileName}'. The system cannot find the file specified.\n";

    internal static string Describe(Exception exception, string fileName) =>
        $"{exception.GetType()}: {exception.Message}" +
        (string.IsNullOrEmpty(fileName) ? "" : $"\nFile name: '{fileName}'") +
        (exception.InnerException is { } inner ? "\n ---> " + inner : "") +
        (exception.StackTrace is { } trace ? "\n" + trace : "");
}

[Serializable]
public class FileLoadException : IOException
{
    protected FileLoadException(SerializationInfo info, StreamingContext context) : base(info, context) { }
    public FileLoadException() : this(null) { }
    public FileLoadException(string message) : this(message, null, null) { }
    public FileLoadException(string message, Exception inner) : this(message, null, inner) { }
    public FileLoadException(string message, string fileName) : this(message, fileName, null) { }
    public FileLoadException(string message, string fileName, Exception inner)
        : base(message ?? "Could not load the specified file.", inner)
    {
        HResult = unchecked((int)0x80131621);
        FileName = fileName;
    }

    public string FileName { get; }
    public string FusionLog => null;

    public override string ToString() => FileNotFoundException.Describe(this, FileName);
}
