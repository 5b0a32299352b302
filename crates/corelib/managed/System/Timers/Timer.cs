// A timer with an event.
using System.ComponentModel;
using System.Threading;

namespace System.Timers;

public sealed class ElapsedEventArgs(DateTime signalTime) : EventArgs
{
    public DateTime SignalTime => signalTime;
}

public delegate void ElapsedEventHandler(object sender, ElapsedEventArgs e);

public class Timer : Component, ISupportInitialize
{
    private double interval = 100;
    private Threading.Timer timer;
    private bool isInitializing;
    private bool isEnabledAfterInitializing;
    private bool isDisposed;

    public Timer() { }
    public Timer(TimeSpan interval) : this(interval.TotalMilliseconds) { }

    public Timer(double interval)
    {
        if (interval is not (> 0 and <= int.MaxValue))
            Throw.Argument($"Invalid value '{interval}' for parameter 'interval'.");
        this.interval = Math.Ceiling(interval);
    }

    public event ElapsedEventHandler Elapsed;

    public ISynchronizeInvoke SynchronizingObject { get; set; }

    public bool AutoReset
    {
        get;
        set
        {
            if (field == value)
                return;
            field = value;
            Restart();
        }
    } = true;

    public double Interval
    {
        get => interval;
        set
        {
            if (value <= 0)
                Throw.Argument($"'{value}' is not a valid value for 'Interval'. 'Interval' must be greater than 0.");
            interval = value;
            Restart();
        }
    }

    public bool Enabled
    {
        get;
        set
        {
            using var section = Atomic.Enter();
            if (isInitializing)
                isEnabledAfterInitializing = value;
            if (isInitializing || field == value)
                return;
            ObjectDisposedException.ThrowIf(value && isDisposed, this);
            field = value;
            timer?.Dispose();
            timer = value ? new Threading.Timer(Ring) : null;
            Restart();
        }
    }

    public void Start() => Enabled = true;
    public void Stop() => Enabled = false;

    public void BeginInit()
    {
        Close();
        isInitializing = true;
    }

    public void EndInit()
    {
        isInitializing = false;
        Enabled = isEnabledAfterInitializing;
    }

    public void Close()
    {
        isInitializing = false;
        isEnabledAfterInitializing = false;
        Stop();
    }

    protected override void Dispose(bool disposing)
    {
        Close();
        isDisposed = true;
        base.Dispose(disposing);
    }

    private void Restart()
    {
        int milliseconds = (int)Math.Ceiling(interval);
        timer?.Change(milliseconds, AutoReset ? milliseconds : Timeout.Infinite);
    }

    private void Ring(object source)
    {
        if (source != timer)
            return;
        if (!AutoReset)
            Stop();
        try
        {
            var arguments = new ElapsedEventArgs(DateTime.Now);
            if (Elapsed is not { } handlers)
                return;
            if (SynchronizingObject is { InvokeRequired: true } owner)
                owner.BeginInvoke(handlers, [this, arguments]);
            else
                handlers(this, arguments);
        }
        catch (Exception)
        {
            // .NET's timer drops a handler's exceptions too.
        }
    }
}
