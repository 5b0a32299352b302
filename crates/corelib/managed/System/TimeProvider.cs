// A source of time that tests can replace.
using System.Diagnostics;
using System.Threading;

namespace System;

public abstract class TimeProvider
{
    public static TimeProvider System => field ??= new SystemClock();
    public virtual TimeZoneInfo LocalTimeZone => TimeZoneInfo.Local;
    public virtual long TimestampFrequency => Stopwatch.Frequency;

    public virtual DateTimeOffset GetUtcNow() => DateTimeOffset.UtcNow;
    public DateTimeOffset GetLocalNow() => TimeZoneInfo.ConvertTime(GetUtcNow(), LocalTimeZone);
    public virtual long GetTimestamp() => Stopwatch.GetTimestamp();
    public TimeSpan GetElapsedTime(long startingTimestamp) => GetElapsedTime(startingTimestamp, GetTimestamp());

    public TimeSpan GetElapsedTime(long startingTimestamp, long endingTimestamp) =>
        new((long)((endingTimestamp - startingTimestamp) * ((double)TimeSpan.TicksPerSecond / TimestampFrequency)));

    public virtual ITimer CreateTimer(TimerCallback callback, object state, TimeSpan dueTime, TimeSpan period)
    {
        var timer = new Timer(callback, state);
        timer.Change(dueTime, period);
        return timer;
    }

    private sealed class SystemClock : TimeProvider;
}
