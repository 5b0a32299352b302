// Regular expressions: matching, groups, replacing, splitting and bad patterns.
using System;
using System.Collections;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;

static class Program
{
    static void Main()
    {
        static object All(string input, string pattern, RegexOptions options = 0) =>
            Regex.Matches(input, pattern, options).Select(m => m.Index + ":" + string.Join("|", m.Groups.Values.Select(g => g.Success ? string.Join("+", g.Captures) : "-")));
        Show(() => All("ab12 cd345", @"([a-z]+)(\d+)"));
        Show(() => All("2024-03-05", @"(?<year>\d{4})-(\d\d)-(?<day>\d{1,2})"));
        Show(() => All("aXbX", "a*"));
        Show(() => All("<a><b>", "<.+?>"));
        Show(() => All("abcabc", "(a|b|c){2,4}?c"));
        Show(() => All("abab aab", @"\b(?:(a)|(b))+\b"));
        Show(() => All("aaab", "(a*)*b"));
        Show(() => All("aaab", "(a|aa)+$"));
        Show(() => All("foo\nbar\n", @"^\w+$", RegexOptions.Multiline));
        Show(() => All("foo\nbar\n", @"\w+$|\Afoo."));
        Show(() => All("Straße STRASSE É", @"(?i)straße|[à-ÿ]"));
        Show(() => All("the the cat Cat", @"\b(\w+) \1\b", RegexOptions.IgnoreCase));
        Show(() => All("$10 €20 $30x", @"(?<=\$)\d+(?!\d*x)"));
        Show(() => All("abc123", @"(?<=([a-z]+))(?<!a)\d"));
        Show(() => All("aaab aac", "(?>a+)ab|a+c"));
        Show(() => All("(a(b))(", @"(?:(?<open>\()|(?<inner-open>\))|[^()])+(?(open)(?!))"));
        Show(() => All("ab 1c", @"(?(\d)\dc|ab)"));
        Show(() => All("a-e]z^", @"[]a-z-[aeiou]]|[\^-]"));
        Show(() => All("a1 B2", @"\p{Lu} \d # comment", RegexOptions.IgnorePatternWhitespace));
        Show(() => All("a{,2} \t\u0041", @"a{,2}|\t\x41|\040"));
        Show(() => All("one two", @"(\w)+", RegexOptions.RightToLeft));
        Show(() => All("aab", @"\Ga"));
        Show(() => Regex.Replace("John Smith", @"(?<first>\w+) (\w+)", "$1, ${first} $$ $& $9 ${x} $"));
        Show(() => Regex.Replace("a1b22", @"\d+", m => (int.Parse(m.Value) * 2).ToString()));
        Show(() => (Regex.Replace("abc", "", "-"), new Regex("a").Replace("aaa", "[$`$']", 2), Regex.Replace("  a  b ", @"\s+", " ")));
        Show(() => Regex.Split("a1b22c", @"(\d)+"));
        Show(() => new Regex(",").Split("a,b,c", 2));
        Show(() => Regex.Split("abc", ""));
        Show(() => (Regex.Escape("a.b*c (d) [e] {f}\n"), Regex.Unescape(@"\u0041\.\n"), Regex.Count("banana", "an"), Regex.IsMatch("", "^$")));
        Show(() => new Regex(@"(?<b>x)(y)(?<5>z)(?<a>w)").GetGroupNames());
        Show(() => (Regex.Match("a", "b").Success, Regex.Match("a", "b").Groups[1].Value, Regex.Match("a", "(a)").Groups["x"].Success, Regex.Match("ab", ".").NextMatch().Value, new Regex("^b").Match("ab", 1, 1).Index));
        Show(() => Regex.IsMatch(new string('a', 20000) + "b", "^(?:a|c)*b$"));
        Show(() => Regex.IsMatch(new string('a', 40), "^(a+)+\\1b", RegexOptions.None, TimeSpan.FromMilliseconds(5)));
        foreach (string pattern in new[] { "(a", "a)", "[a", "*a", "a**", @"\q", "a\\", "[z-a]", @"\2", @"\k<x>", "a{3,1}", @"\p{Foo}" }) Show(() => new Regex(pattern));
    }

    static void Show(Func<object> compute, [CallerArgumentExpression(nameof(compute))] string source = "")
    {
        string result;
        try { result = Describe(compute()); }
        catch (Exception e) { result = e.GetType().Name + ": " + e.Message; }
        Console.WriteLine(source[6..] + " -> " + result);
    }

    static string Describe(object value) => value switch
    {
        null => "null",
        string text => "<" + text + ">",
        IEnumerable items => "[" + string.Join(", ", items.Cast<object>().Select(Describe)) + "]",
        _ => value.ToString(),
    };
}
