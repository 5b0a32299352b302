// The tables of cultures, regions and zones, which crates/corelib/data/README.md describes.
using System.Runtime.CompilerServices;

namespace System.Globalization;

// As Table in src/globalization/tables.rs.
internal enum Table { Cultures, Regions, Identifiers, Zones, BestFit, Years, Translations }

// Keys match in any case. What is absent is null.
internal static class Tables
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string Field(Table table, string key, string field);

    // The values of a field in every row that has it.
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string[] Column(Table table, string field);

    // A field that a culture has or inherits.
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string CultureField(string culture, string field);

    // As NumberFormatInfo packs them.
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern byte[] NumberSymbols(string culture);

    internal static int Number(string field) => int.Parse(field, NumberStyles.Integer, NumberFormatInfo.InvariantInfo);
}
