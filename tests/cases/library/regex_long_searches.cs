// Searches that outlast one call of the native matcher, outgrow its arrays, time out, or must not take quadratic time.
using System;
using System.Text.RegularExpressions;

string line = new('a', 200_000);
Console.WriteLine(
    Regex.IsMatch(line, ".*error") + " " + Regex.IsMatch(line, @"(\w+)@") + " " + Regex.IsMatch(line, "a*?b"));
Console.WriteLine(Regex.Match(line[..20_000], "^(a|b)*$").Groups[1].Captures.Count);
Console.WriteLine(
    Regex.IsMatch(line[..50] + "!", @"^(?:a+)+$") + " " + Regex.IsMatch(line[..50] + "!", @"^(?:\w|[a-z])*$"));

var linear = new Regex(@"^(\w+\s?)*$", RegexOptions.NonBacktracking);
Console.WriteLine(linear.IsMatch(line[..20_000] + "!") + " " + linear.IsMatch("some plain words"));

var exponential = new Regex(@"^(\w+\s?)*$", RegexOptions.None, TimeSpan.FromMilliseconds(20));
try
{
    exponential.IsMatch(line[..60] + "!");
}
catch (RegexMatchTimeoutException timeout)
{
    Console.WriteLine($"{timeout.Pattern} timed out, and then gives {exponential.IsMatch("a b")}");
}

var word = new Regex(@"\w+");
Console.WriteLine(word.Replace("ab cd", outer => word.Replace(outer.Value + " x", inner => $"[{inner.Value}]")));
foreach (Range part in Regex.EnumerateSplits("a, b,c", @",\s*")) Console.Write(part + " ");
Console.WriteLine();
