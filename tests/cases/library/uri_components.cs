// URIs and addresses are taken apart, made canonical, resolved and refused as .NET does.
using System;
using System.Net;
using System.Web;

string[] uris =
[
    "HTTP://User:Pw@Example.COM:80/a/./b/../c d?q=%41%2f é#f", "https://h:8443", "http://h/%zz", "http://h/b#c#d",
    "http://010.1.1.1/", "http://127.1/", "http://[FE80::0:1]:81/", "http://[0:0:0:0:0:0:0:1]/", "http://_a.b/",
    "http://bücher.example/%c3%a9", @"http://a\@b/", "http://h:70000/", "http://a b/", "http:/h", "ftp://h/a?b",
    "git+ssh://git@h/x.git", "mailto:me@h.org?subject=x", "urn:isbn:1", "data:text/plain,a b", "/tmp/a b#c",
    @"C:\dir\..\f.txt", @"\\server\share\f", "file:///etc/x%20y", "file://server/share", "c:x", "no scheme", "",
];
foreach (string text in uris)
{
    Show(text, () =>
    {
        var uri = new Uri(text);
        return string.Join(
            " | ", uri.AbsoluteUri, uri, uri.HostNameType, uri.Host, uri.Port, uri.UserInfo, uri.LocalPath, uri.Query,
            uri.Fragment, uri.IsLoopback, uri.IsUnc, string.Join(' ', uri.Segments), new UriBuilder(uri));
    });
}

var page = new Uri("http://a/b/c/d;p?q");
foreach (string reference in new[] { "g", "./g/", "/g", "//g", "?y", "#s", "", "../..", "../../../g", "http:g", "x y" })
{
    var target = new Uri(page, reference);
    Show(reference, () => $"{target.AbsoluteUri} {page.IsBaseOf(target)} {page.MakeRelativeUri(target)}");
}
foreach (string text in new[] { "http://a/b", "http://a/%zz", "http://a/b#c#d", "/a/b?c", "a b", "a#b" })
{
    Show(text, () => Uri.IsWellFormedUriString(text, UriKind.RelativeOrAbsolute));
}
string[] addresses = ["010.1.1.1", "0x7f.1", "1.2.3.256", "::ffff:1.2.3.4", "[1:0:0:2::3]:80", "fe80::1%3", "1::2::3"];
foreach (string text in addresses)
{
    Show(text, () => IPAddress.Parse(text));
}
Show("entities", () => WebUtility.HtmlDecode("&alpha;&le;&hearts;&#x1F600;&nope;&amp"));
Show("form", () => WebUtility.UrlDecode("a+b%E9%c3%a9%zz") + HttpUtility.UrlDecode("%u00e9"));
Show("script", () => HttpUtility.JavaScriptStringEncode("<a href='x'>\n", addDoubleQuotes: true));

static void Show(string label, Func<object> probe)
{
    try
    {
        Console.WriteLine($"{label}: {probe()}");
    }
    catch (FormatException error)
    {
        Console.WriteLine($"{label}: {error.Message}");
    }
}
