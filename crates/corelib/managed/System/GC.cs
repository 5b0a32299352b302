// The collector's controls, and the running of finalizers.
using System.Runtime.CompilerServices;

namespace System;

public enum GCCollectionMode { Default, Forced, Optimized, Aggressive }

// Every collection is a full one, so generations make no difference.
public static partial class GC
{
    // Bytes outside the heap that were reported since they last caused a collection.
    private static long pressure;

    public static int MaxGeneration => 2;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Collect();

    public static void Collect(int generation)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(generation);
        Collect();
    }

    public static void Collect(int generation, GCCollectionMode mode) => Collect(generation);
    public static void Collect(int generation, GCCollectionMode mode, bool blocking) => Collect(generation);
    public static void Collect(int generation, GCCollectionMode mode, bool blocking, bool compacting) => Collect(generation);

    public static int CollectionCount(int generation)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(generation);
        return generation > MaxGeneration ? 0 : (int)Collections();
    }

    public static long GetTotalAllocatedBytes(bool precise = false) => AllocatedBytes();
    public static long GetAllocatedBytesForCurrentThread() => AllocatedBytes();

    public static long GetTotalMemory(bool forceFullCollection)
    {
        if (forceFullCollection) Collect();
        return HeapBytes();
    }

    public static T[] AllocateArray<T>(int length, bool pinned = false) => new T[length];
    public static T[] AllocateUninitializedArray<T>(int length, bool pinned = false) => new T[length];
    public static void RemoveMemoryPressure(long bytesAllocated) => ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bytesAllocated);

    // Small objects that hold large resources would otherwise wait too long for their finalizers.
    public static void AddMemoryPressure(long bytesAllocated)
    {
        const long LeastBudget = 4 << 20;
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bytesAllocated);
        pressure += Math.Min(bytesAllocated, int.MaxValue);
        if (pressure < Math.Max(LeastBudget, HeapBytes())) return;
        pressure = 0;
        Collect();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void KeepAlive(object obj) { }

    public static void SuppressFinalize(object obj) => SetFinalizable(obj ?? throw new ArgumentNullException(nameof(obj)), false);
    public static void ReRegisterForFinalize(object obj) => SetFinalizable(obj ?? throw new ArgumentNullException(nameof(obj)), true);

    public static void WaitForPendingFinalizers() => Threading.FinalizerThread.Await();

    [MethodImpl(MethodImplOptions.InternalCall)] private static extern long Collections();
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern long AllocatedBytes();
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern long HeapBytes();
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern void SetFinalizable(object obj, bool finalizable);
    [MethodImpl(MethodImplOptions.InternalCall)] internal static extern object NextFinalizable(out nint finalizer);

    // Tells the collector to clear the first field of `reference` when the object there dies.
    [MethodImpl(MethodImplOptions.InternalCall)] internal static extern void TrackWeak(object reference, bool trackResurrection);

    // The same, and the object in its second field lives as long as that one.
    [MethodImpl(MethodImplOptions.InternalCall)] internal static extern void TrackDependent(object reference);
}
