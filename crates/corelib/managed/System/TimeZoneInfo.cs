// Time zones with a fixed offset. The guest cannot see the host's zones, and its local zone is UTC.
namespace System;

public sealed class TimeZoneInfo : IEquatable<TimeZoneInfo>
{
    private TimeZoneInfo(string id, TimeSpan offset, string displayName, string standardName) =>
        (Id, BaseUtcOffset, DisplayName, StandardName) = (id, offset, displayName, standardName);

    public static TimeZoneInfo Utc =>
        field ??= new("UTC", default, "(UTC) Coordinated Universal Time", "Coordinated Universal Time");

    public static TimeZoneInfo Local => Utc;

    public string Id { get; }
    public TimeSpan BaseUtcOffset { get; }
    public string DisplayName { get; }
    public string StandardName { get; }
    public string DaylightName => StandardName;
    public bool SupportsDaylightSavingTime => false;

    public static TimeZoneInfo CreateCustomTimeZone(
        string id, TimeSpan baseUtcOffset, string displayName, string standardDisplayName) =>
        new(Throw.IfNull(id), baseUtcOffset, displayName ?? "", standardDisplayName ?? "");

    public static TimeZoneInfo FindSystemTimeZoneById(string id) =>
        Throw.IfNull(id).ToUpper() is "UTC" or "ETC/UTC"
            ? Utc
            : throw new TimeZoneNotFoundException($"The time zone ID '{id}' was not found on the local computer.");

    public TimeSpan GetUtcOffset(DateTime dateTime) => BaseUtcOffset;
    public TimeSpan GetUtcOffset(DateTimeOffset dateTimeOffset) => BaseUtcOffset;
    public bool IsDaylightSavingTime(DateTime dateTime) => false;

    public static DateTime ConvertTime(
        DateTime dateTime, TimeZoneInfo sourceTimeZone, TimeZoneInfo destinationTimeZone) =>
        DateTime.SpecifyKind(
            dateTime + (Throw.IfNull(destinationTimeZone).BaseUtcOffset - Throw.IfNull(sourceTimeZone).BaseUtcOffset),
            destinationTimeZone == Utc ? DateTimeKind.Utc : DateTimeKind.Unspecified);

    public static DateTimeOffset ConvertTime(DateTimeOffset dateTimeOffset, TimeZoneInfo destinationTimeZone) =>
        dateTimeOffset.ToOffset(Throw.IfNull(destinationTimeZone).BaseUtcOffset);

    public static DateTime ConvertTime(DateTime dateTime, TimeZoneInfo destinationTimeZone) =>
        ConvertTime(dateTime, Utc, destinationTimeZone);

    public static DateTime ConvertTimeFromUtc(DateTime dateTime, TimeZoneInfo destinationTimeZone) =>
        ConvertTime(dateTime, destinationTimeZone);

    public static DateTime ConvertTimeToUtc(DateTime dateTime, TimeZoneInfo sourceTimeZone) =>
        ConvertTime(dateTime, sourceTimeZone, Utc);

    public static DateTime ConvertTimeToUtc(DateTime dateTime) => dateTime.ToUniversalTime();

    public bool Equals(TimeZoneInfo other) =>
        other is not null && Id == other.Id && BaseUtcOffset == other.BaseUtcOffset;

    public override bool Equals(object obj) => Equals(obj as TimeZoneInfo);
    public override int GetHashCode() => Id.GetHashCode();
    public override string ToString() => DisplayName;
}

public class TimeZoneNotFoundException(string message) : Exception(message);
