// The culture and zone that the host chose, and quick answers about the current culture.
using System.Runtime.CompilerServices;
using System.Threading;

namespace System.Globalization;

// Nearly every program formats a number or compares two strings, and few ever set a culture. For those, the host's
// culture is never built as objects: the three things that the natives need of it are kept here.
internal static class HostLocale
{
    private static bool isLoaded;
    private static byte[] symbols;
    private static string collation;
    private static Casing casing;

    internal static extern bool IsInvariantMode { [MethodImpl(MethodImplOptions.InternalCall)] get; }
    internal static extern string CultureName { [MethodImpl(MethodImplOptions.InternalCall)] get; }
    internal static extern string ZoneId { [MethodImpl(MethodImplOptions.InternalCall)] get; }

    // The default for all threads, if the program has set one.
    internal static CultureInfo ChosenDefault { get; set; }

    private static bool IsCurrent => isLoaded && ExecutionContext.Culture is null && ChosenDefault is null;

    internal static byte[] CurrentSymbols => IsCurrent ? symbols : FindSymbols();
    internal static string CurrentCollation => IsCurrent ? collation : FindCollation();
    internal static Casing CurrentCasing => IsCurrent ? casing : FindCasing();

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static byte[] FindSymbols() => TurnsOutCurrent() ? symbols : ChosenSymbols();

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static string FindCollation() => TurnsOutCurrent() ? collation : ChosenCollation();

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static Casing FindCasing() => TurnsOutCurrent() ? casing : ChosenCasing();

    // These are apart so that CultureInfo is not even loaded until they run.
    [MethodImpl(MethodImplOptions.NoInlining)]
    private static byte[] ChosenSymbols() => NumberFormatInfo.CurrentInfo.Symbols;

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static string ChosenCollation() => CultureInfo.CurrentCulture.CompareInfo.CollationName;

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static Casing ChosenCasing() => CultureInfo.CurrentCulture.TextInfo.Casing;

    private static bool TurnsOutCurrent()
    {
        if (!isLoaded)
        {
            Load();
        }
        return IsCurrent;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void Load()
    {
        string name = CultureName;
        symbols = name.Length == 0 ? null : Tables.NumberSymbols(name);
        collation = Collation.NameFor(name);
        casing = TextInfo.CasingOf(name);
        isLoaded = true;
    }
}
