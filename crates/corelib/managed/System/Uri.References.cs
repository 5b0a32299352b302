// Resolving a relative reference against a URI, and finding the reference that leads from one URI to another.
using System.Linq;

namespace System;

public partial class Uri
{
    public Uri(Uri baseUri, string relativeUri) : this(RequireBase(baseUri).Resolve(relativeUri ?? "")) { }
    public Uri(Uri baseUri, Uri relativeUri) : this(RequireBase(baseUri).Resolve(relativeUri)) { }

    public static bool TryCreate(Uri baseUri, string relativeUri, out Uri result)
    {
        result = null;
        if (!TryCreate(relativeUri, UriKind.RelativeOrAbsolute, out Uri reference)) return false;
        result = reference;
        return reference.IsAbsoluteUri || TryCreate(baseUri, reference, out result);
    }

    public static bool TryCreate(Uri baseUri, Uri relativeUri, out Uri result)
    {
        result = null;
        return baseUri is { IsAbsoluteUri: true } && relativeUri is not null
            && TryCreate(baseUri.Resolve(relativeUri), UriKind.Absolute, out result);
    }

    public bool IsBaseOf(Uri uri)
    {
        ArgumentNullException.ThrowIfNull(uri);
        if (!IsAbsoluteUri || !TryCreate(this, uri, out Uri other)) return false;
        string own = GetComponents(UriComponents.SchemeAndServer | UriComponents.Path, UriFormat.SafeUnescaped);
        return other.GetComponents(UriComponents.HttpRequestUrl, UriFormat.SafeUnescaped)
            .StartsWith(own[..(own.LastIndexOf('/') + 1)], PathComparison);
    }

    public Uri MakeRelativeUri(Uri uri)
    {
        ArgumentNullException.ThrowIfNull(uri);
        if (Scheme != uri.Scheme || Host != uri.Host || Port != uri.Port) return uri;
        string route = Route(AbsolutePath, uri.AbsolutePath);
        // A colon in the first segment would be read as the end of a scheme.
        if (route.Split('/')[0].Contains(':') && !(uri._hasDrive && route == uri.AbsolutePath)) route = "./" + route;
        return new(route + uri.Query + uri.Fragment, UriKind.Relative);
    }

    private string Route(string from, string to)
    {
        if (from.Equals(to, PathComparison)) return "";
        int same = 0;
        while (same < Math.Min(from.Length, to.Length) && string.Compare(from, same, to, same, 1, PathComparison) == 0)
            same++;
        if (same == 0) return to;
        int shared = from.LastIndexOf('/', same - 1) + 1;
        string route = string.Concat(Enumerable.Repeat("../", from.AsSpan(shared).Count('/'))) + to[shared..];
        return route == "" ? "./" : route;
    }

    private static Uri RequireBase(Uri baseUri) =>
        Throw.IfNull(baseUri).IsAbsoluteUri ? baseUri : throw new ArgumentOutOfRangeException(nameof(baseUri));

    private string Resolve(Uri reference) =>
        reference.IsAbsoluteUri ? reference.OriginalString : Resolve(reference.OriginalString);

    private string Resolve(string reference)
    {
        reference = reference.Trim(Blanks.ToCharArray());
        if (reference == "") return OriginalString;
        if (StartsWithDrive(reference) && reference.Length > 2)
            return _isImplicitFile || !Syntax.Has(UriFeatures.Drive) ? reference : _scheme + ":///" + reference;

        int colon = reference.IndexOf(':');
        if (colon > 1 && CheckSchemeName(reference[..colon]))
        {
            // With this URI's scheme and no authority, it is still relative, as in RFC 1630.
            bool isOwnScheme = reference[..colon].Equals(_scheme, StringComparison.OrdinalIgnoreCase);
            if (!isOwnScheme || !Syntax.Has(UriFeatures.Authority)
                || reference.AsSpan(colon + 1) is ['/' or '\\', '/' or '\\', ..])
                return reference;
            reference = reference[(colon + 1)..];
        }
        if (reference is ['/' or '\\', '/' or '\\', ..]) return _scheme + ":" + reference;

        // The reference to a file beside one that was named by its path is a path too.
        if (_isImplicitFile) reference = EscapeFileName(reference);
        string root = GetComponents(UriComponents.SchemeAndServer | UriComponents.UserInfo, UriFormat.UriEscaped);
        string path = (_hasDrive ? "/" : "") + AbsolutePath;
        return root + reference switch
        {
            ['/' or '\\', .. var rest] => (_hasDrive ? path[..3] : "") + "/" + rest,
            ['?', ..] when Syntax.Has(UriFeatures.Query) => path + reference,
            ['#', ..] => path + Query + reference,
            _ => path[..(path.LastIndexOf('/') + 1)] + reference,
        };
    }
}
