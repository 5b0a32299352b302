// A timer with an event.
using System.Threading;

namespace System.Timers;

public sealed class ElapsedEventArgs(DateTime signalTime) : EventArgs
{
    public DateTime SignalTime => signalTime;
}

public delegate void ElapsedEventHandler(object sender, ElapsedEventArgs e);

public class Timer(double interval) : ComponentModel.Component
{
    private Scheduler.Alarm alarm;

    public Timer() : this(100) { }
    public Timer(TimeSpan interval) : this(interval.TotalMilliseconds) { }

    public event ElapsedEventHandler Elapsed;
    public bool AutoReset { get; set; } = true;
    public double Interval { get; set; } = interval;

    public bool Enabled
    {
        get => alarm != null;
        set
        {
            if (!value) alarm?.Cancel();
            alarm = value ? alarm ?? Scheduler.After(Math.Max(1, (long)Math.Ceiling(Interval)), Ring) : null;
        }
    }

    public void Start() => Enabled = true;
    public void Stop() => Enabled = false;
    public void Close() => Stop();
    protected override void Dispose(bool disposing) => Stop();

    private void Ring()
    {
        alarm = null;
        Enabled = AutoReset;
        try
        {
            Elapsed?.Invoke(this, new(DateTime.Now));
        }
        catch (Exception)
        {
            // .NET's timer drops a handler's exceptions too.
        }
    }
}
