// Finds zones in the IANA database that is built in, by their IANA ids and by those of Windows.
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Threading;
using static System.TimeZoneInfo;

namespace System;

internal sealed record ZoneNames(string Display, string Standard, string Daylight);

internal static class SystemZones
{
    private static Dictionary<string, TimeZoneInfo> found;

    // As on .NET, all zones are named for the UI culture that was current when the first one was.
    private static Translator Translator => field ??= Translator.Current;

    // Null if there is none. As on .NET, a zone that was found before is found again in any case.
    internal static TimeZoneInfo Find(string id)
    {
        if (id.Equals("UTC", StringComparison.OrdinalIgnoreCase))
        {
            return Utc;
        }
        using (Atomic.Enter())
        {
            found ??= new(StringComparer.OrdinalIgnoreCase);
            TimeZoneInfo zone = found.TryGetValue(id, out TimeZoneInfo known) ? known : Load(id);
            if (zone is not null)
            {
                found.TryAdd(id, zone);
            }
            return zone;
        }
    }

    internal static void Forget() => found = null;

    internal static IEnumerable<TimeZoneInfo> Listed()
    {
        foreach (string id in Ids())
        {
            if (Tables.Field(Table.Zones, id, "Listed") is not null)
            {
                yield return Find(id);
            }
        }
    }

    // Invariant mode has no names but the database's own.
    internal static string Field(string id, string field) =>
        id is null || HostLocale.IsInvariantMode ? null : Tables.Field(Table.Zones, id, field);

    private static TimeZoneInfo Load(string id)
    {
        string ianaId = id;
        long[] periods = Periods(id);
        if (periods is null && TryConvertWindowsIdToIanaId(id, out ianaId))
        {
            periods = Periods(ianaId);
        }
        return periods is null ? null : new TimeZoneInfo(id, ianaId, RulesOf(periods, YearlyRule(ianaId)));
    }

    // UTC itself has no `ianaId`, since it needs no database.
    internal static ZoneNames NamesOf(string ianaId, TimeSpan baseOffset)
    {
        string abbreviation = ianaId is null ? "UTC" : Abbreviation(ianaId, isDaylight: false);
        if (abbreviation == "UTC")
        {
            string name = Translator.Zone("Coordinated Universal Time");
            return new ZoneNames("(UTC) " + name, name, name);
        }
        string Name(string field) => Field(ianaId, field) is string english ? Translator.Zone(english) : null;
        string offset = (baseOffset < TimeSpan.Zero ? "-" : "+") + baseOffset.ToString(@"hh\:mm");
        return new ZoneNames(
            $"(UTC{offset}) {Name("Display") ?? ianaId}", Name("Standard") ?? abbreviation,
            Name("Daylight") ?? Abbreviation(ianaId, isDaylight: true));
    }

    // src/globalization/icu/zones.rs describes both arrays.
    private static ZoneRules RulesOf(long[] numbers, int[] yearly)
    {
        int lastStandard = numbers.Length - 3;
        while (lastStandard > 0 && numbers[lastStandard + 2] != 0)
        {
            lastStandard -= 3;
        }
        long baseSeconds = numbers[lastStandard + 1];
        var baseOffset = TimeSpan.FromMinutes(baseSeconds / 60);
        var starts = new long[numbers.Length / 3];
        var periods = new ZoneState[starts.Length];
        for (int i = 0; i < starts.Length; i++)
        {
            starts[i] = DateTime.UnixEpochTicks + numbers[3 * i] * TimeSpan.TicksPerSecond;
            periods[i] = new ZoneState(OffsetOf(numbers[3 * i + 1], baseSeconds), numbers[3 * i + 2] != 0);
        }
        if (yearly.Length == 0)
        {
            return new ZoneRules(baseOffset, starts, periods, []);
        }
        var rule = new AdjustmentRule(
            DateTime.Clamped(starts[^1] + baseOffset.Ticks).Date, DateTime.MaxValue.Date,
            TimeSpan.FromSeconds(yearly[1] - yearly[0]), TransitionOf(yearly.AsSpan(2)), TransitionOf(yearly.AsSpan(6)),
            TimeSpan.FromSeconds(yearly[0]) - baseOffset);
        return new ZoneRules(baseOffset, starts, periods, [rule]);
    }

    // An offset has whole minutes and at most 14 hours. .NET counts it from the base offset, and drops a whole day
    // together with any seconds.
    private static TimeSpan OffsetOf(long seconds, long baseSeconds)
    {
        long delta = seconds - baseSeconds;
        long minutes = baseSeconds / 60 + (delta % 60 == 0 ? delta : delta % TimeSpan.SecondsPerDay) / 60;
        const long most = DateTimeOffset.MaxOffsetTicks;
        return new TimeSpan(Math.Clamp(minutes * TimeSpan.TicksPerMinute, -most, most));
    }

    // The database has times before and after the day, such as 26:00. As on .NET, they do not move the day.
    private static TransitionTime TransitionOf(ReadOnlySpan<int> change)
    {
        var commonYear = new DateTime(2001, 1, 1);
        TimeSpan time = commonYear.AddSeconds(change[3]).TimeOfDay;
        return change[1] == 0
            ? TransitionTime.On(commonYear.AddDays(change[2] - 1) + time)
            : TransitionTime.CreateFloatingDateRule(new(time.Ticks), change[0], change[1], (DayOfWeek)change[2]);
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string[] Ids();

    // Null for an id that the database lacks.
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern long[] Periods(string id);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int[] YearlyRule(string id);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string Abbreviation(string id, bool isDaylight);
}
