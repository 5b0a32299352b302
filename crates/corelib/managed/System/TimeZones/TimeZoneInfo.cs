// A time zone: finding and making one, and converting times with it.
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Globalization;

namespace System;

public sealed partial class TimeZoneInfo : IEquatable<TimeZoneInfo>
{
    private static TimeZoneInfo local;

    private readonly ZoneRules rules;

    // A zone of the database finds its names by this when they are first asked for.
    private readonly string ianaId;
    private ZoneNames names;

    internal TimeZoneInfo(string id, string ianaId, ZoneRules rules) : this(id, rules, null, id == ianaId) =>
        this.ianaId = ianaId;

    private TimeZoneInfo(string id, ZoneRules rules, ZoneNames names, bool hasIanaId)
    {
        this.rules = rules;
        this.names = names;
        Id = id;
        HasIanaId = hasIanaId;
    }

    public static TimeZoneInfo Utc => field ??= NewUtc("UTC");
    public static TimeZoneInfo Local => local ??= FindLocal(HostLocale.ZoneId);

    private static TimeZoneInfo NewUtc(string id) =>
        new(id, ZoneRules.Yearly(default, []), names: null, hasIanaId: true);

    // The local zone is an object of its own, since only that makes a converted time local in kind.
    private static TimeZoneInfo FindLocal(string id) => id switch
    {
        "" => NewUtc("UTC"),
        "UTC" or "Etc/UTC" => NewUtc(id),
        _ => (TimeZoneInfo)(SystemZones.Find(id) ?? Utc).MemberwiseClone(),
    };

    public static void ClearCachedData()
    {
        local = null;
        SystemZones.Forget();
    }

    private ZoneNames Names => names ??= SystemZones.NamesOf(ianaId, BaseUtcOffset);

    public string Id { get; }
    public string DisplayName => Names.Display ?? "";
    public string StandardName => Names.Standard ?? "";
    public string DaylightName => Names.Daylight ?? "";
    public bool HasIanaId { get; }
    public TimeSpan BaseUtcOffset => rules.BaseOffset;
    public bool SupportsDaylightSavingTime => rules.HasChanges;

    public static TimeZoneInfo FindSystemTimeZoneById(string id) => SystemZones.Find(Throw.IfNull(id)) ??
        throw new TimeZoneNotFoundException($"The time zone ID '{id}' was not found on the local computer.");

    public static bool TryFindSystemTimeZoneById(string id, out TimeZoneInfo timeZoneInfo)
    {
        timeZoneInfo = SystemZones.Find(Throw.IfNull(id));
        return timeZoneInfo is not null;
    }

    public static ReadOnlyCollection<TimeZoneInfo> GetSystemTimeZones() => GetSystemTimeZones(skipSorting: false);

    public static ReadOnlyCollection<TimeZoneInfo> GetSystemTimeZones(bool skipSorting)
    {
        List<TimeZoneInfo> zones = [.. SystemZones.Listed()];
        zones.Sort((left, right) => left.BaseUtcOffset == right.BaseUtcOffset
            ? string.CompareOrdinal(left.DisplayName, right.DisplayName)
            : left.BaseUtcOffset.CompareTo(right.BaseUtcOffset));
        return zones.AsReadOnly();
    }

    public static bool TryConvertIanaIdToWindowsId(string ianaId, out string windowsId)
    {
        windowsId = SystemZones.Field(ianaId, "Windows");
        return windowsId is not null;
    }

    public static bool TryConvertWindowsIdToIanaId(string windowsId, out string ianaId) =>
        TryConvertWindowsIdToIanaId(windowsId, null, out ianaId);

    public static bool TryConvertWindowsIdToIanaId(string windowsId, string region, out string ianaId)
    {
        ianaId = SystemZones.Field(windowsId, "WindowsName") != windowsId
            ? null
            : SystemZones.Field(windowsId, "Iana." + region?.ToUpperInvariant()) ??
            SystemZones.Field(windowsId, "Iana");
        return ianaId is not null;
    }

    public static TimeZoneInfo CreateCustomTimeZone(
        string id, TimeSpan baseUtcOffset, string displayName, string standardDisplayName) =>
        CreateCustomTimeZone(id, baseUtcOffset, displayName, standardDisplayName, standardDisplayName, null);

    public static TimeZoneInfo CreateCustomTimeZone(
        string id, TimeSpan baseUtcOffset, string displayName, string standardDisplayName, string daylightDisplayName,
        AdjustmentRule[] adjustmentRules, bool disableDaylightSavingTime) =>
        CreateCustomTimeZone(
            id, baseUtcOffset, displayName, standardDisplayName, disableDaylightSavingTime ? null : daylightDisplayName,
            disableDaylightSavingTime ? null : adjustmentRules);

    public static TimeZoneInfo CreateCustomTimeZone(
        string id, TimeSpan baseUtcOffset, string displayName, string standardDisplayName, string daylightDisplayName,
        AdjustmentRule[] adjustmentRules)
    {
        ArgumentException.ThrowIfNullOrEmpty(id);
        CheckOffset(baseUtcOffset, nameof(baseUtcOffset));
        AdjustmentRule[] copy = [.. adjustmentRules ?? []];
        for (int i = 0; i < copy.Length; i++)
        {
            if (copy[i] is null || i > 0 && copy[i].DateStart <= copy[i - 1].DateEnd)
            {
                throw new InvalidTimeZoneException(copy[i] is null
                    ? "The AdjustmentRule array cannot contain null elements."
                    : "The elements of the AdjustmentRule array must be in chronological order and must not overlap.");
            }
        }
        var names = new ZoneNames(displayName, standardDisplayName, daylightDisplayName);
        return new(id, ZoneRules.Yearly(baseUtcOffset, copy), names, TryConvertIanaIdToWindowsId(id, out _));
    }

    private static void CheckOffset(TimeSpan offset, string name)
    {
        if (offset.Ticks is < -DateTimeOffset.MaxOffsetTicks or > DateTimeOffset.MaxOffsetTicks)
        {
            Throw.ArgumentOutOfRange(name, "The TimeSpan parameter must be within plus or minus 14.0 hours.");
        }
        if (offset.Ticks % TimeSpan.TicksPerMinute != 0)
        {
            Throw.Argument("The TimeSpan parameter cannot be specified more precisely than whole minutes.", name);
        }
    }

    public AdjustmentRule[] GetAdjustmentRules() => rules.ToAdjustmentRules();

    private DateTimeKind Kind => this == Utc ? DateTimeKind.Utc : this == local ? DateTimeKind.Local : 0;

    // Whether the time is a reading of this zone's clock, and not an instant on another.
    private bool Shows(DateTime time) => time.Kind == DateTimeKind.Unspecified || time.Kind == Kind;

    // A repeated reading is standard time, unless it is a local time that came of daylight time.
    private ZoneState StateOf(DateTime time)
    {
        if (!Shows(time))
        {
            return rules.At(time.ToUniversalTime().Ticks);
        }
        ClockReading reading = rules.Read(time.Ticks);
        return reading.IsRepeated && time.IsRepeatedDaylight ? reading.Daylight : reading.Standard;
    }

    private ClockReading ReadingOf(DateTime time) =>
        rules.Read((Shows(time) ? time : FromUtc(time.ToUniversalTime().Ticks)).Ticks);

    public TimeSpan GetUtcOffset(DateTime dateTime) => StateOf(dateTime).Offset;
    public TimeSpan GetUtcOffset(DateTimeOffset dateTimeOffset) => rules.At(dateTimeOffset.UtcTicks).Offset;
    public bool IsDaylightSavingTime(DateTime dateTime) => StateOf(dateTime).IsDaylight;
    public bool IsDaylightSavingTime(DateTimeOffset dateTimeOffset) => rules.At(dateTimeOffset.UtcTicks).IsDaylight;
    public bool IsInvalidTime(DateTime dateTime) => Shows(dateTime) && rules.Read(dateTime.Ticks).IsSkipped;
    public bool IsAmbiguousTime(DateTime dateTime) => ReadingOf(dateTime).IsRepeated;
    public bool IsAmbiguousTime(DateTimeOffset dateTimeOffset) => IsAmbiguousTime(dateTimeOffset.UtcDateTime);

    public TimeSpan[] GetAmbiguousTimeOffsets(DateTime dateTime) =>
        BothOffsets(dateTime, nameof(DateTime), nameof(dateTime));

    public TimeSpan[] GetAmbiguousTimeOffsets(DateTimeOffset dateTimeOffset) =>
        BothOffsets(dateTimeOffset.UtcDateTime, nameof(DateTimeOffset), nameof(dateTimeOffset));

    private TimeSpan[] BothOffsets(DateTime time, string type, string name)
    {
        ClockReading reading = ReadingOf(time);
        TimeSpan[] offsets = reading.IsRepeated
            ? [reading.Standard.Offset, reading.Daylight.Offset]
            : throw new ArgumentException($"The supplied {type} is not in an ambiguous time range.", name);
        Array.Sort(offsets);
        return offsets;
    }

    internal DateTime FromUtc(long utcTicks)
    {
        ZoneState state = rules.At(utcTicks);
        DateTime time = DateTime.SpecifyKind(DateTime.Clamped(utcTicks + state.Offset.Ticks), Kind);
        bool needsMark = state.IsDaylight && Kind == DateTimeKind.Local && rules.Read(time.Ticks).IsRepeated;
        return needsMark ? time.AsRepeatedDaylight() : time;
    }

    public static DateTime ConvertTime(DateTime dateTime, TimeZoneInfo sourceTimeZone, TimeZoneInfo destinationTimeZone)
    {
        ArgumentNullException.ThrowIfNull(sourceTimeZone);
        ArgumentNullException.ThrowIfNull(destinationTimeZone);
        if (!sourceTimeZone.Shows(dateTime))
        {
            Throw.Argument(
                "The conversion could not be completed because the supplied DateTime did not have the Kind property " +
                "set correctly.  For example, when the Kind property is DateTimeKind.Local, the source time zone " +
                "must be TimeZoneInfo.Local.",
                nameof(sourceTimeZone));
        }
        if (sourceTimeZone.IsInvalidTime(dateTime))
        {
            Throw.Argument(
                "The supplied DateTime represents an invalid time.  For example, when the clock is adjusted " +
                "forward, any time in the period that is skipped is invalid.",
                nameof(dateTime));
        }
        return destinationTimeZone.FromUtc(dateTime.Ticks - sourceTimeZone.GetUtcOffset(dateTime).Ticks);
    }

    public static DateTime ConvertTime(DateTime dateTime, TimeZoneInfo destinationTimeZone) =>
        ConvertTime(dateTime, dateTime.Kind == DateTimeKind.Utc ? Utc : Local, destinationTimeZone);

    public static DateTimeOffset ConvertTime(DateTimeOffset dateTimeOffset, TimeZoneInfo destinationTimeZone)
    {
        TimeSpan offset = Throw.IfNull(destinationTimeZone).GetUtcOffset(dateTimeOffset);
        long ticks = dateTimeOffset.UtcTicks + offset.Ticks;
        return (ulong)ticks <= DateTime.MaxTicks ? new(ticks, offset) : new(DateTime.Clamped(ticks), default);
    }

    public static DateTime ConvertTimeFromUtc(DateTime dateTime, TimeZoneInfo destinationTimeZone) =>
        ConvertTime(dateTime, Utc, destinationTimeZone);

    public static DateTime ConvertTimeToUtc(DateTime dateTime) => ConvertTime(dateTime, Utc);

    public static DateTime ConvertTimeToUtc(DateTime dateTime, TimeZoneInfo sourceTimeZone) =>
        ConvertTime(dateTime, sourceTimeZone, Utc);

    public static DateTime ConvertTimeBySystemTimeZoneId(DateTime dateTime, string destinationTimeZoneId) =>
        ConvertTime(dateTime, FindSystemTimeZoneById(destinationTimeZoneId));

    public static DateTimeOffset ConvertTimeBySystemTimeZoneId(
        DateTimeOffset dateTimeOffset, string destinationTimeZoneId) =>
        ConvertTime(dateTimeOffset, FindSystemTimeZoneById(destinationTimeZoneId));

    public static DateTime ConvertTimeBySystemTimeZoneId(
        DateTime dateTime, string sourceTimeZoneId, string destinationTimeZoneId)
    {
        bool isLocal = dateTime.Kind == DateTimeKind.Local &&
            Local.Id.Equals(sourceTimeZoneId, StringComparison.OrdinalIgnoreCase);
        TimeZoneInfo source = isLocal ? Local : FindSystemTimeZoneById(sourceTimeZoneId);
        return ConvertTime(dateTime, source, FindSystemTimeZoneById(destinationTimeZoneId));
    }

    public bool HasSameRules(TimeZoneInfo other) => Throw.IfNull(other).rules == rules ||
        BaseUtcOffset == other.BaseUtcOffset && GetAdjustmentRules().AsSpan().SequenceEqual(other.GetAdjustmentRules());

    public bool Equals(TimeZoneInfo other) =>
        other is not null && Id.Equals(other.Id, StringComparison.OrdinalIgnoreCase) && HasSameRules(other);

    public override bool Equals(object obj) => Equals(obj as TimeZoneInfo);
    public override int GetHashCode() => Id.GetHashCode(StringComparison.OrdinalIgnoreCase);
    public override string ToString() => DisplayName;
}
