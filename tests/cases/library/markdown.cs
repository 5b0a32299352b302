// Text processing: a small Markdown converter with a table of contents.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Net;
using System.Text;
using System.Text.RegularExpressions;

static class Markdown
{
    const string Source = "# Crème brûlée & co\n\nSome *light* and **bold** text with `a < b`.\nSee [the docs](https://example.org/a b?q=1&r=é).\n\n## the second PART\n- one\n- \"two\"\n\n1. first\n2. second\n";
    static readonly Regex Heading = new Regex(@"^(?<level>#{1,6})\s+(?<title>.+)$", RegexOptions.Compiled);
    static readonly Regex Item = new Regex(@"^(?:(-)|\d+\.)\s+(.*)");

    static string Slug(string title)
    {
        var letters = title.Normalize(NormalizationForm.FormD)
            .Where(c => CharUnicodeInfo.GetUnicodeCategory(c) != UnicodeCategory.NonSpacingMark);
        return Regex.Replace(string.Concat(letters).ToLowerInvariant(), @"[^\p{L}\d]+", "-").Trim('-');
    }

    static string Inline(string text)
    {
        text = WebUtility.HtmlEncode(text);
        text = Regex.Replace(text, @"\*\*(.+?)\*\*", "<b>$1</b>");
        text = Regex.Replace(text, @"(?<!\*)\*([^*]+)\*", "<i>$1</i>");
        text = Regex.Replace(text, "`(?<code>[^`]*)`", "<code>${code}</code>");
        return Regex.Replace(text, @"\[(.*?)\]\((.*?)\)", m =>
        {
            var link = new Uri(WebUtility.HtmlDecode(m.Groups[2].Value));
            return $"<a href=\"{link.AbsoluteUri}\" title=\"{link.Host}\">{m.Groups[1]}</a>";
        });
    }

    static void Main()
    {
        var html = new StringWriter();
        var contents = new List<Tuple<int, string>>();
        string open = null;
        void Enter(string tag)
        {
            if (open == tag) return;
            if (open != null) html.WriteLine("</{0}>", open);
            if (tag != null) html.WriteLine("<{0}>", tag);
            open = tag;
        }

        using (var reader = new StringReader(Source))
        {
            string line;
            while ((line = reader.ReadLine()) != null)
            {
                Match match;
                if (string.IsNullOrWhiteSpace(line)) Enter(null);
                else if ((match = Heading.Match(line)).Success)
                {
                    Enter(null);
                    string title = CultureInfo.InvariantCulture.TextInfo.ToTitleCase(match.Groups["title"].Value);
                    contents.Add(Tuple.Create(match.Groups["level"].Length, title));
                    html.WriteLine("<h{0} id=\"{1}\">{2}</h{0}>", match.Groups["level"].Length, Slug(title), Inline(title));
                }
                else if ((match = Item.Match(line)).Success)
                {
                    Enter(match.Groups[1].Success ? "ul" : "ol");
                    html.WriteLine("  <li>" + Inline(match.Groups[2].Value) + "</li>");
                }
                else
                {
                    Enter("p");
                    html.WriteLine(Inline(line));
                }
            }
        }
        Enter(null);
        Console.Write(html);
        contents.ForEach(c => Console.WriteLine(new string(' ', c.Item1 * 2) + c.Item2 + " #" + Uri.EscapeDataString(c.Item2)));
        Console.WriteLine(Encoding.UTF8.GetByteCount(html.ToString()));
    }
}
