// Hears the program's event sources, and keeps the lists of both sources and listeners.
using System.Collections.Generic;
using System.Collections.ObjectModel;

namespace System.Diagnostics.Tracing;

public abstract class EventListener : IDisposable
{
    internal static readonly object Gate = new();
    private static readonly List<WeakReference<EventSource>> sources = [];
    private static readonly List<EventListener> listeners = [];
    private static int sweepAt = 16;

    private EventHandler<EventSourceCreatedEventArgs> sourceCreated;

    // As on .NET, a listener is told of the sources that exist before its own constructor has run.
    protected EventListener()
    {
        lock (Gate) listeners.Add(this);
        foreach (EventSource source in Sources()) OnEventSourceCreated(source);
    }

    public event EventHandler<EventWrittenEventArgs> EventWritten;

    public event EventHandler<EventSourceCreatedEventArgs> EventSourceCreated
    {
        add
        {
            foreach (EventSource source in Sources()) value?.Invoke(this, new() { EventSource = source });
            sourceCreated += value;
        }
        remove => sourceCreated -= value;
    }

    public void EnableEvents(EventSource eventSource, EventLevel level) =>
        EnableEvents(eventSource, level, EventKeywords.None);

    public void EnableEvents(EventSource eventSource, EventLevel level, EventKeywords matchAnyKeyword) =>
        EnableEvents(eventSource, level, matchAnyKeyword, null);

    public void EnableEvents(
        EventSource eventSource, EventLevel level, EventKeywords matchAnyKeyword,
        IDictionary<string, string> arguments) =>
        Throw.IfNull(eventSource).Subscribe(this, level, matchAnyKeyword, arguments);

    public void DisableEvents(EventSource eventSource) => Throw.IfNull(eventSource).Unsubscribe(this);

    public virtual void Dispose()
    {
        lock (Gate) listeners.Remove(this);
        foreach (EventSource source in Sources()) source.Unsubscribe(this);
    }

    protected static int EventSourceIndex(EventSource eventSource) => Sources().IndexOf(eventSource);

    protected internal virtual void OnEventSourceCreated(EventSource eventSource) =>
        sourceCreated?.Invoke(this, new() { EventSource = eventSource });

    protected internal virtual void OnEventWritten(EventWrittenEventArgs eventData) =>
        EventWritten?.Invoke(this, eventData);

    internal static List<EventSource> Sources()
    {
        var alive = new List<EventSource>();
        lock (Gate)
        {
            foreach (WeakReference<EventSource> reference in sources)
            {
                if (reference.TryGetTarget(out EventSource source)) alive.Add(source);
            }
        }
        return alive;
    }

    internal static void Announce(EventSource source)
    {
        EventListener[] audience;
        lock (Gate)
        {
            if (sources.Count >= sweepAt) Forget(null);
            sources.Add(new(source));
            audience = [.. listeners];
        }
        foreach (EventListener listener in audience) listener.OnEventSourceCreated(source);
    }

    // It also forgets those that have been collected.
    internal static void Forget(EventSource disposed)
    {
        lock (Gate)
        {
            sources.RemoveAll(reference => !reference.TryGetTarget(out EventSource source) || source == disposed);
            sweepAt = 2 * sources.Count + 16;
        }
    }
}

public class EventSourceCreatedEventArgs : EventArgs
{
    public EventSource EventSource { get; internal set; }
}

public class EventWrittenEventArgs : EventArgs
{
    private readonly EventAttribute attribute;

    internal EventWrittenEventArgs(
        EventSource source, string name, EventAttribute attribute, string[] payloadNames, object[] payload)
    {
        this.attribute = attribute;
        EventSource = source;
        EventName = name;
        PayloadNames = new(payloadNames);
        Payload = new(payload ?? []);
    }

    public EventSource EventSource { get; }
    public string EventName { get; }
    public ReadOnlyCollection<string> PayloadNames { get; }
    public ReadOnlyCollection<object> Payload { get; }
    public Guid ActivityId { get; internal init; } = EventSource.CurrentThreadActivityId;
    public Guid RelatedActivityId { get; internal init; }
    public DateTime TimeStamp { get; } = DateTime.UtcNow;
    public long OSThreadId { get; } = Environment.CurrentManagedThreadId;
    public int EventId => attribute.EventId;
    public EventChannel Channel => attribute.Channel;
    public EventKeywords Keywords => attribute.Keywords;
    public EventLevel Level => attribute.Level;
    public string Message => attribute.Message;
    public EventOpcode Opcode => attribute.Opcode;
    public EventTags Tags => attribute.Tags;
    public EventTask Task => attribute.Task;
    public byte Version => attribute.Version;
}
