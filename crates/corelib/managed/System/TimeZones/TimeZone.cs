// The older view of the local zone, which libraries for earlier versions of .NET still use.
using System.Globalization;

namespace System
{
    public abstract class TimeZone
    {
        protected TimeZone() { }

        public static TimeZone CurrentTimeZone => field ??= new LocalZone();

        public abstract string StandardName { get; }
        public abstract string DaylightName { get; }
        public abstract TimeSpan GetUtcOffset(DateTime time);
        public abstract DaylightTime GetDaylightChanges(int year);

        public virtual bool IsDaylightSavingTime(DateTime time) =>
            IsDaylightSavingTime(time, GetDaylightChanges(time.Year));

        public virtual DateTime ToLocalTime(DateTime time) => time.ToLocalTime();

        public virtual DateTime ToUniversalTime(DateTime time) =>
            DateTime.SpecifyKind(DateTime.Clamped(time.Ticks - GetUtcOffset(time).Ticks), DateTimeKind.Utc);

        public static bool IsDaylightSavingTime(DateTime time, DaylightTime daylightTimes)
        {
            if (daylightTimes is null || time.Kind == DateTimeKind.Utc || daylightTimes.Delta == default)
            {
                return false;
            }
            bool hasStarted = time >= daylightTimes.Start + daylightTimes.Delta;
            bool hasEnded = time >= daylightTimes.End - (time.IsRepeatedDaylight ? default : daylightTimes.Delta);
            return daylightTimes.Start < daylightTimes.End ? hasStarted && !hasEnded : hasStarted || !hasEnded;
        }

        private sealed class LocalZone : TimeZone
        {
            public override string StandardName => TimeZoneInfo.Local.StandardName;
            public override string DaylightName => TimeZoneInfo.Local.DaylightName;

            public override TimeSpan GetUtcOffset(DateTime time) =>
                time.Kind == DateTimeKind.Utc ? default : TimeZoneInfo.Local.GetUtcOffset(time);

            public override DaylightTime GetDaylightChanges(int year)
            {
                Throw.UnlessBetween(year, 1, 9999, nameof(year));
                TimeZoneInfo.AdjustmentRule rule = Array.Find(
                    TimeZoneInfo.Local.GetAdjustmentRules(),
                    each => each.DateStart.Year <= year && year <= each.DateEnd.Year && each.DaylightDelta != default);
                return rule is null ? new DaylightTime(default, default, default) : new DaylightTime(
                    new DateTime(rule.DaylightTransitionStart.TicksIn(year)),
                    new DateTime(rule.DaylightTransitionEnd.TicksIn(year)),
                    rule.DaylightDelta);
            }
        }
    }
}

namespace System.Globalization
{
    public class DaylightTime(DateTime start, DateTime end, TimeSpan delta)
    {
        public DateTime Start => start;
        public DateTime End => end;
        public TimeSpan Delta => delta;
    }
}
