// A table as crates/corelib/data/README.md describes it: sorted rows, each a key and its named fields.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

internal sealed class Table
{
    private readonly SortedDictionary<string, Dictionary<string, string>> rows = new(StringComparer.Ordinal);

    // A field of the row, or else of the nearest row whose key starts this one: "de-ch", then "de", then "".
    public string Inherited(string key, string field)
    {
        if (rows.TryGetValue(key, out var row) && row.TryGetValue(field, out string value))
        {
            return value;
        }
        return key.Length == 0 ? null : Inherited(key[..Math.Max(key.LastIndexOf('-'), 0)], field);
    }

    public void Set(string key, string field, object value)
    {
        rows.TryAdd(key, []);
        rows[key][field] = Text(value);
    }

    public static string Text(object value) => value switch
    {
        string[] items => string.Join('|', items),
        bool flag => flag ? "1" : "0",
        Enum choice => choice.ToString("D"),
        _ => FormattableString.Invariant($"{value}"),
    };

    public void Write(string path, Func<string, bool> keeps = null)
    {
        var lines = from row in rows
                    where keeps?.Invoke(row.Key) ?? true
                    select row.Key + string.Concat(row.Value.Select(field => $"\t{field.Key}={field.Value}"));
        File.WriteAllLines(path, lines);
    }
}
