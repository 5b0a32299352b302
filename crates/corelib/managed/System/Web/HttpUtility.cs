// Query strings, and the older names of `WebUtility`'s escapes.
using System.Collections.Specialized;
using System.Linq;
using System.Net;
using System.Text.RegularExpressions;

namespace System.Web;

public static class HttpUtility
{
    public static string HtmlEncode(string s) => WebUtility.HtmlEncode(s);
    public static string HtmlDecode(string s) => WebUtility.HtmlDecode(s);
    public static string UrlEncode(string str) => str == null ? null : Regex.Replace(WebUtility.UrlEncode(str), "%..", escape => escape.Value.ToLowerInvariant());
    public static string UrlDecode(string str) => WebUtility.UrlDecode(str);

    public static NameValueCollection ParseQueryString(string query)
    {
        ArgumentNullException.ThrowIfNull(query);
        var values = new Query();
        if (query.StartsWith('?')) query = query[1..];
        foreach (string field in query == "" ? [] : query.Split('&'))
        {
            string[] parts = field.Split('=', 2);
            values.Add(parts.Length == 2 ? UrlDecode(parts[0]) : null, UrlDecode(parts[^1]));
        }
        return values;
    }

    private sealed class Query : NameValueCollection
    {
        public override string ToString() =>
            string.Join('&', AllKeys.SelectMany(name => GetValues(name) ?? [], (name, value) => (name == null ? "" : UrlEncode(name) + "=") + UrlEncode(value)));
    }
}
