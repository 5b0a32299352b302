// A timer whose ticks are awaited.
using System.Threading.Tasks;

namespace System.Threading;

public sealed class PeriodicTimer : IDisposable
{
    // All that the underlying timer refers to, so that this one can be collected while no one waits for it.
    private readonly Ticks ticks = new();
    private readonly ITimer timer;
    private TimeSpan period;

    public PeriodicTimer(TimeSpan period) : this(period, TimeProvider.System) { }

    public PeriodicTimer(TimeSpan period, TimeProvider timeProvider)
    {
        this.period = Checked(period, nameof(period));
        timer = Throw.IfNull(timeProvider).CreateTimer(static ticks => ((Ticks)ticks).Tick(), ticks, period, period);
    }

    ~PeriodicTimer() => timer?.Dispose();

    public TimeSpan Period
    {
        get => period;
        set
        {
            period = Checked(value, nameof(value));
            ObjectDisposedException.ThrowIf(!timer.Change(value, value), this);
        }
    }

    public ValueTask<bool> WaitForNextTickAsync(CancellationToken cancellationToken = default)
    {
        using var section = Atomic.Enter();
        if (ticks.Waiters.Count > 0)
            throw new InvalidOperationException();
        if (cancellationToken.IsCancellationRequested)
            return ValueTask.FromCanceled<bool>(cancellationToken);
        if (!ticks.HasTicked && !ticks.HaveEnded)
            return new(new TickWaiter(this).Enter(ticks.Waiters, Timeout.Infinite, cancellationToken));
        ticks.HasTicked = false;
        return new(!ticks.HaveEnded);
    }

    public void Dispose()
    {
        GC.SuppressFinalize(this);
        ticks.HaveEnded = true;
        timer.Dispose();
        ticks.Tick();
    }

    private static TimeSpan Checked(TimeSpan period, string name)
    {
        if (Milliseconds.ToTime(period, Wording.Plain, name) == 0)
            Throw.ArgumentOutOfRange(name);
        return period;
    }

    private sealed class TickWaiter(PeriodicTimer owner) : AsyncWaiter<bool>(true, allowsInlining: true)
    {
        /// <summary>Is kept alive for as long as the wait lasts.</summary>
        public PeriodicTimer Owner => owner;
    }

    private sealed class Ticks
    {
        public readonly WaitQueue Waiters = new(null);
        public bool HasTicked;
        public bool HaveEnded;

        public void Tick()
        {
            Waiter waiter;
            using (Atomic.Enter())
            {
                waiter = Waiters.TakeFirst();
                HasTicked = waiter == null;
            }
            ((TickWaiter)waiter)?.Succeed(!HaveEnded);
        }
    }
}
