// The parts of a URI, to change one at a time.
namespace System;

public class UriBuilder
{
    public UriBuilder() { }
    public UriBuilder(string uri) : this(WithScheme(Throw.IfNull(uri))) { }
    public UriBuilder(string scheme, string host, int portNumber) : this(scheme, host) => Port = portNumber;

    public UriBuilder(string scheme, string host, int port, string pathValue) : this(scheme, host, port) =>
        Path = pathValue;

    public UriBuilder(string schemeName, string hostName)
    {
        Scheme = schemeName;
        Host = hostName;
    }

    public UriBuilder(string scheme, string host, int port, string path, string extraValue)
        : this(scheme, host, port, path)
    {
        if (string.IsNullOrEmpty(extraValue)) return;
        if (extraValue[0] is not ('?' or '#'))
        {
            Throw.Argument("Extra portion of URI not valid.", nameof(extraValue));
        }
        string[] parts = extraValue.Split('#', 2);
        Query = parts[0] == "?" ? "" : parts[0];
        Fragment = parts.Length == 2 ? parts[1] : "";
    }

    public UriBuilder(Uri uri) : this(Throw.IfNull(uri).Scheme, uri.Host, uri.Port)
    {
        string[] user = uri.UserInfo.Split(':', 2);
        UserName = user[0];
        Password = user.Length > 1 ? user[1] : "";
        _path = uri.AbsolutePath;
        Query = uri.Query;
        Fragment = uri.Fragment;
    }

    private string _path = "/";

    public string UserName { get; set => field = value ?? ""; } = "";
    public string Password { get; set => field = value ?? ""; } = "";
    public string Query { get; set => field = Marked('?', value); } = "";
    public string Fragment { get; set => field = Marked('#', value); } = "";
    public Uri Uri => new(ToString());

    public string Scheme
    {
        get;
        set
        {
            string name = (value ?? "").Split(':')[0];
            if (!string.IsNullOrEmpty(value) && !Uri.CheckSchemeName(name))
            {
                Throw.Argument("Invalid URI: The URI scheme is not valid.", nameof(value));
            }
            field = name.ToLowerInvariant();
        }
    } = "http";

    public string Host
    {
        get;
        set
        {
            value ??= "";
            bool isAddress = value.Contains(':');
            // Such a character would make the rest of the host a path, a query or another host.
            if (value.AsSpan().ContainsAny(@"/\?#@") || (!isAddress && value.AsSpan().ContainsAny('[', ']')))
            {
                Throw.Argument("Invalid URI: The hostname could not be parsed.", nameof(value));
            }
            field = isAddress && value[0] != '[' ? $"[{value}]" : value;
        }
    } = "localhost";

    public int Port
    {
        get;
        set
        {
            ArgumentOutOfRangeException.ThrowIfLessThan(value, -1);
            ArgumentOutOfRangeException.ThrowIfGreaterThan(value, ushort.MaxValue);
            field = value;
        }
    } = -1;

    public string Path
    {
        get => _path;
        set => _path = string.IsNullOrEmpty(value)
            ? "/"
            : Percent.Encode(value.Replace('\\', '/'), Percent.Unreserved + ":/[]@!$&'()*+,;=%");
    }

    public override bool Equals(object rparam) => rparam != null && Uri.Equals(rparam.ToString());
    public override int GetHashCode() => Uri.GetHashCode();

    public override string ToString()
    {
        if (UserName == "" && Password != "")
        {
            throw new UriFormatException("Invalid URI: The username:password construct is badly formed.");
        }
        UriSyntax syntax = UriSyntax.Of(Scheme);
        bool hasAuthority = syntax.Has(UriFeatures.Authority)
            || (Host != "" && syntax.Has(UriFeatures.OptionalAuthority));
        string scheme = Scheme == "" ? "" : Scheme + (hasAuthority ? Uri.SchemeDelimiter : ":");
        string user = UserName == "" ? "" : Escaped(UserName) + (Password == "" ? "" : ":" + Escaped(Password)) + "@";
        string server = Host == "" || Port < 0 ? Host : $"{Host}:{Port}";
        return scheme + user + server + (Host == "" ? Path : Marked('/', Path)) + Query + Fragment;
    }

    private static Uri WithScheme(string text) =>
        new Uri(text, UriKind.RelativeOrAbsolute) is { IsAbsoluteUri: true } uri ? uri : new Uri("http://" + text);

    private static string Escaped(string credential) =>
        credential.Replace("/", "%2F").Replace("\\", "%5C").Replace("?", "%3F").Replace("#", "%23").Replace("@", "%40");

    private static string Marked(char mark, string part) =>
        string.IsNullOrEmpty(part) ? "" : part[0] == mark ? part : mark + part;
}
