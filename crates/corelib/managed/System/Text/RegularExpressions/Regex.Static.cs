// The static forms of Regex's methods, which keep recently used patterns compiled.
using System.Collections.Generic;

namespace System.Text.RegularExpressions;

public partial class Regex
{
    private const int CachedPatterns = 64;

    private static Dictionary<string, Regex> cache;

    private static Regex For(string pattern, RegexOptions options = 0, long timeoutTicks = InfiniteTicks)
    {
        cache ??= new();
        if (cache.TryGetValue(Throw.IfNull(pattern), out Regex known) && known.Options == options &&
            known.MatchTimeout.Ticks == timeoutTicks)
            return known;
        if (cache.Count == CachedPatterns) cache.Clear();
        return cache[pattern] = new Regex(pattern, options, new TimeSpan(timeoutTicks));
    }

    public static string Unescape(string str) => Parser.Unescape(Throw.IfNull(str));

    public static string Escape(string str)
    {
        var escaped = new StringBuilder();
        foreach (char c in Throw.IfNull(str))
        {
            int control = "\t\n\f\r".IndexOf(c);
            if (control >= 0 || @" #$()*+.?[\^{|".Contains(c)) escaped.Append('\\');
            escaped.Append(control >= 0 ? "tnfr"[control] : c);
        }
        return escaped.ToString();
    }

    public static bool IsMatch(string input, string pattern) => For(pattern).IsMatch(input);
    public static bool IsMatch(ReadOnlySpan<char> input, string pattern) => For(pattern).IsMatch(input);
    public static Match Match(string input, string pattern) => For(pattern).Match(input);
    public static MatchCollection Matches(string input, string pattern) => For(pattern).Matches(input);
    public static int Count(string input, string pattern) => For(pattern).Count(input);
    public static int Count(ReadOnlySpan<char> input, string pattern) => For(pattern).Count(input);
    public static string[] Split(string input, string pattern) => For(pattern).Split(input);

    public static string Replace(string input, string pattern, string replacement) =>
        For(pattern).Replace(input, replacement);

    public static string Replace(string input, string pattern, MatchEvaluator evaluator) =>
        For(pattern).Replace(input, evaluator);

    public static ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input, string pattern) =>
        For(pattern).EnumerateMatches(input);

    public static bool IsMatch(string input, string pattern, RegexOptions options) =>
        For(pattern, options).IsMatch(input);

    public static bool IsMatch(ReadOnlySpan<char> input, string pattern, RegexOptions options) =>
        For(pattern, options).IsMatch(input);

    public static Match Match(string input, string pattern, RegexOptions options) => For(pattern, options).Match(input);

    public static MatchCollection Matches(string input, string pattern, RegexOptions options) =>
        For(pattern, options).Matches(input);

    public static int Count(string input, string pattern, RegexOptions options) => For(pattern, options).Count(input);

    public static string[] Split(string input, string pattern, RegexOptions options) =>
        For(pattern, options).Split(input);

    public static string Replace(string input, string pattern, string replacement, RegexOptions options) =>
        For(pattern, options).Replace(input, replacement);

    public static string Replace(string input, string pattern, MatchEvaluator evaluator, RegexOptions options) =>
        For(pattern, options).Replace(input, evaluator);

    public static bool IsMatch(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        For(pattern, options, matchTimeout.Ticks).IsMatch(input);

    public static Match Match(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        For(pattern, options, matchTimeout.Ticks).Match(input);

    public static MatchCollection Matches(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        For(pattern, options, matchTimeout.Ticks).Matches(input);

    public static string[] Split(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        For(pattern, options, matchTimeout.Ticks).Split(input);

    public static string Replace(
        string input, string pattern, string replacement, RegexOptions options, TimeSpan matchTimeout) =>
        For(pattern, options, matchTimeout.Ticks).Replace(input, replacement);

    public static string Replace(
        string input, string pattern, MatchEvaluator evaluator, RegexOptions options, TimeSpan matchTimeout) =>
        For(pattern, options, matchTimeout.Ticks).Replace(input, evaluator);
}
