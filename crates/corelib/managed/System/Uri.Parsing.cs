// Splitting a URI into its parts, and resolving a reference against one, after RFC 3986.
using System.Collections.Generic;

namespace System;

public partial class Uri
{
    private const string BadHost = "Invalid URI: The hostname could not be parsed.";

    // The next three give null, or the message of the fault.
    private string Parse(string text, UriKind kind)
    {
        OriginalString = text;
        text = text.Trim();
        if (kind == UriKind.Absolute && text.StartsWith('/')) text = "file://" + text;
        int colon = SchemeLength(text);
        if (colon < 0)
        {
            if (kind != UriKind.Absolute) return null;
            return text == "" ? "Invalid URI: The URI is empty." : "Invalid URI: The format of the URI could not be determined.";
        }
        if (kind == UriKind.Relative) return "A relative URI cannot be created because the 'uriString' parameter represents an absolute URI.";

        scheme = text[..colon].ToLowerInvariant();
        text = text[(colon + 1)..];
        fragment = Canonical(CutFrom(ref text, '#'));
        query = Canonical(CutFrom(ref text, '?'));
        hasSlashes = text.StartsWith("//");
        if (!hasSlashes && scheme != UriSchemeMailto)
        {
            path = Canonical(text);
            return DefaultPort < 0 ? null : "Invalid URI: The Authority/Host could not be parsed.";
        }
        if (hasSlashes)
        {
            text = text[2..].Replace('\\', '/');
            path = WithoutDots(Canonical(CutFrom(ref text, '/')));
        }
        return ParseAuthority(text);
    }

    private string ParseAuthority(string text)
    {
        int at = text.LastIndexOf('@'), colon = text.LastIndexOf(':');
        if (at >= 0) userInfo = Canonical(text[..at]);
        if (colon < at || text.EndsWith(']')) colon = -1;
        host = text[(at + 1)..(colon < 0 ? text.Length : colon)].ToLowerInvariant();
        port = DefaultPort;
        if (host == "" ? port >= 0 : CheckHostName(host) == UriHostNameType.Unknown) return BadHost;
        return colon < 0 || colon == text.Length - 1 ? null : ParsePort(text[(colon + 1)..]);
    }

    private string ParsePort(string digits)
    {
        if (!ushort.TryParse(digits, Globalization.NumberStyles.None, null, out ushort number)) return "Invalid URI: Invalid port specified.";
        port = number;
        return null;
    }

    private string Resolve(string reference)
    {
        if (SchemeLength(reference) >= 0) return reference;
        if (reference.StartsWith("//")) return Scheme + ":" + reference;
        return GetLeftPart(UriPartial.Authority) + reference switch
        {
            "" => path + query + fragment,
            ['/', ..] => reference,
            ['?', ..] => path + reference,
            ['#', ..] => path + query + reference,
            _ => path[..(path.LastIndexOf('/') + 1)] + reference,
        };
    }

    private static int SchemeLength(string text) => text.IndexOf(':') is > 0 and var colon && CheckSchemeName(text[..colon]) ? colon : -1;

    private static string CutFrom(ref string text, char mark)
    {
        int at = text.IndexOf(mark);
        if (at < 0) return "";
        (text, string rest) = (text[..at], text[at..]);
        return rest;
    }

    private static string Canonical(string part) => Percent.Decode(
        Percent.Encode(part, Percent.Unreserved + Percent.Reserved + "%"),
        rune => rune.IsAscii && (char.IsAsciiLetterOrDigit((char)rune.Value) || Percent.Unreserved.Contains((char)rune.Value)));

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
