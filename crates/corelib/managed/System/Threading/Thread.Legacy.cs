// What `Thread` keeps for old programs: data slots, volatile access, and what .NET itself no longer supports.
using System.Collections.Generic;
using System.Runtime.Serialization;

namespace System.Threading;

public enum ApartmentState { STA, MTA, Unknown }

public sealed partial class Thread
{
    private static Dictionary<string, LocalDataStoreSlot> namedSlots;

    public ApartmentState ApartmentState
    {
        get => GetApartmentState();
        set => TrySetApartmentState(value);
    }

    public ExecutionContext ExecutionContext => ExecutionContext.Capture();

    public static AppDomain GetDomain() => AppDomain.CurrentDomain;
    public static int GetDomainID() => 1;
    public static int GetCurrentProcessorId() => 0;

    // One thread runs at a time, and no host watches for these regions.
    public static void MemoryBarrier() { }
    public static void BeginCriticalRegion() { }
    public static void EndCriticalRegion() { }
    public static void BeginThreadAffinity() { }
    public static void EndThreadAffinity() { }
    public void DisableComObjectEagerCleanup() { }

    public static LocalDataStoreSlot AllocateDataSlot() => new();
    public static object GetData(LocalDataStoreSlot slot) => Throw.IfNull(slot).Data.Value;
    public static void SetData(LocalDataStoreSlot slot, object data) => Throw.IfNull(slot).Data.Value = data;

    public static LocalDataStoreSlot AllocateNamedDataSlot(string name)
    {
        using var section = Atomic.Enter();
        LocalDataStoreSlot slot = AllocateDataSlot();
        (namedSlots ??= []).Add(name, slot);
        return slot;
    }

    public static LocalDataStoreSlot GetNamedDataSlot(string name)
    {
        using var section = Atomic.Enter();
        return (namedSlots ??= []).TryGetValue(name, out LocalDataStoreSlot slot) ? slot : AllocateNamedDataSlot(name);
    }

    public static void FreeNamedDataSlot(string name)
    {
        using var section = Atomic.Enter();
        namedSlots?.Remove(name);
    }

    public ApartmentState GetApartmentState() => ApartmentState.Unknown;

    public bool TrySetApartmentState(ApartmentState state)
    {
        if (state is < ApartmentState.STA or > ApartmentState.Unknown)
            Throw.ArgumentOutOfRange(nameof(state));
        return state == ApartmentState.Unknown;
    }

    public void SetApartmentState(ApartmentState state)
    {
        if (!TrySetApartmentState(state))
            throw new PlatformNotSupportedException("COM Interop is not supported on this platform.");
    }

    public static void ResetAbort() => throw Unsupported("abort");
    public void Abort() => throw Unsupported("abort");
    public void Abort(object stateInfo) => throw Unsupported("abort");
    public void Suspend() => throw Unsupported("suspend");
    public void Resume() => throw Unsupported("suspend");
    public CompressedStack GetCompressedStack() => throw NoCompressedStack();
    public void SetCompressedStack(CompressedStack stack) => throw NoCompressedStack();

    public static byte VolatileRead(ref byte address) => address;
    public static sbyte VolatileRead(ref sbyte address) => address;
    public static short VolatileRead(ref short address) => address;
    public static ushort VolatileRead(ref ushort address) => address;
    public static int VolatileRead(ref int address) => address;
    public static uint VolatileRead(ref uint address) => address;
    public static long VolatileRead(ref long address) => address;
    public static ulong VolatileRead(ref ulong address) => address;
    public static nint VolatileRead(ref nint address) => address;
    public static nuint VolatileRead(ref nuint address) => address;
    public static float VolatileRead(ref float address) => address;
    public static double VolatileRead(ref double address) => address;
    public static object VolatileRead(ref object address) => address;

    public static void VolatileWrite(ref byte address, byte value) => address = value;
    public static void VolatileWrite(ref sbyte address, sbyte value) => address = value;
    public static void VolatileWrite(ref short address, short value) => address = value;
    public static void VolatileWrite(ref ushort address, ushort value) => address = value;
    public static void VolatileWrite(ref int address, int value) => address = value;
    public static void VolatileWrite(ref uint address, uint value) => address = value;
    public static void VolatileWrite(ref long address, long value) => address = value;
    public static void VolatileWrite(ref ulong address, ulong value) => address = value;
    public static void VolatileWrite(ref nint address, nint value) => address = value;
    public static void VolatileWrite(ref nuint address, nuint value) => address = value;
    public static void VolatileWrite(ref float address, float value) => address = value;
    public static void VolatileWrite(ref double address, double value) => address = value;
    public static void VolatileWrite(ref object address, object value) => address = value;

    private static PlatformNotSupportedException Unsupported(string operation) =>
        new($"Thread {operation} is not supported on this platform.");

    private static InvalidOperationException NoCompressedStack() => new("Use CompressedStack.(Capture/Run) instead.");
}

/// <summary>It once carried permissions from thread to thread. There are none, so it is empty.</summary>
public sealed class CompressedStack : ISerializable
{
    private CompressedStack() { }

    public static CompressedStack Capture() => new();
    public static CompressedStack GetCompressedStack() => new();
    public CompressedStack CreateCopy() => this;

    public void GetObjectData(SerializationInfo info, StreamingContext context) =>
        throw new PlatformNotSupportedException();

    public static void Run(CompressedStack compressedStack, ContextCallback callback, object state)
    {
        ArgumentNullException.ThrowIfNull(compressedStack);
        callback(state);
    }
}
