// Records the English names of time zones, and how IANA's ids and those of Windows map to each other.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

internal static class Zones
{
    public static Table Record()
    {
        var table = new Table();
        var listed = TimeZoneInfo.GetSystemTimeZones().Select(zone => zone.Id).ToHashSet();
        var windowsIds = new HashSet<string>();
        foreach (string id in IanaIds())
        {
            if (!TimeZoneInfo.TryFindSystemTimeZoneById(id, out TimeZoneInfo zone))
            {
                continue;
            }
            string key = id.ToLowerInvariant();
            foreach ((string field, string name) in NamesOf(zone))
            {
                table.Set(key, field, name);
            }
            if (listed.Contains(id))
            {
                table.Set(key, "Listed", true);
            }
            if (TimeZoneInfo.TryConvertIanaIdToWindowsId(id, out string windowsId))
            {
                table.Set(key, "Windows", windowsId);
                windowsIds.Add(windowsId);
            }
        }
        foreach (string windowsId in windowsIds)
        {
            RecordWindowsId(table, windowsId);
        }
        return table;
    }

    // The offset that starts a display name comes from the zone's rules.
    public static (string Field, string Name)[] NamesOf(TimeZoneInfo zone) =>
    [
        ("Display", zone.DisplayName[(zone.DisplayName.IndexOf(')') + 1)..].TrimStart()),
        ("Standard", zone.StandardName),
        ("Daylight", zone.DaylightName),
    ];

    // In the source of the database, a line "Z name ..." defines a zone, and "L target name" another name for one.
    public static IEnumerable<string> IanaIds() =>
        from line in File.ReadLines("/usr/share/zoneinfo/tzdata.zi")
        let words = line.Split(' ')
        where words[0] is "Z" or "L"
        select words[words[0] == "Z" ? 1 : 2];

    private static void RecordWindowsId(Table table, string windowsId)
    {
        string key = windowsId.ToLowerInvariant();
        TimeZoneInfo.TryConvertWindowsIdToIanaId(windowsId, out string usual);
        table.Set(key, "WindowsName", windowsId);
        table.Set(key, "Iana", usual);
        foreach (string region in Cultures.RegionCodes())
        {
            if (TimeZoneInfo.TryConvertWindowsIdToIanaId(windowsId, region, out string local) && local != usual)
            {
                table.Set(key, $"Iana.{region}", local);
            }
        }
    }
}
