// What the URIs of each scheme may have in them.
namespace System;

[Flags]
internal enum UriFeatures
{
    /// `//` and an authority must follow the scheme.
    Authority = 1 << 0,
    /// They may.
    OptionalAuthority = 1 << 1,
    EmptyHost = 1 << 2,
    UserInfo = 1 << 3,
    Port = 1 << 4,
    Query = 1 << 5,
    /// In the path, `\` stands for `/`, and `.` and `..` are resolved.
    FilePath = 1 << 6,
    /// The path may begin with a drive, as in `c:/`.
    Drive = 1 << 7,
    /// A host that is no DNS name may be the name of a Windows computer.
    ComputerName = 1 << 8,
}

internal readonly struct UriSyntax(UriFeatures features, int defaultPort = -1)
{
    private const UriFeatures Server = UriFeatures.Authority | UriFeatures.UserInfo | UriFeatures.Port
        | UriFeatures.ComputerName;

    private const UriFeatures Web = Server | UriFeatures.Query | UriFeatures.FilePath;

    public int DefaultPort => defaultPort;
    public bool IsKnown => !Has(UriFeatures.OptionalAuthority);

    public static UriSyntax Of(string scheme) => scheme switch
    {
        "http" or "ws" => new(Web, 80),
        "https" or "wss" => new(Web, 443),
        "ftp" => new(Server | UriFeatures.FilePath, 21),
        "gopher" => new(Server, 70),
        "nntp" => new(Server, 119),
        "telnet" => new(Server, 23),
        "ldap" => new(Server | UriFeatures.Query | UriFeatures.EmptyHost, 389),
        "mailto" => new(Server & ~UriFeatures.Authority | UriFeatures.Query | UriFeatures.EmptyHost, 25),
        "news" or "uuid" => new(0),
        "net.tcp" => new(UriFeatures.Authority | UriFeatures.Port | UriFeatures.Query | UriFeatures.FilePath, 808),
        "net.pipe" => new(UriFeatures.Authority | UriFeatures.Query | UriFeatures.FilePath),
        "file" => new(Web & ~(UriFeatures.UserInfo | UriFeatures.Port) | UriFeatures.EmptyHost | UriFeatures.Drive),
        _ =>
            new(Web & ~UriFeatures.Authority | UriFeatures.OptionalAuthority | UriFeatures.EmptyHost
                | UriFeatures.Drive),
    };

    public bool Has(UriFeatures feature) => (features & feature) != 0;
}
