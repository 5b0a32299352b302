// Timeouts as programs give them, and the deadlines that they come to.
using System.Runtime.CompilerServices;

namespace System.Threading;

public static class Timeout
{
    public const int Infinite = -1;
    public static readonly TimeSpan InfiniteTimeSpan = new(-TimeSpan.TicksPerMillisecond);
}

/// <summary>Checks timeouts. That of a wait fits an <c>int</c>, and that of a timer may be twice as long.</summary>
internal static class Milliseconds
{
    private const long LongestTimer = uint.MaxValue - 1;

    public static int ToWait(int timeout, [CallerArgumentExpression(nameof(timeout))] string name = null) =>
        timeout >= Timeout.Infinite ? timeout : (int)Checked(timeout, int.MaxValue, name);

    public static int ToWait(TimeSpan timeout, [CallerArgumentExpression(nameof(timeout))] string name = null) =>
        (int)Checked(timeout.Ticks / TimeSpan.TicksPerMillisecond, int.MaxValue, name);

    public static long ToTime(long delay, [CallerArgumentExpression(nameof(delay))] string name = null) =>
        delay is >= Timeout.Infinite and <= LongestTimer ? delay : Checked(delay, LongestTimer, name);

    public static long ToTime(TimeSpan delay, [CallerArgumentExpression(nameof(delay))] string name = null) =>
        ToTime(delay.Ticks / TimeSpan.TicksPerMillisecond, name);

    public static TimeSpan ToSpan(long milliseconds) => new(milliseconds * TimeSpan.TicksPerMillisecond);

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static long Checked(long milliseconds, long longest, string name)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(milliseconds, Timeout.Infinite, name);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(milliseconds, longest, name);
        return milliseconds;
    }
}

/// <summary>A time on the scheduler's clock.</summary>
internal readonly struct Deadline(long due)
{
    public const long NanosecondsPerMillisecond = 1_000_000;

    public static Deadline Never => new(long.MaxValue);

    public long Due => due;
    public bool IsNever => due == long.MaxValue;
    public bool HasPassed => !IsNever && (due == 0 || Scheduler.Now() >= due);

    public static Deadline After(long milliseconds) => milliseconds switch
    {
        Timeout.Infinite => Never,
        0 => default,
        _ => new(Scheduler.Now() + milliseconds * NanosecondsPerMillisecond),
    };
}
