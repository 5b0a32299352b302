// Figures that an event source reports at the interval for which a listener asks.
using System.Collections.Generic;
using System.Globalization;
using System.Threading;

namespace System.Diagnostics.Tracing;

public abstract class DiagnosticCounter : IDisposable
{
    private readonly List<string> metadata = [];
    private Timer timer;

    private protected DiagnosticCounter(string name, EventSource eventSource)
    {
        Name = Throw.IfNull(name);
        EventSource = Throw.IfNull(eventSource);
        eventSource.EventCommandExecuted += OnCommand;
    }

    public string Name { get; }
    public EventSource EventSource { get; }
    public string DisplayName { get; set => field = Throw.IfNull(value); } = "";
    public string DisplayUnits { get; set => field = Throw.IfNull(value); } = "";

    public void AddMetadata(string key, string value)
    {
        lock (metadata) metadata.Add(key + ":" + value);
    }

    public void Dispose()
    {
        EventSource.EventCommandExecuted -= OnCommand;
        timer?.Dispose();
    }

    // The figures since the last report.
    private protected abstract Dictionary<string, object> TakeFigures();

    private protected static Dictionary<string, object> Mean(
        int count, double sum, double squares, double min, double max)
    {
        double mean = count == 0 ? 0 : sum / count;
        return new()
        {
            ["Mean"] = mean,
            ["StandardDeviation"] = count == 0 ? 0 : Math.Sqrt(squares / count - mean * mean),
            ["Count"] = count,
            ["Min"] = min,
            ["Max"] = max,
            ["CounterType"] = "Mean",
        };
    }

    private protected static Dictionary<string, object> Sum(double increment, TimeSpan scale) => new()
    {
        ["DisplayRateTimeScale"] = scale == TimeSpan.Zero ? "" : scale.ToString("c"),
        ["Increment"] = increment,
        ["CounterType"] = "Sum",
    };

    private void OnCommand(object sender, EventCommandEventArgs command)
    {
        if (!EventSource.IsEnabled()) timer?.Dispose();
        if (!command.Arguments.TryGetValue("EventCounterIntervalSec", out string text)) return;
        if (!float.TryParse(text, CultureInfo.InvariantCulture, out float seconds) || seconds <= 0) return;
        timer?.Dispose();
        TimeSpan interval = TimeSpan.FromSeconds(seconds);
        timer = new Timer(_ => Report(seconds), null, interval, interval);
    }

    private void Report(float seconds)
    {
        Dictionary<string, object> figures = TakeFigures();
        figures["Name"] = Name;
        figures["DisplayName"] = DisplayName;
        figures["DisplayUnits"] = DisplayUnits;
        figures["IntervalSec"] = seconds;
        figures["Series"] = $"Interval={(int)(seconds * 1000)}";
        lock (metadata) figures["Metadata"] = string.Join(",", metadata);
        EventSource.WriteDescribed("EventCounters", new() { Level = EventLevel.LogAlways }, ["Payload"], [figures]);
    }
}

public class EventCounter(string name, EventSource eventSource) : DiagnosticCounter(name, eventSource)
{
    private int count;
    private double sum;
    private double squares;
    private double min = double.PositiveInfinity;
    private double max = double.NegativeInfinity;

    public void WriteMetric(float value) => WriteMetric((double)value);

    public void WriteMetric(double value)
    {
        using var section = Atomic.Enter();
        count++;
        sum += value;
        squares += value * value;
        min = Math.Min(min, value);
        max = Math.Max(max, value);
    }

    public override string ToString() =>
        $"EventCounter '{Name}' Count {count}" + (count == 0 ? "" : $" Mean {sum / count:n3}");

    private protected override Dictionary<string, object> TakeFigures()
    {
        using var section = Atomic.Enter();
        Dictionary<string, object> figures = Mean(count, sum, squares, min, max);
        count = 0;
        sum = 0;
        squares = 0;
        min = double.PositiveInfinity;
        max = double.NegativeInfinity;
        return figures;
    }
}

public class PollingCounter(string name, EventSource eventSource, Func<double> metricProvider)
    : DiagnosticCounter(name, eventSource)
{
    private readonly Func<double> provider = Throw.IfNull(metricProvider);
    private double last;

    public override string ToString() => $"PollingCounter '{Name}' Count 1 Mean {last:n3}";

    private protected override Dictionary<string, object> TakeFigures()
    {
        last = provider();
        return Mean(1, last, last * last, last, last);
    }
}

public class IncrementingEventCounter(string name, EventSource eventSource) : DiagnosticCounter(name, eventSource)
{
    private double total;
    private double reported;

    public TimeSpan DisplayRateTimeScale { get; set; }

    public void Increment(double increment = 1)
    {
        using (Atomic.Enter()) total += increment;
    }

    public override string ToString() => $"IncrementingEventCounter '{Name}' Increment {total}";

    private protected override Dictionary<string, object> TakeFigures()
    {
        double now = total;
        return Sum(now - Interlocked.Exchange(ref reported, now), DisplayRateTimeScale);
    }
}

public class IncrementingPollingCounter(string name, EventSource eventSource, Func<double> totalValueProvider)
    : DiagnosticCounter(name, eventSource)
{
    private readonly Func<double> provider = Throw.IfNull(totalValueProvider);
    private double reported;

    public TimeSpan DisplayRateTimeScale { get; set; }

    public override string ToString() => $"IncrementingPollingCounter '{Name}' Increment {reported}";

    private protected override Dictionary<string, object> TakeFigures()
    {
        double now = provider();
        return Sum(now - Interlocked.Exchange(ref reported, now), DisplayRateTimeScale);
    }
}
