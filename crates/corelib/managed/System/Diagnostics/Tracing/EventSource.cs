// A named source of events. Only listeners in the program can hear it; with none, writing an event costs one test.
using System.Collections.Generic;
using System.Reflection;
using System.Security.Cryptography;
using System.Text;

namespace System.Diagnostics.Tracing;

public partial class EventSource : IDisposable
{
    [ThreadStatic]
    private static Guid activityId;

    private readonly string[] traits;
    private readonly Dictionary<int, bool> eventOverrides = [];
    private EventHandler<EventCommandEventArgs> commandExecuted;
    private string name;

    // Replaced, never changed, so that writers need no lock.
    private Subscription[] subscriptions = [];

    protected EventSource() : this(EventSourceSettings.EtwManifestEventFormat) { }
    protected EventSource(EventSourceSettings settings) : this(settings, null) { }
    protected EventSource(EventSourceSettings settings, params string[] traits) : this(settings, traits, null) { }
    public EventSource(string eventSourceName) : this(eventSourceName, EventSourceSettings.Default) { }
    public EventSource(string eventSourceName, EventSourceSettings config) : this(eventSourceName, config, null) { }

    protected EventSource(bool throwOnEventWriteErrors)
        : this(throwOnEventWriteErrors ? EventSourceSettings.ThrowOnEventWriteErrors : EventSourceSettings.Default) { }

    public EventSource(string eventSourceName, EventSourceSettings config, params string[] traits)
        : this(config, traits, Throw.IfNull(eventSourceName)) { }

    private EventSource(EventSourceSettings settings, string[] traits, string name)
    {
        const EventSourceSettings Formats =
            EventSourceSettings.EtwManifestEventFormat | EventSourceSettings.EtwSelfDescribingEventFormat;
        if ((settings & Formats) == 0)
        {
            settings |= name == null
                ? EventSourceSettings.EtwManifestEventFormat
                : EventSourceSettings.EtwSelfDescribingEventFormat;
        }
        Settings = settings;
        this.traits = traits ?? [];
        this.name = name;
        EventListener.Announce(this);
    }

    public event EventHandler<EventCommandEventArgs> EventCommandExecuted
    {
        add
        {
            commandExecuted += value;
            foreach (Subscription earlier in subscriptions) value?.Invoke(this, earlier.Command);
        }
        remove => commandExecuted -= value;
    }

    public static Guid CurrentThreadActivityId => activityId;
    public string Name => name ??= GetName(GetType());
    public Guid Guid => DeclaredGuid(GetType()) ?? GuidOf(Name);
    public EventSourceSettings Settings { get; }
    public Exception ConstructionException => null;

    public static IEnumerable<EventSource> GetSources() => EventListener.Sources();

    public static Guid GetGuid(Type eventSourceType) =>
        DeclaredGuid(eventSourceType) ?? GuidOf(GetName(eventSourceType));

    public static string GetName(Type eventSourceType) =>
        Throw.IfNull(eventSourceType).GetCustomAttribute<EventSourceAttribute>()?.Name ?? eventSourceType.Name;

    public static string GenerateManifest(Type eventSourceType, string assemblyPathToIncludeInManifest) =>
        GenerateManifest(eventSourceType, assemblyPathToIncludeInManifest, EventManifestOptions.None);

    public static string GenerateManifest(
        Type eventSourceType, string assemblyPathToIncludeInManifest, EventManifestOptions flags) =>
        throw new PlatformNotSupportedException("Event Tracing for Windows is not available in the sandbox.");

    public static void SetCurrentThreadActivityId(Guid activityId) => EventSource.activityId = activityId;

    public static void SetCurrentThreadActivityId(Guid activityId, out Guid oldActivityThatWillContinue)
    {
        oldActivityThatWillContinue = CurrentThreadActivityId;
        SetCurrentThreadActivityId(activityId);
    }

    public static void SendCommand(
        EventSource eventSource, EventCommand command, IDictionary<string, string> commandArguments) =>
        Throw.IfNull(eventSource).Execute(new EventCommandEventArgs(eventSource, command, commandArguments));

    public bool IsEnabled() => subscriptions.Length != 0;
    public bool IsEnabled(EventLevel level, EventKeywords keywords, EventChannel channel) => IsEnabled(level, keywords);

    public bool IsEnabled(EventLevel level, EventKeywords keywords)
    {
        foreach (Subscription subscription in subscriptions)
        {
            if (subscription.Wants(level, keywords)) return true;
        }
        return false;
    }

    public string GetTrait(string key)
    {
        for (int i = 0; i + 1 < traits.Length; i += 2)
        {
            if (traits[i] == key) return traits[i + 1];
        }
        return null;
    }

    public override string ToString() => $"EventSource({Name}, {Guid})";
    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        subscriptions = [];
        EventListener.Forget(this);
    }

    protected virtual void OnEventCommand(EventCommandEventArgs command) { }

    internal void Subscribe(
        EventListener listener, EventLevel level, EventKeywords keywords, IDictionary<string, string> arguments)
    {
        var command = new EventCommandEventArgs(this, EventCommand.Enable, arguments);
        lock (EventListener.Gate) subscriptions = [.. Others(listener), new(listener, level, keywords, command)];
        Execute(command);
    }

    internal void Unsubscribe(EventListener listener)
    {
        lock (EventListener.Gate)
        {
            Subscription[] others = Others(listener);
            if (others.Length == subscriptions.Length) return;
            subscriptions = others;
        }
        Execute(new EventCommandEventArgs(this, EventCommand.Disable, null));
    }

    internal bool Override(int eventId, bool isEnabled)
    {
        lock (EventListener.Gate) eventOverrides[eventId] = isEnabled;
        return true;
    }

    private static Guid? DeclaredGuid(Type type) =>
        Guid.TryParse(Throw.IfNull(type).GetCustomAttribute<EventSourceAttribute>()?.Guid, out Guid guid) ? guid : null;

    // A name-based GUID, in the namespace that tracing tools use for the names of providers.
    private static Guid GuidOf(string name)
    {
        byte[] space = Convert.FromHexString("482C2DB2C39047C887F81A15BFC130FB");
        byte[] hash = SHA1.HashData([.. space, .. Encoding.BigEndianUnicode.GetBytes(name.ToUpperInvariant())]);
        hash[7] = (byte)((hash[7] & 0x0F) | 0x50);
        return new Guid(hash.AsSpan(0, 16));
    }

    private Subscription[] Others(EventListener listener) =>
        Array.FindAll(subscriptions, subscription => subscription.Listener != listener);

    // A source may be enabled before its own constructor has run, so .NET forgives what its handlers throw.
    private void Execute(EventCommandEventArgs command)
    {
        try
        {
            OnEventCommand(command);
            commandExecuted?.Invoke(this, command);
        }
        catch (Exception thrown)
        {
            Report($"ERROR: Exception in Command Processing for EventSource {Name}: {thrown.Message}");
        }
    }

    private sealed class Subscription(
        EventListener listener, EventLevel greatestLevel, EventKeywords anyKeyword, EventCommandEventArgs command)
    {
        public EventListener Listener => listener;
        public EventCommandEventArgs Command => command;

        public bool Wants(EventLevel level, EventKeywords keywords) =>
            (greatestLevel == EventLevel.LogAlways || level <= greatestLevel)
            && (keywords == EventKeywords.None || anyKeyword == EventKeywords.None || (keywords & anyKeyword) != 0);
    }
}

public class EventCommandEventArgs : EventArgs
{
    private readonly EventSource source;

    internal EventCommandEventArgs(EventSource source, EventCommand command, IDictionary<string, string> arguments)
    {
        this.source = source;
        Command = command;
        Arguments = arguments ?? new Dictionary<string, string>();
    }

    public EventCommand Command { get; }
    public IDictionary<string, string> Arguments { get; }

    public bool EnableEvent(int eventId) => source.Override(eventId, true);
    public bool DisableEvent(int eventId) => source.Override(eventId, false);
}
