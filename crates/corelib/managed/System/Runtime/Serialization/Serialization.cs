// The types that old exception classes name in members which only a binary serializer would call. There is none.
namespace System.Runtime.Serialization;

public interface ISerializable
{
    void GetObjectData(SerializationInfo info, StreamingContext context);
}

public sealed class SerializationInfo
{
    private SerializationInfo() { }
}

public readonly struct StreamingContext;
