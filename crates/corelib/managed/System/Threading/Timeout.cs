// Timeouts as programs give them, and the deadlines that they come to.
using System.Runtime.CompilerServices;

namespace System.Threading;

public static class Timeout
{
    public const int Infinite = -1;
    public static readonly TimeSpan InfiniteTimeSpan = new(-TimeSpan.TicksPerMillisecond);
}

/// <summary>.NET words its refusal of a timeout in many ways.</summary>
internal enum Wording { Comparison, Plain, Timer, Join, Barrier, Semaphore, LongSemaphore, SpinLock, Blocking }

/// <summary>Checks timeouts. That of a wait fits an <c>int</c>, and that of a timer may be twice as long.</summary>
internal static class Milliseconds
{
    private const long LongestTimer = uint.MaxValue - 1;

    public static int ToWait(
        int timeout, Wording wording = default, [CallerArgumentExpression(nameof(timeout))] string name = null) =>
        timeout >= Timeout.Infinite ? timeout : RefuseWait(timeout, wording, name);

    public static int ToWait(
        TimeSpan timeout, Wording wording = default, [CallerArgumentExpression(nameof(timeout))] string name = null) =>
        (int)Checked(timeout, int.MaxValue, wording, name);

    public static long ToTime(long delay, [CallerArgumentExpression(nameof(delay))] string name = null)
    {
        if (delay is < Timeout.Infinite or > LongestTimer)
            Compare(delay, LongestTimer, name);
        return delay;
    }

    public static long ToTime(
        TimeSpan delay, Wording wording = default, [CallerArgumentExpression(nameof(delay))] string name = null) =>
        Checked(delay, LongestTimer, wording, name);

    public static TimeSpan ToSpan(long milliseconds) => new(milliseconds * TimeSpan.TicksPerMillisecond);

    private static long Checked(TimeSpan timeout, long longest, Wording wording, string name)
    {
        long milliseconds = timeout.Ticks / TimeSpan.TicksPerMillisecond;
        if (milliseconds >= Timeout.Infinite && milliseconds <= longest)
            return milliseconds;
        if (wording == Wording.Comparison)
            Compare(milliseconds, longest, name);
        throw Refusal(timeout, wording, name);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static int RefuseWait(int timeout, Wording wording, string name)
    {
        if (wording == Wording.Comparison)
            Compare(timeout, int.MaxValue, name);
        throw Refusal(timeout, wording, name);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void Compare(long milliseconds, long longest, string name)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(milliseconds, Timeout.Infinite, name);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(milliseconds, longest, name);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static ArgumentOutOfRangeException Refusal(object given, Wording wording, string name)
    {
        const string Range = "a value between -1 and Int32.MaxValue, inclusive.";
        const string Translation =
            "The value needs to translate in milliseconds to -1 (signifying an infinite timeout)";
        return wording switch
        {
            Wording.Timer => new(name,
                $"{Translation}, 0, or a positive integer less than or equal to the maximum allowed timer duration."),
            Wording.Join => new(
                name, "Number must be either non-negative and less than or equal to Int32.MaxValue or -1."),
            Wording.Barrier => new(name, given, $"The specified timeout must represent {Range}"),
            Wording.Blocking => new(name, given,
                $"The specified timeout must represent a value between -1 and {int.MaxValue}, inclusive."),
            Wording.Semaphore => new(name, given, $"The timeout must represent {Range}"),
            Wording.LongSemaphore => new(name, given, $"{Translation}, or be non-negative."),
            Wording.SpinLock => new(name, given, $"The timeout must be {Range}"),
            _ => new(name),
        };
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
