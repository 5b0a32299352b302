// The static helpers of Uri that escape and test text.
using System.Linq;

namespace System;

public partial class Uri
{
    public static string EscapeDataString(string stringToEscape) =>
        Percent.Encode(Throw.IfNull(stringToEscape), Percent.Unreserved);

    public static string EscapeDataString(ReadOnlySpan<char> charsToEscape) =>
        EscapeDataString(charsToEscape.ToString());

    public static string UnescapeDataString(string stringToUnescape) => Percent.Decode(Throw.IfNull(stringToUnescape));

    public static string UnescapeDataString(ReadOnlySpan<char> charsToUnescape) =>
        Percent.Decode(charsToUnescape.ToString());

    public static string EscapeUriString(string stringToEscape) =>
        Percent.Encode(Throw.IfNull(stringToEscape), Percent.Unreserved + Percent.Reserved);

    public static bool TryEscapeDataString(
        ReadOnlySpan<char> charsToEscape, Span<char> destination, out int charsWritten) =>
        Number.TryCopy(EscapeDataString(charsToEscape), destination, out charsWritten);

    public static bool TryUnescapeDataString(
        ReadOnlySpan<char> charsToUnescape, Span<char> destination, out int charsWritten) =>
        Number.TryCopy(UnescapeDataString(charsToUnescape), destination, out charsWritten);

    public static bool IsHexDigit(char character) => char.IsAsciiHexDigit(character);

    public static bool IsHexEncoding(string pattern, int index) =>
        pattern.Length - index >= Percent.EscapeLength && Percent.TryReadEscape(pattern, index, out _);

    public static int FromHex(char digit) =>
        IsHexDigit(digit) ? Percent.DigitValue(digit) : throw new ArgumentException(null, nameof(digit));

    public static string HexEscape(char character)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThan(character, '\xFF');
        return Percent.Escape((byte)character);
    }

    public static char HexUnescape(string pattern, ref int index)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(index);
        ArgumentOutOfRangeException.ThrowIfGreaterThanOrEqual(index, pattern.Length);
        if (!Percent.TryReadEscape(pattern, index, out byte value)) return pattern[index++];
        index += Percent.EscapeLength;
        return (char)value;
    }

    public static bool CheckSchemeName(string schemeName) =>
        schemeName is [var first, ..] && char.IsAsciiLetter(first)
            && schemeName.All(c => char.IsAsciiLetterOrDigit(c) || c is '+' or '-' or '.');

    public static bool IsWellFormedUriString(string uriString, UriKind uriKind) =>
        TryCreate(uriString, uriKind, out Uri uri) && uri.IsWellFormedOriginalString();

    /// Whether the text needed no escaping, nor any of the repairs that the parser makes.
    public bool IsWellFormedOriginalString()
    {
        string text = IsAbsoluteUri ? OriginalString.Trim(Blanks.ToCharArray()) : OriginalString;
        // Brackets belong only around an address.
        if (IsAbsoluteUri && _hostType == UriHostNameType.IPv6)
            text = text[..text.IndexOf('[')] + text[(text.IndexOf(']') + 1)..];
        const string Allowed = Percent.Unreserved + ":/?#@!$&'()*+,;=%";
        if (Percent.Encode(text, Allowed, rune => IsAbsoluteUri && rune.IsBmp && IsInternational(rune)) != text)
            return false;
        if (!IsAbsoluteUri) return !text.Contains('#') && !text.Split('/', '?')[0].Contains(':');
        if (_isImplicitFile || _fragment.LastIndexOf('#') > 0) return false;
        return !_hasDrive || text.AsSpan(_scheme.Length + 1) is ['/', '/', '/', not '/', ':', ..];
    }
}
