// What an event source throws when it is asked to report its errors.
using System.Runtime.Serialization;

namespace System.Diagnostics.Tracing;

[Serializable]
public class EventSourceException : Exception
{
    public EventSourceException() : this(null, null) { }
    public EventSourceException(string message) : this(message, null) { }

    public EventSourceException(string message, Exception innerException)
        : base(message ?? "An error occurred when writing to a listener.", innerException) { }

    protected EventSourceException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}
