// Escaping text for HTML and for the query of a URL.
using System.Globalization;
using System.IO;
using System.Text;

namespace System.Net;

public static class WebUtility
{
    public static string UrlEncode(string value) =>
        value == null ? null : FormEncoding.Encode(Encoding.UTF8.GetBytes(value), "X2");

    public static string UrlDecode(string encodedValue) =>
        encodedValue == null ? null : FormEncoding.Decode(encodedValue, Encoding.UTF8, hasWideEscapes: false);

    public static byte[] UrlEncodeToBytes(byte[] value, int offset, int count) =>
        FormEncoding.HasBytes(value, offset, count)
        ? Encoding.ASCII.GetBytes(FormEncoding.Encode(value.AsSpan(offset, count), "X2"))
        : null;

    public static byte[] UrlDecodeToBytes(byte[] encodedValue, int offset, int count) =>
        FormEncoding.HasBytes(encodedValue, offset, count)
            ? FormEncoding.Decode(encodedValue.AsSpan(offset, count))
            : null;

    public static void HtmlEncode(string value, TextWriter output) => Throw.IfNull(output).Write(HtmlEncode(value));
    public static void HtmlDecode(string value, TextWriter output) => Throw.IfNull(output).Write(HtmlDecode(value));

    public static string HtmlEncode(string value)
    {
        if (value == null) return null;
        var html = new StringBuilder(value.Length);
        for (int at = 0; at < value.Length; at++)
        {
            char unit = value[at];
            if (unit is '<') html.Append("&lt;");
            else if (unit is '>') html.Append("&gt;");
            else if (unit is '&') html.Append("&amp;");
            else if (unit is '"') html.Append("&quot;");
            else if (unit is '\'' or (>= '\xA0' and <= '\xFF')) html.Append("&#").Append((int)unit).Append(';');
            else if (!char.IsSurrogate(unit)) html.Append(unit);
            else if (char.IsSurrogatePair(value, at))
                html.Append("&#").Append(char.ConvertToUtf32(value, at++)).Append(';');
            else html.Append('\uFFFD');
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
        ['#', .. var digits] => int.TryParse(digits, CultureInfo.InvariantCulture, out int code) ? code : -1,
        _ => HtmlEntities.TryFind(name, out char code) ? code : -1,
    };
}
