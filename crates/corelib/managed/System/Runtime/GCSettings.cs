// Hints to the collector, which has one mode and so only remembers them.
namespace System.Runtime;

public enum GCLatencyMode { Batch, Interactive, LowLatency, SustainedLowLatency, NoGCRegion }

public enum GCLargeObjectHeapCompactionMode { Default = 1, CompactOnce }

public static class GCSettings
{
    // A request to compact lasts until this many collections have happened.
    private static int compactBy;

    public static bool IsServerGC => false;

    public static GCLatencyMode LatencyMode
    {
        get => GC.IsInRegion ? GCLatencyMode.NoGCRegion : field;
        set => field = value is >= GCLatencyMode.Batch and < GCLatencyMode.NoGCRegion
            ? value
            : throw new ArgumentOutOfRangeException(nameof(value));
    } = GCLatencyMode.Interactive;

    public static GCLargeObjectHeapCompactionMode LargeObjectHeapCompactionMode
    {
        get => GC.CollectionCount(2) < compactBy
            ? GCLargeObjectHeapCompactionMode.CompactOnce
            : GCLargeObjectHeapCompactionMode.Default;
        set => compactBy = value switch
        {
            GCLargeObjectHeapCompactionMode.Default => 0,
            GCLargeObjectHeapCompactionMode.CompactOnce => GC.CollectionCount(2) + 1,
            _ => throw new ArgumentOutOfRangeException(nameof(value)),
        };
    }
}
