// The options and the exception of Uri.
using System.Runtime.Serialization;

namespace System;

public enum UriKind { RelativeOrAbsolute, Absolute, Relative }

public enum UriPartial { Scheme, Authority, Path, Query }

public enum UriHostNameType { Unknown, Basic, Dns, IPv4, IPv6 }

public enum UriFormat { UriEscaped = 1, Unescaped, SafeUnescaped }

[Flags]
public enum UriComponents
{
    Scheme = 1,
    UserInfo = 2,
    Host = 4,
    Port = 8,
    Path = 16,
    Query = 32,
    Fragment = 64,
    StrongPort = 128,
    NormalizedHost = 256,
    KeepDelimiter = 1 << 30,
    SerializationInfoString = 1 << 31,
    SchemeAndServer = Scheme | Host | Port,
    PathAndQuery = Path | Query,
    HttpRequestUrl = SchemeAndServer | PathAndQuery,
    AbsoluteUri = HttpRequestUrl | UserInfo | Fragment,
    HostAndPort = Host | StrongPort,
    StrongAuthority = UserInfo | HostAndPort,
}

[Serializable]
public class UriFormatException : FormatException
{
    public UriFormatException() { }
    public UriFormatException(string textString) : base(textString) { }
    public UriFormatException(string textString, Exception e) : base(textString, e) { }

    protected UriFormatException(SerializationInfo serializationInfo, StreamingContext streamingContext)
        : base(serializationInfo, streamingContext) { }
}
