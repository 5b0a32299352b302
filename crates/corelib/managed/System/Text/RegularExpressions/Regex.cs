// Regular expressions: matching, replacing and splitting with one pattern.
using System.Collections;
using System.Collections.Generic;

namespace System.Text.RegularExpressions;

[Flags]
public enum RegexOptions
{
    None = 0,
    IgnoreCase = 1,
    Multiline = 2,
    ExplicitCapture = 4,
    Compiled = 8,
    Singleline = 16,
    IgnorePatternWhitespace = 32,
    RightToLeft = 64,
    ECMAScript = 256,
    CultureInvariant = 512,
    NonBacktracking = 1024,
}

public partial class Regex
{
    private const long InfiniteTicks = -TimeSpan.TicksPerMillisecond;

    public static readonly TimeSpan InfiniteMatchTimeout = new(InfiniteTicks);

    // A [GeneratedRegex] class sets these. Its pattern is run like any other, and its generated matcher is ignored.
    protected internal string pattern;
    protected internal RegexOptions roptions;
    protected internal TimeSpan internalMatchTimeout;
    protected internal RegexRunnerFactory factory;
    protected internal int capsize;
    protected internal string[] capslist;
    protected IDictionary Caps { get; set; }
    protected IDictionary CapNames { get; set; }

    private Matcher matcher;
    private GroupTable groups;

    protected Regex() { }
    public Regex(string pattern) : this(pattern, RegexOptions.None) { }
    public Regex(string pattern, RegexOptions options) : this(pattern, options, new(InfiniteTicks)) { }

    public Regex(string pattern, RegexOptions options, TimeSpan matchTimeout)
    {
        ValidateMatchTimeout(matchTimeout);
        (this.pattern, roptions, internalMatchTimeout) = (Throw.IfNull(pattern), options, matchTimeout);
        Compile();
    }

    protected internal static void ValidateMatchTimeout(TimeSpan matchTimeout)
    {
        if (matchTimeout.Ticks is <= 0 and not InfiniteTicks) Throw.ArgumentOutOfRange(nameof(matchTimeout));
    }

    private Regex Compile()
    {
        matcher ??= new Matcher(this, Parser.Parse(pattern, roptions, out groups), groups);
        return this;
    }

    internal Matcher Matcher => Compile().matcher;
    internal GroupTable Groups => Compile().groups;

    public RegexOptions Options => roptions;
    public TimeSpan MatchTimeout => internalMatchTimeout;
    public bool RightToLeft => (roptions & RegexOptions.RightToLeft) != 0;
    public override string ToString() => pattern;

    public string[] GetGroupNames() => Groups.Names.ToArray();
    public int[] GetGroupNumbers() => Groups.Numbers.ToArray();
    public string GroupNameFromNumber(int i) => Groups.SlotOf(i) is var slot and >= 0 ? groups.Names[slot] : "";

    public int GroupNumberFromName(string name) =>
        Groups.SlotOf(Throw.IfNull(name)) is var slot and >= 0 ? groups.Numbers[slot] : -1;

    private int StartOf(string input) => RightToLeft ? Throw.IfNull(input).Length : 0;

    public Match Match(string input) => Match(input, StartOf(input));

    public Match Match(string input, int startat)
    {
        if ((uint)startat > Throw.IfNull(input).Length)
            Throw.ArgumentOutOfRange(
                nameof(startat), "Start index cannot be less than 0 or greater than input length.");
        return Matcher.Find(input, 0, input.Length, startat, skip: false);
    }

    public Match Match(string input, int beginning, int length)
    {
        int end = beginning + Throw.IfNull(input).AsSpan(beginning, length).Length;
        return Matcher.Find(input, beginning, end, RightToLeft ? end : beginning, skip: false);
    }

    public bool IsMatch(string input) => Match(input).Success;
    public bool IsMatch(string input, int startat) => Match(input, startat).Success;
    public bool IsMatch(ReadOnlySpan<char> input) => IsMatch(new string(input));
    public bool IsMatch(ReadOnlySpan<char> input, int startat) => IsMatch(new string(input), startat);
    public MatchCollection Matches(string input) => Matches(input, StartOf(input));
    public int Count(string input) => Matches(input).Count;
    public int Count(ReadOnlySpan<char> input) => Count(new string(input));
    public ValueMatchEnumerator EnumerateMatches(ReadOnlySpan<char> input) => new(Matches(new string(input)));

    public MatchCollection Matches(string input, int startat)
    {
        ArgumentNullException.ThrowIfNull(input);
        return new MatchCollection(() => Match(input, startat));
    }

    public string Replace(string input, string replacement) => Replace(input, replacement, -1);

    public string Replace(string input, string replacement, int count) =>
        Replace(input, replacement, count, StartOf(input));

    public string Replace(string input, MatchEvaluator evaluator) => Replace(input, evaluator, -1);

    public string Replace(string input, MatchEvaluator evaluator, int count) =>
        Replace(input, evaluator, count, StartOf(input));

    public string Replace(string input, string replacement, int count, int startat)
    {
        ArgumentNullException.ThrowIfNull(replacement);
        return Replace(input, match => match.Result(replacement), count, startat);
    }

    public string Replace(string input, MatchEvaluator evaluator, int count, int startat)
    {
        ArgumentNullException.ThrowIfNull(evaluator);
        if (count < -1) Throw.ArgumentOutOfRange(nameof(count), "Count cannot be less than -1.");
        return string.Concat(Cut(input, count, startat, (match, parts) => parts.Add(evaluator(match))));
    }

    public string[] Split(string input) => Split(input, 0);
    public string[] Split(string input, int count) => Split(input, count, StartOf(input));

    public string[] Split(string input, int count, int startat)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        return Cut(input, count - 1, startat, static (match, parts) =>
        {
            foreach (Group group in match.Groups.Items)
                if (group.Success && group != match) parts.Add(group.Value);
        });
    }

    // The text around the first `count` matches (all, if it is negative), with what `inPlaceOf` adds for each.
    private string[] Cut(string input, int count, int startat, Action<Match, List<string>> inPlaceOf)
    {
        var parts = new List<string>();
        int restStart = 0, restEnd = Throw.IfNull(input).Length;
        for (Match match = null; count-- != 0 && (match = match?.NextMatch() ?? Match(input, startat)).Success;)
        {
            int matchEnd = match.Index + match.Length;
            parts.Add(RightToLeft ? input[matchEnd..restEnd] : input[restStart..match.Index]);
            (restStart, restEnd) = RightToLeft ? (restStart, match.Index) : (matchEnd, restEnd);
            inPlaceOf(match, parts);
        }
        parts.Add(input[restStart..restEnd]);
        if (RightToLeft) parts.Reverse();
        return parts.ToArray();
    }

    public ref struct ValueMatchEnumerator : IEnumerator<ValueMatch>
    {
        private readonly IEnumerator matches;

        internal ValueMatchEnumerator(MatchCollection all) => matches = all.GetEnumerator();

        public readonly ValueMatch Current => new((Match)matches.Current);
        public readonly ValueMatchEnumerator GetEnumerator() => this;
        public bool MoveNext() => matches.MoveNext();
        object IEnumerator.Current => throw new NotSupportedException();
        void IEnumerator.Reset() => Throw.NotSupported();
        void IDisposable.Dispose() { }
    }
}

public abstract class RegexRunnerFactory
{
    protected internal abstract RegexRunner CreateInstance();
}

public abstract class RegexRunner;

[AttributeUsage(AttributeTargets.Method | AttributeTargets.Property)]
public sealed class GeneratedRegexAttribute(string pattern, RegexOptions options) : Attribute
{
    public GeneratedRegexAttribute(string pattern) : this(pattern, RegexOptions.None) { }

    public GeneratedRegexAttribute(
        string pattern, RegexOptions options, string cultureName) : this(pattern, options) { }

    public GeneratedRegexAttribute(
        string pattern, RegexOptions options, int matchTimeoutMilliseconds) : this(pattern, options) { }

    public string Pattern => pattern;
    public RegexOptions Options => options;
}

public sealed class RegexParseException : ArgumentException
{
    internal RegexParseException(string message, int offset) : base(message) => Offset = offset;

    public int Offset { get; }
}

public class RegexMatchTimeoutException(string regexInput, string regexPattern, TimeSpan matchTimeout)
    : TimeoutException(
    "The Regex engine has timed out while trying to match a pattern to an input string. This can occur for many " +
    "reasons, including very large inputs or excessive backtracking caused by nested quantifiers, " +
    "back-references and other factors.")
{
    public string Input => regexInput;
    public string Pattern => regexPattern;
    public TimeSpan MatchTimeout => matchTimeout;
}
