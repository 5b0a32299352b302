// The failures to find and to make a time zone.
using System.Runtime.Serialization;

namespace System;

[Serializable]
public class TimeZoneNotFoundException : Exception
{
    public TimeZoneNotFoundException() { }
    public TimeZoneNotFoundException(string message) : base(message) { }
    public TimeZoneNotFoundException(string message, Exception innerException) : base(message, innerException) { }
    protected TimeZoneNotFoundException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class InvalidTimeZoneException : Exception
{
    public InvalidTimeZoneException() { }
    public InvalidTimeZoneException(string message) : base(message) { }
    public InvalidTimeZoneException(string message, Exception innerException) : base(message, innerException) { }
    protected InvalidTimeZoneException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}
