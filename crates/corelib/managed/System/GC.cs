// The collector's controls, and the running of finalizers.
using System.Runtime.CompilerServices;

namespace System;

public enum GCCollectionMode { Default, Forced, Optimized, Aggressive }

// Generation 0 is the young objects. The collector has one way of collecting the old, which serves for 1 and 2.
public static partial class GC
{
    // Bytes outside the heap that were reported since the full collection with this number.
    private static long pressure;
    private static long pressureSince;

    // How many of the full collections were asked for as of generation 1.
    private static long middleCollections;

    public static int MaxGeneration => 2;

    public static void Collect() => CollectAll();

    public static void Collect(int generation)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(generation);
        if (generation == 0) CollectYoung();
        else CollectAll();
        if (generation == 1) middleCollections++;
    }

    public static void Collect(int generation, GCCollectionMode mode) => Collect(generation, mode, true);

    public static void Collect(int generation, GCCollectionMode mode, bool blocking) =>
        Collect(generation, mode, blocking, mode == GCCollectionMode.Aggressive);

    public static void Collect(int generation, GCCollectionMode mode, bool blocking, bool compacting)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(generation);
        if (mode is < GCCollectionMode.Default or > GCCollectionMode.Aggressive)
            throw new ArgumentOutOfRangeException(nameof(mode), "Enum value was out of legal range.");
        if (mode == GCCollectionMode.Aggressive)
        {
            if (generation != MaxGeneration)
                throw NotAggressive("the generation parameter to MaxGeneration", nameof(generation));
            if (!blocking) throw NotAggressive("the blocking parameter to true.", nameof(blocking));
            if (!compacting) throw NotAggressive("the compacting parameter to true.", nameof(compacting));
        }

        // The collector already runs whenever it thinks that worth while.
        if (mode != GCCollectionMode.Optimized) Collect(generation);
    }

    private static ArgumentException NotAggressive(string setting, string parameter) =>
        new($"AggressiveGC requires setting {setting}", parameter);

    // A collection counts for its generation and for each younger one.
    public static int CollectionCount(int generation)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(generation);
        return (int)(generation switch
        {
            0 => Collections(),
            1 => MajorCollections(),
            2 => MajorCollections() - middleCollections,
            _ => 0,
        });
    }

    public static long GetTotalAllocatedBytes(bool precise = false) => AllocatedBytes();
    public static long GetAllocatedBytesForCurrentThread() => AllocatedBytes();

    public static long GetTotalMemory(bool forceFullCollection)
    {
        if (forceFullCollection) Collect();
        return ObjectBytes();
    }

    public static T[] AllocateArray<T>(int length, bool pinned = false) => new T[length];
    public static T[] AllocateUninitializedArray<T>(int length, bool pinned = false) => new T[length];
    public static void RemoveMemoryPressure(long bytesAllocated) => ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bytesAllocated);

    // Small objects that hold large resources would otherwise wait too long for their finalizers.
    public static void AddMemoryPressure(long bytesAllocated)
    {
        const long LeastBudget = 4 << 20;
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bytesAllocated);
        if (pressureSince != MajorCollections()) pressure = 0;
        pressureSince = MajorCollections();
        pressure += Math.Min(bytesAllocated, int.MaxValue);
        if (pressure >= Math.Max(LeastBudget, HeapBytes())) Collect();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void KeepAlive(object obj) { }

    public static void SuppressFinalize(object obj) => SetFinalizable(obj ?? throw new ArgumentNullException(nameof(obj)), false);
    public static void ReRegisterForFinalize(object obj) => SetFinalizable(obj ?? throw new ArgumentNullException(nameof(obj)), true);

    public static void WaitForPendingFinalizers() => Threading.FinalizerThread.Await();

    [MethodImpl(MethodImplOptions.InternalCall)] private static extern void CollectAll();
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern void CollectYoung();
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern long Collections();
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern long MajorCollections();
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern long ObjectBytes();
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern long AllocatedBytes();
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern long HeapBytes();
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern void SetFinalizable(object obj, bool finalizable);
    [MethodImpl(MethodImplOptions.InternalCall)] internal static extern object NextFinalizable(out nint finalizer);

    // Tells the collector to clear the first field of `reference` when the object there dies.
    [MethodImpl(MethodImplOptions.InternalCall)] internal static extern void TrackWeak(object reference, bool trackResurrection);

    // The same, and the object in its second field lives as long as that one.
    [MethodImpl(MethodImplOptions.InternalCall)] internal static extern void TrackDependent(object reference);
}
