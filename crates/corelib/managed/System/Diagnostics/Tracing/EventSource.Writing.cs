// The ways of writing an event. A declared one has an id, and its method names the payload; others describe themselves.
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace System.Diagnostics.Tracing;

public unsafe partial class EventSource
{
    private Dictionary<int, DeclaredEvent> declaredEvents;

    public void Write(string eventName) => Write(eventName, default(EventSourceOptions));
    public void Write(string eventName, EventSourceOptions options) => Write<object>(eventName, options, null);
    public void Write<T>(string eventName, T data) => Write(eventName, default, data);

    public void Write<T>(string eventName, EventSourceOptions options, T data) =>
        Write(eventName, ref options, ref data);

    public void Write<T>(string eventName, ref EventSourceOptions options, ref T data)
    {
        if (IsEnabled()) WriteDescribed(eventName, options, CurrentThreadActivityId, default, data);
    }

    public void Write<T>(
        string eventName, ref EventSourceOptions options, ref Guid activityId, ref Guid relatedActivityId, ref T data)
    {
        if (IsEnabled()) WriteDescribed(eventName, options, activityId, relatedActivityId, data);
    }

    protected void WriteEvent(int eventId)
    {
        if (IsEnabled()) WriteDeclared(eventId, default, []);
    }

    protected void WriteEvent(int eventId, byte[] arg1)
    {
        if (IsEnabled()) WriteDeclared(eventId, default, [arg1 ?? []]);
    }

    protected void WriteEvent(int eventId, int arg1)
    {
        if (IsEnabled()) WriteDeclared(eventId, default, [arg1]);
    }

    protected void WriteEvent(int eventId, int arg1, int arg2)
    {
        if (IsEnabled()) WriteDeclared(eventId, default, [arg1, arg2]);
    }

    protected void WriteEvent(int eventId, int arg1, int arg2, int arg3)
    {
        if (IsEnabled()) WriteDeclared(eventId, default, [arg1, arg2, arg3]);
    }

    protected void WriteEvent(int eventId, int arg1, string arg2)
    {
        if (IsEnabled()) WriteDeclared(eventId, default, [arg1, arg2 ?? ""]);
    }

    protected void WriteEvent(int eventId, long arg1)
    {
        if (IsEnabled()) WriteDeclared(eventId, default, [arg1]);
    }

    protected void WriteEvent(int eventId, long arg1, byte[] arg2)
    {
        if (IsEnabled()) WriteDeclared(eventId, default, [arg1, arg2 ?? []]);
    }

    protected void WriteEvent(int eventId, long arg1, long arg2)
    {
        if (IsEnabled()) WriteDeclared(eventId, default, [arg1, arg2]);
    }

    protected void WriteEvent(int eventId, long arg1, long arg2, long arg3)
    {
        if (IsEnabled()) WriteDeclared(eventId, default, [arg1, arg2, arg3]);
    }

    protected void WriteEvent(int eventId, long arg1, string arg2)
    {
        if (IsEnabled()) WriteDeclared(eventId, default, [arg1, arg2 ?? ""]);
    }

    protected void WriteEvent(int eventId, string arg1)
    {
        if (IsEnabled()) WriteDeclared(eventId, default, [arg1 ?? ""]);
    }

    protected void WriteEvent(int eventId, string arg1, int arg2)
    {
        if (IsEnabled()) WriteDeclared(eventId, default, [arg1 ?? "", arg2]);
    }

    protected void WriteEvent(int eventId, string arg1, int arg2, int arg3)
    {
        if (IsEnabled()) WriteDeclared(eventId, default, [arg1 ?? "", arg2, arg3]);
    }

    protected void WriteEvent(int eventId, string arg1, long arg2)
    {
        if (IsEnabled()) WriteDeclared(eventId, default, [arg1 ?? "", arg2]);
    }

    protected void WriteEvent(int eventId, string arg1, string arg2)
    {
        if (IsEnabled()) WriteDeclared(eventId, default, [arg1 ?? "", arg2 ?? ""]);
    }

    protected void WriteEvent(int eventId, string arg1, string arg2, string arg3)
    {
        if (IsEnabled()) WriteDeclared(eventId, default, [arg1 ?? "", arg2 ?? "", arg3 ?? ""]);
    }

    protected void WriteEvent(int eventId, params object[] args) => WriteDeclared(eventId, default, args);

    protected void WriteEvent(int eventId, params EventSourcePrimitive[] args)
    {
        if (IsEnabled()) WriteDeclared(eventId, default, Array.ConvertAll(args, argument => argument.Value));
    }

    protected void WriteEventWithRelatedActivityId(int eventId, Guid relatedActivityId, params object[] args) =>
        WriteDeclared(eventId, relatedActivityId, args);

    protected void WriteEventCore(int eventId, int eventDataCount, EventData* data) =>
        WriteEventWithRelatedActivityIdCore(eventId, null, eventDataCount, data);

    protected void WriteEventWithRelatedActivityIdCore(
        int eventId, Guid* relatedActivityId, int eventDataCount, EventData* data)
    {
        if (!IsEnabled() || FindDeclared(eventId) is not { } declared) return;
        var payload = new List<object>();
        int next = 0;
        foreach (ParameterInfo parameter in declared.Parameters)
        {
            // An array of bytes takes two items, of which the first is its length.
            if (parameter.ParameterType == typeof(byte[])) next++;
            if (next < eventDataCount) payload.Add(data[next++].Read(parameter.ParameterType));
        }
        WriteDeclared(eventId, relatedActivityId == null ? default : *relatedActivityId, [.. payload]);
    }

    internal void WriteDescribed(string eventName, EventSourceOptions options, string[] names, object[] payload) =>
        Deliver(new EventWrittenEventArgs(this, eventName, options.ToAttribute(), names, payload));

    // The properties of a nested object become a dictionary.
    private static object Simplify(object value)
    {
        if (value is null or IConvertible or IFormattable or Array or IDictionary<string, object>) return value;
        var properties = new Dictionary<string, object>();
        foreach (PropertyInfo property in value.GetType().GetProperties(BindingFlags.Public | BindingFlags.Instance))
        {
            if (!property.IsDefined(typeof(EventIgnoreAttribute)) && property.GetIndexParameters().Length == 0)
                properties[property.Name] = Simplify(property.GetValue(value));
        }
        return properties;
    }

    private void WriteDescribed(string eventName, EventSourceOptions options, Guid activity, Guid related, object data)
    {
        var fields = Simplify(data) as IDictionary<string, object> ?? new Dictionary<string, object>();
        eventName ??= data?.GetType().GetCustomAttribute<EventDataAttribute>()?.Name ?? data?.GetType().Name;
        Deliver(new EventWrittenEventArgs(this, eventName, options.ToAttribute(), [.. fields.Keys], [.. fields.Values])
        {
            ActivityId = activity,
            RelatedActivityId = related,
        });
    }

    private void WriteDeclared(int eventId, Guid related, object[] payload)
    {
        if (!IsEnabled() || FindDeclared(eventId) is not { } declared) return;
        string[] names = Array.ConvertAll(declared.Parameters, parameter => parameter.Name);
        Deliver(new EventWrittenEventArgs(this, declared.Name, declared.Attribute, names, payload)
        {
            RelatedActivityId = related,
        });
    }

    private DeclaredEvent FindDeclared(int eventId)
    {
        declaredEvents ??= DeclaredEvent.AllOf(GetType());
        if (declaredEvents.TryGetValue(eventId, out DeclaredEvent declared)) return declared;
        Report($"EventSource {Name} declares no event {eventId}.");
        return null;
    }

    // Tells the listeners of a fault, in the event that is set aside for that.
    private void Report(string message)
    {
        var attribute = new EventAttribute(0) { Level = EventLevel.LogAlways, Message = message };
        Deliver(new EventWrittenEventArgs(this, "EventSourceMessage", attribute, ["message"], [message]));
    }

    private void Deliver(EventWrittenEventArgs written)
    {
        bool? isForced;
        lock (EventListener.Gate) isForced = eventOverrides.TryGetValue(written.EventId, out bool value) ? value : null;
        foreach (Subscription subscription in subscriptions)
        {
            if (!(isForced ?? subscription.Wants(written.Level, written.Keywords))) continue;
            try
            {
                subscription.Listener.OnEventWritten(written);
            }
            catch (Exception thrown)
            {
                if (Settings.HasFlag(EventSourceSettings.ThrowOnEventWriteErrors))
                    throw new EventSourceException(null, thrown);
            }
        }
    }

    protected internal struct EventData
    {
        public nint DataPointer { get; set; }
        public int Size { get; set; }

        internal readonly object Read(Type type)
        {
            var bytes = new ReadOnlySpan<byte>((void*)DataPointer, Size);
            if (type == typeof(byte[])) return bytes.ToArray();
            if (type == typeof(string)) return DataPointer == 0 ? null : new string((char*)DataPointer);
            if (type == typeof(DateTime)) return DateTime.FromFileTimeUtc(*(long*)DataPointer);
            if (type.IsEnum) type = Enum.GetUnderlyingType(type);
            return RuntimeHelpers.Box(ref *(byte*)DataPointer, type.TypeHandle);
        }
    }

    public readonly struct EventSourcePrimitive
    {
        private EventSourcePrimitive(object value) => Value = value;

        internal object Value { get; }

        public static implicit operator EventSourcePrimitive(bool value) => new(value);
        public static implicit operator EventSourcePrimitive(byte value) => new(value);
        public static implicit operator EventSourcePrimitive(sbyte value) => new(value);
        public static implicit operator EventSourcePrimitive(short value) => new(value);
        public static implicit operator EventSourcePrimitive(ushort value) => new(value);
        public static implicit operator EventSourcePrimitive(int value) => new(value);
        public static implicit operator EventSourcePrimitive(uint value) => new(value);
        public static implicit operator EventSourcePrimitive(long value) => new(value);
        public static implicit operator EventSourcePrimitive(ulong value) => new(value);
        public static implicit operator EventSourcePrimitive(nint value) => new(value);
        public static implicit operator EventSourcePrimitive(nuint value) => new(value);
        public static implicit operator EventSourcePrimitive(float value) => new(value);
        public static implicit operator EventSourcePrimitive(double value) => new(value);
        public static implicit operator EventSourcePrimitive(decimal value) => new(value);
        public static implicit operator EventSourcePrimitive(char value) => new(value);
        public static implicit operator EventSourcePrimitive(string value) => new(value);
        public static implicit operator EventSourcePrimitive(byte[] value) => new(value);
        public static implicit operator EventSourcePrimitive(Guid value) => new(value);
        public static implicit operator EventSourcePrimitive(DateTime value) => new(value);
        public static implicit operator EventSourcePrimitive(Enum value) => new(value);
    }
}

public struct EventSourceOptions
{
    private EventLevel? level;

    public EventLevel Level { readonly get => level ?? EventLevel.LogAlways; set => level = value; }
    public EventKeywords Keywords { get; set; }
    public EventOpcode Opcode { get; set; }
    public EventTags Tags { get; set; }
    public EventActivityOptions ActivityOptions { get; set; }

    internal readonly EventAttribute ToAttribute() =>
        new(-1) { Level = level ?? EventLevel.Verbose, Keywords = Keywords, Opcode = Opcode, Tags = Tags };
}

// What a method of an event source says of its event.
internal sealed class DeclaredEvent(string name, EventAttribute attribute, ParameterInfo[] parameters)
{
    public string Name => name;
    public EventAttribute Attribute => attribute;
    public ParameterInfo[] Parameters => parameters;

    // A method with no attribute is an event too if it is not virtual and returns nothing. Its position is its id.
    public static Dictionary<int, DeclaredEvent> AllOf(Type source)
    {
        const BindingFlags Own =
            BindingFlags.DeclaredOnly | BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        var events = new Dictionary<int, DeclaredEvent>();
        foreach (MethodInfo method in source.GetMethods(Own))
        {
            EventAttribute attribute = method.GetCustomAttribute<EventAttribute>();
            if (attribute == null)
            {
                if (method.IsVirtual || method.ReturnType != typeof(void)) continue;
                if (method.IsDefined(typeof(NonEventAttribute))) continue;
                attribute = new EventAttribute(events.Count + 1);
            }
            if (attribute.Opcode == EventOpcode.Info && method.Name.EndsWith("Start", StringComparison.Ordinal))
                attribute.Opcode = EventOpcode.Start;
            if (attribute.Opcode == EventOpcode.Info && method.Name.EndsWith("Stop", StringComparison.Ordinal))
                attribute.Opcode = EventOpcode.Stop;

            ParameterInfo[] parameters = method.GetParameters();
            if (parameters is [{ Name: "relatedActivityId" }, ..]) parameters = parameters[1..];
            events[attribute.EventId] = new DeclaredEvent(method.Name, attribute, parameters);
        }
        return events;
    }
}
