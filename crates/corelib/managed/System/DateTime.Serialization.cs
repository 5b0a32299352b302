// The names under which dates and zones describe themselves to serializers that ask through ISerializable.
using System.Runtime.Serialization;

namespace System;

public readonly partial struct DateTime : ISerializable
{
    private DateTime(SerializationInfo info, StreamingContext context) : this(info.GetUInt64("dateData")) { }

    void ISerializable.GetObjectData(SerializationInfo info, StreamingContext context)
    {
        info.AddValue("ticks", Ticks);
        info.AddValue("dateData", (ulong)bits);
    }
}

public readonly partial struct DateTimeOffset : ISerializable, IDeserializationCallback
{
    private DateTimeOffset(SerializationInfo info, StreamingContext context) =>
        this = new DateTimeOffset(info.GetDateTime("DateTime").Ticks, default)
            .ToOffset(TimeSpan.FromMinutes(info.GetInt16("OffsetMinutes")));

    void ISerializable.GetObjectData(SerializationInfo info, StreamingContext context)
    {
        info.AddValue("DateTime", new DateTime(UtcTicks));
        info.AddValue("OffsetMinutes", (short)TotalOffsetMinutes);
    }

    // The constructors have checked the values, here and below.
    void IDeserializationCallback.OnDeserialization(object sender) { }
}

public sealed partial class TimeZoneInfo : ISerializable, IDeserializationCallback
{
    private TimeZoneInfo(SerializationInfo info, StreamingContext context)
        : this(
            info.GetString(nameof(Id)),
            ZoneRules.Yearly(
                Read<TimeSpan>(info, nameof(BaseUtcOffset)), Read<AdjustmentRule[]>(info, "AdjustmentRules") ?? []),
            new ZoneNames(
                info.GetString(nameof(DisplayName)), info.GetString(nameof(StandardName)),
                info.GetString(nameof(DaylightName))),
            hasIanaId: false)
    { }

    private static T Read<T>(SerializationInfo info, string name) => (T)info.GetValue(name, typeof(T));

    void ISerializable.GetObjectData(SerializationInfo info, StreamingContext context)
    {
        info.AddValue(nameof(Id), Id);
        info.AddValue(nameof(DisplayName), DisplayName);
        info.AddValue(nameof(StandardName), StandardName);
        info.AddValue(nameof(DaylightName), DaylightName);
        info.AddValue(nameof(BaseUtcOffset), BaseUtcOffset);
        info.AddValue("AdjustmentRules", GetAdjustmentRules() is { Length: > 0 } all ? all : null);
        info.AddValue(nameof(SupportsDaylightSavingTime), SupportsDaylightSavingTime);
    }

    void IDeserializationCallback.OnDeserialization(object sender) { }

    public sealed partial class AdjustmentRule : ISerializable, IDeserializationCallback
    {
        private AdjustmentRule(SerializationInfo info, StreamingContext context)
            : this(
                info.GetDateTime(nameof(DateStart)), info.GetDateTime(nameof(DateEnd)),
                Read<TimeSpan>(info, nameof(DaylightDelta)),
                Read<TransitionTime>(info, nameof(DaylightTransitionStart)),
                Read<TransitionTime>(info, nameof(DaylightTransitionEnd)),
                Read<TimeSpan>(info, nameof(BaseUtcOffsetDelta)))
        { }

        void ISerializable.GetObjectData(SerializationInfo info, StreamingContext context)
        {
            info.AddValue(nameof(DateStart), DateStart);
            info.AddValue(nameof(DateEnd), DateEnd);
            info.AddValue(nameof(DaylightDelta), DaylightDelta);
            info.AddValue(nameof(DaylightTransitionStart), DaylightTransitionStart);
            info.AddValue(nameof(DaylightTransitionEnd), DaylightTransitionEnd);
            info.AddValue(nameof(BaseUtcOffsetDelta), BaseUtcOffsetDelta);
            info.AddValue("NoDaylightTransitions", false);
        }

        void IDeserializationCallback.OnDeserialization(object sender) { }
    }

    public readonly partial record struct TransitionTime : ISerializable, IDeserializationCallback
    {
        private TransitionTime(SerializationInfo info, StreamingContext context)
            : this(
                info.GetDateTime(nameof(TimeOfDay)), info.GetByte(nameof(Month)), info.GetByte(nameof(Week)),
                info.GetByte(nameof(Day)), Read<DayOfWeek>(info, nameof(DayOfWeek)),
                info.GetBoolean(nameof(IsFixedDateRule)))
        { }

        void ISerializable.GetObjectData(SerializationInfo info, StreamingContext context)
        {
            info.AddValue(nameof(TimeOfDay), TimeOfDay);
            info.AddValue(nameof(Month), (byte)Month);
            info.AddValue(nameof(Week), (byte)Week);
            info.AddValue(nameof(Day), (byte)Day);
            info.AddValue(nameof(DayOfWeek), DayOfWeek);
            info.AddValue(nameof(IsFixedDateRule), IsFixedDateRule);
        }

        void IDeserializationCallback.OnDeserialization(object sender) { }
    }
}
