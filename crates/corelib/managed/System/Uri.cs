// A URI as text in parts. Nothing here reaches a network.
using System.Globalization;
using System.Runtime.Serialization;
using System.Text;

namespace System;

public partial class Uri : IEquatable<Uri>, ISpanFormattable, ISerializable
{
    public static readonly string SchemeDelimiter = "://";
    public static readonly string UriSchemeFile = "file";
    public static readonly string UriSchemeFtp = "ftp";
    public static readonly string UriSchemeFtps = "ftps";
    public static readonly string UriSchemeGopher = "gopher";
    public static readonly string UriSchemeHttp = "http";
    public static readonly string UriSchemeHttps = "https";
    public static readonly string UriSchemeMailto = "mailto";
    public static readonly string UriSchemeNetPipe = "net.pipe";
    public static readonly string UriSchemeNetTcp = "net.tcp";
    public static readonly string UriSchemeNews = "news";
    public static readonly string UriSchemeNntp = "nntp";
    public static readonly string UriSchemeSftp = "sftp";
    public static readonly string UriSchemeSsh = "ssh";
    public static readonly string UriSchemeTelnet = "telnet";
    public static readonly string UriSchemeWs = "ws";
    public static readonly string UriSchemeWss = "wss";

    // Null for a relative URI, which is not taken apart.
    private string _scheme;

    // These have their delimiters, and only the escapes that were written and are needed.
    private string _userInfo = "";
    private string _path = "";
    private string _query = "";
    private string _fragment = "";

    private string _host = "";
    private UriHostNameType _hostType = UriHostNameType.Basic;
    private int _port = -1;

    // The zone of an IPv6 address, with its `%`.
    private string _scope = "";

    private bool _hasAuthority;
    private bool _hasDrive;

    // Whether the text was a path, with no scheme.
    private bool _isImplicitFile;

    public Uri(string uriString) : this(uriString, UriKind.Absolute) { }
    private Uri() { }

    public Uri(string uriString, UriKind uriKind)
    {
        ArgumentNullException.ThrowIfNull(uriString);
        if (Parse(uriString, uriKind) is { } fault) throw new UriFormatException(fault);
    }

    protected Uri(SerializationInfo serializationInfo, StreamingContext streamingContext) : this(
        serializationInfo.GetString("AbsoluteUri") is not (null or "") and var text
            ? text
            : serializationInfo.GetString("RelativeUri"),
        UriKind.RelativeOrAbsolute)
    { }

    public string OriginalString { get; private set; }
    public bool IsAbsoluteUri => _scheme != null;
    public bool UserEscaped => false;
    public string Scheme => Absolute._scheme;
    public string UserInfo => GetComponents(UriComponents.UserInfo, UriFormat.UriEscaped);
    public string Host => Absolute._host;
    public string DnsSafeHost => Host.Trim('[', ']') + _scope;

    public string IdnHost =>
        HostNameType == UriHostNameType.Dns && !Ascii.IsValid(_host) ? new IdnMapping().GetAscii(_host) : DnsSafeHost;

    public UriHostNameType HostNameType =>
        Host == "" && !_hasAuthority && _scheme != UriSchemeMailto ? UriHostNameType.Unknown : _hostType;

    public int Port => Absolute._port;
    public bool IsDefaultPort => Port == Syntax.DefaultPort;
    public string Authority => GetComponents(UriComponents.Host | UriComponents.Port, UriFormat.UriEscaped);
    public string AbsolutePath => field ??= Formatted(Absolute._path, UriFormat.UriEscaped);
    public string Query => Formatted(Absolute._query, UriFormat.UriEscaped);
    public string PathAndQuery => AbsolutePath + Query;
    public string Fragment => Formatted(Absolute._fragment, UriFormat.UriEscaped);
    public string AbsoluteUri => field ??= GetComponents(UriComponents.AbsoluteUri, UriFormat.UriEscaped);
    public bool IsFile => Scheme == UriSchemeFile;
    public bool IsUnc => IsFile && _host != "";

    public string[] Segments
    {
        get
        {
            // An escaped path has no spaces, so one can mark the end of each segment.
            string path = (_hasDrive ? "/" : "") + AbsolutePath;
            return path.Replace("/", "/ ").Split(' ', StringSplitOptions.RemoveEmptyEntries);
        }
    }

    public bool IsLoopback => Host is "localhost" or "[::1]" or "[::127.0.0.1]" or "[::ffff:127.0.0.1]"
        || (_host == "" && _hasAuthority)
        || (_hostType == UriHostNameType.IPv4 && _host.StartsWith("127.", StringComparison.Ordinal));

    public string LocalPath => IsUnc || _hasDrive
        ? (IsUnc ? @"\\" + _host : "") + Percent.Decode(_path).Replace('/', '\\')
        : Percent.Decode(_path);

    private Uri Absolute => IsAbsoluteUri
        ? this
        : throw new InvalidOperationException("This operation is not supported for a relative URI.");
    private UriSyntax Syntax => UriSyntax.Of(_scheme);
    private bool IsFileScheme => _scheme == UriSchemeFile;

    // The names of files on Windows ignore case.
    private StringComparison PathComparison =>
        IsAbsoluteUri && (IsUnc || _hasDrive) ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;

    // What equality compares: neither the user, save in an address for mail, nor the fragment.
    private string Identity => field ??= IsAbsoluteUri
        ? GetComponents(
            UriComponents.HttpRequestUrl | (_scheme == UriSchemeMailto ? UriComponents.UserInfo : 0),
            UriFormat.SafeUnescaped)
        : OriginalString;

    public static bool TryCreate(string uriString, UriKind uriKind, out Uri result)
    {
        result = new Uri();
        if (uriString == null || result.Parse(uriString, uriKind) != null) result = null;
        return result is not null;
    }

    public string GetLeftPart(UriPartial part) => part switch
    {
        UriPartial.Scheme => GetComponents(UriComponents.Scheme | UriComponents.KeepDelimiter, UriFormat.UriEscaped),
        UriPartial.Authority when !Absolute._hasAuthority || _hasDrive => "",
        UriPartial.Authority =>
            GetComponents(UriComponents.SchemeAndServer | UriComponents.UserInfo, UriFormat.UriEscaped),
        UriPartial.Path =>
            GetComponents(
                UriComponents.SchemeAndServer | UriComponents.UserInfo | UriComponents.Path, UriFormat.UriEscaped),
        UriPartial.Query => GetComponents(UriComponents.HttpRequestUrl | UriComponents.UserInfo, UriFormat.UriEscaped),
        _ => throw new ArgumentException($"The subcomponent, {part}, of this uri is not valid.", nameof(part)),
    };

    public string GetComponents(UriComponents components, UriFormat format)
    {
        if (components < 0 && components != UriComponents.SerializationInfoString)
            Throw.ArgumentOutOfRange(nameof(components));
        if ((uint)format > (uint)UriFormat.SafeUnescaped) Throw.ArgumentOutOfRange(nameof(format));
        if (components == UriComponents.SerializationInfoString)
        {
            return IsAbsoluteUri ? GetComponents(UriComponents.AbsoluteUri, format) : Formatted(OriginalString, format);
        }
        if ((components & UriComponents.NormalizedHost) != 0)
            components = components & ~UriComponents.NormalizedHost | UriComponents.Host;
        bool Has(UriComponents component) => (components & component) != 0;

        var text = new StringBuilder();
        if (Has(UriComponents.Scheme)) text.Append(Scheme).Append(_hasAuthority ? SchemeDelimiter : ":");
        if (Has(UriComponents.UserInfo)) text.Append(Formatted(Absolute._userInfo, format));
        if (Has(UriComponents.Host)) text.Append(Host);
        if (Has(UriComponents.StrongPort) && Port >= 0 || Has(UriComponents.Port) && !IsDefaultPort)
            text.Append(':').Append(_port);
        if (Has(UriComponents.Path))
            text.Append(_hasDrive && Has(UriComponents.Scheme) ? "/" : "").Append(Formatted(Absolute._path, format));
        if (Has(UriComponents.Query)) text.Append(Formatted(Absolute._query, format));
        if (Has(UriComponents.Fragment)) text.Append(Formatted(Absolute._fragment, format));

        // A component by itself loses its delimiter.
        string whole = text.ToString();
        return components switch
        {
            _ when whole == "" => whole,
            UriComponents.Scheme => _scheme,
            UriComponents.UserInfo => whole[..^1],
            UriComponents.Path => _hasAuthority && whole[0] == '/' ? whole[1..] : whole,
            UriComponents.Port or UriComponents.StrongPort or UriComponents.Query or UriComponents.Fragment =>
                whole[1..],
            _ => whole,
        };
    }

    private string Formatted(string part, UriFormat format) => format switch
    {
        UriFormat.Unescaped => Percent.Decode(part),
        UriFormat.SafeUnescaped =>
            Percent.Decode(part, rune => IsSafeToUnescape(rune) || _isImplicitFile && rune.Value == '%'),
        _ => Percent.Encode(part, Percent.Unreserved + Percent.Reserved + "%"),
    };

    // Not a character that would change how the text is parsed again.
    private static bool IsSafeToUnescape(Rune rune) =>
        rune.IsAscii
            ? !Rune.IsControl(rune) && !(Percent.Reserved + "%\\").Contains((char)rune.Value)
            : IsInternational(rune);

    public static int Compare(
        Uri uri1, Uri uri2, UriComponents partsToCompare, UriFormat compareFormat, StringComparison comparisonType)
    {
        if (uri1 is null || uri2 is null) return (uri1 is null ? 0 : 1) - (uri2 is null ? 0 : 1);
        if (uri1.IsAbsoluteUri != uri2.IsAbsoluteUri) return uri1.IsAbsoluteUri ? 1 : -1;
        return uri1.IsAbsoluteUri
            ? string.Compare(
                uri1.GetComponents(partsToCompare, compareFormat),
                uri2.GetComponents(partsToCompare, compareFormat),
                comparisonType)
            : string.Compare(uri1.OriginalString, uri2.OriginalString, comparisonType);
    }

    public static bool operator ==(Uri uri1, Uri uri2) => uri1 is null ? uri2 is null : uri1.Equals(uri2);
    public static bool operator !=(Uri uri1, Uri uri2) => !(uri1 == uri2);

    public bool Equals(Uri other) =>
        other is not null && IsAbsoluteUri == other.IsAbsoluteUri && Identity.Equals(other.Identity, PathComparison);

    public override bool Equals(object comparand) =>
        comparand is string text
            ? TryCreate(text, UriKind.RelativeOrAbsolute, out Uri other) && Equals(other)
            : Equals(comparand as Uri);

    public override int GetHashCode() => Identity.GetHashCode(PathComparison);

    public override string ToString() =>
        IsAbsoluteUri ? GetComponents(UriComponents.AbsoluteUri, UriFormat.SafeUnescaped) : OriginalString;

    public bool TryFormat(Span<char> destination, out int charsWritten) =>
        Number.TryCopy(ToString(), destination, out charsWritten);

    string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString();

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryFormat(destination, out charsWritten);

    void ISerializable.GetObjectData(SerializationInfo info, StreamingContext context) => GetObjectData(info, context);

    protected void GetObjectData(SerializationInfo serializationInfo, StreamingContext streamingContext)
    {
        string text = GetComponents(UriComponents.SerializationInfoString, UriFormat.UriEscaped);
        serializationInfo.AddValue("AbsoluteUri", IsAbsoluteUri ? text : "");
        if (!IsAbsoluteUri) serializationInfo.AddValue("RelativeUri", text);
    }
}
