// The yearly rules by which a zone's clocks change.
namespace System;

public sealed partial class TimeZoneInfo
{
    public readonly partial record struct TransitionTime
    {
        private TransitionTime(
            DateTime timeOfDay, int month, int week, int day, DayOfWeek dayOfWeek, bool isFixedDateRule)
        {
            if (timeOfDay.Kind != DateTimeKind.Unspecified || timeOfDay.Ticks >= TimeSpan.TicksPerDay ||
                timeOfDay.Ticks % TimeSpan.TicksPerMillisecond != 0)
            {
                Throw.Argument(
                    "The supplied DateTime must have the Year, Month, and Day properties set to 1.  The time cannot " +
                    "be specified more precisely than whole milliseconds.",
                    nameof(timeOfDay));
            }
            TimeOfDay = timeOfDay;
            Month = Throw.UnlessBetween(month, 1, 12, nameof(month));
            Week = Throw.UnlessBetween(week, 1, 5, nameof(week));
            Day = Throw.UnlessBetween(day, 1, 31, nameof(day));
            DayOfWeek = (DayOfWeek)Throw.UnlessBetween((int)dayOfWeek, 0, 6, nameof(dayOfWeek));
            IsFixedDateRule = isFixedDateRule;
        }

        public DateTime TimeOfDay { get; }
        public int Month { get; }
        public int Week { get; }
        public int Day { get; }
        public DayOfWeek DayOfWeek { get; }
        public bool IsFixedDateRule { get; }

        public static TransitionTime CreateFixedDateRule(DateTime timeOfDay, int month, int day) =>
            new(timeOfDay, month, 1, day, DayOfWeek.Sunday, isFixedDateRule: true);

        public static TransitionTime CreateFloatingDateRule(
            DateTime timeOfDay, int month, int week, DayOfWeek dayOfWeek) =>
            new(timeOfDay, month, week, 1, dayOfWeek, isFixedDateRule: false);

        internal static TransitionTime On(DateTime moment) => CreateFixedDateRule(
            new DateTime(1, 1, 1, moment.Hour, moment.Minute, moment.Second, moment.Millisecond), moment.Month,
            moment.Day);

        // The fifth week is the last, also of a month that has four.
        internal long TicksIn(int year)
        {
            int days = DateTime.DaysInMonth(year, Month);
            int day = Math.Min(Day, days);
            if (!IsFixedDateRule)
            {
                day = 1 + (DayOfWeek - new DateTime(year, Month, 1).DayOfWeek + 7) % 7 + 7 * (Week - 1);
                day -= day > days ? 7 : 0;
            }
            return new DateTime(year, Month, day).Ticks + TimeOfDay.Ticks;
        }

        // A change that is put at the turn of the year stands for none.
        internal bool IsTurnOfYear => IsFixedDateRule &&
            (Month, Day, TimeOfDay.Hour, TimeOfDay.Minute, TimeOfDay.Second) is (1, 1, 0, 0, 0) or (12, 31, 23, 59, 59);

        public override string ToString() => GetType().ToString();
    }

    public sealed partial class AdjustmentRule : IEquatable<AdjustmentRule>
    {
        internal AdjustmentRule(
            DateTime dateStart, DateTime dateEnd, TimeSpan daylightDelta, TransitionTime start, TransitionTime end,
            TimeSpan baseUtcOffsetDelta)
        {
            DateStart = dateStart;
            DateEnd = dateEnd;
            DaylightDelta = daylightDelta;
            DaylightTransitionStart = start;
            DaylightTransitionEnd = end;
            BaseUtcOffsetDelta = baseUtcOffsetDelta;
        }

        public DateTime DateStart { get; }
        public DateTime DateEnd { get; }
        public TimeSpan DaylightDelta { get; }
        public TransitionTime DaylightTransitionStart { get; }
        public TransitionTime DaylightTransitionEnd { get; }
        public TimeSpan BaseUtcOffsetDelta { get; }

        public static AdjustmentRule CreateAdjustmentRule(
            DateTime dateStart, DateTime dateEnd, TimeSpan daylightDelta, TransitionTime daylightTransitionStart,
            TransitionTime daylightTransitionEnd) =>
            CreateAdjustmentRule(
                dateStart, dateEnd, daylightDelta, daylightTransitionStart, daylightTransitionEnd, default);

        public static AdjustmentRule CreateAdjustmentRule(
            DateTime dateStart, DateTime dateEnd, TimeSpan daylightDelta, TransitionTime daylightTransitionStart,
            TransitionTime daylightTransitionEnd, TimeSpan baseUtcOffsetDelta)
        {
            CheckDate(dateStart, nameof(dateStart));
            CheckDate(dateEnd, nameof(dateEnd));
            CheckOffset(daylightDelta, nameof(daylightDelta));
            if (daylightTransitionStart == daylightTransitionEnd)
            {
                Throw.Argument(
                    "The DaylightTransitionStart property must not equal the DaylightTransitionEnd property.",
                    nameof(daylightTransitionEnd));
            }
            if (dateStart > dateEnd)
            {
                Throw.Argument("The DateStart property must come before the DateEnd property.", nameof(dateStart));
            }
            return new(
                dateStart, dateEnd, daylightDelta, daylightTransitionStart, daylightTransitionEnd, baseUtcOffsetDelta);
        }

        private static void CheckDate(DateTime date, string name)
        {
            if (date.Kind == DateTimeKind.Local)
            {
                Throw.Argument(
                    "The supplied DateTime must have the Kind property set to DateTimeKind.Unspecified or " +
                    "DateTimeKind.Utc.",
                    name);
            }
            if (date.Kind == DateTimeKind.Unspecified && date.TimeOfDay != default && date != DateTime.MaxValue)
            {
                Throw.Argument("The supplied DateTime includes a TimeOfDay setting.   This is not supported.", name);
            }
        }

        // Daylight time starts by the standard clock, and ends by the daylight one.
        internal bool IsDaylightAt(DateTime standardClock)
        {
            if (DaylightDelta == default)
            {
                return false;
            }
            int year = standardClock.Year;
            long start = DaylightTransitionStart.TicksIn(year);
            long end = DaylightTransitionEnd.IsTurnOfYear
                ? long.MaxValue
                : DaylightTransitionEnd.TicksIn(year) - DaylightDelta.Ticks;
            long now = standardClock.Ticks;
            return start <= end ? now >= start && now < end : now >= start || now < end;
        }

        public bool Equals(AdjustmentRule other) =>
            other is not null && DateStart == other.DateStart && DateEnd == other.DateEnd &&
            DaylightDelta == other.DaylightDelta && BaseUtcOffsetDelta == other.BaseUtcOffsetDelta &&
            DaylightTransitionStart == other.DaylightTransitionStart &&
            DaylightTransitionEnd == other.DaylightTransitionEnd;

        public override bool Equals(object obj) => Equals(obj as AdjustmentRule);
        public override int GetHashCode() => DateStart.GetHashCode();
    }
}
