// The static forms of Regex's methods, which keep recently used patterns compiled.
using System.Collections.Generic;
using System.Globalization;
using System.Threading;

namespace System.Text.RegularExpressions;

public partial class Regex
{
    private const int DefaultCacheSize = 15;

    // A full cache is emptied, not trimmed, so it holds several times what it is asked to.
    private const int CacheSlack = 4;

    private static int? cacheSize;
    private static int cachedCount;
    private static Dictionary<string, CacheEntry> cache;

    /// With IgnoreCase, the same pattern means other things in other cultures.
    private sealed class CacheEntry(Regex regex, CultureInfo culture, CacheEntry next)
    {
        public Regex Regex => regex;
        public CultureInfo Culture => culture;

        /// Another entry for the same pattern.
        public CacheEntry Next => next;
    }

    public static int CacheSize
    {
        get => cacheSize ?? DefaultCacheSize;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value);
            cacheSize = value;
        }
    }

    private static Regex For(string pattern, RegexOptions options = 0, TimeSpan? matchTimeout = null)
    {
        ArgumentNullException.ThrowIfNull(pattern);
        TimeSpan timeout = matchTimeout ?? DefaultTimeout;
        CultureInfo culture = (options & RegexOptions.IgnoreCase) != 0 ? CultureInfo.CurrentCulture : null;
        CacheEntry first = null;
        using (Atomic.Enter()) cache?.TryGetValue(pattern, out first);
        for (CacheEntry entry = first; entry != null; entry = entry.Next)
        {
            if (entry.Regex.roptions == options && entry.Regex.MatchTimeout == timeout && entry.Culture == culture)
                return entry.Regex;
        }
        var regex = new Regex(pattern, options, timeout);
        using (Atomic.Enter())
        {
            if (cache == null || cachedCount++ >= (long)CacheSlack * CacheSize)
            {
                cache = new();
                cachedCount = 0;
                first = null;
            }
            cache[pattern] = new CacheEntry(regex, culture, first);
        }
        return regex;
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
        For(pattern, options, matchTimeout).IsMatch(input);

    public static Match Match(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        For(pattern, options, matchTimeout).Match(input);

    public static MatchCollection Matches(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        For(pattern, options, matchTimeout).Matches(input);

    public static string[] Split(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        For(pattern, options, matchTimeout).Split(input);

    public static string Replace(
        string input, string pattern, string replacement, RegexOptions options, TimeSpan matchTimeout) =>
        For(pattern, options, matchTimeout).Replace(input, replacement);

    public static string Replace(
        string input, string pattern, MatchEvaluator evaluator, RegexOptions options, TimeSpan matchTimeout) =>
        For(pattern, options, matchTimeout).Replace(input, evaluator);

    public static bool IsMatch(ReadOnlySpan<char> input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        For(pattern, options, matchTimeout).IsMatch(input);

    public static int Count(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        For(pattern, options, matchTimeout).Count(input);

    public static int Count(ReadOnlySpan<char> input, string pattern, RegexOptions options) =>
        For(pattern, options).Count(input);

    public static int Count(ReadOnlySpan<char> input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        For(pattern, options, matchTimeout).Count(input);

    public static ValueMatchEnumerator EnumerateMatches(
        ReadOnlySpan<char> input, string pattern, RegexOptions options) =>
        For(pattern, options).EnumerateMatches(input);

    public static ValueMatchEnumerator EnumerateMatches(
        ReadOnlySpan<char> input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        For(pattern, options, matchTimeout).EnumerateMatches(input);

    public static ValueSplitEnumerator EnumerateSplits(ReadOnlySpan<char> input, string pattern) =>
        For(pattern).EnumerateSplits(input);

    public static ValueSplitEnumerator EnumerateSplits(
        ReadOnlySpan<char> input, string pattern, RegexOptions options) =>
        For(pattern, options).EnumerateSplits(input);

    public static ValueSplitEnumerator EnumerateSplits(
        ReadOnlySpan<char> input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
        For(pattern, options, matchTimeout).EnumerateSplits(input);
}
