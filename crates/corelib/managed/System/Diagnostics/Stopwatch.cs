// Measures elapsed time on the monotonic clock, in nanoseconds.
namespace System.Diagnostics;

public class Stopwatch
{
    public static readonly long Frequency = 1_000_000_000;
    public static readonly bool IsHighResolution = true;

    private long accumulated, startedAt;

    public static long GetTimestamp() => Threading.Scheduler.Now();

    public static TimeSpan GetElapsedTime(long startingTimestamp) => GetElapsedTime(startingTimestamp, GetTimestamp());

    public static TimeSpan GetElapsedTime(long startingTimestamp, long endingTimestamp) =>
        new((endingTimestamp - startingTimestamp) / TimeSpan.NanosecondsPerTick);

    public static Stopwatch StartNew()
    {
        var stopwatch = new Stopwatch();
        stopwatch.Start();
        return stopwatch;
    }

    public bool IsRunning { get; private set; }
    public long ElapsedTicks => accumulated + (IsRunning ? GetTimestamp() - startedAt : 0);
    public TimeSpan Elapsed => GetElapsedTime(0, ElapsedTicks);
    public long ElapsedMilliseconds => Elapsed.Ticks / TimeSpan.TicksPerMillisecond;

    public void Start()
    {
        if (!IsRunning) (startedAt, IsRunning) = (GetTimestamp(), true);
    }

    public void Stop() => (accumulated, IsRunning) = (ElapsedTicks, false);
    public void Reset() => (accumulated, IsRunning) = (0, false);
    public void Restart() => (accumulated, startedAt, IsRunning) = (0, GetTimestamp(), true);
    public override string ToString() => Elapsed.ToString();
}
