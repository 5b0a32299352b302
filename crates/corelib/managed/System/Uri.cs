// A URI as text in parts. Nothing here reaches a network.
using System.Linq;

namespace System;

public enum UriKind { RelativeOrAbsolute, Absolute, Relative }
public enum UriPartial { Scheme, Authority, Path, Query }
public enum UriHostNameType { Unknown, Basic, Dns, IPv4, IPv6 }

public class UriFormatException(string textString) : FormatException(textString);

public partial class Uri : IEquatable<Uri>
{
    public static readonly string SchemeDelimiter = "://", UriSchemeFile = "file", UriSchemeFtp = "ftp", UriSchemeHttp = "http",
        UriSchemeHttps = "https", UriSchemeMailto = "mailto", UriSchemeWs = "ws", UriSchemeWss = "wss";

    // Each part is escaped. A relative URI has no scheme, and is not taken apart.
    private string scheme, userInfo = "", host = "", path = "", query, fragment;
    private int port = -1;
    private bool hasSlashes;

    public Uri(string uriString) : this(uriString, UriKind.Absolute) { }
    public Uri(Uri baseUri, string relativeUri) : this(baseUri.Resolve(relativeUri ?? "")) { }
    public Uri(Uri baseUri, Uri relativeUri) : this(baseUri, relativeUri.OriginalString) { }
    private Uri() { }

    public Uri(string uriString, UriKind uriKind)
    {
        ArgumentNullException.ThrowIfNull(uriString);
        if (Parse(uriString, uriKind) is { } fault) throw new UriFormatException(fault);
    }

    public string OriginalString { get; private set; }
    public bool IsAbsoluteUri => scheme != null;
    public string Scheme => Absolute.scheme;
    public string UserInfo => Absolute.userInfo;
    public string Host => Absolute.host;
    public string DnsSafeHost => Host.Trim('[', ']');
    public UriHostNameType HostNameType => Host == "" ? UriHostNameType.Basic : CheckHostName(host);
    public int Port => Absolute.port;
    public bool IsDefaultPort => Port == DefaultPort;
    public string Authority => IsDefaultPort ? host : host + ":" + port;
    public string AbsolutePath => Absolute.path;
    public string LocalPath => Percent.Decode(AbsolutePath);
    public string Query => Absolute.query;
    public string PathAndQuery => AbsolutePath + query;
    public string Fragment => Absolute.fragment;
    public string AbsoluteUri => GetLeftPart(UriPartial.Query) + fragment;
    public bool IsFile => Scheme == UriSchemeFile;
    public bool IsLoopback => Host is "localhost" or "[::1]" || (IsFile && host == "") || (HostNameType == UriHostNameType.IPv4 && host.StartsWith("127."));
    public string[] Segments => AbsolutePath.Replace("/", "/ ").Split(' ', StringSplitOptions.RemoveEmptyEntries);

    private Uri Absolute => IsAbsoluteUri ? this : throw new InvalidOperationException("This operation is not supported for a relative URI.");
    private int DefaultPort => scheme switch { "http" or "ws" => 80, "https" or "wss" => 443, "ftp" => 21, "mailto" => 25, "ldap" => 389, "telnet" => 23, _ => -1 };

    // What equality compares: neither the user nor the fragment.
    private string Identity => IsAbsoluteUri ? scheme + ":" + Authority + PathAndQuery : OriginalString;

    public static bool TryCreate(string uriString, UriKind uriKind, out Uri result)
    {
        result = new Uri();
        if (uriString == null || result.Parse(uriString, uriKind) != null) result = null;
        return result is not null;
    }

    public static bool TryCreate(Uri baseUri, string relativeUri, out Uri result) => TryCreate(baseUri.Resolve(relativeUri), UriKind.Absolute, out result);

    public static bool IsWellFormedUriString(string uriString, UriKind uriKind) =>
        TryCreate(uriString, uriKind, out Uri uri) && uri.IsWellFormedOriginalString() && !(uri.IsAbsoluteUri && uriString.StartsWith('/'));

    public bool IsWellFormedOriginalString() => OriginalString.AsSpan().IndexOfAny(" \"<>\\^`{|}") < 0;

    public static string EscapeDataString(string stringToEscape) => Percent.Encode(stringToEscape, Percent.Unreserved);
    public static string UnescapeDataString(string stringToUnescape) => Percent.Decode(stringToUnescape);
    public static bool IsHexDigit(char character) => char.IsAsciiHexDigit(character);

    public static bool IsHexEncoding(string pattern, int index) =>
        index + 2 < pattern.Length && pattern[index] == '%' && IsHexDigit(pattern[index + 1]) && IsHexDigit(pattern[index + 2]);

    public static bool CheckSchemeName(string schemeName) =>
        schemeName is [var first, ..] && char.IsAsciiLetter(first) && schemeName.All(c => char.IsAsciiLetterOrDigit(c) || c is '+' or '-' or '.');

    public static UriHostNameType CheckHostName(string name)
    {
        if (string.IsNullOrEmpty(name)) return UriHostNameType.Unknown;
        if (name.Contains(':')) return name.Trim('[', ']').All(c => IsHexDigit(c) || c is ':' or '.') ? UriHostNameType.IPv6 : UriHostNameType.Unknown;
        string[] labels = (name.EndsWith('.') ? name[..^1] : name).Split('.');
        if (labels.Length == 4 && labels.All(label => byte.TryParse(label, out _))) return UriHostNameType.IPv4;
        return labels.All(label => label != "" && label.All(c => char.IsLetterOrDigit(c) || c is '-' or '_')) ? UriHostNameType.Dns : UriHostNameType.Unknown;
    }

    public string GetLeftPart(UriPartial part) => part switch
    {
        UriPartial.Scheme => Scheme + (hasSlashes ? SchemeDelimiter : ":"),
        UriPartial.Authority => GetLeftPart(UriPartial.Scheme) + (userInfo == "" ? "" : userInfo + "@") + Authority,
        UriPartial.Path => GetLeftPart(UriPartial.Authority) + path,
        _ => GetLeftPart(UriPartial.Path) + query,
    };

    public bool IsBaseOf(Uri uri) => new Uri(this, uri).Identity.StartsWith(new Uri(this, ".").Identity);

    public Uri MakeRelativeUri(Uri uri)
    {
        if (Scheme != uri.Scheme || Authority != uri.Authority) return uri;
        int shared = path.AsSpan(0, path.AsSpan().CommonPrefixLength(uri.path)).LastIndexOf('/') + 1;
        string route = string.Concat(Enumerable.Repeat("../", path.AsSpan(shared).Count('/'))) + uri.path[shared..];
        return new((path == uri.path ? "" : route == "" ? "./" : route) + uri.query + uri.fragment, UriKind.Relative);
    }

    public static bool operator ==(Uri uri1, Uri uri2) => uri1?.Identity == uri2?.Identity;
    public static bool operator !=(Uri uri1, Uri uri2) => !(uri1 == uri2);
    public bool Equals(Uri other) => this == other;
    public override bool Equals(object comparand) => comparand is string text ? TryCreate(text, UriKind.RelativeOrAbsolute, out Uri other) && this == other : this == comparand as Uri;
    public override int GetHashCode() => Identity.GetHashCode();

    public override string ToString() => IsAbsoluteUri
        ? Percent.Decode(AbsoluteUri, rune => rune.Value >= ' ' && !(rune.IsAscii && (Percent.Reserved + "%\\").Contains((char)rune.Value)))
        : OriginalString;
}

public class UriBuilder
{
    public UriBuilder() { }
    public UriBuilder(string uri) : this(new Uri(uri.Contains("://") ? uri : "http://" + uri)) { }
    public UriBuilder(string schemeName, string hostName) => (Scheme, Host) = (schemeName, hostName);
    public UriBuilder(string scheme, string host, int portNumber) : this(scheme, host) => Port = portNumber;
    public UriBuilder(string scheme, string host, int port, string pathValue) : this(scheme, host, port) => Path = pathValue;

    public UriBuilder(Uri uri) : this(uri.Scheme, uri.Host, uri.Port, uri.AbsolutePath)
    {
        string[] user = uri.UserInfo.Split(':', 2);
        (UserName, Password, Query, Fragment) = (user[0], user.Length > 1 ? user[1] : "", uri.Query, uri.Fragment);
    }

    public string Scheme { get; set; } = "http";
    public string UserName { get; set; } = "";
    public string Password { get; set; } = "";
    public string Host { get; set; } = "localhost";
    public int Port { get; set; } = -1;
    public string Path { get; set => field = string.IsNullOrEmpty(value) ? "/" : Percent.Encode(value, Percent.Unreserved + ":/[]@!$&'()*+,;=%"); } = "/";
    public string Query { get; set => field = Marked('?', value); } = "";
    public string Fragment { get; set => field = Marked('#', value); } = "";
    public Uri Uri => new(ToString());

    public override string ToString() => Scheme + "://" + (string.IsNullOrEmpty(UserName) ? "" : UserName + Marked(':', Password) + "@")
        + Host + (Port < 0 ? "" : ":" + Port) + Marked('/', Path) + Query + Fragment;

    private static string Marked(char mark, string part) => string.IsNullOrEmpty(part) ? "" : part[0] == mark ? part : mark + part;
}
