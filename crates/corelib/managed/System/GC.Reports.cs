// What the collector tells of itself, and the requests that it takes only as hints.
using System.Collections.Generic;
using System.Runtime;
using System.Runtime.CompilerServices;

namespace System;

public static partial class GC
{
    private const int LargeObjectBytes = 85_000;

    // How many collections there had been when a region without any began. The next one ends it.
    private static long? regionCollections;

    internal static bool IsInRegion => regionCollections == Collections();

    public static int GetGeneration(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj);
        long bytes = obj switch
        {
            Array array => array.LongLength * RuntimeType.Of(array).Element.Size,
            string text => text.Length * 2L,
            _ => 0,
        };
        return bytes >= LargeObjectBytes ? MaxGeneration : GenerationOf(obj);
    }

    public static int GetGeneration(WeakReference wo) =>
        GetGeneration(wo.Target ?? throw new ArgumentNullException(nameof(wo)));

    public static GCMemoryInfo GetGCMemoryInfo() => GetGCMemoryInfo(GCKind.Any);

    public static GCMemoryInfo GetGCMemoryInfo(GCKind kind)
    {
        if (kind is < GCKind.Any or > GCKind.Background) Throw.ArgumentOutOfRange(nameof(kind));
        return new GCMemoryInfo(Collections(), HeapBytes(), MemoryLimit());
    }

    public static IReadOnlyDictionary<string, object> GetConfigurationVariables() => new Dictionary<string, object>
    {
        ["ServerGC"] = false,
        ["ConcurrentGC"] = false,
        ["GCHeapHardLimit"] = MemoryLimit(),
    };

    // A guest's clock is the only one that it may read, and collections are not timed by it.
    public static TimeSpan GetTotalPauseDuration() => TimeSpan.Zero;
    public static void RefreshMemoryLimit() { }

    public static bool TryStartNoGCRegion(long totalSize)
    {
        // The allocator takes memory a block at a time, and the stack may have to grow.
        const long Margin = 256 << 10;
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(totalSize);
        if (IsInRegion) Throw.InvalidOperation("The NoGCRegion mode was already in progress.");
        if (totalSize > MemoryLimit() - HeapBytes()) Collect();
        if (totalSize > MemoryLimit() - HeapBytes()) return false;
        PostponeCollection(totalSize + Margin);
        regionCollections = Collections();
        return true;
    }

    public static bool TryStartNoGCRegion(long totalSize, bool disallowFullBlockingGC) => TryStartNoGCRegion(totalSize);
    public static bool TryStartNoGCRegion(long totalSize, long lohSize) => TryStartNoGCRegion(totalSize);

    public static bool TryStartNoGCRegion(long totalSize, long lohSize, bool disallowFullBlockingGC) =>
        TryStartNoGCRegion(totalSize);

    public static void EndNoGCRegion()
    {
        if (!IsInRegion) Throw.InvalidOperation("NoGCRegion mode must be set.");
        regionCollections = null;
    }

    public static void RegisterNoGCRegionCallback(long totalSize, Action callback) => throw NoNotifications();

    public static void RegisterForFullGCNotification(int maxGenerationThreshold, int largeObjectHeapThreshold) =>
        throw NoNotifications();

    public static void CancelFullGCNotification() { }
    public static GCNotificationStatus WaitForFullGCApproach() => GCNotificationStatus.NotApplicable;
    public static GCNotificationStatus WaitForFullGCApproach(int millisecondsTimeout) => WaitForFullGCApproach();
    public static GCNotificationStatus WaitForFullGCApproach(TimeSpan timeout) => WaitForFullGCApproach();
    public static GCNotificationStatus WaitForFullGCComplete() => GCNotificationStatus.NotApplicable;
    public static GCNotificationStatus WaitForFullGCComplete(int millisecondsTimeout) => WaitForFullGCComplete();
    public static GCNotificationStatus WaitForFullGCComplete(TimeSpan timeout) => WaitForFullGCComplete();

    private static PlatformNotSupportedException NoNotifications() =>
        new("The collector of the sandbox sends no notifications.");

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern long MemoryLimit();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int GenerationOf(object obj);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void PostponeCollection(long bytes);
}

public enum GCKind { Any, Ephemeral, FullBlocking, Background }

public enum GCNotificationStatus { Succeeded, Failed, Canceled, Timeout, NotApplicable }

// The sizes are those at the time of asking, and all of the heap counts as the oldest generation.
public readonly struct GCMemoryInfo
{
    private readonly GCGenerationInfo[] generations;

    internal GCMemoryInfo(long collections, long used, long limit)
    {
        Index = collections;
        HeapSizeBytes = used;
        TotalAvailableMemoryBytes = limit;
        generations = [default, default, new GCGenerationInfo(used), default, default];
    }

    public long Index { get; }
    public long HeapSizeBytes { get; }
    public long TotalAvailableMemoryBytes { get; }
    public long TotalCommittedBytes => HeapSizeBytes;
    public long MemoryLoadBytes => HeapSizeBytes;
    public long PromotedBytes => HeapSizeBytes;
    public long HighMemoryLoadThresholdBytes => TotalAvailableMemoryBytes / 10 * 9;
    public int Generation => GC.MaxGeneration;
    public ReadOnlySpan<GCGenerationInfo> GenerationInfo => generations;
    public ReadOnlySpan<TimeSpan> PauseDurations => new TimeSpan[2];
    public double PauseTimePercentage { get; }
    public long FragmentedBytes { get; }
    public long FinalizationPendingCount { get; }
    public long PinnedObjectsCount { get; }
    public bool Compacted { get; }
    public bool Concurrent { get; }
}

public readonly struct GCGenerationInfo
{
    internal GCGenerationInfo(long size) => SizeAfterBytes = size;

    public long SizeAfterBytes { get; }
    public long SizeBeforeBytes => SizeAfterBytes;
    public long FragmentationAfterBytes { get; }
    public long FragmentationBeforeBytes { get; }
}
