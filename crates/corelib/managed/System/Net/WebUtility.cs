// Escaping text for HTML and for the query of a URL.
using System.Globalization;
using System.Text;

namespace System.Net;

public static class WebUtility
{
    // The names of U+00A0 to U+00FF, in order.
    private const string Latin1Names =
        "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute micro para middot " +
        "cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml " +
        "Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig " +
        "agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute " +
        "ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";

    private static string[] Latin1 => field ??= Latin1Names.Split(' ');

    public static string UrlEncode(string value) => value == null ? null : Percent.Encode(value, "-_.!*() ").Replace(' ', '+');
    public static string UrlDecode(string encodedValue) => encodedValue == null ? null : Percent.Decode(encodedValue.Replace('+', ' '));

    public static string HtmlEncode(string value)
    {
        if (value == null) return null;
        var html = new StringBuilder();
        foreach (Rune rune in value.EnumerateRunes())
        {
            html.Append(rune.Value switch
            {
                '<' => "&lt;", '>' => "&gt;", '&' => "&amp;", '"' => "&quot;",
                '\'' or (>= 0xA0 and <= 0xFF) or > char.MaxValue => "&#" + rune.Value + ";",
                _ => rune.ToString(),
            });
        }
        return html.ToString();
    }

    public static string HtmlDecode(string value)
    {
        if (value == null) return null;
        string[] parts = value.Split('&');
        for (int i = 1; i < parts.Length; i++)
        {
            int end = parts[i].IndexOf(';'), code = end > 0 ? Entity(parts[i][..end]) : -1;
            parts[i] = Rune.IsValid(code) ? char.ConvertFromUtf32(code) + parts[i][(end + 1)..] : "&" + parts[i];
        }
        return string.Concat(parts);
    }

    // The code point, or -1.
    private static int Entity(string name) => name switch
    {
        ['#', 'x' or 'X', .. var digits] => int.TryParse(digits, NumberStyles.AllowHexSpecifier, null, out int code) ? code : -1,
        ['#', .. var digits] => int.TryParse(digits, out int code) ? code : -1,
        "lt" => '<', "gt" => '>', "amp" => '&', "quot" => '"', "apos" => '\'', "euro" => '€', "trade" => '™', "hellip" => '…', "bull" => '•',
        "ndash" => '–', "mdash" => '—', "lsquo" => '‘', "rsquo" => '’', "ldquo" => '“', "rdquo" => '”', "larr" => '←', "rarr" => '→',
        _ => Array.IndexOf(Latin1, name) is >= 0 and var index ? 0xA0 + index : -1,
    };
}
