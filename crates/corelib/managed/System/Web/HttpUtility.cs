// Query strings, and the escapes of HTML, URLs and JavaScript as ASP.NET writes them.
using System.Collections.Specialized;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Net;
using System.Text;

namespace System.Web;

public interface IHtmlString
{
    string ToHtmlString();
}

public sealed class HttpUtility
{
    public static string HtmlEncode(string s) => WebUtility.HtmlEncode(s);
    public static void HtmlEncode(string s, TextWriter output) => WebUtility.HtmlEncode(s, output);
    public static string HtmlDecode(string s) => WebUtility.HtmlDecode(s);
    public static void HtmlDecode(string s, TextWriter output) => WebUtility.HtmlDecode(s, output);

    public static string HtmlEncode(object value) => value switch
    {
        null => null,
        IHtmlString html => html.ToHtmlString(),
        _ => HtmlEncode(Convert.ToString(value, CultureInfo.CurrentCulture) ?? ""),
    };

    public static string HtmlAttributeEncode(string s) =>
        s?.Replace("&", "&amp;").Replace("<", "&lt;").Replace("\"", "&quot;").Replace("'", "&#39;");

    public static void HtmlAttributeEncode(string s, TextWriter output)
    {
        if (s != null) Throw.IfNull(output).Write(HtmlAttributeEncode(s));
    }

    public static string JavaScriptStringEncode(string value) => JavaScriptStringEncode(value, false);

    public static string JavaScriptStringEncode(string value, bool addDoubleQuotes)
    {
        string escaped = string.Concat((value ?? "").Select(unit => unit switch
        {
            '"' or '\\' => "\\" + unit,
            '\b' => @"\b",
            '\t' => @"\t",
            '\n' => @"\n",
            '\f' => @"\f",
            '\r' => @"\r",
            < ' ' or '\'' or '<' or '>' or '&' or '\x85' or '\u2028' or '\u2029' => $@"\u{(int)unit:x4}",
            _ => unit.ToString(),
        }));
        return addDoubleQuotes ? '"' + escaped + '"' : escaped;
    }

    public static string UrlEncode(string str) => UrlEncode(str, Encoding.UTF8);
    public static string UrlEncode(string str, Encoding e) => str == null ? null : UrlEncode(e.GetBytes(str));
    public static string UrlEncode(byte[] bytes) => UrlEncode(bytes, 0, bytes?.Length ?? 0);

    public static string UrlEncode(byte[] bytes, int offset, int count) =>
        FormEncoding.HasBytes(bytes, offset, count) ? FormEncoding.Encode(bytes.AsSpan(offset, count), "x2") : null;

    public static byte[] UrlEncodeToBytes(string str) => Bytes(UrlEncode(str));
    public static byte[] UrlEncodeToBytes(string str, Encoding e) => Bytes(UrlEncode(str, e));
    public static byte[] UrlEncodeToBytes(byte[] bytes) => Bytes(UrlEncode(bytes));

    public static byte[] UrlEncodeToBytes(byte[] bytes, int offset, int count) =>
        Bytes(UrlEncode(bytes, offset, count));

    public static byte[] UrlEncodeUnicodeToBytes(string str) => Bytes(UrlEncodeUnicode(str));

    public static string UrlEncodeUnicode(string str) => str == null
        ? null
        : string.Concat(str.Select(unit => char.IsAscii(unit) ? UrlEncode([(byte)unit]) : $"%u{(int)unit:x4}"));

    /// Escapes spaces, controls and all beyond ASCII in the path, and leaves the host and the query alone.
    public static string UrlPathEncode(string str)
    {
        if (string.IsNullOrEmpty(str)) return str;
        int end = str.IndexOfAny(['?', '#']);
        if (end < 0) end = str.Length;
        bool hasHost = Uri.TryCreate(str[..end], UriKind.Absolute, out Uri uri) && uri.Authority != "";
        int host = hasHost ? str.IndexOf(uri.Authority, StringComparison.OrdinalIgnoreCase) : -1;
        int start = host < 0 ? 0 : host + uri.Authority.Length;
        if (host < 0) end = str.Contains('?') ? str.IndexOf('?') : str.Length;
        var path = Encoding.UTF8.GetBytes(str[start..end])
            .Select(unit => unit is <= 0x20 or >= 0x7F ? $"%{unit:x2}" : ((char)unit).ToString());
        return str[..start] + string.Concat(path) + str[end..];
    }

    public static string UrlDecode(string str) => UrlDecode(str, Encoding.UTF8);
    public static string UrlDecode(byte[] bytes, Encoding e) => UrlDecode(bytes, 0, bytes?.Length ?? 0, e);

    public static string UrlDecode(string str, Encoding e) =>
        str == null ? null : FormEncoding.Decode(str, e, hasWideEscapes: true);

    public static string UrlDecode(byte[] bytes, int offset, int count, Encoding e) =>
        FormEncoding.HasBytes(bytes, offset, count)
        ? FormEncoding.Decode(Encoding.Latin1.GetString(bytes, offset, count), e, hasWideEscapes: true, isBytes: true)
        : null;

    public static byte[] UrlDecodeToBytes(string str) => UrlDecodeToBytes(str, Encoding.UTF8);

    public static byte[] UrlDecodeToBytes(string str, Encoding e) =>
        str == null ? null : UrlDecodeToBytes(e.GetBytes(str));

    public static byte[] UrlDecodeToBytes(byte[] bytes) => UrlDecodeToBytes(bytes, 0, bytes?.Length ?? 0);

    public static byte[] UrlDecodeToBytes(byte[] bytes, int offset, int count) =>
        WebUtility.UrlDecodeToBytes(bytes, offset, count);

    public static NameValueCollection ParseQueryString(string query) => ParseQueryString(query, Encoding.UTF8);

    public static NameValueCollection ParseQueryString(string query, Encoding encoding)
    {
        ArgumentNullException.ThrowIfNull(query);
        ArgumentNullException.ThrowIfNull(encoding);
        var values = new Query();
        if (query.StartsWith('?')) query = query[1..];
        foreach (string field in query == "" ? [] : query.Split('&'))
        {
            string[] parts = field.Split('=', 2);
            values.Add(parts.Length == 2 ? UrlDecode(parts[0], encoding) : null, UrlDecode(parts[^1], encoding));
        }
        return values;
    }

    private static byte[] Bytes(string ascii) => ascii == null ? null : Encoding.ASCII.GetBytes(ascii);

    private sealed class Query() : NameValueCollection(StringComparer.OrdinalIgnoreCase)
    {
        public override string ToString() => string.Join('&', AllKeys.SelectMany(
            name => GetValues(name) ?? [],
            (name, value) => (string.IsNullOrEmpty(name) ? "" : UrlEncode(name) + "=") + UrlEncode(value)));
    }
}
