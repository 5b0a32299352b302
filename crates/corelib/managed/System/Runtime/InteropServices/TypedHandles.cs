// Handles whose type tells their kind and that of their target.
namespace System.Runtime.InteropServices;

public struct GCHandle<T> : IEquatable<GCHandle<T>>, IDisposable where T : class
{
    private GCHandle handle;

    public GCHandle(T target) => handle = GCHandle.Alloc(target);

    public readonly bool IsAllocated => handle.IsAllocated;
    public readonly T Target { get => (T)handle.Target; set => handle.Target = value; }


    public static GCHandle<T> FromIntPtr(nint value) => new() { handle = value == 0 ? default : (GCHandle)value };
    public static nint ToIntPtr(GCHandle<T> value) => (nint)value.handle;
    public readonly bool Equals(GCHandle<T> other) => handle == other.handle;
    public override readonly bool Equals(object obj) => obj is GCHandle<T> other && Equals(other);
    public override readonly int GetHashCode() => handle.GetHashCode();

    public void Dispose()
    {
        if (IsAllocated) handle.Free();
    }
}

public struct PinnedGCHandle<T> : IEquatable<PinnedGCHandle<T>>, IDisposable where T : class
{
    private GCHandle handle;

    // Nothing moves, so keeping an object alive pins it.
    public PinnedGCHandle(T target) => handle = GCHandle.Alloc(target);

    public readonly bool IsAllocated => handle.IsAllocated;
    public readonly T Target { get => (T)handle.Target; set => handle.Target = value; }

    public readonly unsafe void* GetAddressOfObjectData() => GCHandle.AddressOfData(Target);
    public static PinnedGCHandle<T> FromIntPtr(nint value) => new() { handle = value == 0 ? default : (GCHandle)value };
    public static nint ToIntPtr(PinnedGCHandle<T> value) => (nint)value.handle;
    public readonly bool Equals(PinnedGCHandle<T> other) => handle == other.handle;
    public override readonly bool Equals(object obj) => obj is PinnedGCHandle<T> other && Equals(other);
    public override readonly int GetHashCode() => handle.GetHashCode();

    public void Dispose()
    {
        if (IsAllocated) handle.Free();
    }
}

public struct WeakGCHandle<T> : IEquatable<WeakGCHandle<T>>, IDisposable where T : class
{
    private GCHandle handle;

    public WeakGCHandle(T target, bool trackResurrection = false) =>
        handle = GCHandle.Alloc(target, trackResurrection ? GCHandleType.WeakTrackResurrection : GCHandleType.Weak);

    public readonly bool IsAllocated => handle.IsAllocated;

    public readonly void SetTarget(T target) => handle.Target = target;
    public readonly bool TryGetTarget(out T target) => (target = (T)handle.Target) != null;
    public static WeakGCHandle<T> FromIntPtr(nint value) => new() { handle = value == 0 ? default : (GCHandle)value };
    public static nint ToIntPtr(WeakGCHandle<T> value) => (nint)value.handle;
    public readonly bool Equals(WeakGCHandle<T> other) => handle == other.handle;
    public override readonly bool Equals(object obj) => obj is WeakGCHandle<T> other && Equals(other);
    public override readonly int GetHashCode() => handle.GetHashCode();

    public void Dispose()
    {
        if (IsAllocated) handle.Free();
    }
}

public static unsafe class GCHandleExtensions
{
    public static T* GetAddressOfArrayData<T>(this PinnedGCHandle<T[]> handle) => (T*)handle.GetAddressOfObjectData();

    public static char* GetAddressOfStringData(this PinnedGCHandle<string> handle) =>
        (char*)handle.GetAddressOfObjectData();
}
