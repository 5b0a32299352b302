// Business code: a URL router with middleware, query strings and signed tokens.
using System;
using System.Collections.Generic;
using System.Collections.Specialized;
using System.Linq;
using System.Net;
using System.Security.Cryptography;
using System.Text;
using System.Threading.Tasks;
using System.Web;

delegate Task<Response> Handler(Request request);
record Response(HttpStatusCode Status, string Body = "");

record Request(Uri Url, IPAddress From)
{
    public NameValueCollection Query => HttpUtility.ParseQueryString(Url.Query);
    public Dictionary<string, string> Values { get; } = [];
}

class Router
{
    readonly List<(string[] Pattern, Handler Handler)> routes = [];
    public void Map(string pattern, Func<Request, string> body) =>
        routes.Add((pattern.Trim('/').Split('/'), r => Task.FromResult(new Response(HttpStatusCode.OK, body(r)))));

    public Task<Response> Dispatch(Request request)
    {
        string[] parts = request.Url.Segments.Skip(1).Select(s => Uri.UnescapeDataString(s.TrimEnd('/'))).ToArray();
        foreach (var (pattern, handler) in routes.Where(r => r.Pattern.Length == parts.Length))
            if (pattern.Zip(parts).All(p => p.First == p.Second || p.First is ['{', .. var name, '}'] && request.Values.TryAdd(name, p.Second)))
                return handler(request);
        return Task.FromResult(new Response(HttpStatusCode.NotFound));
    }
}

static class Program
{
    static string Sign(string text)
    {
        using var mac = new HMACSHA256(Encoding.UTF8.GetBytes("example"));
        return Convert.ToBase64String(mac.ComputeHash(Encoding.UTF8.GetBytes(text))).TrimEnd('=');
    }

    static async Task Main()
    {
        var router = new Router();
        router.Map("/users/{name}", r => $"hello {r.Values["name"]} {Sign(r.Values["name"])}");
        router.Map("/sum", r => r.Query.GetValues("n").Sum(int.Parse) + " for " + r.Query["who"]);
        Func<Handler, Handler>[] middleware =
        [
            next => async r => { try { return await next(r); } catch (Exception e) { return new(HttpStatusCode.InternalServerError, e.Message); } },
            next => r => IPAddress.IsLoopback(r.From) || r.From.GetAddressBytes()[0] == 10 ? next(r) : Task.FromResult(new Response(HttpStatusCode.Forbidden)),
        ];
        Handler app = middleware.Reverse().Aggregate((Handler)router.Dispatch, (next, wrap) => wrap(next));
        var site = new Uri("HTTPS://Example.org:443/app/index.html");
        (string, string)[] calls =
        [
            ("/users/Zoë K", "10.1.2.3"),
            ("../sum?n=1&n=41&who=a+b%21#top", "127.0.0.1"),
            ("/sum", "10.0.0.1"),
            ("//example.com:8080/x/./y/../z", "10.0.0.1"),
            ("?page=2", "203.0.113.9"),
        ];
        foreach (var (path, from) in calls)
        {
            var request = new Request(new Uri(site, path), IPAddress.Parse(from));
            Console.WriteLine($"{request.From} {request.Url} [{request.Url.PathAndQuery}] {request.Url.Port}");
            Console.WriteLine("  " + await app(request));
        }
        var builder = new UriBuilder(site) { Path = "a b", Query = "q=" + WebUtility.UrlEncode("x&y z"), Port = 8443 };
        Console.WriteLine(builder.Uri.AbsoluteUri + " " + site.MakeRelativeUri(new Uri("https://example.org/img/a.png")));
        foreach (string text in new[] { "mailto:a@example.org", "not a url", "http://", "urn:isbn:123" })
            Console.WriteLine(Uri.TryCreate(text, UriKind.Absolute, out var uri) ? $"{uri.Scheme}|{uri.Host}|{uri.AbsolutePath}|{uri}" : "invalid");
    }
}
