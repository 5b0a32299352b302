// The contracts between serializers and the objects that describe themselves. The serializers are the framework's.
namespace System.Runtime.Serialization;

public interface ISerializable
{
    void GetObjectData(SerializationInfo info, StreamingContext context);
}

public interface IDeserializationCallback
{
    void OnDeserialization(object sender);
}

public interface IObjectReference
{
    object GetRealObject(StreamingContext context);
}

public interface ISafeSerializationData
{
    void CompleteDeserialization(object deserialized);
}

public interface IFormatterConverter
{
    object Convert(object value, Type type);
    object Convert(object value, TypeCode typeCode);
    bool ToBoolean(object value);
    byte ToByte(object value);
    char ToChar(object value);
    DateTime ToDateTime(object value);
    decimal ToDecimal(object value);
    double ToDouble(object value);
    short ToInt16(object value);
    int ToInt32(object value);
    long ToInt64(object value);
    sbyte ToSByte(object value);
    float ToSingle(object value);
    string ToString(object value);
    ushort ToUInt16(object value);
    uint ToUInt32(object value);
    ulong ToUInt64(object value);
}

[Flags]
public enum StreamingContextStates
{
    CrossProcess = 1,
    CrossMachine = 2,
    File = 4,
    Persistence = 8,
    Remoting = 0x10,
    Other = 0x20,
    Clone = 0x40,
    CrossAppDomain = 0x80,
    All = 0xFF,
}

public readonly struct StreamingContext(StreamingContextStates state, object additional)
{
    public StreamingContext(StreamingContextStates state) : this(state, null) { }

    public StreamingContextStates State => state;
    public object Context => additional;

    public override bool Equals(object obj) =>
        obj is StreamingContext other && other.State == state && other.Context == additional;

    public override int GetHashCode() => (int)state;
}

// As on .NET, nothing raises the event that would make one.
public sealed class SafeSerializationEventArgs : EventArgs
{
    private SafeSerializationEventArgs() { }

    public StreamingContext StreamingContext { get; }

    public void AddSerializedState(ISafeSerializationData serializedState) { }
}

// On .NET it marks a time in which deserialized data may not write files or start processes. Here the sandbox forbids
// what the host has not granted at all times.
public readonly struct DeserializationToken : IDisposable
{
    public void Dispose() { }
}
