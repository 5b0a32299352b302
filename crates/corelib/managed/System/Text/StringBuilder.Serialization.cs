// How a StringBuilder describes itself to a serializer, under the names that .NET gives its parts.
using System.Runtime.Serialization;

namespace System.Text;

public sealed partial class StringBuilder : ISerializable
{
    private StringBuilder(SerializationInfo info, StreamingContext context)
        : this(info.GetInt32("Capacity"), info.GetInt32("m_MaxCapacity")) => Append(info.GetString("m_StringValue"));

    void ISerializable.GetObjectData(SerializationInfo info, StreamingContext context)
    {
        Throw.IfNull(info).AddValue("m_MaxCapacity", maxCapacity);
        info.AddValue("Capacity", Capacity);
        info.AddValue("m_StringValue", ToString());
        info.AddValue("m_currentThread", 0);
    }
}
