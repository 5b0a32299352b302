// What serializers throw.
namespace System.Runtime.Serialization;

[Serializable]
public class SerializationException : SystemException
{
    public SerializationException() : this(null, null) { }
    public SerializationException(string message) : this(message, null) { }

    public SerializationException(string message, Exception innerException)
        : base(message ?? "Serialization error.", innerException) =>
        HResult = unchecked((int)0x8013150C);

    protected SerializationException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}
