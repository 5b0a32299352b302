// The host of a URI: which kind it is, and its canonical form.
using System.Linq;
using System.Net;

namespace System;

public partial class Uri
{
    private const int LongestLabel = 63;
    private const int LongestComputerName = 256;

    // Besides the full stop, the three that IDNA takes for one.
    private const string Dots = ".\u3002\uFF0E\uFF61";

    public static UriHostNameType CheckHostName(string name)
    {
        if (string.IsNullOrEmpty(name)) return UriHostNameType.Unknown;
        string address = name is ['[', .. var inner, ']'] ? inner : name;
        if (ParseScopedV6(address, out _) != null) return UriHostNameType.IPv6;
        if (AddressText.ParseV4(name) != null) return UriHostNameType.IPv4;
        return IsDnsName(name) ? UriHostNameType.Dns : UriHostNameType.Unknown;
    }

    /// Tells whether the text is a host.
    private bool TrySetHost(string text)
    {
        if (text is ['[', .. var address, ']'])
        {
            byte[] v6 = ParseScopedV6(address, out _scope);
            return v6 != null && SetHost($"[{AddressText.FormatV6(v6)}]", UriHostNameType.IPv6);
        }
        // Only the schemes of networks take the old forms of an address, such as `127.1` and `0x7F000001`.
        byte[] v4 = Syntax.IsKnown && !IsFileScheme
            ? AddressText.ParseV4(text)
            : AddressText.ParseDottedQuad(text, Syntax.IsKnown);
        if (v4 != null) return SetHost(AddressText.FormatV4(v4), UriHostNameType.IPv4);

        string name = text.ToLowerInvariant();
        if (IsDnsName(name))
        {
            if (name.AsSpan().ContainsAnyExceptInRange('\0', '\x7F')) name = name.Normalize();
            return SetHost(name == "loopback" ? "localhost" : name, UriHostNameType.Dns);
        }
        return Syntax.Has(UriFeatures.ComputerName) && IsComputerName(name) && SetHost(name, UriHostNameType.Basic);
    }

    private bool SetHost(string host, UriHostNameType type)
    {
        _host = host;
        _hostType = type;
        return true;
    }

    private static byte[] ParseScopedV6(string text, out string scope)
    {
        int percent = text.IndexOf('%');
        scope = percent < 0 ? "" : text[percent..];
        return AddressText.ParseV6(percent < 0 ? text : text[..percent]);
    }

    private static bool IsDnsName(string name)
    {
        string[] labels = (Dots.Contains(name[^1]) ? name[..^1] : name).Split(Dots.ToCharArray());
        return labels.All(label => label.Length is > 0 and <= LongestLabel && label[0] is not ('-' or '_')
            && label.All(IsInLabel));

        static bool IsInLabel(char c) => char.IsAsciiLetterOrDigit(c) || c is '-' or '_' or >= '\xA0';
    }

    private static bool IsComputerName(string name)
    {
        string[] labels = (name.EndsWith('.') ? name[..^1] : name).Split('.');
        return name.Length <= LongestComputerName
            && labels[0].Any(c => !char.IsAsciiDigit(c))
            && labels.All(label => label != ""
                && label.All(c => char.IsLetter(c) || char.IsAsciiDigit(c) || c is '-' or '_'));
    }
}
