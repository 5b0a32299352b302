// A zone's offset from UTC at every instant. All that TimeZoneInfo says of clocks follows from that one function.
using System.Collections.Generic;
using static System.TimeZoneInfo;

namespace System;

internal readonly record struct ZoneState(TimeSpan Offset, bool IsDaylight = false);

// What a clock's reading can mean. Where the clock does not change, both states are the same.
internal readonly record struct ClockReading(ZoneState Standard, ZoneState Daylight, bool IsSkipped, bool IsRepeated);

// The periods of the IANA database hold until the last has begun. Yearly rules hold from then on, or always.
internal sealed class ZoneRules(TimeSpan baseOffset, long[] starts, ZoneState[] periods, AdjustmentRule[] yearly)
{
    // The period that was found last, which is the likeliest to be wanted next.
    private int recent;

    internal static ZoneRules Yearly(TimeSpan baseOffset, AdjustmentRule[] rules) => new(baseOffset, [], [], rules);

    internal TimeSpan BaseOffset => baseOffset;

    // Whether the offset has ever been another.
    internal bool HasChanges =>
        yearly.Length > 0 || Array.Exists(periods, period => period != new ZoneState(baseOffset));

    internal ZoneState At(long utcTicks)
    {
        if (starts.Length == 0 || utcTicks >= starts[^1] && yearly.Length > 0)
        {
            return ByYearlyRules(utcTicks);
        }
        int index = recent;
        if (utcTicks < starts[index] || index + 1 < starts.Length && utcTicks >= starts[index + 1])
        {
            int found = Array.BinarySearch(starts, utcTicks);
            index = found >= 0 ? found : Math.Max(~found - 1, 0);
            recent = index;
        }
        return periods[index];
    }

    private ZoneState ByYearlyRules(long utcTicks)
    {
        DateTime clock = DateTime.Clamped(utcTicks + baseOffset.Ticks);
        foreach (AdjustmentRule rule in yearly)
        {
            if (clock >= rule.DateStart && clock.Date <= rule.DateEnd)
            {
                bool isDaylight = rule.IsDaylightAt(DateTime.Clamped(clock.Ticks + rule.BaseUtcOffsetDelta.Ticks));
                TimeSpan saving = isDaylight ? rule.DaylightDelta : default;
                return new ZoneState(baseOffset + rule.BaseUtcOffsetDelta + saving, isDaylight);
            }
        }
        return new ZoneState(baseOffset);
    }

    // No zone changes twice within two days, so a reading can only be in the state of the day before or the day after.
    internal ClockReading Read(long clockTicks)
    {
        ZoneState before = At(clockTicks - TimeSpan.TicksPerDay);
        ZoneState after = At(clockTicks + TimeSpan.TicksPerDay);
        bool fitsBefore = before == after || At(clockTicks - before.Offset.Ticks) == before;
        bool fitsAfter = before != after && At(clockTicks - after.Offset.Ticks) == after;
        // As on .NET, only a change to or from daylight time makes a reading skipped or repeated.
        if (fitsBefore != fitsAfter || before.IsDaylight == after.IsDaylight || before.Offset == after.Offset)
        {
            ZoneState only = fitsBefore ? before : after;
            return new ClockReading(only, only, IsSkipped: false, IsRepeated: false);
        }
        return before.IsDaylight
            ? new ClockReading(after, before, !fitsBefore, fitsBefore)
            : new ClockReading(before, after, !fitsBefore, fitsBefore);
    }

    internal AdjustmentRule[] ToAdjustmentRules()
    {
        var rules = new List<AdjustmentRule>();
        for (int i = 0; i < periods.Length - Math.Sign(yearly.Length); i++)
        {
            if (periods[i] != new ZoneState(baseOffset))
            {
                AddRules(rules, periods[i], starts[i], i + 1 < starts.Length ? starts[i + 1] : long.MaxValue / 2);
            }
        }
        return [.. rules, .. yearly];
    }

    // A rule's changes come every year, so a period of several years needs one for its first, its middle and its last.
    private void AddRules(List<AdjustmentRule> rules, ZoneState period, long start, long end)
    {
        TimeSpan daylightDelta = period.IsDaylight ? period.Offset - baseOffset : default;
        TimeSpan baseDelta = period.IsDaylight ? default : period.Offset - baseOffset;
        DateTime first = DateTime.Clamped(start + (baseOffset + baseDelta).Ticks);
        DateTime last = DateTime.Clamped(end + period.Offset.Ticks - 1);

        void Add(DateTime from, DateTime to) => rules.Add(new AdjustmentRule(
            from.Date, to.Date, daylightDelta, TransitionTime.On(from), TransitionTime.On(to), baseDelta));

        if (first.Year == last.Year)
        {
            Add(first, last);
            return;
        }
        Add(first, new DateTime(first.Year + 1, 1, 1).AddTicks(-1));
        if (last.Year - first.Year > 1)
        {
            Add(new DateTime(first.Year + 1, 1, 1), new DateTime(last.Year, 1, 1).AddTicks(-1));
        }
        Add(new DateTime(last.Year, 1, 1), last);
    }
}
