// Seeded random patterns, with every kind of construct, give .NET's matches, captures, replacements and errors.
using System;
using System.Linq;
using System.Text.RegularExpressions;

var random = new Random(3);
RegexOptions[] options =
[
    RegexOptions.None, RegexOptions.None, RegexOptions.IgnoreCase, RegexOptions.Multiline, RegexOptions.RightToLeft,
    RegexOptions.ECMAScript, RegexOptions.Singleline | RegexOptions.ExplicitCapture, RegexOptions.NonBacktracking,
];
for (int i = 0; i < 300; i++)
{
    string pattern = Alternatives(depth: 1);
    RegexOptions option = Pick(options);
    // .NET refuses this anchor without backtracking, except where it has simplified it away.
    if (option == RegexOptions.NonBacktracking) pattern = pattern.Replace(@"\G", "^");
    string text = Some(8, () => Pick("a", "b", "a", "b", "c", "A", " ", "\n", "É", "é", "\u212A", "1"));
    string replacement = Pick("<$0>", "$1$$", "${x}$+", "$`|$'", "$12$_", "${");
    Console.WriteLine(
        $"/{pattern}/ {option} '{text}': {Describe(pattern, option, text, replacement)}".Replace("\n", @"\n"));
}

string Describe(string pattern, RegexOptions option, string text, string replacement)
{
    try
    {
        var regex = new Regex(pattern, option);
        // Which pass of a loop a group keeps is not specified without backtracking.
        if (option == RegexOptions.NonBacktracking) return string.Join(' ', regex.Matches(text).Select(Place));
        var matches = regex.Matches(text).Select(match => string.Concat(match.Groups.Values.Select(Captures)));
        string parts = string.Join('~', regex.Split(text, 3));
        return $"{string.Join(' ', matches)} {regex.Replace(text, replacement)} {parts}";
    }
    catch (RegexParseException error)
    {
        return error.Error.ToString();
    }
    catch (NotSupportedException)
    {
        return "not supported";
    }
}

string Place(Capture capture) => $"{capture.Index}+{capture.Length}";
string Captures(Group group) => $"({string.Join(',', group.Captures.Select(Place))})";
T Pick<T>(params T[] choices) => choices[random.Next(choices.Length)];
string Some(int most, Func<string> make) =>
    string.Concat(Enumerable.Range(0, random.Next(most) + 1).Select(_ => make()));
string Alternatives(int depth) => Sequence(depth) + (random.Next(2) == 0 ? "" : "|" + Sequence(depth));
string Sequence(int depth) => Some(3, () => Atom(depth) + (random.Next(5) < 2 ? Quantifier() : ""));
string Quantifier() => Pick("*", "+", "?", "{2}", "{0,2}", "{1,3}", "{2,}") + Pick("", "", "?");

string Atom(int depth) => random.Next(depth == 0 ? 5 : 10) switch
{
    < 3 => Pick("a", "b", "a", "b", "c", "A", " ", @"\n", "é", "k", "1"),
    3 => Pick(".", @"\w", @"\d", @"\s", @"\W", "[ab]", "[^a]", "[a-c-[b]]", @"[\d\W]", @"\p{Lu}", "[à-ÿ]", @"[^\S\n]"),
    4 => Pick("^", "$", @"\b", @"\B", @"\A", @"\Z", @"\z", @"\G", @"\1"),
    < 8 => Pick("(", "(", "(?:", "(?<x>", "(?i:") + Alternatives(depth - 1) + ")",
    8 => Pick("(?>", "(?=", "(?!", "(?<=", "(?<!", "(?<x>a)(?<y-x>") + Alternatives(depth - 1) + ")",
    _ => Pick("(?(1)", "(?(a)") + Sequence(depth - 1) + "|" + Sequence(depth - 1) + ")",
};
