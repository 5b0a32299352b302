// What the code that [GeneratedRegex] generates refers to. A generated class gives its pattern and options to Regex,
// which runs them on the native matcher like any other: that is several times faster than interpreting the generated
// runner. So a runner is never made, and the members below only let its code be verified.
using System.Collections;

namespace System.Text.RegularExpressions;

[AttributeUsage(AttributeTargets.Method | AttributeTargets.Property, AllowMultiple = false, Inherited = false)]
public sealed class GeneratedRegexAttribute(
    string pattern, RegexOptions options, int matchTimeoutMilliseconds, string cultureName)
    : Attribute
{
    public GeneratedRegexAttribute(string pattern) : this(pattern, RegexOptions.None) { }
    public GeneratedRegexAttribute(string pattern, RegexOptions options) : this(pattern, options, "") { }

    public GeneratedRegexAttribute(string pattern, RegexOptions options, string cultureName)
        : this(pattern, options, Threading.Timeout.Infinite, cultureName) { }

    public GeneratedRegexAttribute(string pattern, RegexOptions options, int matchTimeoutMilliseconds)
        : this(pattern, options, matchTimeoutMilliseconds, "") { }

    public string Pattern => pattern;
    public RegexOptions Options => options;
    public int MatchTimeoutMilliseconds => matchTimeoutMilliseconds;
    public string CultureName => cultureName;
}

public partial class Regex
{
    protected internal RegexRunnerFactory factory;
    protected internal int capsize;
    protected internal string[] capslist;

    protected IDictionary Caps { get; set; }
    protected IDictionary CapNames { get; set; }
}

public abstract class RegexRunnerFactory
{
    protected internal abstract RegexRunner CreateInstance();
}

public abstract class RegexRunner
{
    protected internal int runtextpos;
    protected internal int runtextstart;
    protected internal int[] runstack;

    public static bool CharInClass(char ch, string charClass) => throw Refusal();

    protected internal virtual void Scan(ReadOnlySpan<char> text) => throw Refusal();
    protected void CheckTimeout() => throw Refusal();
    protected void Capture(int capnum, int start, int end) => throw Refusal();
    protected void TransferCapture(int capnum, int uncapnum, int start, int end) => throw Refusal();
    protected void Uncapture() => throw Refusal();
    protected int Crawlpos() => throw Refusal();
    protected bool IsMatched(int cap) => throw Refusal();
    protected int MatchIndex(int cap) => throw Refusal();
    protected int MatchLength(int cap) => throw Refusal();

    private static NotSupportedException Refusal() => new("A RegexRunner cannot be run: use its Regex.");
}
