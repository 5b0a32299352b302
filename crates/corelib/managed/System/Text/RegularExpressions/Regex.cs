// Regular expressions: a pattern with its options, and matching with it.
using System.Runtime.Serialization;
using System.Threading;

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

public partial class Regex : ISerializable
{
    private const long InfiniteTicks = -TimeSpan.TicksPerMillisecond;
    private const long LongestTimeoutTicks = (int.MaxValue - 1) * TimeSpan.TicksPerMillisecond;

    public static readonly TimeSpan InfiniteMatchTimeout = new(InfiniteTicks);

    protected internal string pattern;
    protected internal RegexOptions roptions;
    protected internal TimeSpan internalMatchTimeout;

    private Program program;

    // Null while some thread is searching with it.
    private Matcher spareMatcher;

    protected Regex() => internalMatchTimeout = new(InfiniteTicks);
    public Regex(string pattern) : this(pattern, RegexOptions.None) { }
    public Regex(string pattern, RegexOptions options) : this(pattern, options, DefaultTimeout) { }

    public Regex(string pattern, RegexOptions options, TimeSpan matchTimeout)
    {
        this.pattern = Throw.IfNull(pattern);
        ValidateOptions(options);
        ValidateMatchTimeout(matchTimeout);
        roptions = options;
        internalMatchTimeout = matchTimeout;
        program = Compiler.Compile(pattern, options);
    }

    // .NET no longer serializes a Regex either.
    protected Regex(SerializationInfo info, StreamingContext context) => throw new PlatformNotSupportedException();
    void ISerializable.GetObjectData(SerializationInfo info, StreamingContext context) =>
        throw new PlatformNotSupportedException();

    public RegexOptions Options => roptions;
    public TimeSpan MatchTimeout => internalMatchTimeout;
    public bool RightToLeft => (roptions & RegexOptions.RightToLeft) != 0;

    private static TimeSpan DefaultTimeout
    {
        get
        {
            // Zero is not a valid timeout, so it stands for "not read yet".
            if (field.Ticks == 0)
                field = AppContext.GetData("REGEX_DEFAULT_MATCH_TIMEOUT") as TimeSpan? ?? new(InfiniteTicks);
            return field;
        }
    }

    // A generated class sets its fields after this class's constructor has run. It ignores the current culture.
    private Program Program => program ??= Compiler.Compile(pattern, roptions | RegexOptions.CultureInvariant);
    internal GroupTable Groups => Program.Groups;

    protected internal static void ValidateMatchTimeout(TimeSpan matchTimeout)
    {
        if (matchTimeout.Ticks is not (InfiniteTicks or (> 0 and <= LongestTimeoutTicks)))
            Throw.ArgumentOutOfRange(nameof(matchTimeout));
    }

    private static void ValidateOptions(RegexOptions options)
    {
        const RegexOptions ForEcmaScript = RegexOptions.ECMAScript | RegexOptions.IgnoreCase | RegexOptions.Multiline
            | RegexOptions.Compiled | RegexOptions.CultureInvariant;
        bool isUnknown = (uint)options >= 2 * (uint)RegexOptions.NonBacktracking;
        bool conflicts = (options & RegexOptions.ECMAScript) != 0 && (options & ~ForEcmaScript) != 0
            || (options & RegexOptions.NonBacktracking) != 0 && (options & RegexOptions.RightToLeft) != 0;
        if (isUnknown || conflicts) Throw.ArgumentOutOfRange(nameof(options));
    }

    public override string ToString() => pattern;
    public string[] GetGroupNames() => [.. Groups.Names];
    public int[] GetGroupNumbers() => [.. Groups.Numbers];
    public string GroupNameFromNumber(int i) => Groups.SlotOf(i) is var slot and >= 0 ? Groups.Names[slot] : "";

    public int GroupNumberFromName(string name) =>
        Groups.SlotOf(Throw.IfNull(name)) is var slot and >= 0 ? Groups.Numbers[slot] : -1;

    public Match Match(string input) => Match(input, StartOf(Throw.IfNull(input)));

    public Match Match(string input, int startat) =>
        Find(input, 0, Throw.IfNull(input).Length, CheckStart(input, startat), isAfterEmpty: false);

    public Match Match(string input, int beginning, int length)
    {
        int end = CheckStart(Throw.IfNull(input), beginning) + length;
        if ((uint)length > (uint)(input.Length - beginning))
            Throw.ArgumentOutOfRange(nameof(length), "Length cannot be less than 0 or exceed input length.");
        return Find(input, beginning, end, RightToLeft ? end : beginning, isAfterEmpty: false);
    }

    public MatchCollection Matches(string input) => Matches(input, StartOf(Throw.IfNull(input)));

    public MatchCollection Matches(string input, int startat) =>
        new(this, input, CheckStart(Throw.IfNull(input), startat));

    public bool IsMatch(string input) => IsMatch(Throw.IfNull(input).AsSpan());
    public bool IsMatch(string input, int startat) => IsMatch(Throw.IfNull(input).AsSpan(), CheckStart(input, startat));
    public bool IsMatch(ReadOnlySpan<char> input) => IsMatch(input, StartOf(input));

    public bool IsMatch(ReadOnlySpan<char> input, int startat) =>
        TryFind(input, CheckStart(input, startat), false, out _, out _);

    public int Count(string input) => Count(Throw.IfNull(input).AsSpan());
    public int Count(ReadOnlySpan<char> input) => Count(input, StartOf(input));

    public int Count(ReadOnlySpan<char> input, int startat)
    {
        Matcher matcher = RentMatcher();
        int count = 0;
        bool found = matcher.Find(input, CheckStart(input, startat), isAfterEmpty: false);
        for (; found; found = matcher.FindNext(input)) count++;
        ReturnMatcher(matcher);
        return count;
    }

    /// Searches `text[begin..end]`, which is all that exists as far as the pattern can tell.
    internal Match Find(string text, int begin, int end, int origin, bool isAfterEmpty)
    {
        Matcher matcher = RentMatcher();
        bool found = matcher.Find(text.AsSpan(begin, end - begin), origin - begin, isAfterEmpty);
        Match match = found ? matcher.ToMatch(text, begin, end) : RegularExpressions.Match.Empty;
        ReturnMatcher(matcher);
        return match;
    }

    private bool TryFind(ReadOnlySpan<char> text, int origin, bool isAfterEmpty, out int index, out int end)
    {
        Matcher matcher = RentMatcher();
        bool found = matcher.Find(text, origin, isAfterEmpty);
        index = matcher.Index;
        end = matcher.End;
        ReturnMatcher(matcher);
        return found;
    }

    private Matcher RentMatcher() => Interlocked.Exchange(ref spareMatcher, null) ?? new Matcher(this, Program);

    private void ReturnMatcher(Matcher matcher)
    {
        if (matcher.IsWorthKeeping) spareMatcher = matcher;
    }

    private int StartOf(ReadOnlySpan<char> input) => RightToLeft ? input.Length : 0;

    private static int CheckStart(ReadOnlySpan<char> input, int startat)
    {
        if ((uint)startat > (uint)input.Length)
            Throw.ArgumentOutOfRange(
                nameof(startat), "Start index cannot be less than 0 or greater than input length.");
        return startat;
    }
}
