// Splitting a URI into its parts, after RFC 3986 and with .NET's additions: a path of Unix or Windows is a file's URI.
// Each method that parses gives null, or the message of the fault.
using System.Collections.Generic;
using System.Net;
using System.Text;

namespace System;

public partial class Uri
{
    private const string BadFormat = "Invalid URI: The format of the URI could not be determined.";
    private const string BadScheme = "Invalid URI: The URI scheme is not valid.";
    private const string BadAuthority = "Invalid URI: The Authority/Host could not be parsed.";
    private const string BadHost = "Invalid URI: The hostname could not be parsed.";
    private const string BadPort = "Invalid URI: Invalid port specified.";
    private const string UnrootedDrive = @"Invalid URI: A Dos path must be rooted, for example, 'c:\\'.";

    private const string NotRelative =
        "A relative URI cannot be created because the 'uriString' parameter represents an absolute URI.";

    private const string Blanks = " \t\r\n";

    private string Parse(string text, UriKind kind)
    {
        if (kind is < UriKind.RelativeOrAbsolute or > UriKind.Relative)
            Throw.Argument($"The value '{(int)kind}' passed for the UriKind parameter is invalid.");
        OriginalString = text;
        string trimmed = text.Trim(Blanks.ToCharArray());
        string fault = text == "" ? "Invalid URI: The URI is empty." : ParseAbsolute(trimmed);
        if (kind == UriKind.Absolute) return fault;

        // What looks like the path of a file is rather a relative reference, unless only Windows would write it.
        bool isRelative = _isImplicitFile && (kind == UriKind.Relative || trimmed.StartsWith('/'))
            || _scheme == null || fault == BadAuthority;
        if (!isRelative) return fault ?? (kind == UriKind.Relative ? NotRelative : null);
        _scheme = null;
        return null;
    }

    private string ParseAbsolute(string text)
    {
        if (text is ['/' or '\\', '/' or '\\', ..] or ['/', ..] || text.Length > 2 && StartsWithDrive(text))
            return ParseImplicitFile(text);
        int colon = text.IndexOf(':');
        if (colon < 0 || text.Length < 3) return BadFormat;
        string scheme = text[..colon].TrimEnd(Blanks.ToCharArray());
        if (!CheckSchemeName(scheme)) return BadScheme;
        _scheme = scheme.ToLowerInvariant();
        _port = Syntax.DefaultPort;

        text = text[(colon + 1)..];
        _fragment = Normalized(CutFrom(ref text, "#"));
        if (Syntax.Has(UriFeatures.Query)) _query = Normalized(CutFrom(ref text, "?"));
        bool mayHaveAuthority = Syntax.Has(UriFeatures.Authority | UriFeatures.OptionalAuthority);
        _hasAuthority = mayHaveAuthority && text is ['/' or '\\', '/' or '\\', ..];
        if (_hasAuthority) return ParseHierarchy(text[2..]);
        if (Syntax.Has(UriFeatures.Authority)) return BadAuthority;
        if (_scheme == UriSchemeMailto) return ParseMailbox(text);
        _path = NormalizedPath(text);
        return null;
    }

    private string ParseImplicitFile(string text)
    {
        _scheme = UriSchemeFile;
        _isImplicitFile = true;
        _hasAuthority = true;
        text = EscapeFileName(text);
        if (text is ['/' or '\\', '/' or '\\', ..]) return ParseHierarchy(text.TrimStart('/', '\\'));
        if (text[0] != '/') return ParseHierarchy(text);
        _path = WithoutDots(text);
        return null;
    }

    private static bool StartsWithDrive(string text) =>
        text is [var letter, ':' or '|', ..] && char.IsAsciiLetter(letter);

    // In the name of a file, these are characters like any other.
    private static string EscapeFileName(string name) =>
        name.Replace("%", "%25").Replace("#", "%23").Replace("?", "%3F");

    /// What follows `//`.
    private string ParseHierarchy(string text)
    {
        string unrooted = text.TrimStart('/', '\\');
        if (Syntax.Has(UriFeatures.Drive) && StartsWithDrive(unrooted))
        {
            _hasDrive = unrooted is [_, _, '/' or '\\', ..];
            if (_hasDrive) _path = unrooted[0] + ":" + CanonicalPath(unrooted[2..]);
            if (_hasDrive || IsFileScheme) return _hasDrive ? null : UnrootedDrive;
        }
        if (IsFileScheme && text.Length - unrooted.Length >= 2) text = unrooted;

        string path = CutFrom(ref text, IsFileScheme ? "/\\" : "/?");
        _path = CanonicalPath(path.StartsWith('?') ? "/" + path : path);
        return ParseAuthority(text);
    }

    private string ParseMailbox(string text)
    {
        _path = Normalized(CutFrom(ref text, "/"));
        return ParseAuthority(text);
    }

    private string ParseAuthority(string text)
    {
        if (text == "") return Syntax.Has(UriFeatures.EmptyHost) && !_isImplicitFile ? null : BadHost;
        int at = Syntax.Has(UriFeatures.UserInfo) ? text.IndexOf('@') : -1;
        // Browsers end the authority at a backslash, so they would see another host.
        if (text.Contains('\\')) return BadHost;
        if (at >= 0) _userInfo = Normalized(text[..at]) + "@";
        text = text[(at + 1)..];

        int colon = text.IndexOf(':', text.StartsWith('[') ? Math.Max(text.IndexOf(']'), 0) : 0);
        if (colon == 0 || text == "" || !TrySetHost(colon < 0 ? text : text[..colon])) return BadHost;
        if (colon < 0) return null;
        if (!Syntax.Has(UriFeatures.Port)) return BadHost;
        if (colon == text.Length - 1) return null;
        long port = AddressText.ParseNumber(text.AsSpan(colon + 1), 10);
        _port = (int)port;
        return port is >= 0 and <= ushort.MaxValue ? null : BadPort;
    }

    private string CanonicalPath(string path)
    {
        path = NormalizedPath(path);
        if (Syntax.Has(UriFeatures.FilePath)) return WithoutDots(path.Replace('\\', '/'));
        return path == "" ? "/" : path;
    }

    /// Takes the end of `text` off it, from the first of some marks on.
    private static string CutFrom(ref string text, string marks)
    {
        int at = text.AsSpan().IndexOfAny(marks);
        if (at < 0) return "";
        string rest = text[at..];
        text = text[..at];
        return rest;
    }

    /// Without the escapes that need not be there, by RFC 3987, and with one for each stray percent sign.
    private static string Normalized(string part)
    {
        if (!part.Contains('%')) return part;
        var text = new StringBuilder();
        for (int at = 0; at < part.Length; at++)
        {
            text.Append(part[at]);
            if (part[at] == '%' && !Percent.TryReadEscape(part, at, out _)) text.Append("25");
        }
        return Percent.Decode(
            text.ToString(), rune => rune.IsAscii ? IsUnreserved((char)rune.Value) : IsInternational(rune));
    }

    // Only a scheme that has no queries leaves a question mark in the path.
    private static string NormalizedPath(string path) => Normalized(path).Replace("?", "%3F");

    private static bool IsUnreserved(char c) => char.IsAsciiLetterOrDigit(c) || Percent.Unreserved.Contains(c);

    // Neither a control, nor for private use, nor a non-character.
    private static bool IsInternational(Rune rune) => rune.Value
        is (>= 0xA0 and < 0xD800) or (>= 0xF900 and < 0xFDD0) or (>= 0xFDF0 and < 0xFFF0)
        || rune.Value is >= 0x10000 and < 0xF0000 && (rune.Value & 0xFFFF) < 0xFFFE;

    private static string WithoutDots(string path)
    {
        string[] segments = path.Split('/');
        var kept = new List<string>();
        foreach (string segment in segments.AsSpan(1))
        {
            if (segment is not ("." or "..")) kept.Add(segment);
            else if (segment == ".." && kept.Count > 0) kept.RemoveAt(kept.Count - 1);
        }
        if (segments[^1] is "." or "..") kept.Add("");
        return "/" + string.Join('/', kept);
    }
}
