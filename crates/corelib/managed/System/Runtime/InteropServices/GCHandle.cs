// Handles that keep an object alive, or watch it, by number.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;

namespace System.Runtime.InteropServices;

public enum GCHandleType { Weak, WeakTrackResurrection, Normal, Pinned }

public struct GCHandle : IEquatable<GCHandle>
{
    private static Dictionary<nint, Entry> entries;
    private static nint lastNumber;
    private nint number;

    public readonly bool IsAllocated => number != 0;

    public readonly object Target
    {
        get => Current.Reference.Target;
        set => Current.Point(Current.Type == GCHandleType.Pinned ? Pinnable(value) : value);
    }

    private readonly Entry Current
    {
        get
        {
            using var section = Atomic.Enter();
            return entries?.GetValueOrDefault(number) ?? throw new InvalidOperationException("Handle is not initialized.");
        }
    }

    public static GCHandle Alloc(object value) => Alloc(value, GCHandleType.Normal);

    public static GCHandle Alloc(object value, GCHandleType type)
    {
        if (type is < GCHandleType.Weak or > GCHandleType.Pinned) Throw.ArgumentOutOfRange(nameof(type));
        var entry = new Entry(type);
        entry.Point(type == GCHandleType.Pinned ? Pinnable(value) : value);
        using var section = Atomic.Enter();
        (entries ??= new())[++lastNumber] = entry;
        return new GCHandle { number = lastNumber };
    }

    // Nothing moves here, but .NET refuses to pin what holds references.
    private static object Pinnable(object value)
    {
        if (value is null or string) return value;
        RuntimeType type = RuntimeType.Of(value);
        bool isPlain = type.IsArray ? IsPlain(type.Element) : Array.TrueForAll(type.Layout, slot => IsPlain(slot.Type));
        return isPlain ? value : throw new ArgumentException("Object contains references.", nameof(value));

        static bool IsPlain(RuntimeType type) =>
            type.IsPrimitive || type.IsPointer || (type.IsValueType && Array.TrueForAll(type.Layout, slot => IsPlain(slot.Type)));
    }

    internal static unsafe void* AddressOfData(object target) =>
        target == null ? null : Unsafe.AsPointer(ref target is Array array ? ref array.Data : ref CompilerServices.Runtime.Data(target));

    public static GCHandle FromIntPtr(nint value) => value != 0 ? new() { number = value } : throw new InvalidOperationException("Handle is not initialized.");
    public static nint ToIntPtr(GCHandle value) => value.number;

    public readonly unsafe nint AddrOfPinnedObject()
    {
        if (Current.Type != GCHandleType.Pinned) Throw.InvalidOperation("Handle is not pinned.");
        return (nint)AddressOfData(Target);
    }

    public void Free()
    {
        _ = Current;
        using (Atomic.Enter()) entries.Remove(number);
        number = 0;
    }

    public readonly bool Equals(GCHandle other) => number == other.number;
    public override readonly bool Equals(object o) => o is GCHandle other && Equals(other);
    public override readonly int GetHashCode() => (int)number;

    public static bool operator ==(GCHandle a, GCHandle b) => a.Equals(b);
    public static bool operator !=(GCHandle a, GCHandle b) => !a.Equals(b);
    public static explicit operator GCHandle(nint value) => FromIntPtr(value);
    public static explicit operator nint(GCHandle value) => value.number;

    private sealed class Entry(GCHandleType type)
    {
        public readonly WeakReference Reference = new(null, type == GCHandleType.WeakTrackResurrection);
        private object keptAlive;

        public GCHandleType Type => type;

        public void Point(object target)
        {
            Reference.Target = target;
            keptAlive = type >= GCHandleType.Normal ? target : null;
        }
    }
}
