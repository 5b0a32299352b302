// Delays, timeouts and periodic timers follow a clock that a test moves by hand, and let go of its timers.
using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

var clock = new FakeClock();
Task delay = Task.Delay(TimeSpan.FromMinutes(5), clock);
Task limited = new TaskCompletionSource().Task.WaitAsync(TimeSpan.FromMinutes(7), clock);
using var source = new CancellationTokenSource(TimeSpan.FromMinutes(10), clock);
using var periodic = new PeriodicTimer(TimeSpan.FromMinutes(4), clock);
ValueTask<bool> tick = periodic.WaitForNextTickAsync();
for (int step = 0; step < 4; step++)
{
    clock.Advance(TimeSpan.FromMinutes(3));
    Console.WriteLine($"{clock.GetLocalNow():o} {delay.Status} {limited.Status}");
    Console.WriteLine($"  {source.IsCancellationRequested} {tick.IsCompleted}, {clock.Timers.Count} timers");
}

class FakeClock : TimeProvider
{
    private DateTimeOffset now = new(2024, 7, 1, 12, 0, 0, TimeSpan.Zero);

    public List<FakeTimer> Timers { get; } = [];
    public override TimeZoneInfo LocalTimeZone => TimeZoneInfo.FindSystemTimeZoneById("Europe/Berlin");

    public override DateTimeOffset GetUtcNow() => now;

    public override ITimer CreateTimer(TimerCallback callback, object state, TimeSpan dueTime, TimeSpan period)
    {
        var timer = new FakeTimer(this, () => callback(state));
        timer.Change(dueTime, period);
        Timers.Add(timer);
        return timer;
    }

    public void Advance(TimeSpan length)
    {
        now += length;
        Array.ForEach(Timers.ToArray(), timer => timer.RingIfDue());
    }
}

class FakeTimer(FakeClock clock, Action ring) : ITimer
{
    private DateTimeOffset due;
    private TimeSpan interval;

    public bool Change(TimeSpan dueTime, TimeSpan period)
    {
        due = dueTime < TimeSpan.Zero ? DateTimeOffset.MaxValue : clock.GetUtcNow() + dueTime;
        interval = period;
        return true;
    }

    public void RingIfDue()
    {
        if (due <= clock.GetUtcNow())
        {
            Change(interval, interval);
            ring();
        }
    }

    public void Dispose() => clock.Timers.Remove(this);

    public ValueTask DisposeAsync()
    {
        Dispose();
        return default;
    }
}
