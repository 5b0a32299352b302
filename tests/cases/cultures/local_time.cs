// Local times keep their instant through the repeated hour, and zones can be made, listed and written out.
using System;
using System.Globalization;
using static System.TimeZoneInfo;

for (int minutes = 0; minutes <= 180; minutes += 45)
{
    DateTime utc = new DateTime(2023, 11, 5, 4, 30, 0, DateTimeKind.Utc).AddMinutes(minutes);
    DateTime local = utc.ToLocalTime();
    Console.WriteLine(
        $"{local:o} {local.IsDaylightSavingTime()} {local.ToUniversalTime() == utc} {local.ToFileTime()}");
    Console.WriteLine($"{DateTime.FromBinary(local.ToBinary()):o} {new DateTimeOffset(local):o}");
}

var twoOClock = new DateTime(1, 1, 1, 2, 0, 0);
AdjustmentRule rule = AdjustmentRule.CreateAdjustmentRule(
    new DateTime(2000, 1, 1), DateTime.MaxValue.Date, TimeSpan.FromHours(1),
    TransitionTime.CreateFloatingDateRule(twoOClock, 10, 1, DayOfWeek.Sunday),
    TransitionTime.CreateFixedDateRule(twoOClock, 4, 2));
TimeZoneInfo south = CreateCustomTimeZone("South; far", TimeSpan.FromHours(10), "South", "Winter", "Summer", [rule]);
Console.WriteLine(south.ToSerializedString());
Console.WriteLine(FromSerializedString(south.ToSerializedString()).Equals(south));
foreach (TimeZoneInfo zone in new[] { south, Local, FindSystemTimeZoneById("Romance Standard Time") })
{
    Console.WriteLine($"{zone.Id} {zone.HasIanaId} {zone} {zone.DaylightName}");
    foreach (string clock in new[] { "2023-01-01", "2023-04-02 01:30", "2023-10-01 02:30", "2090-07-01" })
    {
        Console.WriteLine(
            Try(() => ConvertTimeToUtc(DateTime.Parse(clock), zone)) + " " + zone.IsAmbiguousTime(
                DateTime.Parse(clock)));
    }
}
AdjustmentRule recent = Array.Find(Local.GetAdjustmentRules(), each => each.DateStart.Year == 2011);
Console.WriteLine($"{recent.DateStart:s} {recent.DateEnd:s} {recent.DaylightTransitionEnd.TimeOfDay:O}");
Console.WriteLine(TryConvertWindowsIdToIanaId("Romance Standard Time", "es", out string id) + id);

static string Try(Func<object> action)
{
    try
    {
        return Convert.ToString(action(), CultureInfo.InvariantCulture);
    }
    catch (Exception error)
    {
        return error.GetType().Name;
    }
}
