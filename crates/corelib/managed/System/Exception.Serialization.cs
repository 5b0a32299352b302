// An exception as named values, which serializers such as Newtonsoft.Json write and read.
using System.Collections;
using System.Runtime.Serialization;

namespace System;

public partial class Exception : ISerializable
{
    protected Exception(SerializationInfo info, StreamingContext context)
    {
        ArgumentNullException.ThrowIfNull(info);
        message = info.GetString("Message");
        data = info.GetValueOrNull<IDictionary>("Data");
        inner = info.GetValue<Exception>("InnerException");
        HelpLink = info.GetString("HelpURL");
        HResult = info.GetInt32("HResult");
        Source = info.GetString("Source");

        string frames = info.GetString("RemoteStackTraceString") + info.GetString("StackTraceString");
        remoteTrace = frames.Length == 0 ? null : frames;
    }

    protected event EventHandler<SafeSerializationEventArgs> SerializeObjectState
    {
        add => throw new PlatformNotSupportedException("Secure binary serialization is not supported.");
        remove => throw new PlatformNotSupportedException("Secure binary serialization is not supported.");
    }

    public virtual void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        ArgumentNullException.ThrowIfNull(info);
        info.AddValue("ClassName", GetType().ToString(), typeof(string));
        info.AddValue("Message", message, typeof(string));
        info.AddValue("Data", data, typeof(IDictionary));
        info.AddValue("InnerException", inner, typeof(Exception));
        info.AddValue("HelpURL", HelpLink, typeof(string));
        info.AddValue("StackTraceString", StackTrace, typeof(string));
        info.AddValue("RemoteStackTraceString", null, typeof(string));
        info.AddValue("RemoteStackIndex", 0);
        info.AddValue("ExceptionMethod", null, typeof(string));
        info.AddValue("HResult", HResult);
        info.AddValue("Source", Source, typeof(string));
        info.AddValue("WatsonBuckets", null, typeof(byte[]));
    }
}
